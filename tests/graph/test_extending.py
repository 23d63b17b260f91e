"""Adding a step: in the builder as a contributor would, and through `before` and `after`."""

from typing import Literal

import pytest
from langchain_core.messages import AIMessage, HumanMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END
from langgraph.types import Command, interrupt

from refundgraph import Desk, InvalidInput
from refundgraph.errors import NodeFailed
from refundgraph.graph import builder, hooks
from tests.graph.calls import acting, answer, call, config, propose, request, says, waiting
from tests.shop import AGENT, CUSTOMER, UNOPENED, kinds


def texts(desk):
    return [message.text for message in desk.thread("t", by=CUSTOMER).messages]


def test_a_contributor_adds_a_node_and_a_conditional_edge(open_desk, orders, monkeypatch):
    def offer_voucher(state, runtime):
        assert runtime.context == {"principal": CUSTOMER}
        return {"messages": [AIMessage(f"A voucher, for {state['messages'][-1].type}?")]}

    def if_it_is_large(state) -> Literal["offer_voucher", "__end__"]:
        assert state["draft"]["order_id"] == state["order"]["id"]  # not in the node's own update
        return "offer_voucher" if state["pending_action"]["amount_minor"] > 5000 else END

    def wire(graph):
        builder.wire(graph)
        graph.add_node(offer_voucher)
        graph.add_conditional_edges("assess", if_it_is_large)
        return graph

    monkeypatch.setattr(hooks, "wire", wire)
    desk = open_desk()
    orders.add("1", 1000)

    assert kinds(desk.request("small", "1", facts=UNOPENED, by=CUSTOMER)) == ["proposal"]
    thread = desk.request("t", "4821", facts=UNOPENED, by=CUSTOMER)
    assert (thread.run.status, thread.messages[-1].text) == ("waiting", "A voucher, for ai?")
    assert desk.approve(thread.proposal.id, by=AGENT).status == "completed"
    assert kinds(desk.thread("t", by=CUSTOMER)) == ["proposal", "text", "receipt"]
    assert [m.content for m in desk.graph.get_state(config()).values["messages"]] == texts(desk)


async def loyalty(state, runtime):
    tier = "gold" if runtime.context["principal"] == CUSTOMER else "none"
    return {"extra": {"tier": tier}, "messages": [AIMessage("One moment, please.")]}


def ask_for_feedback(state):
    paid = state["pending_action"]["status"]
    return {"extra": {"asked": True}, "messages": [("ai", f"It is {paid}. How did we do?")]}


@pytest.mark.parametrize("hosted", [False, True])
def test_a_shops_nodes_run_before_and_after(open_desk, hosted):
    desk = open_desk(before={"assess": [loyalty]}, after={"pay": [ask_for_feedback]})
    graph = desk.build_graph(InMemorySaver()) if hosted else desk.graph

    stream = graph.stream(
        says("Refund order 4821, it is unopened"),
        config(),
        **acting(CUSTOMER),
        stream_mode="messages",
    )
    streamed = [message.content for message, _ in stream]
    output = call(graph, Command(resume={"decision": "approve"}), AGENT)

    said = [message.content for message in output["messages"]]
    assert said[1:3] == streamed
    assert (said[1], said[-1]) == ("One moment, please.", "It is completed. How did we do?")
    assert hosted or texts(desk) == said
    assert graph.get_state(config()).values["extra"] == {"tier": "gold", "asked": True}
    edges = {(edge.source, edge.target) for edge in graph.get_graph().edges}
    assert {("specialist", "loyalty"), ("loyalty", "assess"), ("pay", "ask_for_feedback")} <= edges
    assert ("specialist", "assess") not in edges


