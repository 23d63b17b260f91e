"""A shop's own `create_agent` bot that hands refunds to the desk as a tool.

The bot keeps its checkpoints in the same database as the desk, in tables of its own. With
`langchain` installed and `REFUNDGRAPH_DATABASE_URL` set, run
`python examples/support_bot.py openai:gpt-5-mini`, and approve with `refundgraph approve`.
"""

import os
import sys
from itertools import takewhile

from langchain.agents import create_agent
from langgraph.checkpoint.postgres import PostgresSaver

from refundgraph import Desk, Principal

PROMPT = (
    "You are a shop's support assistant. For anything about returns or refunds, and for any answer "
    "to the refund desk's questions, call refund_desk."
)


def opening_hours() -> str:
    """When the shop is open."""
    return "From 9 to 18, Monday to Saturday."


def support_bot(desk, model, checkpointer):
    tools = [opening_hours, desk.as_tool()]
    return create_agent(model, tools, system_prompt=PROMPT, checkpointer=checkpointer)


def answer(bot, thread_id, text, customer):
    """One turn. The desk's words are always shown, even if the model goes on after them."""
    config = {"configurable": {"thread_id": thread_id}}
    output = bot.invoke({"messages": [("user", text)]}, config, context={"principal": customer})
    last, *earlier = takewhile(lambda m: m.type != "human", reversed(output["messages"]))
    from_desk = [message.text for message in earlier if message.name == "refund_desk"]
    return "\n\n".join(dict.fromkeys([*from_desk, last.text]))


def main(model):
    url = os.environ["REFUNDGRAPH_DATABASE_URL"]
    customer = Principal(id="c-1001", role="customer")  # from the shop's own sign-in
    with Desk.open() as desk, PostgresSaver.from_conn_string(url) as checkpointer:
        checkpointer.setup()
        bot = support_bot(desk, model, checkpointer)
        for line in sys.stdin:
            if line.strip():
                print(answer(bot, "chat-1", line, customer))


if __name__ == "__main__":
    main(sys.argv[1])
