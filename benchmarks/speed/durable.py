"""The refund on DBOS: two async workflows under idempotent ids, with all I/O in steps.

It has a step for each outside call (nine), or in its lean form as few as stay safe (six).
"""

from dbos import DBOS, SetWorkflowID

from benchmarks.shop import FACTS, STAFF
from benchmarks.speed.ledger import new_proposal, quote, request_for


def dbos_refund(orders, provider, ledger, url, pool_size, *, lean):
    DBOS(
        config={
            "name": "refunds",
            "system_database_url": url,
            "sys_db_pool_size": pool_size,
            "log_level": "ERROR",
        }
    )

    # Lean, an order and its refunds are one step, and so are the claim and the send.
    outside_call = (lambda function: function) if lean else DBOS.step()
    group = DBOS.step() if lean else (lambda function: function)

    @outside_call
    async def get_order(order_id):
        return (await orders.get_order(order_id)).model_dump(mode="json")

    @outside_call
    async def count_refunds(order):
        return len(await provider.list_refunds(order["payments"][0]["reference"]))

    @outside_call
    async def claim(proposal, order):
        await ledger.claim(proposal, order["payments"][0]["amount_minor"])

    @outside_call
    async def send(proposal):
        return (await provider.refund(request_for(proposal))).reference

    @group
    async def look_up(order_id):
        order = await get_order(order_id)
        return order, await count_refunds(order)

    @group
    async def pay(proposal, order):
        await claim(proposal, order)
        return await send(proposal)

    @DBOS.step()
    async def propose(order):
        proposal = new_proposal(order)
        await ledger.propose(proposal)
        return proposal

    @DBOS.step()
    async def record_approval(proposal, by):
        await ledger.approve(proposal, by)

    @DBOS.step()
    async def confirm(proposal, reference):
        await ledger.complete(proposal, reference)

    @DBOS.workflow()
    async def request(order_id, facts):
        order, earlier = await look_up(order_id)
        return await propose(order) if facts["unopened"] and not earlier else None

    @DBOS.workflow()
    async def approve(proposal, by):
        await record_approval(proposal, by)
        order, earlier = await look_up(proposal["order_id"])
        if quote(order) != proposal["amount_minor"] or earlier:
            return None
        reference = await pay(proposal, order)
        await confirm(proposal, reference)
        return reference

    DBOS.launch()

    async def refund(order_id):
        with SetWorkflowID(f"request-{order_id}"):
            proposal = await request(order_id, FACTS)
        with SetWorkflowID(f"approve-{proposal['id']}"):
            return await approve(proposal, STAFF.id)

    return refund
