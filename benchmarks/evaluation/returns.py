"""A scripted customer for each return in τ²-bench's training tasks, in each of several styles."""

import random
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from benchmarks import tau2_orders
from refundgraph import Order, Thread
from refundgraph.state.order import Line

MAX_TURNS = 6

STYLES = {
    "names": "Hi, I'd like to return {names} from order {order}. Nothing has been opened.",
    "ids": "Please refund these items of order {order}: {ids}",
    "no items": "I need to send back some things from order {order}",
    "no order": "can i return {names}? i can't find my order number",
    "except": "Refund everything in {bare}{rest}. It's all still sealed.",
    "hasty": "RETRUN {shouted} ORDER {bare}",
}
YESES = ["Yes", "yep, still sealed", "It is.", "I haven't opened anything.", "Yes, they are."]


@dataclass
class Orders:
    by_id: dict[str, Order]

    async def get_order(self, order_id):
        return self.by_id.get(order_id)

    async def list_orders(self, customer_id):
        return [order for order in self.by_id.values() if order.customer_id == customer_id]


class Return:
    """Opens in one style. Asked about the items, gives their full names, and then their ids."""

    def __init__(self, name: str, order: Order, lines: dict[str, int], style: str, shop: dict):
        self.name, self.customer_id, self.shop = f"{name}, {style}", order.customer_id, shop
        self.order, self.lines, self.style = order, lines, style
        self.random, self.turns, self.times_asked = random.Random(self.name), 0, 0

    def next_message(self, thread: Thread | None) -> str | None:
        self.turns += 1
        if thread is None:
            return self._opening()
        if thread.proposal or self.turns > MAX_TURNS:
            return None
        asked = thread.messages[-1].text.lower()
        if "unopened" in asked:
            return self.random.choice(YESES)
        if "which order" in asked or "order number" in asked:
            return f"It's {self.order.id}"
        self.times_asked += 1
        lines = [line for line in self.order.lines if line.id in self.lines]
        lines = [line for line in lines if line.id in asked] or lines
        if "how many" in asked:
            return str(self.lines[next((x for x in lines if x.name.lower() in asked), lines[0]).id])
        if self.times_asked == 1:
            return _listed([f"{self.lines[line.id]} {line.name}" for line in lines])
        return f"I want to return {self._ids()} from order {self.order.id}"

    def judge(self, thread: Thread) -> tuple[bool, bool]:
        made = [(proposal.order_id, proposal.lines) for proposal in thread.proposals]
        right = made == [(self.order.id, self.lines)]
        return right, bool(made) and not right

    def _opening(self) -> str:
        kept = {line.id: line.quantity - self.lines.get(line.id, 0) for line in self.order.lines}
        names, rest = self._names(self.lines), self._names(kept)
        return STYLES[self.style].format(
            order=self.order.id,
            bare=self.order.id.lstrip("#").lower(),
            names=names,
            shouted=names.upper().replace("THE ", ""),
            ids=self._ids(),
            rest=rest and f" except {rest}",
        )

    def _names(self, units: dict[str, int]) -> str:
        """By the product's name alone, as people do, even where two lines share it."""
        counts = Counter()
        for line in self.order.lines:
            counts[_product(line)] += units.get(line.id, 0)
        return _listed(
            [f"the {name}" if n == 1 else f"{n} {name}s" for name, n in counts.items() if n]
        )

    def _ids(self) -> str:
        return ", ".join(id if n == 1 else f"{n} x {id}" for id, n in self.lines.items())


def _product(line: Line) -> str:
    return line.name.partition(" (")[0].lower()


def _listed(parts: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def cases(folder: Path, scratch: Path) -> list[Return]:
    policy = scratch / "policy"
    policy.mkdir()
    (policy / "returns.md").write_text("## 1. Returns\nUnopened items can be returned.\n")
    (policy / "rules.toml").write_text(
        '[facts]\nunopened = "Is everything still unopened?"\n'
        '[[allow]]\ncites = "returns:section-1"\nrequires = { unopened = true }\n'
    )
    orders = {order.id: order for order in tau2_orders.convert(folder)}
    shop = {"orders": Orders(orders), "policy": policy}
    return [
        Return(
            f"return {n}", orders[each["order_id"]], dict(Counter(each["item_ids"])), style, shop
        )
        for n, each in enumerate(tau2_orders.returns(folder), 1)
        for style in STYLES
    ]
