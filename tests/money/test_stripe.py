"""The Stripe adapter, through the real SDK, against a stateful fake on loopback."""

import asyncio
import logging
import traceback
from contextlib import aclosing
from datetime import timedelta

import pytest
import stripe

from refundgraph import Desk
from refundgraph.adapters.stripe import StripeProvider
from refundgraph.errors import Forbidden, InvalidInput, Unavailable
from refundgraph.ports import RefundRequest
from refundgraph.testing import check_provider
from tests.fakes.stripe import API_KEY, WEBHOOK_SECRET, Answer, FakeStripe, error, sign
from tests.shop import CUSTOMER, SUPERVISOR, kinds, propose

pytestmark = pytest.mark.anyio


@pytest.fixture
def fake(clock, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(stripe, "enable_telemetry", False)  # It would write in the home folder.
    with FakeStripe(clock) as fake:
        yield fake


@pytest.fixture
async def provider(fake):
    async with aclosing(connect(fake)) as provider:
        yield provider


@pytest.fixture
def shop(fake, database_url, orders, policy, clock, monkeypatch):
    """A shop that is set up as the docs say, with the SDK's address pointing at the fake."""
    monkeypatch.setattr(stripe, "DEFAULT_API_BASE", fake.url)
    return {
        "database_url": database_url,
        "orders": orders,
        "policy": policy,
        "clock": clock,
        "payments": "stripe",
        "stripe_api_key": API_KEY,
        "stripe_webhook_secret": WEBHOOK_SECRET,
    }


@pytest.fixture
def payment(fake, orders):
    """Order 4821, as lines of 30.00 and 70.00 that were paid through Stripe."""
    payment = fake.pay(10000)
    orders.add("4821", 3000, 7000, payments=[{"reference": payment.intent, "amount_minor": 10000}])
    return payment


def connect(fake, api_key=API_KEY, **options):
    options = {"webhook_secret": WEBHOOK_SECRET, **options}
    return StripeProvider(api_key, base_url=fake.url, **options)


def request(payment, amount_minor=3000, currency="EUR", key="k1"):
    return RefundRequest(
        key=key,
        proposal_id="p1",
        order_id="4821",
        payment_reference=payment,
        amount_minor=amount_minor,
        currency=currency,
    )


# Sending and listing


async def test_it_keeps_the_provider_contract(fake, provider):
    async def new_payment(amount_minor, currency):
        return fake.pay(amount_minor, currency).intent

    await check_provider(provider, new_payment)
    assert any("starting_after" in sent.params for sent in fake.requests)


@pytest.mark.parametrize("prefix", ["pi", "ch", "py"])
async def test_the_key_travels_in_the_header_and_in_metadata(fake, provider, prefix):
    payment = fake.pay(10000, charge_prefix="py" if prefix == "py" else "ch")
    reference = payment.intent if prefix == "pi" else payment.charge
    fake.refund_in_dashboard(payment, 500)
    answer = await provider.refund(request(reference))

    assert [sent.key for sent in fake.posts] == ["k1"]
    assert fake.refunds[1]["metadata"] == {
        "refundgraph_key": "k1",
        "refundgraph_proposal_id": "p1",
        "refundgraph_order_id": "4821",
    }
    outside, ours = await provider.list_refunds(reference)
    assert (outside.key, outside.amount_minor) == (None, 500)
    assert ours == answer
    assert (ours.key, ours.amount_minor, ours.reference) == ("k1", 3000, fake.refunds[1]["id"])


@pytest.mark.parametrize(
    ("at_stripe", "status", "reason"),
    [
        ("succeeded", "succeeded", None),
        ("pending", "pending", "processing"),
        ("requires_action", "pending", "requires_action"),
        ("failed", "failed", "declined"),
        ("canceled", "failed", "canceled"),
    ],
)
async def test_every_status(fake, provider, at_stripe, status, reason):
    payment = fake.pay(10000)
    fake.script(at_stripe)
    answer = await provider.refund(request(payment.intent))
    assert (answer.status, answer.reason) == (status, reason)
    assert await provider.list_refunds(payment.intent) == [answer]


@pytest.mark.parametrize("status", [None, "not_invented_yet"])
async def test_a_status_that_we_do_not_know_is_pending(fake, provider, status):
    payment = fake.pay(10000)
    fake.refund_in_dashboard(payment, 500).update(status=status, metadata=None)
    assert [r.status for r in await provider.list_refunds(payment.intent)] == ["pending"]


@pytest.mark.parametrize(
    ("answer", "named"),
    [
        (error(400, "refund_disputed_payment"), "refund_disputed_payment"),
        (error(400, "charge_not_refundable"), "charge_not_refundable"),
        (error(400, "balance_insufficient"), "balance_insufficient"),
        (error(401, "api_key_expired"), "stripe_api_key"),
        (error(402, "card_declined", type="card_error"), "card_declined"),
        (error(403), "permissions"),
        (error(404, "resource_missing"), "resource_missing"),
    ],
)
async def test_a_refusal_is_failed_and_names_its_cause(fake, provider, answer, named):
    fake.script(answer)
    refund = await provider.refund(request(fake.pay(10000).intent))
    assert (refund.status, refund.reference, refund.amount_minor) == ("failed", None, 3000)
    assert named in refund.reason
    assert "req_fake" in refund.reason


async def test_what_the_payment_cannot_bear_is_failed(fake, provider):
    disputed, spent, small = fake.pay(10000), fake.pay(10000), fake.pay(2999)
    fake.dispute(disputed)
    fake.refund_in_dashboard(spent, 10000)
    for asked, named in [
        (request(disputed.intent, key="a"), "charge_disputed"),
        (request(spent.intent, key="b"), "charge_already_refunded"),
        (request(small.intent, key="c"), "invalid amount"),
        (request(small.intent, 0, key="d"), "parameter_invalid_integer"),
        (request("pi_unknown", key="e"), "resource_missing"),
    ]:
        answer = await provider.refund(asked)
        assert answer.status == "failed"
        assert named in answer.reason
    assert len(fake.refunds) == 1


@pytest.mark.parametrize(
    "step",
    [
        "lose_reply",
        "500",
        "500_after_refund",
        "429",
        error(429, "lock_timeout"),
        error(400, "rate_limit"),
        error(400, type="idempotency_error"),
        error(400, type="api_error"),
        error(409, "idempotency_key_in_use"),
        error(424),
        Answer(503, error(503, type="api_error").body, {"Stripe-Should-Retry": "true"}),
        Answer(502, "<html>Bad gateway</html>"),
        Answer(403, "<html>Blocked by the proxy</html>"),
        Answer(403, {"error": {"message": "Blocked by the proxy"}}),
        Answer(200, '{"id": "re_cut_o'),
    ],
    ids=str,
)
async def test_an_unknown_outcome_raises_and_is_not_retried(fake, provider, monkeypatch, step):
    monkeypatch.setattr(stripe, "max_network_retries", 5)
    fake.script(step)
    with pytest.raises(Unavailable, match="did not confirm"):
        await provider.refund(request(fake.pay(10000).intent))
    assert len(fake.posts) == 1


async def test_a_request_that_is_not_answered_times_out(fake):
    fake.script("slow")
    async with aclosing(connect(fake, timeout_seconds=0.2)) as impatient:
        with pytest.raises(Unavailable, match=r"did not confirm.*Timeout"):
            await impatient.refund(request(fake.pay(10000).intent))


async def test_a_request_in_flight_is_a_conflict_until_it_lands(fake, provider):
    payment = fake.pay(10000)
    fake.script("cut")
    with pytest.raises(Unavailable, match="no answer"):
        await provider.refund(request(payment.intent))
    with pytest.raises(Unavailable, match="idempotency_key_in_use"):
        await provider.refund(request(payment.intent))
    fake.finish()
    assert (await provider.refund(request(payment.intent))).status == "succeeded"
    assert fake.refunded(payment) == 3000


async def test_the_key_lifetime_ends_before_stripe_forgets(fake, provider, clock):
    payment = fake.pay(10000)
    first = await provider.refund(request(payment.intent))
    clock.advance(provider.key_lifetime + timedelta(minutes=30))
    assert await provider.refund(request(payment.intent)) == first
    with pytest.raises(Unavailable, match="idempotency_error"):
        await provider.refund(request(payment.intent, 1))
    clock.advance(minutes=30)
    await provider.refund(request(payment.intent))
    assert fake.refunded(payment) == 6000


async def test_a_refund_held_for_approval_is_pending(fake, provider):
    payment = fake.pay(10000)
    fake.script("approval_required")
    answer = await provider.refund(request(payment.intent))
    assert (answer.status, answer.reference) == ("pending", None)
    fake.approve_held()
    assert [r.key for r in await provider.list_refunds(payment.intent)] == ["k1"]


async def test_a_list_is_whole_or_raises(fake, provider):
    payment = fake.pay(10000)
    made = [fake.refund_in_dashboard(payment, 1)["id"] for _ in range(201)]
    fake.refund_in_dashboard(fake.pay(10000), 1)
    assert [r.reference for r in await provider.list_refunds(payment.charge)] == made
    fake.lookup_answers.extend([None, error(429, "rate_limit")])
    with pytest.raises(Unavailable, match="rate_limit"):
        await provider.list_refunds(payment.charge)
    with pytest.raises(Unavailable, match="pi_unknown: resource_missing"):
        await provider.list_refunds("pi_unknown")


@pytest.mark.parametrize("reference", ["giftcard-77", "", "cs_test_1", "pi_1/cancel"])
async def test_a_payment_made_outside_stripe_is_never_sent_there(fake, provider, reference):
    assert await provider.list_refunds(reference) == []
    answer = await provider.refund(request(reference))
    assert answer.status == "failed"
    assert "not a Stripe payment" in answer.reason
    assert fake.requests == []


def test_one_provider_serves_one_event_loop_after_another(fake):
    payment, provider = fake.pay(10000), connect(fake)
    with asyncio.Runner() as first, asyncio.Runner() as second:
        answer = first.run(provider.refund(request(payment.intent)))
        assert second.run(provider.list_refunds(payment.intent)) == [answer]
        second.run(provider.aclose())
        first.run(provider.aclose())
        assert first.run(provider.list_refunds(payment.intent)) == [answer]
        first.run(provider.aclose())


# Amounts


@pytest.mark.parametrize(
    ("currency", "amount_minor", "at_stripe"),
    [
        ("EUR", 7901, 7901),
        ("HUF", 7901, 7901),
        ("JPY", 9899, 9899),
        ("JPY", 50, 50),
        ("ISK", 501, 50100),
        ("UGX", 501, 50100),
        ("MGA", 50100, 501),
        ("KWD", 5120, 5120),
    ],
)
async def test_amounts_convert_both_ways(fake, provider, currency, amount_minor, at_stripe):
    payment = fake.pay(10_000_000, currency)
    answer = await provider.refund(request(payment.intent, amount_minor, currency))
    assert fake.refunded(payment) == at_stripe
    assert answer.amount_minor == amount_minor
    assert await provider.list_refunds(payment.intent) == [answer]


@pytest.mark.parametrize(
    ("currency", "amount_minor", "shown"), [("MGA", 50150, "501.50 MGA"), ("KWD", 5124, "5.124")]
)
async def test_an_amount_is_refused_not_rounded(fake, provider, currency, amount_minor, shown):
    answer = await provider.refund(
        request(fake.pay(10**6, currency).intent, amount_minor, currency)
    )
    assert (answer.status, fake.posts) == ("failed", [])
    assert shown in answer.reason


async def test_a_listed_amount_is_not_rounded(fake, provider):
    payment = fake.pay(10000, "isk")
    fake.refund_in_dashboard(payment, 100)["amount"] = 150
    with pytest.raises(Unavailable, match="fraction of one ISK"):
        await provider.list_refunds(payment.intent)


async def test_a_payment_in_another_currency_than_the_order_is_not_refunded(fake, provider):
    payment = fake.pay(10000, "eur")
    for reference in (payment.intent, payment.charge):
        answer = await provider.refund(request(reference, 3000, "JPY"))
        assert (answer.status, fake.posts) == ("failed", [])
        assert "paid in EUR, but the order is in JPY" in answer.reason


# The API key


@pytest.mark.parametrize(
    ("api_key", "name"),
    [
        ("sk_test_a1", "stripe-test"),
        ("rk_live_a1", "stripe-live"),
        (" sk_live_a1\n", "stripe-live"),
    ],
)
def test_the_name_tells_test_mode_from_live(fake, api_key, name):
    assert connect(fake, api_key).name == name


@pytest.mark.parametrize("api_key", ["pk_test_hush", "whsec_hush", "sk_test_hu\nsh", "", None])
def test_another_kind_of_key_is_refused_without_being_repeated(fake, api_key):
    with pytest.raises(InvalidInput, match="stripe_api_key") as caught:
        connect(fake, api_key)
    assert "_hu" not in str(caught.value)


def test_a_timeout_of_zero_is_refused_because_the_sdk_reads_it_as_none(fake):
    with pytest.raises(InvalidInput, match="timeout_seconds"):
        connect(fake, timeout_seconds=0)


async def test_the_api_key_reaches_no_repr_log_or_reason(fake, provider, caplog):
    caplog.set_level(logging.DEBUG)
    payment = fake.pay(10000)
    fake.api_key = "sk_test_rolled"
    answer = await provider.refund(request(payment.intent))
    with pytest.raises(Unavailable, match="stripe_api_key") as caught:
        await provider.list_refunds(payment.intent)
    ours = f"{provider!r} {answer!r} {traceback.format_exception(caught.value)}"
    assert answer.status == "failed"
    assert "sk_test" not in ours
    assert API_KEY[-4:] not in ours
    assert caplog.text
    assert API_KEY not in caplog.text


# Webhooks


def test_a_webhook_names_the_payment_that_it_is_about(fake):
    payment = fake.pay(10000)
    refund = fake.refund_in_dashboard(payment, 500)
    both = [payment.intent, payment.charge]
    for event, subject, expected in [
        ("refund.created", refund, both),
        ("refund.updated", refund, both),
        ("refund.failed", refund, both),
        ("charge.refund.updated", refund, both),
        ("charge.refunded", fake.charge(payment), both),
        ("charge.dispute.created", fake.dispute(payment), both),
        ("charge.dispute.closed", fake.dispute(payment), both),
        ("refund.updated", {**refund, "payment_intent": None}, [payment.charge]),
        ("charge.succeeded", fake.charge(payment), []),
        ("balance.available", {"object": "balance"}, []),
    ]:
        assert connect(fake).payment_references(*fake.webhook(event, subject)) == expected
    thin = b'{"object": "v2.core.event", "type": "v2.core.approval_request.created"}'
    assert connect(fake).payment_references(thin, sign(thin)) == []


def test_a_webhook_must_be_signed_and_recent(fake):
    provider = connect(fake)
    body, signature = fake.webhook("refund.created", fake.refund_in_dashboard(fake.pay(100), 1))
    while_rolling = f"{sign(body, 'whsec_old').partition(',')[2]},{signature}"
    assert provider.payment_references(body, while_rolling)
    for bad_body, bad_signature in [
        (body, None),
        (body, "nonsense"),
        (body, "t=1,v1=é"),
        (body, sign(body, "whsec_another")),
        (body, sign(body, age_seconds=301)),
        (body + b" ", signature),
        (b"\xff", signature),
    ]:
        with pytest.raises(Forbidden, match="signature"):
            provider.payment_references(bad_body, bad_signature)


@pytest.mark.parametrize("secret", [None, "", " "])
def test_with_no_secret_every_webhook_is_refused(fake, secret):
    body, _ = fake.webhook("balance.available", {})
    with pytest.raises(Forbidden, match="stripe_webhook_secret"):
        connect(fake, webhook_secret=secret).payment_references(body, sign(body, secret or ""))


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"[]",
        b"{}",
        b"[" * 5000,
        b'{"type": "refund.updated"}',
        b'{"type": "refund.updated", "data": {"object": {"object": "", "id": "r", "charge": 1}}}',
    ],
    ids=lambda body: body[:30],
)
def test_a_signed_body_that_is_no_event_is_invalid(fake, body):
    with pytest.raises(InvalidInput, match="not a Stripe event"):
        connect(fake).payment_references(body, sign(body))


