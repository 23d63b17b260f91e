"""Runs: where they are, stopping them, and keeping what they had written."""

from typing import Annotated

from fastapi import APIRouter, Depends

from refundgraph.service import bodies
from refundgraph.service.context import Context
from refundgraph.state.base import Principal
from refundgraph.state.thread import Cancellation, Run, Thread


def add_to(router: APIRouter, context: Context) -> None:
    desk, ask = context.desk, context.ask
    By = Annotated[Principal, Depends(context.person)]

    @router.get("/runs/{run_id}", tags=["runs"])
    async def read_run(run_id: str, by: By) -> Run:
        """Its status, what it is waiting for, and where it could go on from."""
        return await ask(desk.run(run_id, by=by))

    @router.post("/runs/{run_id}/cancel", tags=["runs"])
    async def cancel_run(run_id: str, by: By, body: bodies.Cancel | None = None) -> Cancellation:
        """Stop a run, whichever process has it, and learn whether money moved."""
        body = body or bodies.Cancel()
        bodies.agree("run_id", body.run_id, run_id)
        return await ask(
            desk.cancel(run_id, body.reason or "user_requested", body.expected_state_version, by=by)
        )

    @router.post("/runs/{run_id}/fragments", tags=["runs"])
    async def save_fragment(run_id: str, body: bodies.Fragment, by: By) -> Thread:
        """Keep unpublished text as the caller's own draft. It never becomes an answer."""
        context.usage.take_turn(by)
        return await ask(desk.save_fragment(run_id, body.seq, by=by))
