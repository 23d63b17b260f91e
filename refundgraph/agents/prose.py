"""The two forms in which a model's own words are published: one question, or a policy answer.

Anything else gives way to sentences that code writes, so a check that is too strict costs only
the model's style.
"""

import re
from collections.abc import Iterable
from itertools import pairwise

MAX_QUESTION_CHARS = 200
MAX_ANSWER_CHARS = 1_000

_CITATION = re.compile(r"\[([^\[\]]+)\]")
_WORD = re.compile(r"[^\W_]+")
_QUESTION = re.compile(r"\u00bf?(?:[\w '\u2019#]|(?<=\w)-(?=\w))+[?\uff1f]")
_ALTERNATIVES = re.compile(r"((?:which|what|how) [^,]*),(?=[^,]* or )", re.IGNORECASE)
_PLAIN_TEXT = re.compile(r"[^{}<>`\[\]=_\\|]*")
_CLAUSE_BREAK = re.compile(r"[.!?;:,](?!\d)|[\n()\u2014\u2013\u3002]| - | and | but ")

# Words that tie a sentence to one person or one moment, where the policy speaks of all.
_PARTICULAR = frozenset(
    "your yours was were has been had ve ll will already now today just that way".split()  # noqa: SIM905
)
_PRESUPPOSING = frozenset({"that", "now", "already", "since", "know", "way"})
_MONEY = frozenset("refund refunds money payment funds credit amount request".split())  # noqa: SIM905
_IRREGULAR_PAST = frozenset({"paid", "sent", "done", "made", "gone", "went", "complete"})
_BEFORE_GENERAL_PAST = frozenset({"be", "or", "not", "if", "a", "an", "for", "like", "want"})


def cited(text: str, passages: Iterable[dict[str, str]]) -> list[dict[str, str]]:
    """Those of the passages that the text cites in square brackets."""
    names = {name.strip() for group in _CITATION.findall(text) for name in re.split("[,;]", group)}
    return [passage for passage in passages if passage["citation"] in names]


def is_one_question(text: str, known: str) -> bool:
    """Whether the text is one short question that takes nothing about money for granted.

    Its numbers have to be in `known`, so that it can name an order but not an amount.
    """
    words = _words(text)
    return (
        len(text) <= MAX_QUESTION_CHARS
        and bool(_QUESTION.fullmatch(_ALTERNATIVES.sub(r"\1", text)))
        and "_" not in text
        and _numbers(words) <= _numbers(_words(known))
        and not _PRESUPPOSING & set(words)
        and not any(
            _is_past(before, word) or (word in _MONEY and before not in ("a", "to"))
            for before, word in pairwise(["", *words])
        )
    )


def is_policy_answer(text: str, passages: list[dict[str, str]]) -> bool:
    """Whether every clause of the text restates the passages that it cites.

    It may have no number that they lack, so it names no order and no amount of its own.
    """
    sources = cited(text, passages)
    citations = [name for group in _CITATION.findall(text) for name in re.split("[,;]", group)]
    prose = _CITATION.sub("", text)
    source = _words(" ".join(f"{passage['title']} {passage['text']}" for passage in sources))
    return (
        0 < len({name.strip() for name in citations}) == len(sources)
        and len(text) <= MAX_ANSWER_CHARS
        and bool(_words(prose) and _PLAIN_TEXT.fullmatch(prose))
        and _numbers(_words(prose)) <= _numbers(source)
        and all(_restates(_words(clause), source) for clause in _CLAUSE_BREAK.split(prose))
    )


def _restates(clause: list[str], source: list[str]) -> bool:
    """Whether it is a quotation, or a general statement with the source's words or figures."""
    if f" {' '.join(clause)} " in f" {' '.join(source)} " and not _is_about_refund_made(clause):
        return True
    pairs = set(pairwise(source))
    for before, word in pairwise(["", *clause]):
        if word in _PARTICULAR or (_is_past(before, word) and (before, word) not in pairs):
            return False
    stems = {word[:5] for word in source}
    long = [word for word in clause if len(word) > 3 or not word.isascii()]
    shared = sum(word[:5] in stems for word in long)
    return bool(_numbers(clause)) or (2 * shared >= len(long) if long else len(clause) < 2)


def _is_about_refund_made(clause: list[str]) -> bool:
    """A quotation misleads if it is cut from a condition: "(once) your refund is approved"."""
    has_past = any(_is_past(before, word) for before, word in pairwise(["", *clause]))
    is_condition = clause[:1] in (["once"], ["if"], ["when"], ["after"])
    return has_past and not is_condition and (len(clause) < 3 or bool(_MONEY & set(clause[:2])))


def _is_past(before: str, word: str) -> bool:
    """Whether a word says that something has been done, and not that it can be."""
    is_participle = len(word) > 4 and word.endswith("ed") and not word.startswith("un")
    return (is_participle or word in _IRREGULAR_PAST) and before not in _BEFORE_GENERAL_PAST


def _words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def _numbers(words: list[str]) -> set[str]:
    return {word for word in words if any(map(str.isdigit, word))}
