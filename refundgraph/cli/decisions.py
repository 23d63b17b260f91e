"""Staff look at proposals, and decide them."""

import re
from decimal import Decimal
from typing import TYPE_CHECKING, Annotated

import typer

from refundgraph.cli import display
from refundgraph.cli.session import (
    As,
    Cursor,
    Json,
    Limit,
    Role,
    ThreadId,
    acting,
    open_desk,
    require_success,
)

if TYPE_CHECKING:
    from refundgraph import Proposal

ProposalId = Annotated[str, typer.Argument(metavar="ID", help="The proposal's id.")]
Reason = Annotated[str, typer.Option(help="Why. Only staff see it.")]

_FOR_A_PERSON = ("awaiting_approval", "needs_review")
_NEVER_PAID = ("failed", "stale", "expired", "superseded")


def proposals(
    status: Annotated[str | None, typer.Option(help="Such as awaiting_approval.")] = None,
    order: Annotated[str | None, typer.Option(help="Only this order's.")] = None,
    customer: Annotated[str | None, typer.Option(help="Only this customer's.")] = None,
    limit: Limit = 50,
    cursor: Cursor = None,
    json: Json = False,
    as_: As = None,
    role: Role = "agent",
) -> None:
    """List proposals, with a card for each that waits for a person."""
    from refundgraph.state.money import show

    by = acting(as_, role)
    with open_desk() as desk:
        page = desk.proposals(status, order, customer, limit=limit, cursor=cursor, by=by)
    if json:
        display.print_json(page)
        return
    if others := [p for p in page if p.status not in _FOR_A_PERSON]:
        display.table(
            ["Proposal", "Order", "Amount", "Status"],
            ((p.id, p.order_id, show(p.amount_minor, p.currency), p.status) for p in others),
        )
    for proposal in page:
        if proposal.status in _FOR_A_PERSON:
            display.card(proposal)
    display.end_of(page, "proposals")


def approve(
    proposal_id: ProposalId,
    confirm: Annotated[
        list[str] | None,
        typer.Option(metavar="CHECK", help="Tick one of the proposal's checks. May be repeated."),
    ] = None,
    json: Json = False,
    as_: As = None,
    role: Role = "agent",
) -> None:
    """Approve one exact proposal, and pay it."""
    from refundgraph.wording.card import status

    by = acting(as_, role)
    with open_desk() as desk:
        try:
            proposal = desk.approve(proposal_id, confirm or (), by=by)
        except KeyboardInterrupt:  # The desk has cancelled the run. Did the money move first?
            _show_proposal(desk.proposal(proposal_id, by=by), json)
            raise
    _show_proposal(proposal, json)
    if proposal.status in _NEVER_PAID:
        raise typer.TyperException(f"It was not paid: {status(proposal)}.")
    if proposal.status not in ("completed", *_FOR_A_PERSON) and not json:
        display.tell("It is not settled yet. `refundgraph sweep` follows it up.")


def reject(
    proposal_id: ProposalId,
    reason: Reason = "",
    json: Json = False,
    as_: As = None,
    role: Role = "agent",
) -> None:
    """Reject a proposal."""
    by = acting(as_, role)
    with open_desk() as desk:
        _show_proposal(desk.reject(proposal_id, reason, by=by), json)


def amend(
    proposal_id: ProposalId,
    amount: Annotated[str, typer.Argument(metavar="AMOUNT", help="Such as 60.00.")],
    reason: Reason,
    json: Json = False,
    as_: As = None,
    role: Role = "agent",
) -> None:
    """Replace a proposal by one for less, which then awaits approval."""
    by = acting(as_, role)
    with open_desk() as desk:
        minor = _minor(amount, desk.proposal(proposal_id, by=by).currency)
        _show_proposal(desk.amend(proposal_id, minor, reason, by=by), json)


def grant(
    thread_id: ThreadId,
    order_id: Annotated[str, typer.Argument(metavar="ORDER", help="The order's id.")],
    reason: Reason,
    line: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ID=QUANTITY", help="May be repeated.", show_default="all that is left"
        ),
    ] = None,
    json: Json = False,
    as_: As = None,
    role: Role = "supervisor",
) -> None:
    """Propose a refund that the policy does not allow."""
    by, lines = acting(as_, role), _lines(line or [])
    with open_desk() as desk:
        thread = desk.grant(thread_id, order_id, reason, lines or None, by=by)
        require_success(thread)
        answer = thread.messages[-1]
        if answer.proposal_id is None or answer.kind != "proposal":
            raise typer.TyperException(answer.text)
        _show_proposal(desk.proposal(answer.proposal_id, by=by), json)


def resolve(
    proposal_id: ProposalId,
    note: Annotated[str, typer.Option(help="What you found, for the ledger.")],
    paid: Annotated[
        bool | None, typer.Option("--paid/--unpaid", help="Whether the customer was paid.")
    ] = None,
    reference: Annotated[str | None, typer.Option(help="The provider's id of the refund.")] = None,
    json: Json = False,
    as_: As = None,
    role: Role = "supervisor",
) -> None:
    """Settle a refund that needs review."""
    if paid is None:
        raise typer.TyperException("Say which it is: --paid or --unpaid.")
    by = acting(as_, role)
    with open_desk() as desk:
        _show_proposal(desk.resolve(proposal_id, paid, note, reference, by=by), json)


def _show_proposal(proposal: "Proposal", json: bool) -> None:
    if json:
        display.print_json(proposal)
    else:
        display.card(proposal)


def _minor(amount: str, currency: str) -> int:
    """`1,000` could be one or a thousand, so a comma is only taken before one or two decimals."""
    from refundgraph.state.money import exponent, to_major, to_minor

    written = re.fullmatch(r"[0-9]{1,15}(?:\.([0-9]+)|,([0-9]{1,2}))?", amount.strip())
    if not written or len(written[1] or written[2] or "") > exponent(currency):
        example = to_major(60 * 10 ** exponent(currency), currency)
        raise typer.BadParameter(
            f"write an amount in {currency} like {example}", param_hint="AMOUNT"
        )
    return to_minor(Decimal(written[0].replace(",", ".")), currency)


def _lines(given: list[str]) -> dict[str, int]:
    lines = {}
    for pair in given:
        written = re.fullmatch(r"(.+)=([0-9]{1,10})", pair)
        if not written or written[1] in lines:
            raise typer.BadParameter("give each line once, like 1=2", param_hint="--line")
        lines[written[1]] = int(written[2])
    return lines
