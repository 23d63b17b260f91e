"""The state machine.

START ─→ route ─┬─ a change in the ledger → report
                ├─ an unsettled payment ──→ confirm → report
                ├─ a message ─────────────→ coordinator ⇄ search_policy
                │                                ⇅ hand over, hand back
                │                           specialist ⇄ load_order
                │                                ↓ prepare_refund
                ├─ a request ─────────────→ load_order → assess → await_approval ⏸ | report
                ├─ an approval ───────────→ revalidate ─┬─ holds ─→ pay → END | report
                │                                       └─ stale, or could not check → report
                ├─ a proposal waits ──────→ await_approval ⏸ → revalidate | report
                └─ nothing left ──────────→ END

report ─→ route

The two agents name their exits with `Command(goto=...)`. Under `update_state`, which is no call and
reads no ledger, every edge leads to `report`, so an edited thread is routed afresh when it runs.
"""

from langgraph.graph import END, START

from refundgraph.graph.step import Builder, Inline
from refundgraph.nodes.assessment import assess
from refundgraph.nodes.context import RunContext
from refundgraph.nodes.conversation import (
    after_lookup,
    agent_for_message,
    has_another_order,
    load_order,
    search_policy,
)
from refundgraph.nodes.coordinator import coordinator
from refundgraph.nodes.payment import await_approval, confirm, pay, report, revalidate
from refundgraph.nodes.specialist import specialist
from refundgraph.state.graph import State

AGENTS = ["coordinator", "specialist"]
ROUTES = ["report", "confirm", "load_order", *AGENTS, "revalidate", "await_approval", END]


def route(state: State) -> str:
    """The next node, by priority: the ledger's changes, then the input, then approvals."""
    ctx = RunContext.current()
    if ctx is None or ctx.unreported:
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
    if ctx.waits_for_approval and ctx.having("awaiting_approval"):
        return "await_approval"
    return END


def to_lookup_caller(state: State) -> str:
    return after_lookup(state) if RunContext.current() else "report"


def after_assess(state: State) -> str:
    return "await_approval" if route(state) == "await_approval" else "report"


def after_approval(state: State) -> str:
    ctx = RunContext.current()
    return "revalidate" if ctx and ctx.payable else "report"


def after_revalidate(state: State) -> str:
    ctx = RunContext.current()
    return "pay" if ctx and ctx.clearance else "report"


def after_pay(state: State) -> str:
    return END if route(state) == END else "report"


def wire(graph: Builder) -> Builder:
    """Add the nodes and edges. `Builder` is a `StateGraph` that publishes what a node returns.

    A plain function works as an edge too. `Inline` spares it LangGraph's worker thread.
    """
    graph.add_node(coordinator)
    graph.add_node(specialist)
    graph.add_node(search_policy)
    graph.add_node(load_order)
    graph.add_node(assess)
    graph.add_node(await_approval)
    graph.add_node(revalidate)
    graph.add_node(pay)
    graph.add_node(confirm)
    graph.add_node(report)

    graph.add_conditional_edges(START, Inline(route), ROUTES)
    graph.add_conditional_edges("search_policy", Inline(to_lookup_caller), [*AGENTS, "report"])
    graph.add_conditional_edges(
        "load_order", Inline(to_lookup_caller), [*AGENTS, "assess", "report"]
    )
    graph.add_conditional_edges("assess", Inline(after_assess), ["await_approval", "report"])
    graph.add_conditional_edges("await_approval", Inline(after_approval), ["revalidate", "report"])
    graph.add_conditional_edges("revalidate", Inline(after_revalidate), ["pay", "report"])
    graph.add_conditional_edges("pay", Inline(after_pay), [END, "report"])
    graph.add_edge("confirm", "report")
    graph.add_conditional_edges("report", Inline(route), ROUTES)
    return graph
