"""Import the retail orders of τ²-bench, and check that each of its returns is refunded exactly.

    python benchmarks/tau2_orders.py FOLDER [--write orders.jsonl]

FOLDER holds `db.json` and `train_tasks.json`, from sierra-research/tau2-bench (MIT, Sierra
Research). The data has no dates, so the policy here has no return window.
"""

import argparse
import json
import tempfile
from collections import Counter
from collections.abc import Iterable
from decimal import Decimal
from pathlib import Path

from refundgraph import Desk, Principal
from refundgraph.database.embedded import EmbeddedServer
from refundgraph.state.money import show, to_minor
from refundgraph.state.order import Line, Order, Payment

STATUSES = {
    "pending": "unshipped",
    "processed": "shipped",
    "delivered": "delivered",
    "cancelled": "cancelled",
}
SUPERVISOR = Principal(id="supervisor", role="supervisor")


def cents(price: float) -> int:
    return to_minor(Decimal(str(price)), "USD")


def convert(folder: Path) -> list[Order]:
    """The orders in `db.json`. A line's id is its item's, and an item bought twice is one line."""
    return list(map(_order, json.loads((folder / "db.json").read_bytes())["orders"].values()))


def _order(sale: dict) -> Order:
    quantities = Counter(item["item_id"] for item in sale["items"])
    items = {item["item_id"]: item for item in sale["items"]}
    moved: Counter[str] = Counter()
    for entry in sale["payment_history"]:
        moved[entry["transaction_type"]] += cents(entry["amount"])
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
                unit_price_minor=cents(item["price"]),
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


def write(orders: Iterable[Order], path: Path) -> None:
    lines = (f"{order.model_dump_json(exclude_defaults=True)}\n" for order in orders)
    path.write_text("".join(lines), "utf-8")


def returns(folder: Path) -> list[dict]:
    return [
        action["arguments"]
        for task in json.loads((folder / "train_tasks.json").read_bytes())
        for action in task["evaluation_criteria"]["actions"]
        if action["name"] == "return_delivered_order_items"
    ]


def refund(desk: Desk, sale: dict, item_ids: list[str]) -> int:
    """What the provider's receipts add up to."""
    customer = Principal(id=sale["user_id"], role="customer")
    thread = desk.request(sale["order_id"], sale["order_id"], dict(Counter(item_ids)), by=customer)
    if not thread.proposal:
        print(f"{sale['order_id']}: {thread.messages[-1].text}")
        return 0
    receipts = desk.approve(thread.proposal.id, by=SUPERVISOR).receipts
    return sum(receipt.amount_minor for receipt in receipts)


def check(folder: Path, scratch: Path) -> bool:
    """Each return needs its order untouched, so a second return of one gets a new database."""
    sales = json.loads((folder / "db.json").read_bytes(), parse_float=Decimal)["orders"]
    write(convert(folder), scratch / "orders.jsonl")
    (scratch / "returns.md").write_text("## 1. Returns\nDelivered items can be returned.\n")
    (scratch / "rules.toml").write_text('[[allow]]\ncites = "returns:section-1"\n')
    settings = {"orders": "imported", "policy": scratch, "payments": "sandbox"}

    actions, exact, total = returns(folder), 0, 0
    waiting = list(actions)
    with EmbeddedServer(scratch / "postgres") as server:
        while waiting:
            with server.scratch_database() as url, Desk.open(database_url=url, **settings) as desk:
                imported = desk.import_orders(scratch / "orders.jsonl")
                for action in {action["order_id"]: action for action in waiting}.values():
                    waiting.remove(action)
                    sale = sales[action["order_id"]]
                    prices = {item["item_id"]: item["price"] for item in sale["items"]}
                    paid = refund(desk, sale, action["item_ids"])
                    exact += paid == 100 * sum(prices[item] for item in action["item_ids"])
                    total += paid
    print(f"{imported.orders:,} orders and {imported.lines:,} lines imported")
    print(f"{exact} of {len(actions)} returns exact, {show(total, 'USD')} in all")
    return exact == len(actions)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--write", type=Path, help="only convert the orders, into this file")
    options = parser.parse_args()
    if options.write:
        write(convert(options.folder), options.write)
        return
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch).chmod(0o755)  # under root, Postgres runs as another user
        raise SystemExit(not check(options.folder, Path(scratch)))


if __name__ == "__main__":
    main()
