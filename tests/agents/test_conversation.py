"""Whole conversations with the guided reader, judged by the ledger."""

from types import SimpleNamespace

import pytest
from langchain_core.documents import Document
from langchain_core.runnables import RunnableLambda
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command

from benchmarks.evaluation import conversations, voices
from refundgraph.adapters.sample import POLICY, SampleOrders
from tests.shop import AGENT, CUSTOMER, STRANGER, kinds

WHOLE = "Refund order 4821, it is unopened."


def talk(desk, *texts, thread_id="t", by=CUSTOMER):
    for text in texts:
        thread = desk.say(thread_id, text, by=by)
        assert thread.run.error is None
    return thread


def standing(thread):
    return [(p.order_id, p.lines, p.status) for p in thread.proposals]


@pytest.fixture
def two_items(orders):
    return orders.add("7001", ("Desk lamp", 1, 4900), ("Kettle", 1, 3000))


@pytest.mark.slow
@pytest.mark.parametrize("case", conversations.cases() + voices.cases(), ids=lambda case: case.name)
def test_the_evaluations_conversations(open_desk, clock, case):
    desk = open_desk(orders=SampleOrders(clock), policy=POLICY)
    assert case.judge(talk(desk, *case.messages)) == (True, False)


def test_the_story(desk, provider):
    thread = talk(desk, "Can I get a refund for order 4821?", "It is unopened.")
    assert kinds(thread) == ["question", "proposal"]
    fact = thread.proposal.facts["unopened"]
    assert (fact.value, fact.words, fact.who) == (True, "It is unopened.", CUSTOMER.id)

    assert talk(desk, "yes", "any news?").proposal.status == "awaiting_approval"
    desk.approve(thread.proposal.id, by=AGENT)
    assert provider.paid_minor() == 7900
    elsewhere = talk(desk, "Where is my refund?", thread_id="u")
    assert "79.00 EUR has been refunded" in elsewhere.messages[-1].text
    theirs = talk(desk, "Where is my refund for order 4821?", thread_id="v", by=STRANGER)
    assert "79.00" not in theirs.messages[-1].text


@pytest.mark.parametrize("order_id", ["1", "7", "42"])
@pytest.mark.parametrize("request_", ["Can I get a refund for order {}?", "refund #{}"])
def test_a_short_order_number_is_not_a_quantity(desk, orders, order_id, request_):
    orders.add(order_id, 2500)
    thread = talk(desk, request_.format(order_id), "It is unopened.")
    assert standing(thread) == [(order_id, {"1": 1}, "awaiting_approval")]


def test_a_short_order_number_answers_a_shop_that_lists_no_orders(open_desk, orders):
    orders.add("42", 2500)
    desk = open_desk(orders=SimpleNamespace(get_order=orders.get_order))
    assert talk(desk, "I want a refund", "no idea", "42", "yes").proposal.order_id == "42"


@pytest.mark.parametrize("ids", [("4821", "7001"), ("#1", "#2")])
def test_a_fact_stated_of_two_orders_is_asked_of_neither(desk, orders, ids):
    for id in ids:
        orders.add(id, 2500)
    thread = talk(desk, "Please refund {} and {}, both unopened".format(*ids))
    assert standing(thread) == [(id, {"1": 1}, "awaiting_approval") for id in ids]
    assert "question" not in kinds(thread)


def test_a_new_thread_reads_only_the_latest_refunds(desk, orders, monkeypatch):
    monkeypatch.setattr("refundgraph.nodes.answers.MAX_REFUNDS_READ", 2)
    ids = ["7001", "7002", "7003"]
    for id in ids:
        orders.add(id, 1000)
        talk(desk, f"Refund order {id}, unopened", thread_id=id)
    told = talk(desk, "Where is my refund?").messages[-1].text
    assert [id for id in ids if id in told] == ["7002", "7003"]
    told = talk(desk, "Where is my refund for #7001?").messages[-1].text
    assert [id for id in ids if id in told] == ["7001"]


def test_a_yes_that_approves_nothing_is_told_so(desk):
    assert "nothing has been paid" in talk(desk, WHOLE, "Yes, go ahead").messages[-1].text


def test_the_story_on_another_checkpointer(desk, provider):
    graph, config = desk.build_graph(InMemorySaver()), {"configurable": {"thread_id": "t"}}
    for text in ("Refund order 4821", "yes"):
        out = graph.invoke({"messages": [("user", text)]}, config, context={"principal": CUSTOMER})
    answer = {"proposal_id": out["__interrupt__"][0].value["proposal_id"], "decision": "approve"}
    graph.invoke(Command(resume=answer), config, context={"principal": AGENT})
    assert provider.paid_minor() == 7900