# Through the desk


def refund_first_line(desk):
    return desk.approve(propose(desk, lines={"1": 1}).id, by=SUPERVISOR)


def after_sweeps(desk, clock, proposal, times=1, **apart):
    for _ in range(times):
        clock.advance(**apart or {"minutes": 5})
        assert desk.sweep().errors == 0
    return desk.proposal(proposal.id, by=SUPERVISOR)


def deliver(desk, fake, event, subject):
    desk.recheck(connect(fake).payment_references(*fake.webhook(event, subject)))


def assert_paid_once(desk, fake, proposal):
    (refund,) = fake.refunds
    proposal = desk.proposal(proposal.id, by=SUPERVISOR)
    assert proposal.status == "completed"
    assert [(r.provider, r.reference, r.amount_minor) for r in proposal.receipts] == [
        ("stripe-test", refund["id"], proposal.amount_minor)
    ]
    assert {sent.key for sent in fake.posts} == {proposal.id}
    assert kinds(desk.thread("t", by=CUSTOMER)).count("receipt") == 1


@pytest.mark.parametrize(
    ("steps", "posts"),
    [
        ([], 1),
        (["lose_reply"], 1),
        (["500_after_refund"], 1),
        (["429", "429"], 3),
        (["429", "lose_reply"], 2),
        ([Answer(502, "Bad gateway")], 2),
    ],
    ids=str,
)
def test_a_refund_is_paid_once_whatever_the_answer(desk, fake, clock, payment, steps, posts):
    fake.script(*steps)
    proposal = after_sweeps(desk, clock, refund_first_line(desk), times=3)
    assert_paid_once(desk, fake, proposal)
    assert (fake.refunded(payment), len(fake.posts)) == (3000, posts)


