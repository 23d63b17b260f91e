"""The two forms in which a model's words are published: one question, or a policy answer.

Each is made only of what is listed as allowed, so a claim in any language fits neither. Anything
else gives way to sentences that code writes, which costs only the model's style.
"""

import re
from collections.abc import Iterable

MAX_QUESTION_CHARS = 200

_CITATION = re.compile(r"\[([^\[\]]+)\]")
_WORD = re.compile(r"[^\W_]+")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=\u3002)")
_QUESTION = re.compile(r"[\w '\u2019#,-]+\?")
_WISH = re.compile(r"\b(?:(?:like|want) a|to) refund\b")

# None of these names money or an outcome, or is in the past tense.
_QUESTION_WORDS = frozenset(
    """
    which what how many much do does is are can could may would shall should i you your it them they
    a an the this these those one ones both all whole any anything something else other another
    and or of for from in with to at about before after still here today please
    like want need mean help tell me know return returning send back ask look
    order orders number item items product products size colour color question delivery
    """.split()  # noqa: SIM905
)


def cited(text: str, passages: Iterable[dict[str, str]]) -> list[dict[str, str]]:
    """Those of the passages that the text cites in square brackets."""
    names = _citations(text)
    return [passage for passage in passages if passage["citation"] in names]


def is_one_question(text: str, names: Iterable[str]) -> bool:
    """Whether the text is one short question, in the words above and those of the `names`.

    `names` are the order ids and item names that it may ask about.
    """
    allowed = _QUESTION_WORDS.union(*map(_words, names))
    return (
        len(text) <= MAX_QUESTION_CHARS
        and bool(_QUESTION.fullmatch(text))
        and set(_words(_WISH.sub("", text))) <= allowed
    )


def looks_like_question(text: str) -> bool:
    """Whether the model asked something, so that a question of code's can stand in for it."""
    return text.endswith(("?", "\uff1f"))


def is_policy_answer(text: str, passages: list[dict[str, str]]) -> bool:
    """Whether the text consists of whole sentences of the passages that it cites."""
    sources = cited(text, passages)
    quotable = set().union(*(_sentences(passage["text"]) for passage in sources))
    said = _sentences(_CITATION.sub("", text))
    return _citations(text) == {p["citation"] for p in sources} and bool(said) and said <= quotable


def _citations(text: str) -> set[str]:
    return {name.strip() for group in _CITATION.findall(text) for name in re.split("[,;]", group)}


def _sentences(text: str) -> set[str]:
    return {" ".join(each.split()).rstrip(" .") for each in _SENTENCE_END.split(text)} - {""}


def _words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())
