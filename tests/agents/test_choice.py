"""Which units a person's words choose. A later message answers the question that is then open."""

import pytest

from refundgraph.agents.choice import Choice
from refundgraph.agents.mentions import Items
from tests.agents.scenes import HOUSEHOLD, KITCHEN, TWINS

ASKS = None
ALL = {"1": 4, "2": 1, "3": 2, "4": 1}


def chosen(order, conversation, before=None):
    choice = Choice(Items(order.lines), order.id, dict(before or {}))
    for at, text in enumerate(conversation.split(" | ")):
        assert at == 0 or choice.question(), f"Nothing was asked before {text!r}"
        choice.read(text, answering=at > 0)
    return ASKS if choice.question() else choice.chosen or choice.everything()


@pytest.mark.parametrize(
    ("said", "units"),
    [
        ("Refund order 4835", ALL),
        ("Can I get a refund for my order #4835?", ALL),
        ("I want my money back for 4835, I changed my mind", ALL),
        ("Please refund the whole order", ALL),
        ("I'd like to return all of it", ALL),
        ("Refund order 4835, nothing has been opened and the box is sealed", ALL),
        ("Return the lamp", {"4": 1}),
        ("retrun the frnech press", {"2": 1}),
        ("return the mugs", {"1": 4}),
        ("return two mugs and a towel", {"1": 2, "3": 1}),
        ("refund 3 of the 4 mugs", {"1": 3}),
        ("refund one of my ceramic mugs", {"1": 1}),
        ("refund mug x2, 1x tea towel", {"1": 2, "3": 1}),
        ("refund a couple of mugs", {"1": 2}),
        ("return both towels & the lamp", {"3": 2, "4": 1}),
        ("I bought 4 mugs and want to return 2 of them", ASKS),
        ("I ordered four mugs but only need two, please refund", ASKS),
        ("Refund order 4835: line 2", {"2": 1}),
        ("refund items 2 and 4", {"2": 1, "4": 1}),
        ("Refund order 4835. The lamp is the wrong colour.", {"4": 1}),
        ("The lamp is great but I want to return the press", {"2": 1}),
        ("The lamp and the mugs are fine, but please refund the press", {"2": 1}),
        ("The lamp and the press are too small. Refund please.", {"2": 1, "4": 1}),
        ("My order had a lamp, a press and two towels. I want to return the press.", ASKS),
        ("Return the lamp. Thanks for the press, by the way", ASKS),
        ("Return the lamp and exchange the press", ASKS),
        ("Return the lamp. I already returned the press", ASKS),
        ("Return the lamp. I like the press.", {"4": 1}),
        ("Refund the mugs, two arrived cracked", ASKS),
        ("Refund the mugs that are cracked", ASKS),
        ("Refund everything, including the lamp", ALL),
        ("Refund order 4835, the mugs and the towels are fine", {"2": 1, "4": 1}),
        ("I want to return the press, not the lamp", {"2": 1}),
        ("I'll keep the lamp and the mugs but the press has to go back", {"2": 1}),
        ("I don't want the lamp, please refund it", {"4": 1}),
        ("I don't want to return the lamp, just the press", {"2": 1}),
        ("return the lamp that came with the press", {"4": 1}),
        ("Return the following:\n- french press\n- desk lamp", {"2": 1, "4": 1}),
        ("return the lamp as well as the press", {"2": 1, "4": 1}),
        ("return the lamp along with the press", {"2": 1, "4": 1}),
        ("return the lamp since I already have a press", ASKS),
        ("refund everything except the mugs and the lamp", {"2": 1, "3": 2}),
        ("refund everything but the lamp", {"1": 4, "2": 1, "3": 2}),
        ("Refund it all. I'm keeping one mug though", ALL | {"1": 3}),
        ("Except for the lamp, I want to return everything", {"1": 4, "2": 1, "3": 2}),
        ("I'm keeping the lamp, refund the rest", {"1": 4, "2": 1, "3": 2}),
        ("Refund order 4835 apart from the towels", {"1": 4, "2": 1, "4": 1}),
        ("refund everything except the gizmo", ASKS),
        ("refund everything except the lamp and the gizmo", ASKS),
        ("refund all the kitchen stuff", ASKS),
        ("refund all the mugs", {"1": 4}),
        ("refund everything that is broken", ASKS),
        ("return the mug", ASKS),
        ("return the chipped mugs", ASKS),
        ("return the mugs I didn't use", ASKS),
        ("return the unopened mugs", {"1": 4}),
        ("return the unused towels", {"3": 2}),
        ("return the used towels", ASKS),
        ("return the mugs from order 4835, ordered on 12 December", {"1": 4}),
        ("return the mugs, delivered Dec 12, 48.00", {"1": 4}),
        ("return the mugs that arrived yesterday", {"1": 4}),
        ("return the mugs, ordered on 12 December, 2 arrived cracked", ASKS),
        ("return the lamp, the difference in colour is huge", {"4": 1}),
        ("The lamp is cheaper now, please refund the difference", ASKS),
        ("return the mugs (2)", {"1": 2}),
        ("return the mugs from order 4835, 2", ASKS),
        ("return the mugs except one", ASKS),
        ("Return the mugs. Only two though.", ASKS),
        ("Of the 4 mugs I want to return 1, thanks", ASKS),
        ("return the mugs I bought 3 days ago", {"1": 4}),
        ("return 3 mugs, no wait, 2 mugs", {"1": 2}),
        ("return 3 mugs, no wait, 2", ASKS),
        ("return the towels, no sorry, the press", ASKS),
        ("Refund order 4835 but neither the mugs nor the towels", {"2": 1, "4": 1}),
        ("Refund order 4835 less the press", {"1": 4, "3": 2, "4": 1}),
        ("Refund order 4835 but the mugs", ASKS),
        ("Refund order 4835, no mugs", ASKS),
        ("Refund order 4835. Mugs no. Press yes.", ASKS),
        ("The mugs are for my mum. Refund order 4835", ASKS),
        ("I gave the towels away. I want my money back", ASKS),
        ("I bought a lamp and a press. The lamp is broken. Refund please", ASKS),
        ("I received the press but not the mugs. Refund please", ASKS),
        ("I bought a lamp and a press last week and want a refund", {"2": 1, "4": 1}),
        ("The towels are ugly. I want to send them back", {"3": 2}),
        ("Refund order 4835 partly", ASKS),
        ("Refund order 4835, just drinkware", ASKS),
        ("Refund order 4835, 1 pc", ASKS),
        ("Just refund order 4835, I only got it today", ALL),
        ("I might return order 4835", ASKS),
        ("Refund order 4835, I was charged twice", ASKS),
        ("Refund order 4835, 5 euros would do", ASKS),
        ("return some mugs", ASKS),
        ("return seven mugs", ASKS),
        ("return the lamp or the press", ASKS),
        ("return the lamp and maybe the press", ASKS),
        ("return the lamp and the gizmo", ASKS),
        ("return the gizmo and the lamp", ASKS),
        ("return the desk chair", ASKS),
        ("return the tea kettle", ASKS),
        ("I want a partial refund on order 4835", ASKS),
        ("I want to return something from order 4835", ASKS),
        ("Refund order 4835, the gizmo is too small", ASKS),
        ("I'd like to make a return on order 4835", ASKS),
        ("I need help with a return, order 4835", ASKS),
        ("return the mug | 2", {"1": 2}),
        ("return the mug | just one please", {"1": 1}),
        ("return the mug | all of them", {"1": 4}),
        ("return the mug | 2 of the 4", {"1": 2}),
        ("return the mug | I want to return 3 mugs", {"1": 3}),
        ("return the mug | all but one", ASKS),
        ("return the mug | two or three", ASKS),
        ("return the mug and the towel | 3 | both", {"1": 3, "3": 2}),
        ("return some things | 2 and 4", {"2": 1, "4": 1}),
        ("return some things | the second and the last", {"2": 1, "4": 1}),
        ("return some things | #2", {"2": 1}),
        ("return some things | the first two", ASKS),
        ("return some things | 2 mugs", {"1": 2}),
        ("return some things | I want the lamp", {"4": 1}),
        ("return some things | lamp, press", {"2": 1, "4": 1}),
        ("return some things | It's the lamp.", {"4": 1}),
        ("return some things | everything", ALL),
        ("return some things | all but 4", {"1": 4, "2": 1, "3": 2}),
        ("return some things | not everything", ASKS),
        ("return some things | two of them", ASKS),
        ("return some things | 1 | 3", {"1": 3}),
    ],
)
def test_names_and_quantities(said, units):
    assert chosen(KITCHEN, said) == units


