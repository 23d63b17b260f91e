"""After the first attempt: look first, send again only when that is safe, else ask a person."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from refundgraph.database.pool import Outdated
from refundgraph.errors import InvalidInput, ProposalClosed
from refundgraph.ledger.store import Change, Ledger, changed, order_ledger_query
from refundgraph.payments.lookups import LookupFailed, Lookups
from refundgraph.payments.outcomes import claim_of, found, receipts, settled
from refundgraph.payments.sending import Sender
from refundgraph.policy.balance import Listed, balance, matching_refunds
from refundgraph.runs.active import Writer
from refundgraph.state.base import Principal, clean_id, clean_text
from refundgraph.state.proposal import HOLDING, OPEN, Claim, OrderLedger, Payout, Proposal

QUIET_PERIOD = timedelta(hours=1)
"""How long a request may still land after it was sent, for a supervisor to wait out."""
UNLISTED_LIMIT = timedelta(days=7)
"""How long a refund may be called pending without showing in the provider's list."""


@dataclass(frozen=True)
class Settler:
    ledger: Ledger
    lookups: Lookups
    sender: Sender

    async def check(self, proposal: Proposal, writer: Writer, *, resend: bool = True) -> Proposal:
        """Expire an open proposal if it is due, or bring a claimed one in line with the provider.

        Safe at any time, from any number of processes: whoever loses a race leaves it be.
        """
        try:
            if proposal.status not in OPEN:
                return await self._check(proposal, writer, resend)
            if proposal.expires_at <= self.ledger.clock():
                return await self._store(changed(proposal, "expired"), writer)
            return proposal
        except Outdated:
            (row,) = await writer.commit(order_ledger_query(proposal.order_id))
            return OrderLedger.model_validate(row).find(proposal.id) or proposal

    async def resolve(
        self, proposal_id: str, paid: bool, note: str, reference: str | None, by: Principal
    ) -> Proposal:
        """A supervisor's word on a refund that needs review. The provider's word comes first."""
        by.require_supervisor("resolve a refund")
        if not isinstance(paid, bool):
            raise InvalidInput("paid must be true or false.")
        note = clean_text("The note", note)
        reference = None if reference is None else clean_id("The reference", reference)
        while (proposal := await self.ledger.get(proposal_id, by)).status == "needs_review":
            try:
                listed = await self._list(proposal)
            except LookupFailed:
                if not paid:
                    raise
                listed = {payout.payment_reference: [] for payout in claim_of(proposal).payouts}
            now = self.ledger.clock()
            change = settled(proposal, *found(claim_of(proposal), listed), now)
            if change.proposal.status == "needs_review":
                payouts = claim_of(change.proposal).payouts
                if paid:
                    payouts = [_as_paid(payout, reference, listed) for payout in payouts]
                else:
                    _require_unpaid(claim_of(change.proposal), listed, now)
                change = _resolved(proposal, payouts, paid, note, by)
            try:
                await self._store(change, Writer(self.ledger.db))
            except Outdated:
                continue
        if proposal.status != ("completed" if paid else "failed"):
            raise ProposalClosed(
                f"Proposal {proposal.id} needs no review: it is {proposal.status}."
            )
        return proposal

    async def _check(self, proposal: Proposal, writer: Writer, resend: bool) -> Proposal:
        async with writer.waiting("refund_lookup", order_ledger_query(proposal.order_id)) as (row,):
            book = OrderLedger.model_validate(row)
            proposal = book.find(proposal.id) or proposal
            if proposal.status not in HOLDING or proposal.in_flight:
                return proposal
            claim = claim_of(proposal)
            payouts, review, again = claim.payouts, None, False
            try:
                listed = await self._list(proposal)
                payouts, review = found(claim, listed)
                if not review and proposal.status != "needs_review":
                    review = self._given_up_on(proposal, payouts, listed)
                    if resend and not review and any(p.status == "unknown" for p in payouts):
                        review = await self._why_not_resend(proposal, book)
                        again = not review
            except LookupFailed:
                pass

        now = self.ledger.clock()
        if again and proposal.status == "unknown" and self._key_holds(proposal, now):
            update = {"payouts": payouts, "attempts": claim.attempts + 1, "last_sent_at": now}
            return await self.sender.attempt(
                proposal, claim.model_copy(update=update), book.version, writer
            )
        was_abandoned = proposal.status == "paying"
        # Another refund of ours, made since the book was read, would look like an outside one.
        version = book.version if review == "refunded_elsewhere" else None
        proposal = await self._store(settled(proposal, payouts, review, now), writer, version)
        return await self._check(proposal, writer, resend) if again and was_abandoned else proposal

    def _key_holds(self, proposal: Proposal, now: datetime) -> bool:
        """Whether the provider will still know the key when a request sent now has reached it."""
        age = now - claim_of(proposal).first_sent_at
        margin = timedelta(seconds=self.sender.timeout_seconds)
        return (
            max(age, timedelta(0)) + margin
            < self.lookups.providers.named(claim_of(proposal).provider).key_lifetime
        )

    def _given_up_on(self, proposal: Proposal, payouts: list[Payout], listed: Listed) -> str | None:
        now = self.ledger.clock()
        if any(p.status == "unknown" for p in payouts) and not self._key_holds(proposal, now):
            return "key_expired"
        if now - claim_of(proposal).first_sent_at > UNLISTED_LIMIT and any(
            p.status == "pending" and not matching_refunds(p, listed[p.payment_reference])
            for p in payouts
        ):
            return "never_listed"
        return None

    async def _why_not_resend(self, proposal: Proposal, book: OrderLedger) -> str | None:
        """Someone may have made this very refund by hand, through the provider or past it."""
        order = await self.lookups.order(proposal.order_id)
        if order is None or order.disputed:
            return "disputed" if order else "order_changed"
        listed = await self.lookups.refunds_of(order)
        paid = [_without_unseen(other, listed) for other in book.proposals]
        outside = balance(order, book.model_copy(update={"proposals": paid}), listed).outside_minor
        return "refunded_elsewhere" if outside > proposal.outside_minor else None

    async def _list(self, proposal: Proposal) -> Listed:
        return await self.lookups.refunds(p.payment_reference for p in claim_of(proposal).payouts)

    async def _store(self, change: Change, writer: Writer, version: int | None = None) -> Proposal:
        await writer.commit(self.ledger.write(version, change))
        return change.proposal


