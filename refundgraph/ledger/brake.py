"""Approvals that must wait: for a check, a pause, the daily limit or the rest of their request."""

from dataclasses import replace
from datetime import datetime, time, timedelta

from refundgraph.database.pool import Call
from refundgraph.ledger.store import Change, Ledger, changed
from refundgraph.policy.rules import Rules
from refundgraph.state.base import Principal, clean_text
from refundgraph.state.proposal import Pause, Proposal


async def pause(ledger: Ledger, reason: str, by: Principal) -> Pause:
    by.require_supervisor("pause payments")
    wanted = Pause(by=by.id, at=ledger.clock(), reason=clean_text("The reason", reason))
    return Pause.model_validate(await ledger.db.one("pause_payments", wanted.model_dump()))


async def resume(ledger: Ledger, by: Principal) -> None:
    by.require_supervisor("resume payments")
    await ledger.db.one("resume_payments", {"by": by.id})


async def current_pause(ledger: Ledger, by: Principal) -> Pause | None:
    by.require_staff("see whether payments are paused")
    row = await ledger.db.one("read_pause")
    return None if row is None else Pause.model_validate(row)


def daily_limit_guards(currency: str, rules: Rules, now: datetime) -> list[Call]:
    """What to commit with a first claim, to have it refused as `daily_limit`."""
    if (limit_minor := rules.approval.daily_limit.get(currency)) is None:
        return []
    start, end = _shop_day(rules, now)
    limit = {"currency": currency, "limit_minor": limit_minor, "start": start, "end": end}
    return [Call("check_daily_limit", limit)]


def held(proposal: Proposal, reason: str, rules: Rules, now: datetime) -> Change:
    """Keep an approval standing, unpaid. Its thread is notified when the reason is new."""
    until = proposal.held_until or now + timedelta(days=rules.approval.hold_days)
    next_check_at = {
        "awaiting_check": until,
        "paused": now,  # The sweep skips it for as long as the pause lasts.
        "daily_limit": min(_shop_day(rules, now)[1], until),
        "awaiting_other_part": until,
    }[reason]
    is_new = proposal.status_reason != reason
    change = changed(
        proposal, "approved", reason, tell=is_new, held_until=until, next_check_at=next_check_at
    )
    return replace(change, kind="held" if is_new else None)


async def release_holds(ledger: Ledger, rules: Rules) -> None:
    """Make due the held approvals that now fit the daily limit, or whose other parts are gone."""
    now = ledger.clock()
    start, end = _shop_day(rules, now)
    day = {"at": now, "start": start, "end": end, "limits": rules.approval.daily_limit}
    await ledger.db.one("release_holds", day)


def _shop_day(rules: Rules, now: datetime) -> tuple[datetime, datetime]:
    start = datetime.combine(now.astimezone(rules.timezone).date(), time(), rules.timezone)
    return start, start + timedelta(days=1)
