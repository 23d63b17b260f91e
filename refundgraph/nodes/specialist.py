"""The specialist works out the order, the units and the facts, and passes a draft to the rules.

It acts on a choice, on words that code reads completely, or on a model's `prepare_refund`.
Otherwise it asks, with its best guess first.
"""

import json
from contextlib import suppress
from typing import Literal

from langgraph.runtime import Runtime
from langgraph.types import Command

from refundgraph.agents import actions, prose
from refundgraph.nodes import answers, drafting, questions, selection
from refundgraph.nodes.context import RunContext
from refundgraph.nodes.dialogue import Dialogue, Exit, choices_of
from refundgraph.nodes.withdrawing import ask_to_withdraw
from refundgraph.policy.folder import PolicyError
from refundgraph.reader.grammar import mentions
from refundgraph.reader.items import Items
from refundgraph.reader.orders import key
from refundgraph.reader.reading import Reading, Units
from refundgraph.state.dialogue import OfferedOrder
from refundgraph.state.graph import Context, State
from refundgraph.state.order import Order
from refundgraph.state.thread import Choice, MessageKind
from refundgraph.wording.choices import fixed


async def specialist(
    state: State, runtime: Runtime[Context]
) -> Command[Literal["coordinator", "specialist", "load_order", "assess", "report"]]:
    """Work out which units are meant and what was said about them, and prepare the refund."""
    ctx = RunContext.of(runtime)
    with suppress(PolicyError):  # The last good policy will do until a refund is assessed.
        await ctx.deps.policy.current()
    dialogue = Dialogue("specialist", state, ctx)
    talk = dialogue.talk
    if state.get("task") is None:
        return _next_order(dialogue)
    if ctx.with_person and not ctx.principal.is_staff:
        return _hand_back(dialogue)
    if talk["lookup"] not in (None, "found") and (failed := _lookup_failed(dialogue)):
        return failed
    if talk["chosen"] and dialogue.order:
        return await selection.carry_out(dialogue, dialogue.order)
    if talk["guessed"] and dialogue.order:
        return await selection.ask_with_guess(dialogue, dialogue.order)
    if dialogue.asked == "fact" and not dialogue.order and not talk["lookup"]:
        return dialogue.look_up([talk["order_id"] or ""], "The open question is about this order.")
    if dialogue.picks:
        return await _on_choice(dialogue, *dialogue.pick)
    return await _on_answer(dialogue) or await _on_request(dialogue)


def _hand_back(dialogue: Dialogue) -> Exit:
    dialogue.talk["handed_back"] = True
    return dialogue.goto("coordinator", "The message asks for no refund.")


# The order


def _choose(dialogue: Dialogue, order_ids: list[str]) -> Exit:
    """Go on with the request in `heard`, for each of these orders in turn."""
    first, *others = order_ids
    message_id = next(iter(dialogue.talk["heard"]), dialogue.talk["message_id"])
    dialogue.talk.update({"chosen": True, "later": dict.fromkeys(others, message_id)})
    return dialogue.look_up([first], f"Order {first} was chosen.")


def _next_order(dialogue: Dialogue) -> Exit:
    ctx = dialogue.ctx
    (order_id, message_id), *rest = dialogue.talk["later"].items()
    dialogue.talk.update({"later": dict(rest), "heard": {message_id: None}, "chosen": True})
    dialogue.talk.update({"order_id": None, "asked": None})
    said = ctx.say(ctx.wording("next_order", order=order_id))
    why = f"Order {order_id} was asked for too."
    return dialogue.look_up([order_id], why, task="message", messages=[said])


def _lookup_failed(dialogue: Dialogue) -> Exit | None:
    """Say so, unless what was looked up may have been any other number, such as a telephone's."""
    ctx, talk, reading = dialogue.ctx, dialogue.talk, dialogue.reading
    order_id, reason = talk["candidates"][0], talk["lookup"]
    is_order = (
        talk["chosen"]
        or talk["guessed"]
        or talk["handed_over"]
        or (dialogue.named.marked and len(order_id) > 2)
        or (reading and reading.order_ids and (reading.intent == "refund" or dialogue.asked))
    )
    if reason == "not_found" and not is_order:
        return None
    if not talk["chosen"]:
        dialogue.remember_message(alone=True)
        _queue_other_orders(dialogue, reading)
    choices = fixed(ctx.wording, "orders", "status", "policy", "person")
    if reason == "unavailable":
        choices[0] = Choice(id=f"order:{order_id}", text=ctx.wording("choice_retry"))
    elif reason != "not_found":
        ctx.call_person(str(reason))
    talk["order_id"] = None
    kind: MessageKind = "status" if reason == "unavailable" else "declined"
    said = ctx.say(ctx.wording(f"why_{reason}", order=order_id), kind, choices=choices)
    return dialogue.reply(f"Order {order_id} could not be loaded: {reason}.", said)


