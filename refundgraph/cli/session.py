"""What commands begin with: `.env`, a desk, and who is acting.

Every module of the command line imports the rest of the product late, so that `--help` is quick.
"""

import getpass
import io
import logging
import os
import sys
from collections.abc import Coroutine
from concurrent.futures import Future
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeVar

import typer

if TYPE_CHECKING:
    from refundgraph import Desk, Principal

ENV_FILE = Path(".env")

T = TypeVar("T")

As = Annotated[
    str | None,
    typer.Option("--as", metavar="ID", help="Who goes on the record.", show_default="your login"),
]
Role = Annotated[Literal["agent", "supervisor"], typer.Option(help="The role to act in.")]
Json = Annotated[bool, typer.Option("--json", help="Print the record as JSON.")]


def read_env() -> None:
    """Add the current folder's `.env` to the environment. What is already set there wins."""
    from dotenv import load_dotenv

    if ENV_FILE.is_file():
        load_dotenv(stream=io.StringIO(_checked_env()))
    named = (os.getenv(f"REFUNDGRAPH_{name}", "") for name in ("ORDERS", "PAYMENTS", "RETRIEVER"))
    if any(":" in value for value in named):
        sys.path.append(os.getcwd())  # for "module:name", when the module is in this folder


def open_desk(**settings: Any) -> "Desk":
    """The desk that the environment and `.env` describe. It logs only after `log_to_stderr`."""
    from refundgraph import Desk

    read_env()
    logging.getLogger("refundgraph").addHandler(logging.NullHandler())
    return Desk.open(**settings)


def log_to_stderr() -> None:
    """For commands that keep running, where nobody reads a result."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")


def acting(id: str | None, role: str) -> "Principal":
    """The person at the terminal. They hold the database's password, so their word is taken."""
    from refundgraph.errors import InvalidInput
    from refundgraph.state.base import Principal, clean_id

    if id is None:
        try:
            id = getpass.getuser()
        except (KeyError, OSError):
            raise InvalidInput("This account has no login name. Give --as ID.") from None
    return Principal.model_validate({"id": clean_id(f"The {role}'s id", id), "role": role})


def on_loop(desk: "Desk", work: Coroutine[Any, Any, T]) -> Future[T]:
    """Start a coroutine that uses the desk's parts on the event loop that they belong to."""
    import asyncio

    return asyncio.run_coroutine_threadsafe(work, desk.async_desk.parts.db.loop)


def _checked_env() -> str:
    """A line that was skipped or misspelt would quietly leave its setting at the default."""
    from dotenv.parser import parse_stream

    from refundgraph.errors import InvalidInput
    from refundgraph.settings import Settings

    try:
        text = ENV_FILE.read_text("utf-8-sig")
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise InvalidInput(f"{ENV_FILE}: it is not UTF-8 text. Save it as UTF-8.")
    for line in parse_stream(io.StringIO(text)):
        written = line.original.string  # begins with the empty lines above it
        skipped = written.removesuffix(written.lstrip()).count("\n")
        where = f"{ENV_FILE}, line {line.original.line + skipped}"
        if line.error:
            raise InvalidInput(f"{where}: write it as NAME=value.")
        prefix, _, name = (line.key or "").lower().partition("_")
        if prefix == "refundgraph" and name not in Settings.model_fields:
            near = get_close_matches(name, Settings.model_fields, n=1)
            hint = f"; did you mean REFUNDGRAPH_{near[0].upper()}?" if near else "."
            raise InvalidInput(f"{where}: there is no setting {line.key}{hint}")
    return text
