"""Refunds over HTTP, with one and with two `refundgraph serve` on the same database.

With two, each refund is requested from one process and approved in the other. The two cases take
turns. CPU is shown for each party, since all of them share this machine's cores.
"""

import json
import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from statistics import median, quantiles
from uuid import uuid4

import psutil
import psycopg

from benchmarks.serving import SECRET, environment, served
from benchmarks.shop import FACTS, STAFF, customer_of
from refundgraph.service.tokens import issue

AT_ONCE = 32


def post(connection, path, body, token):
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    connection.request("POST", path, json.dumps(body).encode(), headers)
    response = connection.getresponse()
    answer = json.loads(response.read())
    if response.status != 200:
        raise RuntimeError(f"{path}: {response.status} {answer}")
    return answer


def refund(asked, approving, order_id, staff_token):
    body = {"expected_state_version": 0, "request": {"order_id": order_id, "facts": FACTS}}
    token = issue(SECRET, customer_of(order_id))
    thread = post(asked, f"/threads/{order_id}/runs?wait=true", body, token)
    proposal = post(approving, f"/proposals/{thread['proposal']['id']}/approve", {}, staff_token)
    if len(proposal["receipts"]) != 1:
        raise RuntimeError(f"Order {order_id} was not refunded: {proposal['status']}.")


def one_round(ports, count):
    """The seconds that each refund took."""
    queue, staff_token = iter([uuid4().hex[:12] for _ in range(count)]), issue(SECRET, STAFF)

    def client(number):
        first, second = (ports[(number + n) % len(ports)] for n in (0, 1))
        latencies = []
        with (
            closing(HTTPConnection("127.0.0.1", first, timeout=60)) as asked,
            closing(HTTPConnection("127.0.0.1", second, timeout=60)) as approving,
        ):
            for order_id in queue:
                began = time.perf_counter()
                refund(asked, approving, order_id, staff_token)
                latencies.append(time.perf_counter() - began)
        return latencies

    with ThreadPoolExecutor(AT_ONCE) as clients:
        return [seconds for each in clients.map(client, range(AT_ONCE)) for seconds in each]


def cpu_seconds(services, postmaster):
    """So far, of the services, of Postgres and of the clients."""
    postgres = sum(postmaster.cpu_times()[:4])
    for child in postmaster.children():
        with suppress(psutil.NoSuchProcess):
            postgres += sum(child.cpu_times()[:2])
    return sum(sum(each.cpu_times()[:2]) for each in services), postgres, time.process_time()


def measure(url, count, rounds):
    results = {1: [], 2: []}
    with psycopg.connect(url) as connection:
        postmaster = psutil.Process(connection.info.backend_pid).parent()
    with ExitStack() as stack:
        pids, ports = zip(
            *(stack.enter_context(served(environment(url))) for _ in results), strict=True
        )
        services = [psutil.Process(pid) for pid in pids]
        one_round(ports, count // 2)
        for _ in range(rounds):
            for processes, found in results.items():
                before, began = cpu_seconds(services, postmaster), time.perf_counter()
                latencies = one_round(ports[:processes], count)
                seconds, after = time.perf_counter() - began, cpu_seconds(services, postmaster)
                cpu = [(now - then) / count for now, then in zip(after, before, strict=True)]
                found.append((count / seconds, latencies, cpu))
    return results


def report(url, count, rounds):
    results = measure(url, count, rounds)
    print(
        f"| processes, {AT_ONCE} clients, {os.cpu_count()} cores | refunds/s (range) | p50 ms "
        "| p99 ms | service CPU ms | Postgres CPU ms | client CPU ms | cores busy |"
    )
    print("|--:" * 8 + "|")
    for processes, found in results.items():
        rates, each_round, cpus = zip(*found, strict=True)
        latencies = [1000 * seconds for each in each_round for seconds in each]
        cpu = [median(party) for party in zip(*cpus, strict=True)]
        cells = [
            processes,
            f"{median(rates):.0f} ({min(rates):.0f}-{max(rates):.0f})",
            f"{median(latencies):.0f}",
            f"{quantiles(latencies, n=100)[98]:.0f}",
            *(f"{1000 * seconds:.1f}" for seconds in cpu),
            f"{sum(cpu) * median(rates):.1f}",
        ]
        print("|", " | ".join(map(str, cells)), "|")
