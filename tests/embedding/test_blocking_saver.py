"""A host whose checkpointer has no async methods."""

import pytest
from langgraph.checkpoint.postgres import PostgresSaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command

from tests.shop import AGENT, CUSTOMER


def as_subgraph(desk, saver):
    host = StateGraph(MessagesState).add_node("refunds", desk.build_graph())
    return host.add_edge(START, "refunds").compile(saver)


@pytest.mark.parametrize("build", [lambda desk, saver: desk.build_graph(saver), as_subgraph])
def test_the_story_runs_on_the_stock_blocking_saver(desk, provider, database_url, build):
    config = {"configurable": {"thread_id": "hosted"}}
    with PostgresSaver.from_conn_string(database_url) as saver:
        saver.setup()
        graph = build(desk, saver)
        for text in ("Refund order 4821", "It is unopened."):
            out = graph.invoke({"messages": [text]}, config, context={"principal": CUSTOMER})
        answer = {
            "proposal_id": out["__interrupt__"][0].value["proposal_id"],
            "decision": "approve",
        }
        desk.approve(answer["proposal_id"], by=AGENT)
        out = graph.invoke(Command(resume=answer), config, context={"principal": AGENT})

    assert "79.00 EUR has been refunded" in out["messages"][-1].content
    assert provider.paid_minor() == 7900
