"""Check a supervisor's grant before its thread stores it, so that only they see a refusal."""

from dataclasses import replace

from refundgraph.errors import InvalidInput, NotFound
from refundgraph.nodes.context import RunContext
from refundgraph.payments.quoting import Quotation, quote, read_snapshot
from refundgraph.policy.quotation import Wanted
from refundgraph.state.graph import Request
from refundgraph.state.money import show


async def check_grant(ctx: RunContext, request: Request) -> None:
    deps, amount_minor = ctx.deps, request.amount_minor
    lookups = replace(deps.lookups, reviewer=None)  # The shop's review cannot refuse a grant.
    order = await lookups.order(request.order_id)
    if order is None or not order.for_customer(ctx.customer_id or order.customer_id):
        raise NotFound(f"This thread's customer has no order {request.order_id!r}.")
    snapshot = await read_snapshot(deps.ledger, lookups, order)
    money_minor = None if request.lines else amount_minor
    wanted = Wanted(request.lines, {}, deps.ledger.clock(), exception=True, money_minor=money_minor)
    result = await quote(lookups, snapshot, (await deps.policy.current()).rules, wanted)
    assert isinstance(result, Quotation)  # An exception depends on no fact.
    if not result.parts:
        refusal = result.left_out[0]
        raise InvalidInput(deps.wordings.get()(refusal.sentence, order=order.id, **refusal.details))
    if amount_minor is None:
        return
    if amount_minor > (left_minor := snapshot.balance.left_minor):
        most = show(left_minor, order.currency)
        raise InvalidInput(f"Only {most} is left to refund of order {order.id}.")
    if amount_minor > (worth_minor := result.parts[0].amount_minor):
        raise InvalidInput(
            f"Those items are worth {show(worth_minor, order.currency)}. To refund more, "
            "grant the rest as an amount with no items."
        )
