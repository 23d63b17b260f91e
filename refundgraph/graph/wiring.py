"""The state machine.

START ─→ route ─┬─ news in the ledger ───→ report
                ├─ an unsettled payment ─→ confirm → report
                ├─ a request ────────────→ load_order → assess → report
                ├─ an approval ──────────→ revalidate ─┬─ holds ─→ pay → report
                │                                      └─ stale, or could not check → report
                ├─ a proposal waits ─────→ await_approval ⏸ → revalidate | report
                └─ nothing left ─────────→ END

report ─→ route
"""

from typing import Any

from langgraph.graph import END, START, StateGraph

from refundgraph.graph.steps import Node, Router
from refundgraph.nodes.assessment import assess, load_order
from refundgraph.nodes.payment import await_approval, confirm, pay, report, revalidate
from refundgraph.nodes.turn import Turn
from refundgraph.state.graph import Context, Output, State


def route(state: State, turn: Turn) -> str:
    """The first thing that the thread is owed."""
    if turn.news:
        return "report"
    if turn.unchecked:
        return "confirm"
    if state.get("task") == "request":
        return "load_order"
    if turn.payable:
        return "revalidate"
    if turn.having("awaiting_approval"):
        return "await_approval"
    return END


def once_woken(state: State, turn: Turn) -> str:
    return "revalidate" if turn.payable else "report"


def if_it_holds(state: State, turn: Turn) -> str:
    return "pay" if turn.clearance else "report"


def wire() -> StateGraph[State, Context, State, Output]:
    graph = StateGraph(State, Context, input_schema=State, output_schema=Output)
    for node in (load_order, assess, await_approval, revalidate, pay, confirm, report):
        graph.add_node(node.__name__, Node(node))

    exits: list[Any] = ["report", "confirm", "load_order", "revalidate", "await_approval", END]
    graph.add_conditional_edges(START, Router(route), exits)
    graph.add_conditional_edges("report", Router(route), exits)

    graph.add_edge("load_order", "assess")
    graph.add_edge("assess", "report")

    graph.add_conditional_edges("await_approval", Router(once_woken), ["revalidate", "report"])
    graph.add_conditional_edges("revalidate", Router(if_it_holds), ["pay", "report"])
    graph.add_edge("pay", "report")
    graph.add_edge("confirm", "report")
    return graph
