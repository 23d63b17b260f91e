"""A refund agent that can be trusted with money.

Open a `Desk` with `Desk.demo()` for a sample shop or `Desk.open()` for your own, and give each call
the acting `Principal` as `by`. `help(Desk)` lists what it can do.

Names are imported at first use, so that the command line starts without LangGraph.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from refundgraph.api import *  # noqa: F403


def __getattr__(name: str) -> object:
    # Every export is a class. Any other name may be a submodule, which Python then imports itself.
    if not name[:1].isupper() and name != "__all__":
        raise AttributeError(name)
    return getattr(import_module("refundgraph.api"), name)


def __dir__() -> list[str]:
    return list(import_module("refundgraph.api").__all__)