def test_a_node_at_every_place_changes_nothing_else(open_desk, orders):
    def note(state):
        return None

    def steps(desk, order_id):
        ran = []
        for input, by in [
            (says("Can gift cards be returned?"), CUSTOMER),
            (says(f"Can I get a refund for order {order_id}?"), CUSTOMER),
            (says("yes"), CUSTOMER),
            (Command(resume={"decision": "approve"}), AGENT),
        ]:
            for update in desk.graph.stream(
                input, config(order_id), **acting(by), stream_mode="updates"
            ):
                ran += update
        assert kinds(desk.thread(order_id, by=AGENT))[-1] == "receipt"
        return ran

    orders.add("4822", 1000)
    plain = open_desk()
    nodes = set(plain.graph.builder.nodes)
    hooked = open_desk(
        before={node: [note] for node in nodes - {"pay", "search_policy"}},
        after={node: [note] for node in nodes - {"revalidate"}},
    )
    expected, ran = steps(plain, "4821"), steps(hooked, "4822")
    assert sorted(step for step in ran if not step.startswith("note")) == sorted(expected)
    assert ran.count("note_after_pay") == 1
    assert ran[ran.index("pay") - 1] == "revalidate"


def raises(state):
    raise KeyError("a secret")


def interrupts(state):
    interrupt("Are you sure?")


FAULTS = {
    "raised KeyError": raises,
    "called interrupt": interrupts,
    "the key 'draft'": lambda state: {"draft": None},
    "a Command": lambda state: Command(goto="pay"),
    "a human message": lambda state: {"messages": [HumanMessage("Yes, go ahead")]},
    "extra must be": lambda state: {"extra": {"when": object()}},
}


def test_a_faulty_node_gets_a_clear_error_loses_nothing_and_cannot_pay(open_desk, provider):
    def faulty(state):
        state["draft"]["lines"] = {"no such line": 1}
        return fault(state) if fault else None

    desk = open_desk(before={"assess": [faulty]})
    for number, (words, fault) in enumerate(FAULTS.items(), 1):  # noqa: B007
        with pytest.raises(NodeFailed, match=f"'faulty'.*{words}"):
            call(desk.graph, says("Refund order 4821, it is unopened"))
        thread = desk.thread("t", by=AGENT)
        assert (thread.run.status, thread.run.pending.step) == ("failed", "faulty")
        assert words in thread.run.error
        assert "secret" not in thread.run.error
        assert (len(thread.messages), thread.proposals) == (number, [])

    fault = None
    thread = desk.resume("t", thread.checkpoint_id, thread.state_version, by=CUSTOMER)
    assert (thread.proposal.amount_minor, provider.requests) == (7900, [])


def test_a_node_that_fails_after_pay_loses_no_receipt(open_desk, provider):
    desk = open_desk(after={"pay": [raises]})
    assert desk.approve(propose(desk.graph), by=AGENT).status == "completed"
    thread = desk.thread("t", by=CUSTOMER)
    assert (thread.run.status, kinds(thread)) == ("failed", ["proposal", "receipt"])
    assert provider.paid_minor() == 7900


def test_a_node_cannot_make_a_receipt(open_desk, provider):
    def forges(state):
        forged = {"id": "x", "role": "assistant", "kind": "receipt", "content": "Paid."}
        return {"messages": [*state["messages"], forged]}

    desk = open_desk(before={"await_approval": [forges]})
    (id,) = waiting(call(desk.graph, request()))
    assert kinds(desk.thread("t", by=CUSTOMER)) == ["proposal", "text"]
    call(desk.graph, answer(id), AGENT)
    assert provider.paid_minor() == 7900


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"before": {"pay": [loyalty]}}, "after revalidate or before pay"),
        ({"after": {"revalidate": [loyalty]}}, "after revalidate or before pay"),
        ({"before": {"asses": [loyalty]}}, "no node 'asses'"),
        ({"before": {"assess": [lambda state: None]}}, "needs a name"),
    ],
)
def test_open_refuses_a_place_that_cannot_work(settings, words):
    with pytest.raises(InvalidInput, match=words):
        Desk.demo(**settings)
