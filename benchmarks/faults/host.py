"""A host's own checkpoints in the same database, under thread ids that the workers also use."""

from typing import TypedDict

import psycopg
from langgraph.checkpoint.postgres import PostgresSaver
from langgraph.graph import START, StateGraph

THREAD_IDS = [f"w{worker}-{order}.0" for worker in range(3) for order in range(10)]
TABLES = ("checkpoints", "checkpoint_blobs", "checkpoint_writes", "checkpoint_migrations")


class State(TypedDict):
    messages: list[str]


def write_host_checkpoints(url):
    builder = StateGraph(State).add_node("answer", lambda state: {"messages": ["The host's own."]})
    with PostgresSaver.from_conn_string(url) as saver:
        saver.setup()
        graph = builder.add_edge(START, "answer").compile(saver)
        for thread_id in THREAD_IDS:
            graph.invoke({"messages": []}, {"configurable": {"thread_id": thread_id}})


def host_rows(url):
    with psycopg.connect(url) as connection:
        return {
            row for t in TABLES for row in connection.execute(f"SELECT t::text FROM public.{t} t")
        }
