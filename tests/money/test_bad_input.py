"""Bad input gets one clear error or reply, loses nothing, and leaves the thread usable."""

import psycopg
import pytest
from psycopg.conninfo import conninfo_to_dict

from refundgraph import InvalidInput, NotFound, Unavailable
from tests.money.helpers import outcome
from tests.shop import AGENT, CUSTOMER, UNOPENED, kinds, propose, write_policy


def test_a_bad_message_or_request_is_refused_before_anything_is_stored(desk):
    proposal = propose(desk)
    before = desk.thread("t", by=CUSTOMER)
    for method, arguments, cause in [
        (desk.say, [""], "empty"),
        (desk.say, [" \n\t"], "empty"),
        (desk.say, ["\x00"], "empty"),
        (desk.say, ["x" * 8001], "limit is 8,000"),
        (desk.say, [None], "must be text"),
        (desk.say, ["Hello", "one"], "expected_state_version"),
        (desk.request, [""], "order_id"),
        (desk.request, [None], "order_id"),
        (desk.request, ["48\x0021"], "order_id"),
        (desk.request, ["48\ud80021"], "order_id"),
        (desk.request, ["4" * 513], "order_id"),
        (desk.request, ["4821", {}], "lines"),
        (desk.request, ["4821", ["1"]], "lines"),
        *((desk.request, ["4821", {"1": n}], "lines") for n in (0, -1, 0.5, "1", True, 2**63)),
        *((desk.request, ["4821", None, {"unopened": x}], "facts") for x in ("no", 1, None)),
        (desk.request, ["4821", None, {"unopend": True}], "no fact 'unopend'; it has unopened"),
    ]:
        for thread_id in ("t", "new"):
            with pytest.raises(InvalidInput, match=cause):
                method(thread_id, *arguments, by=CUSTOMER)

    assert [thread.thread_id for thread in desk.threads(by=AGENT)] == ["t"]
    assert desk.thread("t", by=CUSTOMER) == before
    assert desk.approve(proposal.id, by=AGENT).status == "completed"


def test_a_bad_id_is_refused_and_an_unknown_one_is_not_found(desk):
    for method in (desk.thread, desk.messages, desk.run, desk.proposal, desk.approve, desk.reject):
        for id in ("", None, "a\x00", "a\ud800", "a" * 513):
            assert outcome(method, id, by=AGENT) == "invalid_input", (method.__name__, id)
        with pytest.raises(NotFound, match="There is no"):
            method("missing", by=AGENT)


def test_any_string_names_a_thread_or_an_order(desk, orders):
    for id in ("'; DROP TABLE proposals; --", "{order} %s", "注文 🎧", "x" * 512):
        orders.add(id, (id, 1, 1000), payments=[{"reference": id, "amount_minor": 1000}])
        assert desk.approve(propose(desk, id, thread_id=id).id, by=AGENT).status == "completed"
        assert id in desk.thread(id, by=CUSTOMER).messages[-1].text


def test_what_postgres_cannot_hold_is_dropped_from_peoples_words(desk, orders):
    orders.add("1", ("M\x00ug", 1, 1000))
    lowered = desk.amend(propose(desk, "1").id, 500, "Chip\x00ped\ud800", by=AGENT)
    rejected = desk.reject(lowered.id, "N\x00o\ud800", by=AGENT)
    assert (lowered.evidence[-1], rejected.decision.reason) == ("lowered by sam: Chipped", "No")

    for text, stored in [("Hel\x00lo\ud800", "Hello"), ("x" * 8000, "x" * 8000)]:
        thread = desk.say("t", text, by=CUSTOMER)
        assert [m.text for m in thread.messages if m.role == "user"][-1] == stored
        assert thread.run.status == "completed"


def test_a_lookup_that_fails_is_never_reported_as_not_found(desk, orders, provider):
    def reply(order_id):
        return desk.request("t", order_id, facts=UNOPENED, by=CUSTOMER).messages[-1].text

    assert "could not find" in reply("9999")
    orders.by_id["garbled"] = {"id": "garbled"}
    assert "a member of staff has to look" in reply("garbled")
    provider.fail_lookups(1)
    assert "could not check" in reply("4821")
    orders.down = True
    assert "could not check" in reply("4821")
    assert "could not check" in desk.say("t", "Refund order 4821", by=CUSTOMER).messages[-1].text
    orders.down = False
    assert propose(desk).amount_minor == 7900


def test_an_order_source_that_hangs_is_given_up_on(open_desk, orders):
    orders.pause()
    thread = open_desk(provider_timeout_seconds=0.05).request("t", "4821", by=CUSTOMER)
    assert "could not check" in thread.messages[-1].text


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [("section-3", "section-9", "section-9"), ("within_days", "within_day", "within_day")],
)
def test_a_broken_policy_is_named_and_nothing_moves_until_it_is_mended(
    desk, open_desk, policy, provider, right, wrong, cause
):
    proposal, rules = propose(desk), policy / "rules.toml"
    rules.write_text(rules.read_text().replace(right, wrong))
    with pytest.raises(InvalidInput, match=f"rules.toml.*{cause}"):
        open_desk()
    with pytest.raises(InvalidInput, match=f"rules.toml.*{cause}"):
        desk.approve(proposal.id, by=AGENT)
    assert kinds(desk.request("new", "4821", facts=UNOPENED, by=CUSTOMER)) == ["status"]
    assert provider.requests == []

    write_policy(policy)
    assert desk.approve(proposal.id, by=AGENT).status == "completed"


@pytest.mark.slow
def test_a_database_that_is_down_is_one_clear_error(desk, server, database_url, provider):
    proposal, name = propose(desk), conninfo_to_dict(database_url)["dbname"]
    with psycopg.connect(server.url(), autocommit=True) as admin:
        admin.execute(f'ALTER DATABASE "{name}" ALLOW_CONNECTIONS false')
        admin.execute(
            "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE datname = %s",
            [name],
        )
        try:
            with pytest.raises(Unavailable, match="database is not available"):
                desk.approve(proposal.id, by=AGENT)
        finally:
            admin.execute(f'ALTER DATABASE "{name}" ALLOW_CONNECTIONS true')
    assert desk.approve(proposal.id, by=AGENT).status == "completed"
    assert provider.paid_minor() == 7900
