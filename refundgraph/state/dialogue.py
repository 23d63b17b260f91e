"""What the conversation remembers between steps. It is plain JSON, and none of it grows."""

from typing import Literal

from typing_extensions import TypedDict

Role = Literal["coordinator", "specialist"]


class Listed(TypedDict):
    """One of the customer's orders, as it is offered to someone who has no order number."""

    id: str
    items: list[str]


class Found(TypedDict):
    """A policy search and its result."""

    query: str
    passages: list[dict[str, str]]
    by_words: bool
    """False for a shop's own retriever, whose passages need share no word with the query."""


class DialogueState(TypedDict, total=False):
    order_id: str | None
    """The order under discussion."""
    draft_id: str
    """The last draft that the conversation knows of. A request made without it has another."""
    heard: dict[str, str | None]
    """The messages about it that no draft holds yet, by id, each with the question it answered."""
    asked: str | None
    """The specialist's open question: `order`, `items`, or `prose` if it is in its own words."""
    offered: list[Listed]
    later: dict[str, str]
    """Further orders that were asked for, each with the id of the message that named it."""
    misses: int
    """How many messages in a row were not understood."""

    # These last for one turn. A cancelled turn leaves them, so that its lookups are not repeated.
    message_id: str
    role: Role
    steps: int
    query: str
    loaded_for: str | None
    """The message for which the order was looked up."""
    next: list[str]
    handed_back: bool
    refused: str | None
    """Why the agent's last move was not used."""
