"""Commands go through the real entry point, in this process or in one of their own."""

import io
import json
import os
import signal
import subprocess
import sys
import threading
import types
from typing import NamedTuple
from unittest import mock

import pytest

from refundgraph.cli import main


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def refusal(self):
        """The one line of a refusal."""
        assert self.status != 0
        assert self.out == ""
        (line,) = self.err.splitlines()
        return line


@pytest.fixture(autouse=True)
def _own_folder_and_environment(tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    monkeypatch.setattr(sys, "path", sys.path.copy())
    with mock.patch.dict(os.environ, COLUMNS="100", LOGNAME="robin", PYTHONUTF8="1"):
        os.environ.pop("FORCE_COLOR", None)
        yield


@pytest.fixture
def run(monkeypatch, capsys):
    def run(*arguments, stdin=""):
        monkeypatch.setattr(sys, "argv", ["refundgraph", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.StringIO(stdin))
        with mock.patch.dict(os.environ), pytest.raises(SystemExit) as exit:
            main()
        return Result(exit.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def cli(run, shop, monkeypatch):
    """`run`, on the same shop as the `desk` fixture."""
    module = types.SimpleNamespace(orders=shop["orders"], payments=shop["payments"])
    monkeypatch.setitem(sys.modules, "the_shop", module)
    os.environ.update(
        REFUNDGRAPH_DATABASE_URL=shop["database_url"],
        REFUNDGRAPH_POLICY=str(shop["policy"]),
        REFUNDGRAPH_ORDERS="the_shop:orders",
        REFUNDGRAPH_PAYMENTS="the_shop:payments",
    )
    return run


@pytest.fixture
def sample(run, database_url):
    """`run`, on the sample shop in this test's database."""
    os.environ["REFUNDGRAPH_DATABASE_URL"] = database_url
    return run


@pytest.fixture
def press_ctrl_c():
    def press(when, then):
        when()
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        then()

    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    yield lambda when, then=lambda: None: threading.Thread(target=press, args=(when, then)).start()
    signal.signal(signal.SIGINT, before)


@pytest.fixture
def spawn():
    started = []

    def spawn(*arguments):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [sys.executable, "-m", "refundgraph", *map(str, arguments)]
        started.append(subprocess.Popen(command, encoding="utf-8", **pipes))
        return started[-1]

    yield spawn
    for process in started:
        with process:
            process.kill()
