"""What one message says about an order's items: which go back, and which stay."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from refundgraph.agents.intents import COMPLAINT, asks_for_refund, respelt
from refundgraph.agents.mentions import SMALL_WORDS, Items, Mention
from refundgraph.agents.reading import (
    KEEP,
    NEGATION,
    SLIP,
    all_clauses,
    any_of,
    plain,
    sentences,
)

Pile = Literal["wanted", "kept", "aside"]

EVERYTHING = any_of("""
    everything|(?<!at )(?<!that is )all|whole|entire|entirety|every (?:item|thing|product|single)
    the (?:lot|rest)|(?:full|complete) order|what is left|remaining
""")
EXCEPT = any_of(f"""
    except|excluding|exclude|apart from|aside from|other than|besides|save for|minus|without|bar
    (?:cancel|withdraw|stop)~1 (?:refund|return)|never ?mind|neither|less(?= the| my)
    instead of|rather than|leav(?:e|ing)|remove|drop|take off|skip|forget|{KEEP}
    (?:came|comes|goes|arrived|bought|ordered|received|got) (?:it )?(?:together |along )?with
    (?:not|no need|no longer|never)(?: (?:want|wish|going|need|have|plan|planning|to|for|be|a))*
        (?: return| refund| send| include)\\w*|^not|not(?= the| my)
""")
_BREAK = re.compile(r"([,;:&+]|\s-\s|\.\.\.|\b(?:and|but|so|because|since|plus)\b)", re.IGNORECASE)
_UNWANTED = any_of("(?:not|no longer) (?:want to keep|keep(?:ing)?|want(?! to)|need(?! to)|like)")
_LIKED = any_of("""
    (?:is|are|works?|arrived|came) (?:all |just |really )?
        (?:fine|great|good|ok|okay|perfect|lovely|fantastic|excellent|brilliant|wonderful)
    (?<!not )(?:loves?|stays?)|(?:i|we) like|(?:am|are) (?:very |really )?happy with
""")
_ASKS_FOR = any_of(r"""
    (?:want|would like|need)(?= (?:only |just )?(?:it|them|both|all|everything))
    (?:only|just) want|add|include|meant?|make (?:it|that)|^(?:it|that) (?:is|would be|was)
""")
_PAST = any_of("already|(?:i|we)(?: have)? returned")
_LEADS_TO_ITEM = frozenset(
    """
    oh ok okay yes yeah no sorry actually um hi hello please also only just as well then along
    together with order qqorder from for in item items id ids of x all both more rather pair couple
    """.split()  # noqa: SIM905
)
_FOLLOWS_ITEM = SMALL_WORDS | _LEADS_TO_ITEM | {"size", "colour", "color", "sealed", "unused"}
_DETERMINER = any_of(r"the|my|an?|another|this|these|those|one|two|three|four|five|six|x?\d+x?")
_COMMAS = (",", ":", "-")
_ASKS_FOR_ALL = any_of(r"refund\w*|return\w*|back|want|like|meant|make it|cancel")
_TELLS = any_of("i|we|is|are|was|were|has|have|does|do|did|came|arrived|broke|stopped|works?")
_UNDECIDED = any_of("maybe|perhaps|might|possibly|not sure|either|later|whether")
_NO_REQUEST = any_of(r"""
    (?:(?:i|we) (?:might|may)|thinking (?:of|about)|considering|(?:was|were) (?:going|about) to)~2
        (?: return| refund| send)\w*
    not~1 decided|undecided|no refund|charged~1 twice|double charged|overcharged
    (?:refund\w*|reimburse|pay|credit|back|want|like|get|owe)~2 the(?: price)? difference
    the difference (?:back|refunded|in price)
    (?:refund|reimburse)(?: me)?(?: for| of| on)?(?: the| my)? (?:shipping|postage|delivery)
""")
"""Words that speak of a refund, but do not ask for one of goods."""
_FAULT = any_of(r"wrong|too \w+|not work\w*")
_SENDS_IT = any_of("""
    (?:return(?:ing)?|refund(?: for| on)?|send|take|give) (?:it|them|th(?:is|at|ese|ose)(?! order))
