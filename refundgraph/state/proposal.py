"""A proposal: terms that never change, and where it stands."""

from datetime import datetime
from typing import Any, Literal

from pydantic import Field, model_validator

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

HOLDS = frozenset({"awaiting_check", "awaiting_other_part", "paused", "daily_limit"})
"""The values of `status_reason` for an approval that may not be paid yet."""

OVER_DAILY_LIMIT = "over_daily_limit: it cannot be paid unless the daily limit is raised"
FOUND_AT_PROVIDER = "found_at_provider"
"""For a refund that a restore lost: the note on its `paying` entry, and its approver if unknown."""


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
    """Who approved or rejected a proposal, and when."""

    by: str
    at: datetime
    approved: bool
    confirmed: list[str] = Field(default_factory=list)
    """The checks that the approver ticked."""
    reason: str = ""
    """Why it was rejected. Only staff see it."""


class Confirmation(Record):
    """Who confirmed a `pay_after` check, and when."""

    by: str
    at: datetime


class Resolution(Record):
    """How staff settled a refund: who, when, and on what grounds."""

    by: str
    at: datetime
    note: str
    retried_as: str | None = None
    """The proposal that took the place of a failed refund."""


class Receipt(Record):
    """A provider's confirmation that it paid part or all of a refund."""

    provider: str
    reference: str
    amount_minor: int


class Payout(Record):
    """The part of a refund that counts against one payment, sent under its own key."""

    key: str
    provider: str
    """The name of the provider that it is sent to."""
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
    """The provider of the first payout, and of any that names none."""
    payouts: list[Payout]
    attempts: int = 1
    first_sent_at: datetime
    last_sent_at: datetime
    caps: dict[str, int]
    """The most that may ever be taken of each line and payment, for the database to enforce."""

    @model_validator(mode="before")
    @classmethod
    def _default_provider(cls, data: Any) -> Any:
        payouts = [
            {"provider": data["provider"], **payout} if isinstance(payout, dict) else payout
            for payout in data["payouts"]
        ]
        return {**data, "payouts": payouts}


