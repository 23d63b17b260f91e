"""From an admitted call to the input that LangGraph stores. A caller's input never sets state."""

from uuid import uuid4

from refundgraph.errors import InvalidInput
from refundgraph.nodes.context import LEDGER_REASONS, RunContext
from refundgraph.nodes.grants import check_grant
from refundgraph.runs.writers import Speaker
from refundgraph.runtime import inputs
from refundgraph.runtime.inputs import (
    Continue,
    GraphInput,
    HandBack,
    Reply,
    SyncLedger,
    UserMessage,
)
from refundgraph.runtime.sources import Loaded
from refundgraph.state.base import clean_text
from refundgraph.state.graph import Draft, MessageDict, Request, State
from refundgraph.wording.choices import fixed


async def first_update(ctx: RunContext, given: GraphInput, thread: Loaded) -> State | None:
    """None lets the graph go on with the nodes that its checkpoint has pending."""
    state = thread.saved.values
    if isinstance(given, Continue) and (edited := _edited_in(state)):
        given = UserMessage([inputs.said(edited["content"], ctx.principal, edited["id"])])
    has_owner = ctx.customer_id is not None or ctx.principal.is_staff
    if has_owner and _goes_on(given, thread):
        return None

    update = State(task=None, messages=[])
    unanswered = state.get("task") or state.get("unanswered")
    match given:
        case Continue():
            update["task"] = unanswered
        case Request():
            update["task"], update["draft"] = "request", await _draft(ctx, given)
        case UserMessage():
            update["task"] = None if given.is_approval else "message"
            update["messages"] = given.messages
            if ctx.with_person and not ctx.principal.is_staff:
                is_queued = ctx.needs_person not in (None, *LEDGER_REASONS)
                ctx.call_person(ctx.needs_person if is_queued else "customer_wrote")
        case Reply():
            update["messages"] = [given.said]
            ctx.hand_over(None)
        case HandBack() if ctx.with_person:
            choices = fixed(ctx.wording, "refund", "status", "policy", "person")
            update["messages"] = [ctx.say(ctx.wording("handed_back"), choices=choices)]
    if isinstance(given, HandBack):
        ctx.hand_back()
    speaker: Speaker = "staff" if ctx.principal.is_staff else "user"
    for message in update["messages"]:
        ctx.writer.publish(message, speaker if "author" in message else "assistant")

    # Reporting the ledger does not answer a stopped turn, so `resume` can still do that.
    kept = unanswered if isinstance(given, SyncLedger) else None
    if kept != state.get("unanswered"):
        update["unanswered"] = kept
    ctx.writer.thread_fields["unanswered"] = kept is not None
    if replies := thread.staff.replies:
        ctx.replies += replies
        update["messages"] = [*replies, *update["messages"]]
        update["last_reply"] = thread.staff.last_reply
    # New input makes LangGraph drop the update of a node that finished beside one that did not.
    finished = thread.saved.finished.copy()
    finished.pop("why", None)
    if earlier := finished.get("messages"):
        update["messages"] = [*earlier, *update["messages"]]
    return {**finished, **_identity(ctx, state), **update}


def _goes_on(given: GraphInput, thread: Loaded) -> bool:
    pending = list(thread.saved.next)
    if isinstance(given, SyncLedger):
        return pending == ["await_approval"] and not thread.staff.replies
    return (
        isinstance(given, Continue)
        and bool(pending)
        and not (given.afresh or thread.staff.replies or thread.saved.values.get("unanswered"))
    )


def _edited_in(state: State) -> MessageDict | None:
    """A user's message that `update_state` put last. Only admission gives a message an author."""
    last = next(reversed(state.get("messages", [])), None)
    return last if last and last.get("role") == "user" and "author" not in last else None


def _identity(ctx: RunContext, state: State) -> State:
    """A customer who writes first owns the thread, and it takes their language."""
    by, update = ctx.principal, State()
    if not by.is_staff:
        if ctx.customer_id is None:
            ctx.adopt(by.id)
        if by.language and by.language != ctx.language:
            ctx.language = update["language"] = ctx.writer.thread_fields["language"] = by.language
    if ctx.customer_id != state.get("customer_id"):
        update["customer_id"] = ctx.customer_id
    return update


async def _draft(ctx: RunContext, request: Request) -> Draft:
    deps, by, facts = ctx.deps, ctx.principal, request.facts or {}
    known = deps.policy.latest.rules.facts
    if facts.keys() - known.keys():
        known = (await deps.policy.current()).rules.facts
    if unknown := facts.keys() - known.keys():
        names = ", ".join(known) or "none"
        raise InvalidInput(f"facts: the policy has no fact {min(unknown)!r}; it has {names}.")
    draft = Draft(
        id=uuid4().hex,
        order_id=request.order_id,
        lines=request.lines,
        facts={name: {"value": value, "words": "", "who": by.id} for name, value in facts.items()},
        requested_by=by.id,
        requested_at=deps.ledger.clock().isoformat(),
    )
    if request.exception is not None:
        ctx.exception = clean_text("The reason", request.exception)
        ctx.amount_minor, draft["is_grant"] = request.amount_minor, True
        await check_grant(ctx, request)
    return draft
