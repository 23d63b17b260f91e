"""What a caller may bring to the door, read and cleaned before anything is stored."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

from langchain_core.messages import convert_to_messages
from langgraph.types import Command
from pydantic import BaseModel, ValidationError

from refundgraph.errors import Forbidden, InvalidInput
from refundgraph.state.base import Principal, clean_text
from refundgraph.state.graph import Answer, MessageDict, Request

MAX_NEW_MESSAGES = 10

_INTERRUPT_ID = re.compile("[0-9a-f]{32}")


@dataclass(frozen=True)
class UserMessage:
    messages: list[MessageDict]
    is_approval: bool = False
    """Whether the door took it as one, so that no agent answers it."""


@dataclass(frozen=True)
class Reply:
    """Staff write to the customer themselves. No agent answers."""

    said: MessageDict


@dataclass(frozen=True)
class Continue:
    """Go on from the saved state, with its pending step."""


@dataclass(frozen=True)
class SyncLedger:
    """Act on what the ledger says, and on nothing else."""


@dataclass(frozen=True)
class HandBack:
    """Staff end their part, and the agents answer again."""


GraphInput = UserMessage | Request | Answer | Reply | HandBack | Continue | SyncLedger


def said(text: object, by: Principal, message_id: str | None = None) -> MessageDict:
    return {
        "id": message_id or uuid4().hex,
        "role": "user",
        "content": clean_text("The message", text),
        "kind": "text",
        "author": by.id,
    }


def principal(value: object) -> Principal:
    if value is None:
        raise Forbidden('Say who is acting: pass by=, or context={"principal": ...} to the graph.')
    try:
        return Principal.model_validate(value)
    except ValidationError as error:
        raise InvalidInput.of("The principal", error) from None


def request(value: object, by: Principal) -> Request:
    try:
        read = Request.model_validate(value)
    except ValidationError as error:
        raise InvalidInput.of("The request", error) from None
    if read.exception is not None:
        by.require_supervisor("make an exception to the policy")
    elif read.amount_minor is not None:
        raise InvalidInput("The request: only a supervisor's exception can name an amount.")
    return read


def answer(value: object) -> Answer:
    """An answer names its proposal, so the interrupt id that a client may add is not needed."""
    if isinstance(value, Mapping) and len(value) == 1:
        ((key, inner),) = value.items()
        value = inner if _INTERRUPT_ID.fullmatch(str(key)) else value
    try:
        return Answer.model_validate(value)
    except ValidationError as error:
        what = 'An answer is {"proposal_id": ..., "decision": "approve" or "reject"}'
        raise InvalidInput.of(what, error) from None


def read_input(input: Any, by: Principal, *, keep_ids: bool) -> GraphInput:
    """The graph's input. Any other key is dropped, so input can never set state."""
    if input is None:
        return Continue()
    if isinstance(input, Command):
        if input.goto or input.update:
            raise InvalidInput("A Command may only resume. To edit state, use update_state.")
        return answer(input.resume)
    fields = dict(input) if isinstance(input, Mapping | BaseModel) else {}
    latest, unanswered = _users_last_words(fields.get("messages") or [])
    if fields.get("request") is not None and not unanswered:
        return request(fields["request"], by)
    if not latest:
        raise InvalidInput('The input needs a user\'s message in "messages", or a "request".')
    if len(latest) > MAX_NEW_MESSAGES:
        raise InvalidInput(f"One call may bring at most {MAX_NEW_MESSAGES} new messages.")
    return UserMessage([said(text, by, id if keep_ids else None) for id, text in latest])


def _users_last_words(messages: Any) -> tuple[list[tuple[str | None, str]], bool]:
    """The last unbroken run of a user's messages, and whether nothing follows it.

    A host passes its whole history. What it says that anyone else wrote is never taken in.
    """
    try:
        converted = convert_to_messages(messages if isinstance(messages, list) else [messages])
    except (ValueError, TypeError, NotImplementedError):
        raise InvalidInput("messages must be a list of LangChain messages.") from None
    latest: list[tuple[str | None, str]] = []
    for message in reversed(converted):
        if message.type == "human":
            latest.append((message.id, str(message.text)))
        elif latest:
            break
    return latest[::-1], bool(converted) and converted[-1].type == "human"
