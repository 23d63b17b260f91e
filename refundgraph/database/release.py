"""The SQL that this release installs.

Tables change through the numbered files in `migrations/`. Functions hold no data: each module
keeps its own in an `.sql` file beside it, and all are replaced whenever any SQL changes. A
migration drops a function that goes, or whose signature changes.
"""

import hashlib
import re
from dataclasses import dataclass
from functools import cache
from importlib import metadata
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent


@dataclass(frozen=True)
class Release:
    version: list[int]
    """The package's version, such as `[0, 2, 0]`."""
    migrations: dict[int, str]
    """In order, by the format that each leads to."""
    functions: list[str]

    @property
    def format(self) -> int:
        return max(self.migrations)

    @property
    def digest(self) -> str:
        text = "\n".join([*self.migrations.values(), *self.functions])
        return hashlib.sha256(text.encode()).hexdigest()[:16]


@cache
def this_release() -> Release:
    """Reads files the first time."""
    migrations = sorted(_PACKAGE.glob("database/migrations/*.sql"))
    functions = sorted(set(_PACKAGE.rglob("*.sql")) - set(migrations))
    return Release(
        [int(part) for part in re.findall(r"\d+", metadata.version("refundgraph"))[:3]],
        {int(path.name[:4]): path.read_text("utf-8") for path in migrations},
        [path.read_text("utf-8") for path in functions],
    )
