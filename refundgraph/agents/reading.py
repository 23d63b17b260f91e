"""Small, strict readings of a person's words. Whatever is in doubt reads as nothing."""

import re
import unicodedata

_APOSTROPHES = str.maketrans("\u2019\u2018`\u00b4", "''''")
_SENTENCE_END = re.compile(r"(?<=[.!?\u3002])\s+|\n+")
_CLAUSE_END = re.compile(
    r"[,;:()\u2013\u2014]|\s-+\s|\.\.\.|"
    r"\b(?:and|but|so|because|since|though|although|however|as(?= (?:it|they)\b))\b",
    re.IGNORECASE,
)


def any_of(choices: str) -> re.Pattern[str]:
    """A pattern for whole words and phrases in `plain` text.

    A line break separates as `|` does, unless the next line is indented further. `~3` stands for
    up to three other words.
    """
    joined = re.sub(r"\n +", "|", re.sub(r"\n {8}", "", choices.strip()))
    spread = re.sub(r"~(\d+)", r"(?: \\w+){0,\1}?", joined)
    return re.compile(rf"(?<!\w)(?:{spread})(?!\w)")


NEGATION = any_of("""
    not|no|never|none|nothing|neither|nor|without|hardly|barely|nobody|far from|anything but
    nicht|kein\\w*|nie|pas|jamais|nunca|non|não|niet|geen
""")
HEDGE = any_of("""
    maybe|perhaps|probably|possibly|presumably|apparently|supposedly|might|likely|unsure|hopefully
    (?:i|we) (?:\\w+ )?(?:think|thought|guess|believe|suppose|assume|hope|reckon|doubt|wish(?! to))
    not (?:\\w+ )?(?:sure|certain|know|remember|recall|tell|say)|no (?:idea|clue)|dunno|idk|afaik
    (?:pretty|fairly|quite) (?:sure|certain)|as far as|(?:should|could|may|must) (?:be|have|still)
    \\d\\d(?: percent)? (?:sure|certain)|why not|(?:let me|i will|need to) (?:double )?check
    kind of|sort of|kinda|sorta|almost|mostly|nearly|practically|basically|virtually|technically
    more or less|pretty much|part(?:ial)?ly|half|seems?|looks?|as good as|pretend|let us say
    if(?! you need)|unless|whether|suppose|assuming|provided|as long as|whatever|just say
    say (?:that )?it|according to|says|claim(?:s|ed)|swears|insists|tells me|ish
    vielleicht|glaube|wahrscheinlich|peut être|crois|quizás?|creo|forse|credo|misschien|talvez
""")

SLIP = any_of("""
    no (?:wait|sorry)(?: i meant?)?|(?:wait|actually|sorry) no|(?:sorry |oops |no )?i meant?|oops
    or rather|scratch that|correction
""")
"""The words with which people take back what they have just written."""

KEEP = (
    r"(?:keep(?:ing)?|h(?:ang|old) on to)(?! an eye| you\b| in touch| (?!\w*thing)\w+ing\b"
    r"| (?:the|my|our) (?:old|current|existing|original|receipt|box|packaging)\b"
    r"| (?:it|them|everything|(?:the|my)(?: \w+){1,2})(?: all)? (?:sealed|un\w+ed|closed|boxed"
    r"|wrapped|safe|ready|that way|like that|until|till|in (?:the|its|their) (?:box|pack|orig)))"
)
"""Keeping goods for good, as against "keep it sealed" or "keep my old pair"."""

_AGREES = """
    y|yes+|yeah?|yah|ya|yep|yup|aye|sure|correct|right|true|indeed|affirmative|absolutely
    definitely|certainly|exactly|of course|ok(?:ay)?|confirm(?:ed)?|that is (?:right|correct)
    uh huh|ja|oui|sí|si|sim
"""
_YES = any_of(_AGREES)
_ONLY_YES = any_of("y|yes+|yeah?|yah|ya|yep|yup|aye|ja|oui|sí|si|sim")
"""The other words of agreement also open sentences that answer nothing: "sure, one moment"."""
_STALLS = any_of(r"^right (?!it|they|than)\w+|let me(?! know)|moment|sec|minute|will (?:go|look)")
_AFFIRMS = any_of(f"""
    {_AGREES.strip()}
    it|they|is|are|has|have|i|did|do|still|all|both|not|never|been|un\\w+|sealed|opened|new
    please|thanks|thank you|sir|oh|well|touched|used|them|go ahead|brand|100|(?:very|so) much
""")
_NO = any_of("""
    n|no+|nope|nah|negative|false|(?:afraid|absolutely|definitely|of course|certainly) not
    (?:never|not (?:really|at all|quite|once))$|not any ?more|no longer|nein|non|nee|não
""")
_GO_AHEAD = any_of(f"""
    go ahead|go for it|do it|please do|proceed|(?:i )?(?:approved?|confirm|agreed?)|sounds good
    looks good|{_AGREES.strip()}
""")
_SCOFFS = any_of("(?:yeah|sure) right|^(?:oh |yeah )?sure because|like i (?:could|would)")
_RELUCTANT = re.compile(r"\.\.|\b(?:yeah|sure)\W+(?:right|sure)\b", re.IGNORECASE)
_COURTESY = any_of("please|thanks|thank you|and|it|that|this|the refund|with|now|then")
_LEAD_IN = re.compile(
    r"^(?:(?:ok|okay|oh|ah|um+|hm+|well|actually|sorry|sadly|unfortunately|hi|i am(?= afraid)) )+"
)
_ECHO = re.compile(
    r"(?P<who>it|they|i|we|that|both|all|everything) (?:all |both |still |sure |certainly )?"
    r"(?P<verb>is|are|was|were|has|have|do|does|did|am)(?P<no> not)?(?: yes| no| indeed)?"
)
_RESERVATION = any_of(r"""
    but|except|only(?! (?:just|got|yesterday|today|\w+ed))|apart|other than|though|although|however
    some|one of|wait|aside from|(?:hang|hold) on|^\w+ (?:for )?(?:the|that) \w+ one
    (?<!not )(?<!never )(?<!even )(?<!or )(?!order|receiv|purchas|check|want|need|confirm|decid)
        (?!indeed|select|pick|collect|stor|plac)\w+ed(?: with| to)? (?:it|them)
""")

