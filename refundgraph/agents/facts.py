"""Facts in a person's own words. Code finds them here, whichever agent claims them."""

import re
from dataclasses import dataclass

from refundgraph.agents.contract import Claimed, OrderView, Scene, Statement
from refundgraph.agents.cues import GLUE, cues_for, stem
from refundgraph.agents.intents import asks_for_refund, respelt
from refundgraph.agents.reading import (
    HEDGE,
    NEGATION,
    all_clauses,
    any_of,
    clauses,
    holds_doubt,
    plain,
    sentences,
    yes_or_no,
)
from refundgraph.agents.several_orders import about, about_all

MAX_WORDS_CHARS = 300
MAX_LISTED = 20

_DENIES = re.compile(
    r"\b(?:(?:not|never|nothing|none|neither|nobody|no one|no longer|without)"
    r"(?: (?:been|even|yet|ever|still|actually|of|them|these|the|items|has|have|is|are|was|were"
    r"|\w+ed (?:it |them )?n?or))*|no) $"
)
_UNABLE = re.compile(r"\b(?:can|could|will|would|should|does) $")
_IN_PART = any_of("""
    one|some|most|few|only|other|rest|first|second|until|used to|before|when|at first|originally
    said|told|was meant|supposed|(?:arrived|came|was|were) (?:sealed|unopened)
    sealed (?:again|back|it|them)|open(?:ed)?~1 (?:much|again|by|myself|fully|properly|all the way)
""")
_BUT_NOT = any_of(r"""
    except|apart from|aside from|other than|but (?:not|only|for|one)|kidding|joking
    (?:my \w+|he|she|some\w+) (?:did|has)$
""")
# In "No, I never opened it", the no is to the opening, whichever way round it was asked.
_EXPLAINED_NO = any_of(r"(?:no|nope)~2 (?:never|not|still)~2 \w+")
_RETRACTS = any_of("i lied|i was (?:wrong|mistaken)|(?:that|it) (?:is|was) not true")
_POLITE = any_of(r"""
    (?:wonder\w*|know|ask\w*|see) (?:if|whether)|if (?:possible|you|that is|i (?:can|may))
""")
_QUESTION = re.compile(r"(?:is|are|do|does|did|must|should|can|could|would|will|what|how|why)\b")
_ENGLISH = any_of("the|it|my|is|are|to|for|and|please|refund|return|order|yes|this|they|want|i am")
_HARMLESS = GLUE | {"i", "we", "it", "they", "them", "their", "my", "all", "do", "did", "were"}
_HARMLESS |= {"not", "no", "never", "longer", "yet", "yes"}
_OF_ALL = _HARMLESS | frozenset(
    "both either neither none nothing everything any anything of orders order items these".split()  # noqa: SIM905
)
_NOT_AS_IT_IS = any_of(r"""
    expect\w*|promis\w+|advertised|listed|described|policy|^your?|envelope|letter|e?mail
    (?:be|arrived|came|delivered|sold|want\w*|(?:asked|paid) for|send me)(?: an?| it| them| \w+ly)?$
""")
"""Words that make the state after them one that was hoped for, or that of the post."""
_IT_IS = any_of("(?:it|they|everything) (?:is|are|has|have)")
_SUBJECT = any_of(r"(?:the|my|our|his|her)((?: \w+){1,3}?) (?:is|are|was|were|has|remains?)")
_ANY_GOODS = any_of(r"(?:item|thing|product|order|purchase|package|parcel|seal|box|pack)\w*|goods")
_BESIDE_THE_GOODS = any_of(r"old|replacement|spare|accessor\w+|cable|charger|case|manual")
_WRAPPING = r"(?:tape|seals?|wrap\w*|plastic|film|lid|tags?|box|packaging)"
_HANDLED = any_of(rf"""
    {_WRAPPING}~2 (?:off|torn|cut|broke\w*|ripped|missing|gone|shut)
    (?:(?!receiv|check|stor|plac)\w+ed|tore|cut|broke|took off)(?: off)? (?:the|its) {_WRAPPING}
    (?:seal|tape|wrap|close|repack) (?:it|them)|(?:took|taken)~2 out|(?:had|got) (?:it|them) out
    put~3 back|(?:cut|tore|broke) (?:it|them)|(?:tried|trying|used|using|wore) the
    back in~2 {_WRAPPING}|(?:^|just |only )(?:once|twice)$|until|peek\w*|test\w*|open\w*
    (?:a|quick) try|tried$|used$
""")
_PROMISE = re.compile(r"\b(?:i|we) will (?:keep|leave|hold)\b.*")


