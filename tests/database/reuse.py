"""Gives each test a database in the template's state, without copying the template each time.

A copy has some 400 files, and making and dropping it costs about as much as a test. So when a test
has changed only rows, they are put back and the next test has that database. After a change to the
schema, rights, settings or statistics, an error, or a connection left open, it is dropped.
"""

import time
from contextlib import ExitStack, contextmanager

import psycopg

# A catalog row gets a new `xmin` with each change, except that ANALYZE sets `reltuples` in place.
# Deleted rows keep their space, so a database that has grown large also counts as changed.
_CATALOGS = """
    SELECT count(*), sum(xmin::text::bigint), (SELECT sum(reltuples::numeric) FROM pg_class),
        pg_database_size(current_database()) < pg_size_bytes('20 MB')
    FROM (
        SELECT xmin FROM pg_attribute
        UNION ALL SELECT xmin FROM pg_class
        UNION ALL SELECT xmin FROM pg_constraint
        UNION ALL SELECT xmin FROM pg_database WHERE datname = current_database()
        UNION ALL SELECT xmin FROM pg_db_role_setting
        UNION ALL SELECT xmin FROM pg_depend
        UNION ALL SELECT xmin FROM pg_namespace
        UNION ALL SELECT xmin FROM pg_proc
        UNION ALL SELECT xmin FROM pg_sequence
        UNION ALL SELECT xmin FROM pg_trigger
    ) catalogs
"""

_OTHER_CONNECTIONS = """
    SELECT FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()
"""

_TABLES = "SELECT schemaname || '.' || tablename FROM pg_tables WHERE schemaname = 'refundgraph'"

_RESTART_SEQUENCES = "SELECT setval(seqrelid, seqstart, false) FROM pg_sequence"


class Databases:
    def __init__(self, server, template):
        self._server, self._template = server, template
        self._url = None
        self._scratch = ExitStack()

    @contextmanager
    def take(self):
        """The URL of a database that nothing else is using. There is one at a time."""
        if not self._url:
            self._copy_template()
        url, self._url = self._url, None
        with self._scratch.pop_all() as scratch:
            yield url
            if self._reset(url):
                self._url, self._scratch = url, scratch.pop_all()

    def close(self):
        self._scratch.close()

    def _copy_template(self):
        url = self._scratch.enter_context(self._server.scratch_database(self._template))
        with psycopg.connect(url, autocommit=True) as connection:
            self._catalogs = connection.execute(_CATALOGS).fetchone()
            self._script = _script_to_restore_rows(connection)
        self._url = url

    def _reset(self, url):
        with psycopg.connect(url, autocommit=True) as connection:
            if not _is_alone(connection):
                return False
            if connection.execute(_CATALOGS).fetchone() != self._catalogs:
                return False
            connection.execute(self._script)
        return True


def _script_to_restore_rows(connection):
    # As a replica, the session skips the triggers that keep the ledger from being deleted.
    statements = ["SET session_replication_role = replica", "SET synchronous_commit = off"]
    for (table,) in connection.execute(_TABLES).fetchall():
        statements.append(f"DELETE FROM {table}")
        rows = connection.execute(f"SELECT quote_literal(t) FROM {table} t")
        statements += [f"INSERT INTO {table} SELECT ({row}::{table}).*" for (row,) in rows]
    return ";".join([*statements, _RESTART_SEQUENCES])


def _is_alone(connection):
    """A connection that has just been closed is listed until its server process ends."""
    for _ in range(40):
        if not connection.execute(_OTHER_CONNECTIONS).rowcount:
            return True
        time.sleep(0.005)
    return False
