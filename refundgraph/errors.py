"""Every refusal that the product makes. Each has a stable `code` and a one-line message."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, ClassVar

if TYPE_CHECKING:
    from pydantic import ValidationError


class RefundGraphError(Exception):
    """The base of every refusal. `code` names its kind, and its text is meant for the caller.

    Each is also a `ValueError` or a `RuntimeError`, whose text LangGraph servers pass on. A run
    that was cancelled or failed is no error: see `Run.status`. Nor is an unknown order, which gets
    a `declined` message.
    """

    code: ClassVar[str]


class Forbidden(RefundGraphError, RuntimeError):
    """The caller's role, or the policy, does not allow it."""

    code = "forbidden"


class NotFound(RefundGraphError, RuntimeError):
    """It does not exist, or it is another customer's: the two look the same."""

    code = "not_found"


class InvalidInput(RefundGraphError, ValueError):
    """An argument, a setting or a file is wrong. Nothing was stored."""

    code = "invalid_input"

    @classmethod
    def of(cls, what: str, error: "ValidationError") -> "InvalidInput":
        """Name each field at fault, without repeating its value, which may be private."""
        faults = (
            ": ".join(filter(None, (".".join(map(str, fault["loc"])), fault["msg"])))
            for fault in error.errors()[:5]
        )
        return cls(f"{what}: {'; '.join(faults)}".replace("Value error, ", ""))


class ProposalClosed(RefundGraphError, RuntimeError):
    """The proposal is past the point at which this could be done."""

    code = "proposal_closed"


class ThreadBusy(RefundGraphError, RuntimeError):
    """Another run holds the thread. Wait for it, or cancel it."""

    code = "thread_busy"


class StateVersionConflict(RefundGraphError, RuntimeError):
    """The thread has moved since the caller last saw it.

    `current_checkpoint_id` and `current_state_version` say where it stands, and `allowed_actions`
    what can be done instead: `reload`, or `fork_from_<checkpoint id>`.
    """

    code = "state_version_conflict"

    def __init__(self, checkpoint_id: str | None, state_version: int, fork_from: str | None):
        super().__init__(f"The thread has moved on to version {state_version}.")
        self.current_checkpoint_id = checkpoint_id
        self.current_state_version = state_version
        self.allowed_actions = ["reload", *([f"fork_from_{fork_from}"] if fork_from else [])]
        self._fork_from = fork_from

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.current_checkpoint_id, self.current_state_version, self._fork_from)


class Unavailable(RefundGraphError, RuntimeError):
    """The database or the payment provider did not answer. The call can be repeated safely."""

    code = "unavailable"


class NodeFailed(RefundGraphError, RuntimeError):
    """A node that you added raised, interrupted or returned what it may not.

    The run fails with all that came before it stored, and `resume` runs the node again.
    """

    code = "node_failed"


class MissingExtra(InvalidInput, ImportError):
    """A feature's dependencies are not installed."""


def describe(error: BaseException) -> str:
    """For logs and records. Only our own errors are known not to quote a message or a key."""
    return str(error) if isinstance(error, RefundGraphError) else type(error).__name__


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Put around the late imports of a feature that the base install leaves out."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(
            f"{error.name} is missing: install the {extra} extra, as in refundgraph[{extra}]."
        ) from None
