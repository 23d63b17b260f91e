"""The coordinator and the refund specialist, played by a model or by the guided reader."""

from typing import TYPE_CHECKING

from refundgraph.agents.contract import Agents
from refundgraph.agents.reader import GuidedReader

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

__all__ = ["Agents", "make_agents"]


def make_agents(
    model: "BaseChatModel | str | None",
    *,
    base_url: str | None,
    api_key: str | None,
    timeout_seconds: float,
) -> Agents:
    """The guided reader if there is no model. `timeout_seconds` bounds each whole model call."""
    if model is None:
        return GuidedReader()
    from refundgraph.agents.model import ModelAgents, openai_model

    if isinstance(model, str):
        model = openai_model(model, base_url, api_key, timeout_seconds)
    return ModelAgents(model, timeout_seconds)
