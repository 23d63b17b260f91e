"""The state machine.

START ─→ route ─┬─ news in the ledger ───→ report
                ├─ an unsettled payment ─→ confirm → report
                ├─ a message ────────────→ coordinator ⇄ search_policy
                │                               ⇅ hand over, hand back
                │                          specialist ⇄ (load_order ∥ search_policy)
                │                               ↓ prepare_refund
                ├─ a request ────────────→ load_order → assess → await_approval ⏸ | report
                ├─ an approval ──────────→ revalidate ─┬─ holds ─→ pay → END | report
                │                                      └─ stale, or could not check → report
                ├─ a proposal waits ─────→ await_approval ⏸ → revalidate | report
                └─ nothing left ─────────→ END

report ─→ route
"""

from typing import Any, get_args, get_type_hints

from langgraph.graph import END, START, StateGraph

from refundgraph.graph.steps import Node, Router
from refundgraph.nodes.assessment import assess
from refundgraph.nodes.context import RunContext
from refundgraph.nodes.conversation import (
    after_lookup,
    agent_for_message,
    coordinator,
    has_another_order,
    load_order,
    search_policy,
    specialist,
)
from refundgraph.nodes.payment import await_approval, confirm, pay, report, revalidate
from refundgraph.state.graph import Context, Output, State


def route(state: State, ctx: RunContext) -> str:
    """The first thing that the thread is owed."""
    if ctx.news:
        return "report"
    if ctx.unchecked:
        return "confirm"
    if state.get("task") == "request":
        return "load_order"
    if state.get("task") == "message":
        return agent_for_message(state)
    if ctx.payable:
        return "revalidate"
    if has_another_order(state, ctx):
        return "specialist"
    if ctx.having("awaiting_approval"):
        return "await_approval"
    return END


def to_whoever_asked(state: State, ctx: RunContext) -> str:
    return after_lookup(state)


def once_assessed(state: State, ctx: RunContext) -> str:
    return "await_approval" if route(state, ctx) == "await_approval" else "report"


def once_woken(state: State, ctx: RunContext) -> str:
    return "revalidate" if ctx.payable else "report"


def if_it_holds(state: State, ctx: RunContext) -> str:
    return "pay" if ctx.clearance else "report"


def once_paid(state: State, ctx: RunContext) -> str:
    return END if route(state, ctx) == END else "report"


def make_builder() -> StateGraph[State, Context, State, Output]:
    graph = StateGraph(State, Context, input_schema=State, output_schema=Output)
    talking = (coordinator, specialist, search_policy, load_order)
    for node in (*talking, assess, await_approval, revalidate, pay, confirm, report):
        exits_named = get_args(get_type_hints(node)["return"])
        destinations = get_args(exits_named[0]) if exits_named else None
        graph.add_node(node.__name__, Node(node), destinations=destinations)

    exits: list[Any] = ["report", "confirm", "load_order", "revalidate", "await_approval", END]
    exits += ["coordinator", "specialist"]
    graph.add_conditional_edges(START, Router(route), exits)
    graph.add_conditional_edges("report", Router(route), exits)

    back = Router(to_whoever_asked)
    graph.add_conditional_edges("search_policy", back, ["coordinator", "specialist", "report"])
    graph.add_conditional_edges("load_order", back, ["specialist", "assess", "report"])
    graph.add_conditional_edges("assess", Router(once_assessed), ["await_approval", "report"])

    graph.add_conditional_edges("await_approval", Router(once_woken), ["revalidate", "report"])
    graph.add_conditional_edges("revalidate", Router(if_it_holds), ["pay", "report"])
    graph.add_conditional_edges("pay", Router(once_paid), [END, "report"])
    graph.add_edge("confirm", "report")
    return graph
