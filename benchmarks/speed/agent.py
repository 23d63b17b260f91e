"""The conversation on LangChain's `create_agent`, with its approval middleware and the stock saver.

It has the same policy search as the product, and the same small ledger as the other peers. Its
model streams, since a customer watches the answer being written.
"""

import asyncio

from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langchain_openai import ChatOpenAI
from langgraph.types import Command

from benchmarks.model import QUESTION, REQUEST
from benchmarks.shop import STAFF
from benchmarks.speed.ledger import new_proposal, request_for
from refundgraph.adapters.sample import POLICY
from refundgraph.policy.folder import load_policy
from refundgraph.policy.search import search

INSTRUCTIONS = """\
You are a shop's refund assistant. Answer questions about the policy only from search_policy, and
cite each passage. For a refund, look the order up, ask for whatever is unclear, and then call
refund. Staff approve every refund. Never say that one was made unless the tool says so."""


def agent_steps(orders, provider, ledger, saver, model_url):
    """The three turns of one conversation, each a function of the order's id."""
    policy = load_policy(POLICY)

    async def search_policy(query: str):
        """Find what the shop's policy says."""
        passages = await asyncio.to_thread(search, policy, query)
        return "\n".join(f"[{p.citation}] {p.title}: {p.text}" for p in passages)

    async def get_order(order_id: str):
        """Look up an order's lines, status and dates."""
        order = await orders.get_order(order_id)
        return order.model_dump_json(exclude={"customer_id", "payments"}, exclude_defaults=True)

    async def refund(order_id: str, unopened: bool, lines: dict[str, int] | None = None):
        """Refund an order, or the quantities in `lines`. `unopened` is what the customer said."""
        order = (await orders.get_order(order_id)).model_dump(mode="json")
        if not unopened or await provider.list_refunds(order["payments"][0]["reference"]):
            return "The policy does not allow it."
        proposal = new_proposal(order)
        await ledger.propose(proposal)
        await ledger.approve(proposal, STAFF.id)
        await ledger.claim(proposal, order["payments"][0]["amount_minor"])
        reference = (await provider.refund(request_for(proposal))).reference
        await ledger.complete(proposal, reference)
        return f"Refunded: {reference}"

    agent = create_agent(
        ChatOpenAI(model="scripted", base_url=model_url, api_key="none", streaming=True),
        [search_policy, get_order, refund],
        system_prompt=INSTRUCTIONS,
        middleware=[HumanInTheLoopMiddleware({"refund": True})],
        checkpointer=saver,
    )

    async def run(order_id, input):
        await agent.ainvoke(input, {"configurable": {"thread_id": order_id}}, durability="sync")

    return [
        lambda id: run(id, {"messages": [("user", QUESTION)]}),
        lambda id: run(id, {"messages": [("user", REQUEST.format(id))]}),
        lambda id: run(id, Command(resume={"decisions": [{"type": "approve"}]})),
    ]
