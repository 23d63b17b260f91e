"""What a message is for, told from its everyday cues."""

import re
from typing import Literal

from rapidfuzz import process
from rapidfuzz.distance import OSA

from refundgraph.agents.order_ids import order_ids
from refundgraph.agents.reading import KEEP, any_of, plain, sentences, yes_or_no

Intent = Literal["refund", "status", "policy", "withdraw", "person", "hello", "thanks", "other"]

_KEY_WORDS = """
    refund refunds refunded return returns returned returning policy status order money cancel
    unopened opened damaged received approved processed reimburse exchange everything except
""".split()  # noqa: SIM905
_NEAR_MISSES = {"older", "border", "honey", "monkey", "police", "states", "statue", "cancer"}
_NEAR_MISSES |= {"receive", "approve", "opener", "damage", "refuse", "refused", "reopened"}
_SHORTHAND = {
    "u": "you",
    "ur": "your",
    "r": "are",
    "wanna": "want to",
    "pls": "please",
    "mony": "money",
}

# In these patterns, ~3 stands for up to three other words.
_BACK = r"(?:send|sent|sending|ship|give|take|accept|bring|post|mail|go|going)~5 back"
_MONEY = (
    r"(?:refunds?|money|reimbursement|funds|cash|repayment|euros|dollars"
    r"|(?<!store )(?<!card )credit(?! card| or))"
)
_CASE = rf"(?:{_MONEY}|return|request|claim)"
_THEIRS = rf"(?:my|our|the|that|this|a|any)~3 {_CASE}"

