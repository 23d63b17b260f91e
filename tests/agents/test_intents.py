import pytest

from refundgraph.agents.intents import classify
from refundgraph.agents.order_ids import order_ids
from refundgraph.agents.several_orders import about, orders_meant
from tests.agents.scenes import HOUSEHOLD, KITCHEN

WORDINGS = {
    "refund": """
        I want my money back | refund pls | Can I send this back? | how do I return these shoes
        The kettle is broken, I'd like to be reimbursed | Could you refund my last purchase?
        These don't fit. Can I return them? | I was charged twice | I don't want this anymore
        Please put the money back on my card | I need to retrun an item | start a return
        Can I get a refund? | I'd like a refund for order 4821 under your 30 day policy
        The jacket arrived torn and I want what I paid | Can you take these back?
        I received the wrong size, how do I get my money back? | I never got my order, refund me
        I've been waiting three weeks for my parcel, just give me a refund | I need a return label
        Is it possible to get a refund on the lamp I bought last week? | Can I return an item?
        The blender stopped working after two days | I ordered the wrong one by accident
        I have not received my order and would like a refund | Where do I send this back?
        My daughter didn't like the doll so we'd like to give it back | cancel my order and refund
        Hi, could I please get a refund, the mug was cracked | return request for order 88213
        What do I need to do to return my headphones? | can u credit my account for the lamp
        I bought a rug but the colour is off | The table came with a chipped leg
        Forget it, I'll have a refund instead | Order 4821 is still sealed, could you refund it?
        I'd like to return order 4821, I've decided to keep my old pair
    """,
    "status": """
        Where is my refund? | any news? | Has my refund been approved yet | refund status
        When will I get my money back? | I still haven't received my refund | is my return done?
        I sent the boots back two weeks ago and heard nothing | Did the refund go through?
        Just checking on my return | The money isn't in my account yet | any update on 4821?
        How much longer until I get my refund? | You promised me a refund last week
        wheres my money
        What's happening with my refund request? | Did you get my return? | still no refund
        I'd like to know if my refund was processed | I want to check the status of my return
        It's been ten days and I don't see the credit on my statement | Was I refunded?
        Can you tell me when the refund for order 4821 will arrive? | How is my refund coming along
        My refund shows as pending, why? | Have you sent the money? | eta on my refund?
        Why is my refund taking so long | I returned it already, when do I get paid?
        Could you confirm that the refund was issued? | Am I getting my refund or not?
        Has order 5521 been refunded? | did u guys refund me already | Refund was approved on Monday
        My wife sent back a drill last week | I asked for my money back on Friday. Any decision?
    """,
    "policy": """
        What is your return policy? | How long do I have to return something? | returns policy
        Can I return opened items? | Are gift cards refundable? | Do you refund shipping costs?
        Who pays for return postage? | Do I need the receipt? | How long do refunds take?
        What if it arrives damaged? | Can sale items be returned? | Is there a restocking fee?
        If I don't like it, can I send it back? | How do returns work? | do you do exchanges
        Which items can't be returned? | Will I get cash or store credit?
        What's the return window?
        Does it have to be in the original box? | Can I return something after 30 days?
        I'd like to know your rules on refunds | Are returns free? | Can I return a gift?
        Do refunds go back to the original card? | Is the delivery fee refunded too?
        Can I still return it if I opened the box? | what counts as unopened
        Before I buy, could I get my money back if it doesn't fit? | How many days do I get?
        price match?
    """,
    "other": """
        What's the weather like? | Do you sell umbrellas? | Where is my parcel?
        I forgot my password
        How long does delivery take? | Can I change my address? | Tell me a joke | asdf
        When do you open on Sunday? | Has my order shipped yet? | Do you ship to Norway?
        What is your privacy policy? | When will the blue one be back in stock? | I love this lamp
        I'm a returning customer, is there a discount? | Do you accept PayPal? | Are you hiring?
        Did you get my email? | Any update on my delivery? | Please call me back | Are you a human?
        What does the return key do? | Can I get an invoice? | When will it arrive?
        don't forget it | I will keep an eye out | we are keeping the receipt
        Yes and I will keep it that way | I'll keep it sealed | Yes, I'm keeping my Sony pair
        I will keep it safe until you collect it | I'll hold on to it until Monday
        Two, I'll keep the rest
    """,
    "person": "I want to talk to a human | Can I speak with someone? | get me your manager | agent",
    "withdraw": """
        never mind | I'll keep it | Cancel my refund request | I don't want a refund after all
        Can you cancel the refund? | I've decided to keep them | I don't want to go ahead
        we'll hang on to them | I'll keep everything | I'll keep it, sorry for the trouble
        I was going to return it but I'll keep it | I'll keep the headset
    """,
    "hello": "hi | Good morning! | hello there",
    "thanks": "thanks a lot | ok | Great, thank you",
}


