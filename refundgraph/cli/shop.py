"""Setting up a shop: its starter files, and its orders."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from refundgraph.cli import display
from refundgraph.cli.session import Json, open_desk

_OBSTACLES = {
    "does_not_add_up": "the items do not come to what was paid, or there is no payment reference",
    "combined_payment": "paid in several ways, with no amount for each",
    "disputed": "disputed",
    "no_delivery_date": "no delivery date. Add one, or a shipping date and transit_days",
    "no_purchase_date": "no purchase date, from which a rule counts",
    "partly_shipped": "shipped in part, with no line_status to say which",
    "estimated_shares": "tax or discount is not given by line, so a partial refund is flagged",
}


def init(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where to put them.")] = Path(),
) -> None:
    """Write a starter policy, example orders and .env."""
    from refundgraph.adapters.starter import SETTINGS, write_starter

    written = write_starter(folder)
    for name, is_new in written.items():
        display.tell(f"Wrote {folder / name}" if is_new else f"Kept your {folder / name}")
    if not written[".env"]:
        display.tell(f"A shop's .env needs: {' '.join(SETTINGS.split())}")
    display.tell("Next, in that folder: refundgraph import orders.csv", "dim")


def import_(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A .csv, .xlsx, .jsonl or .json file.")
    ],
    column: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=HEADING", help="The file's own heading for a column: order_id=InvoiceNo."
        ),
    ] = None,
    day_first: Annotated[
        bool | None,
        typer.Option("--day-first/--month-first", help="How to read 01/02/2026."),
    ] = None,
    decimal: Annotated[
        Literal[".", ","] | None, typer.Option(help="The decimal mark, for 1.234.")
    ] = None,
    currency: Annotated[str | None, typer.Option(help="For orders that name none.")] = None,
    timezone: Annotated[
        str | None, typer.Option(help="For times without an offset.", show_default="the policy's")
    ] = None,
    ignore: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A column or key to skip, although it looks like ours."),
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="The file corrects earlier ones.")
    ] = False,
    json: Json = False,
) -> None:
    """Import all of a file's orders, or none. Safe to repeat."""
    from rich.progress import Progress

    options = {
        "columns": dict(map(_named_column, column or ())),
        "day_first": day_first,
        "decimal": decimal,
        "currency": currency,
        "timezone": timezone,
        "ignore": ignore,
        "replace": replace,
    }
    screen = display.console(stderr=True)
    bar = Progress(console=screen, transient=True, disable=not screen.is_terminal)
    with open_desk() as desk, bar:
        task = bar.add_task("Importing", total=None)
        imported = desk.import_orders(
            file,
            progress=lambda done, total: bar.update(task, completed=done, total=total),
            **{name: value for name, value in options.items() if value is not None},
        )
    if desk.settings.orders != "imported":
        display.complain("Refunds use these orders only with REFUNDGRAPH_ORDERS=imported.")
    if json:
        display.print_json(imported)
        return
    display.tell(
        f"Imported {display.count(imported.orders, 'order')} "
        f"with {display.count(imported.lines, 'line')}: {imported.added:,} added, "
        f"{imported.updated:,} updated, {imported.unchanged:,} unchanged."
    )
    if imported.ignored:
        display.tell(f"These were not read: {', '.join(imported.ignored)}", "yellow")
    if imported.needs_staff:
        display.tell("Requests for some orders will go to staff:", "yellow")
    for reason, orders in imported.needs_staff.items():
        display.tell(f"  {display.count(orders, 'order')}: {_OBSTACLES[reason]}", "yellow")


def _named_column(argument: str) -> tuple[str, str]:
    name, _, heading = argument.partition("=")
    if not name.strip() or not heading.strip():
        raise typer.BadParameter("write it like order_id=InvoiceNo", param_hint="--column")
    return name.strip(), heading.strip()