class Proposal(Record):
    """One exact refund: its terms, which never change, and where it stands.

    The items and the shipping, less the deductions, come to `amount_minor`.

    It is open while `awaiting_approval` or `approved`, and can then end unpaid as `rejected`,
    `expired`, `superseded` or `stale`. Once claimed it is `paying`, then `completed` or `failed`,
    perhaps by way of `pending`, `unknown` or `needs_review`.
    """

    id: str
    thread_id: str
    hosted: bool = False
    """Made on a host's own checkpointer: `thread_id` is the host's, and names no Desk thread."""
    origin: str
    """The first proposal of the request that this one answers, renews or amends."""
    order_id: str
    customer_id: str
    amount_minor: int
    """What the customer gets, in the currency's minor units."""
    currency: str
    tax_minor: int
    """The tax within `amount_minor`."""
    shipping_minor: int
    lines: dict[str, int]
    """The units that it uses up, by line id."""
    items: list[Item]
    reviewed: bool = False
    """Whether the shop's `review` saw it. Only a desk that has a `review` pays it then."""
    money_only: bool = False
    """Whether it is an amount that a supervisor granted, which uses up no units."""
    deductions: dict[str, int] = Field(default_factory=dict)
    """What is kept back, by name."""
    deduction_cites: dict[str, list[str]] = Field(default_factory=dict)
    """The policy's sections, for each deduction that comes from a rule."""
    refund_to: str | None = None
    """A key of the `payments` setting, such as store credit. None is the order's own payments."""
    evidence: list[str]
    """The policy's sections and the order that it rests on, and the reasons that staff gave."""
    facts: dict[str, Fact]
    checks: dict[str, str]
    """What the approver must tick, by name."""
    pay_after: dict[str, str] = Field(default_factory=dict)
    """The checks that hold the payment until staff `confirm` them, by name."""
    flags: list[str]
    """What an approver should know. Any flag rules out automatic approval."""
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
    """A code that explains the status.

    - `approved`: held as `awaiting_check`, `awaiting_other_part`, `paused` or `daily_limit`; or
      not yet revalidated, after `check_failed` or `bad_data`.
    - `stale`: what changed, such as `order_changed`, `policy_changed` or `withdrawn`.
    - `failed`: `refused`, `reversed`, or `resolved` by a supervisor.
    - `needs_review`, outcome unknown: `key_expired`, `resend_refused`, `refunded_elsewhere`,
      `disputed`, `order_changed`, `bad_data`, or `never_listed` after 7 days as pending.
    - `needs_review`, otherwise: `partly_paid`, `wrong_amount`, `paid_twice`, or
      `provider_needs_action` if the bank returned the money or the shop's balance is too low.
    """
    decision: Decision | None = None
    confirmations: dict[str, Confirmation] = Field(default_factory=dict)
    """The `pay_after` checks that have been confirmed."""
    held_until: datetime | None = None
    """Once an approval has been held, it expires at this time instead of `expires_at`."""
    declined: str | None = None
    """The sentence for the customer, if the shop's `review` declined it before the payment."""
    claim: Claim | None = None
    receipts: list[Receipt] = Field(default_factory=list)
    resolution: Resolution | None = None
    """A supervisor's finding on a refund that needed review."""
    closure: Resolution | None = None
    """How a failed refund was retried or closed. Until then the customer is still owed it."""
    next_check_at: datetime | None = None
    """When the sweep next looks at it."""
    allowed_actions: list[str] = Field(default_factory=list)
    """The desk's methods that the caller can use on it now."""
    cannot_approve: str | None = None
    """For staff, while it awaits approval: why the caller cannot approve it, and who can."""

    # The ledger's own bookkeeping.
    revision: int = Field(0, exclude=True, repr=False)
    notice: int = Field(0, exclude=True, repr=False)
    """The last revision that its thread must be notified of."""
    in_outbox: bool = Field(False, exclude=True, repr=False)
    """Whether that notification has yet to be published."""
    tries: int = Field(0, exclude=True, repr=False)
    """Checks that settled nothing, which sets how long to wait for the next."""
    in_flight: bool = Field(False, exclude=True, repr=False)
    """Whether it is `paying` and its deadline had not passed when it was read."""
    others_minor: int = Field(0, exclude=True, repr=False)
    """While it awaits approval: what else is approved or paid on its order."""
    order_version: int = Field(0, exclude=True, repr=False)

    @property
    def awaited_checks(self) -> list[str]:
        """The `pay_after` checks that have yet to be confirmed."""
        return [name for name in self.pay_after if name not in self.confirmations]

    @property
    def is_owed(self) -> bool:
        """Whether it failed, and has been neither retried nor closed."""
        return self.status == "failed" and self.closure is None

    @property
    def needs_person(self) -> str | None:
        """Why it will go no further without staff, as a code, if that is so."""
        if self.is_owed or self.status == "needs_review":
            return f"refund_{self.status}"
        if self.status_reason == "daily_limit" and OVER_DAILY_LIMIT in self.flags:
            return "refund_over_daily_limit"
        is_stuck = self.status_reason in ("bad_data", "fee_too_large")
        return self.status_reason if is_stuck and self.status != "rejected" else None

    @property
    def open_until(self) -> datetime:
        """When it expires, unless it is claimed or closed first."""
        return self.held_until or self.expires_at

    def has_expired(self, now: datetime) -> bool:
        """Whether it is open and past its time, which the ledger may have yet to record."""
        return self.status in OPEN and self.open_until <= now

    def is_payable(self, now: datetime) -> bool:
        """Whether it is approved, has its checks, and is due for an attempt."""
        if self.status != "approved" or self.awaited_checks:
            return False
        is_timed = self.status_reason in ("paused", "daily_limit")
        return not is_timed or (self.next_check_at or now) <= now


