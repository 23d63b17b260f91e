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
from refundgraph.nodes import answers, drafting, fact_answers, order_choice, questions, selection
from refundgraph.nodes.context import RunContext
from refundgraph.nodes.dialogue import Dialogue, Exit, choices_of
from refundgraph.nodes.withdrawing import ask_to_withdraw
from refundgraph.policy.folder import PolicyError
from refundgraph.reader.grammar import mentions
from refundgraph.reader.items import Items
from refundgraph.reader.orders import key
from refundgraph.reader.reading import Reading, Units
from refundgraph.state.graph import Context, State
from refundgraph.state.order import Order

_BOTH = Reading("fragment", everything=True, both=True)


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
        return order_choice.next_order(dialogue)
    if ctx.with_person and not ctx.principal.is_staff:
        return _hand_back(dialogue)
    if talk["lookup"] not in (None, "found") and (failed := order_choice.lookup_failed(dialogue)):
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


async def _on_choice(dialogue: Dialogue, kind: str, argument: str) -> Exit:
    talk, order = dialogue.talk, dialogue.order
    match kind:
        case "refund":
            talk["heard"] = {} if dialogue.asked not in (None, "withdraw") else talk["heard"]
            orders = await questions.customers_orders(dialogue.ctx)
            return await order_choice.find(dialogue, orders, is_plain=False)
        case "orders":
            return await order_choice.offer_all(dialogue)
        case "order":
            return order_choice.choose(dialogue, [argument])
        case "all" if dialogue.asked == "order":
            return order_choice.choose(dialogue, [offered["id"] for offered in talk["offered"]])
        case "yes" | "no" if order:
            return fact_answers.record(dialogue, order, kind == "yes")
        case "items" if order:
            talk["heard"] = {}
            return await selection.ask_with_guess(dialogue, order)
        case "all" | "quantity" if order and dialogue.asked == "quantity":
            count = int(argument) if argument else None
            return await selection.set_quantity(dialogue, order, count)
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
        return order_choice.on_answer(dialogue)
    if not (order and reading and reading.intent == "fragment") or reading.order_ids:
        return None
    first = next(iter(choices_of(dialogue.question)), None)
    kind, _, argument = first.id.partition(":") if first else ("", "", "")
    is_guess = kind in ("units", "all")
    match dialogue.asked:
        case "fact" if not (reading.names_units or reading.number or reading.points):
            return fact_answers.record(dialogue, order, reading.yes)
        case "items" | "quantity" if reading.number and reading.yes is not False:
            return await selection.set_quantity(dialogue, order, reading.number)
        case "quantity" if reading.everything and not (reading.both or reading.excepted):
            return await selection.set_quantity(dialogue, order, None)
        case "quantity" if reading == _BOTH and _two_are_offered(dialogue):
            return await selection.set_quantity(dialogue, order, 2)
        case "items" if reading.everything and not reading.excepted and kind in ("units", ""):
            # The question named an item, so "all of them" may mean its units or the whole order.
            return await selection.ask_with_guess(dialogue, order, every=True)
        case "items" | "quantity" if reading.names_units and not reading.adds:
            left = await drafting.units_left(dialogue, order)
            if dialogue.asked == "quantity":
                left = {id: left[id] * (id in dialogue.talk["lines"]) for id in left}
            if (units := reading.units(left)) and _answers_all(dialogue, units):
                return await selection.set_units(dialogue, order, units)
        case "items" if is_guess and reading.yes and not (reading.facts or reading.names_units):
            return await _on_choice(dialogue, kind, argument)
        case "items" if reading.yes is False and is_guess:
            dialogue.talk["heard"] = {}
            if any(choice.id.startswith("line:") for choice in choices_of(dialogue.question)):
                return await selection.ask_with_guess(dialogue, order)
            ctx = dialogue.ctx
            said = ctx.say(ctx.wording("not_understood"), choices=answers.menu(ctx))
            return dialogue.reply("The guess was wrong.", said)
    return None


def _two_are_offered(dialogue: Dialogue) -> bool:
    return sum(choice.id.startswith("quantity:") for choice in choices_of(dialogue.question)) == 2


def _answers_all(dialogue: Dialogue, units: Units) -> bool:
    """Whether an answer to "How many?" leaves out no item that was chosen before."""
    return dialogue.asked != "quantity" or units.keys() == dialogue.talk["lines"].keys()


async def _on_request(dialogue: Dialogue) -> Exit:
    talk, order, reading = dialogue.talk, dialogue.order, dialogue.reading
    if reading and reading.intent not in ("refund", "fragment") and not talk["handed_over"]:
        return _hand_back(dialogue)
    named = reading.order_ids if reading else dialogue.named.ids
    is_named = order is not None and key(order.id) in map(key, named)
    if named and not (is_named and len(named) == 1) and talk["lookup"] is None:
        return dialogue.look_up(named, "The message may name an order.")
    if (
        order
        and reading
        and reading.intent == "fragment"
        and (exit := fact_answers.correct(dialogue, order))
    ):
        return exit

    is_plain = reading is not None and reading.intent == "refund"
    if not (order and (is_named or (not (named and is_plain) and _continues(dialogue, is_plain)))):
        return await _without_order(dialogue)
    if reading and is_plain and not (reading.adds and drafting.standing_request(dialogue, order)):
        dialogue.remember_message(alone=True)
        order_choice.queue_others(dialogue, reading)
        return await selection.carry_out(dialogue, order, reading)
    return await _on_free_words(dialogue, order)


def _continues(dialogue: Dialogue, is_plain: bool) -> bool:
    """Whether a message that does not name the order under discussion is still about it."""
    talk, reading = dialogue.talk, dialogue.reading
    if talk["handed_over"] or mentions(dialogue.text, dialogue.items):
        return True
    if reading and is_plain:
        return dialogue.asked == "items" and reading.everything
    # `loaded_for` is still set if the turn that looked the order up was cancelled.
    return dialogue.asked not in (None, "order", "withdraw") or bool(talk.get("loaded_for"))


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
    asks_refund = is_plain or talk["handed_over"] or dialogue.cue == "refund"
    if not (asks_refund or questions.orders_named(dialogue.text, orders)):
        return _hand_back(dialogue)
    return await order_choice.find(dialogue, orders, is_plain)


async def _on_free_words(dialogue: Dialogue, order: Order) -> Exit:
    talk, cue = dialogue.talk, dialogue.cue
    insists = talk["handed_over"]
    if cue not in (None, "refund") and not insists and not _may_be_request(dialogue):
        return _hand_back(dialogue)
    dialogue.remember_message()
    if dialogue.may_call_model:
        return await _ask_model(dialogue, order)
    names_items = bool(dialogue.guess_items(dialogue.text))
    if dialogue.asks_fact_of_order and not names_items:
        return fact_answers.ask_again(dialogue, order)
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
                return await order_choice.offer_all(dialogue)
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
            if dialogue.asks_fact_of_order:
                return fact_answers.ask_again(dialogue, order)
            if prose.is_one_question(text, [order.id, *(line.name for line in order.lines)]):
                return await questions.ask_items(dialogue, order, left, prose=text)
            if not prose.looks_like_question(text):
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
        return fact_answers.ask_again(dialogue, order)
    return dialogue.submit(draft, f"The model prepared a refund of order {order.id}.")
