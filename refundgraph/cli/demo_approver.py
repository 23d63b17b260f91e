"""The demo's second process. All that it shares with the first is the database."""

import json
import sys
from datetime import datetime

from refundgraph import Desk, Principal, ProviderRefund, RefundRequest
from refundgraph.adapters.sandbox import Sandbox


class CutOff:
    """The sandbox, behind a network that fails for good just after a refund has got through."""

    name = Sandbox.name
    key_lifetime = Sandbox.key_lifetime
    sandbox: Sandbox
    _is_down = False

    async def refund(self, request: RefundRequest) -> ProviderRefund:
        await self.sandbox.refund(request)
        self._is_down = True
        raise ConnectionError("The reply was lost.")

    async def list_refunds(self, payment_reference: str) -> list[ProviderRefund]:
        if self._is_down:
            raise ConnectionError("The network is down.")
        return await self.sandbox.list_refunds(payment_reference)


def approve(database_url: str, proposal_id: str, approver: str, now: str) -> None:
    provider, moment = CutOff(), datetime.fromisoformat(now)
    with Desk.demo(database_url=database_url, payments=provider, clock=lambda: moment) as desk:
        provider.sandbox = Sandbox(desk.async_desk.components.db)
        desk.approve(proposal_id, by=Principal(id=approver, role="agent"))


if __name__ == "__main__":
    approve(**json.load(sys.stdin))
