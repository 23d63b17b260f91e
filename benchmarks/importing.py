"""How long one million order lines take to import, and in how much memory.

    python -m benchmarks.importing [--lines 1000000] [--per-order 3] [--formats csv jsonl]

Each import runs in a process of its own, against an embedded Postgres, so that its memory is its
own. The CSV is the hard case: no two rows of one order are adjacent. Postgres's memory is not
counted; its time is part of the elapsed seconds.
"""

import argparse
import asyncio
import csv
import multiprocessing
import random
import resource
import statistics
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, datetime, timedelta
from pathlib import Path

import orjson

from benchmarks.shop import own_postgres
from refundgraph.adapters.imported import ImportedOrders, import_orders
from refundgraph.database.pool import Database
from refundgraph.database.schema import migrate

START = datetime(2025, 1, 1, tzinfo=UTC)
HEADER = (
    "order_id,customer_id,currency,status,placed_at,delivered_at,"
    "item,category,quantity,unit_price,shipping,total,payment_reference"
)


def order(number: int, per_order: int) -> dict:
    products = [(number * 7919 + n * 104_729) % 20_000 for n in range(per_order)]
    lines = [
        {
            "id": str(n),
            "name": f"Product {product}, size M",
            "category": f"category-{product % 40}",
            "quantity": 1 + (number + n) % 4,
            "unit_price_minor": 199 + product * 3,
        }
        for n, product in enumerate(products, 1)
    ]
    paid = 490 + sum(line["quantity"] * line["unit_price_minor"] for line in lines)
    placed = START + timedelta(seconds=61 * number)
    return {
        "id": f"A-{number}",
        "customer_id": f"c-{number * 31 % 150_000}",
        "currency": "EUR",
        "status": "delivered",
        "placed_at": placed.isoformat(),
        "delivered_at": (placed + timedelta(days=3)).isoformat(),
        "lines": lines,
        "shipping_minor": 490,
        "payments": [{"reference": f"pi_{number:024}", "amount_minor": paid}],
    }


def major(minor: int) -> str:
    return f"{minor // 100}.{minor % 100:02}"


def write(path: Path, orders: int, per_order: int) -> None:
    with path.open("w", newline="") as file:
        if path.suffix == ".jsonl":
            for number in range(orders):
                print(orjson.dumps(order(number, per_order)).decode(), file=file)
            return
        table = csv.writer(file)
        table.writerow(HEADER.split(","))
        for position in range(per_order):
            for number in range(orders):
                sale = order(number, per_order)
                line, [payment] = sale["lines"][position], sale["payments"]
                table.writerow([
                    *list(sale.values())[:6],
                    line["name"], line["category"], line["quantity"],
                    major(line["unit_price_minor"]), major(sale["shipping_minor"]),
                    major(payment["amount_minor"]), payment["reference"],
                ])  # fmt: skip


async def measure(url: str, path: Path, lines: int) -> str:
    await migrate(url)
    db = Database(url, pool_size=1)
    async with db.pool:
        began, cpu = time.perf_counter(), time.process_time()
        imported = await import_orders(db, path)
        seconds, cpu = time.perf_counter() - began, time.process_time() - cpu
        if imported.lines != lines:
            raise SystemExit(f"Expected {lines} lines: {imported}")
        source, lookups = ImportedOrders(db), []
        for number in random.Random(0).choices(range(imported.orders), k=1000):
            began = time.perf_counter()
            await source.get_order(f"A-{number}")
            lookups.append(time.perf_counter() - began)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    return (
        f"{imported.added:>9,} added {imported.unchanged:>9,} unchanged  {seconds:5.1f} s  "
        f"{cpu:5.1f} s CPU  {megabytes:4.0f} MB  lookup {statistics.median(lookups) * 1e3:.2f} ms"
    )


def run(url: str, path: Path, lines: int) -> str:
    return asyncio.run(measure(url, path, lines))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--lines", type=int, default=1_000_000)
    parser.add_argument("--per-order", type=int, default=3)
    parser.add_argument("--formats", nargs="+", choices=["csv", "jsonl"], default=["csv", "jsonl"])
    options = parser.parse_args()
    orders = -(-options.lines // options.per_order)
    lines, spawn = orders * options.per_order, multiprocessing.get_context("spawn")
    with own_postgres() as server, tempfile.TemporaryDirectory() as folder:
        for kind in options.formats:
            path = Path(folder, f"orders.{kind}")
            write(path, orders, options.per_order)
            print(f"{kind}: {lines:,} lines, {orders:,} orders, {path.stat().st_size:,} bytes")
            with server.scratch_database() as url:
                for attempt in ("first", "again"):
                    with ProcessPoolExecutor(1, spawn) as process:
                        print(f"  {attempt}", process.submit(run, url, path, lines).result())
            path.unlink()


if __name__ == "__main__":
    main()
