"""What a message is for, told from its everyday cues."""

import re
from typing import Literal

from rapidfuzz import process
from rapidfuzz.distance import OSA

from refundgraph.agents.order_ids import order_ids
from refundgraph.agents.reading import any_of, plain, sentences

Intent = Literal["refund", "status", "policy", "withdraw", "person", "hello", "thanks", "other"]

_KEY_WORDS = """
    refund refunds refunded return returns returned returning policy status order money cancel
    unopened opened damaged received approved processed reimburse exchange everything
""".split()  # noqa: SIM905
_NEAR_MISSES = {"older", "border", "honey", "monkey", "police", "states", "statue", "cancer"}
_SHORTHAND = {"u": "you", "ur": "your", "r": "are", "wanna": "want to", "hasnt": "has not"}

_SEND_BACK = r"(?:send|sent|sending|ship|give|take|bring|post|mail|go|going)(?: \w+){0,5}? back"
_REFUND = any_of(f"""
    refund\\w*|return\\w*|reimburs\\w*|repay\\w*|rma|{_SEND_BACK}|credit(?:ed)? (?:me|my|it|back)
    (?:money|cash|payment|\\d+|euros?|dollars?|pounds?|paid)(?: \\w+)? back|pay me back|my money
    (?:reverse|undo) (?:\\w+ ){{1,2}}(?:charge|payment|purchase)|back (?:on|onto|to|in) my (?:\\w+ )?(?:card|account)
""")
_PERSON = any_of("""
    (?:speak|talk|chat|connect|transfer|through|escalate|pass)\\w*(?: \\w+){0,5} (?:some(?:one|body)|person|people|agent|staff|support|team|service|rep)
    human|(?:real|live|actual) (?:person|people|agent)|representative|operator|manager|supervisor
    ^(?:an? )?(?:agent|person|staff)(?: please)?$|(?:get me|want|need) an? (?:person|agent)|escalate
""")
_WITHDRAW = any_of("""
    never ?mind|nvm|forget (?:it|that|about|the refund)|scratch that|call it off
    (?:cancel|withdraw|drop|stop|scrap|undo) (?:(?:the|my|that|this) )?(?:refund|return|request)
    (?:not|no longer) (?:want|need|wish)(?: to)? (?:(?:a|an|the|my|any|that) )?(?:refund|return|send)
    (?:do not|no need (?:to|for)(?: a| the)?) (?:refund|return)|^no refund
    (?:will|to|rather|am|just) keep(?:ing)?
""")
_THEIRS = r"(?:my|our|the|that|this|a|any) (?:\w+ ){0,3}?(?:refund|return|reimbursement|money|credit|request|claim|funds|repayment)"
_STATUS = any_of(f"""
    (?:refund|return|request|claim) (?:status|update|progress|eta)
    (?:status|updates?|news|progress|eta|word|happening|happened|going on|latest|up|sign|stage)(?: \\w+){{0,4}} {_THEIRS}
    (?:check|checking|track|tracking|chase|chasing|follow up|following up)(?: \\w+){{0,3}} {_THEIRS}
    where(?: \\w+){{0,4}} (?:refund|money|reimbursement|funds|credit)|any (?:news|updates?|progress|word)$
    (?:waiting|waited|wait|expecting|expect|promised|owed?)(?: \\w+){{0,7}} (?:refund\\w*|money|reimbursement|credit)
    (?:has|have|did|was|is) (?:my|the|that|our) (?:\\w+ )?(?:refund|return|money|request|reimbursement)(?: \\w+){{0,5}} (?:been|go|gone|come|yet|still|done|coming|way|pending|\\w+ed|sent|paid)
    (?:did|have|has) (?:you|anyone|someone|they|it|i)(?: \\w+){{0,2}} (?:refund\\w*|reimbursed|process\\w*|approve\\w*|issued?|sen[dt]|receive\\w*|paid|look\\w*)
    (?:when|how (?:much )?long\\w*|how soon)(?: \\w+){{0,6}} (?:my|our) (?:\\w+ )?(?:refund|money|reimbursement|return)
    when (?:will|am|do) i(?: \\w+){{1,3}} (?:refunded|paid|reimbursed|the (?:money|refund))
    (?:refund|money|credit|reimbursement)(?: \\w+){{0,5}} (?:not|never)(?: \\w+){{0,2}} (?:arrived?|come|came|show\\w*|appear\\w*|there|here|received|landed|hit|through|in my|back|processed|posted)
    (?:not|never) (?:\\w+ )?(?:receive|received|got|gotten|see|seen|seeing|had|been|heard)(?: \\w+){{0,4}} (?:refund\\w*|money|reimburs\\w*|credit\\w*)
    (?:still|yet) no (?:refund|money)|no (?:refund|money)(?: \\w+){{0,3}} (?:yet|so far)|(?:refunded|approved|paid|processed) yet
    refund(?: \\w+){{0,5}} (?:pending|late|overdue|missing|delayed|stuck|taking|stand|on (?:its|the) way)|^(?:status|update)(?: please)?$
""")
_ALREADY = any_of("""
    (?:i|we) (?:\\w+ )?(?:returned|requested|submitted|filed|applied|asked for|put in|dropped off)
    (?:i|we) (?:\\w+ )?(?:sent|shipped|mailed|posted)(?: \\w+){0,4} back|my return|was (?:told|approved)
""")
_IN_GENERAL = any_of("""
    polic(?:y|ies)|rules?|terms|conditions|window|deadline|time limit|in general|generally|usually
    normally|typically|hypothetically|refundable|returnable|restocking|warranty|guarantee|exclu\\w+
    how (?:long|many days|soon|quickly|fast)|who (?:pays|covers)|what (?:happens|if|counts)
    do you (?:\\w+ )?(?:accept|allow|offer|take|give|do|charge|refund|cover|pay|provide|issue)
    do (?:i|we) (?:\\w+ )?(?:need|have to|get|pay)|(?:does|do) (?:\\w+ ){1,3}(?:need|have) to
    how (?:do|does|are|is) (?:\\w+ ){0,2}(?:refunds?|returns?|exchanges?)(?! (?:my|this|it|the))
""")
_SHOP_TERMS = any_of("""
    polic(?:y|ies)|exchang\\w+|warranty|guarantee|restocking|store credit|receipt|packaging
    (?:un)?opened|faulty|damaged|defective|cooling off|change (?:of|my) mind|final sale|postage
""")
_SUPPOSING = any_of("if i|if it|if an?|if the|if my|if some\\w+|in case|before i|suppose")
_ASKS = re.compile(
    r"^(?:(?:hi|hello|hey|so|and|but|also|ok|just|quick question) )*(?:what|which|when|where|who|why|how|is"
    r"|are|do|does|can|could|will|would|may|am|must|should)\b|\b(?:wonder\w*|curious|tell me|to know|explain|question)\b"
)
_THIS_ONE = any_of(f"""
    (?:return|refund|{_SEND_BACK}|back)(?: for| on| of)? (?:my|our|this|these|those|that|the|it|them|me|order)(?! (?:original|shipping|postage|delivery|same))
    send (?:my|this|these|the|it|them)|my (?:money|order|purchase)|(?:i|we) (?:\\w+ )?(?:bought|ordered|got|received)
    (?:get|have|request|start|make|open|process|issue|arrange|initiate)(?: me)? an? (?:\\w+ )?(?:refund|return)(?: please| started)?$
""")
_WANTS = any_of("""
    (?:want|need|like|wish|have|going|looking|trying|love) to (?!know|ask|check|understand|see|find|read|hear)\\w+
    (?:want|need|like|demand|request|requesting|expect) (?:an?|my|the|this|it) (?:\\w+ )?(?:refund|return|money|refunded)
    please (?:refund|return|process|issue|send|give|start|reimburse)|^refund (?!polic|rule|term|window)
""")
_UNWANTED = any_of("""
    (?:not|no longer) (?:want|need) (?:it|this|these|them|the|my)|changed my mind|by (?:mistake|accident)
    cancel (?:\\w+ ){0,2}(?:order|purchase)|charged (?:me )?twice|double charged
""")
_HELLO = any_of("^(?:hi|hello|hey|hiya|good (?:morning|afternoon|evening)|help)(?: \\w+){0,2}$")
_THANKS = any_of("""
    ^(?:\\w+ ){0,3}(?:thanks?|thx|cheers|bye|goodbye|that is all)(?: \\w+){0,5}$
    ^(?:ok|okay|great|perfect|good|fine|cool|alright|got it|understood|sounds good)$
""")


