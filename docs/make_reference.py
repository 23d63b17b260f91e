"""Write reference.md from the docstrings and the commands' help: `python docs/make_reference.py`"""

import inspect
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

import typer
from pydantic.fields import FieldInfo

import refundgraph
from refundgraph import AsyncDesk, Desk, RefundGraphError, Settings, testing
from refundgraph.cli import app
from refundgraph.service.refusals import STATUSES
from refundgraph.state.base import MAX_ID_CHARS, MAX_TEXT_CHARS, Record

INTRODUCTION = """\
# Reference

[Settings](#settings) · [Methods](#methods) · [Records](#records) · [Ports](#ports) ·
[Errors](#errors) · [Testing](#testing) · [Commands](#commands)

`python docs/make_reference.py` writes this page from the docstrings and `--help`. Import every name
from `refundgraph`. `help()` also gives the types."""

LIMITS = f"""`by` is the acting `Principal`. A message, reason or note may have {MAX_TEXT_CHARS:,}
characters, and loses any NUL or lone surrogate. An id may have {MAX_ID_CHARS}."""

EXPORTS = [getattr(refundgraph, name) for name in refundgraph.__all__]
TOOLS = [getattr(testing, name) for name in testing.__all__]
MODULES = ("base", "thread", "proposal", "history", "overview", "order", "ports")
MADE_BY_USERS = (".base", ".order", ".ports")
"""The modules whose records are given with their notes."""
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
    yield wrapped(LIMITS) + "\n"
    for group in AsyncDesk.__mro__[:-2]:  # All but `DeskBase` and `object`.
        for name in vars(group):
            member = getattr(group, name)
            if not name.startswith("_"):
                yield bullet(name if isinstance(member, property) else call(member), member)


def records() -> Iterator[str]:
    yield "They are frozen pydantic models. `help()` and the schemas have each field's note.\n"
    models = [kind for kind in EXPORTS if issubclass(kind, Record)]
    listed: set[object] = set()
    for record in sorted(models, key=place):
        plain = [f"all of `{record.__base__.__name__}`"] if record.__base__ in models else []
        noted = []
        for name in (*inspect.get_annotations(record), *record.model_computed_fields):
            field = record.model_fields.get(name) or FieldInfo()
            label = f"`{name}`"
            if get_origin(field.annotation) is Literal and field.annotation not in listed:
                listed.add(field.annotation)
                label += f" ({', '.join(get_args(field.annotation))})"
            if field.description and record.__module__.endswith(MADE_BY_USERS):
                noted.append(wrapped(f"- {label}: {field.description}", "  "))
            elif not field.exclude:
                plain.append(label)
        fields = f"Fields: {', '.join(plain)}{', and:' if noted else '.'}" if plain else ""
        yield wrapped(f"- **`{record.__name__}`** {doc(record)} {fields}")
        yield from noted


def place(record: type) -> tuple[int, int]:
    """Records are listed by module, and in the order of their definitions."""
    module = record.__module__.rpartition(".")[2]
    return (*MODULES, module).index(module), inspect.getsourcelines(record)[1]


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


def doc(thing: Any) -> str:
    """The docstring, without the list of fields or settings that is added for `help()`."""
    return re.split(r"\n\n(?:Settings|Fields):\n", inspect.getdoc(thing) or "")[0]


def bullet(title: str, thing: Any) -> str:
    """One list item, with the docstring's own list beneath it."""
    first, *rest = re.split(r"\n(?=- )", doc(thing))
    items = [wrapped(f"- **`{title}`** {first}")]
    for item, _, closing in (text.partition("\n\n") for text in rest):
        items.append(wrapped(item, "  "))
        if closing:
            items.append("\n" + wrapped(closing, "  "))
    return "\n".join(items)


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
