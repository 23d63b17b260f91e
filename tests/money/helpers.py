"""Short ways to say what these tests do most."""

import threading
from concurrent.futures import ThreadPoolExecutor

import psycopg

from refundgraph import RefundGraphError
from tests.shop import SUPERVISOR, eventually, propose


def refund(desk, order_id, lines=None, *, thread_id="t"):
    """Ask for a refund and have a supervisor approve it."""
    return desk.approve(propose(desk, order_id, lines, thread_id=thread_id).id, by=SUPERVISOR)


def status(desk, proposal):
    return desk.proposal(proposal.id, by=SUPERVISOR).status


def flags(proposal):
    """The code that each flag begins with."""
    return [flag.partition(":")[0] for flag in proposal.flags]


def last_text(desk, thread_id="t"):
    return desk.thread(thread_id, by=SUPERVISOR).messages[-1].text


def outcome(call, *args, **kwargs):
    """What the call returns, or the code of its refusal."""
    try:
        return call(*args, **kwargs)
    except RefundGraphError as error:
        return error.code


def together(*calls):
    """Start the calls at one moment, each in its own thread, and give their outcomes."""
    start = threading.Barrier(len(calls))

    def run(call):
        start.wait()
        return outcome(call)

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def race(database_url, table, *calls):
    """`together`, with no luck in it: no call writes to `table` until all have read and want to."""
    with psycopg.connect(database_url) as holder, ThreadPoolExecutor(1) as pool:
        holder.execute(f"LOCK refundgraph.{table} IN EXCLUSIVE MODE")
        outcomes = pool.submit(together, *calls)
        waiting = f"""
            SELECT count(*) FROM pg_locks
            WHERE NOT granted AND relation = 'refundgraph.{table}'::regclass
                AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
        """
        try:
            eventually(lambda: holder.execute(waiting).fetchone()[0] == len(calls))
        finally:
            holder.rollback()
        return outcomes.result()


def overtaken_desk(open_desk, clock, overtake):
    """A desk whose next decision lets `overtake` happen after its read and before its write."""
    due = []

    def slow_clock():
        while due:
            due.pop()()
        return clock()

    desk = open_desk(clock=slow_clock)
    due.append(overtake)
    return desk
