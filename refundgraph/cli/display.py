"""Records on a terminal. All text passes through `plain`, and none is read as markup."""

import json
import re
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

from rich.cells import cell_len, set_cell_size
from rich.console import Console, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

if TYPE_CHECKING:
    from pydantic import BaseModel

    from refundgraph import Message, Page, Proposal

WIDTH = 88
INDENT = 10
"""Where the words begin, after a speaker's name."""

# What a terminal would obey: control characters, line separators and changes of direction.
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_SPEAKERS = {"user": "customer", "assistant": "desk", "staff": "staff"}
_COLOURS = {
    "completed": "green",
    "awaiting_approval": "yellow",
    "needs_review": "red",
    "failed": "red",
}


def console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def plain(value: object) -> str:
    """One line, with each control character spelt out, as in `\\x1b`."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], str(value))


def paragraphs(text: str) -> str:
    """Like `plain`, but with its line breaks."""
    return "\n".join(plain(line.expandtabs(4)) for line in re.split("\r?\n", text))


def tell(line: str = "", style: str = "") -> None:
    console().print(Text(plain(line), style), soft_wrap=True)


def complain(line: str) -> None:
    console(stderr=True).print(Text(plain(line), "red"), soft_wrap=True)


def draw(renderable: RenderableType) -> None:
    console().print(renderable)


def print_json(record: "BaseModel") -> None:
    print(json.dumps(record.model_dump(mode="json"), indent=2), flush=True)


def when(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M} UTC"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def table(headings: list[str], rows: Iterable[Iterable[object]]) -> None:
    """No row is wrapped or cut, so that an id can be copied and a line can be searched."""
    lines = [headings, *(["" if cell is None else plain(cell) for cell in row] for row in rows)]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        tell(
            "  ".join(map(set_cell_size, line, widths)).rstrip(), "bold" if line is headings else ""
        )


def end_of(page: "Page[Any]", what: str) -> None:
    if not page.items:
        tell(f"No {what}.")
    if page.next_cursor:
        tell(f"There are more: add --cursor {page.next_cursor}", "dim")


def speech(speaker: str, text: str, style: str = "", citations: Iterable[str] = ()) -> Text:
    """Further lines are indented, so that nobody can pass for another speaker."""
    words = Text(paragraphs(text), style)
    if cites := ", ".join(citations):
        words.append(f"\n[{plain(cites)}]", "dim")
    screen = console()
    lines = words.wrap(screen, max(min(WIDTH, screen.width) - INDENT, 1))
    for line in lines:
        line.rstrip()
    return Text.assemble(
        (speaker.ljust(INDENT), "bold cyan"), Text("\n" + " " * INDENT).join(lines)
    )


def message(said: "Message") -> None:
    speaker = "fragment" if said.kind == "fragment" else _SPEAKERS[said.role]
    style = "green" if said.kind == "receipt" else ""
    draw(speech(speaker, said.text, style, said.citations))


def card(proposal: "Proposal") -> None:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="dim", no_wrap=True)
    grid.add_column(overflow="fold")
    for label, lines in _card_rows(proposal).items():
        if lines:
            style = {"Refund": "bold", "Flags": "red"}.get(label, "")
            grid.add_row(label, Text("\n".join(map(plain, lines)), style))
    draw(
        Panel(
            grid,
            title=Text(f"Proposal {plain(proposal.id)}"),
            title_align="left",
            border_style=_COLOURS.get(proposal.status, "none"),
            width=min(WIDTH, console().width),
        )
    )


def standing(proposal: "Proposal") -> str:
    reason = f" ({proposal.status_reason})" if proposal.status_reason else ""
    return proposal.status.replace("_", " ") + reason


def _card_rows(proposal: "Proposal") -> dict[str, list[str]]:
    from refundgraph.state.money import show

    def money(minor: int) -> str:
        return show(minor, proposal.currency)

    is_waiting, decision = proposal.status == "awaiting_approval", proposal.decision
    tax = f", with {money(proposal.tax_minor)} tax" if proposal.tax_minor else ""
    items = [f"{i.quantity} x {i.name}: {money(i.value_minor)}" for i in proposal.items]
    if proposal.shipping_minor:
        items.append(f"Shipping: {money(proposal.shipping_minor)}")
    status = [standing(proposal) + (f", until {when(proposal.expires_at)}" if is_waiting else "")]
    if decision:
        verb = "approved" if decision.approved else "rejected"
        status.append(f"{verb} by {decision.by}, {when(decision.at)}")
        status += filter(None, [decision.reason])
    return {
        "Refund": [money(proposal.amount_minor) + tax],
        "Order": [f"{proposal.order_id}, of customer {proposal.customer_id}"],
        "Items": items,
        "Evidence": proposal.evidence,
        "Facts": [
            f"{name}: {'yes' if fact.value else 'no'}, says {fact.who}"
            + (f': "{fact.words}"' if fact.words else "")
            for name, fact in proposal.facts.items()
        ],
        "Confirmed" if decision and decision.approved else "To confirm": [
            f"{name}: {question}" for name, question in proposal.checks.items()
        ],
        "Flags": proposal.flags,
        "Thread": [proposal.thread_id],
        "Status": status,
        "Receipt": [
            f"{money(receipt.amount_minor)}, {receipt.provider}, {receipt.reference}"
            for receipt in proposal.receipts
        ],
    }
