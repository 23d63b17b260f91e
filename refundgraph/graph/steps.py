"""Hand each node and router its `Turn`, which travels as LangGraph's runtime context."""

from collections.abc import Callable, Coroutine
from typing import Any

from langchain_core.runnables import Runnable, RunnableConfig
from langchain_core.runnables.config import var_child_runnable_config
from langgraph._internal._constants import CONFIG_KEY_RUNTIME
from langgraph._internal._runnable import RunnableSeq
from langgraph.graph.state import CompiledStateGraph
from langgraph.pregel._read import ChannelRead
from langgraph.runtime import Runtime

from refundgraph.nodes.context import RunContext
from refundgraph.state.graph import State, window

_KEYS = list(State.__annotations__)


def context_of(config: RunnableConfig | None) -> Any:
    runtime = (config or {}).get("configurable", {}).get(CONFIG_KEY_RUNTIME)
    return getattr(runtime, "context", None)


class Node(Runnable[State, State]):
    """Runs on the desk's event loop, whichever loop drives the graph."""

    def __init__(self, function: Callable[..., Coroutine[Any, Any, Any]]):
        self.function = function
        self.name = function.__name__

    async def ainvoke(self, input: State, config: RunnableConfig | None = None, **_: Any) -> State:
        ctx: RunContext = context_of(config)
        update: State = await ctx.writer.db.run_on_loop(self.function(input, Runtime(context=ctx)))
        return update

    def invoke(self, input: State, config: RunnableConfig | None = None, **_: Any) -> State:
        raise NotImplementedError("Nodes are async. The graph's own `invoke` takes care of that.")


class Router(Runnable[State, Any]):
    """A conditional edge that looks at the ledger.

    `update_state` runs edges outside any call, so with no `Turn`. The edited thread then goes on
    from `report`, which routes again when it runs.
    """

    def __init__(self, function: Callable[[State, RunContext], str | list[str]]):
        self.function = function
        self.name = function.__name__

    def invoke(self, input: State, config: RunnableConfig | None = None, **_: Any) -> Any:
        ctx = context_of(config)
        if not (config and isinstance(ctx, RunContext)):
            return "report"
        # LangGraph would copy every channel to show an edge its node's update.
        before = ChannelRead.do_read(config, select=_KEYS)
        messages = window(before["messages"], input.get("messages", []))
        return self.function({**before, **input, "messages": messages}, ctx)

    async def ainvoke(self, input: State, config: RunnableConfig | None = None, **_: Any) -> Any:
        return self.invoke(input, config)


class Untraced(Runnable[Any, Any]):
    """A node with its edges. While nobody listens, it skips LangChain's callback bookkeeping."""

    def __init__(self, sequence: RunnableSeq):
        self.sequence = sequence

    async def ainvoke(self, input: Any, config: RunnableConfig | None = None, **_: Any) -> Any:
        if config is None or getattr(config.get("callbacks"), "handlers", None):
            return await self.sequence.ainvoke(input, config)
        outer = var_child_runnable_config.set(config)
        try:
            for step in self.sequence.steps:
                input = await step.ainvoke(input, config)
            return input
        finally:
            var_child_runnable_config.reset(outer)

    def astream(self, input: Any, config: RunnableConfig | None = None, **_: Any) -> Any:
        return self.sequence.astream(input, config)

    def invoke(self, input: Any, config: RunnableConfig | None = None, **_: Any) -> Any:
        return self.sequence.invoke(input, config)


def lighten(graph: CompiledStateGraph[Any, Any, Any, Any]) -> None:
    """Have each `Router` take its node's update in place of the state, and skip idle tracing."""
    for start, branches in graph.builder.branches.items():
        del graph.nodes[start].writers[-len(branches) :]
        for name, branch in branches.items():
            graph.attach_branch(start, name, branch, with_reader=False)
    for node in graph.nodes.values():
        if isinstance(node.node, RunnableSeq):
            node.node = Untraced(node.node)