def _queue_other_orders(dialogue: Dialogue, reading: Reading | None) -> None:
    if reading and reading.intent == "refund" and len(reading.order_ids) > 1:
        dialogue.talk["later"] = dict.fromkeys(reading.order_ids[1:], dialogue.talk["message_id"])


async def _find_order(dialogue: Dialogue, orders: list[OfferedOrder], is_plain: bool) -> Exit:
    """Ask which order is meant. If the items have to be asked too, one question may do for both."""
    named = questions.orders_named(dialogue.text_of(dialogue.talk["heard"]), orders)
    if is_plain or len(named) != 1:
        return await questions.ask_order(dialogue, orders, named)
    dialogue.talk.update({"guessed": True, "order_id": None})
    return dialogue.look_up([named[0]["id"]], f"The request seems to mean order {named[0]['id']}.")


async def _list_orders(dialogue: Dialogue) -> Exit:
    return await questions.ask_order(dialogue, await questions.customers_orders(dialogue.ctx), [])


# Choices and answers


async def _on_choice(dialogue: Dialogue, kind: str, argument: str) -> Exit:
    talk, order = dialogue.talk, dialogue.order
    match kind:
        case "refund":
            talk["heard"] = {} if dialogue.asked not in (None, "withdraw") else talk["heard"]
            orders = await questions.customers_orders(dialogue.ctx)
            return await _find_order(dialogue, orders, is_plain=False)
        case "orders":
            return await _list_orders(dialogue)
        case "order":
            return _choose(dialogue, [argument])
        case "all" if dialogue.asked == "order":
            return _choose(dialogue, [offered["id"] for offered in talk["offered"]])
        case "yes" | "no" if order:
            return _answer_fact(dialogue, order, kind == "yes")
        case "items" if order:
            talk["heard"] = {}
            return await selection.ask_with_guess(dialogue, order)
        case "all" | "quantity" if order and dialogue.asked == "quantity":
            return await selection.set_quantity(
                dialogue, order, int(argument) if argument else None
            )
        case "all" if order:
            return selection.submit(dialogue, order, None)
        case "units" if order:
            return await selection.set_units(dialogue, order, json.loads(argument))
        case "line" if order:
            picked = {id.removeprefix("line:"): count for id, count in dialogue.picks.items()}
            return await selection.set_units(dialogue, order, picked)
    return _hand_back(dialogue)


async def _on_answer(dialogue: Dialogue) -> Exit | None:
    """Act on words that answer the open question, and do nothing else."""
    reading, order = dialogue.reading, dialogue.order
    if dialogue.asked == "order" and not dialogue.talk["lookup"]:
        return _on_order_answer(dialogue)
    if not (order and reading and reading.intent == "fragment") or reading.order_ids:
        return None
    first = next(iter(choices_of(dialogue.question)), None)
    kind, _, argument = first.id.partition(":") if first else ("", "", "")
    is_guess = kind in ("units", "all")
    match dialogue.asked:
        case "fact" if not (reading.names_units or reading.number or reading.points):
            return _answer_fact(dialogue, order, reading.yes)
        case "items" | "quantity" if reading.number and reading.yes is not False:
            return await selection.set_quantity(dialogue, order, reading.number)
        case "quantity" if reading.everything and not (reading.both or reading.excepted):
            return await selection.set_quantity(dialogue, order, None)
        case "items" | "quantity" if reading.names_units and not reading.adds:
            left = await drafting.units_left(dialogue, order)
            if dialogue.asked == "quantity":
                left = {id: left[id] * (id in dialogue.talk["lines"]) for id in left}
            if (units := reading.units(left)) and _answers_all(dialogue, units):
                return await selection.set_units(dialogue, order, units)
        case "items" if (
            reading == Reading("fragment", yes=True, points=reading.points) and is_guess
        ):
            return await _on_choice(dialogue, kind, argument)
        case "items" if reading.yes is False and is_guess:
            dialogue.talk["heard"] = {}
            if any(choice.id.startswith("line:") for choice in choices_of(dialogue.question)):
                return await selection.ask_with_guess(dialogue, order)
            said = dialogue.ctx.say(
                dialogue.ctx.wording("hello"), choices=answers.menu(dialogue.ctx)
            )
            return dialogue.reply("The guess was wrong.", said)
    return None


