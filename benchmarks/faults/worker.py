"""A worker process: customers who ask, staff who race them through the queue, and a sweep.

What each caller did and was told goes to a journal, a line at a time, so that it outlives a kill.
"""

import asyncio
import itertools
import logging
import multiprocessing
import random
import time
from contextlib import contextmanager, suppress

import orjson

from refundgraph import Principal, ProposalClosed, ThreadBusy, Unavailable

CUSTOMERS = 6
QUEUE_SECONDS = 0.1
SWEEP_SECONDS = 0.5


class Worker:
    def __init__(self, name, desk, orders, journal, stopping):
        self.name = name
        self.desk = desk
        self.orders = orders
        self.journal = journal
        self.stopping = stopping
        self.staff = Principal(id=f"staff-{name}", role="supervisor")
        self.dice = random.Random(f"{orders.seed}:worker:{name}")
        self.order_ids = (f"{name}-{n}" for n in itertools.count())

    async def work(self):
        jobs = [self.serve_an_order] * CUSTOMERS + [self.work_the_queue] * 2 + [self.sweep]
        await asyncio.gather(*map(self.repeat, jobs))

    async def repeat(self, job):
        while not self.stopping.value and multiprocessing.parent_process().is_alive():
            with self.refusals():
                await job()

    async def serve_an_order(self):
        """Ask for all of it, or for it line by line, or for the same in several threads at once."""
        order = self.orders.order(next(self.order_ids))
        wishes = self.dice.choice(
            [
                [None],
                [{line.id: line.quantity} for line in order.lines],
                [{"1": 1}, *({line.id: 1} for line in order.lines[1:]), None],
            ]
        )
        threads = [f"{order.id}.{self.dice.randrange(2)}" for _ in wishes]
        if self.dice.random() < 0.3:
            threads = [f"{order.id}.{n}" for n in range(len(wishes))]
            await asyncio.gather(*map(self.refund, itertools.repeat(order), threads, wishes))
        else:
            for thread_id, lines in zip(threads, wishes, strict=True):
                await self.refund(order, thread_id, lines)

    async def refund(self, order, thread_id, lines):
        with self.refusals():
            customer = Principal(id=order.customer_id, role="customer")
            proposal = (await self.desk.request(thread_id, order.id, lines, by=customer)).proposal
            if proposal and proposal.status == "awaiting_approval":
                await self.approve(proposal)

    async def work_the_queue(self):
        """Every process reads the same queue, so these decisions compete across processes."""
        await asyncio.sleep(QUEUE_SECONDS)
        if waiting := (
            await self.desk.proposals("awaiting_approval", limit=4, by=self.staff)
        ).items:
            proposal = self.dice.choice(waiting)
            moves = self.dice.choice(
                [
                    [self.approve],
                    [self.approve],
                    [self.approve, self.cancel],
                    [self.approve, self.cancel],
                    [self.approve, self.reject],
                ]
            )
            await asyncio.gather(*(move(proposal) for move in moves))

    async def approve(self, proposal):
        with self.refusals(), self.noting("approve", proposal.id):
            await self.desk.approve(proposal.id, by=self.staff)

    async def reject(self, proposal):
        with self.refusals(), self.noting("reject", proposal.id) as note:
            note["answer"] = (await self.desk.reject(proposal.id, by=self.staff)).status

    async def cancel(self, proposal):
        await asyncio.sleep(self.dice.expovariate(20))
        with self.refusals():
            run = (await self.desk.thread(proposal.thread_id, by=self.staff)).run
            with self.noting("cancel", proposal.thread_id) as note:
                note["answer"] = (await self.desk.cancel(run.run_id, by=self.staff)).payment

    async def sweep(self):
        await asyncio.sleep(SWEEP_SECONDS)
        await self.desk.sweep()

    @contextmanager
    def noting(self, call, subject):
        """A line when the call begins, and the same with more when it returns."""
        note = {"call": call, "subject": subject, "by": self.name, "began": time.monotonic()}
        self.write(note)
        try:
            yield note
        except ProposalClosed:
            note["answer"] = "proposal_closed"
        self.write(note | {"ended": time.monotonic()})

    @contextmanager
    def refusals(self):
        """Busy and unavailable are to be expected. Any other exception fails the run."""
        try:
            with suppress(ThreadBusy, Unavailable):
                yield
        except Exception as error:
            logging.exception("A call raised")
            self.write({"call": "crash", "error": repr(error)})

    def write(self, note):
        self.journal.write(orjson.dumps(note) + b"\n")


def work(name, shop, stopping):
    logging.basicConfig(filename=shop.folder / "workers.log", level=logging.ERROR)

    async def main(journal):
        async with await _open_desk(shop) as desk:
            await Worker(name, desk, shop.orders, journal, stopping).work()

    with open(shop.folder / f"{name}.journal", "ab", buffering=0) as journal:
        asyncio.run(main(journal))


async def _open_desk(shop):
    """Postgres may be restarting."""
    while True:
        try:
            return await shop.desk(shop.provider())
        except Unavailable:
            if not multiprocessing.parent_process().is_alive():
                raise
            await asyncio.sleep(0.1)
