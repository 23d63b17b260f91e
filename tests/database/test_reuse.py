"""Nothing that one test does to its database reaches the next."""

from contextlib import closing

import psycopg
import pytest
from psycopg.conninfo import conninfo_to_dict

from refundgraph import Desk
from tests.database.reuse import Databases
from tests.runs.control import Postgres
from tests.shop import AGENT, propose


@pytest.fixture
def own(server, template):
    with closing(Databases(server, template)) as databases:
        yield databases


def contents(url):
    return Postgres(url).rows("""
        SELECT schema_to_xml('refundgraph', true, false, '')::text,
            array(SELECT last_value FROM pg_sequences)
    """)


def test_rows_and_sequences_are_put_back(own, orders, policy, provider, clock):
    shop = {"orders": orders, "policy": policy, "payments": provider, "clock": clock}
    with own.take() as url:
        before = contents(url)
        with Desk.open(database_url=url, **shop) as desk:
            desk.approve(propose(desk).id, by=AGENT)
        assert contents(url) != before
    with own.take() as url:
        assert contents(url) == before


@pytest.mark.parametrize(
    "change",
    [
        "CREATE TABLE notes ()",
        "ALTER TABLE refundgraph.entries DISABLE TRIGGER USER",
        "ALTER TABLE refundgraph.entries ALTER kind DROP NOT NULL",
        "ALTER FUNCTION refundgraph.begin_work STRICT",
        "GRANT USAGE ON SCHEMA refundgraph TO PUBLIC",
        "ALTER DATABASE {dbname} SET timezone = 'Asia/Tokyo'",
        "ANALYZE refundgraph.threads",
    ],
)
def test_after_any_other_change_the_next_test_gets_a_new_copy(own, change):
    with own.take() as changed:
        Postgres(changed).rows(change.format(**conninfo_to_dict(changed)))
    with own.take() as url:
        assert url != changed


def test_a_connection_left_open_cannot_reach_the_next_test(own):
    with own.take() as first:
        forgotten = psycopg.connect(first)
    with closing(forgotten), own.take() as url:
        assert url != first
