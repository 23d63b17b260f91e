"""The refund on DBOS: two async workflows under idempotent ids, with all I/O in steps.

That is its faster form. One workflow that waits for the approval in `recv` is slower.
"""

from dbos import DBOS, SetWorkflowID

from benchmarks.shop import FACTS, STAFF
from benchmarks.speed.ledger import new_proposal, quote, request_for


def dbos_refund(orders, provider, ledger, url, pool_size):
    DBOS(
        config={
            "name": "refunds",
            "system_database_url": url,
            "sys_db_pool_size": pool_size,
            "log_level": "ERROR",
        }
    )

    @DBOS.step()
    async def look_up(order_id):
        order = (await orders.get_order(order_id)).model_dump(mode="json")
        return order, len(await provider.list_refunds(order["payments"][0]["reference"]))

    @DBOS.step()
    async def propose(order):
        proposal = new_proposal(order)
        await ledger.propose(proposal)
        return proposal

    @DBOS.step()
    async def record_approval(proposal, by):
        await ledger.approve(proposal, by)

    @DBOS.step()
    async def pay(proposal, paid_minor):
        await ledger.claim(proposal, paid_minor)
        return (await provider.refund(request_for(proposal))).reference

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
        reference = await pay(proposal, order["payments"][0]["amount_minor"])
        await confirm(proposal, reference)
        return reference

    DBOS.launch()

    async def refund(order_id):
        with SetWorkflowID(f"request-{order_id}"):
            proposal = await request(order_id, FACTS)
        with SetWorkflowID(f"approve-{proposal['id']}"):
            return await approve(proposal, STAFF.id)

    return refund