def respelt(text: str) -> str:
    """The text as `plain` gives it, with slips in the words that matter put right."""
    words = []
    for word in plain(text).split():
        if len(word) > 4 and word not in _NEAR_MISSES:
            near = process.extractOne(word, _KEY_WORDS, scorer=OSA.distance, score_cutoff=1)
            word = near[0] if near else word
        words.append(_SHORTHAND.get(word, word))
    return " ".join(words)


def asks_for_refund(words: str) -> bool:
    return bool(_REFUND.search(words))


def classify(text: str) -> Intent:
    words = respelt(text)
    parts = [respelt(sentence) for sentence in sentences(text)]
    asks = "?" in text or any(_ASKS.search(part) for part in parts)
    money, numbered = asks_for_refund(words), bool(order_ids(text))
    wants = money and any(_WANTS.search(part) and not _ASKS.match(part) for part in parts)
    supposing = _SUPPOSING.search(words) and not numbered and not wants

    if _PERSON.search(words):
        return "person"
    if _WITHDRAW.search(words) and not asks:
        return "withdraw"
    if any(_STATUS.search(part) for part in parts) and not supposing:
        chased = _ALREADY.search(words) or any(
            _STATUS.search(p) and asks_for_refund(p) for p in parts
        )
        if not wants and (
            chased or not re.search(r"\b(?:ship|deliver|parcel|package|order|e?mail)", words)
        ):
            return "status"
    if _ALREADY.search(words) and not wants and not supposing:
        return "status"
    if (money or _SHOP_TERMS.search(words)) and not wants:
        general = _IN_GENERAL.search(words) and not (numbered and _THIS_ONE.search(words))
        particular = numbered or any(_THIS_ONE.search(part) for part in parts)
        if general or (asks and (supposing or not particular)):
            return "policy"
    if money or _UNWANTED.search(words):
        return "refund"
    if _HELLO.search(words):
        return "hello"
    return "thanks" if _THANKS.search(words) and not asks else "other"
