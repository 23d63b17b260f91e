"""The files that a new shop starts from: a strict policy, a few orders and its settings."""

import os
import re
from datetime import UTC, datetime, timedelta
from pathlib import Path
from uuid import uuid4

from refundgraph.database.embedded import default_home

SETTINGS = """\
REFUNDGRAPH_ORDERS=imported
REFUNDGRAPH_POLICY=policy
REFUNDGRAPH_PAYMENTS=sandbox
"""

_HERE = Path(__file__).parent


def write_starter(folder: Path) -> dict[str, bool]:
    """Write whichever of the three the folder lacks. Says of each whether it was written."""
    folder.mkdir(parents=True, exist_ok=True)
    writers = {"policy": _write_policy, "orders.csv": _write_orders, ".env": _write_env}
    written = {}
    for name, write in writers.items():
        written[name] = not os.path.lexists(folder / name)
        if written[name]:
            write(folder / name)
    return written


def _write_policy(path: Path) -> None:
    path.mkdir()
    for source in (_HERE / "policy").iterdir():
        _create(path / source.name, source.read_text("utf-8"))


def _write_orders(path: Path) -> None:
    today = datetime.now(UTC).date()
    template = (_HERE / "orders.template").read_text("utf-8")
    dated = re.sub(r"{(\d+) days ago}", lambda n: str(today - timedelta(int(n[1]))), template)
    _create(path, dated)


def _write_env(path: Path) -> None:
    """A home of its own keeps this shop's ledger apart from the sample's and any other's."""
    home = (default_home() / f"shop-{uuid4().hex[:8]}").as_posix().replace("'", r"\'")
    template = (_HERE / "env.template").read_text("utf-8")
    _create(path, template.format(settings=SETTINGS.strip(), home=home), mode=0o600)


def _create(path: Path, text: str, mode: int = 0o666) -> None:
    with open(path, "x", encoding="utf-8", opener=lambda p, flags: os.open(p, flags, mode)) as file:
        file.write(text)
