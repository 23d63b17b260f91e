"""How long a cancel takes, from the call in one process to `cancelled` in another.

    python -m benchmarks.cancelling [--runs 300]

A worker process runs turns through `ChatOpenAI`, against a server on loopback that streams a token
every 10 ms and never finishes. This process follows the thread, and cancels each run at a random
moment after its first delta. The worker's time is when its `say` returns the cancelled run; the
server's is when it finds the request closed. All three read the same monotonic clock.
"""

import argparse
import json
import multiprocessing
import queue
import random
import select
import statistics
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from multiprocessing.connection import Connection

from benchmarks.model import model_settings
from benchmarks.shop import own_postgres
from refundgraph import Desk, Principal

CUSTOMER = Principal(id="c-1001", role="customer")
TOKEN_SECONDS = 0.01
WARM_UP_RUNS = 5

hang_ups: queue.Queue[float] = queue.Queue()


class EndlessModel(BaseHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        choice = {"index": 0, "delta": {"role": "assistant", "content": "word "}}
        chunk = {"id": "1", "object": "chat.completion.chunk", "choices": [choice]}
        try:
            # The request has been read whole, so a readable socket is a closed one.
            while not select.select([self.connection], [], [], TOKEN_SECONDS)[0]:
                self.wfile.write(f"data: {json.dumps(chunk)}\n\n".encode())
        except ConnectionError:
            pass
        hang_ups.put(time.monotonic())


def work(url: str, model_url: str, pipe: Connection) -> None:
    with Desk.open(database_url=url, **model_settings(model_url)) as desk:
        while pipe.recv():
            status = desk.say("t", "Hello", by=CUSTOMER).run.status
            pipe.send((status, time.monotonic()))


def cancel_one(desk: Desk, worker: Connection, delay_seconds: float) -> list[float]:
    after = desk.thread("t", by=CUSTOMER).last_event_id
    events = desk.events("t", after, follow=True, by=CUSTOMER)
    worker.send(True)
    run_id = next(event for event in events if event.type == "message.delta").run_id
    time.sleep(delay_seconds)

    began = time.monotonic()
    desk.cancel(run_id, by=CUSTOMER)
    answered = time.monotonic()
    next(event for event in events if event.type == "run.cancelled")
    heard = time.monotonic()
    events.close()
    status, stopped = worker.recv()
    if status != "cancelled":
        raise RuntimeError(f"The run ended as {status}.")
    return [(moment - began) * 1000 for moment in (answered, hang_ups.get(), stopped, heard)]


def measure(url: str, model_url: str, runs: int) -> list[list[float]]:
    ours, theirs = multiprocessing.Pipe()
    spawn = multiprocessing.get_context("spawn")
    worker = spawn.Process(target=work, args=(url, model_url, theirs), daemon=True)
    delays = random.Random(0)
    with Desk.open(database_url=url) as desk:
        desk.say("t", "Hello", by=CUSTOMER)
        worker.start()
        times = [cancel_one(desk, ours, delays.uniform(0, 0.1)) for _ in range(WARM_UP_RUNS + runs)]
    ours.send(False)
    worker.join()
    return times[WARM_UP_RUNS:]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--runs", type=int, default=300)
    runs = parser.parse_args().runs

    with own_postgres() as server, ThreadingHTTPServer(("127.0.0.1", 0), EndlessModel) as model:
        threading.Thread(target=model.serve_forever, daemon=True).start()
        times = measure(server.url(), f"http://127.0.0.1:{model.server_port}/v1", runs)
        model.shutdown()

    moments = [
        "`cancel()` returns",
        "the model's request is closed",
        "the worker has the run as `cancelled`",
        "a follower hears `run.cancelled`",
    ]
    print(f"| from `cancel()`, over {runs} runs, until | median, ms | p99, ms | slowest, ms |")
    print("|---|---|---|---|")
    for moment, each in zip(moments, zip(*times, strict=True), strict=True):
        p99 = statistics.quantiles(each, n=100, method="inclusive")[98]
        print(f"| {moment} | {statistics.median(each):.1f} | {p99:.1f} | {max(each):.1f} |")


if __name__ == "__main__":
    main()
