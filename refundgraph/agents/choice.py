"""Which units of an order a person means. What their words leave open becomes a question."""

import re
from dataclasses import dataclass, field
from decimal import Decimal

from refundgraph.agents.mentions import SMALL_WORDS, Items, Mention, labels
from refundgraph.agents.reading import HEDGE, NEGATION, any_of, plain, yes_or_no
from refundgraph.agents.wishes import EVERYTHING, EXCEPT, Wish, read_wish

_COUNTS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_PLACES = {
    word: place
    for place, pair in enumerate(
        ["first 1st", "second 2nd", "third 3rd", "fourth 4th", "fifth 5th"]
    )
    for word in pair.split()
} | {"last": -1, "latter": -1, "former": 0}
_LISTING = {"number", "numbers", "option", "line", "lines", "list", "mean", "meant", "take"}
_NARROWED_BEFORE = any_of(r"""
    (?:some|few|several|half|most|part)~3$
    (?:the|my) (?!un(?:opened|used|wanted)|sealed)
        (?:\w+ed|broken|torn|spare|extra|other|faulty|defective|wrong)$
""")
_NARROWED_AFTER = any_of(r"""
    ^(?:some|few|several|half|most|part)
    ^(?:(?:from|in) (?:order )?qqorder )?(?:that|which) (?:are|were|have|came|arrived|do)
        (?! yesterday| today| last| on| (?:all |still )*(?:unopened|unused|sealed))
    (?:i|we) \w+ not (?!want|need|like|open)\w+(?= from| in|$)
    (?:one|two|three|four|five|\d\d?)(?! \w+s\b| \w+ ago)
""")
_MONTH = r"(?:jan|feb|mar(?!k)|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_NO_COUNT = any_of(rf"\d+(?: of)? {_MONTH}|{_MONTH} \d+|on (?:the )?\d+(?: \d+)*|\d+(?: \d\d+)+")
"""Numbers that make a date or a price."""
_RECOUNT = any_of(r"""
    (?:(?:actually|oh|sorry|no|wait|yes|ok|but|i|just|only|all|make|it|that|meant?|want|need|to
        |return|refund|send|back) )*(?P<count>\w+)(?: (?:of|them|those|back|please|instead|pairs?))*
""")
_SUM = re.compile(
    r"[$€£] ?(\d{1,9})|\b(\d{1,9})(?:[.,]\d\d)? ?(?:[$€£]|eur|usd|gbp|dollar|pound)", re.IGNORECASE
)
_DEARER = any_of("(?:more|most) (?:expensive|costly)|pricier|priciest|dearer|higher priced?")
_CHEAPER = any_of("cheaper|cheapest|(?:less|least) (?:expensive|costly)|lower priced?")


