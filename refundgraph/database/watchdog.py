"""The embedded server's processes, and the watchdog that stops them when the last user has gone.

File locks show which processes are alive, since the kernel releases them however a process ends:

    users.lock    shared, by each user
    server.lock   by every process of the server; the file holds the postmaster's pid
    keeper.lock   by the watchdog
    turn.lock     by whoever is joining, leaving, starting or stopping; the file holds the `Launch`

This file is also the watchdog's script, so it imports only the standard library.
"""

import fcntl
import json
import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any, NamedTuple

PATIENCE_SECONDS = 60
POLL_SECONDS = 0.005
WATCH_SECONDS = 0.2
RETRY_SECONDS = 1

# The caller's own environment holds secrets, and PG* and locale variables that change Postgres.
ENVIRONMENT = {"PATH": os.defpath, "LC_ALL": "C", "TZ": "UTC"}

# The shell exits at once, so the program is nobody's child: no zombie, and no Ctrl-C.
_DETACH = ["/bin/sh", "-c", '"$@" >&2 & echo $!', "sh"]


class Launch(NamedTuple):
    """How the server was started, so that the watchdog can start it again."""

    command: list[str]
    socket_folder: str
    uid: int
    gid: int


def open_private(path: Path, create: bool = True) -> IO[bytes]:
    flags = os.O_RDWR | os.O_APPEND | (os.O_CREAT if create else 0)
    return open(os.open(path, flags, 0o600), "ab+", buffering=0)


def try_lock(file: IO[bytes]) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def run_as(
    uid: int, gid: int, command: list[str], **options: Any
) -> "subprocess.CompletedProcess[bytes]":
    """Run a program as that account, apart from the caller's terminal, pipes and environment."""
    if uid != os.geteuid():
        options |= {"user": uid, "group": gid, "extra_groups": []}
    return subprocess.run(
        command,
        **{"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, **options},
        stdin=subprocess.DEVNULL,
        cwd="/",
        env=ENVIRONMENT | {k: v for k, v in os.environ.items() if k == "LD_LIBRARY_PATH"},
        start_new_session=True,
    )


class Cluster:
    """One server's folder. Its files stay open, so it can be stopped after they are deleted."""

    def __init__(self, folder: Path, create: bool = True):
        self.folder = folder
        self.data = folder / "data"
        self.log = folder / "server.log"
        self._turn = open_private(folder / "turn.lock", create)
        self._users = open_private(folder / "users.lock", create)
        self._server = open_private(folder / "server.lock", create)

    def close(self) -> None:
        for file in (self._turn, self._users, self._server):
            file.close()

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Hold the lock that every method below needs, and that one process has at a time."""
        fcntl.flock(self._turn, fcntl.LOCK_EX)
        try:
            yield
        finally:
            fcntl.flock(self._turn, fcntl.LOCK_UN)

    def add_user(self) -> IO[bytes]:
        """The caller is a user until the file is closed."""
        file = open_private(self.folder / "users.lock")
        fcntl.flock(file, fcntl.LOCK_SH)
        return file

    def has_users(self) -> bool:
        return _is_held(self._users)

    def is_alive(self) -> bool:
        return _is_held(self._server)

    def is_starting(self) -> bool:
        """Asking the server itself would put a line in its log each time."""
        with suppress(FileNotFoundError):
            status = (self.data / "postmaster.pid").read_bytes().split()[-1:]
            return status == [b"starting"]
        return False

    def forget_last_launch(self) -> None:
        self._turn.truncate(0)

    def last_launch(self) -> Launch | None:
        with suppress(ValueError):
            return Launch(*json.loads(_read(self._turn)))
        return None

    def run(self, uid: int, gid: int, command: list[str], stdout: Any = subprocess.DEVNULL) -> int:
        """Run a program of the server. It and its children inherit the lock that says so."""
        self._server.truncate(0)
        with (self.folder / "server.lock").open("rb") as lock, open_private(self.log) as log:
            if not os.path.sameopenfile(lock.fileno(), self._server.fileno()):
                raise FileNotFoundError(f"{self.folder} was replaced while it was in use")
            fcntl.flock(lock, fcntl.LOCK_EX)
            done = run_as(uid, gid, command, stdout=stdout, stderr=log, pass_fds=[lock.fileno()])
        return done.returncode

    def start(self, launch: Launch) -> None:
        """Start the server, which is not alive, without waiting for it to answer."""
        self._forget_dead_postmaster()
        self.forget_last_launch()
        self._turn.write(json.dumps(launch).encode())
        self.run(launch.uid, launch.gid, [*_DETACH, *launch.command], stdout=self._server)

    def stop(self, how: signal.Signals) -> bool:
        """SIGINT is a clean stop and SIGQUIT an immediate one. Says whether it has ended."""
        pid = int(_read(self._server) or 0)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self.is_alive() and time.monotonic() < deadline:
            if pid:
                try:
                    os.kill(pid, how)  # repeated, since it ignores signals just after it starts
                except (ProcessLookupError, PermissionError):
                    pid = 0  # only its children are left, and they follow by themselves
            time.sleep(POLL_SECONDS)
        return not self.is_alive()

    def shut_down(self) -> None:
        if self.stop(signal.SIGINT) or self.stop(signal.SIGQUIT):
            if launch := self.last_launch():
                shutil.rmtree(launch.socket_folder, ignore_errors=True)
            self.forget_last_launch()

    def ensure_watchdog(self) -> None:
        with open_private(self.folder / "keeper.lock") as lock:
            if try_lock(lock):
                script = [sys.executable, "-I", "-S", __file__, str(self.folder)]
                command = [*_DETACH, *script, str(lock.fileno())]
                run_as(os.geteuid(), os.getegid(), command, pass_fds=[lock.fileno()])

    def _forget_dead_postmaster(self) -> None:
        """Postgres would take a zombie, or another process with the same pid, for a running server.

        Only our own postmaster's files go: one that was started by hand keeps its protection.
        """
        pid_files = [self.data / "postmaster.pid"]
        if launch := self.last_launch():
            pid_files += Path(launch.socket_folder).glob(".s.PGSQL.*.lock")
        for path in pid_files:
            with suppress(FileNotFoundError):
                if path.read_bytes().split()[:1] in ([], _read(self._server).split()):
                    path.unlink()


def _is_held(file: IO[bytes]) -> bool:
    if not try_lock(file):
        return True
    fcntl.flock(file, fcntl.LOCK_UN)
    return False


def _read(file: IO[bytes]) -> bytes:
    file.seek(0)
    return file.read()


def watch(cluster: Cluster, watchdog_lock: int) -> None:
    """Keep the server up while it has users, then stop it."""
    pause: float = WATCH_SECONDS
    while True:
        time.sleep(pause)
        with cluster.turn():
            if not cluster.has_users():
                cluster.shut_down()
                # Before the turn ends, so that the next user starts a new watchdog.
                os.close(watchdog_lock)
                return
            pause = WATCH_SECONDS
            if not cluster.is_alive() and (launch := cluster.last_launch()):
                pause = RETRY_SECONDS
                with suppress(OSError):
                    cluster.start(launch)


if __name__ == "__main__":
    # By now the last user may have left, and be deleting the folder.
    watch(Cluster(Path(sys.argv[1]), create=False), int(sys.argv[2]))
