"""Checking a policy folder, and what it would make of one order."""

import tomllib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from refundgraph.cli import display
from refundgraph.cli.session import on_loop, open_desk, read_env

if TYPE_CHECKING:
    from refundgraph.nodes.shop import Shop
    from refundgraph.policy.balance import Balance
    from refundgraph.policy.folder import Policy
    from refundgraph.policy.verdict import Ask
    from refundgraph.state.order import Order

MAX_QUESTIONS = 5
"""How many questions deep the answers are followed. Each one doubles the lines."""

app = typer.Typer(name="policy", help="Check a policy folder.")


@app.command()
def check(
    folder: Annotated[
        Path | None, typer.Argument(metavar="FOLDER", show_default="the policy setting")
    ] = None,
    order: Annotated[
        str | None, typer.Option(metavar="ID", help="Explain the verdict for this order.")
    ] = None,
) -> None:
    """Name each fault in a policy, with its file and key. Nothing is proposed or paid."""
    from refundgraph.adapters import sample
    from refundgraph.settings import Settings

    read_env()
    folder = folder or Settings.read({}, environment=True).policy or sample.POLICY
    policy = _load(folder)
    rules = policy.rules
    display.tell(
        f"No faults in {folder}: {display.count(len(policy.passages), 'section')}, "
        f"{display.count(len(rules.allow), 'allow rule')}, "
        f"{display.count(len(rules.exclude), 'exclusion')}."
    )
    if order is not None:
        with open_desk(policy=folder) as desk:
            lines = on_loop(desk, _explain(desk.async_desk.parts.shop, order)).result()
        for line in lines:
            display.tell(line)


def _load(folder: Path) -> "Policy":
    from refundgraph.policy.folder import PolicyError, load_policy

    faults = list(_wording_faults(folder))
    try:
        policy = load_policy(folder)
    except PolicyError as error:
        faults = error.faults + faults
    for fault in faults:
        display.complain(fault)
    if faults:
        raise typer.Exit(1)
    return policy


def _wording_faults(folder: Path) -> Iterator[str]:
    """Sentence by sentence. A file that cannot be read is for `load_policy` to report."""
    from refundgraph.errors import InvalidInput
    from refundgraph.policy.folder import WORDING
    from refundgraph.wording import Wording

    try:
        sentences = tomllib.loads((folder / WORDING).read_text("utf-8-sig"))
    except (OSError, ValueError, RecursionError):
        return
    for key, sentence in sentences.items():
        try:
            if isinstance(sentence, str):
                Wording({key: sentence})
        except InvalidInput as error:
            yield str(error)


async def _explain(shop: "Shop", order_id: str) -> list[str]:
    """What a request for all that is left would get now, from the same records as a real one."""
    from refundgraph.errors import NotFound
    from refundgraph.ledger.proposing import first_requested_at
    from refundgraph.ledger.store import book_query
    from refundgraph.policy.balance import balance
    from refundgraph.policy.verdict import Ask
    from refundgraph.state.base import clean_id
    from refundgraph.state.money import show
    from refundgraph.state.proposal import Book

    order = await shop.lookups.order(clean_id("The order id", order_id))
    if order is None:
        raise NotFound(f"There is no order {order_id!r}.")
    book = Book.model_validate(await shop.ledger.db.one(*book_query(order.id)))
    left = balance(order, book, await shop.lookups.refunds(p.reference for p in order.payments))
    wanted = {id: line.left for id, line in left.lines.items() if line.left}
    ask = Ask(None, {}, first_requested_at(book, wanted, shop.ledger.clock()))
    delivery = f" {display.when(order.delivered_at)}" if order.delivered_at else ""
    return [
        f"Order {order.id} of customer {order.customer_id}: {order.status}{delivery}, "
        f"{show(left.left_minor, order.currency)} not yet refunded.",
        *_verdicts(shop, order, left, ask),
    ]


def _verdicts(shop: "Shop", order: "Order", left: "Balance", ask: "Ask") -> Iterator[str]:
    """The verdict, and under a question the verdict for each answer."""
    from refundgraph.policy.verdict import Question, Refusal, judge
    from refundgraph.state.money import show

    def why(refusal: Refusal) -> str:
        sentence = shop.wording(f"why_{refusal.reason}", order=order.id, **refusal.details)
        return sentence + _cited(refusal.cites)

    rules = shop.policy.latest.rules
    verdict = judge(order, left, rules, ask)
    if isinstance(verdict, Refusal):
        yield f"Declines: {why(verdict)}"
    elif isinstance(verdict, Question):
        yield f"Asks: {rules.facts[verdict.fact]}{_cited(verdict.cites)}"
        answers = {"yes": True, "no": False} if len(ask.facts) < MAX_QUESTIONS else {}
        for word, value in answers.items():
            answered = replace(ask, facts={**ask.facts, verdict.fact: value})
            yield f"  If {word}:"
            yield from (f"    {line}" for line in _verdicts(shop, order, left, answered))
    else:
        yield f"Proposes {show(verdict.amount_minor, order.currency)}{_cited(verdict.cites)}"
        for item in verdict.items:
            worth = show(item.value_minor, order.currency)
            yield f"  Line {item.line_id}, {item.quantity} x {item.name}: {worth}"
        if verdict.shipping_minor:
            yield f"  Shipping: {show(verdict.shipping_minor, order.currency)}"
        if verdict.left_out:
            yield f"  Left out: {why(verdict.left_out)}"
        yield from (f"  To confirm, {name}: {text}" for name, text in verdict.checks.items())


def _cited(citations: list[str]) -> str:
    return f" [{', '.join(citations)}]" if citations else ""
