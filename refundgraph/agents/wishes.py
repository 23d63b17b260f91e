"""What one message says about an order's items: which go back, and which stay."""

import re
from dataclasses import dataclass, field
from typing import Literal

from refundgraph.agents.intents import asks_for_refund, respelt
from refundgraph.agents.mentions import Items, Mention
from refundgraph.agents.reading import NEGATION, any_of, plain, sentences

Pile = Literal["wanted", "kept", "aside"]

EVERYTHING = any_of("""
    everything|(?<!at )(?<!that is )all|whole|entire|entirety|every (?:item|thing|product|single)
    the (?:lot|rest)|(?:full|complete) order|what is left|remaining
""")
EXCEPT = any_of("""
    except|excluding|exclude|apart from|aside from|other than|besides|save for|minus|without|bar
    (?:cancel|withdraw|stop)~1 (?:refund|return)|never ?mind
    instead of|rather than|leav(?:e|ing)|remove|drop|take off|skip|forget|keep(?:ing)?|hold on to
    (?:came|comes|goes|arrived|bought|ordered|received|got) (?:it )?(?:together |along )?with
    not(?: want to| wish to| going to)? (?:return|refund|send|include)\\w*|^not|not(?= the| my)
""")
_BREAK = re.compile(r"([,;:&+]|\s-\s|\.\.\.|\b(?:and|but|so|because|since|plus)\b)", re.IGNORECASE)
_UNWANTED = any_of("(?:not|no longer) (?:want to keep|keep(?:ing)?|want(?! to)|need(?! to)|like)")
_LIKED = any_of("(?:is|are|works?) (?:all |just )?(?:fine|great|good|ok|okay|perfect)|love|stays?")
_ASKS_FOR = any_of("want|like|need|add|include|meant?|make (?:it|that)|cancel|^(?:it|that) is")
_ASKS_FOR_ALL = any_of(r"refund\w*|return\w*|back|want|like|meant|make it|cancel")
_TELLS = any_of("i|we|is|are|was|were|has|have|does|do|did|came|arrived|broke|stopped|works?")
_UNDECIDED = any_of("maybe|perhaps|might|possibly|not sure|either|later|whether")
_WHOLE_ORDER = any_of(r"""
    (?:(?:refund\w*|back|reimburs\w+)(?: me| please)?(?: for| on| of)?|(?<!a )return\w*|cancel|send)
        (?: my| the| this| that| our)?(?: (?!from|in|on|for)\w+)? (?:orders?|purchase|qqorder)
    qqorder(?: please| i want a| i would like a)? refund(?:ed)?(?! (?:the|my|of))
""")
_ALL_OF_A_KIND = re.compile(
    r"(?: of)? (?:the|my) (?!(?:\w+ )?(?:item|thing|product|order|purchase|qq)|stuff|money|rest)"
)
_STRAY_NUMBER = any_of(r"""
    (?<!the )(?<!this )(?<!that )(?:one|two|three|four|five|\d{1,2})(?: of them| back)?$
    ^(?:item )?\d{5,}$
""")
_SOME_THING = re.compile(
    r"\b(?:something|some|part|partial|few|couple|one of|an? (?:item|product|thing))\b"
    r"|\b(?:the|my|an?|one|two) (?!(?:\w+ )?(?:order|purchase|qq|refund|return|money|mind|box|rest"
    r"|product|thing|stuff|goods|deliver"
    r"|packag|parcel|seal|card|payment|account|item|whole|entire|mistake|name|week|day|lot|follow))"
)
_OBJECT = re.compile(r"\b(?:return|refund|back)(?: for| on)? ((?:the|my|an?|one|two) .*)")
_SOME_KIND = any_of(
    "(?:everything|items?|things?|ones) (?:that|which|related|associated|to do)|related"
)
_ADDS = any_of("also|too|as well|add|another|additionally|in addition|^and|^plus")
_ONLY = any_of("only|just(?! (?:want|like|to|been|got|\\w+ed))")
_REPLACES = any_of("only|just|instead|rather|meant|actually|make (?:it|that)|^no|sorry|wrong")


