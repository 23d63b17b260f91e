"""Read from state where the conversation stands, and what an agent may be shown of it."""

from datetime import datetime

from refundgraph.agents.contract import OrderView, Scene, Statement
from refundgraph.agents.mentions import LineView
from refundgraph.nodes.context import RunContext
from refundgraph.policy.balance import balance
from refundgraph.state.dialogue import DialogueState, Role
from refundgraph.state.graph import Draft, MessageDict, State
from refundgraph.state.money import to_major
from refundgraph.state.order import Order
from refundgraph.state.proposal import HOLDING, OPEN, OrderLedger, Proposal


def latest_message(state: State) -> MessageDict:
    return next(said for said in reversed(state["messages"]) if said["role"] == "user")


def open_question(state: State) -> MessageDict | None:
    """The question that the thread was last asked, if nothing but ledger news has followed it."""
    for said in reversed(state.get("messages", [])):
        if said["role"] == "assistant" and "proposal_id" not in said:
            return said if said["kind"] == "question" and _asked(state) else None
    return None


def _asked(state: State) -> str | None:
    talk, draft = state.get("talk", {}), state.get("draft")
    if talk.get("asked") and not (draft and draft["id"] != talk.get("draft_id")):
        return talk["asked"]
    return f"fact:{draft['asked']}" if draft and "asked" in draft else None


def talk_now(state: State) -> DialogueState:
    """A copy of `talk` that has taken in the latest message, and any request made without one."""
    talk, draft, message = state.get("talk", {}).copy(), state.get("draft"), latest_message(state)
    if draft and draft["id"] != talk.get("draft_id"):
        talk = DialogueState(order_id=draft["order_id"], draft_id=draft["id"])
    if talk.get("message_id") != message["id"]:
        answers = _asked(state) if open_question(state) else None
        in_view = {said["id"] for said in state["messages"]}
        heard = talk.get("heard", {})
        # An answer makes no sense once the message that it builds on has left the window.
        heard = heard if heard.keys() <= in_view else {}
        talk["heard"] = {**heard, message["id"]: answers}
        talk["later"] = talk.get("later", {}) if answers else {}
        talk.update(
            {"message_id": message["id"], "steps": 0, "refused": None, "handed_back": False}
        )
    return talk


def order_in_hand(state: State, talk: DialogueState) -> Order | None:
    found = state.get("order")
    if isinstance(found, dict) and found["id"] == talk.get("order_id"):
        return Order.model_validate(found)
    return None


def open_proposals(ctx: RunContext, order_id: str | None) -> list[Proposal]:
    return [p for p in ctx.proposals.values() if p.status in OPEN and p.order_id == order_id]


def scene_of(
    role: Role,
    state: State,
    ctx: RunContext,
    talk: DialogueState,
    order: Order | None,
    book: OrderLedger | None,
) -> Scene:
    by_id = {said["id"]: said for said in state["messages"]}
    heard = {id: answers for id, answers in talk["heard"].items() if id in by_id}
    draft, standing = _request_on(order.id, state, ctx) if order else (None, False)
    return Scene(
        role=role,
        messages=state["messages"],
        statements=[
            Statement(by_id[id]["content"], by_id[id].get("author", ctx.principal.id), answers)
            for id, answers in (heard or {talk["message_id"]: None}).items()
        ],
        facts=ctx.deps.policy.latest.rules.facts,
        today=_day(ctx.deps.ledger.clock(), ctx) or "",
        order=_view(order, book, ctx) if order and book else None,
        draft=draft,
        standing=standing,
        just_loaded=talk.get("loaded_for") == talk["message_id"],
        handed_back=talk["handed_back"],
        offered=talk.get("offered", []),
        found=state.get("found"),
        stopped=ctx.stopped,
        refused=talk["refused"],
    )


def _day(at: datetime | None, ctx: RunContext) -> str | None:
    return at.astimezone(ctx.deps.policy.latest.rules.timezone).date().isoformat() if at else None


def _request_on(order_id: str, state: State, ctx: RunContext) -> tuple[Draft | None, bool]:
    """What was last asked for on the order, and whether its question or proposal is open."""
    draft = state.get("draft")
    draft = draft if draft and draft["order_id"] == order_id else None
    if draft and "asked" in draft:
        return draft, True
    if proposals := open_proposals(ctx, order_id):
        newest = proposals[-1]
        return Draft(
            id=newest.id,
            order_id=order_id,
            lines={id: count for proposal in proposals for id, count in proposal.lines.items()},
            facts={
                name: {"value": fact.value, "words": fact.words, "who": fact.who}
                for name, fact in newest.facts.items()
                if all(name in p.facts and p.facts[name].value == fact.value for p in proposals)
            },
            requested_by=newest.requested_by,
            requested_at=newest.requested_at.isoformat(),
        ), True
    on_order = [p for p in ctx.proposals.values() if p.order_id == order_id]
    return (None if on_order and on_order[-1].status in HOLDING else draft), False


def _view(order: Order, book: OrderLedger, ctx: RunContext) -> OrderView:
    left = balance(order, book, {payment.reference: [] for payment in order.payments}).lines
    return OrderView(
        id=order.id,
        status=order.status,
        currency=order.currency,
        placed_on=_day(order.placed_at, ctx),
        delivered_on=_day(order.delivered_at, ctx),
        lines=[
            LineView(
                line.id,
                line.name,
                left[line.id].left,
                f"{to_major(line.unit_price_minor, order.currency):f}",
            )
            for line in order.lines
        ],
    )
