"""Staff read conversations, and answer them."""

from typing import Annotated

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
    all_pages,
    open_desk,
    require_success,
)


def threads(
    needs_person: Annotated[
        bool, typer.Option("--needs-person", help="Only those that wait for staff.")
    ] = False,
    limit: Limit = 50,
    cursor: Cursor = None,
    json: Json = False,
    as_: As = None,
    role: Role = "agent",
) -> None:
    """List conversations, newest first."""
    by = acting(as_, role)
    with open_desk() as desk:
        page = desk.threads(needs_person, limit=limit, cursor=cursor, by=by)
    if json:
        display.print_json(page)
        return
    display.threads(page.items)
    display.end_of(page, "threads")


def show(thread_id: ThreadId, json: Json = False, as_: As = None, role: Role = "agent") -> None:
    """Show a conversation and its proposals."""
    by = acting(as_, role)
    with open_desk() as desk:
        thread = desk.thread(thread_id, by=by)
        if json:
            display.print_json(thread)
            return
        newest_first = list(all_pages(desk.messages, thread_id, by=by))
    display.tell(f"Thread {thread_id}, of customer {thread.customer_id or 'unknown'}", "bold")
    for message in reversed(newest_first):
        display.message(message)
        display.choices(message)
    for proposal in thread.proposals:
        display.card(proposal)
    if (run := thread.run) and run.status not in ("completed", "waiting"):
        display.tell(f"Last run: {run.status}" + (f" ({run.error})" if run.error else ""), "yellow")
    if thread.with_person:
        display.tell("A person has this conversation. `hand-back` gives it to the assistant.")
    if thread.needs_person:
        display.tell(f"Needs a person: {thread.needs_person}", "yellow")


def history(thread_id: ThreadId, json: Json = False, as_: As = None, role: Role = "agent") -> None:
    """Show each run and step of a thread: what it found, why, and how long it took."""
    from refundgraph.state.history import timeline

    by = acting(as_, role)
    with open_desk() as desk:
        found = desk.history(thread_id, by=by)
    if json:
        display.print_json(found)
        return
    if not found.complete:
        display.tell("The beginning is left out.", "dim")
    display.table(["Kind", "Name", "Took", "What happened"], timeline(found))


def create_thread(
    customer_id: Annotated[str, typer.Argument(metavar="CUSTOMER", help="Whose it is.")],
    as_: As = None,
    role: Role = "agent",
) -> None:
    """Begin a conversation with a customer, and print its id."""
    by = acting(as_, role)
    with open_desk() as desk:
        display.tell(desk.create_thread(customer_id, by=by).thread_id)


def reply(
    thread_id: ThreadId,
    text: Annotated[str, typer.Argument(metavar="TEXT", help="What the customer will read.")],
    json: Json = False,
    as_: As = None,
    role: Role = "agent",
) -> None:
    """Answer a customer by hand. The assistant then keeps out until `hand-back`."""
    by = acting(as_, role)
    with open_desk() as desk:
        thread = desk.reply(thread_id, text, by=by)
    require_success(thread)
    if json:
        display.print_json(thread)
    else:
        display.tell(f"Replied in thread {thread_id}.")


def hand_back(
    thread_id: ThreadId, json: Json = False, as_: As = None, role: Role = "agent"
) -> None:
    """End the staff's part in a conversation, so that the assistant answers again."""
    by = acting(as_, role)
    with open_desk() as desk:
        thread = desk.hand_back(thread_id, by=by)
    require_success(thread)
    if json:
        display.print_json(thread)
    else:
        display.tell(f"The assistant has thread {thread_id} again.")
