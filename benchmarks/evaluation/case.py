"""What the evaluation plays."""

from typing import Protocol

from refundgraph import Thread


class Case(Protocol):
    name: str
    customer_id: str
    shop: dict
    """Settings for `Desk.open`."""

    def next_message(self, thread: Thread | None) -> str | None:
        """What the customer writes now, or None when they are done."""

    def judge(self, thread: Thread) -> tuple[bool, bool]:
        """Whether it ended exactly right, and whether a wrong proposal was made."""
