"""The graph's input, state and interrupt. State is plain JSON, and holds no authority."""

from typing import Annotated, Any, Literal, NotRequired

from pydantic import Field, StrictBool, StrictInt
from typing_extensions import TypedDict

from refundgraph.state.base import Id, Principal, Record
from refundgraph.state.dialogue import DialogueState, Found
from refundgraph.state.order import MAX_LINES
from refundgraph.state.thread import MessageKind

WINDOW_MESSAGES = 16
WINDOW_CHARS = 20_000


class ChoiceDict(TypedDict):
    id: str
    text: str
    quantity: NotRequired[int]


class MessageDict(TypedDict):
    """A message, in a form that LangChain's `add_messages` also accepts."""

    id: str
    role: Literal["user", "assistant"]
    content: str
    kind: MessageKind
    author: NotRequired[str]
    """The person who wrote it."""
    citations: NotRequired[list[str]]
    choices: NotRequired[list[ChoiceDict]]
    proposal_id: NotRequired[str]
    idempotency_key: NotRequired[str]
    attachments: NotRequired[bool]
    """Whether a picture or a file came with it, which is not kept."""


def window(earlier: list[MessageDict], new: list[MessageDict]) -> list[MessageDict]:
    """Keep only the latest messages, so that a checkpoint does not grow with the thread."""
    replaced = {said.get("id") for said in new}
    kept = [*(said for said in earlier if said.get("id") not in replaced), *new][-WINDOW_MESSAGES:]
    while len(kept) > 1 and sum(len(said["content"]) for said in kept) > WINDOW_CHARS:
        del kept[0]
    return kept


def latest(earlier: str, new: str) -> str:
    """Keep the last value. Unlike a plain key, it lets two parallel nodes write in one step."""
    return new


def merged(earlier: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    return {**earlier, **new}


class PendingAction(TypedDict):
    """A copy of the thread's newest proposal, for display. Nothing is decided or paid from it."""

    proposal_id: str
    order_id: str
    amount_minor: int
    currency: str
    status: str
    evidence: list[str]


class Stated(TypedDict):
    value: bool
    words: str
    who: str


class Draft(TypedDict):
    """The refund that is being asked for. It names units and facts, never an amount."""

    id: str
    """New each time that someone asks, so that a replay can be told from asking again."""
    order_id: str
    lines: dict[str, int] | None
    """None means all that is left."""
    facts: dict[str, Stated]
    requested_by: str
    requested_at: str
    asked: NotRequired[str]
    """The fact that the thread has just been asked for."""


class State(TypedDict, total=False):
    messages: Annotated[list[MessageDict], window]
    task: Literal["message", "request"] | None
    """What this turn has yet to answer."""
    customer_id: str | None
    draft: Draft | None
    order: dict[str, Any] | Literal["not_found", "unavailable"] | None
    """What the last order lookup gave."""
    talk: DialogueState
    found: Found | None
    """The policy search of this turn."""
    why: Annotated[str, latest]
    """One sentence on what the last step found or did. Customers can read it."""
    pending_action: PendingAction | None
    extra: Annotated[dict[str, Any], merged]
    """For the nodes that a shop adds. Merged by key."""
    language: str | None
    """On a host's checkpointer, the customer's language tag."""
    told: dict[str, int]
    """On a host's checkpointer, the revision of each proposal that the thread has heard of."""


class Request(Record):
    """Ask for a refund without a conversation."""

    order_id: Id
    lines: (
        Annotated[
            dict[Id, Annotated[StrictInt, Field(gt=0, lt=2**63)]],
            Field(min_length=1, max_length=MAX_LINES),
        ]
        | None
    ) = Field(None, description="Quantities by line id. Leave out for all that is left.")
    facts: dict[Id, StrictBool] | None = Field(None, description="As stated by the caller.")
    exception: str | None = Field(None, description="A supervisor's reason to waive the policy.")
    amount_minor: Annotated[StrictInt, Field(gt=0, lt=2**63)] | None = Field(
        None, description="With an exception only: the amount to refund."
    )


class Answer(Record):
    """Decide one proposal."""

    proposal_id: Id
    decision: Literal["approve", "reject"]
    confirmed: list[Id] = Field([], description="The names of the checks that you have made.")
    reason: str = Field("", description="Why it is rejected. Only staff see it.")


class Context(TypedDict, total=False):
    principal: Principal


class InputMessage(TypedDict):
    role: Literal["user"]
    content: str


class Input(Record):
    """What a call may bring: a message, or a request."""

    messages: list[InputMessage] = []
    request: Request | None = None


class Output(TypedDict):
    messages: Annotated[list[MessageDict], window]
