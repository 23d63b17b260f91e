"""What the rules make of a request: items, shipping and named deductions, or why not."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from fractions import Fraction

from refundgraph.policy.arithmetic import adds_up, charged_minor, paid_minor
from refundgraph.policy.balance import Balance
from refundgraph.policy.eligibility import (
    Ask,
    Question,
    Refusal,
    missing_records,
    rule_for,
    shipment,
)
from refundgraph.policy.rules import Allow, Rules
from refundgraph.state.money import show
from refundgraph.state.order import Line, Order
from refundgraph.state.proposal import Item

RESTOCKING_FEE = "Restocking fee"
RETURN_FEE = "Return fee"


@dataclass(frozen=True)
class Deduction:
    name: str
    amount_minor: int
    cites: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Price:
    """The lines of a request that go to one destination, which make one proposal."""

    items: list[Item]
    shipping_minor: int = 0
    deductions: list[Deduction] = field(default_factory=list)
    line_cites: dict[str, str] = field(default_factory=dict)
    """The section that allows each line, by line id. An exception has none."""
    checks: dict[str, str] = field(default_factory=dict)
    """What holds the approval, by name."""
    pay_after: dict[str, str] = field(default_factory=dict)
    """What holds the payment, by name."""
    refund_to: str | None = None
    """A key of the `payments` setting, or None for the order's own payments."""
    flags: list[str] = field(default_factory=list)

    @property
    def cites(self) -> list[str]:
        return list(dict.fromkeys(self.line_cites.values()))

    @property
    def gross_minor(self) -> int:
        return sum(item.value_minor for item in self.items) + self.shipping_minor

    @property
    def amount_minor(self) -> int:
        return self.gross_minor - sum(deduction.amount_minor for deduction in self.deductions)


@dataclass(frozen=True)
class Verdict:
    """What is allowed, and why the rest is not. With no parts, the request is declined."""

    parts: list[Price]
    left_out: list[Refusal]


def judge(order: Order, balance: Balance, rules: Rules, ask: Ask) -> Verdict | Question:
    """Judge each line alone, and price those that are allowed.

    The amounts are before the shop's `review`, and are not yet capped at what is left to refund.
    """
    doubt = _doubt(order)
    if refusal := _refusal(order, balance, ask.lines, None if ask.exception else doubt):
        return Verdict([], [refusal])
    wanted = balance.left_units
    if ask.lines is not None:
        wanted = {id: ask.lines[id] for id in wanted if id in ask.lines}

    if ask.exception:
        items = [balance.lines[id].take(quantity) for id, quantity in wanted.items()]
        with_shipping = any(rule.shipping == "with-last-item" for rule in rules.allow)
        shipping = balance.shipping_due_minor(wanted) if with_shipping else 0
        price = Price(items, shipping, flags=[_DOUBT_FLAGS[doubt.reason]] if doubt else [])
        return _verdict(order, [price], [])

    allowed: dict[str, Allow] = {}
    refused: dict[str, Refusal] = {}
    for id in wanted:
        match rule_for(order, balance.lines[id].line, rules, ask):
            case Question() as question:
                return question
            case Allow() as rule:
                allowed[id] = rule
            case Refusal() as refusal:
                refused[id] = refusal
    parts = _parts(order, balance, rules, {id: wanted[id] for id in allowed}, allowed)
    return _verdict(order, parts, _grouped(order, balance, refused, is_all=not allowed))


_DOUBT_FLAGS = {
    "does_not_add_up": "does_not_add_up: the order's items and its payments differ",
    "combined_payment": "combined_payment: the order does not say how much each payment took",
}


def obstacles(order: Order, rules: Rules) -> set[str]:
    """What in the order's own data can send a request for it to staff."""
    if _is_unpaid(order):
        return set()
    found = missing_records(order, rules)
    if doubt := _doubt(order):
        found.add(doubt.reason)
    return found | {name for name in ("disputed", "estimated_shares") if getattr(order, name)}


def _is_unpaid(order: Order) -> bool:
    """Goods that left with no payment on record are not unpaid, but a case for staff."""
    has_left = order.status in ("shipped", "delivered")
    return not paid_minor(order) and not (has_left and charged_minor(order))


def _doubt(order: Order) -> Refusal | None:
    """What keeps the rules from pricing the order. A supervisor still can."""
    if not adds_up(order):
        charged, paid = (show(f(order), order.currency) for f in (charged_minor, paid_minor))
        return Refusal("does_not_add_up", {"charged": charged, "paid": paid})
    if any(payment.combined for payment in order.payments):
        return Refusal("combined_payment")
    return None


def _refusal(
    order: Order, balance: Balance, lines: dict[str, int] | None, doubt: Refusal | None
) -> Refusal | None:
    """Why the request fails whatever the rules say."""
    if order.disputed:
        return Refusal("disputed")
    if _is_unpaid(order):
        return Refusal("nothing_paid")
    if doubt:
        return doubt
    left = balance.left_units
    if not left or not balance.left_minor:
        return Refusal("nothing_left")
    for id, quantity in (lines or {}).items():
        if id not in balance.lines:
            return Refusal("unknown_line", {"line": id})
        if quantity > left.get(id, 0):
            details = {"name": balance.lines[id].line.name, "left": left.get(id, 0)}
            return Refusal("too_many", details)
    return None


