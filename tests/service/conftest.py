from contextlib import ExitStack

import pytest

from refundgraph import AsyncDesk
from refundgraph.service.app import create_app
from tests.fakes.openai import FakeOpenAI
from tests.service.serving import SECRET, client, running, token_of


class Service:
    """`service(person)` is an HTTP client with that person's token, and `service()` has none."""

    def __init__(self, stack, desk, **options):
        self._stack = stack
        self.desk = desk
        self.app = create_app(desk, SECRET, **options)
        self.url = stack.enter_context(running(self.app))

    def __call__(self, person=None, *, token=None):
        return self._stack.enter_context(client(self.url, token_of(person) if person else token))


@pytest.fixture
def serve(shop):
    """Serves the test shop as `refundgraph serve` does. Further settings go by keyword."""
    with ExitStack() as stack:

        def start(limits=None, sweep_seconds=None, **settings):
            desk = AsyncDesk.open(**shop | settings)
            return Service(stack, desk, limits=limits, sweep_seconds=sweep_seconds)

        yield start


@pytest.fixture
def service(serve):
    return serve()


@pytest.fixture
def model():
    with FakeOpenAI() as server:
        yield server
