"""The compiled graph. Every way of calling it leads to `astream`, and so through the door."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Iterator, Mapping
from contextlib import aclosing
from typing import Any, cast
from uuid import uuid4

from langchain_core.runnables import RunnableConfig
from langgraph._internal._config import ensure_config
from langgraph._internal._constants import CONFIG_KEY_CHECKPOINTER, CONFIG_KEY_TASK_ID
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import Checkpointer

from refundgraph.checkpointing.threaded import ThreadedSaver
from refundgraph.errors import InvalidInput, ThreadBusy
from refundgraph.graph.builder import make_builder
from refundgraph.graph.steps import context_of, lighten
from refundgraph.graph.tracing import stored_events
from refundgraph.runtime import inputs
from refundgraph.runtime.admission import Start
from refundgraph.runtime.runner import Execution, Runner
from refundgraph.state.base import Principal, clean_id
from refundgraph.state.graph import Answer, Input, State

Identify = Callable[[RunnableConfig, Any], object]
"""Finds the acting person, from a call's config and context."""

_END = object()
_NOBODY = (None, "", "anonymous", "langgraph-studio-user")
"""What LangGraph servers call someone who has not been through the shop's own authentication."""


def identify(config: RunnableConfig, context: Any) -> object:
    """The context's `principal`; but on a LangGraph server, only its authenticated user.

    There the client writes the context. A user whom the server gives no `role` is a customer.
    """
    configurable = config["configurable"]
    if not configurable.keys() & {"langgraph_auth_user", "assistant_id"}:
        return _field(context, "principal")
    user = configurable.get("langgraph_auth_user")
    if (identity := _field(user, "identity")) in _NOBODY:
        return None
    return {"id": identity, "role": _field(user, "role") or "customer"}


