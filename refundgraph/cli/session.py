"""What commands share: their options, `.env`, a desk, and who is acting.

Every module that holds a command imports the rest of the product late, so that `--help` is quick.
"""

import getpass
import logging
import os
import sys
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import Future
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeVar

import typer

from refundgraph.cli import display

if TYPE_CHECKING:
    from refundgraph import Desk, Page, Principal, Settings, Thread

ENV_FILE = Path(".env")
PAGE = 500
SAMPLE_CUSTOMER, SAMPLE_APPROVER = "c-1001", "sam"
SAMPLE_NOTE = "This is the sample shop. For your own, run this in the folder that has its .env."

T = TypeVar("T")

As = Annotated[
    str | None,
    typer.Option("--as", metavar="ID", help="Who goes on the record.", show_default="your login"),
]
Role = Annotated[Literal["agent", "supervisor"], typer.Option(help="The role to act in.")]
Json = Annotated[bool, typer.Option("--json", help="Print the record as JSON.")]
Limit = Annotated[int, typer.Option(help="How many to list.")]
Cursor = Annotated[str | None, typer.Option(help="Go on from where a list ended.")]
Reason = Annotated[str, typer.Option(help="Why. Only staff see it.")]
OrderId = Annotated[str, typer.Argument(metavar="ORDER", help="The order's id.")]
ThreadId = Annotated[str, typer.Argument(metavar="THREAD", help="The thread's id.")]


def read_env() -> None:
    """Add the current folder's `.env` to the environment. What is already set there wins."""
    from dotenv import load_dotenv

    from refundgraph.settings import PLUGGED_IN

    if ENV_FILE.is_file():
        _check_env()
        load_dotenv(ENV_FILE, encoding="utf-8-sig")
    named = (os.getenv(f"REFUNDGRAPH_{name.upper()}", "") for name in PLUGGED_IN)
    if any(":" in value for value in named):
        sys.path.append(os.getcwd())  # for "module:name", when the module is in this folder


def read_settings() -> "Settings":
    """What the environment and `.env` say, for a command that needs no open desk."""
    from refundgraph.settings import Settings

    read_env()
    return Settings.read({}, environment=True)


def open_desk(**settings: Any) -> "Desk":
    """The desk that the environment and `.env` describe. It logs only after `log_to_stderr`."""
    from refundgraph import Desk

    read_env()
    logging.getLogger("refundgraph").addHandler(logging.NullHandler())
    desk = Desk.open(**settings)
    if desk.settings.orders is None and desk.settings.database_url is None:
        # From the wrong folder, a pause or a clean audit would pass for the real shop's.
        display.console(stderr=True).print(SAMPLE_NOTE, style="yellow", soft_wrap=True)
    return desk


def log_to_stderr() -> None:
    """For commands that keep running, where nobody reads a result."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")


def acting(id: str | None, role: str, language: str | None = None) -> "Principal":
    """The person at the terminal. They hold the database's password, so their word is taken."""
    from pydantic import ValidationError

    from refundgraph.errors import InvalidInput
    from refundgraph.state.base import Principal, clean_id

    if id is None:
        try:
            id = getpass.getuser()
        except (KeyError, OSError):
            raise InvalidInput("This account has no login name. Give --as ID.") from None
    person = {"id": clean_id(f"The {role}'s id", id), "role": role, "language": language}
    try:
        return Principal.model_validate(person)
    except ValidationError as error:
        raise InvalidInput.of(f"The {role}", error) from None


def on_loop(desk: "Desk", work: Coroutine[Any, Any, T]) -> Future[T]:
    """Start a coroutine that uses the desk's components on the event loop that they belong to."""
    return desk.async_desk.components.bridge.submit(work)


def all_pages(
    listing: Callable[..., "Page[T]"], *arguments: object, by: "Principal"
) -> Iterator[T]:
    cursor = None
    while True:
        page = listing(*arguments, limit=PAGE, cursor=cursor, by=by)
        yield from page
        if (cursor := page.next_cursor) is None:
            return


def require_success(thread: "Thread") -> None:
    """The desk returns normally from a run that failed or was cancelled."""
    if (run := thread.run) and run.status in ("failed", "cancelled"):
        raise typer.TyperException(
            f"The run ended as {run.status}: {run.error or run.cancel_reason}"
        )


def _check_env() -> None:
    """A line that was skipped or misspelt would quietly leave its setting at the default."""
    from dotenv.parser import parse_stream

    from refundgraph.errors import InvalidInput
    from refundgraph.settings import Settings

    try:
        with ENV_FILE.open(encoding="utf-8-sig") as file:
            lines = list(parse_stream(file))
    except UnicodeDecodeError:
        raise InvalidInput(f"{ENV_FILE}: it is not UTF-8 text. Save it as UTF-8.") from None
    for line in lines:
        written = line.original.string  # begins with the empty lines above it
        skipped = written.removesuffix(written.lstrip()).count("\n")
        where = f"{ENV_FILE}, line {line.original.line + skipped}"
        if line.error or "\0" in written:
            raise InvalidInput(f"{where}: write it as NAME=value.")
        prefix, _, name = (line.key or "").lower().partition("_")
        if prefix == "refundgraph" and name not in Settings.model_fields:
            near = get_close_matches(name, Settings.model_fields, n=1)
            hint = f"; did you mean REFUNDGRAPH_{near[0].upper()}?" if near else "."
            raise InvalidInput(f"{where}: there is no setting {line.key}{hint}")
