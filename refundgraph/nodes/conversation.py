"""The lookups that the agents ask for, and the edges that lead to the agents."""

import asyncio

from langgraph.runtime import Runtime

from refundgraph.nodes import assessment
from refundgraph.nodes.context import RunContext
from refundgraph.nodes.dialogue import asked
from refundgraph.payments.calls import LookupFailed
from refundgraph.policy.search import passages_of, search
from refundgraph.reader.orders import key, spellings
from refundgraph.state.dialogue import Role
from refundgraph.state.graph import Context, State

MAX_PASSAGES = 4
MAX_PASSAGE_CHARS = 2_000


async def load_order(state: State, runtime: Runtime[Context]) -> State:
    """Look up the order of a request, or the order that a person named, as they may spell it."""
    ctx = RunContext.of(runtime)
    talk = state.get("talk", {}).copy()
    if state.get("task") == "request" or not talk:
        return await assessment.load_order(state, ctx)
    candidates = talk.setdefault("candidates", [talk.get("order_id") or ""])
    update: State = {"order": state.get("order"), "why": "The order has just been looked up."}
    if not (talk.get("loaded_for") and key(talk.get("order_id") or "") == key(candidates[0])):
        update = await _first_order(candidates, ctx)
    if not isinstance(order := update["order"], dict):
        talk["lookup"] = order or "not_found"
        return {"talk": talk, "why": update["why"]}

    if talk.get("order_id") not in (None, order["id"]):
        # What was said about one order never counts for another.
        talk.update({"heard": {}, "asked": None, "lines": {}})
    talk.update({"order_id": order["id"], "loaded_for": talk["message_id"], "lookup": "found"})
    return {**update, "talk": talk}


async def _first_order(candidates: list[str], ctx: RunContext) -> State:
    for spelling in (spelling for id in candidates for spelling in spellings(id)):
        update = await assessment.look_up(spelling, ctx)
        if update["order"] != "not_found":
            break
    return update


async def search_policy(state: State, runtime: Runtime[Context]) -> State:
    """Find passages. They last for this turn, and only they can be cited."""
    ctx = RunContext.of(runtime)
    query, deps = state["talk"]["query"], ctx.deps
    if deps.retriever is None:
        passages = await asyncio.to_thread(search, deps.policy.latest, query)
    else:
        async with ctx.writer.waiting("policy_search"):
            try:
                async with deps.lookups.asking("retriever"):
                    passages = passages_of(await deps.retriever.ainvoke(query))
            except LookupFailed:
                why = "The shop's retriever did not answer."
                return {"found": {"query": query, "passages": [], "failed": True}, "why": why}
    shown = [
        {"citation": p.citation, "title": p.title, "text": p.text[:MAX_PASSAGE_CHARS]}
        for p in passages[:MAX_PASSAGES]
    ]
    citations = ", ".join(passage["citation"] for passage in shown) or "nothing"
    return {"found": {"query": query, "passages": shown}, "why": f"The search found {citations}."}


def agent_for_message(state: State) -> Role:
    """Who reads the latest message first: the specialist, if it has asked a question."""
    return "coordinator" if asked(state) in (None, "withdraw") else "specialist"


def after_lookup(state: State) -> str:
    """The node that asked for the lookup which has just ended."""
    return "assess" if state.get("task") == "request" else state["talk"]["role"]


def has_another_order(state: State, ctx: RunContext) -> bool:
    """Whether the person who is writing asked for a further order, and its turn has come."""
    later = state.get("talk", {}).get("later", {}).values()
    theirs = (s for s in state.get("messages", []) if s.get("author") == ctx.principal.id)
    return any(said["id"] in later for said in theirs) and not (asked(state) or ctx.with_person)
