"""From an approval to a payment: check everything again, then claim and send at once."""

import time
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from refundgraph.database.pool import Outdated, Refused
from refundgraph.ledger.brake import daily_limit_guards, held, release_holds
from refundgraph.ledger.proposing import replaced_by, successor, with_history
from refundgraph.ledger.retry import retrying
from refundgraph.ledger.store import Change, Ledger, changed, order_ledger_query
from refundgraph.payments.calls import BadData, LookupFailed
from refundgraph.payments.claims import new_claim
from refundgraph.payments.lookups import Lookups
from refundgraph.payments.outcomes import backed_off
from refundgraph.payments.quoting import Quotation, Reviews, requote, snapshot_for
from refundgraph.payments.recovery import record_forgotten
from refundgraph.payments.sending import Sender
from refundgraph.policy.eligibility import Question
from refundgraph.policy.folder import PolicyError, PolicyFolder
from refundgraph.policy.quotation import SHARED_PAYMENT, Snapshot, difference
from refundgraph.policy.rules import Rules
from refundgraph.runs.writers import Writer
from refundgraph.state.proposal import OPEN, OrderLedger, Proposal

CHECK_LASTS = timedelta(seconds=10)
"""How long after its lookups a check may still be paid on."""

_OWN_REASONS = frozenset({"disputed", "nothing_left", "fee_too_large", "declined"})
"""The refusals that a stale proposal gives as they are."""


@dataclass(frozen=True)
class Clearance:
    """Proof that a proposal held a moment ago. It is never stored, so it dies with its call."""

    proposal: Proposal
    snapshot: Snapshot
    rules: Rules
    checked_at: datetime
    checked_monotonic: float


@dataclass(frozen=True)
class Payer:
    ledger: Ledger
    lookups: Lookups
    policy: PolicyFolder
    sender: Sender

    async def revalidate(self, proposal: Proposal, writer: Writer) -> Clearance | list[Proposal]:
        """A clearance if the approved proposal may be paid now.

        Otherwise the proposal as it now is, followed by any that may have replaced it.
        """
        is_shared = any(flag.startswith(SHARED_PAYMENT) for flag in proposal.flags)
        return await retrying(lambda: self._revalidate(proposal, writer, is_shared))

    async def pay(self, clearance: Clearance, writer: Writer) -> Proposal | None:
        """Make the first attempt, or hold the approval if the daily limit leaves no room.

        None, with nothing sent, if the check has to be made again.
        """
        proposal, snapshot, now = clearance.proposal, clearance.snapshot, self.ledger.clock()
        waited = timedelta(seconds=time.monotonic() - clearance.checked_monotonic)
        lookups = timedelta(seconds=2 * self.lookups.timeout_seconds)
        too_old = waited > CHECK_LASTS or now - clearance.checked_at > lookups + CHECK_LASTS
        if too_old or proposal.has_expired(now):
            return None
        claim = new_claim(proposal, snapshot, self.lookups.providers, now)
        guards = daily_limit_guards(proposal.currency, clearance.rules, now)
        try:
            try:
                version = snapshot.ledger.version
                return await self.sender.attempt(proposal, claim, version, writer, *guards)
            except Refused as refusal:
                if refusal.code == "daily_limit":
                    hold = held(proposal, "daily_limit", clearance.rules, now)
                    await writer.commit(self.ledger.write(None, hold))
                    return hold.proposal
                if refusal.code != "shared_payment":
                    raise
                # Another order has just claimed the same payment, which no provider may list yet.
                await self._revalidate(proposal, writer, is_shared=True)
                return None
        except Outdated:
            return None

    async def pay_if_it_holds(self, proposal: Proposal, writer: Writer) -> list[Proposal]:
        """Revalidate and pay, with no graph around them."""

        async def attempt() -> list[Proposal]:
            result = await self.revalidate(proposal, writer)
            if not isinstance(result, Clearance):
                return result
            if paid := await self.pay(result, writer):
                return [paid]
            raise Outdated("outdated")

        return await retrying(attempt)

    async def release_holds(self) -> None:
        """Make due the approvals that need no longer wait. For the sweep."""
        with suppress(PolicyError):  # Nothing is paid while the rules have a fault.
            await release_holds(self.ledger, (await self.policy.current()).rules)

    async def _revalidate(
        self, proposal: Proposal, writer: Writer, is_shared: bool
    ) -> Clearance | list[Proposal]:
        query = order_ledger_query(proposal.order_id, proposal.id)
        async with writer.waiting("order_lookup", query) as (row,):
            order_ledger = OrderLedger.model_validate(row)
            proposal, now = order_ledger.find(proposal.id) or proposal, self.ledger.clock()
            if proposal.status != "approved":
                return [proposal, *order_ledger.having(OPEN)]
            hold = _hold(proposal, order_ledger)
            is_held = proposal.awaited_checks or (hold and hold == proposal.status_reason)
            result: Clearance | list[Change] = []
            if not is_held or proposal.has_expired(now):
                try:
                    result = await self._check(proposal, order_ledger, is_shared)
                except BadData as error:
                    result = [_not_checked(proposal, "bad_data", str(error), now)]
                except (LookupFailed, PolicyError):
                    result = [_not_checked(proposal, "check_failed", "check_failed", now)]

        if proposal.has_expired(now):
            result = [changed(proposal, "expired")]
        if isinstance(result, Clearance):
            return result
        if result:
            await writer.commit(self.ledger.write(order_ledger.version, *result))
        latest = {proposal.id: proposal} | {c.proposal.id: c.proposal for c in result}
        return list(latest.values())

    async def _check(
        self, proposal: Proposal, order_ledger: OrderLedger, is_shared: bool
    ) -> Clearance | list[Change]:
        """Price the request again. With a `review`, do so twice, so that lookups come last."""
        reviews: Reviews = []

        async def check() -> Clearance | list[Change]:
            now, rules = self.ledger.clock(), (await self.policy.current()).rules
            snapshot = await snapshot_for(
                self.ledger, self.lookups, proposal, order_ledger, is_shared
            )
            if snapshot is None:
                return [changed(proposal, "stale", "order_changed")]
            if await record_forgotten(self.ledger, self.lookups, snapshot):
                raise Outdated("outdated")
            result = await requote(self.lookups, snapshot, rules, proposal, reviews)
            if changes := _if_changed(proposal, snapshot, result, rules, now):
                return changes
            if hold := _hold(proposal, order_ledger):
                return [held(proposal, hold, rules, now)]
            return Clearance(proposal, snapshot, rules, now, time.monotonic())

        result = await check()
        if self.lookups.reviewer and isinstance(result, Clearance):
            answered = len(reviews)
            result = await check()
            if len(reviews) > answered:
                raise Outdated("outdated")  # The quote changed, so `review` has run last after all.
        return result