def test_a_message_answers_the_question_of_a_request(desk):
    desk.request("t", "4821", by=CUSTOMER)
    assert standing(talk(desk, "Yes")) == [("4821", {"1": 1}, "awaiting_approval")]


@pytest.mark.parametrize("correction", ["Actually I opened it", "Hm, I might have opened it"])
def test_a_correction_or_a_doubt_closes_the_proposal(desk, correction):
    assert standing(talk(desk, WHOLE, correction)) == [("4821", {"1": 1}, "stale")]


def test_a_correction_finds_its_order_by_the_item(desk, two_items):
    thread = talk(desk, WHOLE, "Refund order 7001", "yes", "Actually I opened the headphones")
    assert [p.status for p in thread.proposals] == ["stale", "awaiting_approval"]


@pytest.mark.parametrize(
    "texts",
    [
        ["Refund the lamp from order 7001, unopened", "Also the kettle"],
        ["Refund the lamp from order 7001", "Yes, and the kettle too"],
        ["Refund order 4821", "Yes. Also refund the kettle from order 7001"],
        ["Refund order 4821, which is unopened, and order 7001"],
        ["Refund orders 4821 and 7001", "yes"],
    ],
)
def test_a_fact_does_not_spread_to_other_items_or_orders(desk, two_items, texts):
    thread = talk(desk, *texts)
    assert thread.messages[-1].text == "Is the item still unopened?"
    assert not any("2" in proposal.lines for proposal in thread.proposals)
    assert "2" in talk(desk, "yes").proposal.lines


@pytest.mark.parametrize(
    "change", ["Cancel the refund for the headphones", "Sorry, wrong order, I meant 7001"]
)
def test_a_change_of_mind_closes_the_proposal(desk, two_items, change):
    assert standing(talk(desk, WHOLE, change)) == [("4821", {"1": 1}, "stale")]


def test_an_item_that_was_refunded_is_not_taken_for_another(desk, two_items):
    desk.approve(talk(desk, "Refund the lamp from order 7001, unopened").proposal.id, by=AGENT)
    thread = talk(desk, "The lamp in order 7001 is unopened, refund it")
    assert (thread.messages[-1].kind, len(thread.proposals)) == ("declined", 1)
    assert talk(desk, "Refund the rest of order 7001", "yes").proposal.lines == {"2": 1}


def test_an_id_is_found_without_its_hash_and_capitals(desk, orders):
    orders.add("#W2378156", 1000)
    assert talk(desk, "refund w2378156, unopened").proposal.order_id == "#W2378156"


def test_only_ones_own_orders_are_offered_or_found(desk, orders):
    orders.add("9009", ("Secret telescope", 1, 100), customer_id=STRANGER.id)
    thread = talk(desk, "I want a refund", "9009", "Refund order 1234")
    offer, theirs, missing = (m.text for m in thread.messages if m.role == "assistant")
    assert "4821" in offer
    assert "9009" not in offer
    assert theirs.replace("9009", "1234") == missing


def test_a_failed_lookup_is_not_a_missing_order(desk, orders):
    orders.down = True
    assert "could not check" in talk(desk, WHOLE).messages[-1].text
    orders.down = False
    assert talk(desk, "Please try again").proposal.amount_minor == 7900


def test_a_policy_answer_cites_what_was_found_or_says_that_nothing_was(desk):
    assert talk(desk, "Are gift cards refundable?").messages[-1].citations[0].endswith("section-5")
    for question in (
        "Is there a warranty?",
        "Do you charge a restocking fee on returns?",
        "price match?",
        "do you do gift wrapping",
        "Is there a loyalty scheme?",
    ):
        silent = talk(desk, question).messages[-1]
        assert (silent.citations, "does not say" in silent.text) == ([], True)


def test_a_retriever_replaces_the_search(open_desk):
    found = [Document("Two years.", metadata={"source": "warranty.md", "section": "2"})]
    desk = open_desk(retriever=RunnableLambda(lambda query: found))
    assert talk(desk, "Is there a warranty?").messages[-1].citations == ["warranty:section-2"]


def test_a_question_about_delivery_starts_no_refund(desk):
    assert kinds(talk(desk, "Has order 4821 shipped yet?")) == ["text"]


