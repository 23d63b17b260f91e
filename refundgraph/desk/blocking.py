"""`Desk`: the same methods as `AsyncDesk`, blocking, over an event loop in a thread of its own."""

import asyncio
import atexit
import inspect
import sys
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack
from functools import wraps
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from anyio.from_thread import start_blocking_portal
from langgraph.types import Checkpointer

from refundgraph.desk.async_desk import AsyncDesk
from refundgraph.graph import compiled
from refundgraph.graph.compiled import Identify, RefundGraph
from refundgraph.state.base import Principal
from refundgraph.state.thread import Event

P = ParamSpec("P")
T = TypeVar("T")

# Psycopg cannot use the event loop that Windows has by default.
_LOOP = {"loop_factory": asyncio.SelectorEventLoop} if sys.platform == "win32" else {}


def blocking(
    method: Callable[Concatenate[AsyncDesk, P], Awaitable[T]],
) -> Callable[Concatenate["Desk", P], T]:
    @wraps(method)
    def call(self: "Desk", /, *args: P.args, **kwargs: P.kwargs) -> T:
        return self._call(lambda: method(self.async_desk, *args, **kwargs))

    return call


class Desk:
    """Works with or without `with`, inside a running event loop, and from several threads.

    Interrupting a call (Ctrl-C, or Jupyter's stop button) cancels its run as `cancel` does.
    """

    def __init__(self, async_desk: AsyncDesk):
        self.async_desk = async_desk
        self.settings = async_desk.settings
        with ExitStack() as stack:
            portal = stack.enter_context(start_blocking_portal(backend_options=_LOOP))
            stack.enter_context(portal.wrap_async_context_manager(async_desk))
            self._stack = stack.pop_all()
        atexit.register(self.close)

    @classmethod
    def open(cls, **settings: Any) -> Self:
        """Each setting comes by keyword, else from `REFUNDGRAPH_<NAME>`."""
        return cls(AsyncDesk.open(**settings))

    @classmethod
    def demo(cls, **settings: Any) -> Self:
        """A fresh sample shop, in a database that goes when the desk closes. No environment."""
        return cls(AsyncDesk.demo(**settings))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        atexit.unregister(self.close)
        self._stack.close()

    @property
    def graph(self) -> RefundGraph:
        """The compiled graph, on the desk's own checkpointer."""
        return self.async_desk.graph

    def build_graph(
        self, checkpointer: Checkpointer = None, *, identify: Identify = compiled.identify
    ) -> RefundGraph:
        """The graph on a host's checkpointer, or on none for a subgraph or a LangGraph server."""
        return self.async_desk.build_graph(checkpointer, identify=identify)

    create_thread = blocking(AsyncDesk.create_thread)
    say = blocking(AsyncDesk.say)
    request = blocking(AsyncDesk.request)
    reply = blocking(AsyncDesk.reply)
    approve = blocking(AsyncDesk.approve)
    reject = blocking(AsyncDesk.reject)
    amend = blocking(AsyncDesk.amend)
    grant = blocking(AsyncDesk.grant)
    resolve = blocking(AsyncDesk.resolve)
    cancel = blocking(AsyncDesk.cancel)
    resume = blocking(AsyncDesk.resume)
    fork = blocking(AsyncDesk.fork)
    save_fragment = blocking(AsyncDesk.save_fragment)
    delete_draft = blocking(AsyncDesk.delete_draft)
    thread = blocking(AsyncDesk.thread)
    threads = blocking(AsyncDesk.threads)
    messages = blocking(AsyncDesk.messages)
    history = blocking(AsyncDesk.history)
    run = blocking(AsyncDesk.run)
    proposal = blocking(AsyncDesk.proposal)
    proposals = blocking(AsyncDesk.proposals)
    entries = blocking(AsyncDesk.entries)
    sweep = blocking(AsyncDesk.sweep)
    recheck = blocking(AsyncDesk.recheck)
    audit = blocking(AsyncDesk.audit)
    import_orders = blocking(AsyncDesk.import_orders)
    prune = blocking(AsyncDesk.prune)
    erase = blocking(AsyncDesk.erase)

    def events(
        self, thread_id: str, after: int = 0, follow: bool = False, *, by: Principal
    ) -> Iterator[Event]:
        """The events after an id. With `follow` it goes on waiting; leaving it cancels nothing."""
        events = self.async_desk.events(thread_id, after, follow, by=by)
        while event := self._call(lambda: anext(events, None)):
            yield event

    def _call(self, work: Callable[[], Awaitable[T]]) -> T:
        return self.async_desk.components.runner.block(work, [])


for _name, _method in inspect.getmembers(AsyncDesk, inspect.iscoroutinefunction):
    if not _name.startswith("_") and not hasattr(Desk, _name):
        setattr(Desk, _name, blocking(_method))
