"""The desk's checkpointer, with a head pointer, a fence and deferred writes."""

from base64 import b64decode, b64encode
from collections.abc import AsyncIterator, Iterator, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from random import getrandbits
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import (
    BaseCheckpointSaver,
    ChannelVersions,
    Checkpoint,
    CheckpointMetadata,
    CheckpointTuple,
    get_checkpoint_id,
)

from refundgraph.bridge import Bridge
from refundgraph.checkpointing.format import is_result, next_steps, node_of, write_index
from refundgraph.checkpointing.packing import pack, unpack
from refundgraph.database.pool import Call, Database, Refused
from refundgraph.errors import ThreadBusy
from refundgraph.runs.active import ActiveRun


@dataclass(frozen=True)
class Saving:
    """The run that the graph is executing, and the checkpoint that admission read for it."""

    run: ActiveRun
    head: CheckpointTuple | None


saving: ContextVar[Saving | None] = ContextVar("saving", default=None)

_UNPACKED = ("id", "channel_values")


class RunSaver(BaseCheckpointSaver[str]):
    """Within a run, writes wait for its next commit. Outside one, they are stored at once.

    Nothing from a call's `configurable` is stored, where the stock saver copies it to metadata.
    """

    def __init__(self, db: Database):
        super().__init__()
        self.db = db
        self._bridge = Bridge()

    @staticmethod
    def query(thread_id: str, checkpoint_id: str | None = None, ns: str = "") -> Call:
        """Reads the checkpoint that is named, else the thread's head. `loaded` decodes its row."""
        argument = {"thread_id": thread_id, "ns": ns, "checkpoint_id": checkpoint_id}
        return Call("load_checkpoint", argument)

    def loaded(self, row: dict[str, Any]) -> CheckpointTuple:
        thread_id, ns, checkpoint = row["thread_id"], row["ns"], row["checkpoint"]
        if row["packed"]:
            checkpoint |= {"id": row["id"], **unpack(row["packed"])}
        for channel, kind, data in row["blobs"]:
            checkpoint["channel_values"][channel] = self._load(kind, data)
        return CheckpointTuple(
            _config(thread_id, ns, checkpoint["id"]),
            checkpoint,
            row["metadata"],
            _config(thread_id, ns, row["parent"]) if row["parent"] else None,
            [
                (task, channel, self._load(kind, data))
                for task, channel, kind, data in row["writes"]
            ],
        )

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        thread_id, ns = _address(config)
        checkpoint_id = get_checkpoint_id(config)
        if not checkpoint_id and (current := _saving_for(config)):
            return current.head
        row = await self._bridge.run(self.db.one(*self.query(thread_id, checkpoint_id, ns)))
        return self.loaded(row) if row else None

    async def alist(
        self, config: RunnableConfig | None, **options: Any
    ) -> AsyncIterator[CheckpointTuple]:
        query = _list_query(config, **options)
        for row in await self._bridge.run(self.db.one(*query)):
            yield self.loaded(row)

    async def aput(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        thread_id, ns = _address(config)
        inline, blob_versions, blobs = {}, {}, []
        for channel, value in checkpoint["channel_values"].items():
            if value is None or isinstance(value, str | int | float):
                inline[channel] = value
                continue
            blob_versions[channel] = checkpoint["channel_versions"].get(channel)
            if channel in new_versions:
                blobs.append((channel, str(new_versions[channel]), *self._dump(value)))
        row: dict[str, Any] = {
            "thread_id": thread_id,
            "ns": ns,
            "id": checkpoint["id"],
            "parent": get_checkpoint_id(config),
            "checkpoint": {"channel_values": inline, "channel_versions": blob_versions},
            "packed": pack({k: v for k, v in checkpoint.items() if k not in _UNPACKED}),
            "metadata": metadata,
            "blobs": blobs,
        }
        if current := _saving_for(config):
            run = current.run
            if metadata["source"] == "loop":
                run.end_step(checkpoint["id"])
            run.checkpoint_id, run.next_steps = checkpoint["id"], next_steps(checkpoint)
            row["metadata"] = {**metadata, "run_id": run.run_id, "state_version": run.state_version}
            run.unstored.rows["save_checkpoints"].append(row)
        else:
            head = {"thread_id": thread_id, "checkpoint_id": checkpoint["id"]}
            await self._store(
                *([] if ns else [Call("move_head", head)]), Call("save_checkpoints", [row])
            )
        return _config(thread_id, ns, checkpoint["id"])

    async def aput_writes(
        self,
        config: RunnableConfig,
        writes: Sequence[tuple[str, Any]],
        task_id: str,
        task_path: str = "",
    ) -> None:
        current = _saving_for(config)
        if current is None:
            await self._store(
                Call("save_writes", [self._writes(config, writes, task_id, task_path)])
            )
            return
        run, step = current.run, node_of(task_path)
        finished = is_result(writes)
        if finished and step in run.next_steps:
            run.next_steps.remove(step)
            run.unstored.steps.append(step)
        if finished and not run.next_steps:
            return  # The checkpoint that holds these writes follows before the next commit.
        run.unstored.rows["save_writes"].append(self._writes(config, writes, task_id, task_path))
        if finished:  # Its messages are stored with its writes, since no checkpoint follows yet.
            run.end_step(config["configurable"]["checkpoint_id"])
        if finished and run.operations:  # A step beside it is waiting: keep this one's result now.
            await run.commit()

    async def adelete_thread(self, thread_id: str) -> None:
        await self.aprune([thread_id], strategy="delete")

    async def aprune(self, thread_ids: Sequence[str], *, strategy: str = "keep_latest") -> None:
        """Only checkpoints go. `Desk.erase` also deletes the transcript."""
        if isinstance(thread_ids, str) or strategy not in ("keep_latest", "delete"):
            raise ValueError('Give a list of thread ids, and "keep_latest" or "delete".')
        for thread_id in thread_ids:
            argument = {"thread_id": str(thread_id), "keep_head": strategy == "keep_latest"}
            await self._store(Call("prune_checkpoints", argument))

    def get_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        return self._bridge.block(self.aget_tuple(config))

    def list(self, config: RunnableConfig | None, **options: Any) -> Iterator[CheckpointTuple]:
        rows = self._bridge.block(self.db.one(*_list_query(config, **options)))
        return map(self.loaded, rows)

    def put(self, *args: Any, **options: Any) -> RunnableConfig:
        return self._bridge.block(self.aput(*args, **options))

    def put_writes(
        self,
        config: RunnableConfig,
        writes: Sequence[tuple[str, Any]],
        task_id: str,
        task_path: str = "",
    ) -> None:
        self._bridge.block(self.aput_writes(config, writes, task_id, task_path))

    def delete_thread(self, thread_id: str) -> None:
        self._bridge.block(self.adelete_thread(thread_id))

    def prune(self, thread_ids: Sequence[str], *, strategy: str = "keep_latest") -> None:
        self._bridge.block(self.aprune(thread_ids, strategy=strategy))

    def get_next_version(self, current: str | None, channel: None) -> str:
        """A third as long as the stock form. A checkpoint holds dozens of them."""
        return f"{int(current.partition('.')[0]) + 1 if current else 1:07}.{getrandbits(32):08x}"

    def _writes(
        self, config: RunnableConfig, writes: Sequence[tuple[str, Any]], task_id: str, path: str
    ) -> tuple[Any, ...]:
        dumped = [
            (write_index(channel, index), channel, *self._dump(value))
            for index, (channel, value) in enumerate(writes)
        ]
        return (*_address(config), get_checkpoint_id(config), task_id, path, dumped)

    async def _store(self, *calls: Call) -> None:
        try:
            await self._bridge.run(self.db.call(*calls))
        except Refused:
            raise ThreadBusy("A run holds this thread, so its state cannot be edited.") from None

    def _dump(self, value: Any) -> tuple[str, str]:
        kind, data = self.serde.dumps_typed(value)
        return kind, b64encode(data).decode()

    def _load(self, kind: str, data: str) -> Any:
        return self.serde.loads_typed((kind, b64decode(data)))


def _list_query(
    config: RunnableConfig | None,
    filter: dict[str, Any] | None = None,
    before: RunnableConfig | None = None,
    limit: int | None = None,
) -> Call:
    where = config["configurable"] if config else {}
    argument = {
        "thread_id": str(where["thread_id"]) if where else None,
        "ns": where.get("checkpoint_ns"),
        "checkpoint_id": where.get("checkpoint_id") or None,
        "before": get_checkpoint_id(before) if before else None,
        "filter": filter,
        "limit": limit,
    }
    return Call("list_checkpoints", argument)


def _saving_for(config: RunnableConfig) -> Saving | None:
    current = saving.get()
    return current if current and _address(config) == (current.run.thread_id, "") else None


def _address(config: RunnableConfig) -> tuple[str, str]:
    configurable = config["configurable"]
    return str(configurable["thread_id"]), configurable.get("checkpoint_ns", "")


def _config(thread_id: str, ns: str, checkpoint_id: str) -> RunnableConfig:
    address = {"thread_id": thread_id, "checkpoint_ns": ns, "checkpoint_id": checkpoint_id}
    return {"configurable": address}
