"""The peers' ledger: the least that makes a refund safe, with a lock on the order."""

from uuid import uuid4

from refundgraph.ports import RefundRequest

SCHEMA = """
    CREATE TABLE IF NOT EXISTS order_locks (order_id text PRIMARY KEY);
    CREATE TABLE IF NOT EXISTS refunds (
        id text PRIMARY KEY,
        order_id text NOT NULL,
        payment text NOT NULL,
        amount_minor bigint NOT NULL,
        currency text NOT NULL,
        status text NOT NULL,
        approved_by text,
        reference text
    );
    CREATE INDEX IF NOT EXISTS refunds_order ON refunds (order_id);
"""


def quote(order):
    return sum(line["quantity"] * line["unit_price_minor"] for line in order["lines"])


def new_proposal(order):
    return {
        "id": uuid4().hex,
        "order_id": order["id"],
        "payment": order["payments"][0]["reference"],
        "amount_minor": quote(order),
        "currency": order["currency"],
    }


def request_for(proposal):
    return RefundRequest(
        key=proposal["id"],
        proposal_id=proposal["id"],
        order_id=proposal["order_id"],
        payment_reference=proposal["payment"],
        amount_minor=proposal["amount_minor"],
        currency=proposal["currency"],
    )


class Ledger:
    def __init__(self, pool):
        self.pool = pool

    async def create(self):
        async with self.pool.connection() as connection:
            await connection.execute(SCHEMA, prepare=False)

    async def propose(self, proposal):
        await self._execute(
            """
            WITH lock AS (INSERT INTO order_locks VALUES (%(order_id)s) ON CONFLICT DO NOTHING)
            INSERT INTO refunds
            VALUES (%(id)s, %(order_id)s, %(payment)s, %(amount_minor)s, %(currency)s, 'waiting')
            ON CONFLICT DO NOTHING
            """,
            proposal,
        )

    async def approve(self, proposal, by):
        await self._execute(
            "UPDATE refunds SET status = 'approved', approved_by = %s "
            "WHERE id = %s AND status = 'waiting'",
            (by, proposal["id"]),
        )

    async def claim(self, proposal, paid_minor):
        async with self.pool.connection() as connection, connection.transaction():
            await connection.execute(
                "SELECT FROM order_locks WHERE order_id = %(order_id)s FOR UPDATE", proposal
            )
            claimed = await connection.execute(
                """
                UPDATE refunds SET status = 'paying'
                WHERE id = %(id)s AND status IN ('approved', 'paying')
                    AND amount_minor + (
                        SELECT coalesce(sum(amount_minor), 0) FROM refunds
                        WHERE order_id = %(order_id)s AND id <> %(id)s
                            AND status IN ('paying', 'completed')
                    ) <= %(paid)s
                """,
                {**proposal, "paid": paid_minor},
            )
            if claimed.rowcount != 1:
                raise RuntimeError("The claim was refused.")

    async def complete(self, proposal, reference):
        await self._execute(
            "UPDATE refunds SET status = 'completed', reference = %s WHERE id = %s",
            (reference, proposal["id"]),
        )

    async def _execute(self, statement, arguments):
        async with self.pool.connection() as connection:
            await connection.execute(statement, arguments)
