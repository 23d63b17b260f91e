"""Bring a database up to date. Any number of processes may do it at once.

One script does it from any earlier format, in one transaction. `migrate` runs the script that
`migration_sql` gives to a database's administrator.
"""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

import psycopg
from psycopg import AsyncConnection, errors

from refundgraph.database.pool import NO_TIME_LIMITS, connect, unavailable
from refundgraph.database.release import this_release
from refundgraph.errors import InvalidInput

MAX_DEADLOCKS = 3
"""A migration locks whole tables, so it can deadlock with a process of the first release."""

_SCRIPT = """\
-- Brings the schema refundgraph to format {format}, from nothing or from any earlier format.
-- It does nothing if the schema is up to date, and refuses one from a newer release.
BEGIN ISOLATION LEVEL READ COMMITTED;
{no_time_limits}
SET LOCAL client_encoding = 'UTF8';
SET LOCAL client_min_messages = warning;
SET LOCAL standard_conforming_strings = on;
SET LOCAL timezone = 'UTC';

DO $refundgraph$
DECLARE
    installed record;
BEGIN

PERFORM pg_advisory_xact_lock(hashtext('refundgraph.migrate'));
IF to_regnamespace('refundgraph') IS NULL THEN
    CREATE SCHEMA refundgraph;
END IF;
CREATE TABLE IF NOT EXISTS refundgraph.installation (
    singleton boolean PRIMARY KEY DEFAULT true CHECK (singleton),
    version integer NOT NULL DEFAULT 0,
    functions text,
    provider text,
    swept_at timestamptz
);
INSERT INTO refundgraph.installation DEFAULT VALUES ON CONFLICT DO NOTHING;

SELECT * INTO installed FROM refundgraph.installation;
IF installed.functions = '{digest}' THEN
    RETURN;
ELSIF installed.version > {format} THEN
    RAISE 'the database has format %, from a newer refundgraph; this one reads up to {format}. %',
        installed.version, 'Upgrade it.';
ELSIF installed.version = {format} THEN
    IF installed.release > '{version}' THEN
        RAISE 'the database has the SQL of %, a newer refundgraph. Upgrade this one.',
            array_to_string(installed.release, '.');
    ELSIF '{digest}' = ANY (installed.replaced) AND {is_automatic} THEN
        RAISE 'this build''s SQL has been replaced there, from a newer refundgraph. %',
            'Upgrade it, or put it back with: refundgraph migrate';
    END IF;
END IF;

-- Wait for the statements under way. Later ones wait for the commit, and are then refused.
SET LOCAL lock_timeout = '30s';
LOCK TABLE refundgraph.installation;
{migrations}{functions}
UPDATE refundgraph.installation
SET version = {format}, release = '{version}', functions = '{digest}',
    replaced = array_remove(replaced || functions, NULL);

END $refundgraph$;
COMMIT;
"""

_MIGRATION = """
IF installed.version < {format} THEN EXECUTE $sql$
{script}$sql$; END IF;
"""

_SERVER = """
    SELECT current_setting('server_encoding'), current_setting('fsync')::boolean,
        current_setting('session_replication_role') = 'replica',
        to_regclass('refundgraph.installation') IS NOT NULL
"""

# Without MATERIALIZED, Postgres first checks the right to each of its own 3,000 functions.
_UNUSABLE = """
    WITH functions AS MATERIALIZED (
        SELECT oid FROM pg_proc WHERE pronamespace = 'refundgraph'::regnamespace
    )
    SELECT oid::regclass::text FROM pg_class
    WHERE relnamespace = 'refundgraph'::regnamespace AND relkind = 'r'
        AND NOT (has_table_privilege(oid, 'SELECT') AND has_table_privilege(oid, 'INSERT'))
    UNION ALL
    SELECT oid::regproc::text FROM functions WHERE NOT has_function_privilege(oid, 'EXECUTE')
    LIMIT 1
"""

log = logging.getLogger(__name__)


def migration_sql(*, on_request: bool = True) -> str:
    """The script. Unless it is run `on_request`, it never puts back SQL that was replaced."""
    release = this_release()
    return _SCRIPT.format(
        no_time_limits=NO_TIME_LIMITS,
        format=release.format,
        version="{" + ",".join(map(str, release.version)) + "}",
        digest=release.digest,
        is_automatic=str(not on_request).lower(),
        migrations="".join(
            _MIGRATION.format(format=format, script=script)
            for format, script in release.migrations.items()
        ),
        functions="".join(f"\nEXECUTE $sql$\n{script}$sql$;\n" for script in release.functions),
    )


async def migrate(url: str, *, on_request: bool = False) -> None:
    """Apply what is missing. If nothing is, it needs no right to change a schema."""
    release = await asyncio.to_thread(this_release)
    async with _connected(url) as connection:
        if (await _installed(connection))[1] == release.digest:
            return
        script = migration_sql(on_request=on_request).encode()
        for _ in range(MAX_DEADLOCKS):
            with suppress(errors.DeadlockDetected):
                await connection.execute(script)
                return
            await connection.execute("ROLLBACK")
        await connection.execute(script)


async def require_migrated(url: str) -> None:
    """Refuse a database that does not hold exactly this release's schema."""
    release = await asyncio.to_thread(this_release)
    async with _connected(url) as connection:
        format, digest = await _installed(connection)
    if format > release.format:
        raise InvalidInput(
            f"database_url: the database has format {format}, from a newer refundgraph; "
            f"this one reads up to {release.format}. Upgrade it."
        )
    if digest != release.digest:
        state = "is behind" if format < release.format else "is another release's"
        raise InvalidInput(
            f"migrate: it is off, and the database's schema {state}. Run `refundgraph migrate`, "
            "or have the database's owner apply the output of `refundgraph migrate --sql`."
        )


@asynccontextmanager
async def _connected(url: str) -> AsyncIterator[AsyncConnection[Any]]:
    try:
        async with await connect(url) as connection:
            yield connection
    except errors.RaiseException as error:
        hint = f". {error.diag.message_hint}" if error.diag.message_hint else ""
        raise InvalidInput(f"database_url: {error.diag.message_primary}{hint}") from None
    except errors.InsufficientPrivilege as error:
        cause = error.diag.message_primary
        raise InvalidInput(f"database_url: its user lacks a right that it needs: {cause}") from None
    except (psycopg.OperationalError, errors.ReadOnlySqlTransaction) as error:
        raise unavailable(error) from error


async def _installed(connection: AsyncConnection[Any]) -> tuple[int, str | None]:
    """Check the server's settings and the user's rights, and give the format and the digest."""
    cursor = await connection.execute(_SERVER)
    ((encoding, syncs, skips_triggers, has_schema),) = await cursor.fetchall()
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise InvalidInput(
            f"database_url: the database's encoding is {encoding}, which cannot hold all that "
            "people write. Create it with ENCODING 'UTF8'."
        )
    if skips_triggers:
        raise InvalidInput(
            "database_url: session_replication_role is replica, which turns off the triggers "
            "that guard the ledger. Reset it for this user."
        )
    if not syncs:
        log.warning("The database runs with fsync off, so a power cut can lose the ledger.")
    if not has_schema:
        return 0, None
    cursor = await connection.execute("SELECT version, functions FROM refundgraph.installation")
    format, digest = await cursor.fetchone() or (0, None)
    # A right that a migration left out would otherwise show only in the middle of a refund.
    if unusable := await (await connection.execute(_UNUSABLE)).fetchone():
        raise InvalidInput(
            f"database_url: its user lacks a right to {unusable[0]}. Have the schema's owner grant "
            "the rights in docs/operations.md."
        )
    return format, digest
