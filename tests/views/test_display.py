"""A thread's history, and how records and the graph look in a notebook."""

from datetime import timedelta
from html.parser import HTMLParser

import pytest

from refundgraph import NotFound, Principal, Run
from refundgraph.desk import history
from refundgraph.state.history import Checkpoint, ThreadEntry
from tests.shop import AGENT, CUSTOMER, STRANGER, SUPERVISOR, eventually, propose

OUR_TAGS = {"div", "p", "table", "tr", "td", "b", "i", "small", "code", "br"}


class Shown(HTMLParser):
    def __init__(self, record):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(record._repr_html_())

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += f"{data} "


def only(kind, story):
    return [item for item in story.items if isinstance(item, kind)]


def test_a_history_has_runs_checkpoints_and_entries_in_order(desk):
    desk.approve(propose(desk).id, by=AGENT)
    story = desk.history("t", by=AGENT)
    assert story.complete
    assert [(run.started_by, run.status) for run in only(Run, story)] == [
        (CUSTOMER, "waiting"),
        (AGENT, "completed"),
    ]
    states = list(desk.graph.get_state_history({"configurable": {"thread_id": "t"}}))[::-1]
    assert [(c.checkpoint_id, tuple(c.next)) for c in only(Checkpoint, story)] == [
        (state.config["configurable"]["checkpoint_id"], state.next) for state in states
    ]

    run, order = None, []
    for item in story.items:
        if isinstance(item, Run):
            run = item
        elif isinstance(item, Checkpoint):
            assert item.run_id == run.run_id
            order += [step for step in item.next if step in ("assess", "pay")]
        else:
            order.append(item.kind)
    assert order == ["assess", "proposed", "approved", "pay", "paying", "completed"]


def test_each_step_says_what_it_found_and_how_long_it_took(desk, orders, clock):
    orders.add("late", 1000, delivered_at=clock() - timedelta(days=90))
    desk.request("t", "late", by=CUSTOMER)
    desk.approve(propose(desk).id, by=AGENT)
    story = desk.history("t", by=CUSTOMER)
    taken = [checkpoint for checkpoint in only(Checkpoint, story) if checkpoint.steps]
    assert [step for c in taken for step in c.steps] == [
        step for run in only(Run, story) for step in run.completed_steps
    ]
    assert [c.steps for c in taken if not c.why] == []
    assert [c.steps for c in taken if c.seconds is None] == [["await_approval"]]
    lookups = [c.why for c in taken if c.steps == ["load_order"]]
    assert ("late" in lookups[0], "4821" in lookups[1]) == (True, True)
    refused, allowed = (c.why for c in taken if c.steps == ["assess"])
    assert all("returns-policy:section-3" in why for why in (refused, allowed))
    assert ("90" in refused, "unopened" in allowed) == (True, True)
    assert all(c.why in Shown(story).text for c in taken)
    printed = [line.split(maxsplit=2) for line in str(story).splitlines()]
    steps = [(name, rest) for kind, name, rest in printed if kind == "step"]
    for (name, rest), checkpoint in zip(steps, taken, strict=True):
        assert ([name], rest.endswith(checkpoint.why)) == (checkpoint.steps, True)


def test_a_stopped_run_names_its_step_and_the_next_run_times_it(desk, orders):
    gate = orders.pause()
    run_id = desk.request("t", "4821", wait=False, by=CUSTOMER).run.run_id
    gate.wait_until_reached(60)
    stop = desk.cancel(run_id, by=CUSTOMER)
    eventually(lambda: desk.run(run_id, by=CUSTOMER).status == "cancelled")
    desk.resume("t", stop.resume_checkpoint_id, stop.accepted_state_version, by=CUSTOMER)
    story = desk.history("t", by=CUSTOMER)
    assert "cancelled in load_order" in Shown(story).text
    (lookup,) = (c for c in only(Checkpoint, story) if c.steps == ["load_order"])
    assert lookup.run_id != run_id
    assert lookup.seconds > 0


def test_a_step_that_says_nothing_does_not_repeat_the_one_before(open_desk):
    async def loyalty(state, runtime):
        return {"extra": {"tier": "gold"}}

    desk = open_desk(before={"assess": [loyalty]})
    propose(desk)
    whys = {tuple(c.steps): c.why for c in only(Checkpoint, desk.history("t", by=AGENT))}
    assert whys["load_order",]
    assert whys["loyalty",] is None


def test_a_customer_sees_no_staff_note_and_no_one_elses_history(desk):
    lowered = desk.amend(propose(desk).id, 5000, "secret: scratched", by=SUPERVISOR)
    desk.reject(lowered.id, "secret: a known fraud", by=AGENT)
    assert "secret: a known fraud" in Shown(desk.history("t", by=AGENT)).text
    own = desk.history("t", by=CUSTOMER)
    assert only(ThreadEntry, own)[-1].kind == "rejected"
    assert "secret" not in own.model_dump_json()
    with pytest.raises(NotFound):
        desk.history("t", by=STRANGER)


def test_a_long_history_is_its_latest_part_with_no_gap(desk, monkeypatch):
    desk.approve(propose(desk).id, by=AGENT)
    desk.say("t", "Thanks", by=CUSTOMER)
    whole = desk.history("t", by=AGENT).items
    monkeypatch.setattr(history, "LATEST", len(only(Checkpoint, desk.history("t", by=AGENT))) - 5)
    latest = desk.history("t", by=AGENT)
    assert not latest.complete
    assert isinstance(latest.items[0], Run)
    assert latest.items[1:] == whole[1 - len(latest.items) :]


def test_records_show_what_a_person_needs(desk):
    thread = desk.say("t", "Refund order 4821, it is unopened", by=CUSTOMER)
    assert all(message.text in Shown(thread).text for message in thread.messages)
    assert "load_order" in Shown(thread.run).text
    assert thread.proposal.id in Shown(desk.proposals(by=AGENT)).text
    paid = desk.approve(thread.proposal.id, by=AGENT)
    wanted = ["79.00 EUR", "Wireless headphones", "returns-policy:section-3", "approved by sam"]
    wanted += [paid.facts["unopened"].words, paid.receipts[0].reference]
    assert [text for text in wanted if text not in Shown(paid).text] == []
    assert Shown(desk.proposals("failed", by=AGENT)).text.strip() == "None."


def test_markup_stays_text(desk, orders):
    markup = "<script>alert(1)</script><img src=x>&amp;{0}"
    customer, staff = Principal(id=markup, role="customer"), Principal(id=markup, role="supervisor")
    orders.add(markup, (markup, 1, 1000), customer_id=markup)
    desk.say(markup, markup, by=customer)
    proposal = propose(desk, markup, thread_id=markup, by=customer)
    records = [desk.reject(proposal.id, markup, by=staff), thread := desk.thread(markup, by=staff)]
    records += [thread.run, desk.history(markup, by=staff), desk.messages(markup, by=staff), staff]
    records += [desk.threads(by=staff), desk.proposals(by=staff), desk.entries(by=staff)]
    for record in records:
        shown = Shown(record)
        assert shown.tags <= OUR_TAGS
        assert markup in shown.text, type(record)


def test_the_graphs_picture_needs_no_web_service(desk, monkeypatch):
    monkeypatch.delattr("langchain_core.runnables.graph.Graph.draw_mermaid_png")
    bundle = desk.graph._repr_mimebundle_()
    assert "revalidate -.-> pay" in bundle["text/vnd.mermaid"]
    assert "revalidate → pay, report" in " ".join(bundle["text/plain"].split())
