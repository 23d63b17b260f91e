"""The account that the embedded server runs as, and the folders that keep everyone else out."""

import os
import pwd
import shlex
import stat
import tempfile
from contextlib import suppress
from pathlib import Path

from refundgraph.database.watchdog import run_as
from refundgraph.errors import InvalidInput, Unavailable

SPARE_ACCOUNTS = ("postgres", "_postgres", "nobody")  # for root, as whom Postgres refuses to run
MAX_PATH_BYTES = 800  # Postgres cuts paths at 1,024, and adds names of its own


def server_account(data: Path) -> pwd.struct_passwd:
    """The caller's own account. For root, the data's owner, or else a spare one."""
    uid = os.geteuid() or (data.stat().st_uid if data.exists() else 0)
    with suppress(KeyError):
        if uid:
            return pwd.getpwuid(uid)
    for name in () if uid else SPARE_ACCOUNTS:
        with suppress(KeyError):
            return pwd.getpwnam(name)
    missing = f"user id {uid}" if uid else " or ".join(SPARE_ACCOUNTS)
    raise Unavailable(
        f"The embedded Postgres needs an account to run as, and this system has none for "
        f"{missing}. Add one, or set database_url."
    )


def can_execute(account: pwd.struct_passwd, path: Path) -> bool:
    """Whether the account can run that program, or enter that folder."""
    if account.pw_uid == os.geteuid():
        return os.access(path, os.X_OK)
    test = ["/bin/sh", "-c", 'test -x "$0"', str(path)]
    return run_as(account.pw_uid, account.pw_gid, test).returncode == 0


def make_folder(folder: Path, account: pwd.struct_passwd) -> None:
    """Make the server's folder and its missing parents. Those that exist are never changed."""
    if len(bytes(folder)) > MAX_PATH_BYTES:
        raise InvalidInput(f"home: Postgres cannot use a path of over {MAX_PATH_BYTES} bytes.")
    existing = [parent for parent in reversed(folder.parents) if parent.exists()]
    is_own = account.pw_uid == os.geteuid()
    if not is_own and existing[-1].is_dir() and not can_execute(account, existing[-1]):
        closed = [str(path) for path in existing if not path.stat().st_mode & stat.S_IXOTH]
        raise InvalidInput(
            f"home: Postgres does not run as root, and the account '{account.pw_name}' cannot "
            f"reach {folder}. Leave home unset, choose one under /var/lib, or open the way with: "
            f"chmod a+x {shlex.join(closed or [str(existing[-1])])}"
        )
    if folder.exists():
        if folder.stat().st_uid != os.geteuid():
            raise InvalidInput(f"home: {folder} belongs to another user. Choose another folder.")
        if (names := set(os.listdir(folder))) and not names & {"turn.lock", "server.log"}:
            raise InvalidInput(f"home: {folder} holds other files. Choose another folder.")
    mode = 0o700 if is_own else 0o711
    for path in [*reversed(folder.parents), folder][len(existing) :]:
        path.mkdir(mode, exist_ok=True)
        path.chmod(mode)  # whatever the umask


def socket_folder(account: pwd.struct_passwd, last: str | None) -> str:
    """The last one if it is still ours, so that URLs hold. Else a new one.

    Its path is short, as a socket's must be, and random, so that nobody can take it first.
    """
    with suppress(FileNotFoundError):
        if last:
            found = os.lstat(last)
            if (found.st_mode, found.st_uid) == (stat.S_IFDIR | 0o700, account.pw_uid):
                return last
    folder = tempfile.mkdtemp(prefix="refundgraph-", dir="/tmp")
    os.chown(folder, account.pw_uid, -1)
    return folder
