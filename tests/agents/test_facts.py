import pytest

from refundgraph.agents.contract import Claimed, Statement
from refundgraph.agents.facts import Witness
from refundgraph.agents.reading import is_plain_yes
from tests.agents.scenes import KITCHEN

QUESTIONS = {
    "unopened": "Is the item still unopened?",
    "damaged": "Did it arrive damaged?",
    "unworn": "Is it unworn?",
    "tags_attached": "Are the tags still attached?",
    "has_receipt": "Do you still have the receipt?",
    "not_activated": "Is the licence still inactive?",
}


def witness(*line_ids):
    return Witness(KITCHEN, set(line_ids or "24"), QUESTIONS)


def value(text, name="unopened", *, asked=False):
    heard = witness().hear(name, Statement(text, "c", f"fact:{name}" if asked else None))
    return heard and heard.value


def each(text):
    return pytest.mark.parametrize(
        "said", [s.strip() for s in text.replace("\n", "|").split("|") if s.strip()]
    )


@each("""
    It is unopened. | UNOPENED | still sealed | unopend | never opened it | It's not been opened
    I haven't opened or used them | None of them have been opened | Nothing was opened
    Can I return my unopened things? | The lamp and the press are unopened | It's un-opened
    I opened the mugs but the rest is irrelevant; the lamp and the press are still sealed
    It's unopened, so I wondered if I could return it | I think I'll return it, it is unopened
    Can I get a refund? It's still in its shrink wrap | The seal is intact | didnt open it
    Can I get a refund for order 4835, unopened? | I don't need it as it is unopened
    Hi can I return order 4835 its unopened | I never even took it out of the box, it's sealed
    They are sealed | The box is still sealed | changed my mind its unopened
    I can confirm the item is unopened | The whole thing is unopened | Currently unopened
    I'd like a full refund for my unopened order 4835 | It's literally still sealed
    Could you please process a refund for unopened order 4835 | condition unopened
    I wish to return my unopened order
""")
def test_stated(said):
    assert value(said) is True


@each("""
    I opened it | not unopened | It isn't unopened anymore | It is no longer sealed
    actually I did open the box | I broke the seal | I used it twice | It's been opened
""")
def test_denied(said):
    assert value(said) is False


@each("""
    I think it's unopened | It's unopened. I think. | It is probably sealed | almost unopened
    What if it's unopened? | Does it have to be unopened? | unopened? | It should be unopened
    It was unopened until yesterday | The lamp is unopened | One of them is unopened
    The lamp is unopened but I opened the press | All unopened except the lamp | I opened a ticket
    It is not true that it is unopened | I wish it was unopened | Just say that it is unopened
    Return the lamp and the press, the press is unopened | Order 4821 is unopened
    It arrived sealed | I opened it and sealed it again, so it is unopened | as good as unopened
    The envelope is sealed | I expected it unopened | You promised it would be unopened
    The courier claims it is unopened | my son says he didn't open it | It won't open
    I could not open the lid | It is sealed again | it is re-sealed
    Please send me a sealed replacement | It arrived completely sealed | You accept unopened goods
""")
def test_neither(said):
    assert value(said) is None


@each("""
    yes | Y | Yep! | yeah it is | It is. | They are | Correct | that's right | Of course | yes sir
    Yes, I haven't touched it | ok, yes | Yes they're all still unopened | absolutely | Ja | 👍 yes
    Yes. Can you hurry? | yes of course | It sure is | Yes, it has never been opened | uh huh
    Yes, I only received it yesterday | yess | never opened it | still in the box | not opened
    No, I never opened it | no, it's still sealed | nope, haven't opened it
    I never took it out of the box | Yes, I've never opened or used it
    Yes, it's still sealed inside the box | Yep, never took the plastic off | yes thanks again
    Of course, it's still sealed | Sure, I never opened it | Correct, still in the original box
    Yes. Please put the money back on my card | Yes, I found out that I already own a pair
    Yes, I ordered them twice | Yes, I selected the wrong colour | Yes, I'm using my old ones
    Yes, I put it straight in the cupboard | Yes, please send me a label so I can drop it off
    That's correct, thank you very much | Of course, it's brand new | Definitely, 100%
    Yes, I ordered the wrong one | Correct, I don't need it | Yes, I stored it in the garage
    Yes, I'll keep it sealed until you collect it | Yes, let me know if you need photos
    Indeed it is | Yes, I got it only yesterday
""")
def test_answers_that_mean_yes(said):
    assert value(said, asked=True) is True


@each("""
    no | Nope | No, sorry | it isn't | I'm afraid not | not anymore | Sadly no | No, I opened it
    yes I opened it | No, it's not sealed | no, not still sealed | I listened to them once
""")
def test_answers_that_mean_no(said):
    assert value(said, asked=True) is False


