"""What code says from the ledger and the policy. Each message carries its choices."""

from collections.abc import Iterable

from refundgraph.nodes.context import RunContext
from refundgraph.nodes.dialogue import Dialogue, Exit
from refundgraph.reader.orders import spellings
from refundgraph.state.graph import MessageDict
from refundgraph.state.proposal import HOLDING, OPEN, Proposal
from refundgraph.state.thread import Choice
from refundgraph.wording.choices import fixed, withdrawal
from refundgraph.wording.refunds import standing

MAX_REFUNDS_READ = 50
MAX_WITHDRAWALS = 10
MAX_TOPICS = 20


async def refunds_of(ctx: RunContext, order_ids: Iterable[str] = ()) -> list[Proposal]:
    """The customer's latest proposals and all active ones, in any thread; oldest first."""
    if ctx.customer_id is None:
        return []
    return await ctx.deps.ledger.latest(ctx.customer_id, _spelt(order_ids), MAX_REFUNDS_READ)


def withdrawals(ctx: RunContext, refunds: Iterable[Proposal]) -> list[Choice]:
    open_ = [proposal for proposal in refunds if proposal.status in OPEN]
    return [withdrawal(ctx.wording, proposal) for proposal in open_[-MAX_WITHDRAWALS:]]


def menu(ctx: RunContext, refunds: Iterable[Proposal] = (), first: str = "refund") -> list[Choice]:
    """Everything that a customer can do, with the likeliest first."""
    choices = fixed(ctx.wording, "refund", "status", "policy")
    choices += [*withdrawals(ctx, refunds), *fixed(ctx.wording, "person")]
    return sorted(choices, key=lambda choice: choice.id != first)


async def status(ctx: RunContext, order_ids: Iterable[str] = ()) -> MessageDict:
    """Where the customer's refunds stand, in all their threads, with the total that was paid."""
    order_ids, wording = list(order_ids), ctx.wording
    refunds = await refunds_of(ctx, order_ids)
    newest = {proposal.order_id: proposal.id for proposal in refunds}
    shown = [
        p for p in refunds if p.status in OPEN | HOLDING or p.is_owed or newest[p.order_id] == p.id
    ]
    choices = [choice for choice in menu(ctx, refunds) if order_ids or choice.id != "status"]
    if len(shown) == 1 and shown[0].id in ctx.proposals and len(refunds) < MAX_REFUNDS_READ:
        return ctx.remind(shown[0], choices)
    lines = [standing(wording, proposal)[1] for proposal in shown]
    if len(refunds) > 1 and ctx.customer_id:
        totals = await ctx.deps.ledger.refunded(ctx.customer_id, _spelt(order_ids))
        amounts = [wording.money(minor, currency) for currency, minor in sorted(totals.items())]
        lines += [wording("refunded_in_total", total=" + ".join(amounts))] if amounts else []
    return ctx.say("\n".join(lines) or wording("no_refunds"), "status", choices=choices)


async def report(dialogue: Dialogue, order_ids: list[str]) -> Exit:
    said = await status(dialogue.ctx, order_ids)
    return dialogue.aside("Read the customer's refunds from the ledger.", said)


def still_open(ctx: RunContext, refunds: list[Proposal]) -> list[MessageDict]:
    """Name the refunds that an acknowledgement leaves open, if there are any."""
    if not (open_ := [proposal for proposal in refunds if proposal.status in OPEN]):
        return []
    lines = [ctx.wording("still_open"), *(standing(ctx.wording, p)[1] for p in open_)]
    return [ctx.say("\n".join(lines), "status", choices=menu(ctx, open_))]


def quotation(
    ctx: RunContext, passages: list[dict[str, str]], choices: list[Choice], *lead: str
) -> MessageDict:
    """The passages as the policy words them."""
    texts = [
        ctx.wording(
            "passage", title=p["title"], text=" ".join(p["text"].split()), source=p["citation"]
        )
        for p in passages
    ]
    citations = dict.fromkeys(passage["citation"] for passage in passages)
    return ctx.say("\n\n".join([*lead, *texts]), "text", citations, choices)


def topics(ctx: RunContext) -> MessageDict:
    """Offer the policy's sections by their headings."""
    passages = [p for p in ctx.deps.policy.latest.passages.values() if p.text][:MAX_TOPICS]
    choices = [Choice(id=f"topic:{p.citation}", text=p.title or p.citation) for p in passages]
    return ctx.say(ctx.wording("which_topic"), choices=choices + fixed(ctx.wording, "person"))


def _spelt(order_ids: Iterable[str]) -> list[str]:
    return [spelling for order_id in order_ids for spelling in spellings(order_id)]
