"""Everything that the nodes depend on, for one shop."""

import logging
from dataclasses import dataclass

from langchain_core.documents import Document
from langchain_core.runnables import Runnable

from refundgraph.agents import Agents
from refundgraph.errors import InvalidInput
from refundgraph.ledger.store import Ledger
from refundgraph.payments.lookups import Lookups
from refundgraph.payments.paying import Payer
from refundgraph.payments.settling import Settler
from refundgraph.policy.folder import PolicyFolder
from refundgraph.wording import Wording

log = logging.getLogger(__name__)


@dataclass
class Dependencies:
    ledger: Ledger
    lookups: Lookups
    payer: Payer
    settler: Settler
    policy: PolicyFolder
    agents: Agents
    retriever: Runnable[str, list[Document]] | None

    def __post_init__(self) -> None:
        self._overrides = self.policy.latest.wording
        self._wording = Wording(self._overrides)

    @property
    def wording(self) -> Wording:
        """A slip in `wording.toml` must not hold back a receipt, so the last good one stays."""
        if self._overrides is not self.policy.latest.wording:
            self._overrides = self.policy.latest.wording
            try:
                self._wording = Wording(self._overrides)
            except InvalidInput as error:
                log.error("%s", error)
        return self._wording
