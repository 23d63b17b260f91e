"""Compare the ledger with the provider's own records. It changes neither."""

import asyncio
from collections.abc import Iterator
from typing import Any, Literal

from refundgraph.database.pool import Database
from refundgraph.payments.lookups import LookupFailed, Lookups
from refundgraph.policy.balance import matching_refunds
from refundgraph.ports import ProviderRefund
from refundgraph.state.base import Record
from refundgraph.state.money import show
from refundgraph.state.proposal import Payout

AT_ONCE = 16

Kind = Literal["missing", "status", "amount", "duplicate", "not_in_ledger", "unchecked"]


class Difference(Record):
    kind: Kind
    payment_reference: str
    order_id: str
    proposal_id: str | None
    detail: str


class Audit(Record):
    checked: int
    """How many payments were compared: all that the ledger has sent a refund to."""
    differences: list[Difference]


async def audit(db: Database, lookups: Lookups) -> Audit:
    checked, differences, after = 0, [], ""
    while payments := await db.one("refunded_payments", {"after": after, "limit": AT_ONCE}):
        for found in await asyncio.gather(*(_compare(lookups, *payment) for payment in payments)):
            differences += found
        checked, after = checked + len(payments), payments[-1][0]
    return Audit(checked=checked, differences=differences)


async def _compare(lookups: Lookups, reference: str, rows: list[Any]) -> list[Difference]:
    def difference(kind: Kind, detail: str, row: Any = None) -> Difference:
        return Difference(
            kind=kind,
            payment_reference=reference,
            order_id=(row or rows[0])["order_id"],
            proposal_id=row and row["proposal_id"],
            detail=detail,
        )

    try:
        refunds = (await lookups.refunds([reference]))[reference]
    except LookupFailed as error:
        return [difference("unchecked", str(error))]
    found, others = [], refunds
    for row in rows:
        payout = Payout.model_validate(row["payout"])
        records = matching_refunds(payout, refunds)
        others = [refund for refund in others if refund not in records]
        found += [difference(*fault, row) for fault in _faults(payout, row, records)]
    for refund in others:
        if refund.status != "failed":
            amount = show(refund.amount_minor, rows[0]["currency"])
            detail = f"The provider has a refund of {amount} ({refund.reference}) that is not ours."
            found.append(difference("not_in_ledger", detail))
    return found


def _faults(payout: Payout, row: Any, records: list[ProviderRefund]) -> Iterator[tuple[Kind, str]]:
    moved = [refund for refund in records if refund.status != "failed"]
    ours = "failed" if row["status"] == "failed" else payout.status
    amount = show(payout.amount_minor, row["currency"])
    if len(moved) > 1:
        yield "duplicate", f"The provider has {len(moved)} refunds for this one of {amount}."
    if not records and ours != "failed":
        yield "missing", f"The ledger has {amount} as {ours}, and the provider has no record."
    elif records and (theirs := (moved or records)[-1].status) != ours:
        yield "status", f"The ledger has {amount} as {ours}, and the provider as {theirs}."
    for refund in moved:
        if refund.amount_minor != payout.amount_minor:
            paid = show(refund.amount_minor, row["currency"])
            yield "amount", f"The ledger has {amount}, and the provider {paid}."
