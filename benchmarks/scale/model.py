"""An OpenAI-compatible server, in a process of its own, that streams each answer over a second."""

import asyncio
import json
import multiprocessing
import re
import socket
from contextlib import contextmanager, suppress

SECONDS = 1.0
CHUNKS = 10
PROSE = "Hello! I can help you with refunds and our policy."

_HEAD = b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nTransfer-Encoding: chunked\r\n\r\n"
_CONTEXT = multiprocessing.get_context("spawn")


class Waits:
    """Counts the calls of something slow, and can hold them all. Shared between two processes."""

    def __init__(self):
        self.calls, self.now, self.most, self.holding = (_CONTEXT.RawValue("i") for _ in range(4))

    @contextmanager
    def counted(self):
        self.calls.value += 1
        self.now.value += 1
        self.most.value = max(self.most.value, self.now.value)
        try:
            yield
        finally:
            self.now.value -= 1

    async def pause(self, seconds):
        await asyncio.sleep(seconds)
        while self.holding.value:
            await asyncio.sleep(0.1)


@contextmanager
def slow_model(waits):
    """Gives the base URL."""
    with socket.create_server(("127.0.0.1", 0), backlog=4096) as listening:
        process = _CONTEXT.Process(target=_serve, args=(listening, waits), daemon=True)
        process.start()
        try:
            yield f"http://127.0.0.1:{listening.getsockname()[1]}/v1"
        finally:
            process.terminate()
            process.join()


def _serve(listening, waits):
    async def connected(reader, writer):
        with suppress(ConnectionError, asyncio.IncompleteReadError):
            while head := await reader.readuntil(b"\r\n\r\n"):
                length = int(re.search(rb"(?i)content-length: *(\d+)", head)[1])
                body = json.loads(await reader.readexactly(length))
                with waits.counted():
                    await _stream(writer, waits, *_answer(body))
        writer.close()

    async def main():
        server = await asyncio.start_server(connected, sock=listening, backlog=4096)
        await server.serve_forever()

    asyncio.run(main())


def _answer(body):
    """The deltas and the finish reason: prose until an order is named, then the role's tool."""
    said = [message["content"] for message in body["messages"] if message["role"] == "user"]
    if not (order := re.search(r"order (\d+)", said[-1])):
        return [{"content": piece} for piece in _pieces(PROSE)], "stop"
    tool, arguments = "hand_over", {"order_id": order[1]}
    if tool not in (offered["function"]["name"] for offered in body["tools"]):
        tool = "prepare_refund"
        arguments["facts"] = [{"name": "unopened", "value": True, "words": "it is unopened"}]
    calls = [{"index": 0, "function": {"arguments": p}} for p in _pieces(json.dumps(arguments))]
    calls[0].update(id="call_1", type="function")
    calls[0]["function"]["name"] = tool
    return [{"tool_calls": [call]} for call in calls], "tool_calls"


def _pieces(text):
    return [text[len(text) * n // CHUNKS : len(text) * (n + 1) // CHUNKS] for n in range(CHUNKS)]


async def _stream(writer, waits, deltas, finish):
    def event(data):
        text = f"data: {data}\n\n".encode()
        return b"%x\r\n%s\r\n" % (len(text), text)

    def chunk(delta, finish=None):
        fields = {"id": "chatcmpl-1", "object": "chat.completion.chunk", "created": 0}
        choice = {"index": 0, "delta": delta, "finish_reason": finish}
        return event(json.dumps({**fields, "model": "slow", "choices": [choice]}))

    writer.write(_HEAD + chunk({"role": "assistant", "content": ""}))
    for delta in deltas:
        await waits.pause(SECONDS / CHUNKS)
        writer.write(chunk(delta))
        await writer.drain()
    writer.write(chunk({}, finish) + event("[DONE]") + b"0\r\n\r\n")
