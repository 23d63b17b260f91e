"""A thread's proposals as the ledger has them, and what one call has yet to do about each.

Admission reads them afresh for every call. None of this is in the graph's state, so editing or
replaying state cannot change it.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

from refundgraph.nodes.dependencies import Dependencies
from refundgraph.runs.writers import ThreadWriter
from refundgraph.state.proposal import OPEN, RESERVED, Proposal


@dataclass(eq=False, kw_only=True)
class ThreadLedger:
    deps: Dependencies
    writer: ThreadWriter
    proposals: dict[str, Proposal] = field(default_factory=dict)
    """The latest few, and all that are open or unsettled; oldest first."""
    notified: dict[str, int] = field(default_factory=dict)
    """The revision of each proposal that the thread has a message about."""
    tried: set[str] = field(default_factory=set)
    """Approvals that this call could not pay, and leaves to the sweep."""
    checked: set[str] = field(default_factory=set)
    """Proposals that this call has asked the provider about."""
    sent: set[str] = field(default_factory=set)
    """Proposals that this call has sent to the provider."""

    @property
    def thread_id(self) -> str:
        return self.writer.thread_id

    @property
    def hosted(self) -> bool:
        """Whether a host's checkpointer keeps the thread."""
        return self.writer.hosted

    def having(self, status: str) -> list[Proposal]:
        return [p for p in self.proposals.values() if p.status == status]

    @property
    def unreported(self) -> list[Proposal]:
        """The proposals that have changed since the thread's last message about them."""
        return [
            p
            for p in self.proposals.values()
            if p.status != "paying"
            and (p.in_outbox or self.hosted)
            and p.notice > self.notified[p.id]
        ]

    @property
    def payable(self) -> list[Proposal]:
        now = self.deps.ledger.clock()
        return [p for p in self.proposals.values() if p.is_payable(now) and p.id not in self.tried]

    @property
    def unchecked(self) -> list[Proposal]:
        """Unsettled payments and expired proposals, in case no sweep is running."""
        now = self.deps.ledger.clock()
        return [
            p
            for p in self.proposals.values()
            if p.id not in self.checked
            and (
                p.has_expired(now) if p.status in OPEN else p.status in RESERVED and not p.in_flight
            )
        ]

    def learn(self, proposals: Iterable[Proposal]) -> None:
        """Keep the newer state of those that belong to this thread."""
        for proposal in proposals:
            if (proposal.thread_id, proposal.hosted) != (self.thread_id, self.hosted):
                continue
            known = self.proposals.get(proposal.id)
            if known is None or known.revision <= proposal.revision:
                self.proposals[proposal.id] = proposal
                self.notified.setdefault(proposal.id, 0)