@dataclass
class Wish:
    wanted: list[Mention] = field(default_factory=list)
    kept: list[Mention] = field(default_factory=list)
    aside: list[Mention] = field(default_factory=list)
    """Items that are only talked about, as in "the lamp is too small"."""
    everything: bool = False
    whole_order: bool = False
    """Whether the order itself is asked for, with no word of particular things."""
    replaces: bool = False
    """Whether it takes the place of what was asked for before, as with "I meant the lamp"."""
    only: bool = False
    lists_unknown: bool = False
    """Whether some words could be an item that the order does not have."""
    unclear: bool = False
    """Whether some words seem to choose items but could not be followed."""


def read_wish(marked: str, items: Items, *, answering: bool) -> Wish:
    """`marked` is a message as `Items.mark` gives it; `answering`, whether items were asked for."""
    words = respelt(marked)
    wish = Wish()
    if not _ADDS.search(words):
        wish.replaces, wish.only = bool(_REPLACES.search(words)), bool(_ONLY.search(words))
    for sentence in sentences(marked):
        _read_sentence(wish, sentence, items, answering)
    wish.unclear |= wish.lists_unknown and bool(wish.wanted or wish.kept)
    if _WHOLE_ORDER.search(words):
        wish.whole_order = bool(wish.kept) or not _SOME_THING.search(words)
    if (wish.everything or wish.whole_order) and not wish.wanted:
        unnamed_exception = not wish.kept and re.search(
            r"\b(?:except|apart|but the|other than|keep)", words
        )
        wish.unclear |= bool(unnamed_exception or _SOME_KIND.search(words))
    return wish


def _read_sentence(wish: Wish, sentence: str, items: Items, answering: bool) -> None:
    pile: Pile = "wanted"
    last: Mention | None = None
    parts = ["", *_BREAK.split(sentence)]
    for joint, clause in zip(parts[::2], parts[1::2], strict=True):
        joint, said = joint.strip().lower(), plain(clause)
        words, named = said.split(), items.named(said.split())
        own_pile = _pile_of(said)
        if _ONLY.match(said):
            pile = "wanted"
        elif joint == "but":
            pile = "kept" if wish.everything else "wanted"
        pile = own_pile or pile

        whole = EVERYTHING.search(said)
        if whole and pile == "wanted" and (answering or _ASKS_FOR_ALL.search(respelt(said))):
            denied = NEGATION.search(said[: whole.start()])
            wish.unclear |= bool(denied or _ALL_OF_A_KIND.match(said, whole.end())) and not named
            wish.everything |= not denied and (answering or "unopened" not in said)

        # A clause that names nothing may describe the item before it, or one that is not here.
        if last and not named and own_pile is None and joint in (",", ":", "-"):
            last.after += words
        elif not named and _STRAY_NUMBER.search(said):
            wish.unclear = True
        if not named and own_pile == "wanted" and (thing := _OBJECT.search(respelt(said))):
            wish.unclear |= bool(_SOME_THING.match(thing[1]))
        elif not named and own_pile is None and pile != "aside" and _is_listing(said):
            wish.lists_unknown |= bool(_SOME_THING.match(said)) and not (last and items.find(words))

        cut = EXCEPT.search(_UNWANTED.sub(lambda match: "_" * len(match[0]), said))
        first_kept = len(said[: cut.start()].split()) if cut else len(words)
        for at, mention in enumerate(named):
            if last and (at or joint in (",", ":", "-")) and not cut and _same_item(last, mention):
                last.ids = min(last.ids, mention.ids, key=len)
                last.after += mention.after
                continue
            getattr(wish, "kept" if mention.start >= first_kept else pile).append(last := mention)
            wish.unclear |= (at > 0 and "or" in mention.before) or bool(_UNDECIDED.search(said))
        if cut and " with" not in cut[0]:
            pile = "kept"


def _pile_of(said: str) -> Pile | None:
    """Where a clause puts its items. None if it has no verb, and so goes on with a list."""
    if _UNWANTED.search(said) or asks_for_refund(respelt(said)):
        return "wanted"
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
