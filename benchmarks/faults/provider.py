"""The two providers' process. They misbehave within their contract, and keep one record.

They refuse no amount, so whatever is paid twice shows.
"""

import asyncio
import random
import time
from collections import Counter, defaultdict
from datetime import timedelta
from functools import partial

from benchmarks.faults.rpc import port_of, serve
from benchmarks.faults.shop import KEY_LIFETIME, METHODS, TIMEOUT_SECONDS

ODDS = {
    "requests lost": 0.02,
    "replies lost": 0.02,
    "500s before paying": 0.01,
    "500s after paying": 0.01,
    "replies after the timeout": 0.005,
    "requests that land after the timeout": 0.005,
    "outages that outlast the key": 0.005,
}
FAULTS_PER_KEY = 2
LOOKUP_ODDS = 0.01
PENDING_ODDS = 0.03
DECLINE_ODDS = 0.005
LATE_SECONDS = TIMEOUT_SECONDS + 1
PENDING_FOR = timedelta(seconds=3)


class Provider:
    def __init__(self, seed, clock):
        self.clock = clock
        self.is_faulty = True
        self.faults = Counter()
        self.refunds = defaultdict(list)
        """By payment."""
        self.requests = Counter()
        """By key."""
        self.first_asked = {}
        """When each proposal's first request came, by the machine's monotonic clock."""
        self.keys = {}
        self.down_until = {}
        """By payment."""
        self.unanswered = set()
        """The orders about which a lookup went unanswered."""
        self._dice = random.Random(f"{seed}:provider")

    async def handle(self, method, name, argument):
        """Each provider knows only the payments of its own method."""
        if name == "refund":
            argument["provider"] = method
        elif name == "list_refunds" and not argument.endswith(f"/{method}"):
            return []
        return await getattr(self, name)(argument)

    async def refund(self, request):
        self.requests[request["key"]] += 1
        self.first_asked.setdefault(request["proposal_id"], time.monotonic())
        match self._fault(self.requests[request["key"]]):
            case "requests lost":
                raise ConnectionError
            case "replies lost":
                self._make(request)
                raise ConnectionError
            case "500s before paying":
                raise RuntimeError
            case "500s after paying":
                self._make(request)
                raise RuntimeError
            case "replies after the timeout":
                self._make(request)
                await asyncio.sleep(LATE_SECONDS)
            case "requests that land after the timeout":
                await asyncio.sleep(LATE_SECONDS)
            case "outages that outlast the key":
                # When it answers again the key is forgotten, and its first list still lacks the
                # refund. To believe that list is to pay twice.
                if self._dice.random() < 0.5:
                    self._make(request)["unlisted"] = True
                self.down_until[request["payment_reference"]] = self.clock() + KEY_LIFETIME
                raise ConnectionError
        return self._shown(self._make(request))

    async def list_refunds(self, payment):
        is_down = payment in self.down_until and self.clock() < self.down_until[payment]
        if is_down or (self.is_faulty and self._dice.random() < LOOKUP_ODDS):
            self.faults["lookups that fail"] += 1
            self.unanswered.add(payment.partition("/")[0])
            raise RuntimeError
        return [self._shown(r) for r in self.refunds[payment] if not self._is_unlisted(r)]

    async def calm(self, _):
        """No new faults. Outages that have begun run their course."""
        self.is_faulty = False

    async def record(self, _):
        return {
            "refunds": [r | self._shown(r) for made in self.refunds.values() for r in made],
            "first_asked": self.first_asked,
            "unanswered": list(self.unanswered),
            "faults": self.faults,
            "resends": self.requests.total() - len(self.requests),
        }

    def _fault(self, attempt):
        if not self.is_faulty or attempt > FAULTS_PER_KEY:
            return None
        odds = [*ODDS.values(), 1 - sum(ODDS.values())]
        if fault := self._dice.choices([*ODDS, None], odds)[0]:
            self.faults[fault] += 1
        return fault

    def _make(self, request):
        known = self.keys.get(request["key"])
        if known and self.clock() - known["at"] < KEY_LIFETIME:
            return known
        roll = self._dice.random()
        # A decline of one part of a split refund is rightly reviewed, which would blur the count.
        is_declined = roll < DECLINE_ODDS and request["key"] == request["proposal_id"]
        made = self.refunds[request["payment_reference"]]
        refund = self.keys[request["key"]] = request | {
            "reference": f"re_{request['payment_reference']}/{len(made) + 1}",
            "outcome": "failed" if is_declined else "succeeded",
            "is_slow": roll > 1 - PENDING_ODDS,
            "at": self.clock(),
        }
        self.faults["refunds declined"] += is_declined
        self.faults["refunds left pending"] += refund["is_slow"]
        made.append(refund)
        return refund

    def _is_unlisted(self, refund):
        """Such a refund is missing from all lists for a while after the first that is asked for."""
        if "unlisted" not in refund:
            return False
        return self.clock() < refund.setdefault("listed_from", self.clock() + PENDING_FOR)

    def _shown(self, refund):
        is_pending = refund["is_slow"] and self.clock() < refund["at"] + PENDING_FOR
        shown = {name: refund[name] for name in ("key", "reference", "amount_minor")}
        return shown | {"status": "pending" if is_pending else refund["outcome"]}


def provide(seed, clock, parent):
    """Send the ports to `parent`, and serve until that pipe closes."""

    async def main():
        provider = Provider(seed, clock)
        servers = {method: await serve(partial(provider.handle, method)) for method in METHODS}
        parent.send({method: port_of(server) for method, server in servers.items()})
        await asyncio.to_thread(parent.poll, None)

    asyncio.run(main())
