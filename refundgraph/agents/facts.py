"""Facts in a person's own words. Code finds them here, whichever agent claims them."""

import re
from dataclasses import dataclass
from functools import lru_cache

from refundgraph.agents.contract import Claimed, OrderView, Scene, Statement
from refundgraph.agents.intents import respelt
from refundgraph.agents.order_ids import about
from refundgraph.agents.reading import HEDGE, NEGATION, any_of, clauses, plain, sentences, yes_or_no

MAX_WORDS_CHARS = 300
MAX_LISTED = 20

_OF_THE_GOODS = (
    r"(?! (?:to|a|an)\b| (?:my|the|your)~1 "
    r"(?:ticket|case|account|app|e?mail|card|code|coupon|link|door|website|site|voucher|paypal))"
)
_NOT_THE_BOX = r"(?<!box was )(?<!box is )(?<!packaging was )(?<!packaging is )(?<!seal is )"
_TRIED = (
    r"(?:used|using|tried|tested|wore|worn|washed|plugged|installed|assembled|charged|listened to"
    r"|played(?: with)?|switched|turned) (?:it|them)"
)
_SEALED = (
    r"unopened|(?<!re )sealed|shrink ?wrap\w*|still wrapped|seals?~2 (?:intact|unbroken)"
    r"|still (?:boxed|in~2 (?:plastic|cellophane|wrap\w*|box|packag\w+))"
    r"|(?:not|never)~1 (?:took|taken?|been)~1 out of~1 (?:box|pack\w+)"
)
# What shops commonly ask about. Each has the words that say so, the words that deny it, and the
# words that imply it but whose denial implies nothing.
_CONDITIONS = [
    (
        rf"open(?:ed)?{_OF_THE_GOODS}|unboxed|unwrapped|unpacked|unsealed|resealed"
        r"|(?:broke|broken|cut|removed) the seal|seal (?:is|was|has been) broken",
        _SEALED,
        rf"{_TRIED}|took (?:it|them) out|(?:look|looked|peek|peeked) inside",
    ),
    (rf"(?:use|used|wear|worn|wore){_OF_THE_GOODS}", rf"unused|unworn|brand new|{_SEALED}", _TRIED),
    (
        rf"{_NOT_THE_BOX}(?:damaged?|broken|cracked|smashed|dented|torn|defective|faulty)",
        r"undamaged|intact|works (?:fine|well|perfectly)|(?:perfect|good|mint) condition",
        r"(?:does not|do not|stopped) work\w*",
    ),
]
_DENIES = re.compile(
    r"\b(?:(?:not|never|nothing|none|neither|nobody|no one|no longer|without)"
    r"(?: (?:been|even|yet|ever|still|actually|of|them|these|the|items|has|have|is|are|was|were"
    r"|\w+ed (?:it |them )?n?or))*|no) $"
)
_IN_PART = any_of("""
    one|some|most|few|only|other|rest|first|second|until|used to|before|when|at first|originally
    said|told|was meant|supposed|(?:arrived|came|was|were) (?:sealed|unopened)
""")
_BUT_NOT = any_of("except|apart from|aside from|other than|but (?:not|only|for|one)|kidding|joking")
# In "No, I never opened it", the no is to the opening, whichever way round it was asked.
_EXPLAINED_NO = any_of(r"(?:no|nope)~2 (?:never|not|still)~2 \w+")
_RETRACTS = any_of("i lied|i was (?:wrong|mistaken)|(?:that|it) (?:is|was) not true")
_POLITE = any_of(r"""
    (?:wonder\w*|know|ask\w*|see) (?:if|whether)|if (?:possible|you|that is|i (?:can|may))
""")
_QUESTION = re.compile(r"(?:is|are|do|does|did|must|should|can|could|would|will|what|how|why)\b")
_ENGLISH = any_of("the|it|my|is|are|to|for|and|please|refund|return|order|yes|this|they|want|i am")
_GLUE = {"has", "have", "is", "are", "was", "been", "item", "still", "in", "the", "with", "its"}
_HARMLESS = _GLUE | {"i", "we", "it", "they", "them", "their", "my", "all", "do", "did", "were"}
_HARMLESS |= {"not", "no", "never", "longer", "yet", "yes"}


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
    denies: re.Pattern[str]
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
            if any_of(pattern).fullmatch(" ".join(words)):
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

    def __init__(
        self, order: OrderView, line_ids: set[str], questions: dict[str, str], asked: bool = True
    ):
        """`asked` is whether an open question was about all of these lines."""
        self._order, self._line_ids, self._questions = order, line_ids, questions
        self._asked = asked
        self._items = order.items

    @classmethod
    def of(cls, name: str, scene: Scene, order: OrderView, wanted: dict[str, int]) -> "Witness":
        """For the units asked for or, if the fact is known of some already, for those added."""
        draft = scene.draft if scene.standing else None
        had = (draft["lines"] or wanted) if draft else {}
        added = {id for id, count in wanted.items() if count > had.get(id, 0)}
        known = draft and name in draft["facts"]
        return cls(order, added if known and added else set(wanted), scene.facts, not added)

    def hear(self, name: str, statement: Statement) -> Heard | None:
        """What the statement says about the fact, or None if it says nothing that code can read."""
        text, heard = about(statement.text, self._order), []
        covered: set[str] = set()
        if self._answers(name, statement):
            # In "Yes. And refund order 12 too", the yes belongs to no order's part.
            reply = text if text == statement.text else sentences(statement.text)[0]
            answer = yes_or_no(reply, self._questions[name])
            explained = _EXPLAINED_NO.fullmatch(plain(text)) and self._values(name, text, text)
            if answer is not None and not explained:
                heard.append(Heard(answer, reply))
                covered = self._items.named_in(reply) & self._line_ids or set(self._line_ids)

        parts = [(sentence, clause) for sentence in sentences(text) for clause in clauses(sentence)]
        in_order = [clause for _, clause in parts]
        for at, (sentence, clause) in enumerate(parts):
            if not (values := self._values(name, clause, sentence)):
                continue
            scope = self._scope(in_order[max(0, at - MAX_LISTED) : at + 1]) or self._line_ids
            if not scope.isdisjoint(self._line_ids):
                covered |= scope
                doubted = _doubted(in_order, at, sentence)
                heard += [Heard(None if doubted else value, sentence) for value in values]
        if not heard:
            held_back = self._answers(name, statement) and _holds_back(text)
            held_back |= bool(_RETRACTS.search(plain(text)))
            return Heard(None, text[:MAX_WORDS_CHARS]) if held_back else None
        agreed = len({each.value for each in heard}) == 1 and covered >= self._line_ids
        return Heard(heard[0].value if agreed else None, heard[0].words[:MAX_WORDS_CHARS])

    def confirm(self, claim: Claimed, statements: list[Statement]) -> tuple[Heard, str] | None:
        """The latest words that bear a claim out or put it in doubt, and who wrote them."""
        for statement in reversed(statements):
            if heard := self.hear(claim.name, statement) or self._quoted(claim, statement):
                value = claim.value if heard.value == claim.value else None
                return Heard(value, heard.words), statement.author
        return None

    def _quoted(self, claim: Claimed, statement: Statement) -> Heard | None:
        """Words that code cannot read count only as an answer, or if they are not in English."""
        quote, answers = plain(claim.words), self._answers(claim.name, statement)
        foreign = not _ENGLISH.search(plain(statement.text)) and yes_or_no(quote) is None
        if not (any(map(str.isalpha, quote)) and (answers or foreign)):
            return None
        for sentence in sentences(about(statement.text, self._order)):
            said = plain(sentence)
            # Scripts that put no spaces between words have no word edges to hold a quote to.
            if f" {quote} " in f" {said} " or (quote in said and min(quote) > "\u0e00"):
                around = next((c for c in map(plain, clauses(sentence)) if quote in c), said)
                doubted = HEDGE.search(said) or NEGATION.search(around.replace(quote, " "))
                return Heard(None if doubted else claim.value, sentence[:MAX_WORDS_CHARS])
        return None

    def _answers(self, name: str, statement: Statement) -> bool:
        return self._asked and statement.answers == f"fact:{name}"

    def _values(self, name: str, clause: str, sentence: str) -> list[bool | None]:
        """What each of the fact's cues in one clause comes to."""
        cues, said = _cues(name), respelt(clause)
        if not all(re.search(rf"\b(?:un)?{stem}", said) for stem in cues.needs):
            return []
        asking = sentence.endswith("?") and (clause == sentence or _QUESTION.match(said))
        denials = list(cues.denies.finditer(said))
        undenied = cues.denies.sub(lambda match: "_" * len(match[0]), said)
        values: list[bool | None] = []
        for match in [*denials, *cues.says.finditer(undenied)]:
            before = said[: match.start()]
            if asking and not re.search(r"\b(?:my|this|these)(?: still)? $", before):
                continue
            denied = _DENIES.search(before[-100:])
            rest = before.removesuffix(denied[0] if denied else "") + said[match.end() :]
            rest = re.sub(r"^no |\bnor\b|\b(?:not|never) used?\b", "", rest)
            if NEGATION.search(rest) or (cues.needs and not self._only_about(name, said)):
                return [None]
            values.append(cues.sense ^ (match in denials) ^ bool(denied))
        implied = cues.implies.search(said) if cues.implies and not (values or asking) else None
        if implied and not NEGATION.search(said[: implied.start()]):
            values.append(cues.sense)
        return values

    def _only_about(self, name: str, said: str) -> bool:
        """Whether a clause holds no word, such as "lost", that might turn its meaning round."""
        known = {_stem(word) for word in plain(f"{name} {self._questions[name]}").split()}
        words = said.split()
        for mention in self._items.find(words):
            known |= {_stem(word) for word in words[mention.start : mention.end]}
        stems = ({_stem(w), _stem(w.removeprefix("un"))} for w in words if w not in _HARMLESS)
        return all(each & known for each in stems)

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


def _holds_back(text: str) -> bool:
    """Whether an answer that is not a plain yes or no holds back in a way that code can see."""
    said = plain(text)
    return bool(
        HEDGE.search(said)
        or _BUT_NOT.search(said)
        or "?" in text
        or re.search(r"\b(?:but|only|some)\b", said)
    )