""")
_GROUNDS = any_of(f"{_FAULT.pattern}|{_SENDS_IT.pattern}|unopened|sealed|unused|including")
_BOUGHT = any_of("bought|ordered|purchased|received|got|came|arrived|about|regarding")
_WHOLE_ORDER = any_of(r"""
    (?:(?:refund\w*|back|reimburs\w+)(?: me| please)?(?: for| on| of)?|(?<!a )return\w*|cancel|send)
        (?: my| the| this| that| our)?(?: (?!from|in|on|for|it|them)\w+)?
        (?: orders?| purchase| qqorder)
    qqorder(?: please| i want a| i would like a)? refund(?:ed)?(?! (?:the|my|of))
""")
_ALL_OF_A_KIND = re.compile(
    r"(?: of)? (?:the|my) (?!(?:\w+ )?(?:item|thing|product|order|purchase|qq)|stuff|money|rest)"
)
_STRAY_NUMBER = any_of(r"""
    (?<!the )(?<!this )(?<!that )(?:one|two|three|four|five|\d{1,2})(?: of them| back)?$
    (?:only|just|keep(?:ing)?) (?:one|two|three|four|five|\d\d?)(?! days?| weeks?| months?| q)
    ^(?:item )?\d{5,}$|^(?:only )?(?:one|two|three|\d)(?: of them)? (?:is|are|was|were|\w+ed|came)
""")
_SOME_THING = re.compile(
    r"\b(?:something|some|part(?:ial)?(?:ly)?|few|couple|one of|an? (?:item|product|thing))\b"
    r"|\b(?:most of|half|x\d+|\d+ ?(?:x|pcs?|pieces?|units?))\b"
    r"|\b(?:the|my|an?|one|two) (?!(?:\w+ )?(?:order|purchase|qq|refund|return|money|mind|box|rest"
    r"|product|thing|stuff|goods|deliver"
    r"|packag|parcel|seal|card|payment|account|item|whole|entire|mistake|name|week|day|lot|follow))"
)
_OBJECT = re.compile(r"\b(?:return|refund|back)(?: for| on)? ((?:the|my|an?|one|two) .*)")
_SOME_KIND = any_of(
    "(?:everything|items?|things?|ones) (?:that|which|related|associated|to do)|related"
)
_ADDS = any_of("also|too|as well|add|another|additionally|in addition")
_TOO = re.compile(r"\btoo (?!thank|since)(\w+)")
_ONLY = any_of("only|just(?! (?:want|like|to|been|got|\\w+ed))")
_ONLY_SOME = any_of(r"""
    (?<!i )(?<!we )(?<!it )(?<!is )(?<!was )(?<!have )(?:only|just)
        (?! (?:refund|return|give|want|need|like|to|got|\w+ed|order|qqorder))
