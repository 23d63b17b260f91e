"""Given an order, its earlier refunds and the rules: a quote, a question or a refusal."""

from dataclasses import dataclass
from datetime import datetime

from refundgraph.policy.arithmetic import adds_up, charged_minor, paid_minor
from refundgraph.policy.balance import Balance
from refundgraph.policy.eligibility import NEEDS_A_PERSON, Ask, Question, Refusal
from refundgraph.policy.rules import Allow, Rules
from refundgraph.state.money import show
from refundgraph.state.order import Order
from refundgraph.state.proposal import Item


@dataclass(frozen=True)
class Quote:
    items: list[Item]
    shipping_minor: int
    amount_minor: int
    """The items and shipping, or what is left on the payments if that is less."""
    cites: list[str]
    checks: dict[str, str]
    left_out: Refusal | None
    """Lines that were asked for but are excluded."""


Verdict = Quote | Question | Refusal

__all__ = ["NEEDS_A_PERSON", "Ask", "Question", "Quote", "Refusal", "judge"]


def judge(order: Order, balance: Balance, rules: Rules, ask: Ask) -> Verdict:
    if order.disputed:
        return Refusal("disputed")
    if not adds_up(order):
        charged, paid = (show(f(order), order.currency) for f in (charged_minor, paid_minor))
        return Refusal("does_not_add_up", {"charged": charged, "paid": paid})
    wanted = _wanted(balance, ask.lines)
    if isinstance(wanted, Refusal):
        return wanted
    if ask.exception:
        shipping = any(rule.shipping == "with-last-item" for rule in rules.allow)
        return _quote(balance, wanted, shipping, cites=[], checks={}, left_out=None)

    wanted, left_out = _without_excluded(balance, rules, wanted)
    if left_out and not wanted:
        return left_out
    rule = _rule_met(order, rules, ask)
    if not isinstance(rule, Allow):
        return rule
    checks = {name: rules.checks[name] for name in rule.confirm}
    shipping = rule.shipping == "with-last-item"
    return _quote(balance, wanted, shipping, [rule.cites], checks, left_out)


def _wanted(balance: Balance, lines: dict[str, int] | None) -> dict[str, int] | Refusal:
    left = balance.left_units
    if not left or not balance.left_minor:
        return Refusal("nothing_left")
    for id, quantity in (lines or {}).items():
        if id not in balance.lines:
            return Refusal("unknown_line", {"line": id})
        if quantity > left.get(id, 0):
            details = {"name": balance.lines[id].line.name, "left": left.get(id, 0)}
            return Refusal("too_many", details)
    return left if lines is None else {id: lines[id] for id in left if id in lines}


def _without_excluded(
    balance: Balance, rules: Rules, wanted: dict[str, int]
) -> tuple[dict[str, int], Refusal | None]:
    categories = {id: balance.lines[id].line.category for id in wanted}
    cites = {
        c: rule.cites for c in set(categories.values()) for rule in rules.exclude if rule.covers(c)
    }
    excluded = {id: cites[category] for id, category in categories.items() if category in cites}
    if not excluded:
        return wanted, None
    names = ", ".join(balance.lines[id].line.name for id in excluded)
    return (
        {id: quantity for id, quantity in wanted.items() if id not in excluded},
        Refusal("excluded", {"names": names}, sorted(set(excluded.values()))),
    )


def _rule_met(order: Order, rules: Rules, ask: Ask) -> Allow | Question | Refusal:
    """Narrow the rules by status, window and facts. A fact is asked only if it can still help."""
    for_status = [rule for rule in rules.allow if order.status in rule.status]
    if not for_status:
        return Refusal(f"status_{order.status}", cites=_cites(rules.allow))

    days = _days_since_delivery(order, rules, ask.at)
    in_time = [
        rule
        for rule in for_status
        if rule.within_days is None or (days is not None and days <= rule.within_days)
    ]
    possible = [
        rule
        for rule in in_time
        if all(ask.facts.get(name, value) == value for name, value in rule.requires.items())
    ]
    if met := [rule for rule in possible if rule.requires.keys() <= ask.facts.keys()]:
        return min(met, key=lambda rule: (rule.shipping == "never", len(rule.confirm)))
    if possible:
        nearest = min(possible, key=lambda rule: len(rule.requires.keys() - ask.facts.keys()))
        return Question(
            next(name for name in nearest.requires if name not in ask.facts), [nearest.cites]
        )
    if days is None and len(in_time) < len(for_status):
        return Refusal("no_delivery_date", cites=_cites(for_status))
    if in_time:
        return Refusal("condition_not_met", cites=_cites(in_time))
    window = max(rule.within_days or 0 for rule in for_status)
    return Refusal("too_late", {"days": days, "window": window}, _cites(for_status))


def _days_since_delivery(order: Order, rules: Rules, at: datetime) -> int | None:
    """Calendar days in the shop's time zone. The window has not begun for what is undelivered."""
    if order.delivered_at is None:
        return None if order.status == "delivered" else 0
    zone = rules.timezone
    return (at.astimezone(zone).date() - order.delivered_at.astimezone(zone).date()).days


def _quote(
    balance: Balance,
    wanted: dict[str, int],
    with_shipping: bool,
    cites: list[str],
    checks: dict[str, str],
    left_out: Refusal | None,
) -> Quote | Refusal:
    items = [balance.lines[id].take(quantity) for id, quantity in wanted.items()]
    is_last = all(wanted.get(id, 0) == line.left for id, line in balance.lines.items())
    shipping = balance.shipping_left_minor if with_shipping and is_last else 0
    amount = min(sum(item.value_minor for item in items) + shipping, balance.left_minor)
    if not amount:
        return Refusal("nothing_to_pay")
    return Quote(items, shipping, amount, cites, checks, left_out)


def _cites(rules: list[Allow]) -> list[str]:
    return list(dict.fromkeys(rule.cites for rule in rules))