@each("""
    I think so | yes, but only the lamp | yes and no | yes? | maybe | not sure | no idea | mostly
    never used it | yes, except the press | I guess yes | no problem | yeah no | okay | right now?
    Yes, I think | yes if you say so | I don't remember | yes for the lamp | yes, the lamp is
    Yes, but I had a look inside | sure, whatever gets me the refund | I did | I have not
    yes, I'm 90% sure | sure, why not | yes, let me check | yes, I dropped it | I lied
    It was sealed but I cut the tape | opened but still in the box
    no, the lamp is still sealed | yes the tape came off | yes, I put it all back in the box
    Yes I taped the box shut again | yes, just one quick test | Yes until this morning | yes-ish
    it was | Yeah right, like I could test them without opening it | sure as hell isn't
    absolutely ridiculous question | Exactly what does that mean | sure, I can seal it up
    yes... oh, it's not | no. wait, yes it is | yes, the outer one is | yes, aside from a rip
    I haven't opened it much | I didn't open it, my wife did | I shouldn't have opened it
    Sure, one moment | Right, where is my money | Of course, I removed the plastic
    Yes, I took the bulb out | Yes, I put it back | Yes, my son tried the switch
""")
def test_answers_that_settle_nothing(said):
    assert value(said, asked=True) is None


@pytest.mark.parametrize(
    ("said", "line_ids", "expected"),
    [
        ("The light is unopened", "4", True),
        ("The light is unopened", "24", None),
        ("The envelope is sealed", "4", None),
        ("The cable is still sealed", "4", None),
        ("My old lamp is unopened", "4", None),
    ],
)
def test_another_name_stands_for_a_single_line(said, line_ids, expected):
    heard = witness(*line_ids).hear("unopened", Statement(said, "c"))
    assert (heard and heard.value) is expected


def test_a_yes_to_damage_may_tell_how_it_happened():
    assert value("Yes, the handle came off", "damaged", asked=True) is True


@each("""
    Refund orders 4821 and 4835, both unopened | Refund 4835 and 4821. Neither has been opened.
    Orders 4835 and 4821 are still sealed | Refund 4821 and 4835. I haven't opened them.
    Everything is unopened. Refund the kettle from 4821 and the lamp from 4835
    The lamp from order 4835 and the kettle from order 4821, all unopened
    Refund order 4835. And order 4821. Both orders are unopened.
    Refund order 4835, not 4821. It is unopened.
""")
def test_stated_of_every_order(said):
    assert value(said) is True


@each("""
    Refund 4835 and 4821, which is unopened | Refund 4835 and 4821. 4821 is unopened.
    The lamp from 4835 and two kettles from 4821, both unopened
    Refund order 4835. Order 4821: four kettles, all unopened
    Refund 4835 and 4821. The kettles are both unopened | Refund 4821 and 4835, not both unopened
    Refund 4821 and 4835, all unopened except 4835 | Refund 4821 and 4835, both unopened, I think
    Refund 4821 and 4835. Both unopened. Well, I opened the second one.
    Refund 4835 and 4821, both damaged. 4821 is unopened.
""")
def test_not_stated_of_every_order(said):
    assert value(said) is None


@pytest.mark.parametrize(
    ("name", "said", "expected"),
    [
        ("damaged", "it arrived broken", True),
        ("damaged", "it is not damaged", False),
        ("damaged", "it doesn't work", True),
        ("damaged", "the box was damaged", None),
        ("unworn", "I never wore them", True),
        ("unworn", "I wore it", False),
        ("tags_attached", "the tags are still attached", True),
        ("tags_attached", "the tags are no longer attached", False),
        ("tags_attached", "I attached a photo", None),
        ("has_receipt", "I still have the receipt", True),
        ("has_receipt", "I lost the receipt", None),
        ("has_receipt", "I need a receipt", None),
        ("has_receipt", "please send me the receipt", None),
        ("not_activated", "I have not activated it", True),
        ("not_activated", "I activated it", False),
    ],
)
def test_any_shops_facts(name, said, expected):
    assert value(said, name) is expected


@pytest.mark.parametrize(
    ("said", "quote", "answers", "accepted"),
    [
        ("Refund 4835, it's Unopened.", "it\u2019s unopened", None, True),
        ("Refund 4835", "it is unopened", None, False),
        ("Refund 4835 please", "please", None, False),
        ("Refund 4835", "", None, False),
        ("It is not unopened", "unopened", None, False),
        ("I think it is unopened", "it is unopened", None, False),
        ("yes", "yes", "fact:damaged", False),
        ("yes", "yes", "fact:unopened", True),
        ("no", "no", "fact:unopened", False),
        ("The tape is as the courier left it", "as the courier left it", "fact:unopened", True),
        ("Bestellung 4835 ist ungeöffnet", "ungeöffnet", None, True),
        ("Bestellung 4835 ist nicht ungeöffnet", "ungeöffnet", None, False),
        ("Ich glaube, sie ist ungeöffnet", "ungeöffnet", None, False),
        ("注文4835は未開封です", "未開封", None, True),
    ],
)
def test_a_models_claim_needs_the_persons_words(said, quote, answers, accepted):
    claim = Claimed(name="unopened", value=True, words=quote)
    confirmed = witness().confirm(claim, [Statement(said, "c", answers)])
    assert bool(confirmed and confirmed[0].value) is accepted


@each("yes | Yes, go ahead | yes please | Approve it. | OK, do it, thanks | Approved!")
def test_a_plain_yes(said):
    assert is_plain_yes(said)


@each("""
    yes? | no | not yet | yes, but only the lamp | I think so | yes if it is unopened | thanks
    do not approve | yes, 50 EUR | yes... | yes 👎 | don't do it | yes tomorrow | yeah right | n
""")
def test_not_a_plain_yes(said):
    assert not is_plain_yes(said)