def _without_unseen(proposal: Proposal, listed: Listed) -> Proposal:
    """What may never have been paid cannot explain a rise in the shop's own totals."""
    if proposal.claim is None:
        return proposal
    seen = [
        payout
        for payout in proposal.claim.payouts
        if payout.status != "unknown"
        or matching_refunds(payout, listed.get(payout.payment_reference, []))
    ]
    claim = proposal.claim.model_copy(update={"payouts": seen})
    return proposal.model_copy(update={"claim": claim})


def _as_paid(payout: Payout, reference: str | None, listed: Listed) -> Payout:
    """Tie the payout to the refund that was made by hand, so that the two count once."""
    if payout.status == "succeeded":
        return payout
    by_hand = [
        refund.reference
        for refund in listed[payout.payment_reference]
        if not refund.key
        and refund.status != "failed"
        and refund.amount_minor == payout.amount_minor
    ]
    reference = reference or (by_hand[-1] if by_hand else None)
    return payout.model_copy(update={"status": "succeeded", "reference": reference, "reason": None})


def _require_unpaid(claim: Claim, listed: Listed, now: datetime) -> None:
    for payout in claim.payouts:
        records = matching_refunds(payout, listed[payout.payment_reference])
        if payout.status == "succeeded" or any(refund.status != "failed" for refund in records):
            raise InvalidInput(
                "Money did move. Put the rest right by hand, and resolve it as paid."
            )
    if now < (quiet_at := claim.last_sent_at + QUIET_PERIOD):
        raise InvalidInput(f"The last request may still land. Wait until {quiet_at:%F %R %Z}.")


def _resolved(
    proposal: Proposal, payouts: list[Payout], paid: bool, note: str, by: Principal
) -> Change:
    claim = claim_of(proposal)
    change = changed(
        proposal,
        "completed" if paid else "failed",
        "resolved",
        by=by.id,
        claim=claim.model_copy(update={"payouts": payouts}),
        receipts=receipts(claim.provider, payouts),
    )
    return replace(change, note=note)