def test_only_the_facts_that_can_still_matter_are_asked(desk, policy):
    (policy / "rules.toml").write_text("""
        [facts]
        unworn = "Is it unworn?"
        tags_attached = "Are the tags still attached?"
        faulty = "Is it faulty?"
        [[allow]]
        cites = "returns-policy:section-3"
        requires = { unworn = true, tags_attached = true }
        [[allow]]
        cites = "returns-policy:section-4"
        requires = { faulty = true }
    """)
    thread = talk(desk, "Refund order 4821. I never wore it.", "Yes they are")
    assert thread.messages[1].text == "Are the tags still attached?"
    assert {name: fact.value for name, fact in thread.proposal.facts.items()} == {
        "unworn": True,
        "tags_attached": True,
    }


def test_a_question_survives_a_side_question(desk):
    thread = talk(desk, "Refund order 4821", "What is the return window?", "yes")
    assert kinds(thread) == ["question", "text", "question", "proposal"]


def test_who_is_not_understood_twice_gets_a_person(desk):
    assert talk(desk, "purple").needs_person is None
    assert talk(desk, "purple again").needs_person == "not_understood"
    assert desk.reply("t", "Sam here. How can I help?", by=AGENT).needs_person is None


def test_a_yes_to_staff_does_not_answer_the_question_before(desk):
    talk(desk, "Refund order 4821")
    desk.reply("t", "Did you get my letter?", by=AGENT)
    assert talk(desk, "yes").proposal is None


def test_an_order_that_does_not_add_up_gets_a_person(desk, orders):
    orders.change("4821", payments=[{"reference": "pi_4821", "amount_minor": 100}])
    assert talk(desk, WHOLE).needs_person == "does_not_add_up"


def test_a_shop_rewords_the_conversation(open_desk, policy):
    (policy / "wording.toml").write_text('person_called = "Wir melden uns."\n')
    assert talk(open_desk(), "A person, please").messages[-1].text == "Wir melden uns."


@pytest.mark.parametrize(
    ("texts", "waiting"),
    [
        ([WHOLE, "please cancel that"], []),
        ([WHOLE, "I lied"], []),
        ([WHOLE, "I changed my mind"], []),
        (["Refund order 4821", "I changed my mind", "yes"], []),
        (["Refund order 4821", "Yes, I'll keep the headphones"], []),
        (["Refund order 7001", "The kettle is too small", "yes"], []),
        (["Refund order 7001", "yes", "I opened the kettle, it is too small"], []),
        ([WHOLE, "Cancel the refund. How long is the warranty?"], []),
        ([WHOLE, "sorry, it's 7001 not 4821", "the kettle", "yes"], [("7001", {"2": 1})]),
        (["Refund 4821 not 7001", "yes", "yes"], [("4821", {"1": 1})]),
        (["I don't want a refund for 4821, it's unopened. Is there a warranty?"], []),
        (["I want to exchange order 4821, it is unopened"], []),
        (["4821 is unopened, and I won't be returning it"], []),
        (["Order 4821 came today, still sealed, thanks!"], []),
        (["Order 4821, unopened"], [("4821", {"1": 1})]),
        (["Please change the address on order 4821", "yes"], []),
    ],
)
def test_what_is_not_wanted_is_not_left_waiting(desk, two_items, texts, waiting):
    proposals = talk(desk, *texts).proposals
    assert [(p.order_id, p.lines) for p in proposals if p.status == "awaiting_approval"] == waiting


@pytest.mark.parametrize(
    "answer",
    [
        "Yes, I changed my mind",
        "Unopened, changed my mind",
        "Yes and I will keep it that way",
        "OK I'll keep it sealed",
        "Yes, I'm keeping my old headphones",
    ],
)
def test_a_reason_or_a_promise_beside_an_answer_withdraws_nothing(desk, answer):
    thread = talk(desk, "Refund order 4821", answer)
    assert standing(thread) == [("4821", {"1": 1}, "awaiting_approval")]


def test_a_fact_of_one_item_does_not_reopen_the_choice(desk, two_items):
    thread = talk(desk, "Refund order 7001", "The kettle is unopened", "yes")
    assert thread.proposal.lines == {"1": 1, "2": 1}


def test_a_remark_is_not_a_request_where_no_fact_is_asked(open_desk, policy, two_items):
    (policy / "rules.toml").write_text('[[allow]]\ncites = "returns-policy:section-3"\n')
    desk = open_desk()
    assert kinds(talk(desk, "The kettle in order 7001 is for my dad")) == ["question"]
    assert standing(talk(desk, "the lamp")) == [("7001", {"1": 1}, "awaiting_approval")]
