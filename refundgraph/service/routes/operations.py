"""Running the service: the brake, erasure, metrics, and the two routes that need no sign-in."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Header, Request, Response

from refundgraph.errors import NotFound
from refundgraph.service import bodies
from refundgraph.service.context import Context
from refundgraph.state.base import Principal, Record
from refundgraph.state.notice import Notice
from refundgraph.state.proposal import Pause


class Health(Record):
    status: Literal["ok"] = "ok"
    seconds_since_sweep: float | None
    """Since any process last finished a sweep. None if none has."""


class Received(Record):
    received: Literal[True] = True


def add_to(router: APIRouter, context: Context) -> None:
    desk, ask = context.desk, context.ask
    By = Annotated[Principal, Depends(context.person)]

    @router.get("/pause", tags=["operations"])
    async def read_pause(by: By) -> Pause | None:
        """For staff: who paused payments and why, or null if they are not paused."""
        return await ask(desk.payments_pause(by=by))

    @router.post("/pause", tags=["operations"])
    async def pause_payments(body: bodies.Reason, by: By) -> Pause:
        """A supervisor halts all payments, in every process."""
        return await ask(desk.pause_payments(body.reason, by=by))

    @router.delete("/pause", tags=["operations"])
    async def resume_payments(by: By) -> None:
        """A supervisor lets payments go on."""
        await ask(desk.resume_payments(by=by))

    @router.post("/erasures", tags=["operations"])
    async def erase_customer(body: bodies.Erasure, by: By) -> None:
        """A supervisor erases a customer's words. The money records stay."""
        await ask(desk.erase_customer(body.customer_id, by=by))

    @router.get("/notices/stuck", tags=["operations"])
    async def read_stuck_notice(by: By) -> Notice | None:
        """The notice on which `notify` keeps failing, or null."""
        return await ask(desk.stuck_notice(by=by))

    @router.post("/notices/{notice_id}/skip", tags=["operations"])
    async def skip_notice(notice_id: int, body: bodies.Reason, by: By) -> None:
        """A supervisor passes over the stuck notice, on the record."""
        await ask(desk.skip_notice(notice_id, body.reason, by=by))

    @router.get(
        "/metrics",
        response_class=Response,
        responses={200: {"content": {"text/plain": {}}}},
        tags=["operations"],
    )
    async def read_metrics(by: By) -> Response:
        """For staff: the metrics, in Prometheus's text format."""
        text = await ask(desk.metrics(by=by))
        return Response(text, media_type="text/plain; version=0.0.4")

    @router.post("/webhooks/stripe", tags=["operations"])
    async def stripe_webhook(
        request: Request, stripe_signature: Annotated[str | None, Header()] = None
    ) -> Received:
        """A signed event makes the desk ask Stripe again. Nothing that it says is believed."""
        providers = desk.components.deps.lookups.providers
        readers = (getattr(provider, "payment_references", None) for provider in providers)
        if (read := next(filter(None, readers), None)) is None:
            raise NotFound("This shop does not pay through Stripe.")
        await ask(desk.recheck(read(await request.body(), stripe_signature)))
        return Received()

    @router.get("/healthz", tags=["operations"])
    async def health() -> Health:
        """503 while the database does not answer, or takes no writes."""
        return Health(seconds_since_sweep=await ask(desk.health()))
