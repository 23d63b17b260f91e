"""From `prepare_refund` to a draft that holds only facts which a person's words bear out."""

from refundgraph.agents.contract import Claimed, OrderView, PrepareRefund, Scene
from refundgraph.agents.facts import Witness
from refundgraph.nodes.context import RunContext
from refundgraph.state.graph import Draft, Stated


def units(draft: Draft, order: OrderView) -> dict[str, int]:
    return draft["lines"] or {line.id: line.quantity for line in order.lines if line.quantity}


def drafted(
    move: PrepareRefund, scene: Scene, order: OrderView, message_id: str, ctx: RunContext
) -> tuple[Draft, set[str]]:
    """The draft, and the facts of the standing request that have been denied or put in doubt."""
    lines: dict[str, int] = {}
    for each in move.lines or []:
        lines[each.line_id] = lines.get(each.line_id, 0) + each.quantity
    draft = Draft(
        id=f"{message_id}:{order.id}",
        order_id=order.id,
        lines=lines or None,
        facts={},
        requested_by=scene.statements[-1].author,
        requested_at=ctx.deps.ledger.clock().isoformat(),
    )
    before = scene.draft if scene.standing else None
    if before and "asked" in before:
        draft["requested_by"], draft["requested_at"] = (
            before["requested_by"],
            before["requested_at"],
        )

    wanted = units(draft, order)
    earlier: dict[str, Stated] = before["facts"] if before else {}
    had = units(before, order) if before else {}
    adds = any(count > had.get(id, 0) for id, count in wanted.items())
    if not adds:
        draft["facts"] = dict(earlier)  # What was said of some units says nothing of others.

    # What stands is checked against the new words too, in case the agent has missed a correction.
    claims = {name: Claimed(name=name, value=f["value"], words="") for name, f in earlier.items()}
    claims |= {claim.name: claim for claim in move.facts}
    doubted = set()
    for claim in claims.values():
        if claim.name not in scene.facts:
            continue
        witness = Witness.of(claim.name, scene, order, wanted)
        if not (confirmed := witness.confirm(claim, scene.statements)):
            continue
        heard, who = confirmed
        known = earlier.get(claim.name)
        if known and heard.value != known["value"]:
            # Of added units, a different answer contradicts nothing, but one draft cannot hold it.
            doubted |= set() if adds else {claim.name}
            draft["facts"].pop(claim.name, None)
            if adds:
                continue
        if heard.value is not None:
            draft["facts"][claim.name] = {"value": heard.value, "words": heard.words, "who": who}
    return draft, doubted
