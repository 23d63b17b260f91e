"""A real HTTP server on loopback for an app, and people who call it."""

import json
import socket
import threading
from contextlib import contextmanager

import httpx
import jwt
import uvicorn

from refundgraph.service.tokens import issue
from tests.shop import UNOPENED, eventually

SECRET = "a secret that only these tests know"
KEY = jwt.Key.load(SECRET, "HS256")

ASK = {"expected_state_version": 0, "request": {"order_id": "4821", "facts": UNOPENED}}
"""The body that takes a new thread to a proposal."""


@contextmanager
def running(app):
    """Yields the app's address."""
    config = uvicorn.Config(app, log_config=None, ws="none", timeout_graceful_shutdown=1)
    server = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", 0)) as listening:
        listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        thread = threading.Thread(target=server.run, args=([listening],))
        thread.start()
        try:
            eventually(lambda: server.started)
            yield f"http://127.0.0.1:{listening.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


def address(process):
    """Where a launched `refundgraph serve` listens."""
    line = process.stdout.readline()
    assert line.startswith("Serving on http://127.0.0.1:"), line + process.stderr.read()
    return line.split()[-1]


def client(url, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    # An idle connection is not used again, since the server may close it at that very moment.
    limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
    # There is no TLS here, and loading the certificates would take longer than most tests.
    return httpx.Client(
        base_url=url, headers=headers, trust_env=False, verify=False, timeout=30, limits=limits
    )


def token_of(person):
    return issue(SECRET, person)


def propose(http, **request):
    """Take the thread `t` to a proposal."""
    body = ASK | {"request": ASK["request"] | request}
    return http.post("/threads/t/runs?wait=true", json=body).json()["proposal"]


def events(response):
    """Each server-sent event as its fields, with `data` read as JSON."""
    fields = {}
    for line in response.iter_lines():
        if line and not line.startswith(":"):
            name, _, value = line.partition(": ")
            fields[name] = json.loads(value) if name == "data" else value
        elif fields:
            yield fields
            fields = {}


def until(stream, type):
    """The events' data, up to the first of that type."""
    seen = []
    for event in stream:
        seen.append(event["data"])
        if event["event"] == type:
            return seen
    raise AssertionError(f"The stream ended without {type}.")


def refusal(response):
    return response.status_code, response.json().get("error")
