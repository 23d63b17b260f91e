"""A case for each return in τ²-bench's training tasks, in each of several styles.

The folder holds `db.json` and `train_tasks.json`, from sierra-research/tau2-bench (MIT, Sierra
Research). The data has no dates, so the policy here has no return window.
"""

import json
from collections import Counter
from decimal import Decimal
from pathlib import Path

from benchmarks.evaluation.customer import Case
from refundgraph.state.money import to_minor
from refundgraph.state.order import Line, Order, Payment

STATUSES = {
    "pending": "unshipped",
    "processed": "shipped",
    "delivered": "delivered",
    "cancelled": "cancelled",
}
STYLES = {
    "names": "Hi, I'd like to return {names} from order {order}. Nothing has been opened.",
    "ids": "Please refund these items of order {order}: {ids}",
    "except": "Refund everything in {bare}{rest}. It's all still sealed.",
    "hasty": "RETRUN {shouted} ORDER {bare}",
    "no items": "I need to send back some things from order {order}",
    "no order": "can i return {names}? i can't find my order number",
}


def read_orders(folder: Path) -> dict[str, Order]:
    """By id. A line's id is its item's, and an item bought twice is one line."""
    sales = json.loads((folder / "db.json").read_bytes())["orders"].values()
    return {sale["order_id"]: _order(sale) for sale in sales}


def write_policy(folder: Path) -> Path:
    (folder / "returns.md").write_text("## 1. Returns\nUnopened items can be returned.\n")
    (folder / "rules.toml").write_text(
        '[facts]\nunopened = "Is everything still unopened?"\n'
        '[[allow]]\ncites = "returns:section-1"\nrequires = { unopened = true }\n'
    )
    return folder


def cases(folder: Path, orders: dict[str, Order], style: str) -> list[Case]:
    found = []
    for n, each in enumerate(_returns(folder), 1):
        order, lines = orders[each["order_id"]], dict(Counter(each["item_ids"]))
        goal = {"kind": "refund", "order": order.id, "lines": lines, "unopened": True}
        messages = [_opening(order, lines, style)]
        found.append(Case(f"return {n}", messages, goal, "Yes", customer_id=order.customer_id))
    return found


def _cents(price: float) -> int:
    return to_minor(Decimal(str(price)), "USD")


def _order(sale: dict) -> Order:
    quantities = Counter(item["item_id"] for item in sale["items"])
    items = {item["item_id"]: item for item in sale["items"]}
    moved: Counter[str] = Counter()
    for entry in sale["payment_history"]:
        moved[entry["transaction_type"]] += _cents(entry["amount"])
    return Order(
        id=sale["order_id"],
        customer_id=sale["user_id"],
        currency="USD",
        status=STATUSES[sale["status"]],
        lines=[
            Line(
                id=item_id,
                name=f"{item['name']} ({', '.join(item['options'].values())})",
                quantity=quantities[item_id],
                unit_price_minor=_cents(item["price"]),
            )
            for item_id, item in items.items()
        ],
        payments=[
            Payment(
                reference=f"payment-{sale['order_id'].lstrip('#')}",
                method=sale["payment_history"][0]["payment_method_id"].rpartition("_")[0],
                amount_minor=moved["payment"],
                refunded_minor=moved["refund"],
            )
        ],
    )


def _returns(folder: Path) -> list[dict]:
    return [
        action["arguments"]
        for task in json.loads((folder / "train_tasks.json").read_bytes())
        for action in task["evaluation_criteria"]["actions"]
        if action["name"] == "return_delivered_order_items"
    ]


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
