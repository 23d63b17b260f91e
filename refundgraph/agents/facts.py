"""Facts in a person's own words. Code finds them here, whichever agent claims them."""

import re
from dataclasses import dataclass
from functools import lru_cache

from refundgraph.agents.contract import Claimed, OrderView, Scene, Statement
from refundgraph.agents.intents import respelt
from refundgraph.agents.mentions import SMALL_WORDS, Items
from refundgraph.agents.order_ids import about
from refundgraph.agents.reading import HEDGE, NEGATION, any_of, clauses, plain, sentences, yes_or_no

MAX_WORDS_CHARS = 300

_OF_THE_GOODS = (
    r"(?! (?:to|a|an)\b| (?:my|the|your) (?:\w+ )?(?:ticket|case|account|app|e?mail|card|code|coupon"
    r"|link|door|website|site|voucher|paypal))"
)
_TRIED = r"(?:used|using|tried|tested|wore|worn|washed|plugged|installed|assembled)(?: \w+)?? (?:it|them)"
_SEALED = (
    r"unopened|(?<!re )sealed|shrink ?wrap\w*|still wrapped|seals? (?:is |are )?(?:still )?(?:intact|unbroken)"
    r"|still in (?:\w+ ){1,2}(?:plastic|cellophane|wrap\w*)"
)
# What shops commonly ask about: the words that say so, deny it, and imply it without being denied by "not".
_CONDITIONS = [
    (
        rf"open(?:ed)?{_OF_THE_GOODS}|unboxed|unwrapped|unpacked|unsealed|resealed"
        r"|(?:broke|broken|cut|removed) the seal|seal (?:is|was|has been) broken",
        _SEALED,
        rf"{_TRIED}|took (?:it|them) out",
    ),
    (rf"(?:use|used|worn|wore){_OF_THE_GOODS}", rf"unused|unworn|brand new|{_SEALED}", _TRIED),
    (
        r"damaged?|broken|cracked|smashed|shattered|dented|torn|defective|faulty",
        r"undamaged|intact|works (?:fine|well|perfectly)|(?:perfect|good|mint) condition",
        r"(?:does not|do not|stopped) work\w*",
    ),
]
_DENIES = re.compile(
    r"\b(?:(?:not|never|nothing|none|neither|nobody|no one|no longer|without)(?: (?:been|even|yet|ever"
    r"|still|actually|of|them|these|the|items|has|have|is|are|was|were|got|\w+ed (?:it |them )?n?or))*|no) $"
)
_IN_PART = any_of("""
    one|some|most|few|only|other|rest|first|second|until|used to|before|when|at first|originally
    said|told|was meant|supposed
""")
_BUT_NOT = any_of("except|apart from|aside from|other than|but (?:not|only|for|one)|kidding|joking")
_POLITE = re.compile(
    r"\b(?:wonder\w*|know|ask\w*|see) (?:if|whether)\b|\bif (?:possible|you|that is|i (?:can|may))\b"
)
_QUESTION = re.compile(r"(?:is|are|do|does|did|must|should|can|could|would|will|what|how|why)\b")
_ENGLISH = any_of("the|it|my|is|are|to|for|and|please|refund|return|order|yes|this|they|want|i am")
_GLUE = {"has", "have", "is", "are", "was", "been", "item", "still", "in", "the", "with", "its"}


@dataclass(frozen=True)
class Heard:
    """What a statement says about a fact. A value of None is a hedge or a contradiction."""

    value: bool | None
    words: str


@dataclass(frozen=True)
class _Cues:
    """The words that make one fact true or false."""

    sense: bool
    says: re.Pattern[str]
    denies: re.Pattern[str] | None = None
    implies: re.Pattern[str] | None = None
    needs: frozenset[str] = frozenset()
    """For a fact that is known only by its name, the stems that a clause must hold."""


