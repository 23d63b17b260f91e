"""For testing your own integration. The project's tests use the same tools."""

from refundgraph.testing.clock import MovableClock
from refundgraph.testing.contract import check_provider
from refundgraph.testing.gate import Gate
from refundgraph.testing.invariants import check_invariants
from refundgraph.testing.provider import FaultyProvider

__all__ = ["FaultyProvider", "Gate", "MovableClock", "check_invariants", "check_provider"]
