"""Staff put a new proposal in the place of another: a smaller one, or a failed one again."""

from dataclasses import dataclass

from refundgraph.database.pool import Outdated
from refundgraph.errors import InvalidInput
from refundgraph.ledger.decisions import require_open, require_owed
from refundgraph.ledger.proposing import (
    covers,
    replaced_by,
    retried,
    successor,
    superseded,
    with_history,
)
from refundgraph.ledger.retry import retrying
from refundgraph.ledger.store import Ledger, flag_write
from refundgraph.payments.lookups import Lookups
from refundgraph.payments.quoting import requote, snapshot_for
from refundgraph.payments.recovery import record_forgotten, recover
from refundgraph.policy.eligibility import Question
from refundgraph.policy.quotation import Terms
from refundgraph.policy.rules import Rules
from refundgraph.runs.writers import Writer
from refundgraph.state.base import Principal, clean_text
from refundgraph.state.money import show
from refundgraph.state.proposal import OrderLedger, Proposal
from refundgraph.wording import Wording


@dataclass(frozen=True)
class Reproposer:
    ledger: Ledger
    lookups: Lookups
    rules: Rules
    wording: Wording

    async def amend(
        self,
        proposal_id: str,
        amount_minor: int | None,
        reason: str,
        lines: dict[str, int] | None,
        by: Principal,
    ) -> Proposal:
        """Replace an open proposal by one for fewer units, for less money, or both."""
        by.require_staff("lower a refund")
        note = f"lowered by {by.id}: {clean_text('The reason', reason)}"

        async def attempt() -> Proposal:
            old = await self.ledger.get(proposal_id, by)
            old = await recover(self.ledger, self.lookups, old, Writer(self.ledger.db))
            await require_open(self.ledger, old, by)
            if lines is None or lines == old.lines:
                terms = Terms.of(old)
                terms = terms.lowered_to(_below(old.amount_minor, old.currency, amount_minor))
            else:
                fewer = old.model_copy(update={"lines": _fewer(old, lines)})
                (terms, *_), _ = await self._afresh(fewer)
                if amount_minor is not None and amount_minor != terms.amount_minor:
                    terms = terms.lowered_to(_below(terms.amount_minor, old.currency, amount_minor))
            new = successor(old, terms.noting(note), self.rules, self.ledger.clock(), by.id)
            removed = [id for id, n in old.lines.items() if terms.lines.get(id, 0) < n]
            flag = f"earlier_lowering: staff took items off proposal {old.id}"
            await self.ledger.db.call(
                self.ledger.write(old.order_version, superseded(old, new), new),
                flag_write(old, removed, flag),
            )
            return new.proposal

        return await retrying(attempt)

    async def retry(self, proposal_id: str, by: Principal) -> Proposal:
        """Propose a failed refund again. A repeat returns the proposal that was made."""
        by.require_staff("retry a refund")

        async def attempt() -> Proposal:
            old = await self.ledger.get(proposal_id, by)
            if old.closure and old.closure.retried_as:
                return await self.ledger.get(old.closure.retried_as, by)
            await require_owed(self.ledger, old, by)
            parts, order_ledger = await self._afresh(old)
            now = self.ledger.clock()
            new = [successor(old, terms, self.rules, now, by.id) for terms in parts]
            closing = [retried(old, new[0]), *replaced_by(order_ledger, new, but=old.id)]
            await self.ledger.db.call(self.ledger.write(old.order_version, *closing, *new))
            return new[0].proposal

        return await retrying(attempt)

    async def _afresh(self, proposal: Proposal) -> tuple[list[Terms], OrderLedger]:
        """The terms that a proposal's units come to now, or `InvalidInput` with the reason."""
        order_id = proposal.order_id
        order_ledger = await self.ledger.order(order_id)
        snapshot = await snapshot_for(self.ledger, self.lookups, proposal, order_ledger)
        if snapshot is None:
            raise InvalidInput(f"This customer no longer has an order {order_id}.")
        if await record_forgotten(self.ledger, self.lookups, snapshot):
            raise Outdated("outdated")
        result = await requote(self.lookups, snapshot, self.rules, proposal)
        if isinstance(result, Question):
            raise InvalidInput(
                f"The policy now asks: {self.rules.facts[result.fact]} Make a new request."
            )
        if not result.parts:
            refusal = result.left_out[0]
            raise InvalidInput(self.wording(refusal.sentence, order=order_id, **refusal.details))
        now = self.ledger.clock()
        return [with_history(terms, snapshot, now) for terms in result.parts], snapshot.ledger


def _below(most_minor: int, currency: str, amount_minor: object) -> int:
    if type(amount_minor) is not int or not 0 < amount_minor < most_minor:
        raise InvalidInput(
            f"The amount must be above 0 and below {show(most_minor, currency)}, "
            "as a whole number of minor units."
        )
    return amount_minor


def _fewer(proposal: Proposal, lines: object) -> dict[str, int]:
    if not (
        isinstance(lines, dict)
        and lines
        and all(type(quantity) is int and quantity > 0 for quantity in lines.values())
        and covers(proposal.lines, lines)
    ):
        raise InvalidInput(
            "Choose some of the proposal's own lines, each with a quantity from 1 up to what it "
            "has. To refund none of them, reject it."
        )
    return lines
