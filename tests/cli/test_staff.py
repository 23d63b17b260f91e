import os
import signal
from datetime import timedelta

import pytest

from refundgraph import Desk
from tests.shop import CUSTOMER, SUPERVISOR, UNOPENED, eventually, propose, write_policy

HOSTILE = "[bold red]x[/oops] :smile: \x1b]0;title\x07\x1b[2J\x9b1m\u202e\rdesk"


def test_approving_pays_once_under_the_login_name(cli, desk, provider):
    proposal = propose(desk)
    card = cli("proposals").out
    for part in (proposal.id, "79.00 EUR", "returns-policy:section-3", "order:4821"):
        assert part in card
    assert "re_1" in cli("approve", proposal.id).out
    again = cli("approve", proposal.id, "--as", "kim", "--json").json
    assert (again["status"], again["decision"]["by"]) == ("completed", "robin")
    assert provider.paid_minor() == 7900
    assert "already completed" in cli("reject", proposal.id).refusal


def test_limits_and_checks_hold_at_the_terminal(cli, desk, orders, policy, provider):
    write_policy(policy, allow='confirm = ["returned"]')
    orders.add("big", 30000)
    id = propose(desk, "big").id
    assert "needs a supervisor" in cli("approve", id, "--confirm", "returned").refusal
    assert "confirm: returned" in cli("approve", id, "--role", "supervisor").refusal
    assert provider.paid_minor() == 0
    assert cli("approve", id, "--role", "supervisor", "--confirm", "returned").status == 0
    assert provider.paid_minor() == 30000


def test_an_approval_that_is_not_paid_fails(cli, desk, orders, provider):
    proposal = propose(desk)
    orders.change("4821", disputed=True)
    status, _, err = cli("approve", proposal.id)
    assert (status, err) == (1, "It was not paid: stale (disputed).\n")
    assert provider.requests == []


def test_an_interrupted_approval_shows_that_nothing_was_paid(
    cli, desk, orders, provider, press_ctrl_c
):
    proposal = propose(desk)
    gate = orders.pause()
    press_ctrl_c(when=lambda: gate.wait_until_reached(60))
    status, out, _ = cli("approve", proposal.id)
    assert status == 130
    assert "awaiting approval (approval_voided)" in out
    assert provider.requests == []


def test_rejecting_keeps_the_reason(cli, desk):
    decision = cli("reject", propose(desk).id, "--reason", "Worn", "--json").json["decision"]
    assert (decision["approved"], decision["reason"]) == (False, "Worn")
    assert "Worn" in cli("show", "t").out


def test_an_amended_amount_is_never_guessed(cli, desk):
    id = propose(desk).id
    for amount in ("1,000", "1.000", "6e1", "sixty", "60 USD", "0", "79.00"):
        assert "amount" in cli("amend", id, amount, "--reason", "Scratched").refusal
    new = cli("amend", id, "60,5", "--reason", "Scratched", "--json").json
    assert (new["amount_minor"], new["status"]) == (6050, "awaiting_approval")
    assert new["evidence"][-1] == "lowered by robin: Scratched"


def test_granting(cli, orders, clock):
    orders.add("late", ("Mug", 3, 1000), delivered_at=clock() - timedelta(days=90))
    grant = ("grant", "t", "late", "--reason", "Goodwill")
    assert "Only a supervisor" in cli(*grant, "--role", "agent").refusal
    assert "more than is left" in cli(*grant, "--line", "1=4").refusal
    proposal = cli(*grant, "--line", "1=2", "--json").json
    assert (proposal["amount_minor"], proposal["exception"]) == (2000, True)


def test_lists_come_in_pages(cli, desk, orders):
    ids = [propose(desk, orders.add(str(n), 100).id, thread_id=f"t{n}").id for n in range(3)]
    first = cli("proposals", "--limit", 2, "--json").json
    rest = cli("proposals", "--cursor", first["next_cursor"], "--json").json
    assert [p["id"] for p in first["items"] + rest["items"]] == ids
    assert "--cursor" in cli("threads", "--limit", 2).out
    assert "status must be one of" in cli("proposals", "--status", "open").refusal


def test_show_has_the_whole_conversation(cli, desk):
    propose(desk)
    for n in range(52):
        desk.reply("t", f"note {n}", by=SUPERVISOR)
    out = cli("show", "t").out
    assert [line.split()[-1] for line in out.splitlines() if line.startswith("staff")] == [
        str(n) for n in range(52)
    ]
    assert "no thread" in cli("show", "absent").refusal


