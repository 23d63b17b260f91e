"""Deciding proposals and settling refunds."""

from collections.abc import Iterable

from refundgraph.desk import calls
from refundgraph.desk.base import DeskBase
from refundgraph.desk.views import proposal_view
from refundgraph.ledger import decisions
from refundgraph.runs.active import Writer
from refundgraph.runtime import deciding, inputs
from refundgraph.runtime.admission import Start
from refundgraph.state.base import Principal, clean_text
from refundgraph.state.proposal import Proposal
from refundgraph.state.thread import Thread


class DecisionMethods(DeskBase):
    async def approve(
        self, proposal_id: str, confirmed: Iterable[str] = (), wait: bool = True, *, by: Principal
    ) -> Proposal:
        """Approve one exact proposal, and return it after the first attempt to pay it.

        The first decision stands: approving again returns the result, and approving what was
        rejected, has expired or was replaced is `ProposalClosed`. If the thread is in the middle
        of a turn, the decision is recorded at once and paid when that turn ends.
        """
        checks = [confirmed] if isinstance(confirmed, str) else confirmed
        answer = {"proposal_id": proposal_id, "decision": "approve", "confirmed": checks}
        proposal = await deciding.decide(self.components.runner, answer, by, wait)
        return proposal_view(self.components.deps, proposal, inputs.principal(by))

    async def reject(self, proposal_id: str, reason: str = "", *, by: Principal) -> Proposal:
        """Only staff ever see the reason. Too late once the proposal is approved."""
        reason = clean_text("The reason", reason, required=False)
        answer = {"proposal_id": proposal_id, "decision": "reject", "reason": reason}
        proposal = await deciding.decide(self.components.runner, answer, by, wait=True)
        return proposal_view(self.components.deps, proposal, inputs.principal(by))

    async def amend(
        self, proposal_id: str, amount_minor: int, reason: str, *, by: Principal
    ) -> Proposal:
        """Replace an open proposal by a new one for less, which then awaits approval."""
        by, deps = inputs.principal(by), self.components.deps
        rules = (await deps.policy.current()).rules
        new = await decisions.amend(deps.ledger, rules, proposal_id, amount_minor, reason, by)
        proposal = await deciding.told(self.components.runner, new, by)
        return proposal_view(self.components.deps, proposal, inputs.principal(by))

    async def withdraw(self, proposal_id: str, *, by: Principal) -> Proposal:
        """Take back a request, as its customer or as staff. It ends `stale`, and is never paid.

        It works until the payment is claimed, also once approved; after that it is
        `ProposalClosed`. Withdrawing again returns the result.
        """
        by, deps = inputs.principal(by), self.components.deps
        closed = await decisions.withdraw(deps.ledger, Writer(deps.ledger.db), proposal_id, by)
        return proposal_view(deps, await deciding.told(self.components.runner, closed, by), by)

    async def grant(
        self,
        thread_id: str,
        order_id: str,
        reason: str,
        lines: dict[str, int] | None = None,
        *,
        by: Principal,
    ) -> Thread:
        """A supervisor's exception to the policy. It is a proposal like any other."""
        by, reason = inputs.principal(by), clean_text("The reason", reason)
        request = inputs.request({"order_id": order_id, "lines": lines, "exception": reason}, by)
        return await calls.visit(self.components.runner, thread_id, request, by, Start())

    async def resolve(
        self,
        proposal_id: str,
        paid: bool,
        note: str,
        reference: str | None = None,
        *,
        by: Principal,
    ) -> Proposal:
        """A supervisor settles `needs_review`. Unpaid needs a fresh lookup and a quiet hour."""
        by, settler = inputs.principal(by), self.components.deps.settler
        proposal = await deciding.told(
            self.components.runner,
            await settler.resolve(proposal_id, paid, note, reference, by),
            by,
        )
        return proposal_view(self.components.deps, proposal, inputs.principal(by))