def test_a_stored_500_is_never_sent_again_once_its_key_is_old(desk, fake, clock, payment):
    fake.script("500")
    proposal = after_sweeps(desk, clock, refund_first_line(desk), times=2, hours=11)
    assert proposal.status == "unknown"
    posts = len(fake.posts)
    assert posts > 1
    proposal = after_sweeps(desk, clock, proposal, times=3, hours=1)
    assert (proposal.status, proposal.status_reason) == ("needs_review", "key_expired")
    assert (len(fake.posts), fake.refunds) == (posts, [])


def test_a_resend_that_meets_the_first_request_in_flight(desk, fake, clock, payment):
    fake.script("cut")
    proposal = after_sweeps(desk, clock, refund_first_line(desk), times=2)
    assert (proposal.status, fake.refunds) == ("unknown", [])
    assert len(fake.posts) > 1
    fake.finish()
    assert_paid_once(desk, fake, after_sweeps(desk, clock, proposal))


def test_a_refused_resend_is_no_failure(desk, fake, clock, payment):
    fake.script("cut", error(401))
    proposal = after_sweeps(desk, clock, refund_first_line(desk), times=2)
    assert (proposal.status, proposal.status_reason) == ("needs_review", "resend_refused")
    fake.finish()
    assert_paid_once(desk, fake, after_sweeps(desk, clock, proposal, hours=2))


