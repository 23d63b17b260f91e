"""Settle which order a request is about, and take several orders in turn."""

from refundgraph.nodes import questions
from refundgraph.nodes.dialogue import Dialogue, Exit
from refundgraph.reader.items import Items
from refundgraph.reader.reading import Reading
from refundgraph.state.dialogue import OfferedOrder
from refundgraph.state.thread import Choice, MessageKind
from refundgraph.wording.choices import fixed


def choose(dialogue: Dialogue, order_ids: list[str]) -> Exit:
    """Go on with the request in `heard`, for each of these orders in turn."""
    first, *others = order_ids
    message_id = next(iter(dialogue.talk["heard"]), dialogue.talk["message_id"])
    dialogue.talk.update({"chosen": True, "later": dict.fromkeys(others, message_id)})
    return dialogue.look_up([first], f"Order {first} was chosen.")


def next_order(dialogue: Dialogue) -> Exit:
    ctx = dialogue.ctx
    (order_id, message_id), *rest = dialogue.talk["later"].items()
    dialogue.talk.update({"later": dict(rest), "heard": {message_id: None}, "chosen": True})
    dialogue.talk.update({"order_id": None, "asked": None})
    said = ctx.say(ctx.wording("next_order", order=order_id))
    why = f"Order {order_id} was asked for too."
    return dialogue.look_up([order_id], why, task="message", messages=[said])


def lookup_failed(dialogue: Dialogue) -> Exit | None:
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
        queue_others(dialogue, reading)
    choices = fixed(ctx.wording, "orders", "status", "policy", "person")
    if reason == "unavailable":
        choices[0] = Choice(id=f"order:{order_id}", text=ctx.wording("choice_retry"))
    elif reason != "not_found":
        ctx.call_person(str(reason))
    talk["order_id"] = None
    kind: MessageKind = "status" if reason == "unavailable" else "declined"
    said = ctx.say(ctx.wording(f"why_{reason}", order=order_id), kind, choices=choices)
    return dialogue.reply(f"Order {order_id} could not be loaded: {reason}.", said)


def queue_others(dialogue: Dialogue, reading: Reading | None) -> None:
    if reading and reading.intent == "refund" and len(reading.order_ids) > 1:
        dialogue.talk["later"] = dict.fromkeys(reading.order_ids[1:], dialogue.talk["message_id"])


async def find(dialogue: Dialogue, orders: list[OfferedOrder], is_plain: bool) -> Exit:
    """Ask which order is meant. If the items have to be asked too, one question may do for both."""
    named = questions.orders_named(dialogue.text_of(dialogue.talk["heard"]), orders)
    if is_plain or len(named) != 1:
        return await questions.ask_order(dialogue, orders, named)
    dialogue.talk.update({"guessed": True, "order_id": None})
    return dialogue.look_up([named[0]["id"]], f"The request seems to mean order {named[0]['id']}.")


async def offer_all(dialogue: Dialogue) -> Exit:
    return await questions.ask_order(dialogue, await questions.customers_orders(dialogue.ctx), [])


def on_answer(dialogue: Dialogue) -> Exit | None:
    offered = dialogue.talk.get("offered", [])
    ids = [order["id"] for order in offered]
    reading = dialogue.read(dialogue.text, Items(questions.names_in(offered)))
    if not reading or reading.intent != "fragment" or reading.yes is False or reading.excepted:
        return None
    if reading.mentions and len(named := questions.orders_named(dialogue.text, offered)) == 1:
        dialogue.remember_message(alone=True)
        return choose(dialogue, reading.order_ids or [named[0]["id"]])
    if reading.order_ids and not (reading.names_units or reading.facts):
        return choose(dialogue, reading.order_ids)
    if reading.everything and not reading.order_ids and (len(ids) == 2 or not reading.both):
        return choose(dialogue, ids) if ids else None
    return choose(dialogue, ids) if reading.yes and len(ids) == 1 else None
