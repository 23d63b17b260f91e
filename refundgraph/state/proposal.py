"""A proposal: terms that never change, and where it stands."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from refundgraph.state.base import Record

Status = Literal[
    "awaiting_approval", "approved",
    "paying", "pending", "unknown", "needs_review",
    "completed", "failed", "rejected", "expired", "superseded", "stale",
]  # fmt: skip

OPEN = frozenset({"awaiting_approval", "approved"})
RESERVED = frozenset({"paying", "pending", "unknown", "needs_review"})
HOLDING = RESERVED | {"completed"}
"""The statuses in which a proposal's units and cents cannot be refunded again."""


class Fact(Record):
    """What someone stated, in their own words. `words` is empty if it came as an argument."""

    value: bool
    words: str = ""
    who: str


class Item(Record):
    """Some units of one order line, and their share of what was paid, tax included."""

    line_id: str
    name: str
    quantity: int
    value_minor: int
    tax_minor: int
    elsewhere_quantity: int = 0
    """Units of the line that the shop had already refunded itself."""


class Decision(Record):
    by: str
    at: datetime
    approved: bool
    confirmed: list[str] = Field(default_factory=list)
    reason: str = ""


class Receipt(Record):
    provider: str
    reference: str
    amount_minor: int


class Payout(Record):
    """The part of a refund that goes back to one payment, under its own key."""

    key: str
    payment_reference: str
    amount_minor: int
    elsewhere_minor: int = 0
    """What the shop's own total showed as refunded from this payment, apart from our refunds."""
    status: Literal["unknown", "pending", "succeeded", "failed"] = "unknown"
    reference: str | None = None
    reason: str | None = None


class Claim(Record):
    """The attempts to pay a proposal, from the point of no return."""

    provider: str
    payouts: list[Payout]
    attempts: int = 1
    first_sent_at: datetime
    last_sent_at: datetime
    caps: dict[str, int]
    """The most that may ever be taken of each line and payment, for the database to enforce."""


class Proposal(Record):
    id: str
    thread_id: str
    hosted: bool = False
    """Made on a host's own checkpointer: `thread_id` is the host's, and names no Desk thread."""
    origin: str
    """The first proposal of the chain that this one renews or amends; else its own id."""
    order_id: str
    customer_id: str
    amount_minor: int
    currency: str
    tax_minor: int
    shipping_minor: int
    lines: dict[str, int]
    items: list[Item]
    evidence: list[str]
    facts: dict[str, Fact]
    checks: dict[str, str]
    """What the approver must tick, by name."""
    flags: list[str]
    outside_minor: int
    """What had been refunded elsewhere when this was proposed."""
    needs_supervisor: bool
    exception: bool
    """Whether a supervisor set the policy aside."""
    lowered: bool
    """Whether staff lowered the amount."""
    requested_by: str
    requested_at: datetime
    """When it was first asked for, which is when the return window is judged."""
    created_at: datetime
    expires_at: datetime

    status: Status = "awaiting_approval"
    status_reason: str | None = None
    decision: Decision | None = None
    claim: Claim | None = None
    receipts: list[Receipt] = Field(default_factory=list)
    next_check_at: datetime | None = None
    allowed_actions: list[str] = Field(default_factory=list)

    # The ledger's own bookkeeping.
    revision: int = Field(0, exclude=True, repr=False)
    notice: int = Field(0, exclude=True, repr=False)
    """The last revision that the thread should hear of."""
    untold: bool = Field(False, exclude=True, repr=False)
    """Whether it has yet to."""
    tries: int = Field(0, exclude=True, repr=False)
    """Checks that settled nothing, which sets how long to wait for the next."""
    in_flight: bool = Field(False, exclude=True, repr=False)
    """Whether it is `paying` and its deadline had not passed when it was read."""
    others_minor: int = Field(0, exclude=True, repr=False)
    """While it awaits approval: what else is approved or paid on its order."""
    order_version: int = Field(0, exclude=True, repr=False)


class Statement(Record):
    """Facts that were stated about some lines of an order, whether or not a proposal followed."""

    line_ids: list[str]
    facts: dict[str, bool]


class OrderLedger(Record):
    """All that the ledger knows of one order. `version` counts its changes."""

    version: int
    proposals: list[Proposal]
    statements: list[Statement]
    repeats: dict[str, str]
    """Requests that a waiting proposal answered, by the id that each would have got."""

    def find(self, proposal_id: str) -> Proposal | None:
        proposal_id = self.repeats.get(proposal_id, proposal_id)
        return next((p for p in self.proposals if p.id == proposal_id), None)

    def having(self, statuses: frozenset[str]) -> list[Proposal]:
        return [p for p in self.proposals if p.status in statuses]


class Entry(Record):
    """One change in the ledger. `id` counts up from 1, with no gap."""

    id: int
    at: datetime
    """By the business clock."""
    recorded_at: datetime
    """By the database's."""
    kind: str
    """The status entered, or `proposed`, `approval_voided` or `check_failed`."""
    status: Status
    by: str | None
    note: str | None
    proposal_id: str
    thread_id: str
    order_id: str
    customer_id: str
    amount_minor: int
    currency: str
    lines: dict[str, int]