_CONTRACTIONS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"\b(?:can'?t|cannot)\b", "can not"),
        (r"\bwon'?t\b", "will not"),
        (r"\b(is|are|was|were|do|does|did|has|have|had|[cw]ould|should|ai)n'?t\b", r"\1 not"),
        (r"\b(it|that|what|where|how|there|when|everything)'?s\b", r"\1 is"),
        (r"\bi'?m\b", "i am"),
        (r"\blet'?s\b", "let us"),
        (r"'ve\b|(?<=\bi)ve\b", " have"),
        (r"'re\b|(?<=\bthey)re\b", " are"),
        (r"'ll\b", " will"),
        (r"'d\b|(?<=\bi)d(?= like\b)", " would"),
        (r"'s\b", ""),
        (r"\bun-", "un"),
    ]
]


def plain(text: str) -> str:
    """Lower-case words with one space between them, contractions spelt out."""
    text = unicodedata.normalize("NFKC", text.translate(_APOSTROPHES)).casefold()
    for pattern, replacement in _CONTRACTIONS:
        text = pattern.sub(replacement, text)
    return " ".join(re.findall(r"[^\W_]+", text))


def sentences(text: str) -> list[str]:
    return [part.strip() for part in _SENTENCE_END.split(text) if part.strip()]


def clauses(sentence: str) -> list[str]:
    return [part.strip() for part in _CLAUSE_END.split(sentence) if plain(part)]


def holds_doubt(text: str) -> bool:
    said = plain(text)
    return bool(HEDGE.search(said) or _SCOFFS.search(said))


def all_clauses(text: str) -> list[str]:
    return [clause for sentence in sentences(text) for clause in clauses(sentence)]


def yes_or_no(text: str, question: str = "") -> bool | None:
    """The answer that a message opens with, unless it goes on to hedge or to make an exception."""
    parts = all_clauses(text)
    said = [words for part in parts if (words := _LEAD_IN.sub("", plain(part) + " ").strip())]
    if not said or "?" in sentences(text)[0] or holds_doubt(text):
        return None
    first, rest = said[0], " ".join(said[1:])
    if re.match(r"no (?!it|i |they|we|not|sorry|th|sadly|unfortunately|longer|sir)", first):
        return None  # "no problem", "no worries"
    if _NO.match(first):
        return (
            None
            if any(map(_ONLY_YES.match, said))
            or _YES.fullmatch(rest)
            or plain(text).count(" only ")
            else False
        )
    if echo := _ECHO.fullmatch(first):
        # To "Is it unopened?", "I have not" is no echo, and means the opposite of no.
        if echo["who"] in ("i", "we") and not plain(question).startswith(f"{echo['verb']} you"):
            return None
        if echo["verb"] in ("was", "were") and plain(question).startswith(("is ", "are ")):
            return None
        answer = not echo["no"]
    elif (yes := _YES.match(first)) and not re.match(r" (?:no|not|nope)\b", first[yes.end() :]):
        more = _AFFIRMS.sub("", first).strip() or NEGATION.fullmatch(first.split()[-1])
        if (more or _STALLS.search(" ".join(said))) and not any(map(_ONLY_YES.match, said)):
            return None
        answer = True
    else:
        return None
    contradicted = answer and any(map(_denies, said))
    return None if contradicted or _RESERVATION.search(plain(text)) else answer


def _denies(clause: str) -> bool:
    echo = _ECHO.fullmatch(clause)
    return bool(_NO.fullmatch(clause) or (echo and echo["no"] and echo["who"] not in ("i", "we")))


def is_plain_yes(text: str) -> bool:
    """Whether the message agrees and does nothing else: no hedge, condition, question or extra."""
    if not re.fullmatch(r"[\w\s.,!'\u2019-]+", text) or _RELUCTANT.search(text):
        return False
    rest, agreements = _GO_AHEAD.subn("", plain(text))
    return agreements > 0 and not _COURTESY.sub("", rest).strip()
