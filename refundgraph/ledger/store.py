"""Reading and writing the ledger.

A change is decided in Python, from what was read, and written only if that still holds. Whoever
loses a race gets `Outdated`, and reads again.
"""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, get_args

from refundgraph.database.paging import bounds, page, position
from refundgraph.database.pool import Call, Database
from refundgraph.errors import InvalidInput, NotFound
from refundgraph.ports import Clock
from refundgraph.state.base import Page, Principal, clean_id
from refundgraph.state.proposal import Entry, Proposal, Status

_CHANGING = {
    "id", "status", "status_reason", "decision", "confirmations", "held_until", "declined",
    "claim", "receipts", "resolution", "closure", "next_check_at",
}  # fmt: skip


@dataclass(frozen=True)
class Change:
    """A proposal as it is to become, and the entry to write. With no `kind` there is none."""

    proposal: Proposal
    kind: str | None
    by: str | None = None
    note: str | None = None

    def as_json(self) -> dict[str, Any]:
        proposal = self.proposal
        is_new = self.kind == "proposed"
        row = proposal.model_dump(mode="json", include=None if is_new else _CHANGING)
        row.update(revision=proposal.revision, notice=proposal.notice, tries=proposal.tries)
        return {"proposal": row, "kind": self.kind, "by": self.by, "note": self.note}


def changed(
    proposal: Proposal,
    status: Status,
    reason: str | None = None,
    *,
    tell: bool = True,
    by: str | None = None,
    **fields: Any,
) -> Change:
    """The next revision of a proposal. `tell` says whether its thread should hear of it."""
    revision = proposal.revision + 1
    update = {
        "status": status,
        "status_reason": reason,
        "revision": revision,
        "next_check_at": None,
    }
    if tell:
        update.update(notice=revision, untold=True)
    after = proposal.model_copy(update={**update, "in_flight": status == "paying", **fields})
    return Change(after, status if status != proposal.status else None, by, reason)


class Ledger:
    def __init__(self, db: Database, clock: Clock):
        self.db = db
        self.clock = clock

    def write(self, version: int | None, *changes: Change, **terms: Any) -> Call:
        """The call that applies changes to one order, if its book is still at `version`.

        With None, only the changed proposals themselves must be as they were read.
        """
        return Call(
            "write_ledger",
            {
                "order_id": changes[0].proposal.order_id,
                "version": version,
                "at": self.clock(),
                "changes": [change.as_json() for change in changes],
                **terms,
            },
        )

    async def get(self, proposal_id: str, by: Principal) -> Proposal:
        query = Call("read_proposal", {"id": clean_id("The proposal id", proposal_id)})
        (row,) = await self.db.call_batched(query)
        if row is None or not by.may_see(row["customer_id"]):
            raise no_proposal(proposal_id)
        return Proposal.model_validate(row)

    async def proposals(
        self, filters: dict[str, str | None], limit: int, cursor: str | None
    ) -> Page[Proposal]:
        given = {
            name: clean_id(name, value) for name, value in filters.items() if value is not None
        }
        if given.get("status", "completed") not in get_args(Status):
            raise InvalidInput(f"status must be one of {', '.join(get_args(Status))}.")
        rows = await self.db.one("list_proposals", given | bounds(limit, cursor))
        return page(rows, limit, Proposal.model_validate)

    async def latest(self, customer_id: str, order_ids: list[str], limit: int) -> list[Proposal]:
        """A customer's latest proposals, on these orders if any are given; oldest first."""
        argument = {"customer_id": customer_id, "order_ids": order_ids, "limit": limit}
        rows = await self.db.one("latest_proposals", argument)
        return [Proposal.model_validate(row) for row in rows]

    async def entries(self, after: int | str | None, limit: int) -> Page[Entry]:
        bounds(limit, None)
        argument = {"after": position("after", after) or 0, "limit": limit}
        items = [Entry.model_validate(row) for row in await self.db.one("list_entries", argument)]
        return Page(items=items, next_cursor=str(items[-1].id) if items else None)

    async def due(self, now: datetime) -> list[str]:
        ids: list[str] = await self.db.one("due_proposals", {"at": now})
        return ids


def order_ledger_query(order_id: str, proposal_id: str | None = None) -> Call:
    """The call that reads an `OrderLedger`. It has a closed proposal only if that one is named."""
    return Call("read_book", {"order_id": order_id, "proposal_id": proposal_id})


def thread_query(thread_id: str, *, hosted: bool, latest: int) -> Call:
    return Call("thread_proposals", {"thread_id": thread_id, "hosted": hosted, "latest": latest})


def no_proposal(proposal_id: str) -> NotFound:
    return NotFound(f"There is no proposal {proposal_id!r}.")
