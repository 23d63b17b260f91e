"""Nothing that LangGraph lets a host do to a graph pays what is unapproved, or pays twice."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command, Send

from refundgraph import InvalidInput, NotFound
from tests.graph.calls import (
    acting,
    answer,
    call,
    card,
    config,
    kinds,
    propose,
    request,
    says,
    waiting,
)
from tests.shop import AGENT, CUSTOMER, STRANGER, SUPERVISOR, UNOPENED, write_policy


def replay_every_checkpoint(graph, by):
    for state in list(graph.get_state_history(config())):
        graph.invoke(None, state.config, **acting(by))


def test_a_command_cannot_jump_to_the_payment_or_set_state(graph, provider):
    id = propose(graph)
    for command in [
        Command(goto="pay"),
        Command(goto=Send("pay", {"proposal_id": id})),
        Command(update={"customer_id": STRANGER.id}),
        Command(resume=answer(id).resume, goto="pay"),
    ]:
        with pytest.raises(InvalidInput, match="only resume"):
            call(graph, command, SUPERVISOR)
    assert (waiting(call(graph, None)), provider.requests) == ([id], [])


def test_state_edited_as_any_node_pays_nothing(graph, provider):
    id = propose(graph)
    for node in graph.nodes:
        graph.update_state(config(), {"task": None}, as_node=node)
        assert waiting(call(graph, None, SUPERVISOR)) == [id], node
    assert provider.requests == []


def test_a_price_edited_in_state_is_not_paid_even_when_approved(graph, desk, provider):
    call(graph, request(), interrupt_before=["assess"])
    order = graph.get_state(config()).values["order"]
    order["lines"][0]["unit_price_minor"] = 79000
    private = {"payments": [{"reference": "pi_4821", "amount_minor": 79000}]}
    edit = {"order": order, "order_private": private}
    edited = graph.update_state(config(), edit, as_node="load_order")

    for id in waiting(graph.invoke(None, edited, **acting(CUSTOMER))):
        call(graph, answer(id), SUPERVISOR)
    (last,) = desk.proposals(by=AGENT).items[-1:]
    assert last.amount_minor == 7900
    assert provider.paid_minor() == (7900 if last.status == "completed" else 0)


def test_replays_give_the_same_proposal_and_pay_nothing_unapproved(graph, desk, provider):
    id = propose(graph)
    replay_every_checkpoint(graph, SUPERVISOR)
    assert [(p.id, p.status) for p in desk.proposals(by=AGENT)] == [(id, "awaiting_approval")]

    call(graph, answer(id, "reject"), AGENT)
    replay_every_checkpoint(graph, SUPERVISOR)
    assert [(p.id, p.status) for p in desk.proposals(by=AGENT)] == [(id, "rejected")]
    assert provider.requests == []


def test_replays_after_a_payment_neither_pay_nor_propose_again(graph, desk, orders, provider):
    """One unit of three, so that there is more that a replay could take."""
    orders.add("1", ("Mug", 3, 1000))
    id = propose(graph, "1", {"1": 1})
    assert propose(graph, "1", {"1": 1}) == id
    call(graph, answer(id), AGENT)
    replay_every_checkpoint(graph, SUPERVISOR)
    assert len(provider.requests) == 1
    assert [proposal.id for proposal in desk.proposals(by=AGENT)] == [id]


def test_a_replay_of_an_automatic_refund_does_not_pay_again(graph, orders, policy, provider):
    write_policy(policy, approval='automatic_limit = { EUR = "50.00" }')
    orders.add("1", ("Mug", 3, 1000))
    assert kinds(call(graph, request("1", {"1": 1})))[-1] == "receipt"
    replay_every_checkpoint(graph, CUSTOMER)
    assert provider.paid_minor() == 1000


def test_a_pause_between_the_check_and_the_payment_means_a_new_check(graph, desk, orders, provider):
    id = propose(graph)
    call(graph, answer(id), AGENT, interrupt_before=["pay"])
    assert graph.get_state(config()).next == ("pay",)

    orders.change("4821", disputed=True)
    call(graph, None, AGENT)
    assert (desk.proposal(id, by=AGENT).status, provider.requests) == ("stale", [])


def test_the_claim_is_stored_before_the_provider_is_asked(graph, desk, provider):
    id, gate = propose(graph), provider.pause("before_refund")
    with ThreadPoolExecutor(1) as pool:
        paying = pool.submit(call, graph, answer(id), AGENT, durability="exit")
        gate.wait_until_reached()
        during = desk.proposal(id, by=AGENT).status
        gate.open()
        assert (during, kinds(paying.result())[-1]) == ("paying", "receipt")


def test_a_fork_has_no_proposal_and_pays_nothing_again(desk, provider):
    id = propose(desk.graph)
    call(desk.graph, answer(id), AGENT)
    for state in desk.graph.get_state_history(config()):
        fork = desk.fork("t", state.config["configurable"]["checkpoint_id"], by=CUSTOMER)
        assert waiting(call(desk.graph, None, SUPERVISOR, fork.thread_id)) == []
        with pytest.raises(NotFound):
            call(desk.graph, answer(id), AGENT, fork.thread_id)
    assert len(provider.requests) == 1


def test_a_hosts_thread_is_apart_from_a_desk_thread_of_the_same_id(desk, orders, provider):
    orders.add("1", 1000, customer_id=STRANGER.id)
    ours = desk.request("t", "4821", facts=UNOPENED, by=CUSTOMER)
    hosted = desk.build_graph(InMemorySaver())
    theirs = card(call(hosted, request("1"), STRANGER))["proposal_id"]
    assert [p.id for p in desk.proposals(by=AGENT)] == [ours.proposal.id, theirs]

    for graph, id in [(hosted, ours.proposal.id), (desk.graph, theirs)]:
        with pytest.raises(NotFound):
            call(graph, answer(id), AGENT)
    assert desk.approve(theirs, by=AGENT).status == "completed"
    assert desk.thread("t", by=CUSTOMER) == ours
    assert provider.paid_minor() == 1000


def test_two_hosts_with_one_thread_id_see_only_their_own(desk, orders):
    orders.add("1", 1000)
    first, second = (desk.build_graph(InMemorySaver()) for _ in range(2))
    ids = propose(first), propose(second, "1")
    assert [waiting(call(graph, None)) for graph in (first, second)] == [[id] for id in ids]


def test_with_no_checkpointer_the_desk_approves(desk, provider):
    graph = desk.build_graph()
    id = card(graph.invoke(request(), **acting(CUSTOMER)))["proposal_id"]
    with pytest.raises(InvalidInput, match=r"desk\.approve"):
        call(graph, answer(id), AGENT)
    assert desk.approve(id, by=AGENT).status == "completed"
    assert provider.paid_minor() == 7900


def test_as_a_subgraph_a_resume_only_wakes_it(desk, provider):
    builder = StateGraph(MessagesState).add_node("refunds", desk.build_graph())
    host = builder.add_edge(START, "refunds").compile(InMemorySaver())
    id = card(call(host, says("Refund order 4821, it is unopened.")))["proposal_id"]

    for by in (CUSTOMER, SUPERVISOR):
        assert waiting(call(host, answer(id), by)) == [id]
    assert provider.requests == []

    desk.approve(id, by=AGENT)
    output = call(host, answer(id), AGENT)
    assert output["messages"][-1].content.startswith("79.00 EUR has been refunded")
    assert provider.paid_minor() == 7900
