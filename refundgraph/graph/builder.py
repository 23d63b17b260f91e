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

from typing import Any

from langgraph.graph import END, START, StateGraph

from refundgraph.graph.steps import Node, Router
from refundgraph.nodes.assessment import assess
from refundgraph.nodes.context import RunContext
from refundgraph.nodes.conversation import (
    coordinator,
    has_another_order,
    load_order,
    search_policy,
    specialist,
)
from refundgraph.nodes.payment import await_approval, confirm, pay, report, revalidate
from refundgraph.nodes.scene import open_question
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
        return "specialist" if open_question(state) else "coordinator"
    if ctx.payable:
        return "revalidate"
    if has_another_order(state, ctx):
        return "specialist"
    if ctx.having("awaiting_approval"):
        return "await_approval"
    return END


def as_moved(state: State, ctx: RunContext) -> list[str]:
    return state["talk"]["next"]


def to_whoever_asked(state: State, ctx: RunContext) -> str:
    return "assess" if state.get("task") == "request" else state["talk"]["role"]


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
        graph.add_node(node.__name__, Node(node))

    exits: list[Any] = ["report", "confirm", "load_order", "revalidate", "await_approval", END]
    exits += ["coordinator", "specialist"]
    graph.add_conditional_edges(START, Router(route), exits)
    graph.add_conditional_edges("report", Router(route), exits)

    moves: list[Any] = ["coordinator", "specialist", "search_policy", "load_order", "report"]
    graph.add_conditional_edges("coordinator", Router(as_moved), moves)
    graph.add_conditional_edges("specialist", Router(as_moved), [*moves, "assess"])
    back = Router(to_whoever_asked)
    graph.add_conditional_edges("search_policy", back, ["coordinator", "specialist", "report"])
    graph.add_conditional_edges("load_order", back, ["specialist", "assess", "report"])
    graph.add_conditional_edges("assess", Router(once_assessed), ["await_approval", "report"])

    graph.add_conditional_edges("await_approval", Router(once_woken), ["revalidate", "report"])
    graph.add_conditional_edges("revalidate", Router(if_it_holds), ["pay", "report"])
    graph.add_conditional_edges("pay", Router(once_paid), [END, "report"])
    graph.add_edge("confirm", "report")
    return graph
