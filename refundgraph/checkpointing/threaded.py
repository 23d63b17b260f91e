"""Lets our async graph run on a host's checkpointer that has only blocking methods."""

import asyncio
from collections.abc import Sequence
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver, CheckpointTuple


class ThreadedSaver(BaseCheckpointSaver[Any]):
    def __init__(self, blocking: BaseCheckpointSaver[Any]):
        super().__init__(serde=blocking.serde)
        self.blocking = blocking

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        return await asyncio.to_thread(self.blocking.get_tuple, config)

    async def aput(self, *args: Any, **options: Any) -> RunnableConfig:
        return await asyncio.to_thread(self.blocking.put, *args, **options)

    async def aput_writes(
        self,
        config: RunnableConfig,
        writes: Sequence[tuple[str, Any]],
        task_id: str,
        task_path: str = "",
    ) -> None:
        await asyncio.to_thread(self.blocking.put_writes, config, writes, task_id, task_path)

    def get_next_version(self, current: Any, channel: None) -> Any:
        return self.blocking.get_next_version(current, channel)
