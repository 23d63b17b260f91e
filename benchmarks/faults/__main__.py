"""Make refunds while processes, Postgres and the provider fail, then judge what was paid.

    python -m benchmarks.faults --refunds 20000 --seed 1

The seed fixes the orders and the sequence of faults. The operating system's scheduling still
varies, so a seed repeats a run's conditions and not its every step.
"""

import argparse
import asyncio
import logging
import os
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from datetime import timedelta
from pathlib import Path

from benchmarks.faults.crew import DECK, Crew, processes
from benchmarks.faults.judge import Judge, query
from benchmarks.faults.provider import LATE_SECONDS, provide
from benchmarks.faults.shop import KEY_LIFETIME, Clock, Orders, Shop
from refundgraph.database.embedded import EmbeddedServer

REFUNDS_PER_FAULT = 90
SKIP_SECONDS = 2
COMPLETED = "SELECT count(*) AS n FROM refundgraph.proposals WHERE status = 'completed'"


def main():
    parser = argparse.ArgumentParser(
        "python -m benchmarks.faults",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--refunds", type=int, default=20_000, help="how many must complete")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=4, help="processes; at least 3")
    parser.add_argument("--minutes", type=float, default=20, help="fail if it takes longer")
    parser.add_argument("--log", type=Path, help="keep the workers' error log here")
    options = parser.parse_args()
    if options.workers < 3 or options.refunds < 1:
        parser.error("It takes at least 3 workers and 1 refund.")
    logging.basicConfig(level=logging.ERROR)

    began = time.monotonic()
    with ExitStack() as stack:
        faults, outcomes, violations = run(options, stack)
    print(f"Seed {options.seed}, {options.workers} workers, {time.monotonic() - began:.0f} s.")
    print_table("fault", faults)
    print_table("outcome", outcomes)
    print_table("violation", {name: len(cases) for name, cases in violations.items()})
    for name, cases in violations.items():
        if cases:
            print(f"{name}: {cases[:5]}", file=sys.stderr)
    return int(any(violations.values()))


def run(options, stack):
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="faults-", dir="/tmp")))
    os.chmod(folder, 0o711)  # Under root, Postgres runs as another user.
    server = stack.enter_context(EmbeddedServer(folder / "postgres"))
    clock = Clock(processes.RawValue("d", 0))
    orders = Orders(options.seed, clock() - timedelta(days=3))
    shop = Shop(folder, server.url(), start_provider(options.seed, clock, stack), orders, clock)
    shop.write_policy()
    asyncio.run(set_up(shop))

    with closing(Crew(options.workers, shop, server)) as crew:
        shortfalls = torment(crew, shop, options)
        hung = crew.dismiss()
    record = asyncio.run(settle(shop))
    if options.log:
        options.log.write_bytes((folder / "workers.log").read_bytes())

    judge = Judge(shop, record)
    violations = judge.violations() | {"workers that hung": hung, "goals missed": shortfalls}
    return dict(sorted(crew.faults.items())) | record["faults"], judge.outcomes(), violations


def start_provider(seed, clock, stack):
    ours, its = processes.Pipe()
    provider = processes.Process(target=provide, args=(seed, clock, its))
    provider.start()
    its.close()
    stack.callback(provider.join)
    stack.callback(provider.kill)
    return stack.enter_context(ours).recv()


async def set_up(shop):
    async with shop.desk(shop.provider()) as desk:
        await desk.sweep()


def torment(crew, shop, options):
    """Spread the faults evenly over the refunds. Gives the goals that time ran out on."""
    deadline = time.monotonic() + options.minutes * 60
    faults = max(options.refunds // REFUNDS_PER_FAULT, len(DECK))
    completed = 0
    while completed < options.refunds or crew.faults.total() < faults:
        if time.monotonic() > deadline:
            return [f"{completed} refunds and {crew.faults.total()} process faults in the time"]
        time.sleep(0.25)
        crew.tend()
        completed = query(shop.database_url, COMPLETED)[0].n
        if completed * (faults + 1) >= (crew.faults.total() + 1) * options.refunds:
            crew.strike()
    return []


async def settle(shop):
    """With the faults over, only sweep. The clock skips the back-off, for the provider too."""
    with closing(shop.provider()) as provider:
        await provider.call("calm")
        await asyncio.sleep(LATE_SECONDS)  # Late requests land, and leases and deadlines pass.
        async with shop.desk(provider) as desk:
            for _ in range(int(6 * KEY_LIFETIME.total_seconds() / SKIP_SECONDS)):
                await desk.sweep()
                shop.clock.skipped_seconds.value += SKIP_SECONDS
        return await provider.call("record")


def print_table(heading, counts):
    print(f"\n| {heading} | count |\n|---|---:|")
    for name, count in counts.items():
        print(f"| {name} | {count:,} |")


if __name__ == "__main__":
    sys.exit(main())
