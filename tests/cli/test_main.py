import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from refundgraph.cli import app


def test_help_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "refundgraph", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = {line.split("|")[-1].strip().split(".")[0] for line in done.stderr.splitlines()}
    assert "approve" in done.stdout
    assert "typer" in loaded
    assert not loaded & {"langgraph", "langchain_core", "psycopg", "pydantic", "fastapi", "babel"}


def test_every_command_has_help(run):
    for name in typer.main.get_command(app).commands:
        assert f"refundgraph {name}" in run(name, "--help").out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["aprove"], "aprove"),
        (["approve"], "ID"),
        (["approve", "x", "--role", "customer"], "--role"),
        (["approve", "x", "--as", ""], "id must be"),
        (["resolve", "x", "--note", "n"], "--paid or --unpaid"),
        (["grant", "t", "1", "--reason", "r", "--line", "1"], "1=2"),
        (["sweep", "--every", "0"], "--every"),
        (["sweep", "--every", "nan"], "--every"),
        (["export", "refunds.xlsx"], ".csv or .jsonl"),
        (["export", "refunds.csv", "--json"], "must end in .jsonl"),
    ],
)
def test_wrong_arguments_are_one_line(run, arguments, cause):
    assert cause in run(*arguments).refusal


@pytest.mark.parametrize(
    ("env", "cause"),
    [
        (b"REFUNDGRAPH_LEASE_SECONDS=soon", "lease_seconds"),
        (b"REFUNDGRAPH_ORDERS=imported", "policy"),
        (b"REFUNDGRAPH_POLICY=nowhere", "nowhere"),
        (b"REFUNDGRAPH_DATABASE_URL=nonsense", "database_url"),
        (b"REFUNDGRAPH_DATABASE_URL=postgresql://u:secret@/db?host=${HERE}", "is not available"),
        (b"\n\nREFUNDGRAPH_DATABSE_URL=x", "did you mean REFUNDGRAPH_DATABASE_URL?"),
        (b"# mine\n\n\nREFUNDGRAPH_DATABASE_URL: postgresql://u:secret@/db", ".env, line 4"),
        ("REFUNDGRAPH_MODEL=m".encode("utf-16"), "UTF-8"),
        (b"REFUNDGRAPH_MODEL=a\0b", ".env, line 1"),
    ],
)
def test_a_bad_setting_is_one_line(run, env, cause):
    os.environ["HERE"] = os.getcwd()
    Path(".env").write_bytes(env)
    line = run("proposals").refusal
    assert cause in line
    assert "secret" not in line


@pytest.mark.slow
def test_a_database_that_is_down_is_one_line_without_its_password(spawn, tmp_path):
    Path(".env").write_text(f"REFUNDGRAPH_DATABASE_URL=postgresql://u:secret@/db?host={tmp_path}")
    process = spawn("proposals")
    out, err = process.communicate()
    assert (process.returncode, out) == (1, "")
    assert re.fullmatch("The database is not available: .*\n", err)
    assert "secret" not in err


def test_a_missing_extra_is_named(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "stripe", None)
    monkeypatch.delitem(sys.modules, "refundgraph.adapters.stripe", raising=False)
    os.environ["REFUNDGRAPH_PAYMENTS"] = "stripe"
    assert "refundgraph[stripe]" in cli("proposals").refusal


def test_the_environment_wins_over_an_env_file_saved_on_windows(sample):
    Path(".env").write_bytes(
        b"\xef\xbb\xbfREFUNDGRAPH_POLICY=absent\r\nREFUNDGRAPH_DATABASE_URL=nonsense\r\n"
    )
    assert "absent: cannot read" in sample("proposals").refusal
    Path(".env").write_bytes(b"REFUNDGRAPH_DATABASE_URL=nonsense\r\n")
    assert sample("proposals") == (0, "No proposals.\n", "")


def test_a_module_in_the_folder_can_be_named(sample, policy):
    Path("orders_of_mine.py").write_text(
        "class Orders:\n    async def get_order(self, id): return None\norders = Orders()"
    )
    Path(".env").write_text(
        "REFUNDGRAPH_ORDERS=orders_of_mine:orders\nREFUNDGRAPH_PAYMENTS=sandbox"
    )
    assert sample("policy", "check", policy, "--order", "4821").err == "There is no order '4821'.\n"


@pytest.mark.slow
def test_the_demo_pays_once_in_two_processes_whatever_the_environment(run, home):
    os.environ.update(REFUNDGRAPH_DATABASE_URL="nonsense", REFUNDGRAPH_MODEL="absent")
    Path(".env").write_text("not a setting")
    Path("json.py").write_text("raise SystemExit('The folder is no place to import from.')")
    status, out, err = run("demo", "--home", home)
    assert (status, err) == (0, "")
    assert len(set(re.findall(r"process (\d+)", out))) == 2
    assert re.findall(r"^\d .* UTC +(\w+)", out, re.MULTILINE) == [
        "proposed", "approved", "paying", "unknown", "completed",
    ]  # fmt: skip
    assert out.index("The run is waiting") < out.index("confirmed yet") < out.index("been refunded")
    assert "1 refund at the provider, 1 receipt for 79.00 EUR" in out
    assert "Evidence: returns-policy:section-3, order:4821" in out


@pytest.mark.slow
def test_the_demo_can_be_repeated_and_run_twice_at_once(spawn, home):
    for at_once in (2, 1):
        for process in [spawn("demo", "--home", home) for _ in range(at_once)]:
            out, err = process.communicate()
            assert (process.returncode, err) == (0, "")
            assert "Paid once" in out


@pytest.mark.slow
def test_a_command_with_no_settings_says_that_it_is_the_sample_shops(run, home, tmp_path):
    os.environ["REFUNDGRAPH_HOME"] = str(home / tmp_path.name)
    done = run("queue", "--json")
    assert (done.status, done.json["approval"]) == (0, 0)
    assert "sample shop" in done.err


def test_a_file_that_cannot_be_written_is_named(cli):
    assert cli("export", "out/paid.csv").refusal == "out/paid.csv: No such file or directory."
