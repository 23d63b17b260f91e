"""The connection pool, and the one way in which the product talks to Postgres.

Every query is a named SQL function that takes one JSON argument and returns JSON. Calls that are
sent together are one statement, so they commit together, in one round trip. No lock is ever held
while Postgres waits for Python, so a frozen process blocks nobody, and a pooler in transaction
mode changes nothing.
"""

import asyncio
import time
from collections.abc import Coroutine
from typing import Any, NamedTuple, TypeVar

import orjson
import psycopg
from psycopg import AsyncConnection
from psycopg.generators import execute
from psycopg.pq import ExecStatus
from psycopg_pool import AsyncConnectionPool, PoolTimeout

from refundgraph.database.group_commit import GroupCommit
from refundgraph.errors import InvalidInput, Unavailable

CONNECT_SECONDS = 10
PATIENCE_SECONDS = 3
"""How long a call waits for a server that is down, which covers a quick restart."""

_OPTIONS: dict[str, Any] = {
    "autocommit": True,
    "client_encoding": "UTF8",
    "prepare_threshold": None,
    "connect_timeout": CONNECT_SECONDS,
}

# Plans are cached, and one made while a table was small would go on scanning it once it is large.
# Plain index scans also clear the dead entries that each finished run leaves in an index.
_PLANNING = (
    "set_config('enable_seqscan', 'off', true)",
    "set_config('jit', 'off', true)",
    "set_config('enable_bitmapscan', 'off', true)",
)

T = TypeVar("T")


class Call(NamedTuple):
    function: str
    argument: Any = None


class Refused(Exception):
    """An SQL function rolled the whole statement back, for the reason in `code`."""

    def __init__(self, code: str):
        super().__init__(code)
        self.code = code


class Outdated(Refused):
    """What the write was decided from has changed. Read again."""


class _RolledBack(Unavailable):
    """The server said why it failed, so it is certain that nothing was stored."""


async def connect(url: str) -> AsyncConnection[Any]:
    """A connection outside the pool, for work that is long or needs a session."""
    try:
        return await AsyncConnection.connect(url, **_OPTIONS)
    except psycopg.OperationalError as error:
        raise unavailable(error) from error
    except psycopg.ProgrammingError:
        raise InvalidInput("database_url: it is not a Postgres URL (postgresql://...).") from None


def unavailable(error: psycopg.Error) -> Unavailable:
    cause = str(error).strip().partition("\n")[0]
    return Unavailable(f"The database is not available: {cause}")


class _Pool(AsyncConnectionPool[AsyncConnection[Any]]):
    """Lends the connection that was used last, whose server process is still warm."""

    async def putconn(self, conn: AsyncConnection[Any]) -> None:
        await super().putconn(conn)
        self._pool.rotate(1)


class Database:
    def __init__(self, url: str, pool_size: int):
        self.url = url
        self.loop = asyncio.get_running_loop()
        self.pool = _Pool(
            url,
            open=False,
            min_size=1,
            max_size=pool_size,
            reconnect_timeout=PATIENCE_SECONDS,
            kwargs=_OPTIONS,
        )
        self.call_batched = GroupCommit(self.call, self._all_or_none).call
        """As `call`, in company under load. For quick calls that change no setting."""
        self._queue = asyncio.Semaphore(max(pool_size - 1, 1))
        self._answered_at = 0.0
        self._down: tuple[float, str] | None = None
        """When the server was last found to be down, and why."""

    async def call(self, *calls: Call) -> list[Any]:
        """Run the calls in order, as one statement, and return their results.

        After `Unavailable` the statement may or may not have committed, so it is never repeated
        here: each caller knows what that means for its own write.
        """
        queued_at = time.monotonic()
        async with self._queue:
            if self._down and self._down[0] > queued_at:
                raise Unavailable(self._down[1])
            return await self.call_first(*calls)

    async def call_first(self, *calls: Call) -> list[Any]:
        """The same, past the queue: a crowd must not make a live run lose its lease."""
        statement = _statement(calls)
        arguments = [orjson.dumps(call.argument) for call in calls]
        try:
            connection = await self.live_connection()
            try:
                # A cursor would adapt what is already bytes, at twice the cost.
                connection.pgconn.send_query_params(statement, arguments)
                results = await connection.wait(execute(connection.pgconn))
            finally:
                await self.pool.putconn(connection)
        except psycopg.OperationalError as error:
            raise unavailable(error) from error
        for result in results:  # The row comes before the commit, whose failure is a second result.
            if result.status != ExecStatus.TUPLES_OK:
                raise _meaning(psycopg.errors.error_from_result(result))
        self._answered_at = time.monotonic()
        (result,) = results
        columns = range(len(_PLANNING), result.nfields)
        return [orjson.loads(result.get_value(0, column) or b"null") for column in columns]

    async def one(self, function: str, argument: Any = None) -> Any:
        return (await self.call(Call(function, argument)))[0]

    async def run_on_loop(self, work: Coroutine[Any, Any, T]) -> T:
        """Await `work` on the event loop that owns the pool, from any loop."""
        if asyncio.get_running_loop() is self.loop:
            return await work
        return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, self.loop))

    async def live_connection(self) -> AsyncConnection[Any]:
        """Skip connections that the server has closed, which takes no round trip to see."""
        while True:
            connection = await self._any_connection()
            try:
                connection.pgconn.consume_input()  # the server's last words, if any
                connection.pgconn.consume_input()  # then the end of the stream, which raises
            except psycopg.OperationalError:
                await connection.close()
                await self.pool.putconn(connection)
            else:
                return connection

    async def _all_or_none(self, *calls: Call) -> list[Any] | None:
        try:
            return (await self.call(Call("give_way"), *calls))[1:]
        except (Refused, _RolledBack, psycopg.DatabaseError, orjson.JSONEncodeError):
            return None

    async def _any_connection(self) -> AsyncConnection[Any]:
        """Wait as long as the pool is merely busy, and say why at once if the server is down."""
        while True:
            try:
                return await self.pool.getconn(PATIENCE_SECONDS)
            except PoolTimeout:
                if time.monotonic() - self._answered_at > PATIENCE_SECONDS:
                    await self._probe()

    async def _probe(self) -> None:
        try:
            await (await connect(self.url)).close()
        except Unavailable as error:
            self._down = (time.monotonic(), str(error))
            raise
        self._answered_at = time.monotonic()


def _meaning(error: psycopg.Error) -> Exception:
    if error.diag.severity_nonlocalized != "ERROR":  # The connection is lost.
        return unavailable(error)
    if isinstance(error, psycopg.errors.RaiseException):
        code = error.diag.message_primary or ""
        return (Outdated if code == "outdated" else Refused)(code)
    if isinstance(error, psycopg.OperationalError):
        return _RolledBack(str(unavailable(error)))
    return error


def _statement(calls: tuple[Call, ...]) -> bytes:
    columns = (f"refundgraph.{call.function}(${n}::jsonb)::text" for n, call in enumerate(calls, 1))
    return f"SELECT {', '.join([*_PLANNING, *columns])}".encode()