class Pause(Record):
    """A supervisor's halt of all payments."""

    by: str
    at: datetime
    reason: str


class UnpaidRequest(Record):
    """What a new proposal may inherit from the latest one for a line, if that was not paid."""

    quantity: int
    requested_at: datetime | None
    renewable_until: datetime | None
    confirmations: dict[str, Confirmation]

    def is_renewable(self, at: datetime) -> bool:
        return self.renewable_until is not None and at <= self.renewable_until


class LineHistory(UnpaidRequest):
    """A summary of the closed proposals and stated facts of some lines, the same for each."""

    line_ids: list[str]
    stated: list[str]
    """Every fact that was stated about them, such as `unopened=true`."""
    lowered_minor: int | None
    flag: str | None = None
    failed_quantity: int


class PaymentShare(Record):
    """What another order that names the same payment has refunded of it."""

    order_id: str
    cap_minor: int
    """What that order lists of the payment, less what had been refunded elsewhere."""
    payouts: list[Payout]


class OrderLedger(Record):
    """What the ledger knows of one order. Its size does not grow with closed proposals."""

    version: int = 0
    """Counts the order's changes."""
    proposals: list[Proposal] = Field(default_factory=list)
    """Those that are open, reserved, paid or still owed, and any that was asked for by id."""
    repeats: dict[str, str] = Field(default_factory=dict)
    """If the id asked for is that of a request which a waiting proposal answered, that proposal."""
    histories: list[LineHistory] = Field(default_factory=list)
    rejected_id: str | None = None
    """The latest proposal that was rejected."""
    failed_minor: dict[str, int] = Field(default_factory=dict)
    """The sum of the failed refunds, by payment reference."""
    providers: set[str] = Field(default_factory=set)
    """The names of the providers that any refund of the order was sent to."""
    shares: dict[str, list[PaymentShare]] = Field(default_factory=dict)
    """By payment reference. Empty until `Ledger.with_shared` reads them."""
    paused: bool = False
    """Whether payments were paused when this was read."""

    def find(self, proposal_id: str) -> Proposal | None:
        proposal_id = self.repeats.get(proposal_id, proposal_id)
        return next((p for p in self.proposals if p.id == proposal_id), None)

    def having(self, statuses: frozenset[str]) -> list[Proposal]:
        return [p for p in self.proposals if p.status in statuses]

    def other_parts(self, proposal: Proposal) -> list[Proposal]:
        """The open proposals of the same request, for its other destinations."""
        return [
            other
            for other in self.having(OPEN)
            if other.origin == proposal.origin and other.refund_to != proposal.refund_to
        ]

    def unpaid_requests(self, units: dict[str, int]) -> list[UnpaidRequest | None]:
        """For each line, its latest request if that was for as many units and was not paid."""
        latest: dict[str, UnpaidRequest] = {id: h for h in self.histories for id in h.line_ids}
        for p in self.having(OPEN):
            for id in p.lines.keys() & units:
                latest[id] = UnpaidRequest(
                    quantity=p.lines[id],
                    requested_at=p.requested_at,
                    renewable_until=p.open_until + (p.expires_at - p.created_at),
                    confirmations=p.confirmations,
                )
        return [
            latest[id] if id in latest and latest[id].quantity >= quantity else None
            for id, quantity in units.items()
        ]


class Entry(Record):
    """One change in the ledger. `id` counts up from 1, with no gap."""

    id: int
    at: datetime
    """By the business clock."""
    recorded_at: datetime
    """By the database's."""
    kind: str
    """The status entered, or `proposed`, `confirmed` (the note names the check), `held`,
    `approval_voided`, `check_failed`, or `closed` for a failed refund."""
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
    """The units of the proposal, by line id. Empty for money only."""
    tax_minor: int
    deductions: dict[str, int]
    refund_to: str | None