""")
_REPLACES = any_of("only|just|instead|rather|meant|actually|make (?:it|that)|^no|sorry|wrong")


@dataclass
class Wish:
    wanted: list[Mention] = field(default_factory=list)
    kept: list[Mention] = field(default_factory=list)
    aside: list[Mention] = field(default_factory=list)
    """Items that are only talked about, as in "the lamp is too small"."""
    remarks: list[str] = field(default_factory=list)
    """What is said of them: one entry for an item, or for a list of items."""
    everything: bool = False
    whole_order: bool = False
    """Whether the order itself is asked for, with no word of particular things."""
    replaces: bool = False
    """Whether it takes the place of what was asked for before, as with "I meant the lamp"."""
    only: bool = False
    adds: bool = False
    lists_unknown: bool = False
    """Whether some words could be an item that the order does not have."""
    unclear: bool = False
    """Whether some words seem to choose items but could not be followed."""

    @property
    def hints(self) -> bool:
        """Whether the remarks are reason enough to take their items as the ones that go back."""
        if len(self.remarks) == 1 and not self.kept and _BOUGHT.search(self.remarks[0]):
            return not re.search(r"\b(?:others?|rest|else|free)\b", self.remarks[0])
        return all(COMPLAINT.search(said) or _GROUNDS.search(said) for said in self.remarks)

    @property
    def complains(self) -> bool:
        """Whether a remark finds fault with its items, or speaks of sending them back."""
        cues = (COMPLAINT, _FAULT, _SENDS_IT)
        return any(cue.search(said) for said in self.remarks for cue in cues)

    @property
    def amends(self) -> bool:
        """Whether one remark ends in a request: "the apron is too small, refund it as well"."""
        said = self.remarks[0] if len(self.remarks) == 1 else ""
        asked = _SENDS_IT.search(said) and not (EXCEPT.search(said) or _UNDECIDED.search(said))
        return bool(asked) and (self.adds or said.endswith(" instead"))


@dataclass
class _Clause:
    joint: str
    """The word or mark that joins it to the clause before."""
    said: str
    named: list[Mention]
    pile: Pile | None
    """Where its verb puts its items. With no verb, it goes on with a list."""


def read_wish(marked: str, items: Items, *, answering: bool) -> Wish:
    """`marked` is a message as `Items.mark` gives it; `answering`, whether items were asked for."""
    words = respelt(marked)
    wish = Wish(adds=_adds(marked, items))
    if not wish.adds:
        wish.replaces, wish.only = bool(_REPLACES.search(words)), bool(_ONLY.search(words))
    for sentence in sentences(marked):
        _read_sentence(wish, sentence, items, answering)
    wish.unclear |= wish.lists_unknown and bool(wish.wanted or wish.kept)
    wish.unclear |= bool(_NO_REQUEST.search(words)) and not (answering or wish.adds)
    wish.unclear |= _takes_back(plain(marked), items)
    wish.unclear |= any(["no"] in (each.before[-1:], each.after) for each in wish.wanted)
    if any(_WHOLE_ORDER.search(respelt(sentence)) for sentence in sentences(marked)):
        in_part = _SOME_THING.search(words) or _ONLY_SOME.search(words)
        wish.whole_order = (bool(wish.kept) and not wish.aside) or not in_part
    if (wish.everything or wish.whole_order) and not wish.wanted:
        unnamed_exception = not wish.kept and re.search(
            rf"\b(?:except|apart|but the|other than|{KEEP}\b)", words
        )
        wish.unclear |= bool(unnamed_exception or _SOME_KIND.search(words))
    return wish


def _adds(marked: str, items: Items) -> bool:
    """Whether more is asked for. Neither "too small" nor "I have another" does that."""
    for clause in all_clauses(marked):
        said = _TOO.sub(lambda too: too[0] if too[1] in SMALL_WORDS else "", respelt(clause))
        if _ADDS.search(said) and (_pile_of(said) != "aside" or items.named(said.split())):
            return True
    return plain(marked).startswith(("and ", "plus "))


def _takes_back(said: str, items: Items) -> bool:
    """Whether items are named and then corrected, so that it is open which of them still count."""
    before, *after = map(items.named_in, SLIP.split(said, maxsplit=1))
    return bool(before and after) and after != [before]


def _read_sentence(wish: Wish, sentence: str, items: Items, answering: bool) -> None:
    split = ["", *_BREAK.split(sentence)]
    parts = [
        _Clause(joint.strip().lower(), said, items.named(said.split()), _pile_of(said))
        for joint, said in zip(split[::2], map(plain, split[1::2]), strict=True)
    ]
    # A list shares the verb of its last item, as in "the lamp and the mug are fine".
    for clause, following in reversed(list(pairwise(parts))):
        subject = following.joint in ("and", "&") and following.named[:1]
        if clause.named and clause.pile is None and subject and subject[0].start < 3:
            clause.pile = following.pile if following.pile != "wanted" else None

    pile: Pile = "wanted"
    last: Mention | None = None
    verbless = False
    for clause in parts:
        if _ONLY.match(clause.said):
            pile = "wanted"
        elif clause.joint == "but":
            # "Not the lamp but the mug" asks for the mug, and "the order but the mug" does not.
            bare = pile == "wanted" and clause.named and not wish.adds
            pile = "kept" if wish.everything else "aside" if bare else "wanted"
        pile = clause.pile or pile
        if pile == "wanted":
            _read_everything(wish, clause, answering)
        if clause.named:
            # An unknown word after an item may be a verb: "the boots fit nicely".
            after = set(filter(str.isalpha, clause.named[-1].after[:1])) - _FOLLOWS_ITEM
            if pile == "wanted" and not clause.pile and after - items.vocabulary:
                pile = "aside"
            talked_about = len(wish.aside)
            pile, last = _read_items(wish, clause, pile, last)
            in_a_list, verbless = verbless, _pile_of(clause.said) is None
            if len(wish.aside) > talked_about:
                if talked_about and clause.joint in ("and", "&", ",") and (in_a_list or verbless):
                    wish.remarks[-1] += f" {clause.said}"
                else:
                    wish.remarks.append(respelt(clause.said))
        else:
            if wish.remarks:
                wish.remarks[-1] += f" {respelt(clause.said)}"
            _read_no_items(wish, clause, pile, last, items)
        if (cut := _cut(clause.said)) and " with" not in cut[0]:
            pile = "kept"


def _read_everything(wish: Wish, clause: _Clause, answering: bool) -> None:
    said = clause.said
    if (whole := EVERYTHING.search(said)) and (answering or _ASKS_FOR_ALL.search(respelt(said))):
        denied = NEGATION.search(said[: whole.start()])
        wish.unclear |= bool(denied or _ALL_OF_A_KIND.match(said, whole.end())) and not clause.named
        wish.everything |= not denied and (answering or "unopened" not in said)


def _read_items(
    wish: Wish, clause: _Clause, pile: Pile, last: Mention | None
) -> tuple[Pile, Mention | None]:
    """Sort a clause's items. One is wanted only if nothing unknown leads up to it."""
    cut = _cut(clause.said)
    first_kept = len(clause.said[: cut.start()].split()) if cut else len(clause.said)
    for at, mention in enumerate(clause.named):
        if last and (at or clause.joint in _COMMAS) and not cut and _same_item(last, mention):
            last.ids = min(last.ids, mention.ids, key=len)
            last.after += mention.after
            continue
        if pile == "wanted" and (at or not clause.pile) and not _only_lists(mention.before):
            pile = "wanted" if mention.start >= first_kept else "aside"
        getattr(wish, "kept" if mention.start >= first_kept else pile).append(last := mention)
        wish.unclear |= bool(_UNDECIDED.search(clause.said))
    return pile, last


