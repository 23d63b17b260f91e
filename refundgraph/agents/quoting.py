"""How the guided reader searches the policy, and judges whether a passage is an answer."""

from refundgraph.agents.intents import respelt
from refundgraph.agents.mentions import SMALL_WORDS
from refundgraph.agents.reading import any_of, plain
from refundgraph.state.dialogue import Found

MAX_QUOTED = 2
MAX_QUESTION_CHARS = 400

# How people ask, and how policies put it.
_ALSO = [
    (any_of(asked), written)
    for asked, written in [
        (
            "how (?:long|(?:many|much) (?:days|time))(?!~4 take)|deadline|window|time limit|period"
            "|too late",
            "within days",
        ),
        ("how (?:long|many days)~4 take|how (?:soon|quickly|fast)", "working days bank"),
        ("postage|delivery (?:fee|cost|charge)s?|free", "shipping costs"),
        ("broken|defective|damaged|faulty", "damaged faulty"),
        ("sealed", "unopened"),
        ("(?:returns?|refunds?) (?:polic\\w+|rules|work)$", "within days"),
        ("cash|store credit|my card|original card", "original payment method"),
        ("refundable|returnable|exceptions?", "cannot refunded"),
    ]
]
_IN_ANY_QUESTION = (SMALL_WORDS - {"unopened"}) | frozenset(
    """
    accept allow allowed anything bought buy charge conditions explain general hello hi how know
    count counts long many may mean much
    offer policies policy possible question refunds returning returns rules
    should something take tell terms there thing things what when where who why wondering work your
    """.split()  # noqa: SIM905
)
_MAY_I_RETURN = any_of("(?:can|could|may) i~1 (?:return|send)")
_SHOP_QUESTION = any_of(r"""
    ^(?:hi |hello |and |also )?(?:do you(?! know| think| like| understand)|(?:is|are) there an?y?)
    prices?|discounts?|coupons?|vouchers?|fees?|repairs?|loyalty|gift \w+|insurance|instal+ments?
""")


def asks_about_terms(text: str) -> bool:
    """Whether a question is one that a shop's policy might have answered."""
    found = _SHOP_QUESTION.search(respelt(text))
    return bool(found and ("?" in text or found[0].endswith("do you")))


def query_for(question: str) -> str:
    question = question[:MAX_QUESTION_CHARS]
    said = respelt(question)
    return " ".join([question, *(written for asked, written in _ALSO if asked.search(said))])


def answering(found: Found, *, strictly: bool) -> list[str]:
    """The citations of the passages that share more with the question than its everyday words."""
    query = respelt(found["query"])
    topic = {word[:5] for word in query.split() if word not in _IN_ANY_QUESTION}
    fitting = []
    for passage in found["passages"]:
        shared = topic & {
            word[:5] for word in plain(f"{passage['title']} {passage['text']}").split()
        }
        if len(shared) >= (2 if strictly else min(2, len(topic))):
            fitting.append(passage)
    if not (found["by_words"] or strictly):
        fitting = found["passages"]
    elif not fitting and _MAY_I_RETURN.search(query):
        fitting = found["passages"]  # It names some product, and the general rule answers.
    return [passage["citation"] for passage in fitting[:MAX_QUOTED]]
