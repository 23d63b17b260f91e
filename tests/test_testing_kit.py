"""The kit that users test with: the clock, the faulty provider and the two checkers."""

import asyncio
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta, timezone
from uuid import uuid4

import pytest

from refundgraph import Desk
from refundgraph.errors import InvalidInput, NotFound
from refundgraph.ports import ProviderRefund, RefundRequest
from refundgraph.testing import FaultyProvider, Gate, MovableClock, check_invariants, check_provider
from tests.runs.control import Postgres
from tests.shop import AGENT, propose

pytestmark = pytest.mark.anyio


def request(key="k1", payment="pi_1", amount_minor=7900):
    return RefundRequest(
        key=key,
        proposal_id="p1",
        order_id="4821",
        payment_reference=payment,
        amount_minor=amount_minor,
        currency="EUR",
    )


async def new_payment(amount_minor, currency):
    return f"{currency}_{uuid4().hex}"


@pytest.mark.slow
def test_the_kit_does_not_need_pytest():
    code = "import sys; sys.modules['pytest'] = None; import refundgraph.testing"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_the_clock_stands_still_until_it_is_advanced():
    clock = MovableClock(datetime(2027, 1, 1, 1, tzinfo=timezone(timedelta(hours=1))))
    assert clock() == clock() == datetime(2027, 1, 1, tzinfo=UTC)
    assert clock().tzinfo is UTC
    clock.advance(timedelta(days=1))
    assert clock.advance(hours=2, minutes=3) == clock() == datetime(2027, 1, 2, 2, 3, tzinfo=UTC)


def test_a_start_without_a_time_zone_is_refused():
    with pytest.raises(InvalidInput, match="time zone"):
        MovableClock(datetime.fromisoformat("2027-01-01T00:00"))


@pytest.mark.parametrize(
    ("fault", "answer", "stored"),
    [
        ("ok", "succeeded", ["succeeded"]),
        ("pending", "pending", ["pending"]),
        ("fail", "failed", ["failed"]),
        ("refuse", "failed", []),
        ("error", RuntimeError, []),
        ("lose_request", ConnectionError, []),
        ("lose_reply", ConnectionError, ["succeeded"]),
        ("delay", TimeoutError, []),
    ],
)
async def test_each_fault_strikes_one_call(fault, answer, stored):
    provider = FaultyProvider()
    provider.script(fault)
    if isinstance(answer, str):
        refund = await provider.refund(request())
        assert (refund.status, bool(refund.reference)) == (answer, bool(stored))
    else:
        with pytest.raises(answer):
            await provider.refund(request())
    assert [refund.status for refund in await provider.list_refunds("pi_1")] == stored
    assert provider.requests == [request()]
    assert (await provider.refund(request("k2"))).status == "succeeded"


def test_a_misspelt_fault_or_pause_is_refused():
    with pytest.raises(InvalidInput, match="lose_reply"):
        FaultyProvider().script("lost_reply")
    with pytest.raises(InvalidInput, match="before_refund"):
        FaultyProvider().pause("before")


async def test_a_key_is_honoured_for_its_lifetime_from_its_first_use():
    clock = MovableClock()
    provider = FaultyProvider(clock=clock)
    first = await provider.refund(request())
    clock.advance(hours=23)
    assert await provider.refund(request()) == first
    with pytest.raises(RuntimeError, match="another payment or amount"):
        await provider.refund(request(amount_minor=1))
    clock.advance(hours=1)
    await provider.refund(request())
    assert provider.paid_minor() == 2 * 7900
    provider.forget_keys()
    await provider.refund(request())
    assert provider.paid_minor() == 3 * 7900


async def test_a_lifetime_of_zero_honours_no_key():
    provider = FaultyProvider(key_lifetime=timedelta(0), clock=MovableClock())
    await provider.refund(request())
    await provider.refund(request())
    assert len(provider.refunds) == 2


@pytest.mark.parametrize(("lifetime", "made"), [(timedelta(hours=1), 1), (timedelta(0), 2)])
async def test_a_delayed_request_lands_after_its_resend(lifetime, made):
    provider = FaultyProvider(key_lifetime=lifetime)
    provider.script("delay")
    with pytest.raises(TimeoutError):
        await provider.refund(request())
    await provider.refund(request())
    provider.land()
    provider.land()
    assert len(provider.refunds) == made


async def test_refunds_settle_reverse_and_come_from_elsewhere():
    provider = FaultyProvider()
    provider.script("pending")
    await provider.refund(request())
    provider.refund_elsewhere("pi_2", 500)
    assert (provider.paid_minor(), provider.paid_minor("pi_1")) == (8400, 7900)
    provider.settle("k1", "succeeded")
    assert [r.status for r in await provider.list_refunds("pi_1")] == ["succeeded"]
    provider.settle("k1", "failed")
    assert provider.paid_minor("pi_1") == 0
    assert [(r.payment_reference, r.key) for r in provider.refunds] == [
        ("pi_1", "k1"),
        ("pi_2", None),
    ]
    with pytest.raises(NotFound):
        provider.settle("k2", "failed")


async def test_lookups_fail_as_often_as_asked():
    provider = FaultyProvider()
    provider.fail_lookups(2)
    for _ in range(2):
        with pytest.raises(ConnectionError):
            await provider.list_refunds("pi_1")
    assert await provider.list_refunds("pi_1") == []
    assert provider.lookups == 3


