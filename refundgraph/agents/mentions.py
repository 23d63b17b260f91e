"""Where a text names an order's items: by name, part of a name, variant, price or id."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA

from refundgraph.agents.reading import plain
from refundgraph.state.dialogue import Listed

SMALL_WORDS = frozenset(
    """
    a about after again all also am an and any are as at back be because been both but by can could
    did do does each everything except for from get had has have i id if in instead is it item items
    its just keep like me money my need no not now of on one ones only or order our please plus
    refund refunded return returned send so still than thanks that the them these they this those to
    too unopened want was we well were which will with would x yes you
    """.split()  # noqa: SIM905
)
_WORD = re.compile(r"\w+")
_VARIANT = re.compile(r"\s*(?:[(\[,:]|\s[-\u2013\u2014/|]\s)")
_LINE_NUMBER = r"(?:item|line|number|no\.?|id)s?\s*#?"
_NUMBERED_LINES = re.compile(r"\b(?:item|line)s (\d{1,3}(?:(?:,|,? and) \d{1,3}\b)+)", re.I)


@dataclass(frozen=True)
class LineView:
    id: str
    name: str
    quantity: int
    """How many units have not been refunded."""
    unit_price: str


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
        self._marks: dict[str, tuple[set[str], bool]] = {}
        self._places = {line.id: place for place, line in enumerate(lines)}
        self._by_name: dict[str, set[str]] = defaultdict(set)
        self._by_price: dict[str, set[str]] = defaultdict(set)
        self.vocabulary = {word for line in lines for word in plain(line.id).split()}
        """Every word of the names and ids, as it is written there."""
        for line in lines:
            self._add(line)
        self._variants = [word for word in self._words if word not in self._names]

    def _add(self, line: LineView) -> None:
        name = plain(_VARIANT.split(line.name)[0]).split()
        joined = [a + b for a, b in pairwise(name)]
        for word in [*plain(line.name).split(), *joined]:
            self.vocabulary.add(word)
            if word not in SMALL_WORDS:
                self._words[singular(word)].add(line.id)
                if not word.isdigit() and len(word) > 1 and word in name + joined:
                    self._names[singular(word)].add(line.id)
        for word in name[-1:] + joined[-1:]:
            self._heads[singular(word)].add(line.id)
        if re.search(r"[^\w -]| - |\d|\band\b", line.name):
            self._by_name[line.name].add(line.id)
        for price in (line.unit_price, line.unit_price.partition(".")[0]):
            self._by_price[price].add(line.id)

    def mark(self, text: str) -> str:
        """Put one word in place of each id, price, and name that punctuation would break up."""
        text = _NUMBERED_LINES.sub(lambda match: re.sub(r"(?=\b\d)", "item ", match[1]), text)
        present = set(_WORD.findall(text.casefold()))
        for name in sorted(self._by_name, key=len, reverse=True):
            if (parts := _WORD.findall(name.casefold())) and present.issuperset(parts):
                text = self._mark(text, r"\W+".join(parts) + r"\)?", self._by_name[name], True)
        for id in self.lines:
            if present.issuperset(_WORD.findall(id.casefold())):
                distinct = len(id) > 3 and not id.isalpha()
                pattern = f"(?:{_LINE_NUMBER}){'?' if distinct else ''}{re.escape(id)}"
                text = self._mark(text, pattern, {id}, True)
        for price in self._by_price.keys() & re.findall(r"\d+\.\d+|\d{3,}", text):
            text = self._mark(text, rf"{re.escape(price)}(?!\.\d)", self._by_price[price], False)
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
                found.append(
                    last := Mention(sorted(ids, key=self._places.__getitem__), at, at, False)
                )
                heads.append(False)
            last.ids = [id for id in last.ids if id in ids]
            last.end, last.names = at + 1, last.names or names
            last.exact = last.exact or (names and written in self._marks)
            last.plural = written != singular(written) and written not in self.vocabulary
            heads[-1] |= last.exact or not self._heads.get(word, set()).isdisjoint(last.ids)
        for mention, head in zip(found, heads, strict=True):
            # "the vacuum" is the vacuum cleaner, but "the coffee table" is not the coffee maker.
            before, after = (
                words[max(mention.start - 1, 0) : mention.start],
                words[mention.end : mention.end + 1],
            )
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
