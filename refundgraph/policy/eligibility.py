"""Which rule allows the refund of one line, or what must be asked first, or why none does."""

from dataclasses import dataclass, field
from datetime import datetime

from refundgraph.policy.rules import Allow, Rules
from refundgraph.state.order import Line, Order, OrderStatus

NEEDS_A_PERSON = frozenset(
    {
        "disputed",
        "does_not_add_up",
        "combined_payment",
        "no_delivery_date",
        "no_purchase_date",
        "fee_too_large",
    }
)
"""The refusals that staff have to look at."""


@dataclass(frozen=True)
class Ask:
    lines: dict[str, int] | None
    """Quantities by line id. None means all that is left."""
    facts: dict[str, bool]
    at: datetime
    exception: bool = False
    """Whether a supervisor has set the rules aside."""


@dataclass(frozen=True)
class Question:
    fact: str
    cites: list[str]


@dataclass(frozen=True)
class Refusal:
    reason: str
    """A stable code."""
    details: dict[str, object] = field(default_factory=dict)
    cites: list[str] = field(default_factory=list)
    line_ids: list[str] = field(default_factory=list)
    """The lines refused, if the reason does not hold for the whole order."""

    @property
    def sentence(self) -> str:
        """Its key in the wording catalogue, to be filled in with `details` and the order's id."""
        is_about_lines = self.line_ids and self.reason != "excluded"
        return f"why_line_{self.reason}" if is_about_lines else f"why_{self.reason}"


@dataclass(frozen=True)
class Shipment:
    """Where a line is."""

    status: OrderStatus
    shipped_at: datetime | None
    delivered_at: datetime | None


def shipment(order: Order, line: Line | None = None) -> Shipment:
    """The line's own status and dates, or else the order's."""
    if line is None or order.status == "cancelled":
        return Shipment(order.status, order.shipped_at, order.delivered_at)
    status = line.status or ("delivered" if line.delivered_at else order.status)
    has_left = line.status in (None, "shipped", "delivered")
    has_arrived = line.status in (None, "delivered")
    return Shipment(
        status,
        line.shipped_at or (order.shipped_at if has_left else None),
        line.delivered_at or (order.delivered_at if has_arrived else None),
    )


def rule_for(order: Order, line: Line, rules: Rules, ask: Ask) -> Allow | Question | Refusal:
    """The best rule that the line meets. A fact is asked only if the line could then be allowed."""
    exclusions = [rule for rule in rules.exclude if rule.covers(line.category)]
    for exclusion in reversed(exclusions):
        if not exclusion.unless or _contradicts(ask.facts, exclusion.unless):
            return Refusal("excluded", cites=[exclusion.cites])

    outcome = _best_rule(order, line, rules, ask)
    if isinstance(outcome, Refusal) and outcome.reason not in NEEDS_A_PERSON:
        return outcome
    for exclusion in exclusions:
        if missing := _missing(ask.facts, exclusion.unless):
            return Question(missing[0], [exclusion.cites])
    return outcome


def _best_rule(order: Order, line: Line, rules: Rules, ask: Ask) -> Allow | Question | Refusal:
    """Narrow the rules by category and attributes, then by status, window and facts."""
    covering = [rule for rule in rules.allow if rule.covers(line.category, order.attributes)]
    if rules.allow and not covering:
        return Refusal("not_covered", cites=_cites(rules.allow))

    parcel = shipment(order, line)
    timing = [(rule, _timing(rule, order, parcel, rules, ask.at)) for rule in covering]
    in_time = [rule for rule, obstacle in timing if obstacle is None]
    possible = [rule for rule in in_time if not _contradicts(ask.facts, rule.requires)]
    if met := [rule for rule in possible if not _missing(ask.facts, rule.requires)]:
        return min(met, key=lambda rule: _cost_to_customer(rule, order.currency))
    if possible:
        nearest = min(possible, key=lambda rule: len(_missing(ask.facts, rule.requires)))
        return Question(_missing(ask.facts, nearest.requires)[0], [nearest.cites])

    obstacles = [(rule, obstacle) for rule, obstacle in timing if obstacle]
    if undated := [(rule, why) for rule, why in obstacles if why.reason in NEEDS_A_PERSON]:
        return Refusal(undated[0][1].reason, cites=_cites([rule for rule, _ in undated]))
    if in_time:
        return Refusal("condition_not_met", cites=_cites(in_time))
    if late := [(rule, why) for rule, why in obstacles if why.reason.startswith("too_late")]:
        _, why = max(late, key=lambda pair: pair[0].within_days or 0)
        return Refusal(why.reason, why.details, _cites([rule for rule, _ in late]))
    return Refusal(f"status_{parcel.status}", cites=_cites(covering))


def _timing(
    rule: Allow, order: Order, parcel: Shipment, rules: Rules, at: datetime
) -> Refusal | None:
    """Why the rule's status or window is not met, or cannot be told. None if both are met."""

    def days_since(moment: datetime) -> int:
        zone = rules.timezone
        return (at.astimezone(zone).date() - moment.astimezone(zone).date()).days

    # For a parcel that left on a known day and has no delivery date, `transit_days` stands in.
    in_transit = None
    if parcel.shipped_at and not parcel.delivered_at and parcel.status in ("shipped", "delivered"):
        in_transit = days_since(parcel.shipped_at)

    if parcel.status not in rule.status:
        if in_transit is None or "delivered" not in rule.status:
            return Refusal("status")
        if rules.transit_days is None:
            return Refusal("no_delivery_date")
        if in_transit < rules.transit_days:
            return Refusal("status")

    if rule.within_days is None:
        return None
    if rule.counted_from == "purchase":
        if order.placed_at is None:
            return Refusal("no_purchase_date")
        reason, days = "too_late_from_purchase", days_since(order.placed_at)
    elif parcel.delivered_at:
        reason, days = "too_late", days_since(parcel.delivered_at)
    elif in_transit is None:
        # The window has not begun for what is undelivered.
        return Refusal("no_delivery_date") if parcel.status == "delivered" else None
    elif rules.transit_days is None:
        # It cannot have arrived before it left.
        return None if in_transit <= rule.within_days else Refusal("no_delivery_date")
    else:
        reason, days = "too_late_from_shipping", in_transit - rules.transit_days
    if days <= rule.within_days:
        return None
    return Refusal(reason, {"days": days, "window": rule.within_days})


def _cost_to_customer(rule: Allow, currency: str) -> tuple[object, ...]:
    return (
        rule.fee_percent,
        rule.fee.get(currency, 0),
        rule.shipping == "never",
        rule.refund_to is not None,
        len(rule.confirm) + len(rule.pay_after),
    )


def _contradicts(facts: dict[str, bool], needed: dict[str, bool]) -> bool:
    return any(facts.get(name, value) != value for name, value in needed.items())


def _missing(facts: dict[str, bool], needed: dict[str, bool]) -> list[str]:
    return [name for name in needed if name not in facts]


def _cites(rules: list[Allow]) -> list[str]:
    return list(dict.fromkeys(rule.cites for rule in rules))
