"""A shop's own FastAPI service, with refunds mounted behind the sign-in that it already has.

Run it with `python examples/host_service.py`: it plays one refund through and ends.
"""

import secrets
from typing import Annotated

from fastapi import Cookie, FastAPI
from fastapi.testclient import TestClient

from refundgraph import AsyncDesk, Principal
from refundgraph.service import refund_router

sessions: dict[str, Principal] = {}
"""Stands for the shop's session store."""


async def signed_in(session: Annotated[str, Cookie()] = "") -> Principal | None:
    """The only thing that refundgraph needs from the host: who is acting. None is a 401."""
    return sessions.get(session)


desk = AsyncDesk.demo()  # For your own shop, AsyncDesk.open(). It opens and closes with the app.
app = FastAPI()
app.include_router(refund_router(desk, principal=signed_in), prefix="/refunds")


def sign_in(person: Principal) -> dict[str, str]:
    session = secrets.token_urlsafe()
    sessions[session] = person
    return {"Cookie": f"session={session}"}


def main() -> None:
    customer = sign_in(Principal(id="c-1001", role="customer"))
    staff = sign_in(Principal(id="sam", role="agent"))
    with TestClient(app) as client:
        print("Signed out:", client.get("/refunds/threads").status_code)

        turn = {"expected_state_version": 0, "user_message": "Refund order 4821, it is unopened."}
        thread = client.post("/refunds/threads/t1/runs?wait=true", json=turn, headers=customer)
        proposal = thread.json()["proposal"]
        print("Proposed:", proposal["amount_minor"], proposal["currency"])

        approve = f"/refunds/proposals/{proposal['id']}/approve"
        print("The customer approves:", client.post(approve, headers=customer).json()["error"])
        print("Staff approve:", client.post(approve, headers=staff).json()["status"])


if __name__ == "__main__":
    main()
