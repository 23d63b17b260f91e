"""The refund as a ten-node graph, built as LangGraph's tutorials show, with a locked ledger."""

from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph, add_messages
from langgraph.types import Command, interrupt

from benchmarks.shop import FACTS, STAFF
from benchmarks.speed.ledger import new_proposal, quote, request_for


class State(TypedDict, total=False):
    messages: Annotated[list, add_messages]
    order_id: str
    facts: dict
    order: dict
    evidence: list
    eligible: bool
    proposal: dict
    approved: bool
    reference: str


def textbook_refund(orders, provider, ledger, checkpointer):
    async def route(state):
        return {}

    async def load_order(state):
        return {"order": (await orders.get_order(state["order_id"])).model_dump(mode="json")}

    async def search_policy(state):
        return {"evidence": ["returns-policy:section-3"]}

    async def assess(state):
        earlier = await provider.list_refunds(state["order"]["payments"][0]["reference"])
        return {"eligible": state["facts"]["unopened"] and not earlier}

    async def propose(state):
        proposal = new_proposal(state["order"])
        await ledger.propose(proposal)
        return {"proposal": proposal, "messages": [("assistant", "A refund awaits approval.")]}

    async def await_approval(state):
        answer = interrupt(state["proposal"])
        await ledger.approve(state["proposal"], answer["by"])
        return {"approved": True}

    async def revalidate(state):
        proposal = state["proposal"]
        order = (await orders.get_order(state["order_id"])).model_dump(mode="json")
        earlier = await provider.list_refunds(proposal["payment"])
        return {"eligible": quote(order) == proposal["amount_minor"] and not earlier}

    async def pay(state):
        await ledger.claim(state["proposal"], state["order"]["payments"][0]["amount_minor"])
        return {"reference": (await provider.refund(request_for(state["proposal"]))).reference}

    async def confirm(state):
        await ledger.complete(state["proposal"], state["reference"])
        return {}

    async def report(state):
        return {"messages": [("assistant", f"Refunded: {state['reference']}")]}

    builder = StateGraph(State)
    for node in (route, load_order, search_policy, assess):
        builder.add_node(node)
    builder.add_sequence([propose, await_approval, revalidate])
    builder.add_sequence([pay, confirm, report])
    builder.add_edge(START, "route")
    builder.add_edge("route", "load_order")
    builder.add_edge("route", "search_policy")
    builder.add_edge(["load_order", "search_policy"], "assess")

    async def if_eligible(state):
        return state["eligible"]

    builder.add_conditional_edges("assess", if_eligible, {True: "propose", False: END})
    builder.add_conditional_edges("revalidate", if_eligible, {True: "pay", False: END})
    graph = builder.compile(checkpointer)

    async def refund(order_id):
        config = {"configurable": {"thread_id": order_id}}
        await graph.ainvoke({"order_id": order_id, "facts": FACTS}, config, durability="sync")
        out = await graph.ainvoke(Command(resume={"by": STAFF.id}), config, durability="sync")
        return out["reference"]

    return refund
