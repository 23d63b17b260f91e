"""What llama.cpp really streamed for SmolLM2-1.7B-Instruct, replayed through ChatOpenAI."""

import json
from pathlib import Path

from langchain_core.language_models import FakeListChatModel

from tests.fakes.openai import FakeOpenAI, Reply
from tests.shop import CUSTOMER

TURNS = json.loads(Path(__file__).with_name("recording.json").read_text("utf-8"))


def test_a_real_servers_streams_give_the_same_conversation(open_desk, provider):
    with FakeOpenAI() as server:
        desk = open_desk(model=server.chat_model(stream_usage=True))
        for turn in TURNS:
            server.add(*(Reply(recording=stream) for stream in turn["streams"]))
            thread = desk.say(turn["text"], turn["text"], by=CUSTOMER)
            assert (thread.run.error, len(server.script)) == (None, 0)
            assert thread.messages[-1].kind == turn["kind"]
    assert provider.requests == []


def test_one_model_serves_one_desk_after_another(open_desk):
    """As in a notebook whose first cell is run again: each desk has an event loop of its own."""
    with FakeOpenAI() as server:
        model, turn = server.chat_model(max_retries=0), TURNS[-1]
        for thread_id in ("first", "second"):
            server.add(*(Reply(recording=stream) for stream in turn["streams"]))
            with open_desk(model=model) as desk:
                assert desk.say(thread_id, turn["text"], by=CUSTOMER).run.error is None


def test_a_model_that_cannot_bind_tools_still_talks_and_streams(open_desk):
    desk = open_desk(model=FakeListChatModel(responses=["Hello there."]))
    config, context = {"configurable": {"thread_id": "t"}}, {"principal": CUSTOMER}
    hello = {"messages": [("user", "Hello")]}
    deltas = desk.graph.stream(hello, config, context=context, stream_mode="custom")
    assert "".join(delta["text"] for delta in deltas) == "Hello there."
    last = desk.graph.invoke(hello, config, context=context)["messages"][-1]
    assert last.content == last["content"] == "Hello there."
