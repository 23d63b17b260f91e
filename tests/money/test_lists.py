"""Following the ledger, and paging."""

from concurrent.futures import ThreadPoolExecutor

import psycopg

from tests.money.helpers import outcome, refund
from tests.shop import AGENT, CUSTOMER, propose


def all_pages(method, *arguments, limit):
    items, cursor = [], None
    while True:
        page = method(*arguments, limit=limit, cursor=cursor, by=AGENT)
        assert len(page.items) <= limit
        items += page.items
        if not (cursor := page.next_cursor):
            return items


def test_entries_tell_who_did_what_and_why(desk):
    asked = propose(desk)
    lowered = desk.amend(asked.id, 6000, "Worn", by=AGENT)
    desk.reject(lowered.id, "Never came back", by=AGENT)
    assert [(e.id, e.kind, e.by, e.amount_minor, e.note) for e in desk.entries(by=AGENT)] == [
        (1, "proposed", CUSTOMER.id, 7900, None),
        (2, "superseded", AGENT.id, 7900, f"by {lowered.id}"),
        (3, "proposed", AGENT.id, 6000, None),
        (4, "rejected", AGENT.id, 6000, "Never came back"),
    ]


def test_an_entry_that_commits_late_is_not_skipped(desk, orders, database_url):
    slow = propose(desk)
    orders.add("1", 1000)
    with psycopg.connect(database_url) as late:
        late.execute(
            """
            INSERT INTO refundgraph.entries (proposal_id, kind, status, at)
            VALUES (%s, 'check_failed', 'awaiting_approval', now())
            """,
            [slow.id],
        )
        refund(desk, "1", thread_id="quick")
        seen = desk.entries(by=AGENT).items
        assert seen[-1].kind == "completed"

    (entry,) = desk.entries(seen[-1].id, by=AGENT)
    assert (entry.id, entry.kind) == (seen[-1].id + 1, "check_failed")
    assert desk.entries(entry.id, by=AGENT).items == []


def test_followers_see_the_same_entries_once_while_refunds_are_made(desk, open_desk, orders):
    ids = [orders.add(str(n), 1000).id for n in range(8)]

    def follow(desk):
        seen = []
        while len(seen) < 4 * len(ids):
            seen += desk.entries(seen[-1].id if seen else None, limit=3, by=AGENT)
        return seen

    with ThreadPoolExecutor(6) as pool:
        followers = [pool.submit(follow, follower) for follower in (desk, open_desk())]
        list(pool.map(lambda id: refund(desk, id, thread_id=id), ids))
        first, second = (follower.result() for follower in followers)
    assert first == second
    assert [entry.id for entry in first] == list(range(1, 33))
    for id in ids:
        kinds = [entry.kind for entry in first if entry.order_id == id]
        assert kinds == ["proposed", "approved", "paying", "completed"]


def test_pages_join_up_to_the_whole_list(desk, orders):
    for id in "1234":
        orders.add(id, 1000)
        desk.request(id, "9999", by=CUSTOMER)
        propose(desk, id)
    for method, arguments, length in [
        (desk.proposals, [], 4),
        (desk.entries, [], 4),
        (desk.messages, ["t"], 4),
        (desk.threads, [], 5),
    ]:
        whole = method(*arguments, by=AGENT).items
        assert len(whole) == length
        for limit in (1, 3, 4):
            assert all_pages(method, *arguments, limit=limit) == whole
    assert [proposal.order_id for proposal in desk.proposals(by=AGENT)] == list("1234")


def test_working_through_the_queue_page_by_page_skips_nothing(desk, orders):
    for id in "1234":
        orders.add(id, 1000)
        propose(desk, id)
    first = desk.proposals("awaiting_approval", limit=2, by=AGENT)
    for proposal in first:
        desk.reject(proposal.id, by=AGENT)
    second = desk.proposals("awaiting_approval", cursor=first.next_cursor, by=AGENT)
    assert [proposal.order_id for proposal in second] == ["3", "4"]


def test_a_bad_limit_cursor_or_filter_is_refused(desk):
    for method in (desk.proposals, desk.threads, desk.entries):
        for limit in (0, -1, 1001, "5", None, 1.5, True):
            assert outcome(method, limit=limit, by=AGENT) == "invalid_input", limit
        for cursor in ("abc", "-1", "9" * 30, "1; --"):
            assert outcome(method, cursor=cursor, by=AGENT) == "invalid_input", cursor
    assert outcome(desk.proposals, "waiting", by=AGENT) == "invalid_input"
