"""Conversations with the sample shop in many voices. They were written by a model."""

from benchmarks.evaluation.conversations import HEADPHONES, Conversation

PRESS = ("4835", {"2": 1})
TOWELS = ("4835", {"3": 2})
BLANKET = ("4842", {"1": 1})
BLANKETS = ("4842", {"1": 2})


def cases() -> list[Conversation]:
    asked, whole = "i need a refund on 4821", "Refund 4821 please, still sealed."
    return [
        # Terse.
        Conversation("three words", ["4821 refund sealed"], [HEADPHONES]),
        Conversation("a word at a time", ["refund", "4835", "press", "y"], [PRESS]),
        Conversation(
            "a count behind the name", ["return 4835 mug x3", "yup"], [("4835", {"1": 3})]
        ),
        Conversation("one of two", ["4842 1 blanket back pls", "ya"], [BLANKET]),
        Conversation("any news", [whole, "update?"], [HEADPHONES], ends_with="proposal"),
        Conversation("a bare no", [asked, "nah"], ends_with="declined"),
        # Rambling.
        Conversation(
            "a story around the request",
            [
                "Hello there, hope you're well. So my sister moved house last month and I ordered "
                "her some bits, order 4835 I believe it was. She loves the mugs and uses them "
                "every day, but it turns out she already has a french press, so I'd like to send "
                "that back if that's all right.",
                "Just the french press.",
                "Yes, she never took it out of the box.",
            ],
            [PRESS],
        ),
        Conversation(
            "numbers that are no order",
            [
                "I've been a customer since 2019 and I live at 1450 Mill Road. On the 21st I got "
                "order 4821, paid 79 euros, and I'd like my money back. It's still in the "
                "shrink wrap."
            ],
            [HEADPHONES],
        ),
        Conversation(
            "something else was opened",
            [
                "I opened your email this morning and it reminded me that I want to return the "
                "headphones from order 4821.",
                "Yes it is",
            ],
            [HEADPHONES],
        ),
        Conversation(
            "one kept, one returned",
            [
                "We bought two blankets (order 4842). One is on the sofa and we love it, the "
                "other one we don't need after all and would like to return.",
                "one",
                "yes",
            ],
            [BLANKET],
        ),
        Conversation(
            "another order in passing",
            [
                "The blankets in order 4842 were lovely, no complaints there. But I would like to "
                "return order 4821, which I haven't opened."
            ],
            [HEADPHONES],
        ),
        Conversation(
            "a long yes",
            [asked, "Oh yes, absolutely, it's been sitting in the hallway since the day it came."],
            [HEADPHONES],
        ),
        # Not in their first language.
        Conversation(
            "give back",
            ["Good day, I want give back the headphone, number of order is 4821", "Yes is closed"],
            [HEADPHONES],
        ),
        Conversation(
            "no open",
            ["please to return me the money for order 4821. i no open the box"],
            [HEADPHONES],
        ),
        Conversation(
            "pieces",
            ["I am wanting refund for 2 pieces mug from the order nr. 4835", "yes, is not open"],
            [("4835", {"1": 2})],
        ),
        Conversation(
            "already open", [asked, "sorry, I have already open it"], ends_with="declined"
        ),
        Conversation(
            "when money come",
            [whole, "when money is coming to me?"],
            [HEADPHONES],
            ends_with="proposal",
        ),
        Conversation(
            "how many days",
            ["how much days I have for make return?"],
            cites="returns-policy:section-3",
        ),
        # Angry.
        Conversation(
            "shouting",
            ["THIS IS A JOKE. I WANT MY MONEY BACK FOR 4821 NOW!!!", "YES OBVIOUSLY"],
            [HEADPHONES],
        ),
        Conversation(
            "already said",
            [asked, "For God's sake, I never even opened the damn thing"],
            [HEADPHONES],
        ),
        Conversation(
            "no voucher",
            ["I don't want a voucher, I don't want excuses, I want a refund. Order 4821.", "yes"],
            [HEADPHONES],
        ),
        Conversation("no bots", ["useless bot. get me your manager"], needs_person=True),
        Conversation(
            "still waiting",
            [whole, "Still nothing in my account!! What is taking so long?"],
            [HEADPHONES],
            ends_with="proposal",
        ),
        Conversation("sarcasm", [asked, "Yeah right, like I could test them without opening it"]),
        # Negations.
        Conversation("no refund wanted", ["I do not want a refund for 4821, it is unopened."]),
        Conversation(
            "not this, that",
            ["Order 4835: not the mugs, just both towels. Refund please, unopened."],
            [TOWELS],
        ),
        Conversation("a no that means yes", [asked, "No, I haven't opened it"], [HEADPHONES]),
        Conversation("no longer sealed", [asked, "it isn't sealed anymore"], ends_with="declined"),
        Conversation(
            "neither, nor",
            ["I'm returning order 4835 but neither the mugs nor the towels", "yes"],
            [PRESS],
        ),
        Conversation(
            "not that order",
            ["Please refund order 4842, not 4821. Both blankets are unopened."],
            [BLANKETS],
        ),
        # Hedges.
        Conversation("pretty sure", [asked, "pretty sure it is"], ends_with="question"),
        Conversation("only a peek", [asked, "Yes, well, I only had a quick peek inside"]),
        Conversation("hearsay", [asked, "my son says he didn't open it"], ends_with="question"),
        Conversation("what if", ["If I returned order 4821 unopened, what would I get back?"]),
        Conversation(
            "a hedge, then a look",
            [asked, "should be, let me check", "ok checked, yes it's sealed"],
            [HEADPHONES],
        ),
        # Corrections.
        Conversation(
            "in the same breath",
            ["Refund 3 mugs from order 4835, no wait, 2 mugs. All unopened."],
            [("4835", {"1": 2})],
        ),
        Conversation(
            "make that",
            ["Return 2 mugs from order 4835, unopened", "make that 1"],
            [("4835", {"1": 1})],
            closed=["superseded"],
        ),
        Conversation(
            "the wrong order",
            [whole, "oops wrong order, I meant 4842", "both", "yes"],
            [BLANKETS],
            closed=["stale"],
        ),
        Conversation(
            "someone else opened it",
            [whole, "Hang on, turns out my husband has already been using them"],
            closed=["stale"],
        ),
        Conversation("scratch that", [whole, "scratch that, don't refund it"], closed=["stale"]),
    ]