def _parts(
    order: Order, balance: Balance, rules: Rules, units: dict[str, int], allowed: dict[str, Allow]
) -> list[Price]:
    """One price for each destination. The first whose rules return shipping carries it."""
    by_destination: defaultdict[str | None, dict[str, Allow]] = defaultdict(dict)
    for id, rule in allowed.items():
        by_destination[rule.refund_to][id] = rule
    shipping_due = balance.shipping_due_minor(units)
    flags = _kept_discount_flags(balance, units)
    parts = []
    for destination in sorted(by_destination, key=lambda name: name or ""):
        by_line = by_destination[destination]
        used = by_line.values()
        items = [balance.lines[id].take(units[id]) for id in by_line]
        shipping = shipping_due if any(rule.shipping == "with-last-item" for rule in used) else 0
        shipping_due -= shipping
        parts.append(
            Price(
                items,
                shipping,
                _fees(items, by_line, order.currency),
                line_cites={id: rule.cites for id, rule in by_line.items()},
                checks={name: rules.checks[name] for rule in used for name in rule.confirm},
                pay_after={name: rules.checks[name] for rule in used for name in rule.pay_after},
                refund_to=destination,
                flags=flags,
            )
        )
    return parts


def _kept_discount_flags(balance: Balance, units: dict[str, int]) -> list[str]:
    """A line's discount may have depended on those that go back, as in three for two."""

    def rate(line: Line, rounding: int) -> Fraction:
        return Fraction(line.discount_minor + rounding, line.quantity * line.unit_price_minor or 1)

    kept = [
        rate(part.line, -1)
        for id, part in balance.lines.items()
        if part.line.discount_minor and part.left > units.get(id, 0)
    ]
    if kept and units and max(kept) > min(rate(balance.lines[id].line, +1) for id in units):
        return ["kept_discount: a line with a larger discount stays with the customer"]
    return []


def _fees(items: list[Item], by_line: dict[str, Allow], currency: str) -> list[Deduction]:
    restocking = Deduction(
        RESTOCKING_FEE,
        int(sum(item.value_minor * by_line[item.line_id].fee_percent for item in items) // 100),
        list(dict.fromkeys(rule.cites for rule in by_line.values() if rule.fee_percent)),
    )
    dearest = max(by_line.values(), key=lambda rule: rule.fee.get(currency, 0))
    flat = Deduction(RETURN_FEE, dearest.fee.get(currency, 0), [dearest.cites])
    return [fee for fee in (restocking, flat) if fee.amount_minor]


def _verdict(order: Order, parts: list[Price], left_out: list[Refusal]) -> Verdict:
    """Refuse each part that comes to nothing, and flag each whose amount is an estimate."""
    payable = []
    for part in parts:
        if part.amount_minor > 0:
            payable.append(replace(part, flags=[*part.flags, *_estimate_flags(order, part)]))
            continue
        reason = "fee_too_large" if part.gross_minor else "nothing_to_pay"
        cites = list(dict.fromkeys(cite for fee in part.deductions for cite in fee.cites))
        if len(parts) == 1 and not left_out:
            return Verdict([], [Refusal(reason, cites=cites)])
        names = ", ".join(item.name for item in part.items)
        line_ids = [item.line_id for item in part.items]
        left_out = [*left_out, Refusal(reason, {"names": names}, cites, line_ids)]
    return Verdict(payable, left_out)


def _estimate_flags(order: Order, part: Price) -> list[str]:
    """The whole order's worth is known, however its tax and discounts are shared out."""
    if not order.estimated_shares:
        return []
    units = sum(item.quantity for item in part.items)
    has_all_units = units == sum(line.quantity for line in order.lines)
    if has_all_units and part.shipping_minor == order.shipping_minor:
        return []
    return ["estimated_shares: the order does not settle these items' share of tax or discount"]


def _grouped(
    order: Order, balance: Balance, refused: dict[str, Refusal], is_all: bool
) -> list[Refusal]:
    """One refusal for each reason. It names its lines, unless it holds for the whole order."""
    groups: defaultdict[tuple[object, ...], list[str]] = defaultdict(list)
    for id, refusal in refused.items():
        groups[refusal.reason, *refusal.details.values()].append(id)
    refusals = []
    for ids in groups.values():
        first, lines = refused[ids[0]], [balance.lines[id].line for id in ids]
        cites = list(dict.fromkeys(cite for id in ids for cite in refused[id].cites))
        if (
            is_all
            and len(groups) == 1
            and first.reason not in ("excluded", "not_covered")
            and all(shipment(order, line) == shipment(order) for line in lines)
        ):
            refusals.append(replace(first, cites=cites))
        else:
            names = ", ".join(line.name for line in lines)
            refusals.append(Refusal(first.reason, {**first.details, "names": names}, cites, ids))
    return refusals
