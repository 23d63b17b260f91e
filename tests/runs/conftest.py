import pytest

from tests.fakes.openai import FakeOpenAI, say
from tests.runs.control import Freeze


@pytest.fixture
def model():
    with FakeOpenAI(otherwise=say("Anything else?")) as server:
        yield server


@pytest.fixture
def talking(open_desk, model):
    """A desk whose agents are played by `model`."""
    return open_desk(model=model.chat_model())


@pytest.fixture
def freeze(open_desk, orders):
    """Takes `open_desk` so that it thaws before the desks close."""
    source = Freeze(orders)
    yield source
    source.thawed.set()