@pytest.mark.parametrize(
    ("where", "paid_meanwhile"), [("before_refund", 0), ("after_refund", 7900)]
)
def test_a_sync_test_holds_a_refund_on_another_threads_loop(where, paid_meanwhile):
    provider = FaultyProvider()
    gate = provider.pause(where)
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(asyncio.run, provider.refund(request()))
        try:
            gate.wait_until_reached()
            assert (provider.paid_minor(), answer.done()) == (paid_meanwhile, False)
        finally:
            gate.open()
        assert answer.result().status == "succeeded"


async def test_a_gate_holds_one_call_which_can_be_cancelled():
    provider = FaultyProvider()
    gate = provider.pause("lookup")
    held = asyncio.create_task(provider.list_refunds("pi_1"))
    await gate.await_until_reached()
    assert await provider.list_refunds("pi_1") == []
    held.cancel()
    with pytest.raises(asyncio.CancelledError):
        await held


async def test_a_gate_that_nothing_reaches_times_out():
    with pytest.raises(TimeoutError, match="Nothing reached"):
        Gate().wait_until_reached(0)
    with pytest.raises(TimeoutError, match="Nothing reached"):
        await Gate().await_until_reached(0)


@pytest.mark.parametrize("lifetime", [timedelta(hours=24), timedelta(0)])
async def test_a_sound_provider_keeps_the_contract(lifetime):
    provider = FaultyProvider(key_lifetime=lifetime)
    await check_provider(provider, new_payment)
    assert len(provider.refunds) > 100


class RoundsAmounts(FaultyProvider):
    async def refund(self, request):
        amount = round(request.amount_minor, -2)
        return await super().refund(request.model_copy(update={"amount_minor": amount}))


class ListsYenAsCents(FaultyProvider):
    async def list_refunds(self, payment_reference):
        factor = 100 if payment_reference.startswith("JPY") else 1
        listed = await super().list_refunds(payment_reference)
        return [r.model_copy(update={"amount_minor": r.amount_minor * factor}) for r in listed]


class ListsNoKeys(FaultyProvider):
    async def list_refunds(self, payment_reference):
        listed = await super().list_refunds(payment_reference)
        return [refund.model_copy(update={"key": None}) for refund in listed]


class ListsOnePage(FaultyProvider):
    async def list_refunds(self, payment_reference):
        return (await super().list_refunds(payment_reference))[:100]


class ListsEveryPayment(FaultyProvider):
    async def list_refunds(self, payment_reference):
        return list(self.refunds)


class ForgetsKeys(FaultyProvider):
    async def refund(self, request):
        self.forget_keys()
        return await super().refund(request)


class KeysByProposal(FaultyProvider):
    async def refund(self, request):
        return await super().refund(request.model_copy(update={"key": request.proposal_id}))


class LooksThenPays(FaultyProvider):
    async def refund(self, request):
        made = [refund for refund in self.refunds if refund.key == request.key]
        await asyncio.sleep(0)
        self.forget_keys()
        return made[0] if made else await super().refund(request)


class CallsAConflictAFailure(FaultyProvider):
    busy = False

    async def refund(self, request):
        if self.busy:
            return ProviderRefund(status="failed", amount_minor=request.amount_minor)
        self.busy = True
        await asyncio.sleep(0)
        self.busy = False
        return await super().refund(request)


class CannotList(FaultyProvider):
    async def list_refunds(self, payment_reference):
        raise NotImplementedError


@pytest.mark.parametrize(
    ("broken", "named", "count"),
    [
        (RoundsAmounts, "exact amount", 2),
        (ListsYenAsCents, "zero-decimal", 1),
        (ListsNoKeys, "listed with its key", 1),
        (ListsOnePage, "past one page", 1),
        (ListsEveryPayment, "only that payment's", 7),
        (ForgetsKeys, "sent twice", 2),
        (KeysByProposal, "Different keys", 1),
        (LooksThenPays, "at once", 1),
        (CallsAConflictAFailure, "though the refund was made", 1),
        (CannotList, "raised NotImplementedError", 8),
    ],
)
async def test_the_contract_names_each_broken_promise(broken, named, count):
    with pytest.raises(AssertionError, match=named) as caught:
        await check_provider(broken(), new_payment)
    assert str(caught.value).count("\n- ") == count


async def test_the_contract_refuses_what_is_no_provider():
    with pytest.raises(AssertionError, match="list_refunds"):
        await check_provider(object(), new_payment)
    with pytest.raises(AssertionError, match="timedelta"):
        await check_provider(FaultyProvider(key_lifetime=86400), new_payment)


def test_the_invariant_checker_names_what_is_broken(server, template, orders, policy, clock):
    provider = FaultyProvider()
    with server.scratch_database(template) as url:
        shop = {"orders": orders, "policy": policy, "clock": clock}
        with Desk.open(database_url=url, payments=provider, **shop) as desk:
            desk.approve(propose(desk).id, by=AGENT)
            check_invariants(desk, provider.refunds)

        (paid,) = provider.refunds
        for refunds, named in [
            ([paid, paid], "at most one refund"),
            ([paid.model_copy(update={"amount_minor": 79})], "to the cent"),
            ([], "the provider has the refund"),
        ]:
            with pytest.raises(AssertionError, match=named):
                check_invariants(url, refunds)

        for damage, named in [
            ("DELETE FROM refundgraph.events WHERE id = 2", "have no gap"),
            ("DELETE FROM refundgraph.thread_checkpoints", "has its checkpoint"),
            ("UPDATE refundgraph.messages SET kind = 'receipt'", "receipt is published once"),
            ("UPDATE refundgraph.threads SET customer_id = 'another'", "its owner's"),
        ]:
            Postgres(url).rows(damage)
            with pytest.raises(AssertionError, match=named):
                check_invariants(url)
