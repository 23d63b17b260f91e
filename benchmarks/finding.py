"""How long staff's lists and search take in a small database and in one of 100,000 threads.

    python -m benchmarks.finding

Each thread has one proposal, and each customer 60 threads, so that a page is full at both sizes.
The same number wait for approval in both, since counting a queue costs in proportion to its length.
"""

import tempfile
import time
from pathlib import Path
from statistics import median

from refundgraph import Desk, Principal
from refundgraph.testing import MovableClock
from tests.service.seeding import seed
from tests.shop import AGENT, Orders, write_policy

SIZES = (1_000, 100_000)
WAITING = 500
ROUNDS = 40

CUSTOMER = Principal(id="customer-7", role="customer")
CALLS = {
    "counts of the queues": lambda desk: desk.queues(by=AGENT),
    "a queue": lambda desk: desk.queue("approval", by=AGENT),
    "a queue, filtered": lambda desk: desk.queue("approval", "flagged", by=AGENT),
    "an empty queue": lambda desk: desk.queue("failed", by=AGENT),
    "who needs a person": lambda desk: desk.queue("person", by=AGENT),
    "all conversations": lambda desk: desk.threads(by=AGENT),
    "a customer's conversations": lambda desk: desk.threads(by=CUSTOMER),
    "search: an order": lambda desk: desk.search("model", by=AGENT),
    "search: a customer": lambda desk: desk.search("customer-7", by=AGENT),
    "search: one letter": lambda desk: desk.search("s", by=AGENT),
    "search: a receipt": lambda desk: desk.search("re_777", by=AGENT),
    "an order": lambda desk: desk.order("model", by=AGENT),
}


def open_shop(threads: int, folder: str) -> Desk:
    orders = Orders(clock := MovableClock())
    desk = Desk.demo(orders=orders, policy=write_policy(Path(folder)), clock=clock)
    seed(desk, orders, threads, waiting=WAITING, customers=threads // 60)
    return desk


def main() -> None:
    small, large = SIZES
    with (
        tempfile.TemporaryDirectory() as folder,
        open_shop(small, folder) as first,
        open_shop(large, folder) as second,
    ):
        print(f"| median, ms | {small:,} threads | {large:,} threads | ratio |\n|---|---|---|---|")
        for name, call in CALLS.items():
            times: dict[Desk, list[float]] = {first: [], second: []}
            for desk in [first, second] * ROUNDS:
                began = time.perf_counter()
                call(desk)
                times[desk].append((time.perf_counter() - began) * 1000)
            before, after = map(median, times.values())
            print(f"| {name} | {before:.1f} | {after:.1f} | {after / before:.2f} |")


if __name__ == "__main__":
    main()
