"""Bring a database up to date. Any number of processes may do it at once.

Tables change through the numbered files in `migrations/`. Functions hold no data: each module
keeps its own in an `.sql` file beside it, and they are replaced whenever one of those changes.
"""

import asyncio
import hashlib
from pathlib import Path
from typing import Any

import psycopg
from langgraph.checkpoint.postgres.base import MIGRATIONS as LANGGRAPH_MIGRATIONS
from psycopg import AsyncConnection, sql

from refundgraph.database.pool import connect, unavailable
from refundgraph.errors import InvalidInput

_PACKAGE = Path(__file__).parent.parent

_BOOKKEEPING = """
    SELECT pg_advisory_xact_lock(hashtext('refundgraph.migrate'));
    CREATE SCHEMA IF NOT EXISTS refundgraph;
    CREATE TABLE IF NOT EXISTS refundgraph.installation (
        singleton boolean PRIMARY KEY DEFAULT true CHECK (singleton),
        version integer NOT NULL DEFAULT 0,
        functions text,
        provider text,
        swept_at timestamptz
    );
    INSERT INTO refundgraph.installation DEFAULT VALUES ON CONFLICT DO NOTHING;
"""


async def migrate(url: str) -> None:
    """Apply what is missing in one transaction, so that no schema is ever half made."""
    migrations, functions = await asyncio.to_thread(_scripts)
    wanted = (len(migrations), hashlib.sha256(functions.encode()).hexdigest())
    async with await connect(url) as connection:
        try:
            if await _installed(connection) == wanted:
                return
            async with connection.transaction():
                await connection.execute(_BOOKKEEPING)
                version, digest = await _installed(connection)
                if version > len(migrations):
                    raise InvalidInput(
                        f"database_url: the database has format {version}, from a newer "
                        f"refundgraph; this one reads up to {len(migrations)}. Upgrade it."
                    )
                await _migrate_langgraph(connection)
                for script in migrations[version:]:
                    await connection.execute(script.encode())
                if (version, digest) != wanted:
                    await connection.execute(functions.encode())
                await connection.execute(
                    "UPDATE refundgraph.installation SET version = %s, functions = %s", wanted
                )
        except psycopg.errors.InsufficientPrivilege as error:
            cause = error.diag.message_primary
            raise InvalidInput(
                f"database_url: its user cannot set up the schema: {cause}"
            ) from None
        except psycopg.OperationalError as error:
            raise unavailable(error) from error


def _scripts() -> tuple[list[str], str]:
    migrations = sorted(_PACKAGE.glob("database/migrations/*.sql"))
    functions = sorted(set(_PACKAGE.rglob("*.sql")) - set(migrations))
    return (
        [path.read_text("utf-8") for path in migrations],
        "\n".join(path.read_text("utf-8") for path in functions),
    )


async def _installed(connection: AsyncConnection[Any]) -> tuple[int, str | None]:
    if not await _value(connection, "SELECT to_regclass('refundgraph.installation')"):
        return 0, None
    cursor = await connection.execute("SELECT version, functions FROM refundgraph.installation")
    version, digest = await cursor.fetchone() or (0, None)
    return version, digest


async def _migrate_langgraph(connection: AsyncConnection[Any]) -> None:
    """The stock saver's `setup()`, which takes no lock and cannot run in a transaction."""
    await connection.execute(LANGGRAPH_MIGRATIONS[0].encode())
    done = await _value(connection, "SELECT coalesce(max(v), -1) FROM checkpoint_migrations")
    for version, script in enumerate(LANGGRAPH_MIGRATIONS[done + 1 :], done + 1):
        await connection.execute(script.replace(" CONCURRENTLY", "").encode())
        await connection.execute(
            sql.SQL("INSERT INTO checkpoint_migrations VALUES ({})").format(version)
        )


async def _value(connection: AsyncConnection[Any], query: str) -> Any:
    return (await (await connection.execute(query.encode())).fetchall())[0][0]
