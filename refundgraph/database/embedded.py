"""A private Postgres in a folder, for when there is no `database_url`.

It listens only on a socket in a folder that no other user can enter. Any number of processes share
it, and it stops when the last of them closes it or dies.
"""

import os
import re
import shutil
import signal
import sys
import threading
import time
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, Self
from urllib.parse import quote

import platformdirs
import psycopg
from psycopg import pq, sql

from refundgraph.database import binaries
from refundgraph.database.pool import CONNECT_SECONDS, unavailable
from refundgraph.errors import InvalidInput, Unavailable

if sys.platform != "win32":
    import pwd

    from refundgraph.database import access, watchdog

ROLE = "refundgraph"
PORT = 5432  # only names the socket file
SETTINGS = {
    "listen_addresses": "",
    "port": PORT,
    "max_connections": 300,
    "jit": "off",
    # A failed statement can quote a customer's words, so only the server's own events are logged.
    "log_min_messages": "log",
    "log_min_error_statement": "panic",
    "log_checkpoints": "off",
}

_SCRATCH_DATABASES = """
    SELECT datname, EXISTS (
        SELECT FROM pg_stat_activity WHERE datid = d.oid AND backend_type = 'client backend'
    )
    FROM pg_database d WHERE datname ~ '^scratch_[0-9a-f]+$' AND length(datname) = 40
"""


def default_home() -> Path:
    """The user's data folder. Root's own is closed to the account that the server runs as."""
    if sys.platform != "win32" and os.geteuid() == 0:
        return Path("/var/lib/refundgraph")
    return platformdirs.user_data_path("refundgraph", appauthor=False)


