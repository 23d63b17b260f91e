"""The conversation as an agent's node finds it, and the ways in which that node can end."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import Any

from langgraph.types import Command

from refundgraph.agents.actions import Action, AgentInput
from refundgraph.nodes.context import RunContext
from refundgraph.reader.cues import Cue, cue
from refundgraph.reader.grammar import MAX_WORDS, NO_ITEMS, mentions, read
from refundgraph.reader.items import Items
from refundgraph.reader.orders import OrderIds, key, order_ids
from refundgraph.reader.picks import Picks, picked
from refundgraph.reader.reading import Mention, Reading
from refundgraph.reader.words import lowered
from refundgraph.state.dialogue import DialogueState, Role
from refundgraph.state.graph import Draft, MessageDict, State
from refundgraph.state.order import Line, Order
from refundgraph.state.proposal import OPEN, Proposal
from refundgraph.state.thread import Choice
from refundgraph.wording.choices import fixed, withdrawal

MAX_MODEL_CALLS = 4
"""For one message. After that, code answers as if there were no model."""
MAX_HEARD = 4

_MENU = ("refund", "status", "policy", "person", "assistant")
_LASTING = frozenset({*_MENU, "withdraw", "order", "orders", "topic"})
"""The kinds of choice that mean the same at any time. The others answer only an open question."""
_PER_MESSAGE = DialogueState(
    steps=0,
    query="",
    lookup=None,
    chosen=False,
    guessed=False,
    handed_back=False,
    handed_over=False,
    refused=None,
)

Exit = Command[Any]


def asked(state: State) -> str | None:
    """What the open question is about: a value of `talk["asked"]`, or `fact`."""
    talk, draft = state.get("talk", {}), state.get("draft")
    if not open_question(state):
        return None
    if talk.get("asked") and not (draft and draft["id"] != talk.get("draft_id")):
        return talk["asked"]
    return "fact" if draft and "asked" in draft else None


def open_question(state: State) -> MessageDict | None:
    """The last thing that an agent or staff said, if it is a question.

    Ledger notices and the remarks of a shop's own nodes leave a question open.
    """
    for said in reversed(state.get("messages", [])):
        is_remark = said["kind"] == "text" and not ("choices" in said or "author" in said)
        if said["role"] == "assistant" and "proposal_id" not in said and not is_remark:
            return said if said["kind"] == "question" else None
    return None


def choices_of(said: MessageDict | None) -> list[Choice]:
    return [Choice(**choice) for choice in said.get("choices", [])] if said else []


@dataclass
class Dialogue:
    """One run of an agent's node. `talk` is a copy, which the node changes and returns."""

    role: Role
    state: State
    ctx: RunContext

    def __post_init__(self) -> None:
        self.asked = asked(self.state)
        self.question = open_question(self.state) if self.asked else None
        self.talk: DialogueState = {**_PER_MESSAGE, **self.state.get("talk", {})}
        self.preface: list[MessageDict] = []
        """Messages that go before the node's answer."""
        self._misses = 0
        self._users = {m["id"]: m for m in self.state["messages"] if m["role"] == "user"}
        draft = self.state.get("draft")
        if draft and draft["id"] != self.talk.get("draft_id"):
            self.talk = DialogueState(order_id=draft["order_id"], draft_id=draft["id"])
        if self.talk.get("message_id") != next(reversed(self._users)):
            self._begin_message()

    def _begin_message(self) -> None:
        """Take in the latest message. Those that came in the same call are read with it."""
        talk, latest = self.talk, next(reversed(self._users))
        since = takewhile(
            lambda said: said["id"] != talk.get("message_id"), reversed(self.state["messages"])
        )
        together = [said["id"] for said in takewhile(lambda said: said["role"] == "user", since)]
        heard = talk.get("heard", {})
        talk.update(
            {
                "message_id": latest,
                "message_ids": together[::-1] if together and not self.ctx.stopped else [latest],
                # A request cannot be read once a part of it has left the window.
                "heard": heard if heard.keys() <= self._users.keys() else {},
                "later": talk.get("later", {}) if self.asked else {},
                **_PER_MESSAGE,
            }
        )

    # What was said

    @property
    def message(self) -> MessageDict:
        return self._users[self.talk["message_id"]]

    @property
    def message_ids(self) -> list[str]:
        return self.talk.get("message_ids", [self.talk["message_id"]])

    @cached_property
    def text(self) -> str:
        return self.text_of(self.message_ids)

    def text_of(self, message_ids: Iterable[str]) -> str:
        return "\n".join(self._users[id]["content"] for id in message_ids if id in self._users)

    @property
    def author(self) -> str:
        return self.message.get("author", self.ctx.principal.id)

    @cached_property
    def replies(self) -> list[MessageDict]:
        """What the assistant said just before the message, newest first."""
        earlier = self.state["messages"][: self.state["messages"].index(self.message)]
        while earlier and earlier[-1]["role"] != "assistant" and not self.ctx.with_person:
            earlier.pop()
        return list(takewhile(lambda m: m["role"] == "assistant", reversed(earlier)))

    @cached_property
    def picks(self) -> Picks:
        """The choices that the message picks."""
        ctx, answers = self.ctx, choices_of(self.question)
        lasting = [
            choice
            for said in reversed(self.state["messages"])
            for choice in choices_of(said)
            if choice.id.partition(":")[0] in _LASTING
        ]
        lasting += [withdrawal(ctx.wording, p) for p in self.open_proposals]
        latest = next((m for m in self.replies if "choices" in m or "author" in m), None)
        # A number could mean either if a notice with choices has come after the question.
        numbered = choices_of(latest) if self.question in (None, latest) else []
        picks = picked(self.text, [*answers, *lasting, *fixed(ctx.wording, *_MENU)], numbered)
        valid = {choice.id for choice in answers}
        if all(id in valid or id.partition(":")[0] in _LASTING for id in picks):
            return picks
        return {}

    @property
    def pick(self) -> tuple[str, str]:
        """The kind and the argument of the first pick, as in `order` and `4821`; else empty."""
        kind, _, argument = next(iter(self.picks), "").partition(":")
        return kind, argument

    @cached_property
    def named(self) -> OrderIds:
        return order_ids(self.text, self.items, asked=self.asked == "order")

    @cached_property
    def reading(self) -> Reading | None:
        """What the message says, if code reads all of it."""
        if self.asked == "quantity" and not self.named.marked:
            return read(self.text, self.facts, (), self.items)
        return self.read(self.text, self.items)

    def read(self, text: str, items: Items) -> Reading | None:
        """A bare number such as "100" is read as an order id first, and else as a quantity."""
        if len(lowered(text)) > MAX_WORDS:  # Too long to be read, so spare the search for ids.
            return None
        named = order_ids(text, items, asked=self.asked == "order")
        reading = read(text, self.facts, named.ids, items)
        if reading is None and named.ids and not named.marked:
            reading = read(text, self.facts, (), items)
        return reading

    @cached_property
    def cue(self) -> Cue | None:
        return cue(self.text, has_open_refund=bool(self.open_proposals))

    def remember_message(self, *, alone: bool = False) -> None:
        """Count the message among those that ask for the refund, or as the only one."""
        ids = [*([] if alone else self.talk.get("heard", {})), *self.message_ids]
        self.talk["heard"] = dict.fromkeys(ids[-max(MAX_HEARD, len(self.message_ids)) :])

    def is_in_conversation(self, order_id: str) -> bool:
        """Whether an id that a model gives stands in the conversation, and so is not made up."""
        said = [message["content"] for message in self.state["messages"]]
        said += [self.talk.get("order_id") or "", *(o["id"] for o in self.talk.get("offered", []))]
        return bool(key(order_id)) and any(key(order_id) in text.casefold() for text in said)

    # Where things stand

    @property
    def facts(self) -> dict[str, str]:
        return self.ctx.deps.policy.latest.rules.facts

    @cached_property
    def order(self) -> Order | None:
        """The order under discussion, as it was last looked up."""
        found = self.state.get("order")
        if isinstance(found, dict) and found["id"] == self.talk.get("order_id"):
            return Order.model_validate(found)
        return None

    @property
    def asks_fact_of_order(self) -> bool:
        """Whether the open question is about a fact of the order under discussion."""
        draft = self.state.get("draft")
        return bool(self.asked == "fact" and draft and draft["order_id"] == self.talk["order_id"])

    @cached_property
    def items(self) -> Items:
        return Items({line.id: line.name for line in self.order.lines}) if self.order else NO_ITEMS

    def guess_items(self, text: str) -> list[Mention]:
        """The items that a text may mean, the surest last."""
        if not self.order:
            return []
        loose = Items({line.id: line.name for line in self.order.lines}, loose=True)
        return [m for items in (loose, self.items) for m in mentions(text, items, [self.order.id])]

    def at_most(self, limit: int, lines: list[Line]) -> list[Line]:
        """The lines or, if there are too many, first those that the request names."""
        if len(lines) <= limit:
            return lines
        said = self.text_of(self.talk["heard"])
        named = {id for mention in mentions(said, self.items) for id in mention.line_ids}
        return sorted(lines, key=lambda line: line.id not in named)[:limit]

    @property
    def open_proposals(self) -> list[Proposal]:
        """Those of this thread."""
        return [p for p in self.ctx.proposals.values() if p.status in OPEN]

    # The model

    @property
    def may_call_model(self) -> bool:
        return self.ctx.deps.agents is not None and self.talk["steps"] < MAX_MODEL_CALLS

    async def call_model(self, data: dict[str, Any]) -> Action:
        ctx, talk = self.ctx, self.talk
        assert ctx.deps.agents
        input = AgentInput(
            self.role, self.state["messages"], self.facts, data, ctx.stopped, talk["refused"]
        )
        talk.update({"steps": talk["steps"] + 1, "refused": None})
        async with ctx.writer.waiting("model_generation"):
            return await ctx.deps.agents.act(input, ctx.delta)

    # Exits

    def goto(self, node: str, why: str, **update: Any) -> Exit:
        return Command(goto=node, update={"talk": self.talk, "why": why, **update})

    def look_up(self, candidates: list[str], why: str, **update: Any) -> Exit:
        """Have the first of these ids that is an order loaded, for the specialist."""
        self.talk.update({"candidates": candidates, "role": "specialist", "lookup": None})
        return self.goto("load_order", why, **update)

    def refuse(self, reason: str) -> Exit:
        """Call the model again, and tell it why."""
        self.talk["refused"] = reason
        return self.goto(self.role, "The model's output was not valid, and was not used.")

    def reply(
        self, why: str, *messages: MessageDict, asks: str | None = None, **update: Any
    ) -> Exit:
        """Answer the message, in place of any open question. `asks` opens a new one."""
        draft = self.state.get("draft")
        self.talk["asked"] = asks
        if draft and "asked" in draft:
            update["draft"] = None
        return self._answered("report", why, messages, task=None, **update)

    def aside(self, why: str, *messages: MessageDict, choices: Iterable[Choice] = ()) -> Exit:
        """Answer the message, and ask the open question again, with its own choices or these."""
        if (question := self.question) and self.asked in ("fact", self.talk.get("asked")):
            if self.asked == "fact" and (draft := self.state.get("draft")):
                self.talk["order_id"] = draft["order_id"]
            cites, choices = question.get("citations", []), choices or choices_of(question)
            messages += (self.ctx.say(question["content"], "question", cites, choices),)
        return self._answered("report", why, messages, task=None)

    def submit(self, draft: Draft, why: str) -> Exit:
        """Pass a request on to the rules, with an order that was looked up for this message."""
        fresh = self.talk.get("loaded_for") and self.talk.get("order_id") == draft["order_id"]
        self.talk.update({"order_id": draft["order_id"], "draft_id": draft["id"], "asked": None})
        self.talk.update({"heard": {}, "offered": [], "lines": {}})
        node = "assess" if fresh and self.order else "load_order"
        return self._answered(node, why, (), task="request", draft=draft)

    def miss(self) -> bool:
        """Count a message that was not understood. True from the second in a row."""
        self._misses = self.talk.get("misses", 0) + 1
        return self._misses > 1

    def _answered(
        self, node: str, why: str, messages: tuple[MessageDict, ...], **update: Any
    ) -> Exit:
        """The message is answered, so its lookups are not to be used again."""
        self.talk.update({"loaded_for": None, "query": "", "misses": self._misses})
        if self.message.get("attachments") and self.state["messages"][-1] == self.message:
            self.preface.insert(0, self.ctx.say(self.ctx.wording("no_attachments")))
        return self.goto(node, why, found=None, messages=[*self.preface, *messages], **update)
