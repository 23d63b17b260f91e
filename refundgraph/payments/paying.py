"""From an approval to a payment: check everything again, then claim and send at once."""

import time
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from refundgraph.database.pool import Outdated
from refundgraph.ledger.proposing import difference, priced, proposed, successor
from refundgraph.ledger.store import Change, Ledger, changed, order_ledger_query
from refundgraph.payments.lookups import LookupFailed, Lookups
from refundgraph.payments.outcomes import backed_off
from refundgraph.payments.sending import Sender
from refundgraph.policy.arithmetic import split
from refundgraph.policy.balance import Balance, balance
from refundgraph.policy.folder import PolicyError, PolicyFolder
from refundgraph.policy.rules import Rules
from refundgraph.policy.verdict import Ask, Question, Quote, judge
from refundgraph.runs.active import Writer
from refundgraph.state.order import Order
from refundgraph.state.proposal import Claim, OrderLedger, Payout, Proposal

CHECK_LASTS = timedelta(seconds=10)
"""How long after its lookups a check may still be paid on."""


@dataclass(frozen=True)
class Clearance:
    """Proof that a proposal held a moment ago. It is never stored, so it dies with its call."""

    proposal: Proposal
    balance: Balance
    book_version: int
    checked_at: datetime
    checked_monotonic: float


@dataclass(frozen=True)
class Payer:
    ledger: Ledger
    lookups: Lookups
    policy: PolicyFolder
    sender: Sender

    async def revalidate(self, proposal: Proposal, writer: Writer) -> Clearance | list[Proposal]:
        """A clearance if the approved proposal still holds; else the proposals as they now are."""
        while True:
            try:
                return await self._revalidate(proposal, writer)
            except Outdated:
                continue

    async def pay(self, clearance: Clearance, writer: Writer) -> Proposal | None:
        """Make the first attempt. None, with nothing sent, if the check has to be made again."""
        proposal, now = clearance.proposal, self.ledger.clock()
        waited = timedelta(seconds=time.monotonic() - clearance.checked_monotonic)
        lookups = timedelta(seconds=2 * self.lookups.timeout_seconds)
        too_old = waited > CHECK_LASTS or now - clearance.checked_at > lookups + CHECK_LASTS
        if too_old or proposal.expires_at <= now:
            return None
        claim = _claim(proposal, clearance.balance, self.lookups.provider.name, now)
        try:
            return await self.sender.attempt(proposal, claim, clearance.book_version, writer)
        except Outdated:
            return None

    async def pay_if_it_holds(self, proposal: Proposal, writer: Writer) -> list[Proposal]:
        while isinstance(result := await self.revalidate(proposal, writer), Clearance):
            if paid := await self.pay(result, writer):
                return [paid]
        return result

    async def _revalidate(self, proposal: Proposal, writer: Writer) -> Clearance | list[Proposal]:
        now = self.ledger.clock()
        async with writer.waiting("order_lookup", order_ledger_query(proposal.order_id)) as (row,):
            book = OrderLedger.model_validate(row)
            proposal = book.find(proposal.id) or proposal
            if proposal.status != "approved":
                return [proposal]
            try:
                rules = (await self.policy.current()).rules
                order = await self.lookups.order(proposal.order_id)
                listed = await self.lookups.refunds_of(order) if order else {}
            except (LookupFailed, PolicyError):
                listed = None

        if proposal.expires_at <= now:
            changes = [changed(proposal, "expired")]
        elif listed is None:
            changes = [_could_not_check(proposal, now)]
        elif order is None or order.customer_id != proposal.customer_id:
            changes = [changed(proposal, "stale", "order_changed")]
        else:
            left = balance(order, book, listed)
            changes = _if_changed(proposal, order, left, book, rules, now)
            if not changes:
                return Clearance(proposal, left, book.version, now, time.monotonic())
        await writer.commit(self.ledger.write(book.version, *changes))
        return [change.proposal for change in changes]


def _could_not_check(proposal: Proposal, now: datetime) -> Change:
    is_first = proposal.status_reason != "check_failed"
    change = changed(
        proposal,
        "approved",
        "check_failed",
        tell=is_first,
        tries=proposal.tries + 1,
        next_check_at=min(backed_off(proposal.tries, now), proposal.expires_at),
    )
    return replace(change, kind="check_failed" if is_first else None)


def _if_changed(
    proposal: Proposal, order: Order, left: Balance, book: OrderLedger, rules: Rules, now: datetime
) -> list[Change]:
    """Nothing if the same request comes to the same terms; else close it, and renew what is due."""
    lines = {
        id: min(quantity, left.lines[id].left)
        for id, quantity in proposal.lines.items()
        if id in left.lines and left.lines[id].left
    }
    facts = {name: fact.value for name, fact in proposal.facts.items()}
    verdict = judge(
        order, left, rules, Ask(lines, facts, proposal.requested_at, proposal.exception)
    )
    if not isinstance(verdict, Quote):
        if isinstance(verdict, Question):
            reason = "policy_changed"
        elif verdict.reason in ("disputed", "nothing_left"):
            reason = verdict.reason
        else:
            reason = "no_longer_allowed" if verdict.cites else "order_changed"
        return [changed(proposal, "stale", reason)]

    terms = priced(order, left, book, verdict, proposal.facts, now)
    if (why := difference(proposal, terms)) is None:
        return []
    renewal = proposed(successor(proposal, terms), rules, now, by=None)
    return [changed(proposal, "stale", why), renewal]


def _claim(proposal: Proposal, left: Balance, provider: str, now: datetime) -> Claim:
    parts = split(proposal.amount_minor, {ref: p.left_minor for ref, p in left.payments.items()})
    payouts = [
        Payout(
            key=proposal.id if len(parts) == 1 else f"{proposal.id}:{reference}",
            provider=provider,
            payment_reference=reference,
            amount_minor=amount_minor,
            elsewhere_minor=left.payments[reference].elsewhere_minor,
        )
        for reference, amount_minor in parts.items()
    ]
    caps = {"shipping": proposal.shipping_minor}
    for id in proposal.lines:
        caps[f"line:{id}"] = left.lines[id].line.quantity - left.lines[id].elsewhere_quantity
    for reference in parts:
        payment = left.payments[reference]
        caps[f"payment:{reference}"] = payment.paid_minor - payment.outside_minor
    return Claim(provider=provider, payouts=payouts, first_sent_at=now, last_sent_at=now, caps=caps)
