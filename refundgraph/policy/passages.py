"""A Markdown document as passages, one for each heading, that can be cited."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from markdown_it import MarkdownIt

from refundgraph.state.base import Record, Text, storable

INTRODUCTION = "introduction"
"""The section that holds what comes before the first heading."""

_FRONT_MATTER = re.compile(r"\A---[ \t]*\n\w[\w-]*:.*?\n---[ \t]*(\n|\Z)", re.DOTALL)
_NUMBERED = re.compile(
    r"""
    (?: (?:section|§) \s* (?P<named>\d+(?:\.\d+)*)\b [.):]?     # Section 3, § 3
      | (?P<dotted>\d+(?:\.\d+)+)\b [.):]?                      # 3.1
      | (?P<plain>\d+) (?:[.):] | \s+[-\u2013\u2014]\s | $)     # "3." but not "30 day returns"
    ) [\s\-\u2013\u2014]*
    """,
    re.IGNORECASE | re.VERBOSE,
)


class Passage(Record):
    citation: Text
    """`returns-policy:section-3`: the source and the section."""
    source: Text
    section: Text
    title: Text
    text: Text


class _Heading(NamedTuple):
    level: int
    number: str | None
    title: str
    start: int
    body: int
    """The first line after the heading."""


def read_passages(source: str, markdown: str) -> list[Passage]:
    """A section name that comes again gets `-2`, `-3` and so on, as an anchor does on GitHub."""
    markdown = re.sub(r"\r\n?", "\n", storable(markdown).removeprefix("\ufeff"))
    markdown = _FRONT_MATTER.sub("", markdown)
    passages: dict[str, Passage] = {}
    repeats: dict[str, int] = {}
    for name, title, text in _sections(source, markdown):
        section = name
        while section in passages:
            repeats[name] = repeats.get(name, 1) + 1
            section = f"{name}-{repeats[name]}"
        passages[section] = Passage(
            citation=f"{source}:{section}", source=source, section=section, title=title, text=text
        )
    return list(passages.values())


def unmarked_heading(citation: str, passages: Iterable[Passage]) -> str | None:
    """The line that would be this section's heading if it began with `##`, as in pasted text."""
    source, _, section = citation.rpartition(":")
    lines = (line.strip() for p in passages if p.source == source for line in p.text.split("\n"))
    return next((line for line in lines if _name(*_numbered(line)) == section), None)


def _slug(title: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", re.sub("['\u2019]", "", title.lower())))


def _sections(source: str, markdown: str) -> Iterator[tuple[str, str, str]]:
    lines = markdown.split("\n")
    headings = [*_headings(markdown), _Heading(0, None, "", len(lines), len(lines))]
    if introduction := "\n".join(lines[: headings[0].start]).strip():
        yield INTRODUCTION, source, introduction
    for at, heading in enumerate(headings[:-1]):
        end = at + 1
        # A numbered section is cited whole, so it keeps the unnumbered parts under it.
        while heading.number and headings[end].level > heading.level and not headings[end].number:
            end += 1
        text = "\n".join(lines[heading.body : headings[end].start]).strip()
        yield _name(heading.number, heading.title), heading.title, text


def _name(number: str | None, title: str) -> str:
    return f"section-{number}" if number else _slug(title) or "untitled"


def _numbered(heading: str) -> tuple[str | None, str]:
    """The heading's number, if it has one, and its title."""
    if match := _NUMBERED.match(heading):
        number = match["named"] or match["dotted"] or match["plain"]
        return number, heading[match.end() :] or heading
    return None, heading


def _headings(markdown: str) -> Iterator[_Heading]:
    for token, inline in pairwise(MarkdownIt().parse(markdown)):
        if token.type == "heading_open" and token.level == 0 and token.map:
            words = (
                " " if child.type == "softbreak" else child.content
                for child in inline.children or ()
                if child.type != "html_inline"
            )
            number, title = _numbered(" ".join("".join(words).split()))
            yield _Heading(int(token.tag[1]), number, title, *token.map)
