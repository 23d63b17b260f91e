"""Record what a customer answers or corrects about a fact, or ask again."""

from refundgraph.nodes import answers, drafting, questions
from refundgraph.nodes.dialogue import Dialogue, Exit, choices_of
from refundgraph.reader.orders import key
from refundgraph.state.order import Order
from refundgraph.wording.choices import fixed


def record(dialogue: Dialogue, order: Order, yes: bool | None) -> Exit:
    """Record the answer to the open question about a fact, unless the message contradicts it."""
    draft = dialogue.state["draft"]
    assert draft
    wanted, name = drafting.units(draft["lines"], order), draft["asked"]
    facts = drafting.facts_read(dialogue, dialogue.reading, dialogue.text, wanted)
    if yes is not None:
        picked = (c.text for c in choices_of(dialogue.question) if c.id in dialogue.picks)
        facts.setdefault(name, drafting.stated(dialogue, yes, next(picked, dialogue.text)))
    is_partial = dialogue.reading and not all(f.covers(wanted) for f in dialogue.reading.facts)
    if is_partial or not facts or (yes is not None and facts[name]["value"] != yes):
        return ask_again(dialogue, order)
    answered = drafting.new_draft(dialogue, order, draft["lines"], facts)
    return dialogue.submit(answered, f"Recorded the answer about {', '.join(facts)}.")


def ask_again(dialogue: Dialogue, order: Order) -> Exit:
    ctx, draft = dialogue.ctx, dialogue.state["draft"]
    assert draft
    items = questions.describe(ctx, order, drafting.units(draft["lines"], order))
    choices = fixed(ctx.wording, "yes", "no", "items", "status", "policy", "person")
    choices[-1:-1] = answers.withdrawals(ctx, dialogue.open_proposals)
    said = [ctx.say(ctx.wording("yes_or_no", items=items))]
    if dialogue.miss():
        person = fixed(ctx.wording, "person")
        said.insert(0, ctx.say(ctx.wording("offer_person"), choices=person))
    why = "The answer was not a plain yes or no, so it was asked again."
    return dialogue.aside(why, *said, choices=choices)


def correct(dialogue: Dialogue, order: Order) -> Exit | None:
    """Assess a proposal again if the message plainly denies one of its facts."""
    before, reading = drafting.standing_request(dialogue, order), dialogue.reading
    if not (before and reading) or reading.names_units or dialogue.asked:
        return None
    if any(key(id) != key(order.id) for id in reading.order_ids):
        return None
    wanted = drafting.units(before["lines"], order)
    facts = drafting.facts_read(dialogue, reading, dialogue.text, wanted)
    if all(before["facts"].get(name, now)["value"] == now["value"] for name, now in facts.items()):
        return None
    draft = drafting.new_draft(dialogue, order, before["lines"], facts)
    return dialogue.submit(draft, "The message corrects a fact of the proposal.")
