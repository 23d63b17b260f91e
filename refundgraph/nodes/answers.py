"""Answers and questions that code writes, from the ledger, the order and the catalogue."""

from contextlib import suppress

from refundgraph.agents.contract import OrderView
from refundgraph.agents.mentions import labels, with_items
from refundgraph.agents.order_ids import same_order, spellings
from refundgraph.nodes.context import RunContext
from refundgraph.payments.lookups import LookupFailed
from refundgraph.ports import ListsOrders
from refundgraph.state.dialogue import Found, Listed
from refundgraph.state.graph import MessageDict
from refundgraph.state.order import Order
from refundgraph.state.proposal import OPEN, RESERVED, Proposal
from refundgraph.wording.refunds import standing

MAX_ORDERS_SEARCHED = 50
MAX_ORDERS_OFFERED = 10
MAX_LISTED = 30
MAX_NAME_CHARS = 120
MAX_REFUNDS_READ = 50
MAX_REFUNDS_TOLD = 5


async def refunds(ctx: RunContext, order_id: str | None) -> list[MessageDict]:
    """Where this thread's refunds stand or, if it has none, the customer's in other threads."""
    here = [p for p in ctx.proposals.values() if not order_id or same_order(p.order_id, order_id)]
    if here:
        return [ctx.remind(p) for p in _worth_telling(here) if p not in ctx.news]
    elsewhere = _worth_telling(await _of_customer(ctx, order_id))
    texts = [standing(ctx.wording, proposal)[1] for proposal in elsewhere]
    return [ctx.say("\n".join(texts) or ctx.wording("no_refunds"), "status")]


async def _of_customer(ctx: RunContext, order_id: str | None) -> list[Proposal]:
    if ctx.customer_id is None:
        return []
    order_ids = spellings(order_id) if order_id else []
    return await ctx.deps.ledger.latest(ctx.customer_id, order_ids, MAX_REFUNDS_READ)


def _worth_telling(proposals: list[Proposal]) -> list[Proposal]:
    """What is under way, and the latest word on each order."""
    newest = {proposal.order_id: proposal.id for proposal in proposals}
    return [p for p in proposals if p.status in OPEN | RESERVED or newest[p.order_id] == p.id][
        -MAX_REFUNDS_TOLD:
    ]


def passages(ctx: RunContext, found: Found | None, citations: list[str]) -> MessageDict:
    wording = ctx.wording
    quoted = [p for p in (found["passages"] if found else []) if p["citation"] in citations]
    texts = [
        wording("passage", title=p["title"], text=" ".join(p["text"].split()), source=p["citation"])
        for p in quoted
    ]
    text = "\n\n".join([wording("policy_says"), *texts]) if texts else wording("policy_is_silent")
    return ctx.say(text, "text", dict.fromkeys(p["citation"] for p in quoted))


def which_items(ctx: RunContext, order: OrderView, line_ids: list[str]) -> str:
    wording, by_id = ctx.wording, {line.id: line for line in order.lines}
    lines = [by_id[id] for id in line_ids]
    if len(lines) == 1 and lines[0].quantity > 1:
        return wording("how_many", name=lines[0].name, left=lines[0].quantity, order=order.id)
    listed = [
        wording(
            "listed_item" if label == line.id else "listed_item_with_id",
            number=label,
            name=line.name[:MAX_NAME_CHARS],
            quantity=line.quantity,
            price=f"{line.unit_price} {order.currency}",
            id=line.id,
        )
        for label, line in zip(labels(line_ids), lines[:MAX_LISTED], strict=False)
    ]
    more = ["…"] * (len(lines) > MAX_LISTED)
    return "\n".join([wording("which_items", order=order.id), *listed, *more])


async def which_order(ctx: RunContext, said: str) -> tuple[str, list[Listed]]:
    """Offer the customer's orders: those with an item that they have named, or else the latest."""
    wording, orders = ctx.wording, await _orders(ctx)
    offered = [
        Listed(
            id=order["id"],
            items=[name[:MAX_NAME_CHARS] for name in order["items"][:MAX_LISTED]],
        )
        for order in (with_items(orders, said) or orders)[:MAX_ORDERS_OFFERED]
    ]
    listed = [
        wording(
            "listed_order",
            order=order["id"],
            items=", ".join(order["items"][:5] + ["…"] * (len(order["items"]) > 5)),
        )
        for order in offered
    ]
    return "\n".join([wording("which_order" if listed else "order_number"), *listed]), offered


async def _orders(ctx: RunContext) -> list[Listed]:
    lookups, orders = ctx.deps.lookups, []
    if ctx.customer_id and isinstance(lookups.orders, ListsOrders):
        async with ctx.writer.waiting("order_lookup"):
            with suppress(LookupFailed):
                async with lookups.asking("order source"):
                    listed = await lookups.orders.list_orders(ctx.customer_id)
                    orders = [Order.model_validate(order) for order in listed[:MAX_ORDERS_SEARCHED]]
    return [
        Listed(id=o.id, items=[line.name for line in o.lines])
        for o in orders
        if o.customer_id == ctx.customer_id
    ]
