"""Where a text names an order's items: by name, part of a name, variant, price or id."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA

from refundgraph.agents.contract import LineView
from refundgraph.agents.reading import plain
from refundgraph.state.talk import Listed

SMALL_WORDS = frozenset(
    """
    a about after again all also am an and any are as at back be because been both but by can could
    did do does each everything except for from get had has have i id if in instead is it item items
    its just keep like me money my need no not now of on one ones only or order our please plus
    refund refunded return returned send so still than thanks that the them these they this those to
    too unopened want was we well were which will with would x yes you
    """.split()  # noqa: SIM905
)
_VARIANT = re.compile(r"\s*(?:[(\[,:]|\s[-\u2013\u2014/|]\s)")
_LINE_NUMBER = r"(?:item|line|number|no\.?|id)s?\s*#?"
_NUMBERED_LINES = re.compile(r"\b(?:item|line)s (\d{1,3}(?:(?:,|,? and) \d{1,3}\b)+)", re.I)


@dataclass
class Mention:
    ids: list[str]
    """The lines that it could mean."""
    start: int
    end: int
    names: bool
    """False for a word that only tells similar lines apart, such as a colour or a price."""
    plural: bool = False
    exact: bool = False
    """Whether it is an id or a whole name."""
    before: list[str] = field(default_factory=list)
    after: list[str] = field(default_factory=list)
    """The words around it, which may hold a quantity or a variant."""


def singular(word: str) -> str:
    for ending, replacement in ((r"ies$", "y"), (r"ves$", "f"), (r"(ch|sh|ss|x)es$", r"\1")):
        if len(word) > 4 and re.search(ending, word):
            return re.sub(ending, replacement, word)
    return word[:-1] if len(word) > 3 and word[-1] == "s" and word[-2] != "s" else word


class Items:
    """An index of the words in some lines' names."""

    def __init__(self, lines: list[LineView]):
        self.lines = {line.id: line for line in lines}
        self._heads: dict[str, set[str]] = defaultdict(set)
        self._names: dict[str, set[str]] = defaultdict(set)
        self._words: dict[str, set[str]] = defaultdict(set)
        self._plurals: set[str] = set()
        for line in lines:
            name = plain(_VARIANT.split(line.name)[0]).split()
            joined = [a + b for a, b in pairwise(name)]
            for word in [*plain(line.name).split(), *joined]:
                if word not in SMALL_WORDS:
                    self._words[singular(word)].add(line.id)
                    self._plurals.add(word)
                    if not word.isdigit() and len(word) > 1 and word in name + joined:
                        self._names[singular(word)].add(line.id)
            for word in name[-1:] + joined[-1:]:
                self._heads[singular(word)].add(line.id)
        self._variants = [word for word in self._words if word not in self._names]
        self._marks: dict[str, tuple[set[str], bool]] = {}

    def mark(self, text: str) -> str:
        """Put one word in place of each id, price, and name that punctuation would break up."""
        text = _NUMBERED_LINES.sub(lambda match: re.sub(r"(?=\b\d)", "item ", match[1]), text)
        present = set(re.findall(r"\w+", text.casefold()))
        for line in sorted(self.lines.values(), key=lambda line: -len(line.name)):
            parts = re.findall(r"\w+", line.name.casefold())
            if present.issuperset(parts) and re.search(r"[^\w -]| - |\d|\band\b", line.name):
                same = {other.id for other in self.lines.values() if other.name == line.name}
                text = self._mark(text, r"\W+".join(map(re.escape, parts)) + r"\)?", same, True)
        for line in self.lines.values():
            if present.issuperset(re.findall(r"\w+", line.id.casefold())):
                distinct = len(line.id) > 3 and not line.id.isalpha()
                pattern = f"(?:{_LINE_NUMBER}){'?' if distinct else ''}{re.escape(line.id)}"
                text = self._mark(text, pattern, {line.id}, True)
        for price in set(re.findall(r"\d+\.\d+|\d{3,}", text)):
            prices = ((line.id, line.unit_price) for line in self.lines.values())
            if same := {id for id, own in prices if price in (own, own.partition(".")[0])}:
                text = self._mark(text, rf"{re.escape(price)}(?!\.\d)", same, False)
        return text

    def _mark(self, text: str, pattern: str, ids: set[str], names: bool) -> str:
        word = f"qq{len(self._marks)}qq"
        self._marks[word] = ids, names
        return re.sub(rf"(?<![\w.]){pattern}(?!\w)", f" {word} ", text, flags=re.IGNORECASE)

    def find(self, words: list[str]) -> list[Mention]:
        """The mentions in the words of one clause. Neighbours that fit one line make one."""
        found: list[Mention] = []
        heads: list[bool] = []
        for at, written in enumerate(words):
            word = self._known(written)
            ids, names = self._marks.get(written) or (self._words.get(word), word in self._names)
            if not ids:
                continue
            last = found[-1] if found and found[-1].end == at else None
            if last is None or ids.isdisjoint(last.ids):
                ids = self._names.get(word, ids)
                found.append(last := Mention([id for id in self.lines if id in ids], at, at, False))
                heads.append(False)
            last.ids = [id for id in last.ids if id in ids]
            last.end, last.names = at + 1, last.names or names
            last.exact = last.exact or (names and written in self._marks)
            last.plural = written != singular(written) and written not in self._plurals
            heads[-1] |= last.exact or not self._heads.get(word, set()).isdisjoint(last.ids)
        for mention, head in zip(found, heads, strict=True):
            # "the vacuum" is the vacuum cleaner, but "the coffee table" is not the coffee maker.
            before, after = words[: mention.start][-1:], words[mention.end : mention.end + 1]
            alone = SMALL_WORDS.issuperset(after) and SMALL_WORDS.issuperset(before)
            mention.names &= head or alone or mention.end - mention.start > 1
        return found

    def _known(self, written: str) -> str:
        word = singular(written)
        if word in self._words or written in SMALL_WORDS or len(word) < 5 or not word.isalpha():
            return "" if written in SMALL_WORDS else word
        if longer := [known for known in self._variants if known.startswith(word)]:
            return longer[0]
        slips = 1 if len(word) < 9 else 2
        near = process.extract(word, list(self._names), scorer=OSA.distance, score_cutoff=slips)
        # A slip seldom hits the first letter, while "cable" and "table" are different things.
        return next((name for name, _, _ in near if name[0] == word[0]), word)

    def named(self, words: list[str]) -> list[Mention]:
        """The mentions that name an item, each with the words up to its neighbours."""
        named = [mention for mention in self.find(words) if mention.names]
        for at, mention in enumerate(named):
            mention.before = words[named[at - 1].end if at else 0 : mention.start]
            mention.after = words[mention.end : named[at + 1].start if named[at + 1 :] else None]
        return named

    def named_in(self, text: str) -> set[str]:
        return {id for mention in self.named(plain(self.mark(text)).split()) for id in mention.ids}


def with_items(orders: list[Listed], text: str) -> list[Listed]:
    """The orders that hold an item which the text names."""
    lines = [
        LineView(f"line{at}of{place}", name, 1, "")
        for place, listed in enumerate(orders)
        for at, name in enumerate(listed["items"])
    ]
    places = {int(id.partition("of")[2]) for id in Items(lines).named_in(text)}
    return [orders[place] for place in sorted(places)]


def labels(line_ids: list[str]) -> list[str]:
    """The numbers that a list of lines is shown with. Short ids serve, so that none can clash."""
    if all(id.isdigit() and len(id) < 4 for id in line_ids):
        return line_ids
    return [str(position) for position in range(1, len(line_ids) + 1)]