@dataclass
class Choice:
    """The units chosen so far. Read each of the person's messages into it, in order."""

    items: Items
    order_id: str
    chosen: dict[str, int] = field(default_factory=dict)
    doubts: list[list[str]] = field(default_factory=list)
    """Lines that a mention did not tell apart, or one line whose quantity was not given."""
    unclear: bool = False
    whole_order: bool = False
    """Whether the order itself was asked for, which stands until an item is named."""

    def everything(self) -> dict[str, int]:
        return {id: line.quantity for id, line in self.items.lines.items() if line.quantity}

    def question(self) -> list[str] | None:
        """The lines to ask about, or None if the choice is clear."""
        if self.unclear:
            return list(self.everything()) or None
        if self.doubts:
            return self.doubts[0]
        if self.chosen or self.whole_order or sum(self.everything().values()) <= 1:
            return None
        return list(self.everything())

    def read(self, text: str, *, answering: bool, states_a_fact: bool = False) -> None:
        asked = (self.question() or list(self.everything())) if answering else None
        bare = self.order_id.lstrip("#")
        could_count = (
            bare.isdigit() and len(bare) <= 2 and int(bare) <= sum(self.everything().values())
        )
        lead = r"(?:(?<=order )|(?<=number )|#)" if could_count else r"(?<![\w.])#?"
        text = re.sub(rf"(?i){lead}{re.escape(bare)}(?!\w)", " qqorder ", text)
        text = self.items.mark(text)
        if asked and (self._settle if self.doubts else self._pick)(text, asked):
            return
        if len(self.chosen) == 1 and not asked and (count := recount(text)):
            ids, self.chosen = list(self.chosen), {}
            self._take(Mention(ids, 0, 0, True, before=[count]))
            return

        wish = read_wish(text, self.items, answering=bool(asked))
        fresh = not self.chosen and not self.doubts
        if not fresh and not wish.wanted and wish.amends:
            wish.wanted = wish.aside
        elif not (fresh or asked or (wish.only and wish.wanted)):
            wish.unclear |= self._unsettled_by(wish, states_a_fact)
        if fresh and not wish.wanted:
            if not (wish.hints or asked or len(self.items.lines) == 1):
                wish.unclear = True
            elif not (wish.everything or (wish.whole_order and wish.kept)):
                wish.wanted = wish.aside
            wish.unclear |= not (asked or wish.wanted) and self._names_less_than_an_item(text)
        if wish.wanted:
            new = any(self.chosen.keys().isdisjoint(mention.ids) for mention in wish.wanted)
            # Whoever has asked for the whole order and then names items means just those.
            narrows = self.chosen == self.everything() and not wish.adds
            narrows &= {"make", "will"}.isdisjoint(plain(text).split())
            if asked or wish.only or ((narrows or (wish.replaces and new)) and not wish.kept):
                self.chosen, self.doubts = {}, []
            for mention in wish.wanted:
                self._take(mention)
            named = {id for mention in wish.wanted + wish.kept for id in mention.ids}
            unplaced = any(named.isdisjoint(other.ids) for other in wish.aside)
            wish.unclear |= fresh and unplaced and not wish.only
        elif wish.everything or (wish.whole_order and wish.kept):
            self.chosen, self.doubts = self.everything(), []
        elif not wish.kept and not wish.unclear:
            self.whole_order |= fresh and wish.whole_order
            return
        left_in_doubt = [not self._keep(mention) for mention in wish.kept]
        self.whole_order = False
        self.unclear = (
            wish.unclear or any(left_in_doubt) or (not self.chosen and not self.doubts and fresh)
        )
        if self.unclear:
            self.doubts = []

    def _unsettled_by(self, wish: Wish, states_a_fact: bool) -> bool:
        """Whether remarks hint at an item that is not chosen, or at less than the whole order."""
        named = {id for mention in wish.aside for id in mention.ids}
        if self.chosen == self.everything() and not (wish.wanted or wish.everything):
            singled_out = bool(named) and named < self.chosen.keys()
            return singled_out and (wish.complains or not states_a_fact)
        placed = self.chosen.keys() | {id for each in wish.wanted + wish.kept for id in each.ids}
        return wish.complains and not (wish.everything or named <= placed)

    def _names_less_than_an_item(self, text: str) -> bool:
        """Whether the only sums in the text would pay for no item, as with a goodwill refund."""
        sums = [int("".join(found)) for found in _SUM.findall(text)]
        prices = (Decimal(line.unit_price) for line in self.items.lines.values())
        return bool(sums) and max(sums) + 1 < min(prices, default=0)

    def _take(self, mention: Mention) -> None:
        ids = [id for id in self._narrow(mention) if self.items.lines[id].quantity]
        if not ids:
            self.chosen[mention.ids[0]] = 1  # It has been refunded already, as the rules will say.
            return
        lines = [self.items.lines[id] for id in ids]
        there, count = sum(line.quantity for line in lines), _count(mention)
        if count is None and "all" not in mention.before and self.chosen.keys() >= set(ids):
            return
        if count is None and (there == 1 or _all_of(mention)):
            count = there
        elif count and "more" in mention.before[-1:]:
            count += sum(self.chosen.get(id, 0) for id in ids)
        alike = len({(line.name, line.unit_price) for line in lines}) == 1
        if not count or count > there or not (alike or count == there):
            self.doubts += [] if ids in self.doubts else [ids]
            return
        for line in lines:
            if count:
                self.chosen[line.id] = min(count, line.quantity)
                count -= self.chosen[line.id]

    def _keep(self, mention: Mention) -> bool:
        """Leave these units out. False if it is not clear which they are."""
        ids, count = self._narrow(mention), _count(mention)
        if len(ids) > 1 and (count or not _all_of(mention)):
            return False
        for id in ids:
            left = self.items.lines[id].quantity - count if count else 0
            if (was := self.chosen.pop(id, 0)) and left > 0:
                self.chosen[id] = min(was, left)
        return True

    def _narrow(self, mention: Mention) -> list[str]:
        """Tell similar lines apart by the variant or the price that is named beside them."""
        words, ids = mention.before[-3:] + mention.after, mention.ids
        said = " ".join(words)
        if len(ids) == 1 or NEGATION.search(said):
            return ids
        for detail in self.items.find(words):
            if not set(detail.ids).isdisjoint(mention.ids):
                ids = [id for id in ids if id in detail.ids]
        price = {id: Decimal(self.items.lines[id].unit_price) for id in mention.ids}
        for pattern, extreme in ((_DEARER, max), (_CHEAPER, min)):
            if pattern.search(said):
                ids = [id for id in ids if price[id] == extreme(price.values())]
        return ids or mention.ids

    def _settle(self, text: str, asked: list[str]) -> bool:
        """Take the answer to "which of these?" or "how many?". False if it is about other lines."""
        said = plain(text)
        words = said.split()
        named = self.items.named(words)
        if any(set(asked).isdisjoint(mention.ids) for mention in named):
            return False
        if HEDGE.search(said) or EXCEPT.search(said) or NEGATION.search(said) or "but" in words:
            return True
        there = sum(self.items.lines[id].quantity for id in asked)
        counts = [count for word in words if (count := _number(word)) is not None]
        if EVERYTHING.search(said) or ("both" in words and there == 2):
            answers = [Mention(asked, 0, 0, True, plural=True)]
        elif len(asked) == 1:
            count = counts[0] if len(counts) == 1 or "of" in words[1:] else None if counts else 0
            answers = [Mention(asked, 0, 0, True, before=[str(count)])] if count else []
        elif exact := [mention for mention in named if mention.exact]:
            answers = exact
        else:
            picks = [
                id for id in asked if said.removeprefix("the ") == plain(self.items.lines[id].name)
            ]
            described = self._narrow(Mention(asked, 0, 0, True, after=words))
            if len(picks) == 1 or described != asked:
                groups = [picks if len(picks) == 1 else described]
            else:
                groups = [[id] for id in pointed_at(words, asked)]
            answers = [Mention(ids, 0, 0, True) for ids in groups]
        if answers:
            others, self.doubts = self.doubts[1:], []
            for mention in answers:
                self._take(mention)
            self.doubts += others
        return True

    def _pick(self, text: str, asked: list[str]) -> bool:
        """Take an answer such as "1 and 3" or "all but the last" to the list of all lines."""
        said = plain(text)
        words = said.split()
        if self.items.named(words) or HEDGE.search(said):
            return False
        if len(asked) == 1:
            self.doubts, self.unclear = [asked], False
            only_one = self.items.lines[asked[0]].quantity == 1
            return self._settle("all" if only_one and yes_or_no(text) else text, asked)
        both = "both" in words and len(asked) == 2
        picks = asked if both else pointed_at(words, asked)
        if not picks:
            return False
        if EXCEPT.search(said) or "but" in words:
            if both or not EVERYTHING.match(said):
                return True
            picks = [id for id in asked if id not in picks]
        self.chosen, self.doubts, self.unclear = {}, [], False
        for id in picks:
            self._take(Mention([id], 0, 0, True, plural=bool(EVERYTHING.match(said))))
        return True


