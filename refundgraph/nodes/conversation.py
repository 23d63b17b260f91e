"""The conversation's nodes. An agent chooses a move, and `moves` checks it and carries it out."""

import asyncio
from contextlib import suppress
from typing import Any, Literal, cast

from langgraph.runtime import Runtime
from langgraph.types import Command

from refundgraph.agents.order_ids import spellings
from refundgraph.ledger.store import order_ledger_query
from refundgraph.nodes import assessment
from refundgraph.nodes.context import RunContext
from refundgraph.nodes.moves import Step
from refundgraph.nodes.scene import open_question, order_in_hand, scene_of, talk_now
from refundgraph.payments.lookups import LookupFailed
from refundgraph.policy.folder import PolicyError
from refundgraph.policy.search import passages_of, search
from refundgraph.state.dialogue import Role
from refundgraph.state.graph import Context, State
from refundgraph.state.proposal import OrderLedger

MAX_STEPS = 6
"""Moves for one message and order. After that, the message counts as not understood."""
MAX_PASSAGES = 4
MAX_PASSAGE_CHARS = 2_000


async def coordinator(
    state: State, runtime: Runtime[Context]
) -> Command[Literal["coordinator", "specialist", "search_policy", "load_order", "report"]]:
    """Answer from the policy or the ledger, or hand a refund over."""
    ctx = RunContext.of(runtime)
    update = await _move("coordinator", state, ctx)
    return Command(update=update, goto=cast(Any, update["talk"]["next"]))


async def specialist(
    state: State, runtime: Runtime[Context]
) -> Command[
    Literal["coordinator", "specialist", "search_policy", "load_order", "assess", "report"]
]:
    """Work out which units are meant and what was said about them, and prepare the refund."""
    ctx = RunContext.of(runtime)
    update = await _move("specialist", state, ctx)
    return Command(update=update, goto=cast(Any, update["talk"]["next"]))


async def load_order(state: State, runtime: Runtime[Context]) -> State:
    """Look up the order of a request, or the order that a person named, as they may spell it."""
    ctx = RunContext.of(runtime)
    talk = state.get("talk", {})
    if state.get("task") == "request" or not (order_id := talk.get("order_id")):
        return await assessment.load_order(state, ctx)
    for spelling in spellings(order_id):
        update = await assessment.look_up(spelling, ctx)
        if update["order"] != "not_found":
            break
    if isinstance(order := update["order"], dict):
        order_id = order["id"]
    return {**update, "talk": {**talk, "order_id": order_id, "loaded_for": talk["message_id"]}}


async def search_policy(state: State, runtime: Runtime[Context]) -> State:
    """Find passages. They last for this turn, and only they can be cited."""
    ctx = RunContext.of(runtime)
    talk, deps = state["talk"], ctx.deps
    async with ctx.writer.waiting("policy_search"):
        try:
            async with deps.lookups.asking("policy search"):
                if deps.retriever:
                    passages = passages_of(await deps.retriever.ainvoke(talk["query"]))
                else:
                    policy = await deps.policy.current()
                    passages = await asyncio.to_thread(search, policy, talk["query"])
        except LookupFailed:
            if talk["next"] == ["search_policy"]:
                raise
            return {}  # The rules decide a refund, so it can go on without the passages.
    shown = [
        {"citation": p.citation, "title": p.title, "text": p.text[:MAX_PASSAGE_CHARS]}
        for p in passages[:MAX_PASSAGES]
    ]
    return {"found": {"query": talk["query"], "passages": shown, "by_words": not deps.retriever}}


def agent_for_message(state: State) -> Role:
    """Who answers the latest message."""
    return "specialist" if open_question(state) else "coordinator"


def after_lookup(state: State) -> str:
    """The node that asked for the lookup which has just ended."""
    return "assess" if state.get("task") == "request" else state["talk"]["role"]


def has_another_order(state: State, ctx: RunContext) -> bool:
    """Whether the person who is writing asked for a further order, and its turn has come."""
    later = state.get("talk", {}).get("later", {}).values()
    theirs = (s for s in state.get("messages", []) if s.get("author") == ctx.principal.id)
    return any(said["id"] in later for said in theirs) and not open_question(state)


async def _move(role: Role, state: State, ctx: RunContext) -> State:
    step = Step(role, state, ctx, talk_now(state))
    talk = step.talk
    if state.get("task") is None:
        return step.take_up_next_order()
    if talk.get("loaded_for") and isinstance(failure := state.get("order"), str):
        if talk["loaded_for"] == talk["message_id"]:
            return step.no_such_order(failure)
        talk["loaded_for"] = None
    if talk["steps"] >= MAX_STEPS:
        return step.not_understood()
    talk["steps"] += 1

    with suppress(PolicyError):  # The last good reading will do, until a refund is assessed.
        await ctx.deps.policy.current()
    order = order_in_hand(state, talk)
    reads = [order_ledger_query(order.id)] if order else []
    async with ctx.writer.waiting("model_generation", *reads) as rows:
        book = OrderLedger.model_validate(rows[0]) if order else None
        scene = scene_of(role, state, ctx, talk, order, book)
        move = await ctx.deps.agents.move(scene, ctx.delta)
    talk["refused"] = None
    return await step.make(move, scene)
