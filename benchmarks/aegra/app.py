"""What Aegra loads: the graph's factory, and a sign-in whose tokens the benchmark makes up."""

import json
import os

from langgraph_sdk import Auth

from refundgraph.studio import graph

__all__ = ["auth", "graph"]

auth = Auth()


@auth.authenticate
async def authenticate(headers):
    users = json.loads(os.environ["BENCHMARK_USERS"])
    if user := users.get(headers.get("authorization")):
        return user
    raise Auth.exceptions.HTTPException(status_code=401)
