"""Withdraw a refund from a conversation, or ask whether to."""

from refundgraph.errors import NotFound, ProposalClosed
from refundgraph.ledger import decisions
from refundgraph.nodes import answers
from refundgraph.nodes.dialogue import Dialogue, Exit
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
    if reading.points:
        spoken_of = {said.get("proposal_id") for said in dialogue.replies}
        meant = [proposal for proposal in open_ if proposal.id in spoken_of]
    else:
        meant = [proposal for proposal in open_ if proposal.id in ctx.proposals] or open_
    if len(meant) == 1:
        return await withdraw(dialogue, meant[0].id)
    return await ask_to_withdraw(dialogue, refunds) if open_ else await answers.report(dialogue, [])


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
        proposal = await decisions.withdraw(ledger, ctx.writer, proposal_id, ctx.principal)
    except ProposalClosed:
        proposal = await ledger.get(proposal_id, ctx.principal)
    except NotFound:
        return await answers.report(dialogue, [])
    ctx.learn([proposal])
    told = ctx.with_news({}).get("messages", [])
    if not any(said.get("proposal_id") == proposal.id for said in told):
        told.append(ctx.say(standing(ctx.wording, proposal)[1], "status", (), answers.menu(ctx)))
    others = answers.still_open(ctx, await answers.refunds_of(ctx))
    why = f"Asked the ledger to withdraw a refund of order {proposal.order_id}: {proposal.status}."
    if dialogue.asked == "withdraw" or ctx.with_person:
        return dialogue.reply(why, *told, *others)
    return dialogue.aside(why, *told, *others)
