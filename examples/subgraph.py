"""The refund graph as a subgraph of a shop's larger agent. Run `python examples/subgraph.py`."""

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command

from refundgraph import Desk, Principal


def opening_hours(state: MessagesState):
    return {"messages": [("assistant", "We are open from 9 to 18, Monday to Saturday.")]}


def triage(state: MessagesState):
    """A real host would ask its model."""
    return "opening_hours" if "hours" in state["messages"][-1].text else "refunds"


def shop_agent(desk, checkpointer):
    host = StateGraph(MessagesState)
    host.add_node("opening_hours", opening_hours)
    host.add_node("refunds", desk.build_graph())
    host.add_conditional_edges(START, triage, ["opening_hours", "refunds"])
    return host.compile(checkpointer)


def main():
    customer = Principal(id="c-1001", role="customer")
    staff = Principal(id="sam", role="agent")
    config = {"configurable": {"thread_id": "chat-1"}}

    with Desk.demo() as desk:
        agent = shop_agent(desk, InMemorySaver())

        def turn(input):
            output = agent.invoke(input, config, context={"principal": customer})
            if "__interrupt__" in output:  # A paused subgraph has not handed its messages back.
                waiting = output["__interrupt__"][0].value
                print(waiting["text"])
                return waiting["proposal_id"]
            print(output["messages"][-1].text)
            return None

        turn({"messages": [("user", "What are your hours?")]})
        turn({"messages": [("user", "Can I get a refund for order 4821?")]})
        proposal_id = turn({"messages": [("user", "It is unopened.")]})

        # Staff decide at the desk, which pays. A resume only wakes the subgraph to report it.
        desk.approve(proposal_id, by=staff)
        turn(Command(resume="decided"))


if __name__ == "__main__":
    main()
