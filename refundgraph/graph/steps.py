"""Hand each node and router its `Turn`, which travels as LangGraph's runtime context."""

from collections.abc import Callable, Coroutine
from typing import Any

from langchain_core.runnables import Runnable, RunnableConfig
from langgraph._internal._constants import CONFIG_KEY_RUNTIME

from refundgraph.nodes.turn import Turn
from refundgraph.state.graph import State


def context_of(config: RunnableConfig | None) -> Any:
    runtime = (config or {}).get("configurable", {}).get(CONFIG_KEY_RUNTIME)
    return getattr(runtime, "context", None)


class Node(Runnable[State, State]):
    """Runs on the desk's event loop, whichever loop drives the graph."""

    def __init__(self, function: Callable[[State, Turn], Coroutine[Any, Any, State]]):
        self.function = function
        self.name = function.__name__

    async def ainvoke(self, input: State, config: RunnableConfig | None = None, **_: Any) -> State:
        turn: Turn = context_of(config)
        return await turn.writer.db.at_home(self.function(input, turn))

    def invoke(self, input: State, config: RunnableConfig | None = None, **_: Any) -> State:
        raise NotImplementedError("Nodes are async. The graph's own `invoke` takes care of that.")


class Router(Runnable[State, Any]):
    """A conditional edge that looks at the ledger.

    `update_state` runs edges outside any call, so with no `Turn`. The edited thread then goes on
    from `report`, which routes again when it runs.
    """

    def __init__(self, function: Callable[[State, Turn], str | list[str]]):
        self.function = function
        self.name = function.__name__

    def invoke(self, input: State, config: RunnableConfig | None = None, **_: Any) -> Any:
        turn = context_of(config)
        return self.function(input, turn) if isinstance(turn, Turn) else "report"

    async def ainvoke(self, input: State, config: RunnableConfig | None = None, **_: Any) -> Any:
        return self.invoke(input, config)