def _answers_all(dialogue: Dialogue, units: Units) -> bool:
    """Whether an answer to "How many?" leaves out no item that was chosen before."""
    return dialogue.asked != "quantity" or units.keys() == dialogue.talk["lines"].keys()


def _on_order_answer(dialogue: Dialogue) -> Exit | None:
    offered = dialogue.talk.get("offered", [])
    ids = [order["id"] for order in offered]
    reading = dialogue.read(dialogue.text, Items(questions.names_in(offered)))
    if not reading or reading.intent != "fragment" or reading.yes is False or reading.excepted:
        return None
    if reading.mentions and len(named := questions.orders_named(dialogue.text, offered)) == 1:
        dialogue.remember_message(alone=True)
        return _choose(dialogue, reading.order_ids or [named[0]["id"]])
    if reading.order_ids and not (reading.names_units or reading.facts):
        return _choose(dialogue, reading.order_ids)
    if reading.everything and not reading.order_ids and (len(ids) == 2 or not reading.both):
        return _choose(dialogue, ids) if ids else None
    return _choose(dialogue, ids) if reading.yes and len(ids) == 1 else None


def _answer_fact(dialogue: Dialogue, order: Order, yes: bool | None) -> Exit:
    """Record the answer to the open question about a fact, unless the message contradicts it."""
    draft = dialogue.state["draft"]
    assert draft
    wanted, name = drafting.units(draft["lines"], order), draft["asked"]
    facts = drafting.facts_read(dialogue, dialogue.reading, dialogue.text, wanted)
    if yes is not None:
        facts.setdefault(name, drafting.stated(dialogue, yes, dialogue.text))
    is_partial = dialogue.reading and len(dialogue.reading.facts_about(wanted)) < len(
        {fact.name for fact in dialogue.reading.facts}
    )
    if is_partial or not facts or (yes is not None and facts[name]["value"] != yes):
        return _ask_fact_again(dialogue, order)
    answered = drafting.new_draft(dialogue, order, draft["lines"], facts)
    return dialogue.submit(answered, f"Recorded the answer about {', '.join(facts)}.")


def _ask_fact_again(dialogue: Dialogue, order: Order) -> Exit:
    ctx, draft = dialogue.ctx, dialogue.state["draft"]
    assert draft
    assert dialogue.question
    items = questions.describe(ctx, order, drafting.units(draft["lines"], order))
    choices = fixed(ctx.wording, "yes", "no", "items", "status", "policy", "person")
    choices[-1:-1] = answers.withdrawals(ctx, dialogue.open_proposals)
    dialogue.question = {
        **dialogue.question,
        "choices": [{"id": choice.id, "text": choice.text} for choice in choices],
    }
    said = [ctx.say(ctx.wording("yes_or_no", items=items))]
    if dialogue.miss():
        person = fixed(ctx.wording, "person")
        said.insert(0, ctx.say(ctx.wording("still_not_understood"), choices=person))
    return dialogue.aside("The answer was not a plain yes or no, so it was asked again.", *said)


# Requests


async def _on_request(dialogue: Dialogue) -> Exit:
    talk, order, reading = dialogue.talk, dialogue.order, dialogue.reading
    if reading and reading.intent not in ("refund", "fragment") and not talk["handed_over"]:
        return _hand_back(dialogue)
    named = reading.order_ids if reading else dialogue.named.ids
    is_named = order is not None and key(order.id) in map(key, named)
    if named and not (is_named and len(named) == 1) and talk["lookup"] is None:
        return dialogue.look_up(named, "The message may name an order.")
    if order and reading and reading.intent == "fragment" and (exit := _correct(dialogue, order)):
        return exit

    is_plain = reading is not None and reading.intent == "refund"
    is_about_order = is_named or (
        (talk.get("loaded_for") and not is_plain)  # The turn that looked it up was cancelled.
        or bool(mentions(dialogue.text, dialogue.items))
        or talk["handed_over"]
        or (dialogue.asked not in (None, "order", "withdraw") and not is_plain)
        or (dialogue.asked == "items" and reading is not None and reading.everything)
    )
    if not (order and is_about_order) or (named and is_plain and not is_named):
        return await _without_order(dialogue)
    if reading and is_plain and not (reading.adds and drafting.standing_request(dialogue, order)):
        dialogue.remember_message(alone=True)
        _queue_other_orders(dialogue, reading)
        return await selection.carry_out(dialogue, order, reading)
    return await _on_free_words(dialogue, order)


