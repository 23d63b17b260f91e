"""The same refund (request, approve, receipt; no model) on this product and on its peers.

    python -m benchmarks.speed

All share one Postgres with fsync on, and take turns, so that a change in the machine's speed
falls on all alike. Needs the `bench` dependency group.
"""

import argparse
import multiprocessing
from collections import defaultdict
from contextlib import ExitStack, contextmanager, suppress
from statistics import median, quantiles

import psutil
import psycopg

from benchmarks.shop import own_postgres
from benchmarks.speed.contenders import NAMES, serve
from benchmarks.speed.relay import relayed

AT_ONCE = (1, 32)


@contextmanager
def contender(name, url, freeze=False):
    """Gives a function that runs one round there."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=serve, args=(name, url, freeze, theirs), daemon=True)
    process.start()
    theirs.close()

    def run(count, at_once):
        ours.send((count, at_once))
        return ours.recv()

    try:
        yield run
    finally:
        with suppress(OSError):
            ours.send(None)
        process.join(10)


def value(url, query):
    with psycopg.connect(url) as connection:
        return connection.execute(query).fetchone()[0]


def postgres_cpu(postmaster):
    seconds = sum(postmaster.cpu_times()[:4])
    for child in postmaster.children():
        with suppress(psutil.NoSuchProcess):
            seconds += sum(child.cpu_times()[:2])
    return seconds


def round_trips(name, url):
    with relayed(url) as (relay, through), contender(name, through) as run:
        run(50, 1)
        before = relay.round_trips
        run(50, 1)
        return (relay.round_trips - before) / 50


def measure(server, names, rounds, count, freeze):
    size = "SELECT pg_database_size(current_database())"
    results, costs = defaultdict(list), {}
    with psycopg.connect(server.url()) as connection:
        postmaster = psutil.Process(connection.info.backend_pid).parent()
    with ExitStack() as databases:
        urls = {name: databases.enter_context(server.scratch_database()) for name in names}
        with ExitStack() as processes:
            runs = {
                name: processes.enter_context(contender(name, urls[name], freeze)) for name in names
            }
            for run in runs.values():
                run(200, max(AT_ONCE))
            sizes = {name: value(urls[name], size) for name in names}
            for turn in range(rounds):
                for at_once in AT_ONCE:
                    for name in names[turn % len(names) :] + names[: turn % len(names)]:
                        before = postgres_cpu(postmaster)
                        result = runs[name](count // 5 if at_once == 1 else count, at_once)
                        result["postgres"] = postgres_cpu(postmaster) - before
                        results[name, at_once].append(result)
        for name in names:
            refunds = sum(len(r["latencies"]) for n in AT_ONCE for r in results[name, n])
            stored = (value(urls[name], size) - sizes[name]) / refunds
            costs[name] = (round_trips(name, urls[name]), stored)
    return results, costs


def report(names, results, costs):
    rates, p50s = {}, {}
    print("| | at a time | refunds/s (range) | p50 ms | p99 ms | Python CPU ms | Postgres CPU ms |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for at_once in AT_ONCE:
        for name in names:
            rounds = results[name, at_once]
            latencies = [1000 * seconds for r in rounds for seconds in r["latencies"]]
            each = [len(r["latencies"]) / r["seconds"] for r in rounds]
            rates[name, at_once] = len(latencies) / sum(r["seconds"] for r in rounds)
            p50s[name, at_once] = median(latencies)
            cpu = [1000 * sum(r[k] for r in rounds) / len(latencies) for k in ("cpu", "postgres")]
            rate = f"{rates[name, at_once]:.0f} ({min(each):.0f}-{max(each):.0f})"
            times = (median(latencies), quantiles(latencies, n=100)[98], *cpu)
            print(f"| {NAMES[name]} | {at_once} | {rate} |", *(f"{t:.1f} |" for t in times))
    print("\n| per refund | round trips | KB stored, with indexes |\n|---|--:|--:|")
    for name in names:
        print(f"| {NAMES[name]} | {costs[name][0]:.0f} | {costs[name][1] / 1000:.1f} |")
    print()
    for peer in ("stock", "dbos", "lean"):
        if {"refundgraph", peer} <= set(names):
            faster = rates["refundgraph", 32] / rates[peer, 32]
            p50 = p50s["refundgraph", 1] / p50s[peer, 1]
            print(f"{NAMES[peer]}: {faster:.2f} times its rate at 32, {p50:.2f} of its p50 at 1")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--refunds", type=int, default=320, help="in a round at 32; a fifth at 1")
    parser.add_argument("--only", nargs="+", choices=NAMES, default=list(NAMES))
    parser.add_argument("--freeze", action="store_true", help="call gc.freeze() in every process")
    given = parser.parse_args()
    with own_postgres() as server:
        report(given.only, *measure(server, given.only, given.rounds, given.refunds, given.freeze))


if __name__ == "__main__":
    main()