@dataclass(frozen=True)
class Heard:
    """What a statement says about a fact. A value of None is a hedge or a contradiction."""

    value: bool | None
    words: str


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
        text, heard = self._concerning(name, statement.text), []
        covered: set[str] = set()
        if self._answers(name, statement):
            # In "Yes. And refund order 12 too", the yes belongs to no order's part.
            reply = text if text == statement.text else sentences(statement.text)[0]
            answer = yes_or_no(reply, self._questions[name])
            explained = _EXPLAINED_NO.fullmatch(plain(text)) and self._values(name, text, text)
            if answer is not None and not explained:
                heard.append(Heard(None if _belied(name, answer, reply) else answer, reply))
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

    def _concerning(self, name: str, text: str) -> str:
        """This order's part of the text, after whatever states the fact of every order in it."""
        cues, own = cues_for(name), about(text, self._order)
        for clause, onwards in about_all(text, self._order):
            rest, found = re.subn(f"{cues.denies.pattern}|{cues.says.pattern}", "", respelt(clause))
            if found and all(word in _OF_ALL or not word.isalpha() for word in rest.split()):
                return f"{onwards}\n{own}"
        return own

    def _values(self, name: str, clause: str, sentence: str) -> list[bool | None]:
        """What each of the fact's cues in one clause comes to."""
        cues, said = cues_for(name), respelt(clause)
        if not all(re.search(rf"\b(?:un)?{root}", said) for root in cues.needs):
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
            lead = before.removesuffix(denied[0] if denied else "")
            if denied and _UNABLE.search(lead):
                return [None]  # "It will not open" is no "I did not open it".
            a_state = match in denials and not (denied or NEGATION.match(match[0]))
            if a_state and not self._of_the_goods(name, lead):
                continue
            rest = lead + said[match.end() :]
            rest = re.sub(r"^no |\bnor\b|\b(?:not|never) used?\b", "", rest)
            if NEGATION.search(rest) or (cues.needs and not self._only_about(name, said)):
                return [None]
            values.append(cues.sense ^ (match in denials) ^ bool(denied))
        implied = cues.implies.search(said) if cues.implies and not (values or asking) else None
        if implied and not NEGATION.search(said[: implied.start()]):
            values.append(cues.sense)
        return values

    def _of_the_goods(self, name: str, lead: str) -> bool:
        """Whether the words before a state such as "sealed" make it that of the goods."""
        words = lead.split()
        for mention in reversed(self._items.find(words)):
            del words[mention.start : mention.end]
        lead = " ".join(words)
        if _NOT_AS_IT_IS.search(lead):
            return False
        subject = found[1] if (found := _SUBJECT.search(_IT_IS.split(lead)[-1])) else ""
        if _BESIDE_THE_GOODS.search(subject):
            return False
        unknown = set(subject.split()) - GLUE - set(plain(self._questions[name]).split())
        # A name that the order does not use can stand for one line, but not for several.
        return not unknown or bool(_ANY_GOODS.search(subject)) or len(self._line_ids) == 1

    def _only_about(self, name: str, said: str) -> bool:
        """Whether a clause holds no word, such as "lost", that might turn its meaning round."""
        known = {stem(word) for word in plain(f"{name} {self._questions[name]}").split()}
        words = said.split()
        for mention in self._items.find(words):
            known |= {stem(word) for word in words[mention.start : mention.end]}
        stems = ({stem(w), stem(w.removeprefix("un"))} for w in words if w not in _HARMLESS)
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
    said = _PROMISE.sub("", _POLITE.sub("", plain(parts[at])))
    beside = [_POLITE.sub("", plain(part)) for part in parts[max(0, at - 1) : at + 2]]
    return bool(
        holds_doubt(said)
        or _IN_PART.search(re.sub(r"\bno one\b|^(?:just|only) the|\b(?:like|as) i said", "", said))
        or any(HEDGE.search(part) and len(HEDGE.sub("", part).split()) < 4 for part in beside)
        or _BUT_NOT.search(
            plain(sentence[sentence.find(parts[at]) :] + " " + " ".join(parts[at + 1 : at + 2]))
        )
    )


def _belied(name: str, answer: bool, text: str) -> bool:
    """Whether an answer of "as it came" goes on to tell of handling: "yes, the tape is off"."""
    cues = cues_for(name)
    if cues.implies is None or answer == cues.sense:
        return False
    parts = map(plain, all_clauses(text))
    unread = (part for part in parts if not (cues.denies.search(part) or asks_for_refund(part)))
    return any(_HANDLED.search(NEGATION.split(_PROMISE.sub("", part))[0]) for part in unread)


def _holds_back(text: str) -> bool:
    """Whether an answer that is not a plain yes or no holds back in a way that code can see."""
    said = plain(text)
    return bool(
        holds_doubt(text)
        or _BUT_NOT.search(said)
        or "?" in text
        or re.search(r"\b(?:but|only|some)\b", said)
    )
