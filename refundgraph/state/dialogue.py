"""What the conversation remembers between steps. It is plain JSON, and none of it grows."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

Role = Literal["coordinator", "specialist"]


class OfferedOrder(TypedDict):
    """One of the customer's orders, as it is offered to someone who gave no order number."""

    id: str
    items: list[str]


class Found(TypedDict):
    """A policy search and its result."""

    query: str
    passages: list[dict[str, str]]
    failed: NotRequired[bool]
    """Whether the shop's retriever did not answer."""


class DialogueState(TypedDict, total=False):
    order_id: str | None
    """The order under discussion."""
    draft_id: str
    """The last draft that the conversation knows of. A request made without it has another."""
    heard: dict[str, str | None]
    """Its keys are the ids of the messages that ask for the refund which is being worked out."""
    asked: str | None
    """The open question: `order`, `items`, `quantity`, `withdraw`, or a model's own `prose`."""
    offered: list[OfferedOrder]
    lines: dict[str, int | None]
    """The units that are chosen so far. None is a quantity that has yet to be asked."""
    later: dict[str, str]
    """Further orders that were asked for, each with the id of the message that named it."""
    misses: int
    """How many messages in a row were not understood."""
    loaded_for: str | None
    """The message for which the order was looked up. A cancelled turn leaves it, for reuse."""

    # These last for one message.
    message_id: str
    message_ids: list[str]
    """That message, after any others that came with it."""
    role: Role
    """The agent that a lookup returns to."""
    steps: int
    """The model calls so far."""
    query: str
    candidates: list[str]
    """The ids that `load_order` tries, until one is an order of the customer's."""
    lookup: str | None
    """How that ended: `found`, `not_found`, `unavailable` or `bad_data`."""
    chosen: bool
    """Whether the order was chosen for the request in `heard`, so that the request goes on."""
    guessed: bool
    """Whether the order is only a guess, from an item that the request names."""
    handed_back: bool
    """Whether the specialist found that the message is not for it."""
    handed_over: bool
    """Whether the coordinator's model found that it is."""
    refused: str | None
    """Why the model's last output was not used."""
