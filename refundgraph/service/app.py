"""The app that `serve` runs: the router behind tokens, its OpenAPI document and the page."""

from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fastapi import Depends, FastAPI, Request, Response
from starlette.exceptions import HTTPException

from refundgraph.service.limits import Limits
from refundgraph.service.refusals import refuse
from refundgraph.service.router import SWEEP_SECONDS, refund_router
from refundgraph.service.tokens import bearer

if TYPE_CHECKING:
    from refundgraph.desk.async_desk import AsyncDesk
    from refundgraph.desk.blocking import Desk

PAGE = Path(__file__).parent / "page"
MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
PAGE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'; trusted-types 'none'"
    ),
    "Cache-Control": "no-cache",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def create_app(
    desk: "AsyncDesk | Desk",
    secret: str,
    limits: Limits | None = None,
    sweep_seconds: float | None = SWEEP_SECONDS,
) -> FastAPI:
    app = FastAPI(
        title="refundgraph",
        version=version("refundgraph"),
        openapi_url=None,  # FastAPI's own route would need no token.
        generate_unique_id_function=lambda route: route.name,
        exception_handlers={HTTPException: _refused, Exception: _failed},
    )
    signed_in = bearer(secret)
    router = refund_router(desk, principal=signed_in, limits=limits, sweep_seconds=sweep_seconds)

    @router.get("/openapi.json", dependencies=[Depends(signed_in)], tags=["shop"])
    async def read_openapi() -> dict[str, Any]:
        """This document."""
        return app.openapi()

    app.include_router(router)
    files = {path.name: path.read_bytes() for path in PAGE.iterdir() if path.suffix in MEDIA_TYPES}

    async def page_file(request: Request) -> Response:
        if (name := request.path_params.get("name", "index.html")) not in files:
            raise HTTPException(404)
        return Response(files[name], 200, PAGE_HEADERS, MEDIA_TYPES[Path(name).suffix])

    for path in ("/", "/page/{name}"):
        app.add_route(path, page_file, include_in_schema=False)
    return app


async def _refused(_: Request, error: Any) -> Response:
    return refuse(error)


async def _failed(_: Request, error: Any) -> Response:
    return refuse(HTTPException(500, "Something went wrong here. The server's log has more."))
