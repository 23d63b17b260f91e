"""What surrounds each route. It is a route class, so it travels with the router into any app."""

import json
from collections.abc import AsyncGenerator, Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from starlette.exceptions import HTTPException

from refundgraph.errors import Forbidden, RefundGraphError
from refundgraph.service.refusals import refuse


def guarded_route(body_bytes: int) -> type[APIRoute]:
    class BoundedRequest(Request):
        async def stream(self) -> AsyncGenerator[bytes, None]:
            declared, size = int(self.headers.get("content-length", 0)), 0
            if declared <= body_bytes:
                async for chunk in super().stream():
                    if (size := size + len(chunk)) > body_bytes:
                        break
                    yield chunk
            if max(declared, size) > body_bytes:
                raise HTTPException(413, f"The limit for a body is {body_bytes:,} bytes.")

        async def json(self) -> Any:
            """What is not JSON stays bytes, for `Body` to refuse once the caller is known."""
            body = await self.body()
            try:
                return json.loads(body)
            except (ValueError, RecursionError):
                return body

    class GuardedRoute(APIRoute):
        def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
            handle = super().get_route_handler()

            async def guarded(request: Request) -> Response:
                try:
                    _refuse_forgery(request)
                    response = await handle(BoundedRequest(request.scope, request.receive))
                except (RefundGraphError, RequestValidationError, HTTPException) as error:
                    response = refuse(error)
                response.headers["Cache-Control"] = "no-store"
                response.headers["X-Content-Type-Options"] = "nosniff"
                return response

            return guarded

    return GuardedRoute


def _refuse_forgery(request: Request) -> None:
    """Approving needs no body, so with a host's cookies another site's form could do it.

    A browser sends JSON or a token to another origin only where that origin's CORS allows it.
    """
    headers = request.headers
    if (
        request.method == "POST"
        and headers.get("sec-fetch-site") in ("cross-site", "same-site")
        and "authorization" not in headers
        and not headers.get("content-type", "").startswith("application/json")
    ):
        raise Forbidden("A POST from another site must have Content-Type: application/json.")
