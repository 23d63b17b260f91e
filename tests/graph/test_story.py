"""The whole refund through the compiled graph alone, in each way that LangGraph offers."""

import json
from contextlib import suppress

import pytest
from langchain_core.runnables import RunnableLambda
from langgraph.checkpoint.memory import InMemorySaver

from refundgraph import NotFound
from tests.graph.calls import acting, answer, call, card, config, kinds, propose, request, says
from tests.shop import AGENT, CUSTOMER

STREAM_MODES = ["values", "updates", "checkpoints", "tasks", "debug", "messages", "custom"]


def the_one_waiting(desk):
    (proposal,) = desk.proposals("awaiting_approval", by=AGENT)
    return proposal.id


def test_from_first_message_to_receipt(graph, provider, clock):
    assert kinds(call(graph, says("Can I get a refund for order 4821?"))) == ["question"]
    proposal = card(call(graph, says("It is unopened.")))
    assert (proposal["amount_minor"], proposal["currency"]) == (7900, "EUR")
    assert graph.get_state(config()).next == ("await_approval",)
    assert provider.requests == []

    clock.advance(days=1)
    provider.script("lose_reply")
    output = call(graph, answer(proposal["proposal_id"]), AGENT)

    assert kinds(output) == ["question", "proposal", "status", "receipt"]
    assert "not confirmed yet" in output["messages"][-2]["content"]
    assert output["messages"][-1]["citations"] == ["returns-policy:section-3", "order:4821"]
    assert [(r.key, r.amount_minor) for r in provider.requests] == [(proposal["proposal_id"], 7900)]
    assert "__interrupt__" not in output
    assert graph.get_state(config()).next == ()


def test_another_desk_finds_the_interrupt_and_goes_on(desk, open_desk, provider):
    proposal_id = propose(desk.graph)
    desk.close()
    graph = open_desk().graph
    (interrupt,) = graph.get_state(config()).interrupts
    assert interrupt.value["proposal_id"] == proposal_id
    assert kinds(call(graph, answer(proposal_id), AGENT)) == ["proposal", "receipt"]
    assert provider.paid_minor() == 7900


def test_each_stream_mode(graph, desk, orders, provider):
    def stream(mode, input, by):
        return list(graph.stream(input, config(mode), stream_mode=mode, **acting(by)))

    paying = {}
    for mode in STREAM_MODES:
        orders.add(mode, 1000)
        asking = stream(mode, request(mode), CUSTOMER)
        proposal_id = the_one_waiting(desk)
        paying[mode] = stream(mode, answer(proposal_id), AGENT)
        assert provider.paid_minor(f"pi_{mode}") == 1000
        if mode in ("values", "updates"):
            assert card(asking[-1])["proposal_id"] == proposal_id

    steps = ["await_approval", "revalidate", "pay"]
    assert kinds(paying["values"][-1]) == ["proposal", "receipt"]
    assert [name for update in paying["updates"] for name in update] == steps
    assert [task["name"] for task in paying["tasks"] if "result" in task] == steps
    assert [e["payload"]["name"] for e in paying["debug"] if e["type"] == "task_result"] == steps
    assert paying["checkpoints"][-1]["next"] == []


def test_version_2_results(graph, provider):
    (interrupt,) = call(graph, request(), version="v2").interrupts
    parts = graph.stream(
        answer(interrupt.value["proposal_id"]),
        config(),
        stream_mode=["updates", "values"],
        version="v2",
        **acting(AGENT),
    )
    *_, last = (part["data"] for part in parts if part["type"] == "values")
    assert (kinds(last), provider.paid_minor()) == (["proposal", "receipt"], 7900)


def test_a_batch_and_a_configured_copy(graph, orders, provider):
    ids = [orders.add(id, 1000).id for id in "123"]
    outputs = graph.batch(
        [request(id) for id in ids], [config(id) for id in ids], **acting(CUSTOMER)
    )
    for id, output in zip(ids, outputs, strict=True):
        graph.with_config(config(id)).invoke(answer(card(output)["proposal_id"]), **acting(AGENT))
        assert provider.paid_minor(f"pi_{id}") == 1000


def test_state_is_plain_json_and_holds_no_acting_person(graph):
    call(graph, answer(propose(graph)), AGENT)
    history = list(graph.get_state_history(config()))
    assert ("pay",) in [state.next for state in history]
    for state in history:
        assert json.loads(json.dumps(state.values)) == state.values
        assert AGENT.id not in json.dumps([state.values, state.metadata, state.config])


