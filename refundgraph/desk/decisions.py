"""Deciding proposals and settling refunds."""

from collections.abc import Iterable, Mapping

from refundgraph.desk import calls
from refundgraph.desk.base import DeskBase
from refundgraph.desk.views import proposal_view
from refundgraph.errors import InvalidInput, RefundGraphError
from refundgraph.ledger import brake, decisions
from refundgraph.payments.recovery import recover
from refundgraph.runs.writers import Writer
from refundgraph.runtime import deciding, inputs
from refundgraph.state.base import Principal, clean_text
from refundgraph.state.proposal import Pause, Proposal
from refundgraph.state.thread import Thread


class DecisionMethods(DeskBase):
    async def approve(
        self, proposal_id: str, confirmed: Iterable[str] = (), wait: bool = True, *, by: Principal
    ) -> Proposal:
        """Approve one exact proposal, and return it after the first attempt to pay it.

        For staff, within the policy's limits; `cannot_approve` says why not. `confirmed` names the
        proposal's `checks`. It is revalidated first, and ends `stale` if its terms have changed.
        It stays `approved` while it is held, and `status_reason` says for what.

        The first decision stands: approving again returns the result, and approving what was
        rejected, has expired or was replaced is `ProposalClosed`. If the thread is in the middle
        of a turn, the decision is recorded at once and paid when that turn ends. If another call
        makes the attempt, this one waits up to 1 second for its claim and 5 more for the answer.
        With `wait=False` it returns once the decision is stored.
        """
        answer = {"proposal_id": proposal_id, "decision": "approve", "confirmed": _names(confirmed)}
        return self._view(await deciding.decide(self.components.runner, answer, by, wait), by)

    async def approve_many(
        self, proposal_ids: Iterable[str], confirmed: Iterable[str] = (), *, by: Principal
    ) -> list[Proposal | RefundGraphError]:
        """Approve up to 1,000 proposals. For each id in turn, gives its `Proposal` or its error.

        Each is its own decision, exactly as by `approve`, so one refusal spares the rest. Those of
        one order or thread are decided in the order given, and the others side by side.
        """
        results = await deciding.approve_many(
            self.components.runner, _names(proposal_ids), _names(confirmed), inputs.principal(by)
        )
        return [self._view(r, by) if isinstance(r, Proposal) else r for r in results]

    async def reject(self, proposal_id: str, reason: str = "", *, by: Principal) -> Proposal:
        """Reject a proposal, as staff. Only staff ever see the reason.

        Once it is approved, this is `ProposalClosed`; `withdraw` works until it is claimed.
        """
        reason = clean_text("The reason", reason, required=False)
        answer = {"proposal_id": proposal_id, "decision": "reject", "reason": reason}
        return self._view(await deciding.decide(self.components.runner, answer, by, True), by)

    async def confirm(self, proposal_id: str, check: str, *, by: Principal) -> Proposal:
        """Confirm one of a proposal's `pay_after` checks, such as a scanned parcel, as staff.

        It may come before or after the approval: whichever comes last revalidates and pays. A
        proposal that replaces this one inherits the check, for the same units or fewer.
        Confirming again returns the result. If the proposal ended unpaid, it is `ProposalClosed`.
        """
        by, runner = inputs.principal(by), self.components.runner
        by.require_staff("confirm a check")
        ledger, lookups = runner.deps.ledger, runner.deps.lookups
        if (proposal := await ledger.get(proposal_id, by)).has_expired(ledger.clock()):
            await recover(ledger, lookups, proposal, Writer(ledger.db))
        proposal = await decisions.confirm(ledger, proposal_id, check, by)
        return self._view(await deciding.act_on(runner, proposal, by), by)

    async def amend(
        self,
        proposal_id: str,
        amount_minor: int | None,
        reason: str,
        lines: dict[str, int] | None = None,
        *,
        by: Principal,
    ) -> Proposal:
        """Replace an open proposal by a smaller one, which then awaits approval. For staff.

        With `amount_minor` alone, the same units are refunded in full for less money. With `lines`,
        fewer units are priced afresh, and `amount_minor` may be None. The customer is told that
        staff lowered the refund, but not the reason.
        """
        by, reproposer = inputs.principal(by), await self.components.deps.reproposer()
        return await self._announced(
            await reproposer.amend(proposal_id, amount_minor, reason, lines, by), by
        )

    async def withdraw(self, proposal_id: str, *, by: Principal) -> Proposal:
        """Take back a request, as its customer or as staff. It ends `stale`, and is never paid.

        It works until the payment is claimed, also once approved; after that it is
        `ProposalClosed`. Withdrawing again returns the result.
        """
        by, deps = inputs.principal(by), self.components.deps
        ledger, writer = deps.ledger, Writer(deps.ledger.db)
        await recover(ledger, deps.lookups, await ledger.get(proposal_id, by), writer)
        return await self._announced(await decisions.withdraw(ledger, writer, proposal_id, by), by)

    async def grant(
        self,
        thread_id: str,
        order_id: str,
        reason: str,
        lines: dict[str, int] | None = None,
        amount_minor: int | None = None,
        *,
        by: Principal,
    ) -> Thread:
        """Propose a refund outside the policy, as a supervisor. It still has to be approved.

        It is for `lines`, or for all that is left. With `amount_minor` and no lines it is money
        only: it uses up no units, and replaces an open proposal of that kind. With both, it is
        those units for that amount. No grant passes what is left of the payments, or refunds a
        disputed order. A wrong order is `NotFound`, any other refusal is `InvalidInput`, and
        neither shows in the thread.
        """
        by, reason = inputs.principal(by), clean_text("The reason", reason)
        fields = {"order_id": order_id, "lines": lines, "amount_minor": amount_minor}
        request = inputs.request({**fields, "exception": reason}, by)
        return await calls.run_turn(self.components.runner, thread_id, request, by)

    async def retry(self, proposal_id: str, *, by: Principal) -> Proposal:
        """Propose a failed refund again, as staff. Returns the new proposal, to be approved.

        It is priced afresh, as of the first request. Retrying again returns the same proposal.
        """
        by, reproposer = inputs.principal(by), await self.components.deps.reproposer()
        return await self._announced(await reproposer.retry(proposal_id, by), by)

    async def dismiss(self, proposal_id: str, reason: str, *, by: Principal) -> Proposal:
        """Close a failed refund without paying it, as staff. Only staff see the reason."""
        by, ledger = inputs.principal(by), self.components.deps.ledger
        return await self._announced(await decisions.dismiss(ledger, proposal_id, reason, by), by)

    async def resolve(
        self,
        proposal_id: str,
        paid: bool,
        note: str,
        reference: str | None = None,
        *,
        by: Principal,
    ) -> Proposal:
        """Settle a refund that `needs_review` as paid or unpaid, as a supervisor.

        `note` says how you know, and `reference` is that of a refund made by hand. The provider is
        asked first, and its word wins. Unpaid needs that lookup to succeed, and an hour to have
        passed since the last send.
        """
        by, settler = inputs.principal(by), self.components.deps.settler
        return await self._announced(
            await settler.resolve(proposal_id, paid, note, reference, by), by
        )

    async def pause_payments(self, reason: str, *, by: Principal) -> Pause:
        """Stop all payments, in every process, as a supervisor. Returns the pause in force.

        Once this returns, nothing more is claimed or sent again. Staff can still approve, and
        those refunds wait as `approved`. Payments that are already out are still looked up.
        """
        return await brake.pause(self.components.deps.ledger, reason, inputs.principal(by))

    async def resume_payments(self, *, by: Principal) -> None:
        """End a pause, as a supervisor. The next sweep revalidates and pays what it held."""
        await brake.resume(self.components.deps.ledger, inputs.principal(by))

    async def payments_pause(self, *, by: Principal) -> Pause | None:
        """The pause that is in force, if any. For staff."""
        return await brake.current_pause(self.components.deps.ledger, inputs.principal(by))

    async def _announced(self, proposal: Proposal, by: Principal) -> Proposal:
        """Notify a proposal's thread of a change, and read the proposal again."""
        if not proposal.hosted:
            await self.components.runner.wake(proposal.thread_id)
        return self._view(await self.components.deps.ledger.get(proposal.id, by), by)

    def _view(self, proposal: Proposal, by: Principal) -> Proposal:
        return proposal_view(self.components.deps, proposal, inputs.principal(by))


def _names(given: Iterable[str]) -> list[str]:
    if isinstance(given, Mapping) or not isinstance(given, Iterable):
        raise InvalidInput(f"Expected a list of names, not {type(given).__name__}.")
    return [given] if isinstance(given, str) else list(given)
