"""The refund graph as a subgraph of a shop's larger agent. Run `python examples/subgraph.py`."""

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph

from refundgraph import Desk, Principal


def opening_hours(state: MessagesState):
    return {"messages": [("assistant", "We are open from 9 to 18, Monday to Saturday.")]}


def triage(state: MessagesState):
    """A real host would ask its model."""
    return "opening_hours" if "hours" in state["messages"][-1].text else "refunds"


def shop_agent(desk, checkpointer, wait_for_approval=False):
    host = StateGraph(MessagesState)
    host.add_node("opening_hours", opening_hours)
    # A subgraph hands its messages to its host only when it ends, so by default it never pauses.
    host.add_node("refunds", desk.build_graph(wait_for_approval=wait_for_approval))
    host.add_conditional_edges(START, triage, ["opening_hours", "refunds"])
    return host.compile(checkpointer)


def main():
    customer = Principal(id="c-1001", role="customer")
    staff = Principal(id="sam", role="agent")
    config = {"configurable": {"thread_id": "chat-1"}}

    with Desk.demo() as desk:
        agent = shop_agent(desk, InMemorySaver())

        shown = set()

        def turn(text):
            output = agent.invoke(
                {"messages": [("user", text)]}, config, context={"principal": customer}
            )
            for message in output["messages"]:
                if message.type == "ai" and message.id not in shown:
                    shown.add(message.id)
                    print(message.text)

        turn("Can I get a refund for order 4821?")
        turn("It is unopened.")
        turn("Can gift cards be returned?")

        # Staff decide at the desk, which pays. The subgraph reports it on its next turn.
        (proposal,) = desk.proposals(status="awaiting_approval", by=staff)
        desk.approve(proposal.id, by=staff)

        turn("What are your hours?")
        turn("Thanks!")


if __name__ == "__main__":
    main()
