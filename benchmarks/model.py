"""A scripted OpenAI-compatible server, in a process of its own, that streams token-sized chunks.

It plays a capable model in one conversation, with whichever tools it is offered.
"""

import asyncio
import json
import multiprocessing
import re
import socket
from contextlib import contextmanager, suppress

QUESTION = "If I bought something using a coupon, how is the money I get back worked out?"
REQUEST = "My sister already owns one, so order {} has to go back. It is unopened."
CITATION = "returns-policy:section-6"
ANSWER = (
    "You get back what you paid for the item, including tax. A discount or coupon on the whole "
    f"order is shared among its items by price. [{CITATION}]"
)
RECEIPT = "Your refund has been approved and sent to your original payment method."
TOKEN_CHARS = 4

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


class Model:
    """The server's address, speed and counts."""

    def __init__(self, seconds):
        self.url = None
        self.waits = Waits()
        self.seconds = _CONTEXT.RawValue("d", seconds)
        """How long each answer takes."""
        self.prompt_tokens = _CONTEXT.RawValue("q")
        """The characters of all messages and tools, as JSON, over `TOKEN_CHARS`."""


@contextmanager
def scripted_model(seconds):
    model = Model(seconds)
    with socket.create_server(("127.0.0.1", 0), backlog=4096) as listening:
        model.url = f"http://127.0.0.1:{listening.getsockname()[1]}/v1"
        process = _CONTEXT.Process(target=_serve, args=(listening, model), daemon=True)
        process.start()
        try:
            yield model
        finally:
            process.terminate()
            process.join()


def model_settings(url):
    return {"model": "scripted", "model_base_url": url, "model_api_key": "none"}


def _serve(listening, model):
    async def connected(reader, writer):
        with suppress(ConnectionError, asyncio.IncompleteReadError):
            while head := await reader.readuntil(b"\r\n\r\n"):
                length = int(re.search(rb"(?i)content-length: *(\d+)", head)[1])
                body = json.loads(await reader.readexactly(length))
                prompt = json.dumps([body["messages"], body.get("tools")], separators=(",", ":"))
                model.prompt_tokens.value += len(prompt) // TOKEN_CHARS
                with model.waits.counted():
                    await _stream(writer, model, *_answer(body))
        writer.close()

    async def main():
        server = await asyncio.start_server(connected, sock=listening, backlog=4096)
        await server.serve_forever()

    asyncio.run(main())


def _answer(body):
    """The deltas and the finish reason."""
    tools = {tool["function"]["name"] for tool in body.get("tools", ())}
    said = [m["content"] for m in body["messages"] if m["role"] == "user"][-1]
    order = re.search(r"order (\w+) has to go back", said)
    last = body["messages"][-1]
    result_of = last["tool_call_id"] if last["role"] == "tool" else None
    if not order:
        has_passage = CITATION in last["content"]
        return _prose(ANSWER) if has_passage else _call("search_policy", query="coupon refund")
    if "prepare_refund" in tools:
        facts = [{"name": "unopened", "value": True, "words": "It is unopened"}]
        return _call("prepare_refund", order_id=order[1], facts=facts)
    if result_of == "get_order":
        return _call("refund", order_id=order[1], unopened=True)
    if result_of == "refund":
        return _prose(RECEIPT)
    return _call("get_order" if "refund" in tools else "hand_over", order_id=order[1])


def _prose(text):
    return [{"content": token} for token in _tokens(text)], "stop"


def _call(tool, **arguments):
    calls = [{"index": 0, "function": {"arguments": t}} for t in _tokens(json.dumps(arguments))]
    calls[0].update(id=tool, type="function")
    calls[0]["function"]["name"] = tool
    return [{"tool_calls": [call]} for call in calls], "tool_calls"


def _tokens(text):
    return [text[at : at + TOKEN_CHARS] for at in range(0, len(text), TOKEN_CHARS)]


async def _stream(writer, model, deltas, finish):
    def event(data):
        text = f"data: {data}\n\n".encode()
        return b"%x\r\n%s\r\n" % (len(text), text)

    def chunk(delta, finish=None):
        fields = {"id": "chatcmpl-1", "object": "chat.completion.chunk", "created": 0}
        choice = {"index": 0, "delta": delta, "finish_reason": finish}
        return event(json.dumps({**fields, "model": "scripted", "choices": [choice]}))

    writer.write(_HEAD + chunk({"role": "assistant", "content": ""}))
    for delta in deltas:
        await model.waits.pause(model.seconds.value / len(deltas))
        writer.write(chunk(delta))
        await writer.drain()
    writer.write(chunk({}, finish) + event("[DONE]") + b"0\r\n\r\n")
