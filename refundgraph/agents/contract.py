"""What an agent is shown, and the moves it may make. No move approves, pays or names an amount.

A move with a `tool` name is offered to a model, with its docstring as the description.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, ClassVar, Protocol

from pydantic import Field, StrictBool

from refundgraph.agents.mentions import Items, LineView
from refundgraph.state.base import Id, Record, Text
from refundgraph.state.dialogue import Found, Listed, Role
from refundgraph.state.graph import Draft, MessageDict
from refundgraph.state.order import MAX_LINES, MAX_QUANTITY

MAX_LATER_ORDERS = 10


@dataclass(frozen=True)
class OrderView:
    """An order without its customer and its payments."""

    id: str
    status: str
    currency: str
    placed_on: str | None
    delivered_on: str | None
    lines: list[LineView]

    @cached_property
    def items(self) -> Items:
        return Items(self.lines)


@dataclass(frozen=True)
class Statement:
    """A person's message about the order under discussion."""

    text: str
    author: str
    answers: str | None = None
    """The question just before it: `order`, `items`, `prose`, or `fact:` and a fact's name."""


@dataclass(frozen=True)
class Scene:
    role: Role
    messages: list[MessageDict]
    statements: list[Statement]
    """What has been said since the draft was made, ending with the message to answer."""
    facts: dict[str, str]
    """The question for each fact that the rules name."""
    today: str = ""
    order: OrderView | None = None
    draft: Draft | None = None
    """The refund last asked for on that order, unless it has been paid."""
    standing: bool = False
    """Whether the draft is still wanted: its question or its proposal is open."""
    just_loaded: bool = False
    """Whether the order was looked up for this message."""
    handed_back: bool = False
    offered: list[Listed] = field(default_factory=list)
    """The orders that the customer was asked to choose from."""
    found: Found | None = None
    stopped: bool = False
    refused: str | None = None


class Move(Record):
    tool: ClassVar[str]


LaterOrders = Annotated[
    list[Id],
    Field(max_length=MAX_LATER_ORDERS, description="Further orders to refund after this one."),
]
Instead = Annotated[bool, Field(description="True if the order before was the wrong one.")]


class HandOver(Move):
    """Pass on to the refund specialist anyone who wants to get, change or drop a refund, or who
    corrects what they said about one."""

    tool = "hand_over"
    order_id: Id | None = Field(None, description="As the customer wrote it. Null if they did not.")
    instead: Instead = False
    later_order_ids: LaterOrders = []


class SearchPolicy(Move):
    """Find what the shop's policy says. Use keywords, in the language of the policy."""

    tool = "search_policy"
    query: Annotated[Text, Field(min_length=1, max_length=500)]


class ReportRefunds(Move):
    """Tell the customer where their refunds stand, from the shop's records."""

    tool = "report_refunds"
    order_id: Id | None = None


class CallPerson(Move):
    """Ask a member of staff to take over, when the customer wants a person."""

    tool = "call_person"


class GetOrder(Move):
    """Load another order. With a null order_id, the customer is asked which order they mean."""

    tool = "get_order"
    order_id: Id | None = None
    instead: Instead = False
    later_order_ids: LaterOrders = []


class Units(Record):
    line_id: Id
    quantity: Annotated[int, Field(gt=0, le=MAX_QUANTITY)]


class Claimed(Record):
    name: Id
    value: StrictBool | None = Field(description="Null if the customer is unsure.")
    words: Text = Field(description="The customer's own words, copied exactly.")


class PrepareRefund(Move):
    """Ask for a refund, in place of any earlier request on this order. The shop's rules then
    propose it to staff, decline it, or ask the customer for a missing fact."""

    tool = "prepare_refund"
    order_id: Id
    lines: Annotated[list[Units], Field(min_length=1, max_length=MAX_LINES)] | None = Field(
        None, description="Every item to refund. Null for the whole order."
    )
    facts: list[Claimed] = Field([], max_length=50, description="Only what the customer has said.")
    later_order_ids: LaterOrders = []


class WithdrawRefund(Move):
    """Drop the refund on this order, when the customer no longer wants it."""

    tool = "withdraw_refund"


class HandBack(Move):
    """Pass on to the coordinator a message that is not about this refund."""

    tool = "hand_back"


class Reply(Move):
    """The agent's own words. Citations stand in them, in square brackets."""

    text: Text


class Quote(Move):
    """Answer with these passages as they are. With none, say that the policy is silent."""

    citations: list[str]


class AskItems(Move):
    """Ask which of these lines are meant, or how many units if there is only one."""

    line_ids: list[str]


class Greet(Move):
    parting: bool = False


class Shrug(Move):
    """The message was not understood."""


class Fumble(Move):
    """The model's output was cut off or invalid, and none of it may be used."""

    reason: str


TOOLS: dict[Role, tuple[type[Move], ...]] = {
    "coordinator": (HandOver, SearchPolicy, ReportRefunds, CallPerson),
    "specialist": (PrepareRefund, GetOrder, SearchPolicy, WithdrawRefund, HandBack),
}


class Agents(Protocol):
    async def move(self, scene: Scene, delta: Callable[[str], object]) -> Move:
        """The next move in the scene's role. `delta` takes prose as it is being written."""
