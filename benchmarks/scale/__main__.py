"""Many conversations at once in one process, and refunds over HTTP with 1 and 2 processes.

    python -m benchmarks.scale [--conversations 1000] [--refunds 400] [--rounds 3]

Everything runs on this machine: Postgres with fsync on, the model's server and the clients too.
Needs the `bench` dependency group. The status is 1 if a conversation went wrong.
"""

import argparse
import resource
import sys

from benchmarks.scale import conversations, processes
from benchmarks.shop import own_postgres


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--conversations", type=int, default=1000, help="0 leaves them out")
    parser.add_argument("--refunds", type=int, default=400, help="in a round over HTTP")
    parser.add_argument("--rounds", type=int, default=3, help="0 leaves HTTP out")
    arguments = parser.parse_args()
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = max(soft, arguments.conversations + 1024)  # a socket to the model for each
    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    errors = 0
    with own_postgres() as server:
        if arguments.conversations:  # first, so that the peak memory is theirs
            with server.scratch_database() as url:
                errors = conversations.report(url, arguments.conversations)
        if arguments.rounds:
            with server.scratch_database() as url:
                processes.report(url, arguments.refunds, arguments.rounds)
    sys.exit(bool(errors))


if __name__ == "__main__":
    main()
