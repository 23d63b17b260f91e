"""Withdraw a refund from a conversation, or ask whether to."""

from refundgraph.errors import NotFound, ProposalClosed
from refundgraph.ledger import decisions
from refundgraph.nodes import answers
from refundgraph.nodes.dialogue import Dialogue, Exit
from refundgraph.payments.recovery import recover
from refundgraph.reader.reading import Reading
from refundgraph.state.proposal import OPEN, Proposal
from refundgraph.wording.choices import fixed
from refundgraph.wording.refunds import standing


async def on_plain_withdrawal(dialogue: Dialogue, reading: Reading) -> Exit:
    """Withdraw if the words can mean only one refund, and else ask."""
    ctx = dialogue.ctx
    refunds = await answers.refunds_of(ctx, reading.order_ids)
    open_ = [proposal for proposal in refunds if proposal.status in OPEN]
    if dialogue.asked not in (None, "withdraw") and not (reading.order_ids and open_):
        dialogue.talk.update({"heard": {}, "later": {}, "lines": {}})
        said = ctx.say(ctx.wording("dropped"), choices=answers.menu(ctx))
        others = answers.still_open(ctx, await answers.refunds_of(ctx))
        return dialogue.reply("The request was dropped before any proposal.", said, *others)
    if meant := _meant(dialogue, reading, refunds):
        return await withdraw(dialogue, meant.id)
    return await ask_to_withdraw(dialogue, refunds) if open_ else await answers.report(dialogue, [])


def _meant(dialogue: Dialogue, reading: Reading, refunds: list[Proposal]) -> Proposal | None:
    """The one open refund that the words can mean, if there is no doubt."""
    if reading.points:
        # After any other reply, "never mind" and "I'll keep it" may be about that reply.
        replies = {said["id"] for said in dialogue.replies}
        refunds = [p for p in refunds if f"{p.id}.{p.notice}" in replies]
    else:
        refunds = [p for p in refunds if p.id in dialogue.ctx.proposals] or refunds
    open_ = [proposal for proposal in refunds if proposal.status in OPEN]
    if len(open_) != 1:
        return None
    # "The refund" may be one that is closed: a later one, or one that was just spoken of.
    follows_outcome = any(said["kind"] in ("status", "receipt") for said in dialogue.replies)
    is_latest = open_[0] is refunds[-1] and not (follows_outcome and len(refunds) > 1)
    return open_[0] if is_latest else None


async def ask_to_withdraw(dialogue: Dialogue, refunds: list[Proposal] | None = None) -> Exit:
    """Offer to withdraw what is open. Neither a cue nor a model withdraws anything itself."""
    ctx = dialogue.ctx
    refunds = refunds or await answers.refunds_of(ctx)
    if not (choices := answers.withdrawals(ctx, refunds)):
        return await answers.report(dialogue, [])
    choices += fixed(ctx.wording, "keep", "refund", "status", "policy", "person")
    lines = [standing(ctx.wording, p)[1] for p in refunds if p.status in OPEN]
    text = "\n".join([*lines[-answers.MAX_WITHDRAWALS :], ctx.wording("withdraw_it")])
    said = ctx.say(text, "question", choices=choices)
    return dialogue.reply("Asked whether to withdraw a refund.", said, asks="withdraw")


async def withdraw(dialogue: Dialogue, proposal_id: str) -> Exit:
    """Withdraw a proposal of any thread. What is said afterwards is what the ledger says."""
    ctx, ledger = dialogue.ctx, dialogue.ctx.deps.ledger
    try:
        proposal = await ledger.get(proposal_id, ctx.principal)
        if proposal.customer_id != ctx.customer_id:
            raise NotFound
        await recover(ledger, ctx.deps.lookups, proposal, ctx.writer)
        proposal = await decisions.withdraw(ledger, ctx.writer, proposal_id, ctx.principal)
    except ProposalClosed:
        proposal = await ledger.get(proposal_id, ctx.principal)
    except NotFound:
        return await answers.report(dialogue, [])
    ctx.learn([proposal])
    reports = ctx.with_reports({}).get("messages", [])
    if not any(said.get("proposal_id") == proposal.id for said in reports):
        reports.append(ctx.say(standing(ctx.wording, proposal)[1], "status", (), answers.menu(ctx)))
    others = answers.still_open(ctx, await answers.refunds_of(ctx))
    why = f"Asked the ledger to withdraw a refund of order {proposal.order_id}: {proposal.status}."
    if dialogue.asked == "withdraw" or ctx.with_person:
        return dialogue.reply(why, *reports, *others)
    return dialogue.aside(why, *reports, *others)
