"""Write reference.md from the docstrings and the commands' help: `python docs/make_reference.py`"""

import inspect
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

import typer
from pydantic import BaseModel

import refundgraph
from refundgraph import AsyncDesk, Desk, RefundGraphError, Settings, testing
from refundgraph.cli import app
from refundgraph.service.refusals import STATUSES

INTRODUCTION = """\
# Reference

[Settings](#settings) · [Methods](#methods) · [Records](#records) · [Ports](#ports) ·
[Errors](#errors) · [Testing](#testing) · [Commands](#commands)

`python docs/make_reference.py` writes this page from the docstrings and `--help`. Import every name
from `refundgraph`. `help()` also gives the types."""

EXPORTS = [getattr(refundgraph, name) for name in refundgraph.__all__]
TOOLS = [getattr(testing, name) for name in testing.__all__]
SHARED_OPTIONS = ("--as", "--role", "--json", "--limit", "--cursor")


def reference() -> str:
    sections = {
        "Settings": settings(),
        "Methods": methods(),
        "Records": records(),
        "Ports": ports(),
        "Errors": errors(),
        "Testing": (bullet(call(tool), tool) for tool in TOOLS),
        "Commands": commands(),
    }
    parts = (f"## {title}\n\n" + "\n".join(lines) for title, lines in sections.items())
    return "\n\n".join([INTRODUCTION, *parts]) + "\n"


def settings() -> Iterator[str]:
    yield wrapped(doc(Settings)) + "\n"
    for name, field in Settings.model_fields.items():
        default = f"={field.default}" if isinstance(field.default, int | float) else ""
        yield wrapped(f"- **`{name}{default}`** {field.description}")


def methods() -> Iterator[str]:
    yield wrapped(f"`Desk`: {doc(Desk)} `AsyncDesk`: {doc(AsyncDesk)}") + "\n"
    for group in AsyncDesk.__mro__[:-2]:  # All but `DeskBase` and `object`.
        for name in vars(group):
            member = getattr(group, name)
            if not name.startswith("_"):
                yield bullet(name if isinstance(member, property) else call(member), member)


def records() -> Iterator[str]:
    yield "They are frozen pydantic models.\n"
    for record in EXPORTS:
        if issubclass(record, BaseModel) and record is not Settings:
            notes = dict(field_notes(record))
            plain = [f"`{name}`" for name, note in notes.items() if not note]
            if record.__base__ in EXPORTS:
                plain.insert(0, f"all that `{record.__base__.__name__}` has")
            fields = f"It has {', '.join(plain)}." if plain else ""
            yield wrapped(f"- **`{record.__name__}`** {doc(record)} {fields}")
            yield from (wrapped(f"- `{name}` {note}", "  ") for name, note in notes.items() if note)


def field_notes(record: type[BaseModel]) -> Iterator[tuple[str, str]]:
    """Each field that the record itself declares, with its possible values and its note."""
    for name, field in record.model_fields.items():
        if name in inspect.get_annotations(record) and not field.exclude:
            yield name, f"{values(field.annotation)} {field.description or ''}".strip()
    for name, computed in record.model_computed_fields.items():
        yield name, computed.description or ""


def ports() -> Iterator[str]:
    for port in EXPORTS:
        if getattr(port, "_is_protocol", False):
            yield bullet(port.__name__, port)
            for name, method in vars(port).items():
                if not name.startswith("_"):
                    yield wrapped(f"- `async {call(method)}` {doc(method)}", "  ")


def errors() -> Iterator[str]:
    yield wrapped(f"`RefundGraphError`: {doc(RefundGraphError)}") + "\n"
    for error in EXPORTS:
        if issubclass(error, RefundGraphError) and error is not RefundGraphError:
            http = f", HTTP {STATUSES[error.code]}" if error.code in STATUSES else ""
            yield wrapped(f"- **`{error.__name__}`** (`{error.code}`{http}) {doc(error)}")


def commands() -> Iterator[str]:
    root: Any = typer.main.get_command(app)
    yield "\n\n".join(map(wrapped, root.epilog.split("\n\n"))) + "\n"
    for name, command in root.commands.items():
        for subname, leaf in getattr(command, "commands", {"": command}).items():
            arguments = [usage(p) for p in leaf.params if p.opts[0] not in SHARED_OPTIONS]
            yield wrapped(f"- **`{' '.join([name, *subname.split(), *arguments])}`** {leaf.help}")


def usage(parameter: Any) -> str:
    words = parameter.metavar or parameter.name.rstrip("_").upper()
    if parameter.param_type_name == "option":
        names = "|".join(parameter.opts + parameter.secondary_opts)
        words = names if parameter.is_flag else f"{names} {words}"
    return (words if parameter.required else f"[{words}]") + "..." * parameter.multiple


def call(function: Any) -> str:
    """Such as `say(thread_id, text, *, by) -> Thread`."""
    signature = inspect.signature(function)
    if list(signature.parameters) == list(Settings.model_fields):
        return f"{function.__name__}(**settings)"
    bare = [p.replace(annotation=p.empty) for p in signature.parameters.values()]
    written = str(inspect.Signature([p for p in bare if p.name != "self"]))
    if (returned := signature.return_annotation) not in (None, signature.empty):
        written += " -> " + inspect.formatannotation(returned).strip("'")
    without_modules = re.sub(r"\b(?:[a-z_]+\.)+(?=[A-Za-z])", "", written)
    return function.__name__ + re.sub(r"<function (\w+) at \w+>", r"\1", without_modules)


def values(annotation: Any) -> str:
    """The values of a field that has a fixed set of them."""
    options = [a for a in (annotation, *get_args(annotation)) if get_origin(a) is Literal]
    return "".join(f"{', '.join(f'`{value}`' for value in get_args(a))}." for a in options)


def doc(thing: Any) -> str:
    return (inspect.getdoc(thing) or "").partition("\n\nSettings:")[0]


def bullet(title: str, thing: Any) -> str:
    return wrapped(f"- **`{title}`** {doc(thing)}")


def wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(
        " ".join(text.split()),
        100,
        initial_indent=indent,
        subsequent_indent=indent + "  " * text.startswith("- "),
        break_long_words=False,
        break_on_hyphens=False,
    )


if __name__ == "__main__":
    Path(__file__).with_name("reference.md").write_text(reference(), "utf-8")
