"""What llama.cpp's server really streamed for SmolLM2-1.7B-Instruct, replayed through ChatOpenAI."""

import json
from pathlib import Path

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
