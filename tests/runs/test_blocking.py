"""`Desk` as people really use it: with Ctrl-C, in a notebook, from threads, and never closed."""

import asyncio
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from refundgraph import Desk, Unavailable
from tests.runs.control import REQUEST, acting, ended, last_run_id, meanwhile, on_thread
from tests.shop import AGENT, CUSTOMER, PATIENCE, UNOPENED, eventually, kinds, propose


@contextmanager
def interrupted(wait, then=lambda: None):
    """Press Ctrl-C once `wait` returns and the block is waiting, and expect it to end with that."""
    heard = threading.Event()

    def hear(number, frame):
        if frame.f_code is threading.Condition.wait.__code__ and not heard.is_set():
            heard.set()
            raise KeyboardInterrupt

    def press():
        wait()
        while not heard.wait(0.02):
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        then()

    before = signal.signal(signal.SIGINT, hear)
    presser = meanwhile(press)
    try:
        with pytest.raises(KeyboardInterrupt):
            yield
    finally:
        heard.set()
        presser.result()
        signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize(
    "call",
    [
        lambda desk: desk.request("t", "4821", None, UNOPENED, by=CUSTOMER),
        lambda desk: desk.graph.invoke(REQUEST, on_thread(), **acting(CUSTOMER)),
    ],
    ids=["request", "invoke"],
)
def test_ctrl_c_cancels_the_run_and_the_thread_can_go_on(desk, orders, call):
    with interrupted(orders.pause().wait_until_reached):
        call(desk)

    thread = desk.thread("t", by=CUSTOMER)
    assert (thread.run.status, thread.run.cancel_reason) == ("cancelled", "interrupted")
    thread = desk.resume("t", thread.checkpoint_id, thread.state_version, by=CUSTOMER)
    assert kinds(thread) == ["proposal"]


def test_ctrl_c_before_the_claim_voids_the_approval(desk, provider):
    proposal = propose(desk)
    with interrupted(provider.pause("lookup").wait_until_reached):
        desk.approve(proposal.id, by=AGENT)

    desk.sweep()
    assert desk.proposal(proposal.id, by=AGENT).status == "awaiting_approval"
    assert provider.requests == []


def test_ctrl_c_after_the_claim_waits_for_the_providers_answer(desk, provider):
    proposal, send = propose(desk), provider.pause("before_refund")

    def answer_once_cancelled():
        eventually(lambda: desk.thread("t", by=AGENT).run.status == "cancelling")
        send.open()

    with interrupted(send.wait_until_reached, answer_once_cancelled):
        desk.approve(proposal.id, by=AGENT)

    thread = desk.thread("t", by=AGENT)
    assert (thread.run.status, thread.proposal.status) == ("cancelled", "completed")


@pytest.mark.slow
def test_ctrl_c_cancels_a_run_that_is_slow_to_be_stored(desk, orders, postgres):
    lookup = orders.pause()
    hold = postgres.holding_commits("runs")
    hold.__enter__()
    slow_disk = threading.Timer(1, hold.__exit__, [None, None, None])

    with interrupted(postgres.wait_until_blocked, slow_disk.start):
        desk.request("t", "4821", None, UNOPENED, by=CUSTOMER)
    slow_disk.join()
    eventually(lambda: desk.threads(by=CUSTOMER).items)
    lookup.open()

    assert ended(desk, last_run_id(desk)).status == "cancelled"


def test_ctrl_c_in_a_sweep_cancels_nobodys_run(desk, open_desk, freeze, orders, postgres):
    meanwhile(open_desk(orders=freeze).request, "t", "4821", None, UNOPENED, by=CUSTOMER)
    assert freeze.frozen.wait(PATIENCE)
    postgres.expire_leases()
    lookup = orders.pause()

    with interrupted(lookup.wait_until_reached):
        desk.sweep()

    lookup.open()
    assert ended(desk, last_run_id(desk)).status == "waiting"


def test_it_works_inside_a_running_event_loop(shop):
    async def cell():
        desk = Desk.open(**shop)
        try:
            out = desk.graph.invoke(REQUEST, on_thread(), **acting(CUSTOMER))
            desk.approve(out["__interrupt__"][0].value["proposal_id"], by=AGENT)
            state = await desk.graph.aget_state(on_thread())
            return state.values["messages"][-1]["kind"]
        finally:
            desk.close()

    assert asyncio.run(cell()) == "receipt"


def test_several_threads_share_one_desk(desk, orders, provider):
    def refund(name):
        orders.add(name, 1000)
        return desk.approve(propose(desk, name, thread_id=name).id, by=AGENT).status

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(refund, "abcdefgh")) == {"completed"}
    assert provider.paid_minor() == 8000


def test_closing_releases_a_thread_that_follows_events(shop):
    desk = Desk.open(**shop)
    last_id = desk.request("t", "4821", by=CUSTOMER).last_event_id
    seen = []
    follower = meanwhile(seen.extend, desk.events("t", follow=True, by=CUSTOMER))
    eventually(lambda: len(seen) == last_id)

    meanwhile(desk.close).result(PATIENCE)

    assert isinstance(follower.exception(PATIENCE), Unavailable)
    with pytest.raises(Unavailable, match="not open"):
        desk.thread("t", by=CUSTOMER)


UNCLOSED = """
import sys
from refundgraph import Desk, Principal
from refundgraph.runtime import runner

runner.CLOSING_GRACE_SECONDS = 60
sam = Principal(id="sam", role="agent")
desk = Desk.open(database_url=sys.argv[1])
thread = desk.request("t", "4821", facts={"unopened": True}, by=sam)
desk.approve(thread.proposal.id, wait=False, by=sam)
"""


@pytest.mark.slow
def test_a_script_that_never_closes_it_finishes_its_payment_and_exits_quietly(database_url):
    script = [sys.executable, "-c", UNCLOSED, database_url]
    done = subprocess.run(script, capture_output=True, text=True)

    assert (done.returncode, done.stderr) == (0, ""), done.stderr
    with Desk.open(database_url=database_url) as desk:
        assert kinds(desk.thread("t", by=AGENT)) == ["proposal", "receipt"]