def _read_no_items(
    wish: Wish, clause: _Clause, pile: Pile, last: Mention | None, items: Items
) -> None:
    """A clause that names nothing may describe the item before it, or one that is not here."""
    said = clause.said
    if last and clause.pile is None and clause.joint in _COMMAS:
        last.after += said.split()
    elif _STRAY_NUMBER.search(said):
        wish.unclear = True
    if clause.pile == "wanted" and (thing := _OBJECT.search(respelt(said))):
        wish.unclear |= bool(_SOME_THING.match(thing[1]))
    elif clause.pile is None and pile != "aside" and _is_listing(said):
        describes = last and items.find(said.split())
        wish.lists_unknown |= bool(_SOME_THING.match(said)) and not describes


def _only_lists(before: list[str]) -> bool:
    """Whether the words before an item do no more than list it: "and also my two new"."""
    articles = [at for at, word in enumerate(before) if _DETERMINER.fullmatch(word)]
    if articles and len(before) - articles[-1] <= 3:
        before = before[: articles[-1]]
    return all(word in _LEADS_TO_ITEM or _DETERMINER.fullmatch(word) for word in before)


def _cut(said: str) -> re.Match[str] | None:
    """The words after which a clause's items stay."""
    return EXCEPT.search(_UNWANTED.sub(lambda match: "_" * len(match[0]), said))


def _pile_of(said: str) -> Pile | None:
    if _UNWANTED.search(said):
        return "wanted"
    if asks_for_refund(respelt(said)):
        return "aside" if _PAST.search(said) else "wanted"
    if _LIKED.search(said):
        return "kept"
    if _ASKS_FOR.search(said):
        return "wanted"
    return "aside" if _TELLS.search(said) else None


def _is_listing(said: str) -> bool:
    return not re.search(r"\bones?\b", said.removeprefix("one "))


def _same_item(one: Mention, other: Mention) -> bool:
    """Whether one is the id of the other, as in "the lamp (item 4602)"."""
    nested = set(one.ids) <= set(other.ids) or set(other.ids) <= set(one.ids)
    return nested and one.exact != other.exact
