"""The public names. Import them from `refundgraph`."""

from refundgraph.desk.async_desk import AsyncDesk
from refundgraph.desk.blocking import Desk
from refundgraph.errors import (
    Forbidden,
    InvalidInput,
    NotFound,
    ProposalClosed,
    RefundGraphError,
    StateVersionConflict,
    ThreadBusy,
    Unavailable,
)
from refundgraph.ports import OrderSource, PaymentProvider, ProviderRefund, RefundRequest
from refundgraph.state.base import Page, Principal
from refundgraph.state.history import History
from refundgraph.state.order import Line, Order, Payment
from refundgraph.state.proposal import Entry, Proposal, Receipt
from refundgraph.state.thread import Cancellation, Event, Message, Run, Thread

__all__ = [
    "AsyncDesk",
    "Cancellation",
    "Desk",
    "Entry",
    "Event",
    "Forbidden",
    "History",
    "InvalidInput",
    "Line",
    "Message",
    "NotFound",
    "Order",
    "OrderSource",
    "Page",
    "Payment",
    "PaymentProvider",
    "Principal",
    "Proposal",
    "ProposalClosed",
    "ProviderRefund",
    "Receipt",
    "RefundGraphError",
    "RefundRequest",
    "Run",
    "StateVersionConflict",
    "Thread",
    "ThreadBusy",
    "Unavailable",
]