@pytest.mark.parametrize("status", ["pending", "requires_action"])
def test_a_pending_refund_is_followed_until_it_succeeds(desk, fake, clock, payment, status):
    fake.script(status)
    proposal = after_sweeps(desk, clock, refund_first_line(desk), times=2, days=5)
    assert (proposal.status, proposal.receipts) == ("pending", [])
    fake.move(fake.refunds[0], "succeeded")
    assert_paid_once(desk, fake, after_sweeps(desk, clock, proposal, hours=2))
    assert len(fake.posts) == 1


def test_a_refund_held_at_stripe_waits_and_is_not_sent_again(desk, fake, clock, payment):
    fake.script("approval_required")
    proposal = after_sweeps(desk, clock, refund_first_line(desk), times=2, days=1)
    assert proposal.status == "pending"
    assert after_sweeps(desk, clock, proposal, days=6).status == "needs_review"
    fake.approve_held()
    assert_paid_once(desk, fake, after_sweeps(desk, clock, proposal, hours=2))
    assert len(fake.posts) == 1


def test_a_reversal_frees_the_money(desk, fake, clock, payment):
    proposal = refund_first_line(desk)
    assert proposal.status == "completed"
    fake.move(fake.refunds[0], "failed", "expired_or_canceled_card")
    proposal = after_sweeps(desk, clock, proposal, days=20)
    assert (proposal.status, proposal.status_reason) == ("failed", "reversed")
    assert refund_first_line(desk).status == "completed"
    assert fake.refunded(payment) == 3000


