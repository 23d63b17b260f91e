"""Calls that share a statement get the results that they would have got alone."""

import asyncio
from collections import Counter

import psycopg
import pytest

from refundgraph import ProposalClosed
from refundgraph.database import group_commit
from refundgraph.database.pool import Call, Database, Refused
from refundgraph.errors import Unavailable
from tests.shop import AGENT, CUSTOMER, UNOPENED

pytestmark = pytest.mark.anyio

NOTES = """
    CREATE TABLE notes (note jsonb CHECK (note <> '"bad"'));
    CREATE FUNCTION refundgraph.note(note jsonb) RETURNS jsonb LANGUAGE sql
        AS 'INSERT INTO notes VALUES (note) RETURNING jsonb_build_array(note, txid_current())';
    CREATE FUNCTION refundgraph.refuse(a jsonb) RETURNS jsonb LANGUAGE plpgsql
        AS $$ BEGIN RAISE 'no'; END $$;
    CREATE FUNCTION refundgraph.lock(a jsonb) RETURNS jsonb LANGUAGE sql
        AS 'SELECT a FROM pg_advisory_xact_lock(1)';
    CREATE FUNCTION refundgraph.die(a jsonb) RETURNS jsonb LANGUAGE sql
        AS 'SELECT to_jsonb(pg_terminate_backend(pg_backend_pid()))';
"""


@pytest.fixture
def admin(server, template):
    with (
        server.scratch_database(template) as url,
        psycopg.connect(url, autocommit=True) as connection,
    ):
        connection.url = url
        yield connection


@pytest.fixture
async def db(admin, monkeypatch):
    monkeypatch.setattr(group_commit, "BATCH_ABOVE", 0)
    admin.execute(NOTES)
    db = Database(admin.url, pool_size=8)
    async with db.pool:
        yield db


def start(db, *callers):
    return [asyncio.create_task(db.call_batched(*calls)) for calls in callers]


def note(value):
    return Call("note", value)


def stored(admin):
    return [note for (note,) in admin.execute("SELECT note FROM notes ORDER BY note")]


async def test_each_caller_gets_its_own_results_from_one_commit(db):
    results = await asyncio.gather(*start(db, [note(1)], [note(2), note(3)], [note(4)]))
    assert [[value for value, _ in own] for own in results] == [[1], [2, 3], [4]]
    assert len({commit for own in results for _, commit in own}) == 1


async def test_many_callers_go_in_full_statements(db, admin):
    results = await asyncio.gather(*start(db, *([note(n)] for n in range(200))))
    assert [value for ((value, _),) in results] == stored(admin) == list(range(200))
    sizes = Counter(commit for ((_, commit),) in results)
    assert sorted(sizes.values()) == [8] + [group_commit.MAX_CALLERS] * 16


@pytest.mark.parametrize(
    ("spoiler", "error"),
    [(Call("refuse"), Refused), (note("bad"), psycopg.IntegrityError), (note(2**70), TypeError)],
)
async def test_one_callers_failure_is_its_own(db, admin, spoiler, error):
    first, spoilt, last = start(db, [note(1)], [note(2), spoiler], [note(3)])
    await asyncio.gather(first, last)
    with pytest.raises(error):
        await spoilt
    assert stored(admin) == [1, 3]


async def test_a_caller_that_waits_for_a_lock_holds_up_nobody(db, admin, caplog):
    admin.execute("SELECT pg_advisory_lock(1)")
    first, waiting, last = start(db, [note(1)], [note(2), Call("lock")], [note(3)])
    await asyncio.gather(first, last)
    assert (stored(admin), waiting.done()) == ([1, 3], False)

    admin.execute("SELECT pg_advisory_unlock(1)")
    await waiting
    assert stored(admin) == [1, 2, 3]
    assert "not available" not in caplog.text


async def test_a_statement_whose_outcome_is_unknown_is_not_sent_again(db, admin):
    callers = start(db, [note(1)], [Call("die")], [note(2)])
    errors = await asyncio.gather(*callers, return_exceptions=True)
    assert ([type(error) for error in errors], stored(admin)) == ([Unavailable] * 3, [])


async def test_a_cancelled_caller_leaves_only_once_its_call_is_over(db, admin):
    leaving, staying = start(db, [note(1)], [note(2)])
    await asyncio.sleep(0)
    leaving.cancel()
    with pytest.raises(asyncio.CancelledError):
        await leaving
    assert stored(admin) == [1, 2]
    assert (await staying)[0][0] == 2


async def test_callers_can_leave_a_database_that_hangs(monkeypatch):
    monkeypatch.setattr(group_commit, "BATCH_ABOVE", 0)
    monkeypatch.setattr(group_commit, "CANCEL_WAIT_SECONDS", 0.01)
    sent = asyncio.Future()

    async def hang(*calls):
        sent.set_result(asyncio.current_task())
        await asyncio.Event().wait()

    sharing = group_commit.GroupCommit(hang, hang)
    callers = [asyncio.create_task(sharing.call(note(n))) for n in range(2)]
    statement = await sent
    for caller in callers:
        assert not statement.done()
        caller.cancel()
        await asyncio.wait([caller])
    await asyncio.wait([statement])
    assert statement.cancelled()


async def test_rivals_in_one_batch_leave_each_order_paid_once(async_desk, orders, provider):
    async def refund(order_id, thread_id):
        thread = await async_desk.request(thread_id, order_id, facts=UNOPENED, by=CUSTOMER)
        approvals = [async_desk.approve(p.id, by=AGENT) for p in thread.proposals for _ in "12"]
        for outcome in await asyncio.gather(*approvals, return_exceptions=True):
            assert isinstance(outcome, ProposalClosed) or not isinstance(outcome, Exception)

    ids = [str(n) for n in range(12)]
    for id in ids:
        orders.add(id, 1000)
    await asyncio.gather(*(refund(id, f"{id}{rival}") for id in ids for rival in "ab"))
    await async_desk.sweep()
    assert [provider.paid_minor(f"pi_{id}") for id in ids] == [1000] * len(ids)