async def _without_order(dialogue: Dialogue) -> Exit:
    """Ask which order is meant. Words that are not plain go to the coordinator's model first."""
    talk, reading = dialogue.talk, dialogue.reading
    is_plain = bool(reading and reading.intent == "refund")
    is_answer = dialogue.asked == "order" and dialogue.cue is None
    if not (is_plain or is_answer or talk["handed_over"] or dialogue.cue == "refund"):
        return _hand_back(dialogue)
    orders = await questions.customers_orders(dialogue.ctx)
    reading = reading or dialogue.read(dialogue.text, Items(questions.names_in(orders)))
    is_plain = bool(reading and reading.intent == "refund")
    if not (is_plain or talk["handed_over"]) and dialogue.may_call_model:
        return _hand_back(dialogue)
    dialogue.remember_message(alone=is_plain)
    if is_answer and not is_plain and not questions.orders_named(dialogue.text, orders):
        return _hand_back(dialogue)
    return await _find_order(dialogue, orders, is_plain)


def _correct(dialogue: Dialogue, order: Order) -> Exit | None:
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


async def _on_free_words(dialogue: Dialogue, order: Order) -> Exit:
    talk, cue = dialogue.talk, dialogue.cue
    insists = talk["handed_over"]
    if cue not in (None, "refund") and not insists and not _may_be_request(dialogue):
        return _hand_back(dialogue)
    dialogue.remember_message()
    if dialogue.may_call_model:
        return await _ask_model(dialogue, order)
    names_items = bool(mentions(dialogue.text, dialogue.items, [order.id]))
    if dialogue.asks_fact_of_order and not names_items:
        return _ask_fact_again(dialogue, order)
    is_waiting = any(p.order_id == order.id for p in dialogue.open_proposals)
    if not (cue or insists) and (is_waiting or (dialogue.asked and not names_items)):
        return _hand_back(dialogue)
    return await selection.ask_with_guess(dialogue, order)


def _may_be_request(dialogue: Dialogue) -> bool:
    """Whether a model should see the order despite the cue, which saves it a hand-over."""
    return dialogue.may_call_model and dialogue.cue != "policy" and "?" not in dialogue.text


async def _ask_model(dialogue: Dialogue, order: Order) -> Exit:
    left = await drafting.units_left(dialogue, order)
    match await dialogue.call_model(drafting.shown_to_model(dialogue, order, left)):
        case actions.PrepareRefund() as action if key(action.order_id) == key(order.id):
            return _prepare(dialogue, order, action)
        case actions.PrepareRefund(order_id=order_id) | actions.GetOrder(order_id=order_id):
            if order_id is None:
                return await _list_orders(dialogue)
            if key(order_id) == key(order.id):
                return dialogue.refuse("You have that order already.")
            if not dialogue.is_in_conversation(order_id):
                return dialogue.refuse("The customer has not named that order.")
            dialogue.talk["handed_over"] = True
            return dialogue.look_up([order_id], "The model asked for another order.")
        case actions.WithdrawRefund():
            return await ask_to_withdraw(dialogue)
        case actions.HandBack() if not dialogue.talk["handed_over"]:
            return _hand_back(dialogue)
        case actions.InvalidOutput(reason=reason):
            return dialogue.refuse(reason)
        case actions.Prose(text=text):
            known = " ".join([order.id, *map(str, left.values()), *(x.name for x in order.lines)])
            if dialogue.asks_fact_of_order:
                return _ask_fact_again(dialogue, order)
            if prose.is_one_question(text, known):
                return await questions.ask_items(dialogue, order, left, prose=text)
            dialogue.preface = [await answers.status(dialogue.ctx, [order.id])]
    return await selection.ask_with_guess(dialogue, order, left)


def _prepare(dialogue: Dialogue, order: Order, action: actions.PrepareRefund) -> Exit:
    lines: dict[str, int] = {}
    for each in action.lines or []:
        lines[each.line_id] = lines.get(each.line_id, 0) + each.quantity
    if not lines.keys() <= {line.id for line in order.lines}:
        return dialogue.refuse("Each line_id must be the id of one of the order's lines.")
    later = [id for id in action.later_order_ids if key(id) != key(order.id)]
    dialogue.talk["later"] = dialogue.talk["later"] | {
        id: dialogue.talk["message_id"] for id in later if dialogue.is_in_conversation(id)
    }
    facts = drafting.facts_quoted(dialogue, action.facts, order, lines or None)
    draft = drafting.new_draft(dialogue, order, lines or None, facts)
    before = drafting.standing_request(dialogue, order)
    is_same = before and (before["lines"], before["facts"]) == (draft["lines"], draft["facts"])
    if is_same and dialogue.asks_fact_of_order:
        return _ask_fact_again(dialogue, order)
    return dialogue.submit(draft, f"The model prepared a refund of order {order.id}.")
