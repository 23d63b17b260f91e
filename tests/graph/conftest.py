import pytest
from langgraph.checkpoint.memory import InMemorySaver


@pytest.fixture(params=["our saver", "InMemorySaver"])
def graph(request, desk):
    return desk.graph if request.param == "our saver" else desk.build_graph(InMemorySaver())