class RefundGraph(CompiledStateGraph[State, Any, Any, Any]):
    def __init__(self, *, runner: Runner, identify: Identify, **compiled: Any):
        super().__init__(**compiled)
        self.runner = runner
        self.identify = identify

    @classmethod
    def build(cls, runner: Runner, checkpointer: Checkpointer, identify: Identify) -> "RefundGraph":
        compiled = make_builder().compile(checkpointer, name="refundgraph")
        lighten(compiled)
        return cls(runner=runner, identify=identify, **vars(compiled))

    def get_input_jsonschema(self, config: RunnableConfig | None = None) -> dict[str, Any]:
        return Input.model_json_schema()

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        """LangGraph's own picture is drawn by a web service. Jupyter draws Mermaid itself."""
        picture = self.get_graph()
        lines = (
            f"{node:<14} → {', '.join(targets)}"
            for node in picture.nodes
            if (targets := [edge.target for edge in picture.edges if edge.source == node])
        )
        return {"text/vnd.mermaid": picture.draw_mermaid(), "text/plain": "\n".join(lines)}

    async def astream(
        self,
        input: Any,
        config: RunnableConfig | None = None,
        *,
        context: Any = None,
        **options: Any,
    ) -> AsyncGenerator[Any, None]:
        merged = ensure_config(self.config, config)
        by = inputs.principal(self.identify(merged, context or context_of(merged)))
        nested = CONFIG_KEY_TASK_ID in merged["configurable"]
        own = self._has_our_saver and not nested
        given = inputs.read_input(input, by, keep_ids=not own)
        if own:
            stream = self._on_our_saver(given, by, merged, options)
        else:
            stream = self._on_a_host(given, by, merged, nested, options)
        async with aclosing(stream):
            async for chunk in stream:
                yield chunk

    def invoke(self, *args: Any, **options: Any) -> Any:
        return self.runner.block(lambda: self.ainvoke(*args, **options), [])

    async def ainvoke(self, *args: Any, **options: Any) -> Any:
        return _readable(await super().ainvoke(*args, **options))

    def astream_events(
        self, input: Any, config: RunnableConfig | None = None, **options: Any
    ) -> Any:
        if options.get("version", "v2") == "v2" and self._has_our_saver:
            return stored_events(self, input, config, options)
        return super().astream_events(input, config, **options)

    def stream(
        self, input: Any, config: RunnableConfig | None = None, **options: Any
    ) -> Iterator[Any]:
        loop = self.runner.db.loop
        stream: Any = self.astream(input, config, **options)
        started: list[Execution] = []
        try:
            while (chunk := self.runner.block(lambda: _next(stream), started)) is not _END:
                yield chunk
        finally:
            if not loop.is_closed() and not stream.ag_running:
                asyncio.run_coroutine_threadsafe(stream.aclose(), loop)

    @property
    def _has_our_saver(self) -> bool:
        return self.checkpointer is self.runner.admission.saver

    async def _on_our_saver(
        self,
        given: inputs.GraphInput,
        by: Principal,
        config: RunnableConfig,
        options: dict[str, Any],
    ) -> AsyncGenerator[Any, None]:
        """The run has a task of its own, so closing this stream does not cancel it."""
        configurable = config["configurable"]
        thread_id = clean_id("configurable.thread_id", _text(configurable.get("thread_id")))
        start = Start()
        if checkpoint_id := configurable.get("checkpoint_id"):
            start = Start(clean_id("configurable.checkpoint_id", checkpoint_id), travels=True)

        async def begin() -> Any:
            admitted = await self.runner.admission.to_own_thread(thread_id, given, by, start)
            return self.runner.start(
                admitted, self, config, {"stream_mode": None, **options}
            ).chunks()

        run_on_loop = self.runner.db.run_on_loop
        try:
            chunks = await run_on_loop(begin())
            while (chunk := await run_on_loop(_next(chunks))) is not _END:
                yield chunk
        except ThreadBusy:
            if not isinstance(given, Answer):
                raise
            # The decision is on record, and whichever run holds the thread acts on it.
            await run_on_loop(self.runner.wake(thread_id, by))
            state = (await self.aget_state({"configurable": {"thread_id": thread_id}})).values
            for chunk in _as_values({"messages": state.get("messages", [])}, options):
                yield chunk

    async def _on_a_host(
        self,
        given: inputs.GraphInput,
        by: Principal,
        config: RunnableConfig,
        nested: bool,
        options: dict[str, Any],
    ) -> AsyncGenerator[Any, None]:
        configurable = config["configurable"]
        # A subgraph keeps its state between its host's turns, or it would forget its question.
        graph = self.copy({"checkpointer": True}) if nested and self.checkpointer is None else self
        state, paused = State(), False
        if saver := configurable.get(CONFIG_KEY_CHECKPOINTER, self.checkpointer):
            clean_id("configurable.thread_id", _text(configurable.get("thread_id")))
            try:
                snapshot = await graph.aget_state(config)
            except NotImplementedError:
                configurable[CONFIG_KEY_CHECKPOINTER] = ThreadedSaver(saver)
                snapshot = await graph.aget_state(config)
            state, paused = cast(State, snapshot.values), snapshot.next == ("await_approval",)
            if snapshot.created_at is None:
                state = State()
        elif isinstance(given, Answer):
            raise InvalidInput("A graph with no checkpointer cannot be resumed. Use desk.approve.")
        thread_id = clean_id(
            "configurable.thread_id", _text(configurable.get("thread_id") or uuid4())
        )
        admitted = await self.runner.db.run_on_loop(
            self.runner.admission.to_hosted_thread(thread_id, given, by, state, paused, nested)
        )
        stream: Any = CompiledStateGraph.astream(
            graph, admitted.input, config, context=admitted.ctx, **options
        )
        async with aclosing(stream):
            async for chunk in stream:
                yield chunk


class _Message(dict[str, Any]):
    """Plain JSON that also reads as `.content`, the way LangGraph's users expect."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]


def _readable(output: Any) -> Any:
    values = getattr(output, "value", output)
    if isinstance(values, dict) and "messages" in values:
        values["messages"] = [_Message(said) for said in values["messages"]]
    return output


def _as_values(values: dict[str, Any], options: dict[str, Any]) -> list[Any]:
    """A state as the `values` chunk that LangGraph would stream, if that mode was asked for."""
    modes = options.get("stream_mode") or ()
    if "values" not in modes:
        return []
    if options.get("version") == "v2":
        return [{"type": "values", "ns": (), "data": values, "interrupts": ()}]
    chunk = (
        *([()] if options.get("subgraphs") else []),
        *([] if modes == "values" else ["values"]),
    )
    return [(*chunk, values) if chunk else values]


async def _next(chunks: Any) -> Any:
    return await anext(chunks, _END)


def _text(thread_id: object) -> str | None:
    return None if thread_id is None else str(thread_id)


def _field(holder: Any, name: str) -> Any:
    return holder.get(name) if isinstance(holder, Mapping) else getattr(holder, name, None)
