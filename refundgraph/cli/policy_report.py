"""What `policy check` finds, as records that print as JSON or as lines."""

import tomllib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from refundgraph.cli.display import count
from refundgraph.errors import InvalidInput, NotFound
from refundgraph.ledger.proposing import first_requested_at
from refundgraph.ledger.store import order_ledger_query
from refundgraph.policy.balance import Balance, balance
from refundgraph.policy.folder import WORDING, PolicyError, load_policy
from refundgraph.policy.verdict import Ask, Question, Refusal, judge
from refundgraph.state.base import Record, clean_id
from refundgraph.state.money import show
from refundgraph.state.order import Order
from refundgraph.state.proposal import Item, OrderLedger
from refundgraph.wording import Wording
from refundgraph.wording.card import when

if TYPE_CHECKING:
    from refundgraph.nodes.dependencies import Dependencies

MAX_QUESTIONS = 5
"""How many questions deep the answers are followed. Each one doubles the lines."""


class Declines(Record):
    kind: Literal["declines"] = "declines"
    reason: str
    text: str
    cites: list[str]

    def lines(self, currency: str) -> Iterator[str]:
        yield f"Declines: {self.text}{_cited(self.cites)}"


class Proposes(Record):
    kind: Literal["proposes"] = "proposes"
    amount_minor: int
    cites: list[str]
    items: list[Item]
    shipping_minor: int
    left_out: Declines | None
    checks: dict[str, str]

    def lines(self, currency: str) -> Iterator[str]:
        yield f"Proposes {show(self.amount_minor, currency)}{_cited(self.cites)}"
        for item in self.items:
            worth = show(item.value_minor, currency)
            yield f"  Line {item.line_id}, {item.quantity} x {item.name}: {worth}"
        if self.shipping_minor:
            yield f"  Shipping: {show(self.shipping_minor, currency)}"
        if self.left_out:
            yield f"  Left out: {self.left_out.text}{_cited(self.left_out.cites)}"
        yield from (f"  To confirm, {name}: {text}" for name, text in self.checks.items())


class Asks(Record):
    kind: Literal["asks"] = "asks"
    fact: str
    text: str
    cites: list[str]
    answers: dict[str, "Declines | Proposes | Asks"]

    def lines(self, currency: str) -> Iterator[str]:
        yield f"Asks: {self.text}{_cited(self.cites)}"
        for word, verdict in self.answers.items():
            yield f"  If {word}:"
            yield from (f"    {line}" for line in verdict.lines(currency))


class Explained(Record):
    id: str
    customer_id: str
    status: str
    delivered_at: datetime | None
    currency: str
    left_minor: int
    verdict: Declines | Proposes | Asks

    def lines(self) -> Iterator[str]:
        delivery = f" {when(self.delivered_at)}" if self.delivered_at else ""
        yield (
            f"Order {self.id} of customer {self.customer_id}: {self.status}{delivery}, "
            f"{show(self.left_minor, self.currency)} not yet refunded."
        )
        yield from self.verdict.lines(self.currency)


class Report(Record):
    folder: Path
    faults: list[str]
    sections: int = 0
    allow_rules: int = 0
    exclusions: int = 0
    order: Explained | None = None

    def lines(self) -> Iterator[str]:
        yield from self.faults or [
            f"No faults in {self.folder}: {count(self.sections, 'section')}, "
            f"{count(self.allow_rules, 'allow rule')}, {count(self.exclusions, 'exclusion')}."
        ]
        if self.order:
            yield from self.order.lines()


def check_folder(folder: Path) -> Report:
    try:
        policy = load_policy(folder)
    except PolicyError as error:
        faults = error.faults
        with suppress(OSError, ValueError, RecursionError):  # `error` names those already
            faults += _wording_faults(tomllib.loads((folder / WORDING).read_text("utf-8-sig")))
        return Report(folder=folder, faults=faults)
    return Report(
        folder=folder,
        faults=list(_wording_faults(policy.wording)),
        sections=len(policy.passages),
        allow_rules=len(policy.rules.allow),
        exclusions=len(policy.rules.exclude),
    )


async def explain(deps: "Dependencies", order_id: str) -> Explained:
    """What a request for all that is left would get now, from the same records as a real one."""
    order = await deps.lookups.order(clean_id("The order id", order_id))
    if order is None:
        raise NotFound(f"There is no order {order_id!r}.")
    book = OrderLedger.model_validate(await deps.ledger.db.one(*order_ledger_query(order.id)))
    left = balance(order, book, await deps.lookups.refunds_of(order))
    ask = Ask(None, {}, first_requested_at(book, left.left_units, deps.ledger.clock()))
    return Explained(
        **order.model_dump(include=set(Explained.model_fields)),
        left_minor=left.left_minor,
        verdict=_verdict(deps, order, left, ask),
    )


def _verdict(
    deps: "Dependencies", order: Order, left: Balance, ask: Ask
) -> Declines | Proposes | Asks:
    def declines(refusal: Refusal) -> Declines:
        text = deps.wordings.get()(f"why_{refusal.reason}", order=order.id, **refusal.details)
        return Declines(reason=refusal.reason, text=text, cites=refusal.cites)

    rules = deps.policy.latest.rules
    verdict = judge(order, left, rules, ask)
    if isinstance(verdict, Refusal):
        return declines(verdict)
    if isinstance(verdict, Question):
        fact, words = verdict.fact, {"yes": True, "no": False}
        answers = {
            word: _verdict(deps, order, left, replace(ask, facts={**ask.facts, fact: value}))
            for word, value in words.items()
            if len(ask.facts) < MAX_QUESTIONS
        }
        return Asks(fact=fact, text=rules.facts[fact], cites=verdict.cites, answers=answers)
    left_out = verdict.left_out and declines(verdict.left_out)
    return Proposes.model_validate(vars(verdict) | {"left_out": left_out})


def _wording_faults(sentences: dict[str, Any]) -> Iterator[str]:
    for key, sentence in sentences.items():
        try:
            if isinstance(sentence, str):
                Wording({key: sentence})
        except InvalidInput as error:
            yield str(error)


def _cited(citations: list[str]) -> str:
    return f" [{', '.join(citations)}]" if citations else ""