def pointed_at(words: list[str], asked: list[str]) -> list[str]:
    """The lines that an answer points to by their number or place, if that is all it does."""
    if " ".join(words) in _COUNTS[2:] or words[-2:-1] == ["number"]:
        words = [str(_number(word) or word) for word in words]
    by_word = dict(zip(labels(asked), asked, strict=True))
    by_word |= {word: asked[place] for word, place in _PLACES.items() if asked[place:]}
    counting = re.search(r"\b\d+ (?:of|items|x)\b", " ".join(words))
    if counting or not set(words) <= SMALL_WORDS | _LISTING | set(by_word):
        return []
    return list(dict.fromkeys(by_word[word] for word in words if word in by_word))


def recount(text: str) -> str | None:
    """The quantity in a message that gives nothing else, such as "make that two"."""
    count = found["count"] if (found := _RECOUNT.fullmatch(plain(text))) else ""
    return count if count == "both" or (_number(count) or 100) < 100 else None


def _number(word: str) -> int | None:
    if word in _COUNTS:
        return _COUNTS.index(word)
    digits = re.fullmatch(r"x?([0-9]{1,9})x?", word)
    return int(digits[1]) if digits else None


def _count(mention: Mention) -> int | None:
    """The quantity beside a mention: "two mugs", "1 of the 4 mugs", "a mug", "mug x2".

    It is 0, which leaves a doubt, for "of the 4 mugs I return 1".
    """
    before, after = " ".join(mention.before[-6:]), " ".join(mention.after)
    number = rf"\b({'|'.join(_COUNTS)}|[0-9]{{1,9}}x?)\b"
    if re.search(rf"\b(?:return|refund(?: for)?|back) (?:just |only )?{number}(?! days)", after):
        return 0
    for found in (
        re.search(rf"{number}(?: \w+)? of\b(?: \w+){{0,3}}$", before),
        re.search(rf"{number}(?: (?!and\b|from\b|ago\b|the\b|my\b)\w+){{0,2}}$", before),
        re.search(r"^(?:x|qty|quantity) ?([0-9]{1,9})\b", after),
        re.search(rf"(?:^|\b(?:just|only) ){number}(?: of| units?| please|$)", after),
    ):
        if found:
            return _number(found[1])
    if re.search(r"\b(?:both|couple|pair of the)\b", before):
        return 2
    return 1 if re.search(r"\b(?:an?|single)(?: (?!for\b|of\b|on\b|the\b)\w+)?$", before) else None


def _all_of(mention: Mention) -> bool:
    """Whether a mention takes in every unit: "the mugs", but not "the chipped mugs"."""
    before, after = " ".join(mention.before), " ".join(mention.after)
    if _NARROWED_BEFORE.search(before) or _NARROWED_AFTER.search(_NO_COUNT.sub("", after)):
        return False
    near = mention.before[-4:] + mention.after[:1]
    return mention.plural or not {"all", "both", "every"}.isdisjoint(near)