_REFUND = any_of(rf"""
    refund\w*|reimburs\w*|repa(?:y\w*|id)|compensat\w+|right (?:of|to) (?:withdraw|cancel)\w*
    (?<!until i )return(?:s|ed|ing|able)?(?! (?:customer|key|flight|my call|from (?:holiday|leave)))
    {_BACK}(?! to (?:the )?(?:home|menu|page|you)| in stock)|(?:have|had|want) (?:it|them) back
    credit(?:ed)? (?:me|my|it|back)|pay(?: me)? back|my money|what i paid|chargeback
    (?:money|cash|payment|\d+|euros?|dollars?|pounds?|paid|fees?|costs?|amount|price|tax)~1 back
    (?:postage|shipping) back
    (?:revers\w+|undo|cancel|remove|void)~2 (?:charge|payment|purchase|transaction)
    back (?:on|onto|to|in) my~1 (?:card|account)
""")
_PERSON = any_of(r"""
    (?:speak|talk|chat|connect|transfer|through|pass)\w*~5 (?:some(?:one|body)|person|people|agent)
    (?:speak|talk|chat|connect|transfer)\w*~4 (?:staff|support|team|service|rep|employee)
    (?<!are you )(?<!are you a )human|(?<!are you a )(?:real|live|actual) (?:person|people|agent)
    representative|operator|(?:a|the|your) (?:manager|supervisor)|escalate|member of staff
    ^(?:an? )?(?:agent|person|staff|manager)(?: please)?$
    (?:get me|want|need|like|for) an? (?:person|agent)
""")
_WITHDRAW = any_of(r"""
    never ?mind|nvm|(?<!not )forget (?:it|that|about|the re\w+)|scratch that|call it off
    ^(?:(?:please|actually|no|wait|oh|sorry|just) )*(?:cancel|stop|do not)(?: that| it| bother)?
        (?: please| thanks)?$
    (?:cancel|withdraw|drop|stop|scrap|undo)(?: the| my| that| this)? (?:refund|return|request)
    (?:not|no longer) (?:want|need|wish)(?: to| an?| the| my| any| that)? (?:refund|return|send)
    (?:do not|no need (?:to|for)(?: a| the)?) (?:refund|return)|^no refund (?:needed|thanks)
    (?:do not|(?:not|no longer) (?:want|wish) to) (?:go ahead|proceed|do it)|hold off
    (?:i|we) (?:am|are|will|would rather) not(?: be| going to)? return(?:ing)?
""")
KEEPS = any_of(rf"""
    (?<!not want )(?<!not going )(?<!not wish )(?:will|to|rather|am|are|just)
        (?: {KEEP})(?! the (?:rest|other))(?P<thing> (?:the|my|our)(?! order| purchase))?
""")
_STATUS = any_of(rf"""
    {_CASE} (?:status|update|progress|eta|tracking)|^(?:status|update)(?: please)?$
    (?:status|state|updates?|news|progress|eta|word|happened|happening|latest|sign|stage)~4
        (?: {_THEIRS}| order \w+ {_CASE}| (?:on|of|for|with) {_CASE})
    (?:check|checking|track|tracking|chase|chasing|follow\w* up|look into)~3
        (?: {_THEIRS}| (?:on )?{_CASE}(?! polic))
    (?:waiting|waited|expecting|promised|supposed to)~7 (?:{_MONEY}|refunded|reimbursed)
    (?:did|have|has) (?:you|anyone|someone|they|it)~2
        (?: refund(?:ed)?| reimbursed| process\w*| approve\w*| issued?| paid)
    (?:was|have i)~1 (?:refunded|reimbursed)|when (?:will|am|do) i~3 (?:refunded|paid|reimbursed)
    {_MONEY}~6 (?:not|never)~2
        (?: arrived?| come| came| show\w*| appear\w*| there| here| received| land\w*| hit| through
        | in my| on my| back| processed| posted| reached| been)
    (?:not|never)~1 (?:received?|got|gotten|see|seen|seeing|had|heard|find)
        (?: the| my| a| any| anything| back| about| that| on)* {_MONEY}
    (?:not|never)~1 been (?:refunded|reimbursed|credited|paid)|(?:says?|saying|shows?)~3 refunded
    (?:still|yet|and|but|says|is) no {_MONEY}|^no {_MONEY}$
    no {_MONEY}~3 (?:yet|so far|came|has|in my|on my)
    (?:refunded|approved|paid|processed|credited|back) yet|nothing~3 my~1 (?:account|card|bank)
    ^(?:hi |so )?(?:has|have|did|was|were) (?:you|my|the|order|it|i)~4 (?:refund(?:ed)?|reimbursed)
    {_CASE}~3 (?:was|has been|is being|got)~1 (?:approved|issued|sent|processed|accepted|delivered)
    when(?: is| will)?(?: the)? money~2 (?:com|arriv)\w+
    (?:so long|forever|ages)~6 refund\w*|am i going to~2 (?:refund\w*|paid)
    {_MONEY}~5 (?:pending|overdue|missing|delayed|stuck|taking|supposed to|on (?:its|the) way)
    (?:when|how (?:much )?long\w*|how soon|how many more|am i~1 getting)~7 (?:my money|paid) back
""")
_EXISTING = any_of(rf"""
    (?:my|our|(?<!value for )the|that)(?: (?!order|purchase|for|and|to)\w+){{0,2}}? {_CASE}
        (?! back| polic| window| period| process\b| label| shipping| postage| deadline| rule| fee
        | address| form| key| option| method| limit| time| term| request form| guarantee)
""")
_HOW_IT_WORKS = any_of(r"""
    (?:will|does|would|can|do) (?:the|my) refund (?:go|be(?! \w+ed| in| here)|include|cover|come as)
    polic(?:y|ies)|in general|generally|usually|normally|typically|who pays|pay for
    how (?:do|can) i|(?:can|could|may) i~1 (?:get|have)(?! an update)
""")
_ANY_NEWS = any_of("""
    any (?:news|updates?|progress|word|decision)|what is the status|heard? (?:nothing|back)
    where (?:things|it|we|that) stands?|still nothing|silence|paid~1 yet
""")
_OF_DELIVERY = any_of(r"ship\w*|deliver\w*|parcel|package|my order|stock|e?mail")
_ALREADY = any_of(r"""
    (?:i|we|he|she|my(?: \w+)?)(?: have| has| already| just| had)*
        (?: returned| (?:sent|shipped|mailed|posted)~4 back)
    already (?:got|had|received) (?:a|the|my) refund
    ^returned|(?:^sent|^mailed|^posted|went|you have had)~4 back
    (?:requested|submitted|filed|filled|applied|asked for|put in|started)~3 (?:refund|return|money)
    (?:refund|return) (?:i|we|you)~1 (?:\w+ed|sent|made)|(?:told|said)~6 refund\w*
    dropped~3 (?:off|at)~9 (?:refund\w*|return|money|cash|credit\w*)
    (?:you|was) (?:agreed|promised|approved)~4 (?:refund\w*|pay|money)|(?:my|the) returned
""")
_IN_GENERAL = any_of(r"""
    polic(?:y|ies)|rules?|terms|conditions|window|deadline|time ?(?:limit|frame)|period|cut ?off
    qualifies|thinking (?:of|about) (?:buy|order|gett)ing|future reference
    in general|generally|usually|normally|typically|hypothetically|refundable|returnable|exclu\w+
    restocking|warranty|guarantee|process (?:for|work)|what (?:happens|if|counts)|allowed|too late
    (?:items|products|goods|things|orders|purchases) (?:eligible|qualify)|part of
    how (?:long|many|soon|quickly|fast)|who (?:pays|covers)|(?:a|any) (?:fee|charge) (?:for|to)
    (?<!what )(?<!how )do (?:i|we)~1 (?:need|have to|get|pay|lose)
    do you~1 (?:accept|allow|offer|take|give|do|charge|refund|cover|pay|provide|issue)
    (?:does|do)(?! i| not)~3 (?:need|have) to|how (?:do|does|are|is)(?! i)~2 (?:refunds?|returns?)
""")
_SHOP_TERMS = any_of(r"""
    (?<!privacy )(?<!cookie )(?<!shipping )(?<!delivery )(?<!data )polic(?:y|ies)|exchang\w+|swap
    warranty|guarantee|restocking|(?:get|or|only|as) store credit|need (?:a|the|my) receipt
    proof of purchase|original (?:box|packag\w+)|(?:un)?opened|unused|unworn|tags|what condition
    faulty|damaged|defective|cooling off|final sale|change (?:of|my) mind
    price (?:match|adjust|protection|drop)\w*|match~3 prices?
    how many days do i|how long do i have|the \d+ days?
""")
_SUPPOSING = any_of(r"if (?:i|it|an?|the|my|they|some\w+)|in case|before i|suppose")
_POLITE_IF = any_of(r"(?:wonder\w*|know|ask|see|check|confirm|tell me|ok|okay) (?:if|whether)")
_ASKS = re.compile(
    r"^(?:(?:hi|hello|hey|so|and|but|also|ok|just|quick question) )*"
    r"(?:what|which|when|where|who|why|how|is|are|do(?! not)|does|can|could|will|would(?! l)"
    r"|may|am|has|did(?! not))\b"
    r"|\b(?:wonder\w*|curious|tell me|to know|explain|question)\b"
)
_THIS_ONE = any_of(r"""
    (?:return(?:ing)?|refund(?:ed|ing)?|reimburse|back|credit)(?: for| on| of)?
        (?: my| our| this| these| those| that| the| it| them| me| order| one| two| both| \d+)
        (?! (?:original|shipping|postage|delivery|same))
    (?:send|take|give) (?:my|this|these|the|it|them)|my (?:money|order|purchase|card|account)
    (?:i|we)~1 (?:bought|ordered|got|received)|^(?:can|could|may) i~1 return (?:an item|something)$
    (?:get|have|request|start|make|open|process|issue|arrange|initiate|give|ask for|of)(?: me)?
        (?: an?)~1(?: refund| return)(?: please| started| label)?$
    (?:can|could|may) i~1 (?:be|get) (?:refunded|reimbursed)$|help~4 (?:return|refund)\w*
""")
_WANTS = any_of(rf"""
    go ahead and (?:return|refund)|(?:will|rather) (?:have|take) a~1 refund
    (?<!not )(?:want|need|like|wish|have|going|looking|trying|love) to(?: be| get| have| make)?
        (?: (?!know|check|track|see|ask|cancel)\w+)?
        (?: return| refund\w*| reimbursed| request| {_BACK}| (?:a|my)~1 {_CASE})
    (?<!not )(?:want|need|like|demand|request|requesting|owe me|give me) (?:an?|my|the|this|it)
        (?: (?!update|status)\w+)?(?: {_CASE}| refunded)(?! status| update| you| that| i \w+ed)
    (?:please(?: to)?|just) (?:refund|return|process|issue|start|reimburse)
    (?<!would )(?:refund|return) me
    ^(?:refund|return)(?= (?:my|the|this|order|it|please|\w*\d+$))
""")
_BIDS = any_of(r"""
    (?:(?:can|could|would|will) you|you (?:can|could|would))(?: please| just| kindly| mind)?
        (?: refund\w*| reimburs\w+| credit| reverse| issue| arrange| start| set up| process
        | give me a~1 refund| (?:send|put|give)~3 money)
""")
COMPLAINT = any_of(r"""
    (?:not|no longer) (?:want|need|like|keep\w*) (?:it|this|these|them|the|my)|changed my mind
    by (?:mistake|accident)|charged~1 twice|double charged|overcharged
    broken?|damaged|faulty|defective|(?:crack|chipp|smash|shatter|dent|scratch|ripp|stain)ed|torn
    leak(?:s|ing)|fell apart|stopped working|not (?:fit|turn on|charge)|dead on arrival
    wrong (?:size|item|colou?r|one|product|thing)|too (?:big|small|tight|loose|large|short)
    not (?:what i (?:expected|ordered|wanted)|as (?:described|pictured|advertised)|for me)
    (?:nothing|not) like the|waste of|only need one|useless|rubbish|junk|regret|died|done with it
    (?:bought|ordered|received|got|sent me|arrived|came)~9 (?:but|not|no use)
""")
_NOT_GOODS = any_of("""
    (?:web)?site|app|link|page|log ?in|password|code|checkout|e?mail|account|invoice|tracking
    not~1 (?:arrived?|come|shipped|here)
""")
_EXCHANGE = any_of(r"exchang\w+|swap|a replacement|replace (?:it|them|my|the|order)")
_HELLO = any_of("^(?:hi|hello|hey|hiya|good (?:morning|afternoon|evening)|help)~2$")
_THANKS = any_of(r"""
    ^(?:\w+ ){0,3}(?:thanks?|thx|cheers|bye|goodbye|that is all)~5$
    ^(?:ok|okay|great|perfect|good|fine|cool|alright|got it|understood|sounds good)$
""")