@lru_cache(maxsize=256)
def _cues(name: str) -> _Cues:
    words = plain(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)).split()
    sense = not {"not", "no", "never", "non"} & set(words)
    words = [word for word in words if word not in _GLUE and not NEGATION.fullmatch(word)] or words
    for says, denies, implies in _CONDITIONS:
        for pattern, means in ((says, sense), (denies, not sense)):
            if re.fullmatch(pattern, " ".join(words)):
                return _Cues(means, any_of(says), any_of(denies), any_of(implies))
    if words and (undone := re.fullmatch(r"un(\w{2,}e[dn])", words[-1])):
        words, sense = [*words[:-1], undone[1]], not sense
    stems = [re.escape(_stem(word)) for word in words] or ["$^"]
    return _Cues(
        sense, any_of(rf"{stems[-1]}\w*"), any_of(rf"un{stems[-1]}\w*"), needs=frozenset(stems)
    )


def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:ing|ed|es|s|e)$", "", word)


class Witness:
    """Reads statements for what they say about the units that are being asked for."""

    def __init__(self, order: OrderView, line_ids: set[str], questions: dict[str, str]):
        self._order, self._line_ids, self._questions = order, line_ids, questions
        self._items = Items(order.lines)

    @classmethod
    def of(cls, name: str, scene: Scene, order: OrderView, wanted: dict[str, int]) -> "Witness":
        """For the units asked for or, if the fact is known of some already, for those added."""
        known = scene.draft if scene.standing and scene.draft else None
        had = (known["lines"] or wanted) if known and name in known["facts"] else {}
        added = {id for id, count in wanted.items() if count > had.get(id, 0)}
        return cls(order, added or set(wanted), scene.facts)

    def hear(self, name: str, statement: Statement) -> Heard | None:
        """What the statement says about the fact, or None if it says nothing that code can read."""
        text = about(statement.text, self._order)
        asked = statement.answers == f"fact:{name}"
        answer = (
            yes_or_no(sentences(statement.text)[0] if text != statement.text else text)
            if asked
            else None
        )
        heard = [] if answer is None else [Heard(answer, statement.text)]
        covered = set(self._line_ids) if heard else set()
        parts = [(sentence, clause) for sentence in sentences(text) for clause in clauses(sentence)]
        for at, (sentence, clause) in enumerate(parts):
            values = self._values(name, clause, sentence)
            scope = self._scope([clause for _, clause in parts[: at + 1]]) if values else set()
            if scope and scope.isdisjoint(self._line_ids):
                continue
            covered |= (scope or self._line_ids) if values else set()
            doubted = values and _doubted([clause for _, clause in parts], at, sentence)
            heard += [Heard(None if doubted else value, sentence) for value in values]
        if not heard:
            return Heard(None, statement.text) if asked and _reserved(text) else None
        agreed = len({each.value for each in heard}) == 1 and covered >= self._line_ids
        return Heard(heard[0].value if agreed else None, heard[0].words[:MAX_WORDS_CHARS])

    def confirm(self, claim: Claimed, statements: list[Statement]) -> tuple[Heard, str] | None:
        """The latest words that bear a claim out or put it in doubt, and who wrote them."""
        quote = plain(claim.words)
        for statement in reversed(statements):
            if heard := self.hear(claim.name, statement):
                agrees = heard.value == claim.value
                return Heard(claim.value if agrees else None, heard.words), statement.author
            # Code cannot read these words, so they count only in answer or in another language.
            asked = statement.answers == f"fact:{claim.name}"
            for sentence in sentences(
                statement.text if asked else about(statement.text, self._order)
            ):
                said = plain(sentence)
                if (
                    not quote
                    or (f" {quote} " not in f" {said} "
                    and (said.isascii() or quote not in said))
                ):
                    continue
                bare = yes_or_no(claim.words) is not None and len(quote.split()) < 3
                if asked or not (
                    bare
                    or _ENGLISH.search(plain(statement.text))
                    or not any(map(str.isalpha, quote))
                ):
                    around = next((c for c in map(plain, clauses(sentence)) if quote in c), said)
                    doubted = HEDGE.search(said) or NEGATION.search(around.replace(quote, " "))
                    value = None if doubted else claim.value
                    return Heard(value, sentence[:MAX_WORDS_CHARS]), statement.author
        return None

    def _values(self, name: str, clause: str, sentence: str) -> list[bool | None]:
        cues, said = _cues(name), respelt(clause)
        asking = sentence.endswith("?") and (
            _QUESTION.match(said) or clause == sentence or len(said.split()) < 2
        )
        values: list[bool | None] = []
        denials = list(cues.denies.finditer(said)) if cues.denies else []
        found = [(match, not cues.sense) for match in denials]
        found += [
            (match, cues.sense)
            for match in cues.says.finditer(said)
            if not any(d.start() <= match.start() < d.end() for d in denials)
        ]
        for match, value in found:
            before = said[: match.start()]
            if asking and not re.search(r"\b(?:my|this|these)(?: still)? $", before):
                continue
            if not all(re.search(rf"\b(?:un)?{stem}", said) for stem in cues.needs):
                continue
            denied = _DENIES.search(before)
            rest = (before[: denied.start()] if denied else before) + said[match.end() :]
            unclear = NEGATION.search(
                re.sub(r"^no |\bn?or (?:even )?\w+|\b(?:not|never) used?\b", "", rest)
            )
            if unclear or (cues.needs and not self._only_about(name, said)):
                values.append(None)
            else:
                values.append(value != bool(denied))
        implied = cues.implies.search(said) if cues.implies and not values and not asking else None
        if implied and not NEGATION.search(said[: implied.start()]):
            values.append(cues.sense)
        return values

    def _only_about(self, name: str, said: str) -> bool:
        """Whether a clause holds no word, such as "lost", that might turn its meaning round."""
        known = {_stem(word) for word in plain(f"{name} {self._questions[name]}").split()}
        words = said.split()
        for mention in self._items.find(words):
            known |= {_stem(word) for word in words[mention.start : mention.end]}
        return all(
            word in SMALL_WORDS
            or word in {"never", "longer", "their", "yet"}
            or _stem(word.removeprefix("un")) in known
            or _stem(word) in known
            for word in words
        )

    def _scope(self, clauses_so_far: list[str]) -> set[str]:
        """The lines that the last clause speaks of, as in "the lamp and the mug are unopened"."""
        *earlier, clause = clauses_so_far
        scope = self._items.named_in(clause)
        while scope and earlier:
            words = plain(earlier.pop()).split()
            named = self._items.named(words)
            if len(named) != 1 or not {"the", "my", "both"}.issuperset(
                named[0].before + named[0].after
            ):
                break
            scope |= set(named[0].ids)
        return scope


def _doubted(parts: list[str], at: int, sentence: str) -> bool:
    said = _POLITE.sub("", plain(parts[at]))
    beside = [_POLITE.sub("", plain(part)) for part in parts[max(0, at - 1) : at + 2]]
    return bool(
        HEDGE.search(said)
        or _IN_PART.search(re.sub(r"\bno one\b|^(?:just|only) the|\b(?:like|as) i said", "", said))
        or any(HEDGE.search(part) and len(HEDGE.sub("", part).split()) < 4 for part in beside)
        or _BUT_NOT.search(
            plain(sentence[sentence.find(parts[at]) :] + " " + " ".join(parts[at + 1 : at + 2]))
        )
    )


def _reserved(text: str) -> bool:
    """Whether an answer that is not a plain yes or no holds back in a way that code can see."""
    said = plain(text)
    return bool(
        HEDGE.search(said)
        or _BUT_NOT.search(said)
        or "?" in text
        or re.search(r"\b(?:but|only|some)\b", said)
    )
