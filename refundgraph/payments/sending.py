"""The claim, the send and the record of its outcome: the only code that moves money."""

import asyncio
import logging

from refundgraph.database.pool import Outdated
from refundgraph.errors import describe
from refundgraph.ledger.store import Ledger, changed
from refundgraph.payments.outcomes import after_send, claim_of
from refundgraph.payments.providers import Providers
from refundgraph.ports import ProviderRefund, RefundRequest
from refundgraph.runs.active import Writer
from refundgraph.state.base import SYSTEM
from refundgraph.state.proposal import Claim, Payout, Proposal

log = logging.getLogger(__name__)


class Sender:
    def __init__(self, ledger: Ledger, providers: Providers, timeout_seconds: float):
        self.ledger = ledger
        self.providers = providers
        self.timeout_seconds = timeout_seconds
        self._in_flight: set[asyncio.Task[Proposal]] = set()

    async def attempt(
        self, proposal: Proposal, claim: Claim, version: int, writer: Writer
    ) -> Proposal:
        """Claim, then send the payouts that are unknown, then record what came of it.

        Raises `Outdated` or `Fenced`, having sent nothing, if the claim is lost. Once it is won,
        the attempt goes on to its end even if the caller is cancelled.
        """
        task = asyncio.create_task(self._attempt(proposal, claim, version, writer))
        self._in_flight.add(task)
        task.add_done_callback(self._landed)
        return await asyncio.shield(task)

    async def finish(self) -> None:
        """Wait until every attempt under way has been recorded."""
        if self._in_flight:
            await asyncio.wait(self._in_flight)

    def _landed(self, task: asyncio.Task[Proposal]) -> None:
        self._in_flight.discard(task)
        if not task.cancelled():
            task.exception()  # A lost claim is no news once its caller has gone.

    async def _attempt(
        self, proposal: Proposal, claim: Claim, version: int, writer: Writer
    ) -> Proposal:
        paying = changed(proposal, "paying", tell=False, claim=claim)
        write = self.ledger.write(version, paying, send_seconds=self.timeout_seconds)
        # Counted from before the claim, so that it ends no later than the ledger's deadline.
        deadline = asyncio.get_running_loop().time() + self.timeout_seconds
        async with writer.waiting("payment", write):
            due = [payout for payout in claim.payouts if payout.status == "unknown"]
            replies = await asyncio.gather(*(self._send(paying.proposal, p, deadline) for p in due))
            by_key = {p.key: reply for p, reply in zip(due, replies, strict=True) if reply}
            return await self._record(paying.proposal, claim.attempts, by_key)

    async def _send(
        self, proposal: Proposal, payout: Payout, deadline: float
    ) -> ProviderRefund | None:
        request = RefundRequest(
            key=payout.key,
            proposal_id=proposal.id,
            order_id=proposal.order_id,
            customer_id=proposal.customer_id,
            payment_reference=payout.payment_reference,
            amount_minor=payout.amount_minor,
            currency=proposal.currency,
        )
        # The loop's clock stands still while a machine is suspended, so the other is asked too.
        waited = self.ledger.clock() - claim_of(proposal).last_sent_at
        if (
            asyncio.get_running_loop().time() >= deadline
            or waited.total_seconds() >= self.timeout_seconds
        ):
            return None
        try:
            async with asyncio.timeout_at(deadline):
                provider = self.providers.named(claim_of(proposal).provider)
                return ProviderRefund.model_validate(await provider.refund(request))
        except Exception as error:
            log.warning("The outcome of %s is unknown: %s", payout.key, describe(error))
            return None

    async def _record(
        self, proposal: Proposal, attempt: int, replies: dict[str, ProviderRefund]
    ) -> Proposal:
        """Not fenced: what the provider said is recorded whatever has become of the run."""
        while change := after_send(proposal, attempt, replies, self.ledger.clock()):
            try:
                await self.ledger.db.call_batched(self.ledger.write(None, change))
            except Outdated:
                proposal = await self.ledger.get(proposal.id, SYSTEM)
            else:
                return change.proposal
        return proposal
