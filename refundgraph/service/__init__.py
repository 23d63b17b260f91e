"""The desk over HTTP: a router for a host's FastAPI app, and the app that `serve` runs."""

from refundgraph.errors import needs_extra

with needs_extra("service"):
    from refundgraph.service.limits import Limits
    from refundgraph.service.router import refund_router

__all__ = ["Limits", "refund_router"]
