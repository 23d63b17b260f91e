"""What a client looks up, and the two routes that need no sign-in."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Header, Request
from iso4217 import Currency

from refundgraph.errors import NotFound
from refundgraph.policy.passages import Passage
from refundgraph.service.context import Context
from refundgraph.state.base import Principal, Record


class Health(Record):
    status: Literal["ok"] = "ok"
    seconds_since_sweep: float | None
    """Since any process last finished a sweep. None if none has."""


class Received(Record):
    received: Literal[True] = True


def add_to(router: APIRouter, context: Context) -> None:
    desk, ask = context.desk, context.ask
    By = Annotated[Principal, Depends(context.person)]
    exponents = {each.code: each.exponent for each in Currency if each.exponent is not None}

    @router.get("/me", tags=["shop"])
    async def who_am_i(by: By) -> Principal:
        """Who the sign-in says is acting."""
        return by

    @router.get("/passages/{citation:path}", tags=["shop"])
    async def read_passage(citation: str, _: By) -> Passage:
        """The part of the policy that a message or a proposal cites, as it reads now."""
        if passage := desk.components.deps.policy.latest.passages.get(citation):
            return passage
        raise NotFound(f"The policy has no passage {citation!r}.")

    @router.get("/currencies", tags=["shop"])
    async def list_currencies(_: By) -> dict[str, int]:
        """The decimals of each currency's minor unit. A browser's own table differs for some."""
        return exponents

    @router.post("/webhooks/stripe", tags=["shop"])
    async def stripe_webhook(
        request: Request, stripe_signature: Annotated[str | None, Header()] = None
    ) -> Received:
        """A signed event makes the desk ask Stripe again. Nothing that it says is believed."""
        read = getattr(desk.components.deps.lookups.provider, "payment_references", None)
        if read is None:
            raise NotFound("This shop does not pay through Stripe.")
        await ask(desk.recheck(read(await request.body(), stripe_signature)))
        return Received()

    @router.get("/healthz", tags=["shop"])
    async def health() -> Health:
        """503 while the database does not answer."""
        return Health(seconds_since_sweep=await ask(desk.components.db.one("seconds_since_sweep")))
