"""What a shop gives a LangGraph server: its orders, its sign-in, and a factory of its own."""

import asyncio
from functools import cache

from langgraph_sdk import Auth

from refundgraph import Desk
from refundgraph.settings import utc_now
from tests.shop import Orders

orders = Orders(utc_now)
auth = Auth()

USERS = {
    "customer": {"identity": "c-1001"},
    "stranger": {"identity": "c-2002"},
    "agent": {"identity": "sam", "role": "agent"},
}


@auth.authenticate
async def authenticate(authorization: str | None):
    if authorization not in USERS:
        raise Auth.exceptions.HTTPException(status_code=401)
    return USERS[authorization]


async def graph():
    return (await asyncio.to_thread(_desk)).build_graph()


_desk = cache(Desk.open)