@pytest.mark.parametrize("intent", WORDINGS)
def test_what_a_message_is_for(intent):
    said = [s.strip() for s in WORDINGS[intent].replace("\n", "|").split("|") if s.strip()]
    assert {text: classify(text) for text in said if classify(text) != intent} == {}


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("Refund order 4821.", ["4821"]),
        ("refund #4821!", ["#4821"]),
        ("refund #1", ["#1"]),
        ("refund #1 and #22", ["#1", "#22"]),
        ("return #2 from order 4821", ["4821"]),
        ("order no. 17", ["17"]),
        ("order#4821", ["#4821"]),
        ("order4821", ["4821"]),
        ("Order number: ORD-2026-001", ["ORD-2026-001"]),
        ("it is w2378156", ["w2378156"]),
        ("return A-17 please", ["A-17"]),
        ("my order QXZPT", ["QXZPT"]),
        ("order ord_9f2c1", ["ord_9f2c1"]),
        ("order 112-1234567-7654321", ["112-1234567-7654321"]),
        ("orders 4821 and 4835", ["4821", "4835"]),
        ("orders 4821, 4835", ["4821", "4835"]),
        ("order 4821 of 12 December 2026", ["4821"]),
        ("the 1000ml bottle, 2 mugs, 79.00 EUR, $120, 100 days ago on 2026-12-21", []),
        ("return 4602305039 from order #W2378156, zip 19122", ["#W2378156"]),
        ("I ordered 2 mugs", []),
        ("I did order 2 mugs, in 4835", ["4835"]),
        ("mail me at jo1234@example.com", []),
    ],
)
def test_order_ids(text, ids):
    assert order_ids(text) == ids


def test_an_items_number_is_not_an_order():
    assert order_ids("1100000003 and #1100000004, please", HOUSEHOLD) == []
    assert order_ids("#2 and #7", HOUSEHOLD) == []


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("Refund 4842, not 4821", ["4842"]),
        ("refund order 4821, sorry I mean 4842", ["4842"]),
        ("Order 4842 was lovely. But I'd like to return 4821", ["4821"]),
        ("I returned 4790 last year, now I need to return 4821", ["4821"]),
        ("Order 4842 is too small. Return 4821 too", ["4842", "4821"]),
        ("The lamp from 4842 and the mug from 4821 need to go back", ["4842", "4821"]),
    ],
)
def test_which_orders_are_meant(text, ids):
    assert orders_meant(text, None) == ids


@pytest.mark.parametrize(
    "text",
    [
        "Return the lamp from order 4835 and the mug from order 4821",
        "Return the mug from order 4821 and the lamp from order 4835",
        "From 4821 the mug, and from 4835 the lamp",
        "Order 4835: lamp. Order 4821: mug",
        "Refund order 4821. It is a mug. And order 4835. It is a lamp.",
    ],
)
def test_each_order_gets_its_own_part_of_a_message(text):
    assert "lamp" in about(text, KITCHEN)
    assert "mug" not in about(text, KITCHEN)
