"""What the ledger relies on a `PaymentProvider` to do, as checks that run against a real one."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import timedelta
from uuid import uuid4

from refundgraph.ports import ListsAccountRefunds, PaymentProvider, ProviderRefund, RefundRequest
from refundgraph.settings import utc_now

NewPayment = Callable[[int, str], Awaitable[str]]

_CLOCK_SKEW = timedelta(hours=1)


async def check_provider(
    provider: PaymentProvider,
    new_payment: NewPayment,
    *,
    currency: str = "EUR",
    zero_decimal_currency: str | None = "JPY",
    page_size: int = 100,
) -> None:
    """Raise one `AssertionError` that lists each promise that `provider` breaks.

    It makes real refunds, so give it a test account. `new_payment(amount_minor, currency)` makes
    a captured payment there and returns its reference. `page_size` is the most refunds that the
    provider lists in one answer; one more than that are made. Pass `zero_decimal_currency=None`
    if the account takes none.
    """
    if not isinstance(provider, PaymentProvider):
        raise AssertionError("A provider has name, key_lifetime, refund and list_refunds.")
    if not isinstance(provider.key_lifetime, timedelta) or provider.key_lifetime < timedelta(0):
        raise AssertionError("A provider's key_lifetime is a timedelta of zero or more.")

    suite = _Suite(provider, new_payment, currency)
    promises: dict[str, Callable[[], Awaitable[None]]] = {
        "A refund is for the exact amount": lambda: suite.exact_amount(currency),
        "A refund is listed with its key and reference": suite.listed_with_key,
        "Different keys make different refunds": suite.different_keys,
        "A list holds only that payment's refunds": suite.only_that_payment,
        "A list is complete past one page": lambda: suite.complete_list(page_size + 1),
    }
    if provider.key_lifetime:
        promises["A key sent twice makes one refund"] = suite.same_key_twice
        promises["A key sent several times at once makes one refund"] = suite.same_key_at_once
    if isinstance(provider, ListsAccountRefunds):
        promises["The account's list has a new refund"] = lambda: suite.in_account(provider)
    if zero_decimal_currency:
        promises["A zero-decimal amount is exact"] = lambda: suite.exact_amount(
            zero_decimal_currency
        )

    broken = []
    for promise, check in promises.items():
        try:
            await check()
        except AssertionError as error:
            broken.append(f"- {promise}: {error}")
        except Exception as error:
            broken.append(f"- {promise}: raised {error!r}")
    if broken:
        raise AssertionError("\n".join([f"{provider.name} breaks these promises:", *broken]))


@dataclass
class _Suite:
    provider: PaymentProvider
    new_payment: NewPayment
    currency: str

    async def exact_amount(self, currency: str) -> None:
        payment = await self.new_payment(5000, currency)
        answer = await self._refund(_request(payment, 1230, currency))
        _expect("the amount answered", answer.amount_minor, 1230)
        _expect("the amounts listed", await self._amounts(payment), [1230])

    async def listed_with_key(self) -> None:
        request = await self._first_request()
        answer = await self._refund(request)
        listed = await self.provider.list_refunds(request.payment_reference)
        _expect("the keys listed", [refund.key for refund in listed], [request.key])
        if not answer.reference:
            raise AssertionError("the answer has no reference to put on a receipt")
        _expect("the reference listed", listed[0].reference, answer.reference)

    async def different_keys(self) -> None:
        first = await self._first_request()
        payment = first.payment_reference
        # The parts of a split refund differ only at the end of their keys.
        requests = [first.model_copy(update={"key": f"{first.key}:{n}"}) for n in (1, 2)]
        references = {(await self._refund(request)).reference for request in requests}
        _expect("the amounts listed", await self._amounts(payment), [1000, 1000])
        _expect("the number of different references", len(references), 2)

    async def only_that_payment(self) -> None:
        untouched = await self.new_payment(5000, self.currency)
        await self._refund(await self._first_request())
        _expect("the amounts listed for another payment", await self._amounts(untouched), [])

    async def complete_list(self, count: int) -> None:
        payment = await self.new_payment(100 * count, self.currency)
        for _ in range(count):
            await self._refund(_request(payment, 100, self.currency))
        listed = await self.provider.list_refunds(payment)
        _expect("the number listed", len(listed), count)
        _expect("the number of different references", len({r.reference for r in listed}), count)

    async def in_account(self, lister: ListsAccountRefunds) -> None:
        since, request = utc_now() - _CLOCK_SKEW, await self._first_request()
        await self._refund(request)
        page = await lister.list_account_refunds(since, None)
        listed = [
            (refund.amount_minor, request.payment_reference in refund.payment_references)
            for refund in page
            if refund.key == request.key
        ]
        _expect("its amount, and whether it names its payment", listed, [(1000, True)])

    async def same_key_twice(self) -> None:
        request = await self._first_request()
        first, second = await self._refund(request), await self._refund(request)
        _expect("the amounts listed", await self._amounts(request.payment_reference), [1000])
        _expect("the second reference", second.reference, first.reference)

    async def same_key_at_once(self) -> None:
        request = await self._first_request()
        # A request that loses the race may raise, but may not say that no money moved.
        answers = await asyncio.gather(
            *(self.provider.refund(request) for _ in range(4)), return_exceptions=True
        )
        _expect("the amounts listed", await self._amounts(request.payment_reference), [1000])
        if any(isinstance(a, ProviderRefund) and a.status == "failed" for a in answers):
            raise AssertionError("one answer was `failed`, though the refund was made")

    async def _first_request(self) -> RefundRequest:
        """A small part of a new payment, so that a repeat is not refused for its size."""
        return _request(await self.new_payment(5000, self.currency), 1000, self.currency)

    async def _refund(self, request: RefundRequest) -> ProviderRefund:
        answer = await self.provider.refund(request)
        if answer.status == "failed":
            raise AssertionError(f"a valid refund failed ({answer.reason})")
        return answer

    async def _amounts(self, payment: str) -> list[int]:
        listed = await self.provider.list_refunds(payment)
        return [refund.amount_minor for refund in listed if refund.status != "failed"]


def _request(payment: str, amount_minor: int, currency: str) -> RefundRequest:
    name = f"check_{uuid4().hex}"
    return RefundRequest(
        key=name,
        proposal_id=name,
        order_id="check",
        customer_id="check",
        payment_reference=payment,
        amount_minor=amount_minor,
        currency=currency,
    )


def _expect(what: str, found: object, expected: object) -> None:
    if found != expected:
        raise AssertionError(f"{what}: expected {expected!r}, found {found!r}")
