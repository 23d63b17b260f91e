"""The guided reader: both roles, with no model. Where it is unsure, it asks."""

import re
from collections.abc import Callable

from refundgraph.agents import contract as moves
from refundgraph.agents.choice import Choice, pointed_at
from refundgraph.agents.contract import MAX_LATER_ORDERS, Move, OrderView, Scene, Statement
from refundgraph.agents.facts import Witness
from refundgraph.agents.intents import classify
from refundgraph.agents.mentions import Items, with_items
from refundgraph.agents.order_ids import about, order_ids, same_order
from refundgraph.agents.reading import any_of, plain, yes_or_no

MAX_QUOTED = 2

_ANOTHER_ORDER = any_of("(?:another|different|other|second|separate|wrong) order")
_CHANGED_MIND = any_of("(?:\\w+ ){0,4}changed my mind~2")


class GuidedReader:
    async def move(self, scene: Scene, delta: Callable[[str], object]) -> Move:
        return _coordinate(scene) if scene.role == "coordinator" else _specialise(scene)


def _coordinate(scene: Scene) -> Move:
    text = scene.statements[-1].text
    intent, ids = classify(text), order_ids(text, scene.order)
    if intent == "person":
        return moves.CallPerson()
    if intent == "withdraw" and not ids and scene.order is None:
        return moves.WithdrawRefund()
    if intent == "status":
        return moves.ReportRefunds(order_id=ids[0] if ids else None)
    if intent == "policy":
        if scene.found is None or scene.found["query"] != text[:500]:
            return moves.SearchPolicy(query=text[:500])
        return moves.Quote(citations=[p["citation"] for p in scene.found["passages"][:MAX_QUOTED]])
    if not scene.handed_back and (
        intent in ("refund", "withdraw") or ids or _bears_on_order(scene)
    ):
        return moves.HandOver(order_id=ids[0] if ids else None, later_order_ids=_later(ids[1:]))
    if intent in ("hello", "thanks") or (scene.standing and yes_or_no(text)):
        return moves.Greet(parting=intent != "hello")
    return moves.Shrug()


def _specialise(scene: Scene) -> Move:
    latest, order = scene.statements[-1], scene.order
    intent, ids = classify(latest.text), order_ids(latest.text, order)
    if latest.answers and intent in ("person", "status", "policy"):
        return moves.HandBack()
    if order is None:
        if latest.answers == "order":
            ids = _chosen_order(latest.text, scene) or ids
        if not ids and intent == "withdraw":
            return moves.WithdrawRefund()
        return moves.GetOrder(order_id=ids[0] if ids else None, later_order_ids=_later(ids[1:]))

    others = [id for id in ids if not same_order(id, order.id)]
    answered = latest.answers and yes_or_no(latest.text) and len(latest.text.split()) > 2
    if others and others == ids and not answered and not scene.just_loaded:
        return moves.GetOrder(order_id=others[0], later_order_ids=_later(others[1:]))
    names_items = Items(order.lines).named_in(latest.text)
    regrets = scene.standing and _CHANGED_MIND.fullmatch(plain(latest.text))
    if (intent == "withdraw" and not names_items) or regrets:
        return moves.WithdrawRefund()
    if not ids and latest.answers != "order" and not names_items:
        new_request = intent == "refund" and not latest.answers and not _bears_on_order(scene)
        if _ANOTHER_ORDER.search(plain(latest.text)) or (new_request and _names_a_thing(latest)):
            return moves.GetOrder()
    if latest.answers and intent == "other" and _off_topic(scene):
        return moves.HandBack()
    return _prepare(scene, order, later=others if answered else [])


def _prepare(scene: Scene, order: OrderView, later: list[str]) -> Move:
    choice = _choice(scene, order)
    if not choice.chosen and scene.standing and classify(scene.statements[-1].text) == "withdraw":
        return moves.WithdrawRefund()
    if (line_ids := choice.question()) is not None:
        return moves.AskItems(line_ids=line_ids)
    chosen = choice.chosen or choice.everything()
    facts = []
    for name in scene.facts:
        witness = Witness.of(name, scene, order, chosen)
        all_heard = (witness.hear(name, statement) for statement in reversed(scene.statements))
        if heard := next(filter(None, all_heard), None):
            facts.append(moves.Claimed(name=name, value=heard.value, words=heard.words))
    lines = [moves.Units(line_id=id, quantity=quantity) for id, quantity in chosen.items()]
    return moves.PrepareRefund(
        order_id=order.id,
        lines=None if chosen == choice.everything() else lines,
        facts=facts,
        later_order_ids=_later(later),
    )


def _choice(scene: Scene, order: OrderView) -> Choice:
    choice = Choice(Items(order.lines), order.id)
    earlier = dict(scene.draft["lines"] or choice.everything()) if scene.draft else {}
    earlier = {id: count for id, count in earlier.items() if id in choice.items.lines}
    choice.chosen = earlier if scene.standing else {}
    for statement in scene.statements:
        text = about(statement.text, order, unless_misspelt=True)
        if statement.answers == "items" or classify(text) not in ("policy", "status"):
            choice.read(text, answering=statement.answers == "items")
    if not (
        choice.chosen or choice.doubts or choice.unclear or choice.whole_order or scene.standing
    ):
        choice.chosen = earlier
    return choice


def _bears_on_order(scene: Scene) -> bool:
    """Whether the message names an item of the order under discussion, or states a fact of it."""
    if scene.order is None:
        return False
    latest, lines = scene.statements[-1], scene.order.lines
    witness = Witness(scene.order, {line.id for line in lines}, scene.facts)
    heard = scene.draft and any(witness.hear(name, latest) for name in scene.facts)
    return bool(heard or Items(lines).named_in(latest.text))


def _off_topic(scene: Scene) -> bool:
    """Whether the message is a question of its own, not an attempt at an answer."""
    text = scene.statements[-1].text
    own_question = "?" in text and len(text.split()) > 3 and scene.order is not None
    return own_question and not Items(scene.order.lines if scene.order else []).named_in(text)


def _names_a_thing(statement: Statement) -> bool:
    return bool(
        re.search(
            r"\b(?:the|my|an?) (?!refund|return|money|order|whole|entire|rest|mind)",
            plain(statement.text),
        )
    )


def _chosen_order(text: str, scene: Scene) -> list[str]:
    """The offered order that an answer points to, by its place in the list or by an item."""
    ids = [listed["id"] for listed in scene.offered]
    said = plain(text)
    if named := [id for id in ids if f" {plain(id)} " in f" {said} "]:
        return named
    if order_ids(text):
        return []
    if ids and (
        (len(ids) == 1 and yes_or_no(text)) or re.search(r"\b(?:latest|newest|most recent)\b", said)
    ):
        return ids[:1]
    holding = [listed["id"] for listed in with_items(scene.offered, text)]
    return holding if len(holding) == 1 else pointed_at(said.replace("order", "").split(), ids)[:1]


def _later(ids: list[str]) -> list[str]:
    return ids[:MAX_LATER_ORDERS]
