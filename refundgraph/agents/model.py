"""Both roles, played by a LangChain chat model. Output that is not whole and valid is not used."""

import asyncio
import json
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from typing import Any, cast

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, AIMessageChunk
from langchain_core.runnables import Runnable
from langchain_core.utils.function_calling import convert_to_openai_tool
from langgraph.constants import TAG_NOSTREAM
from pydantic import SecretStr, ValidationError

from refundgraph.agents.contract import TOOLS, Fumble, Move, Reply, Scene
from refundgraph.agents.prompts import prompt
from refundgraph.agents.prose import speaks_for_the_ledger
from refundgraph.errors import InvalidInput
from refundgraph.state.base import MAX_TEXT_CHARS, storable

MAX_ARGUMENT_CHARS = 100_000

_CUT_OFF = {"length", "max_tokens", "content_filter", "incomplete"}


def openai_model(
    name: str, base_url: str | None, api_key: str | None, timeout_seconds: float
) -> BaseChatModel:
    from langchain_openai import ChatOpenAI
    from openai import OpenAIError

    given: dict[str, Any] = {"base_url": base_url, "api_key": api_key and SecretStr(api_key)}
    try:
        return ChatOpenAI(
            model=name,
            timeout=timeout_seconds,
            use_responses_api=False,
            **{option: value for option, value in given.items() if value},
        )
    except OpenAIError as error:
        raise InvalidInput(f"model: {name} needs a key. Set OPENAI_API_KEY.") from error


class ModelAgents:
    def __init__(self, model: BaseChatModel, timeout_seconds: float):
        if not isinstance(model, Runnable):
            raise InvalidInput("model: give a LangChain chat model, or a model's name.")
        self._http: Any = None
        if hasattr(model, "openai_api_base"):
            model = self._made_safe(model)
        self._timeout_seconds = timeout_seconds
        self._models = {
            role: _with_tools(model, [_schema(move) for move in moves])
            for role, moves in TOOLS.items()
        }

    async def aclose(self) -> None:
        if self._http:
            await self._http.aclose()

    def _made_safe(self, model: Any) -> Any:
        """A copy of a `ChatOpenAI`, without the two defaults that would fail a turn or fake one."""
        from openai import DefaultAsyncHttpxClient

        changes: dict[str, Any] = {}
        # With a custom URL, it would take a stream that just breaks off for a whole one.
        if model.require_finish_signal is None:
            changes["require_finish_signal"] = True
        # Its connections are shared by the process, but only work on the loop that opened them.
        if model.http_async_client is None and not model.openai_proxy:
            self._http = DefaultAsyncHttpxClient()
            client = model.root_async_client.with_options(http_client=self._http)
            changes.update(root_async_client=client, async_client=client.chat.completions)
        return model.model_copy(update=changes)

    async def move(self, scene: Scene, delta: Callable[[str], object]) -> Move:
        # LangGraph's own token stream would show words that the checks here hold back.
        stream = self._models[scene.role].astream(prompt(scene), {"tags": [TAG_NOSTREAM]})
        whole: AIMessage | None = None
        showing = True
        async with (
            asyncio.timeout(self._timeout_seconds),
            aclosing(cast(AsyncGenerator[AIMessage], stream)) as chunks,
        ):
            async for chunk in chunks:
                # On Python 3.11 the client's `wait_for` drops a cancel that comes with a chunk.
                if (task := asyncio.current_task()) and task.cancelling():
                    raise asyncio.CancelledError
                whole = chunk if whole is None else cast(AIMessage, whole + chunk)
                arguments = sum(map(len, _raw_arguments(whole)))
                if len(whole.text) > MAX_TEXT_CHARS or arguments > MAX_ARGUMENT_CHARS:
                    return Fumble(reason="It was too long.")
                if chunk.text and showing:
                    showing = not speaks_for_the_ledger(whole.text[-500:], scene.found)
                    if showing:
                        delta(storable(chunk.text))
        return _move_in(whole or AIMessage(""), TOOLS[scene.role])


def _with_tools(model: Any, tools: list[dict[str, Any]]) -> Runnable[Any, AIMessage]:
    try:
        return cast(Runnable[Any, AIMessage], model.bind_tools(tools))
    except (NotImplementedError, AttributeError):
        return cast(Runnable[Any, AIMessage], model.bind(tools=tools))


def _schema(move: type[Move]) -> dict[str, Any]:
    """The move as a tool. Its limits are checked here, since servers differ in which they take."""

    def bare(schema: Any) -> Any:
        if isinstance(schema, dict):
            limits = ("pattern", "minLength", "maxLength", "minItems", "maxItems", "maximum")
            return {key: bare(value) for key, value in schema.items() if key not in limits}
        return [bare(each) for each in schema] if isinstance(schema, list) else schema

    function = bare(convert_to_openai_tool(move)["function"])
    description = " ".join(function["description"].split())
    return {
        "type": "function",
        "function": function | {"name": move.tool, "description": description},
    }


def _raw_arguments(message: AIMessage) -> list[str]:
    streamed = message.tool_call_chunks if isinstance(message, AIMessageChunk) else []
    return [call["args"] or "" for call in streamed]


def _move_in(message: AIMessage, allowed: tuple[type[Move], ...]) -> Move:
    ending = [message.response_metadata.get(k) for k in ("finish_reason", "stop_reason", "status")]
    if any(str(reason).lower() in _CUT_OFF for reason in ending):
        return Fumble(reason="It was cut off. Be brief.")
    try:
        # LangChain completes arguments that were cut off, so they are parsed again, strictly.
        for arguments in _raw_arguments(message):
            json.loads(arguments or "{}")
    except (ValueError, RecursionError):
        return Fumble(reason="The arguments were not valid JSON.")
    if message.invalid_tool_calls:
        return Fumble(reason="The arguments were not a JSON object.")
    if not message.tool_calls:
        text = storable(message.text).strip()
        return Reply(text=text) if text else Fumble(reason="It was empty.")
    call, tools = message.tool_calls[0], {move.tool: move for move in allowed}
    if call["name"] not in tools:
        return Fumble(reason=f"The only tools are {', '.join(tools)}.")
    try:
        return tools[call["name"]].model_validate(call["args"])
    except ValidationError as error:
        return Fumble(reason=str(InvalidInput.of(call["name"], error))[:500])