@pytest.mark.parametrize(
    ("said", "last_digits"),
    [
        ("return the purifier, the smartwatch and the tshirt", "245"),
        ("return the bookshelves and my boots", "67"),
        ("return the robotic vacuum", "3"),
        ("return the robot vacuum and the air purifier", "23"),
        ("return the vacuum cleaner (canister)", "1"),
        ("return the vacuum cleaner, the cordless one", "3"),
        ("return the cheaper vacuum cleaner", "1"),
        ("return the vacuum cleaner that cost $602.11", "3"),
        ("return both vacuums", "13"),
        ("return the black leather watch", "4"),
        ("return the size 8 hiking boots", "6"),
        ("return the 5 ft bookshelf", "7"),
        ("return 1100000002 and 1100000003", "23"),
        ("return the Vacuum Cleaner (item 1100000003) and the T-Shirt (item id: 1100000005)", "35"),
        ("return item 1100000001 (Vacuum Cleaner), item 1100000004 (Smart Watch)", "14"),
        ("return Vacuum Cleaner (robotic, bagless, cordless), Hiking Boots (8, leather, no)", "36"),
        ("return the Vacuum Cleaner (bagless, robotic) and the Hiking Boots (no, 8)", "36"),
        ("return 1100000002 and 1199999999", ASKS),
        ("return everything except 1100000001 and the boots", "23457"),
        ("return everything except the vacuum", ASKS),
        ("return the vacuum that is not robotic", ASKS),
        ("return the vacuum and the purifier", ASKS),
        ("return the vacuum and the purifier | the second one", "23"),
        ("return the vacuum and the purifier | 1", "12"),
        ("return the vacuum and the purifier | the bagless one", "23"),
        ("return the vacuum and the purifier | the more expensive one", "23"),
        ("return the vacuum and the purifier | 1100000001", "12"),
        ("return the vacuum and the purifier | both", "123"),
        ("return the vacuum and the purifier | the robotic vacuum and the purifier", "23"),
        ("return the vacuum and the purifier | 1100000002, 1100000003", "23"),
        ("return the vacuum and the purifier | the vacuum", ASKS),
        ("return everything except the vacuum | I am keeping the robotic one", ASKS),
        ("return everything except the vacuum | all but the canister vacuum", "234567"),
    ],
)
def test_variants_and_ids(said, last_digits):
    units = last_digits and {f"110000000{digit}": 1 for digit in last_digits}
    assert chosen(HOUSEHOLD, said) == units


