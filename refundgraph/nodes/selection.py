"""Settle which units of an order go back: ask for what is missing, then submit the draft."""

from collections.abc import Mapping

from refundgraph.nodes import answers, drafting, questions
from refundgraph.nodes.dialogue import Dialogue, Exit
from refundgraph.reader.items import Items
from refundgraph.reader.orders import key
from refundgraph.reader.reading import Reading, Units
from refundgraph.state.order import Order


def _heard(dialogue: Dialogue, order: Order) -> Reading | None:
    """The request in `heard`, if it is plain. It may name items of the other offered orders."""
    text = dialogue.text_of(dialogue.talk["heard"])
    reading = dialogue.read(text, dialogue.items)
    if reading is None and (others := questions.names_in(dialogue.talk.get("offered", []))):
        own = {line.id: line.name for line in order.lines}
        reading = dialogue.read(text, Items(own | others))
    if not reading or reading.intent not in ("refund", "fragment"):
        return None
    is_of_order = not reading.order_ids or key(order.id) in map(key, reading.order_ids)
    return reading if is_of_order else None


async def carry_out(dialogue: Dialogue, order: Order, reading: Reading | None = None) -> Exit:
    """Carry out a request on an order that was named or chosen for it."""
    reading = reading or _heard(dialogue, order)
    if reading and reading.everything and not (reading.excepted or reading.both):
        return submit(dialogue, order, None)
    left = await drafting.units_left(dialogue, order)
    if reading and (units := reading.units(left)):
        return await set_units(dialogue, order, units, left)
    if sum(left.values()) <= 1 and not (reading and reading.names_units):
        return submit(dialogue, order, None)
    return await ask_with_guess(dialogue, order, left)


async def ask_with_guess(
    dialogue: Dialogue, order: Order, left: Mapping[str, int] | None = None, *, every: bool = False
) -> Exit:
    """Ask which items are meant, and guess at those that the request names, or `every` unit."""
    left = left or await drafting.units_left(dialogue, order)
    if not any(left.values()):
        if _heard(dialogue, order):
            return submit(dialogue, order, None)  # The rules say that nothing is left.
        return await answers.report(dialogue, [order.id])
    guess: dict[str, int] = {}
    for mention in dialogue.guess_items(dialogue.text_of(dialogue.talk["heard"])):
        for id, count in (mention.units(left) or {}).items():
            guess[id] = left[id] if every else min(count or guess.get(id, 1), left[id])
    heard = _heard(dialogue, order)
    guess = {id: guess[id] for id in left if guess.get(id) and not (heard and heard.excepted)}
    remaining = [id for id in left if left[id]]
    if dialogue.talk["chosen"] and not guess and len(remaining) == 1 and left[remaining[0]] > 1:
        return await set_units(dialogue, order, {remaining[0]: None}, left)
    return await questions.ask_items(dialogue, order, left, guess)


async def set_quantity(dialogue: Dialogue, order: Order, count: int | None) -> Exit:
    """Fill in the quantity that was asked for. None is all that is left of that line."""
    left = await drafting.units_left(dialogue, order)
    heard = _heard(dialogue, order)
    remaining: Units = {id: None for id in left if left[id]}
    units = dict(dialogue.talk.get("lines") or (heard and heard.units(left)) or {})
    units = units or (remaining if len(remaining) == 1 else {})
    line_id = next((id for id in left if units.get(id, 1) is None and left[id] > 1), None)
    if line_id is None:
        return await ask_with_guess(dialogue, order, left)
    return await set_units(dialogue, order, units | {line_id: count or left[line_id]}, left)


async def set_units(
    dialogue: Dialogue, order: Order, units: Units, left: Mapping[str, int] | None = None
) -> Exit:
    """Ask for a quantity that is missing, or else submit the request."""
    if None in units.values():
        left = left or await drafting.units_left(dialogue, order)
        if line_id := next((id for id in left if units.get(id, 1) is None and left[id] > 1), None):
            dialogue.talk["lines"] = units
            return questions.ask_quantity(dialogue, order, line_id, left[line_id])
    return submit(dialogue, order, {id: count or 1 for id, count in units.items()})


def submit(dialogue: Dialogue, order: Order, lines: drafting.Lines) -> Exit:
    wanted, heard = drafting.units(lines, order), dialogue.text_of(dialogue.talk["heard"])
    facts = drafting.facts_read(dialogue, _heard(dialogue, order), heard, wanted)
    if not dialogue.talk["chosen"]:
        facts |= drafting.facts_read(dialogue, dialogue.reading, dialogue.text, wanted)
    units = f"{sum(lines.values())} of the units" if lines else "all that is left"
    draft = drafting.new_draft(dialogue, order, lines, facts)
    return dialogue.submit(draft, f"Asked for a refund of {units} of order {order.id}.")