def _hold(proposal: Proposal, order_ledger: OrderLedger) -> str | None:
    """Shipping is due with an order's last units, so its part of a request is paid last."""
    if order_ledger.paused:
        return "paused"
    if proposal.shipping_minor and any(
        not other.shipping_minor for other in order_ledger.other_parts(proposal)
    ):
        return "awaiting_other_part"
    return None


def _not_checked(proposal: Proposal, reason: str, note: str, now: datetime) -> Change:
    """The approval stands, and the sweep tries again. Only the first failure is an entry."""
    is_first = proposal.status_reason != reason
    change = changed(
        proposal,
        "approved",
        reason,
        tell=is_first,
        tries=proposal.tries + 1,
        next_check_at=min(backed_off(proposal.tries, now), proposal.open_until),
    )
    return replace(change, kind="check_failed" if is_first else None, note=note)


def _if_changed(
    proposal: Proposal,
    snapshot: Snapshot,
    result: Quotation | Question,
    rules: Rules,
    now: datetime,
) -> list[Change]:
    """Nothing if the same request comes to the same terms; else close it, and renew what is due."""
    if isinstance(result, Question):
        return [changed(proposal, "stale", "policy_changed")]
    if not result.parts:
        refusal = result.left_out[0]
        reason = "no_longer_allowed" if refusal.cites else "order_changed"
        reason = refusal.reason if refusal.reason in _OWN_REASONS else reason
        return [changed(proposal, "stale", reason, declined=refusal.details.get("sentence"))]
    if not (why := difference(proposal, result.parts[0], rules)):
        return []
    renewals = [
        successor(proposal, with_history(terms, snapshot, now), rules, now, by=None)
        for terms in result.parts
    ]
    others = replaced_by(snapshot.ledger, renewals, but=proposal.id)
    return [changed(proposal, "stale", why), *others, *renewals]