def test_a_webhook_only_prompts_a_lookup(desk, fake, payment):
    fake.script("pending")
    proposal = refund_first_line(desk)
    (refund,) = fake.refunds
    early = dict(refund)
    deliver(desk, fake, "refund.updated", {**refund, "status": "succeeded"})
    assert desk.proposal(proposal.id, by=SUPERVISOR).status == "pending"
    fake.move(refund, "succeeded")
    for event, subject in [("refund.updated", refund)] * 2 + [("refund.created", early)]:
        deliver(desk, fake, event, subject)
        assert_paid_once(desk, fake, proposal)


def test_a_disputed_payment_is_not_refunded(desk, fake, payment):
    fake.dispute(payment)
    proposal = refund_first_line(desk)
    assert (proposal.status, fake.refunds) == ("failed", [])
    assert "charge_disputed" in proposal.model_dump_json()


def test_a_dispute_fails_a_pending_refund(desk, fake, payment):
    fake.script("pending")
    proposal = refund_first_line(desk)
    deliver(desk, fake, "charge.dispute.created", fake.dispute(payment))
    assert desk.proposal(proposal.id, by=SUPERVISOR).status == "failed"


def test_a_lost_reply_is_found_behind_a_page_of_later_refunds(desk, fake, clock, payment):
    proposal = propose(desk, lines={"1": 1})
    fake.script("lose_reply")
    fake.lookup_answers.extend([None, *[error(429, "rate_limit")] * 9])
    assert desk.approve(proposal.id, by=SUPERVISOR).status == "unknown"
    fake.lookup_answers.clear()
    for _ in range(120):
        fake.refund_in_dashboard(payment, 1)
    proposal = after_sweeps(desk, clock, proposal)
    assert [receipt.reference for receipt in proposal.receipts] == [fake.refunds[0]["id"]]
    assert len(fake.posts) == 1


@pytest.mark.parametrize(
    ("currency", "amount_minor", "at_stripe"),
    [("JPY", 50, 50), ("ISK", 50, 5000), ("KWD", 5120, 5120)],
)
def test_part_of_an_order_in_another_currency(
    desk, fake, orders, clock, currency, amount_minor, at_stripe
):
    payment = fake.pay(200 * at_stripe, currency)
    paid = [{"reference": payment.charge, "amount_minor": 200 * amount_minor}]
    orders.add("4821", amount_minor, 199 * amount_minor, currency=currency, payments=paid)
    fake.script("lose_reply")
    proposal = after_sweeps(desk, clock, refund_first_line(desk))
    assert_paid_once(desk, fake, proposal)
    assert (proposal.amount_minor, fake.refunded(payment)) == (amount_minor, at_stripe)


def test_a_database_of_test_mode_is_refused_in_live_mode(desk, shop, fake):
    with pytest.raises(InvalidInput, match="stripe-test"):
        Desk.open(**shop | {"payments": connect(fake, "sk_live_a1")})
