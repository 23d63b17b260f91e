"""A payment provider in memory that fails when, and how, a test tells it to."""

import threading
from collections import defaultdict, deque
from datetime import datetime, timedelta
from typing import Literal, NamedTuple, get_args

from refundgraph.errors import InvalidInput, NotFound
from refundgraph.ports import Clock, ProviderRefund, RefundRequest
from refundgraph.settings import utc_now
from refundgraph.testing.gate import Gate

Fault = Literal["ok", "lose_request", "lose_reply", "error", "refuse", "fail", "pending", "delay"]
Pause = Literal["before_refund", "after_refund", "lookup"]
Status = Literal["succeeded", "pending", "failed"]


class StoredRefund(ProviderRefund):
    """A refund in the provider's own record."""

    payment_reference: str

    def as_answer(self) -> ProviderRefund:
        return ProviderRefund(**self.model_dump(exclude={"payment_reference"}))


class _KeyUse(NamedTuple):
    at: datetime
    position: int


class FaultyProvider:
    """A `PaymentProvider` that works until it is scripted not to. Safe across threads.

    It knows every payment and never refuses an amount, so that whatever is paid twice shows in
    `refunds`. `requests` holds every request that was sent to it, lost ones too, and `lookups`
    counts the calls of `list_refunds`.
    """

    def __init__(
        self,
        name: str = "faulty",
        key_lifetime: timedelta = timedelta(hours=24),
        clock: Clock = utc_now,
    ) -> None:
        self.name = name
        self.key_lifetime = key_lifetime
        self.requests: list[RefundRequest] = []
        self.refunds: list[StoredRefund] = []
        self.lookups = 0
        self._clock = clock
        self._lock = threading.RLock()
        self._keys: dict[str, _KeyUse] = {}
        self._faults: deque[Fault] = deque()
        self._delayed: list[RefundRequest] = []
        self._failing_lookups = 0
        self._gates: defaultdict[Pause, deque[Gate]] = defaultdict(deque)

    async def refund(self, request: RefundRequest) -> ProviderRefund:
        with self._lock:
            self.requests.append(request)
            fault = self._faults.popleft() if self._faults else "ok"
        await self._hold("before_refund")
        try:
            return self._answer(request, fault)
        finally:
            await self._hold("after_refund")

    async def list_refunds(self, payment_reference: str) -> list[ProviderRefund]:
        with self._lock:
            self.lookups += 1
        await self._hold("lookup")
        with self._lock:
            if self._failing_lookups:
                self._failing_lookups -= 1
                raise ConnectionError("The provider did not answer the lookup.")
            return [r.as_answer() for r in self.refunds if r.payment_reference == payment_reference]

    def script(self, *faults: Fault) -> None:
        """Queue one fault for each coming call of `refund`. After them, calls succeed.

        | fault          | the caller gets         | the provider stores       |
        |----------------|-------------------------|---------------------------|
        | `ok`           | `succeeded`             | the refund                |
        | `pending`      | `pending`               | the refund; see `settle`  |
        | `fail`         | `failed`                | a failed refund           |
        | `refuse`       | `failed`, no reference  | nothing                   |
        | `error`        | an exception (a 500)    | nothing                   |
        | `lose_request` | `ConnectionError`       | nothing                   |
        | `lose_reply`   | `ConnectionError`       | the refund                |
        | `delay`        | `TimeoutError`          | the refund, at `land`     |

        Under a key that it remembers, it stores nothing new and answers with the refund it has.
        """
        for fault in faults:
            _check_choice(fault, get_args(Fault))
        self._faults.extend(faults)

    def fail_lookups(self, n: int) -> None:
        """Make the next `n` calls of `list_refunds` raise. Zero ends the outage."""
        with self._lock:
            self._failing_lookups = n

    def pause(self, where: Pause) -> Gate:
        """Hold the next call that gets there. A lookup is held before it reads the record."""
        _check_choice(where, get_args(Pause))
        gate = Gate()
        with self._lock:
            self._gates[where].append(gate)
        return gate

    def land(self) -> None:
        """Let every delayed request arrive."""
        with self._lock:
            while self._delayed:
                self._make(self._delayed.pop(0), "succeeded")

    def forget_keys(self) -> None:
        """From now on, a key that was used before makes a new refund."""
        with self._lock:
            self._keys.clear()

    def settle(self, key: str, status: Status) -> None:
        """Settle the pending refund that bears `key`, or reverse it after it succeeded."""
        _check_choice(status, get_args(Status))
        with self._lock:
            for position, refund in reversed(list(enumerate(self.refunds))):
                if refund.key == key:
                    self.refunds[position] = refund.model_copy(update=_outcome(status))
                    return
        raise NotFound(f"No refund bears the key {key!r}.")

    def refund_elsewhere(self, payment_reference: str, amount_minor: int) -> StoredRefund:
        """A refund with no key, as if made in the provider's dashboard."""
        return self._store(payment_reference, amount_minor, None, "succeeded")

    def paid_minor(self, payment_reference: str | None = None) -> int:
        """What has left or is leaving (succeeded and pending), for one payment or for all."""
        with self._lock:
            return sum(
                refund.amount_minor
                for refund in self.refunds
                if refund.status != "failed"
                and payment_reference in (None, refund.payment_reference)
            )

    async def _hold(self, where: Pause) -> None:
        with self._lock:
            gate = self._gates[where].popleft() if self._gates[where] else None
        if gate:
            await gate.pass_through()

    def _answer(self, request: RefundRequest, fault: Fault) -> ProviderRefund:
        match fault:
            case "ok":
                return self._make(request, "succeeded")
            case "pending":
                return self._make(request, "pending")
            case "fail":
                return self._make(request, "failed")
            case "refuse":
                return ProviderRefund(
                    status="failed",
                    amount_minor=request.amount_minor,
                    key=request.key,
                    reason="refused",
                )
            case "error":
                raise RuntimeError("The provider answered 500.")
            case "lose_request":
                raise ConnectionError("The request was lost.")
            case "lose_reply":
                self._make(request, "succeeded")
                raise ConnectionError("The reply was lost.")
            case "delay":
                with self._lock:
                    self._delayed.append(request)
                raise TimeoutError("The provider did not answer in time.")

    def _make(self, request: RefundRequest, status: Status) -> ProviderRefund:
        asked = (request.payment_reference, request.amount_minor)
        with self._lock:
            now = self._clock()
            use = self._keys.get(request.key)
            if use is None or now - use.at >= self.key_lifetime:
                self._keys[request.key] = _KeyUse(now, len(self.refunds))
                return self._store(*asked, request.key, status).as_answer()
            earlier = self.refunds[use.position]
        if (earlier.payment_reference, earlier.amount_minor) != asked:
            raise RuntimeError("The key was first used for another payment or amount.")
        return earlier.as_answer()

    def _store(
        self, payment_reference: str, amount_minor: int, key: str | None, status: Status
    ) -> StoredRefund:
        with self._lock:
            refund = StoredRefund.model_validate(
                {
                    "payment_reference": payment_reference,
                    "amount_minor": amount_minor,
                    "reference": f"re_{len(self.refunds) + 1}",
                    "key": key,
                    **_outcome(status),
                }
            )
            self.refunds.append(refund)
            return refund


def _outcome(status: Status) -> dict[str, str | None]:
    return {"status": status, "reason": "declined" if status == "failed" else None}


def _check_choice(given: str, choices: tuple[str, ...]) -> None:
    if given not in choices:
        raise InvalidInput(f"{given!r} is not one of: {', '.join(choices)}.")