class EmbeddedServer:
    """The server that lives in `folder`. Opening starts it, or joins it if it is running."""

    def __init__(self, folder: Path):
        if sys.platform == "win32":
            raise InvalidInput("The embedded Postgres needs Linux or macOS. Set database_url.")
        try:
            self.folder = Path(os.path.realpath(os.path.expanduser(folder)))
        except ValueError as error:
            raise InvalidInput(f"home: not a path: {error}") from None
        self._mutex = threading.RLock()
        self._membership: ExitStack | None = None

    def __enter__(self) -> Self:
        return self.open()

    def __exit__(self, *_: object) -> None:
        self.close()

    def open(self) -> Self:
        with self._mutex:
            if self._membership is None:
                try:
                    self._membership = self._join()
                except OSError as error:
                    raise InvalidInput(f"home: cannot use {self.folder}: {error}") from error
        return self

    def close(self) -> None:
        """Leave. If nobody else is using the server, it is down when this returns."""
        with self._mutex:
            membership, self._membership = self._membership, None
            if membership:
                membership.close()

    def url(self, database: str = "postgres") -> str:
        """Good in any process of this user while the server has users. Opens it if need be."""
        self.open()
        return _url(self._launch, database)

    def restart(self) -> None:
        """Stop as a crash would, and start again at the same URL."""
        with self._turn():
            if not self._cluster.stop(signal.SIGQUIT):
                raise self._failure("does not stop")
            self._bring_up()

    @contextmanager
    def scratch_database(self, template: str | None = None) -> Iterator[str]:
        """The URL of a new database, a copy of the one named `template`, dropped at the end.

        A locked file marks it as in use, even with no connection to it and across a restart.
        """
        name = f"scratch_{uuid.uuid4().hex}"
        with self._turn():  # so that no other process sees the mark before it is locked
            others = {path.stem for path in self.folder.glob("scratch_*.lock")}
            mark = watchdog.open_private(self.folder / f"{name}.lock")
            watchdog.try_lock(mark)
        with mark:
            try:
                self._drop_abandoned(others)
                self._execute("CREATE DATABASE {} TEMPLATE {}", name, template or "template1")
                yield self.url(name)
            finally:
                with suppress(Unavailable):  # then it is abandoned, and goes later
                    self._drop(name)

    def _drop_abandoned(self, marked: set[str]) -> None:
        is_connected = dict(self._execute(_SCRATCH_DATABASES))
        for name in marked | is_connected.keys():
            if not is_connected.get(name):
                with watchdog.open_private(self.folder / f"{name}.lock") as mark:
                    if watchdog.try_lock(mark):
                        self._drop(name)

    def _drop(self, name: str) -> None:
        self._execute("DROP DATABASE IF EXISTS {} WITH (FORCE)", name)
        (self.folder / f"{name}.lock").unlink(missing_ok=True)

    def _execute(self, statement: str, *names: str) -> list[Any]:
        query = sql.SQL(statement).format(*map(sql.Identifier, names))
        url = _url(self._launch, "postgres")
        try:
            with psycopg.connect(url, autocommit=True, connect_timeout=CONNECT_SECONDS) as admin:
                cursor = admin.execute(query)
                return cursor.fetchall() if cursor.description else []
        except psycopg.errors.InvalidCatalogName as error:
            raise InvalidInput(f"template: {error.diag.message_primary}") from None
        except psycopg.OperationalError as error:
            raise unavailable(error) from error

    @contextmanager
    def _turn(self) -> Iterator[None]:
        try:
            with self._mutex, self.open()._cluster.turn():
                yield
        except OSError as error:
            raise Unavailable(f"The embedded Postgres cannot use its folder: {error}") from error

    def _join(self) -> ExitStack:
        self._account = access.server_account(self.folder / "data")
        access.make_folder(self.folder, self._account)
        with ExitStack() as stack:
            cluster = self._cluster = watchdog.Cluster(self.folder)
            stack.callback(cluster.close)
            stack.callback(self._shut_down_if_unused)
            with cluster.turn():
                if not cluster.has_users() and not cluster.is_alive():
                    cluster.forget_last_launch()
                    cluster.log.unlink(missing_ok=True)
                stack.enter_context(cluster.add_user())
                cluster.ensure_watchdog()
                self._bring_up()
            return stack.pop_all()

    def _shut_down_if_unused(self) -> None:
        with self._cluster.turn():
            if not self._cluster.has_users():
                self._cluster.shut_down()

    def _bring_up(self) -> None:
        """Wait until the server answers. If it is dead, or was dying, start it once."""
        cluster, started = self._cluster, False
        deadline = time.monotonic() + watchdog.PATIENCE_SECONDS
        while time.monotonic() < deadline:
            launch = cluster.last_launch()
            if not cluster.is_alive():
                if started:
                    raise self._failure("did not start")
                cluster.start(self._prepare(launch))
                started = True
            elif launch and not cluster.is_starting():
                if pq.PGconn.ping(_url(launch, "postgres").encode()) == pq.Ping.OK:
                    self._launch = launch
                    return
                if not os.path.isdir(launch.socket_folder):
                    raise Unavailable(
                        f"The embedded Postgres is running, but {launch.socket_folder} with its "
                        f"socket is gone. Close the programs that use {self.folder}, then repeat."
                    )
            time.sleep(watchdog.POLL_SECONDS)
        raise self._failure("does not answer")

    def _prepare(self, last: "watchdog.Launch | None") -> "watchdog.Launch":
        """Find the programs, and make the data and socket folders if they are missing."""
        data, uid, gid = self._cluster.data, self._account.pw_uid, self._account.pw_gid
        major = (
            (data / "PG_VERSION").read_text("ascii", "replace").strip() if data.exists() else None
        )
        programs = binaries.find(
            major, self.folder / "programs", lambda path: access.can_execute(self._account, path)
        )
        if not data.exists():
            self._initialise(programs)
        socket_folder = access.socket_folder(self._account, last.socket_folder if last else None)
        options = [f"--{name}={value}" for name, value in SETTINGS.items()]
        command = [str(programs / "postgres"), "-D", str(data), "-k", socket_folder, *options]
        return watchdog.Launch(command, socket_folder, uid, gid)

    def _initialise(self, programs: Path) -> None:
        """The data folder gets its name only once it is whole."""
        uid, gid = self._account.pw_uid, self._account.pw_gid
        draft = self.folder / "data.draft"
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(0o700)
        os.chown(draft, uid, -1)
        options = [f"--pgdata={draft}", f"--username={ROLE}", "--encoding=UTF8", "--locale=C"]
        options += ["--auth-local=trust", "--auth-host=reject", "--no-instructions"]
        with binaries.initdb(programs) as initdb:
            if self._cluster.run(uid, gid, [str(initdb), *options]):
                raise self._failure("could not be set up")
        draft.rename(self._cluster.data)
        folder = os.open(self.folder, os.O_RDONLY)
        try:
            os.fsync(folder)  # or a power cut could turn the data back into a draft
        finally:
            os.close(folder)

    def _failure(self, what: str) -> Unavailable:
        log = self._cluster.log
        lines = log.read_text("utf-8", "replace").splitlines() if log.exists() else []
        faults = [line for line in lines if re.search("FATAL|PANIC|error:", line)]
        causes = [line for line in faults if "the database system is" not in line] or lines
        cause = causes[-1].rpartition("] ")[2] if causes else "no cause given"
        return Unavailable(f"The embedded Postgres {what}: {cause} (see {log})")


def _url(launch: "watchdog.Launch", database: str) -> str:
    # With `requirepeer`, a URL that outlives its server cannot reach another user's socket.
    peer = quote(pwd.getpwuid(launch.uid).pw_name)
    where = f"host={launch.socket_folder}&port={PORT}&requirepeer={peer}"
    return f"postgresql://{ROLE}@/{quote(database, safe='')}?{where}"
