"""A case for each return in τ²-bench's training tasks, in each of several styles."""

from collections import Counter
from pathlib import Path

from benchmarks import tau2_orders
from benchmarks.evaluation.customer import Case
from refundgraph import Order

STYLES = {
    "names": "Hi, I'd like to return {names} from order {order}. Nothing has been opened.",
    "ids": "Please refund these items of order {order}: {ids}",
    "except": "Refund everything in {bare}{rest}. It's all still sealed.",
    "hasty": "RETRUN {shouted} ORDER {bare}",
    "no items": "I need to send back some things from order {order}",
    "no order": "can i return {names}? i can't find my order number",
}


def write_policy(folder: Path) -> Path:
    folder.mkdir()
    (folder / "returns.md").write_text("## 1. Returns\nUnopened items can be returned.\n")
    (folder / "rules.toml").write_text(
        '[facts]\nunopened = "Is everything still unopened?"\n'
        '[[allow]]\ncites = "returns:section-1"\nrequires = { unopened = true }\n'
    )
    return folder


def cases(folder: Path, orders: dict[str, Order], style: str) -> list[Case]:
    found = []
    for n, each in enumerate(tau2_orders.returns(folder), 1):
        order, lines = orders[each["order_id"]], dict(Counter(each["item_ids"]))
        goal = {"kind": "refund", "order": order.id, "lines": lines, "unopened": True}
        messages = [_opening(order, lines, style)]
        found.append(Case(f"return {n}", messages, goal, "Yes", customer_id=order.customer_id))
    return found


def _opening(order: Order, lines: dict[str, int], style: str) -> str:
    kept = {line.id: line.quantity - lines.get(line.id, 0) for line in order.lines}
    names, rest = _names(order, lines), _names(order, kept)
    return STYLES[style].format(
        order=order.id,
        bare=order.id.lstrip("#").lower(),
        names=names,
        shouted=names.upper().replace("THE ", ""),
        ids=", ".join(id if n == 1 else f"{n} x {id}" for id, n in lines.items()),
        rest=rest and f" except {rest}",
    )


def _names(order: Order, units: dict[str, int]) -> str:
    """By the product's name alone, as people do, even where two lines share it."""
    counts = Counter()
    for line in order.lines:
        counts[line.name.partition(" (")[0].lower()] += units.get(line.id, 0)
    parts = [f"the {name}" if n == 1 else f"{n} {name}s" for name, n in counts.items() if n]
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))
