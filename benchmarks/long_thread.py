"""Whether turn 1,000 of one thread costs what turn 10 does, in time and in bytes.

    python -m benchmarks.long_thread [--turns 1000]

Two kinds of thread are measured, with the reader. In one the customer asks about the policy
on every turn. In the other every turn is a refund of a new order, approved and paid, so that the
thread's ledger grows too.

A figure is the median of the ten turns from the one named. The early turns are taken in a second,
new database, alternately with the late ones, so that both meet the same load on the machine. Bytes
are those of the rows that a turn adds. On disk is the growth of all tables and their indexes.
"""

import argparse
import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import psycopg
from psycopg import sql

from benchmarks.shop import Orders, own_postgres, settings
from refundgraph import Desk, Order, Principal
from refundgraph.database.embedded import EmbeddedServer

CUSTOMER = Principal(id="c-1001", role="customer")
AGENT = Principal(id="sam", role="agent")
EARLY_TURN = 10
SAMPLES = 10

_TABLES = "SELECT schemaname, relname FROM pg_stat_user_tables"
_ON_DISK = "SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables"

Turn = Callable[[Desk, int], None]


class OneCustomersOrders(Orders):
    async def get_order(self, order_id: str) -> Order:
        order = await super().get_order(order_id)
        return order.model_copy(update={"customer_id": CUSTOMER.id})


def ask(desk: Desk, number: int) -> None:
    thread = desk.say("t", "How long do I have to return an unopened item?", by=CUSTOMER)
    if not thread.messages[-1].citations:
        raise RuntimeError(f"Turn {number} was not answered from the policy.")


def refund(desk: Desk, number: int) -> None:
    order_id = str(100_000 + number)
    thread = desk.say("t", f"Please refund order {order_id}. It is unopened.", by=CUSTOMER)
    proposal = desk.approve(thread.proposal.id, by=AGENT)
    if (proposal.order_id, proposal.status) != (order_id, "completed"):
        raise RuntimeError(f"Turn {number} was not paid.")


@dataclass
class Conversation:
    desk: Desk
    connection: psycopg.Connection
    turn: Turn
    turns: int = 0

    def go_to(self, turns: int) -> None:
        while self.turns < turns:
            self.turns += 1
            self.turn(self.desk, self.turns)

    def cost_of_next_turn(self) -> tuple[float, int]:
        before, began = self.row_bytes(), time.perf_counter()
        self.go_to(self.turns + 1)
        return (time.perf_counter() - began) * 1000, self.row_bytes() - before

    def row_bytes(self) -> int:
        query = sql.SQL("SELECT coalesce(sum(pg_column_size(t.*)), 0) FROM {} t")
        return sum(
            self.connection.execute(query.format(sql.Identifier(*table))).fetchone()[0]
            for table in self.connection.execute(_TABLES).fetchall()
        )

    def disk_bytes(self) -> int:
        return self.connection.execute(_ON_DISK).fetchone()[0]


@contextmanager
def conversation(server: EmbeddedServer, turn: Turn) -> Iterator[Conversation]:
    with (
        server.scratch_database() as url,
        Desk.open(**settings(url, orders=OneCustomersOrders(), payments="sandbox")) as desk,
        psycopg.connect(url, autocommit=True) as connection,
    ):
        yield Conversation(desk, connection, turn)


def measure(server: EmbeddedServer, turn: Turn, turns: int) -> list[str]:
    with conversation(server, turn) as early, conversation(server, turn) as late:
        empty = late.disk_bytes()
        late.go_to(turns - 1)
        full = late.disk_bytes()
        early.go_to(EARLY_TURN - 1)
        costs = [(*early.cost_of_next_turn(), *late.cost_of_next_turn()) for _ in range(SAMPLES)]

    early_ms, early_bytes, late_ms, late_bytes = map(statistics.median, zip(*costs, strict=True))
    return [
        f"{early_ms:.1f} ms, {early_bytes / 1000:.1f} KB",
        f"{late_ms:.1f} ms, {late_bytes / 1000:.1f} KB",
        f"{late_ms / early_ms:.2f}",
        f"{late_bytes / early_bytes:.2f}",
        f"{(full - empty) / 1_000_000:.1f} MB",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--turns", type=int, default=1000)
    turns = parser.parse_args().turns

    print(
        f"| each turn | turn {EARLY_TURN} | turn {turns:,} | time ratio | bytes ratio | on disk |"
    )
    print("|---|---|---|---|---|---|")
    with own_postgres() as server:
        for name, turn in (("a policy question", ask), ("a refund, approved and paid", refund)):
            print(f"| {name} | {' | '.join(measure(server, turn, turns))} |", flush=True)


if __name__ == "__main__":
    main()
