"""The specialist's questions: which order, which items, and how many. Each carries its answers."""

import json
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress

from refundgraph.nodes import answers
from refundgraph.nodes.context import RunContext
from refundgraph.nodes.dialogue import Dialogue, Exit
from refundgraph.payments.calls import LookupFailed
from refundgraph.reader.grammar import mentions
from refundgraph.reader.items import Items
from refundgraph.reader.orders import key, order_ids
from refundgraph.state.dialogue import OfferedOrder
from refundgraph.state.order import Order
from refundgraph.state.thread import Choice
from refundgraph.wording.choices import fixed, listing

MAX_ORDERS_OFFERED = 10
MAX_LINES_OFFERED = 30
MAX_QUANTITIES_OFFERED = 10
MAX_NAME_CHARS = 120
MAX_NAMES_SHOWN = 5

_LIST_MARKS = "-.): "
"""A shop's wording may begin a choice with a bullet or a number, which clients add themselves."""


async def customers_orders(ctx: RunContext) -> list[OfferedOrder]:
    """The customer's recent orders, if the order source can list them."""
    orders = []
    if ctx.customer_id:
        async with ctx.writer.waiting("order_lookup"):
            with suppress(LookupFailed):
                orders = await ctx.deps.lookups.orders_of(ctx.customer_id)
    return [
        {"id": order.id, "items": [_name(line.name) for line in order.lines[:MAX_LINES_OFFERED]]}
        for order in orders
        if ctx.customer_id and order.for_customer(ctx.customer_id)
    ]


def names_in(orders: list[OfferedOrder]) -> dict[str, str]:
    """The items of these orders, under ids that no line can have: NUL, a place, NUL, the order."""
    return {
        f"\0{place}\0{order['id']}": name
        for order in orders
        for place, name in enumerate(order["items"])
    }


def orders_named(text: str, orders: list[OfferedOrder]) -> list[OfferedOrder]:
    """Those of the orders whose id or item stands in the text."""
    named = {key(id) for id in order_ids(text).ids}
    for mention in mentions(text, Items(names_in(orders))):
        named |= {key(id.rpartition("\0")[2]) for id in mention.line_ids}
    return [order for order in orders if key(order["id"]) in named]


async def ask_order(
    dialogue: Dialogue, orders: list[OfferedOrder], named: list[OfferedOrder]
) -> Exit:
    """Offer the orders that the request has `named` or, if there are none, the latest."""
    ctx, talk, wording = dialogue.ctx, dialogue.talk, dialogue.ctx.wording
    offered = (named or orders)[:MAX_ORDERS_OFFERED]
    choices = [
        Choice(
            id=f"order:{order['id']}",
            text=wording(
                "listed_order", order=order["id"], items=listing(order["items"], MAX_NAMES_SHOWN)
            ).lstrip(_LIST_MARKS),
        )
        for order in offered
    ]
    if len(named) > 1:
        choices.append(Choice(id="all", text=wording("choice_all_orders")))
    if named and len(offered) < len(orders):
        choices += fixed(wording, "orders")
    talk.update({"order_id": None, "offered": offered, "lines": {}})
    ids = ", ".join(order["id"] for order in offered)
    text = wording("which_order", orders=ids) if offered else wording("order_number")
    said = ctx.say(text, "question", choices=choices + await _other_business(dialogue))
    return dialogue.reply("Asked which order is meant.", said, asks="order")


async def ask_items(
    dialogue: Dialogue,
    order: Order,
    left: Mapping[str, int],
    guess: Mapping[str, int] | None = None,
    prose: str | None = None,
) -> Exit:
    """Ask which items go back, with any guess first. `prose` is a model's own question."""
    ctx, wording = dialogue.ctx, dialogue.ctx.wording
    everything = {id: count for id, count in left.items() if count}
    guess = everything if sum(everything.values()) == 1 else guess
    whole = Choice(id="all", text=wording("choice_all"))
    text, choices = wording("which_items", order=order.id), [*_lines(dialogue, order, left), whole]
    if guess:
        items = describe(ctx, order, guess)
        text = wording("return_these", order=order.id, items=items)
        id = "all" if guess == everything else f"units:{json.dumps(guess, separators=(',', ':'))}"
        others = [choice for choice in choices if choice.id != id]
        choices = [Choice(id=id, text=wording("choice_return", items=items))]
        choices += others if sum(everything.values()) > 1 else []
    choices += fixed(wording, "orders") + await _other_business(dialogue)
    dialogue.talk["lines"] = {}
    said = ctx.say(prose or text, "question", choices=choices)
    why = f"Asked which items of order {order.id} are meant."
    return dialogue.reply(why, said, asks="prose" if prose else "items")


def ask_quantity(dialogue: Dialogue, order: Order, line_id: str, left: int) -> Exit:
    """Each quantity is at its own place in the list, so a number means one thing."""
    ctx, wording = dialogue.ctx, dialogue.ctx.wording
    counts = range(1, min(left, MAX_QUANTITIES_OFFERED) + 1)
    choices = [Choice(id=f"quantity:{count}", text=str(count)) for count in counts]
    if left <= MAX_QUANTITIES_OFFERED:
        choices += [Choice(id="all", text=wording("choice_all_units")), *fixed(wording, "person")]
    name = next(_name(line.name) for line in order.lines if line.id == line_id)
    text = wording("how_many", name=name, left=left, order=order.id)
    said = ctx.say(text, "question", choices=choices)
    return dialogue.reply(f"Asked how many of line {line_id} are meant.", said, asks="quantity")


def describe(ctx: RunContext, order: Order, units: Mapping[str, int]) -> str:
    lines = [line for line in order.lines if line.id in units]
    items = [ctx.wording("item", quantity=units[x.id], name=_name(x.name)) for x in lines]
    return listing(items, MAX_LINES_OFFERED)


def _lines(dialogue: Dialogue, order: Order, left: Mapping[str, int]) -> list[Choice]:
    """A choice for each line that has units left. Of a long order, those that were named."""
    wording = dialogue.ctx.wording
    lines = dialogue.at_most(MAX_LINES_OFFERED, [line for line in order.lines if left[line.id]])
    namesakes = Counter(_name(line.name).casefold() for line in lines)
    unique = {name for name, count in namesakes.items() if count == 1}
    return [
        Choice(
            id=f"line:{line.id}",
            text=wording(
                "listed_item" if _name(line.name).casefold() in unique else "listed_item_with_id",
                name=_name(line.name),
                price=wording.money(line.unit_price_minor, order.currency),
                id=line.id,
                quantity=left[line.id],
                number="",
            ).lstrip(_LIST_MARKS),
            quantity=left[line.id],
        )
        for line in lines
    ]


async def _other_business(dialogue: Dialogue) -> list[Choice]:
    """The way out of a question. One that rests on a guess offers all else that can be done."""
    ctx = dialogue.ctx
    if dialogue.picks or (dialogue.reading and dialogue.reading.intent == "refund"):
        return fixed(ctx.wording, "person")
    menu = answers.menu(ctx, await answers.refunds_of(ctx))
    return [choice for choice in menu if choice.id != "refund"]


def _name(name: str) -> str:
    return " ".join(name[:MAX_NAME_CHARS].split())
