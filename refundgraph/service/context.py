"""What the routes of one router share."""

from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from refundgraph.errors import Unavailable
from refundgraph.service.limits import Usage
from refundgraph.state.base import Principal

if TYPE_CHECKING:
    from refundgraph.desk.async_desk import AsyncDesk

T = TypeVar("T")


@dataclass(frozen=True)
class Context:
    desk: "AsyncDesk"
    person: Callable[..., Awaitable[Principal]]
    """The dependency that gives the acting person."""
    usage: Usage

    async def ask(self, call: Coroutine[Any, Any, T]) -> T:
        """Await a call of the desk on the desk's own event loop, which a `Desk` keeps apart."""
        try:
            bridge = self.desk.components.bridge
        except Unavailable:
            call.close()
            raise
        return await bridge.run(call)