async def through_each_async_way(graph, orders, provider):
    async def invoked(input, by):
        return await graph.ainvoke(input, config("invoke"), **acting(by))

    async def streamed(input, by):
        stream = graph.astream(input, config("stream"), stream_mode="values", **acting(by))
        return [values async for values in stream][-1]

    async def as_events(input, by):
        stream = graph.astream_events(input, config("events"), version="v2", **acting(by))
        events = [event async for event in stream]
        started.extend(event["name"] for event in events if event["event"] == "on_chain_start")
        (end,) = (e for e in events if e["event"] == "on_chain_end" and not e["parent_ids"])
        return end["data"]["output"]

    started = []
    for id, run in {"invoke": invoked, "stream": streamed, "events": as_events}.items():
        orders.add(id, 1000)
        await run(request(id), CUSTOMER)
        (interrupt,) = (await graph.aget_state(config(id))).interrupts
        output = await run(answer(interrupt.value["proposal_id"]), AGENT)
        assert (kinds(output), provider.paid_minor(f"pi_{id}")) == (["proposal", "receipt"], 1000)
        assert ("pay",) in [state.next async for state in graph.aget_state_history(config(id))]
    assert started.count("pay") == 1


@pytest.mark.anyio
async def test_async_calls_of_a_blocking_desk(graph, orders, provider):
    await through_each_async_way(graph, orders, provider)


@pytest.mark.anyio
async def test_async_calls_of_an_async_desk(async_desk, orders, provider):
    await through_each_async_way(async_desk.graph, orders, provider)
    with pytest.raises(RuntimeError, match="Use ainvoke"):
        call(async_desk.graph, request())


@pytest.mark.anyio
async def test_async_calls_of_an_async_desk_on_another_saver(async_desk, orders, provider):
    await through_each_async_way(async_desk.build_graph(InMemorySaver()), orders, provider)


@pytest.mark.anyio
async def test_the_last_event_is_the_graphs_end(graph):
    stream = graph.astream_events(request(), config(), version="v2", **acting(CUSTOMER))
    *_, interrupt, end = [event async for event in stream if not event["parent_ids"]]
    assert end["event"] == "on_chain_end"
    assert card(interrupt["data"]["chunk"])["amount_minor"] == 7900


@pytest.mark.anyio
async def test_blocking_calls_inside_a_running_loop_as_in_a_notebook(desk, provider):
    call(desk.graph, answer(propose(desk.graph)), AGENT)
    assert provider.paid_minor() == 7900


@pytest.mark.anyio
async def test_a_listener_that_lags_behind_the_run_misses_no_event(desk):
    events = []
    async for event in desk.graph.astream_events(request(), config(), **acting(CUSTOMER)):
        if not events:  # Blocks the listener's loop until the run has ended.
            next(e for e in stored_events(desk) if e.type == "run.finished")
        events.append(event)
    start, *chunks, end = [event for event in events if not event["parent_ids"]]
    assert (start["event"], end["event"]) == ("on_chain_start", "on_chain_end")
    assert {chunk["event"] for chunk in chunks} == {"on_chain_stream"}
    assert card(chunks[-1]["data"]["chunk"])["amount_minor"] == 7900


def stored_events(desk):
    while True:
        with suppress(NotFound):
            yield from desk.events(config()["configurable"]["thread_id"], by=CUSTOMER)


@pytest.mark.anyio
async def test_event_filters_apply_to_the_graphs_own_stream(graph):
    stream = graph.astream_events(request(), config(), include_names=["assess"], **acting(CUSTOMER))
    assert {event["name"] async for event in stream} == {"assess"}
    assert len((await graph.aget_state(config())).interrupts) == 1


@pytest.mark.anyio
async def test_events_inside_another_runnable_hold_the_interrupt(desk):
    async def host(_):
        stream = desk.graph.astream_events(request(), config(), **acting(CUSTOMER))
        return [event async for event in stream if event["name"] == "refundgraph"]

    *_, interrupt, end = await RunnableLambda(host).ainvoke(None)
    assert (card(interrupt["data"]["chunk"])["amount_minor"], end["event"]) == (
        7900,
        "on_chain_end",
    )
