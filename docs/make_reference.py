"""Write reference.md from the docstrings and the commands' help: `python docs/make_reference.py`"""

import inspect
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import typer

import refundgraph
from refundgraph import AsyncDesk, Desk, RefundGraphError, Settings, testing
from refundgraph.cli import app
from refundgraph.service.refusals import STATUSES
from refundgraph.state.base import MAX_ID_CHARS, MAX_TEXT_CHARS, Record

INTRODUCTION = """\
# Reference

One line for each name, written by `python docs/make_reference.py`. Import them from `refundgraph`.
`help(Desk.cancel)`, `help(Proposal)` and `refundgraph approve --help` have the rest."""

LIMITS = f"""`by` is the acting `Principal`. A message, reason or note may have {MAX_TEXT_CHARS:,}
characters, and loses any NUL or lone surrogate. An id may have {MAX_ID_CHARS}."""

EXPORTS = [getattr(refundgraph, name) for name in refundgraph.__all__]
TOOLS = [getattr(testing, name) for name in testing.__all__]
MADE_BY_USERS = (".base", ".order", ".ports")
"""The modules whose records are given with their fields."""
STATES_A_LIMIT = re.compile(
    r"\b(\d|minutes?\b|hours?\b)|^(Staff only|For staff|For a supervisor|Must|It makes real)"
)


def reference() -> str:
    sections = {
        "Settings": settings(),
        "Methods": methods(),
        "Records": records(),
        "Ports": ports(),
        "Errors": errors(),
        "Testing": (item(call(tool), summary(doc(tool))) for tool in TOOLS),
        "Commands": commands(),
    }
    parts = (f"## {title}\n\n" + "\n".join(lines) for title, lines in sections.items())
    return "\n\n".join([INTRODUCTION, *parts]) + "\n"


def settings() -> Iterator[str]:
    yield doc(Settings) + "\n"
    for name, field in Settings.model_fields.items():
        default = f"={field.default}" if isinstance(field.default, int | float) else ""
        yield item(f"{name}{default}", field.description or "")


def methods() -> Iterator[str]:
    yield f"`Desk`: {doc(Desk)} `AsyncDesk`: {doc(AsyncDesk)}\n\n{LIMITS}\n"
    for group in AsyncDesk.__mro__[:-2]:  # All but `DeskBase` and `object`.
        for name in vars(group):
            member = getattr(group, name)
            if not name.startswith("_"):
                title = name if isinstance(member, property) else call(member)
                yield item(title, summary(doc(member)))


def records() -> Iterator[str]:
    """Those that a shop's code makes come first, in full."""
    models = [kind for kind in EXPORTS if issubclass(kind, Record)]
    made = [record for record in models if record.__module__.endswith(MADE_BY_USERS)]
    for record in made:
        fields = (
            f"`{name}`" + "".join(f" ({note[:-1]})" for note in limits(field.description or ""))
            for name, field in record.model_fields.items()
        )
        yield item(record.__name__, f"{doc(record)} Fields: {', '.join(fields)}.")
    for record in models:
        if record not in made:
            yield item(record.__name__, summary(doc(record)))


def ports() -> Iterator[str]:
    for port in EXPORTS:
        if getattr(port, "_is_protocol", False):
            yield item(port.__name__, doc(port))
            for name, method in vars(port).items():
                if not name.startswith("_"):
                    yield "  " + item(f"async {call(method)}", doc(method))


def errors() -> Iterator[str]:
    yield f"`RefundGraphError`: {doc(RefundGraphError)}\n"
    for error in EXPORTS:
        if issubclass(error, RefundGraphError) and error is not RefundGraphError:
            http = f", HTTP {STATUSES[error.code]}" if error.code in STATUSES else ""
            yield item(error.__name__, f"(`{error.code}`{http}) {doc(error)}")


def commands() -> Iterator[str]:
    root: Any = typer.main.get_command(app)
    yield " ".join(root.epilog.split()) + "\n"
    for name, command in root.commands.items():
        for subname, leaf in getattr(command, "commands", {"": command}).items():
            needed = [usage(p) for p in leaf.params if p.required or p.param_type_name != "option"]
            yield item(" ".join([name, *subname.split(), *needed]), leaf.help.split("\n\n")[0])


def usage(parameter: Any) -> str:
    words = parameter.metavar or parameter.name.upper()
    if parameter.param_type_name == "option":
        words = f"{parameter.opts[0]} {words}"
    return words if parameter.required else f"[{words}]"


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
    """The docstring as one line, without the fields or settings that are added for `help()`."""
    return " ".join(re.split(r"\n\n(?:Settings|Fields):\n", inspect.getdoc(thing) or "")[0].split())


def summary(text: str) -> str:
    """The first sentence, and each later one that states a limit."""
    first, *rest = sentences(text)
    return " ".join([first, *limits(" ".join(rest))])


def limits(text: str) -> list[str]:
    return [sentence for sentence in sentences(text) if STATES_A_LIMIT.search(sentence)]


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=\.)\s+(?:- )?", text)


def item(title: str, text: str) -> str:
    return f"- **`{title}`** {' '.join(text.split())}"


if __name__ == "__main__":
    Path(__file__).with_name("reference.md").write_text(reference(), "utf-8")
