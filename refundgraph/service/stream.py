"""A thread's events as server-sent events."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import suppress

from sse_starlette import EventSourceResponse, ServerSentEvent

from refundgraph.bridge import Bridge
from refundgraph.errors import Unavailable
from refundgraph.state.thread import Event

STREAM_SECONDS = 600
"""A stream ends after this long, so that whoever goes on listening has to sign in again."""
SEND_SECONDS = 30
"""How long a client may leave an event unread."""

# The records inside an event are in the OpenAPI document already, as parts of a message.
_EVENT_SCHEMA = Event.model_json_schema(ref_template="#/components/schemas/{model}")
del _EVENT_SCHEMA["$defs"]

DOCUMENTED = {
    "description": "Each event's `data` is this record, as JSON.",
    "content": {
        "text/event-stream": {
            "schema": {
                "type": "object",
                "properties": {
                    "data": {
                        "type": "string",
                        "contentMediaType": "application/json",
                        "contentSchema": _EVENT_SCHEMA,
                    }
                },
            }
        }
    },
}

Events = AsyncGenerator[Event, None]


def event_stream(events: Events, bridge: Bridge) -> EventSourceResponse:
    return EventSourceResponse(_encoded(events, bridge), send_timeout=SEND_SECONDS, sep="\n")


async def _encoded(events: Events, bridge: Bridge) -> AsyncGenerator[ServerSentEvent, None]:
    """Each read is a task of its own on the desk's loop, even if that loop is this one.

    A disconnect cancels the response again at every await, which would keep a read from giving
    its connection back to the pool. A task of its own is cancelled once.
    """
    ends_at = asyncio.get_running_loop().time() + STREAM_SECONDS
    try:
        while True:
            async with asyncio.timeout_at(ends_at):
                event = await asyncio.wrap_future(bridge.submit(_next(events)))
            if event is None:
                return
            id = None if event.type == "message.delta" else str(event.id)
            yield ServerSentEvent(event.model_dump_json(), event=event.type, id=id)
    except TimeoutError:
        return
    finally:
        with suppress(Unavailable):
            bridge.submit(_close(events))


async def _next(events: Events) -> Event | None:
    return await anext(events, None)


async def _close(events: Events) -> None:
    with suppress(RuntimeError):  # A cancelled read is closing it already.
        await events.aclose()
