"""The product's methods. Each takes `by`, the acting person, unless it says otherwise."""

import os
from collections.abc import Generator
from contextlib import AsyncExitStack
from typing import TYPE_CHECKING, Any, Self

from langgraph.types import Checkpointer

from refundgraph.desk import assembly, ports
from refundgraph.desk.conversation import ConversationMethods
from refundgraph.desk.decisions import DecisionMethods
from refundgraph.desk.operations import OperationMethods
from refundgraph.desk.reading import ReadingMethods
from refundgraph.errors import InvalidInput
from refundgraph.graph import compiled
from refundgraph.graph.compiled import Identify, RefundGraph
from refundgraph.payments.audit import Audit, audit
from refundgraph.runtime import inputs
from refundgraph.settings import Settings
from refundgraph.state.base import Principal

if TYPE_CHECKING:
    from refundgraph.adapters.imported import Imported


class AsyncDesk(ConversationMethods, DecisionMethods, ReadingMethods, OperationMethods):
    """Use as `async with AsyncDesk.open() as desk`, or await it and call `close`."""

    def __init__(self, settings: Settings, *, scratch: bool):
        self.settings = settings
        self._scratch = scratch
        self._stack = AsyncExitStack()

    @classmethod
    def open(cls, **settings: Any) -> Self:
        """Each setting comes by keyword, else from `REFUNDGRAPH_<NAME>`."""
        read = Settings.read(settings, environment=True)
        ports.check(read)
        return cls(read, scratch=False)

    @classmethod
    def demo(cls, **settings: Any) -> Self:
        """A fresh sample shop, in a database that goes when the desk closes. No environment."""
        read = Settings.read(settings, environment=False)
        if read.payments == "stripe":
            raise InvalidInput("payments: a demo's ledger is thrown away, so it cannot use Stripe.")
        return cls(read, scratch=True)

    async def __aenter__(self) -> Self:
        if self._components is None:
            async with AsyncExitStack() as stack:
                self._components = await assembly.assemble(
                    self.settings, stack, scratch=self._scratch
                )
                self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    def __await__(self) -> Generator[Any, None, Self]:
        return self.__aenter__().__await__()

    async def close(self) -> None:
        """Finish the payments under way. Runs that cannot end now are left to a sweep."""
        await self._stack.aclose()
        self._components = None

    @property
    def graph(self) -> RefundGraph:
        """The compiled graph, on the desk's own checkpointer."""
        return self.components.graph

    def build_graph(
        self, checkpointer: Checkpointer = None, *, identify: Identify = compiled.identify
    ) -> RefundGraph:
        """The graph on a host's checkpointer, or on none for a subgraph or a LangGraph server."""
        return RefundGraph.build(self.components.runner, checkpointer, identify)

    async def audit(self, *, by: Principal) -> Audit:
        """Compare the ledger with the provider's own records, and list every difference."""
        inputs.principal(by).require_staff("audit the ledger")
        return await audit(self.components.db, self.components.deps.lookups)

    async def import_orders(self, /, path: str | os.PathLike[str], **options: Any) -> "Imported":
        """Store all of a file's orders, or none, for `orders="imported"`. Takes no `by`."""
        from refundgraph.adapters.imported import import_orders

        options = {"timezone": str(self.components.deps.policy.latest.rules.timezone), **options}
        return await import_orders(self.components.db, path, **options)
