"""Every refusal as `{"error": code, "message": ...}`."""

import logging
from collections.abc import Mapping
from http.client import responses
from typing import Any

from fastapi import Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from refundgraph.errors import RefundGraphError, StateVersionConflict, Unavailable

STATUSES = {
    "unauthorized": 401,
    "forbidden": 403,
    "not_found": 404,
    "proposal_closed": 409,
    "thread_busy": 409,
    "state_version_conflict": 409,
    "too_large": 413,
    "invalid_input": 422,
    "too_many_requests": 429,
    "node_failed": 500,
    "unavailable": 503,
}
_CODES = {status: code for code, status in STATUSES.items() if status not in (409, 500)}

log = logging.getLogger(__name__)


class Refusal(BaseModel):
    """The last three fields come only with `state_version_conflict`."""

    error: str
    message: str
    current_checkpoint_id: str | None = None
    current_state_version: int | None = None
    allowed_actions: list[str] | None = None


DOCUMENTED: dict[int | str, dict[str, Any]] = {
    status: {
        "model": Refusal,
        "description": " or ".join(f"`{code}`" for code in STATUSES if STATUSES[code] == status),
    }
    for status in STATUSES.values()
}


def refuse(error: RefundGraphError | RequestValidationError | HTTPException) -> Response:
    if isinstance(error, HTTPException):
        phrase = responses.get(error.status_code, "refused")
        code = _CODES.get(error.status_code, phrase.lower().replace(" ", "_"))
        refusal = Refusal(error=code, message=str(error.detail))
        return _respond(refusal, error.status_code, error.headers)
    if isinstance(error, RequestValidationError):
        return _respond(Refusal(error="invalid_input", message=_faults(error)), 422)
    retry = {"Retry-After": "1"} if isinstance(error, Unavailable) else None
    return _respond(refusal_of(error), STATUSES[error.code], retry)


def refusal_of(error: RefundGraphError) -> Refusal:
    if isinstance(error, Unavailable):
        log.warning("Answered 503: %s", error)  # The cause may name a host, so it stays here.
        message = "The database, the shop or its payment provider did not answer. Try again."
        return Refusal(error=error.code, message=message)
    refusal = Refusal(error=error.code, message=str(error))
    if isinstance(error, StateVersionConflict):
        refusal.current_checkpoint_id = error.current_checkpoint_id
        refusal.current_state_version = error.current_state_version
        refusal.allowed_actions = error.allowed_actions
    return refusal


def _respond(refusal: Refusal, status: int, headers: Mapping[str, str] | None = None) -> Response:
    body = refusal.model_dump_json(exclude_unset=True)
    return Response(body, status, headers, media_type="application/json")


def _faults(error: RequestValidationError) -> str:
    """Name each field at fault, without repeating its value, which may be private."""
    faults = (
        f"{'.'.join(map(str, fault['loc'][1:] or fault['loc']))}: {fault['msg']}"
        for fault in error.errors()[:5]
    )
    return "; ".join(faults).replace("Value error, ", "")