@pytest.mark.parametrize(
    ("said", "ids"),
    [
        ("return the two skateboards and the ereader", "acd"),
        ("return the skateboard, the skateboard and the smart watch", ASKS),
        ("return the skateboard, the smart watch and the skateboard | both", "ace"),
        ("return one skateboard", ASKS),
        ("return one skateboard | the 180 one", "c"),
        ("return one skateboard | the one for 200.00 EUR", "a"),
        ("return the smart thing", ASKS),
        ("return the thermostat", "f"),
        ("return the coffee table", ASKS),
        ("return the coffee machine | yes the coffee maker", "b"),
    ],
)
def test_lines_with_one_name(said, ids):
    assert chosen(TWINS, said) == (ids and dict.fromkeys(ids, 1))


@pytest.mark.parametrize(
    ("said", "units"),
    [
        ("also the press", {"1": 2, "2": 1, "4": 1}),
        ("Oh and I want to return the towels too", {"1": 2, "3": 2, "4": 1}),
        ("one more mug please", {"1": 3, "4": 1}),
        ("yes, but only the lamp", {"4": 1}),
        ("only the lamp is unopened", {"1": 2, "4": 1}),
        ("actually I'll keep the lamp", {"1": 2}),
        ("make that three mugs", {"1": 3, "4": 1}),
        ("the press instead of the lamp", {"1": 2, "2": 1}),
        ("sorry, I meant the press", {"2": 1}),
        ("yes, the mugs are unopened", {"1": 2, "4": 1}),
        ("yes, all of them", {"1": 2, "4": 1}),
        ("Yes, everything is still in the box", {"1": 2, "4": 1}),
        ("Yes, the lamp and the mugs, all sealed", {"1": 2, "4": 1}),
        ("yes, the original packaging and all", {"1": 2, "4": 1}),
        ("actually, refund everything", ALL),
    ],
)
def test_changing_a_request(said, units):
    assert chosen(KITCHEN, said, before={"1": 2, "4": 1}) == units


@pytest.mark.parametrize(
    ("before", "said", "units"),
    [
        (ALL, "a couple of mugs", {"1": 2}),
        (ALL, "Just the lamp, it's too big", {"4": 1}),
        (ALL, "Just the lamp, I bought another", {"4": 1}),
        (ALL, "The mugs are too small", ASKS),
        (ALL, "The mugs are ugly", ASKS),
        ({"4": 1}, "Return the press instead, it's too noisy", {"2": 1}),
        ({"4": 1}, "The press is too small, return it instead", {"2": 1}),
        ({"4": 1}, "the press too, it's too small", {"2": 1, "4": 1}),
        ({"4": 1}, "Yes. The press is the wrong size, please refund it too", {"2": 1, "4": 1}),
        ({"4": 1}, "The press is too small", ASKS),
        ({"4": 1}, "The press is too small, maybe I'll return it too", ASKS),
        ({"4": 1}, "Also the mugs. The press is broken", ASKS),
        ({"4": 1}, "The lamp is too small", {"4": 1}),
        ({"2": 1, "4": 1}, "I'll keep the lamp sealed", {"2": 1, "4": 1}),
        (ALL, "make it 3 mugs", ALL | {"1": 3}),
        (ALL, "I'll send the mugs back tomorrow", ALL),
        ({"1": 3}, "actually make that 2", {"1": 2}),
        ({"3": 2}, "just one of them", {"3": 1}),
        ({"3": 1}, "actually both", {"3": 2}),
        ({"1": 3}, "make that 9", ASKS),
        ({"2": 1}, "the lamp shines nicely btw", {"2": 1}),
        ({}, "Return the press, the lamp shines nicely", ASKS),
        ({}, "Return the press, no need to return the lamp", {"2": 1}),
        ({}, "The press is great. The lamp is dim, so I'll return it. Order 4835", {"4": 1}),
        ({}, "My order had a lamp and a press. I only want to return the press.", {"2": 1}),
    ],
)
def test_only_what_is_asked_for_is_chosen(before, said, units):
    assert chosen(KITCHEN, said, before) == units
