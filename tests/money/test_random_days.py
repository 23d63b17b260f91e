"""People do things at random, side by side, on one order. The money still keeps its rules."""

import random
from functools import partial

import pytest

from tests.money.helpers import outcome, together
from tests.shop import AGENT, CUSTOMER, OTHER_AGENT, SUPERVISOR, UNOPENED, write_policy

PAYMENTS = {"card": 20000, "gift": 10788}


def act(desk, dice):
    thread_id, staff = dice.choice("abc"), dice.choice([AGENT, OTHER_AGENT, SUPERVISOR])
    lines = {line: dice.randint(1, 2) for line in dice.sample("123", dice.randint(1, 2))}
    ask = partial(desk.request, thread_id, "1", lines)
    acts = [partial(ask, UNOPENED, by=CUSTOMER)] * 4 + [
        partial(ask, {"unopened": dice.random() < 0.5}, by=staff),
        partial(desk.grant, thread_id, "1", "Goodwill", lines, by=SUPERVISOR),
        partial(desk.grant, thread_id, "1", "Goodwill", None, dice.randint(1, 900), by=SUPERVISOR),
    ]
    for proposal in desk.proposals("failed", by=staff):
        acts += [
            partial(desk.retry, proposal.id, by=staff),
            partial(desk.dismiss, proposal.id, "Paid by hand", by=staff),
        ]
    for proposal in desk.proposals("approved", by=staff):
        acts += [partial(desk.confirm, proposal.id, "returned", by=staff)] * 4
    for proposal in desk.proposals("awaiting_approval", by=staff):
        acts += [partial(desk.approve, proposal.id, by=staff)] * 4 + [
            partial(desk.confirm, proposal.id, "returned", by=staff),
            partial(desk.withdraw, proposal.id, by=CUSTOMER),
            partial(desk.reject, proposal.id, by=staff),
            partial(desk.amend, proposal.id, proposal.amount_minor // 2, "Worn", by=staff),
        ]
    return outcome(dice.choice(acts))


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 8))]
)
def test_only_what_was_approved_by_right_is_paid(desk, open_desk, orders, policy, provider, seed):
    allow = 'fee_percent = 5\npay_after = ["returned"]' if seed % 2 else ""
    write_policy(policy, allow=allow, approval='automatic_limit = { EUR = "30.00" }')
    orders.add(
        "1",
        ("Mug", 7, 999),
        ("Chair", 3, 7001),
        ("Lamp", 2, 1651),
        discount_minor=1000,
        shipping_minor=490,
        payments=[{"reference": name, "amount_minor": paid} for name, paid in PAYMENTS.items()],
    )
    dice, desks = random.Random(seed), [desk, open_desk()]
    provider.script(*dice.choices(["ok", "ok", "ok", "lose_reply", "pending", "fail"], k=20))
    for round_ in range(60):
        # Who wins each race is not seeded, so 15 rounds do not always lead to a payment.
        if round_ >= 15 and provider.requests:
            break
        for result in together(*(partial(act, d, random.Random(dice.random())) for d in desks)):
            assert getattr(getattr(result, "run", None), "status", None) != "failed"
        counts = desk.queues(by=AGENT)
        assert counts == {name: len(desk.queue(name, by=AGENT)) for name in counts}
    desk.sweep()

    proposals = {p.id: p for p in desk.proposals(limit=1000, by=SUPERVISOR)}
    assert provider.requests
    assert all(proposals[request.proposal_id].decision.approved for request in provider.requests)
    assert all(provider.paid_minor(name) <= paid for name, paid in PAYMENTS.items())

    limits = {AGENT.id: 20000, OTHER_AGENT.id: 20000, "rule:automatic_limit": 3000}
    committed = {}
    for entry in desk.entries(limit=1000, by=SUPERVISOR):
        if entry.kind == "approved":
            committed[entry.proposal_id] = entry.amount_minor
            if entry.by != SUPERVISOR.id:
                assert sum(committed.values()) <= limits[entry.by]
        elif entry.kind in ("failed", "stale", "superseded"):
            committed.pop(entry.proposal_id, None)
