import pytest
from langchain_core.documents import Document

from refundgraph.adapters.sample import POLICY
from refundgraph.policy.folder import Policy, load_policy
from refundgraph.policy.passages import read_passages
from refundgraph.policy.rules import Rules
from refundgraph.policy.search import passages_of, search

SAMPLE = load_policy(POLICY)


def policy_of(markdown):
    return Policy(Rules(), {p.citation: p for p in read_passages("doc", markdown)})


@pytest.mark.parametrize(
    ("question", "section"),
    [
        ("Can I return something unopened?", 3),
        ("What is the return window?", 3),
        ("It arrived DAMAGED", 4),
        ("Can I send back a gift card?", 5),
        ("do you refund the shipping cost", 6),
        ("When will the money be in my bank account?", 7),
    ],
)
def test_the_best_passage_comes_first(question, section):
    assert search(SAMPLE, question)[0].citation == f"returns-policy:section-{section}"


@pytest.mark.parametrize("question", ["", "?!", "What is the weather in Paris?", "can you do it"])
def test_nothing_is_found_when_nothing_is_relevant(question):
    assert search(SAMPLE, question) == []


@pytest.mark.parametrize("text", ['"{}', "title:{} AND (", "-{}*", "NOT {}^9", "\x00\ud800 {}"])
def test_a_question_is_never_query_syntax(text):
    assert search(SAMPLE, text.format("coupon"))[0].section == "section-6"


def test_one_section_among_many():
    policy = policy_of("".join(f"## {n}. Returns\nReturning model x{n}.\n" for n in range(500)))
    assert [passage.section for passage in search(policy, "return my x317")] == ["section-317"]
    assert len(search(policy, "returned", limit=7)) == 7
    assert search(policy, "returned", limit=0) == []


@pytest.mark.parametrize("markdown", ["", "# Returns"])
def test_a_policy_without_text(markdown):
    assert search(policy_of(markdown), "returns") == []


def test_a_retrievers_documents_are_cited_like_the_folders():
    documents = [
        Document("a", metadata={"source": "policies/returns-policy.md", "section": 3}),
        Document("b", metadata={"source": "faq", "section": "shipping", "title": "Shipping"}),
        Document("c\x00"),
    ]
    assert [(p.citation, p.text) for p in passages_of(documents)] == [
        ("returns-policy:section-3", "a"),
        ("faq:shipping", "b"),
        ("policy", "c"),
    ]