def respelt(text: str) -> str:
    """The text as `plain` gives it, with slips in the words that matter put right."""
    return " ".join(map(_respelt, plain(text).split()))


def _respelt(word: str) -> str:
    if len(word) > 4 and word not in _NEAR_MISSES:
        near = process.extractOne(word, _KEY_WORDS, scorer=OSA.distance, score_cutoff=1)
        return near[0] if near else word
    return _SHORTHAND.get(word, word)


def asks_for_refund(words: str) -> bool:
    return bool(_REFUND.search(words))


def classify(text: str) -> Intent:
    words, parts = respelt(text), [respelt(sentence) for sentence in sentences(text)]

    def says(cues: re.Pattern[str]) -> bool:
        return any(cues.search(part) for part in parts)

    asks = "?" in text or says(_ASKS)
    money, numbered = says(_REFUND), bool(order_ids(text))
    wants = any(_WANTS.search(part) and not _ASKS.match(part) for part in parts)
    supposing = bool(_SUPPOSING.search(_POLITE_IF.sub("", words))) and asks and not numbered
    complains = any(COMPLAINT.search(part) and not _ASKS.match(part) for part in parts)
    particular = numbered or says(_THIS_ONE) or (money and complains and not supposing)
    news = says(_ANY_NEWS) and (money or not says(_OF_DELIVERY))
    # Whoever speaks of "my refund" without asking for one is asking after it.
    existing = any(_EXISTING.search(respelt(part)) for part in re.split(r"[,.!?]", text))
    existing &= not (says(_HOW_IT_WORKS) or says(_BIDS))

    if says(_PERSON):
        return "person"
    # Beside a request or a yes, "I will keep the lamp" is about that thing, not about the request.
    kept = [found for part in parts for found in KEEPS.finditer(part)]
    keeps = any(not (found["thing"] and (wants or yes_or_no(text))) for found in kept)
    last_words = KEEPS.split(_WITHDRAW.split(parts[-1])[-1])[-1] if parts else ""
    if (says(_WITHDRAW) or keeps) and not (supposing or _WANTS.search(last_words)):
        return "policy" if says(_IN_GENERAL) and "cancel" not in words else "withdraw"
    if says(_EXCHANGE) and not money:
        return "policy"
    if (says(_STATUS) or says(_ALREADY) or news or existing) and not supposing and not wants:
        return "status"
    on_topic = money or says(_SHOP_TERMS) or (supposing and says(COMPLAINT))
    if on_topic and not (wants or (says(_BIDS) and particular)):
        general = says(_IN_GENERAL) and not (numbered and says(_THIS_ONE))
        if general or (asks and (supposing or not particular)):
            return "policy"
    if money or (complains and not says(_NOT_GOODS)) or re.search(r"cancel \w* ?order", words):
        return "refund"
    if _HELLO.search(words):
        return "hello"
    return "thanks" if _THANKS.search(words) and not asks else "other"