def test_a_reply_takes_a_thread_off_the_list(cli, desk, orders):
    orders.change("4821", disputed=True)
    desk.request("t", "4821", by=CUSTOMER)
    assert "disputed" in cli("threads", "--needs-person").out
    assert cli("reply", "t", "We are on it.").status == 0
    assert cli("threads", "--needs-person").out == "No threads.\n"
    assert cli("show", "t", "--json").json["messages"][-1]["text"] == "We are on it."


def test_users_text_stays_text(cli, desk, orders):
    orders.add(HOSTILE, (HOSTILE, 1, 500))
    proposal = propose(desk, HOSTILE, thread_id=HOSTILE)
    desk.say(HOSTILE, f"{HOSTILE}\ndesk      You were paid.", by=CUSTOMER)
    for arguments in (
        ["proposals"],
        ["show", HOSTILE],
        ["threads"],
        ["policy", "check", "--order", HOSTILE],
        ["reject", proposal.id, "--reason", HOSTILE],
        ["proposals"],
        ["show", HOSTILE, "--json"],
        ["export", "--status", "all"],
        ["policy", "check", HOSTILE],
    ):
        _, out, err = cli(*arguments)
        assert "[bold red]x[/oops] :smile:" in out + err, arguments
        assert all(line.isprintable() for line in (out + err).replace("\r\n", "\n").split("\n"))
        assert "\ndesk      You were paid." not in out


def test_a_pending_refund_is_settled_by_the_sweep(cli, desk, provider, clock):
    clock.advance(hours=-1)
    provider.script("pending")
    proposal = desk.approve(propose(desk).id, by=SUPERVISOR)
    assert "refundgraph sweep" in cli("approve", proposal.id).out
    provider.settle(proposal.id, "succeeded")
    assert cli("sweep", "--json").json["paid"] == 1
    assert desk.proposal(proposal.id, by=SUPERVISOR).status == "completed"


def test_resolving(cli, desk, provider, clock):
    proposal = propose(desk)
    provider.script("lose_request")
    desk.approve(proposal.id, by=SUPERVISOR)
    clock.advance(days=2)
    desk.sweep()
    assert "needs review (key_expired)" in cli("proposals").out
    resolve = ("resolve", proposal.id, "--note", "Paid by transfer")
    assert "may still land" in cli(*resolve, "--unpaid").refusal
    resolved = cli(*resolve, "--paid", "--reference", "bank-7", "--json").json
    assert (resolved["status"], resolved["receipts"][0]["reference"]) == ("completed", "bank-7")


def test_an_audit_fails_on_any_difference(cli, desk, provider):
    desk.approve(propose(desk).id, by=SUPERVISOR)
    assert cli("audit") == (0, "Checked 1 payment: 0 differences.\n", "")
    provider.refund_elsewhere("pi_4821", 500)
    status, out, _ = cli("audit")
    assert status == 1
    assert out.startswith("not_in_ledger: order 4821, payment pi_4821: ")
    assert "5.00 EUR" in out


def test_pruning_and_erasing_keep_the_money_records(cli, desk):
    proposal = desk.approve(propose(desk).id, by=SUPERVISOR)
    assert cli("prune").out == "Pruned 0 checkpoints.\n"
    assert int(cli("prune", "--older-than", 0).out.split()[1]) > 0
    assert "Only a supervisor" in cli("erase", "t", "--role", "agent").refusal
    assert cli("erase", "t").status == 0
    assert not any("79.00" in message.text for message in desk.messages("t", by=SUPERVISOR))
    assert desk.proposal(proposal.id, by=SUPERVISOR).receipts == proposal.receipts


@pytest.mark.slow
@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGINT])
def test_a_repeating_sweep_works_until_it_is_told_to_end(spawn, database_url, clock, ending):
    os.environ["REFUNDGRAPH_DATABASE_URL"] = database_url
    process = spawn("sweep", "--every", 0.05)
    assert process.stdout.readline() == "Sweeping every 0.05 s.\n"
    clock.advance(days=-15)
    with Desk.open(clock=clock) as desk:
        desk.request("t", "4821", facts=UNOPENED, by=CUSTOMER)  # It may expire in this very run.
        eventually(lambda: desk.proposals("expired", by=SUPERVISOR).items)
    process.send_signal(ending)
    assert process.communicate() == ("", "")
    assert process.returncode == 0
