"""The guided reader: both roles, with no model. Where it is unsure, it asks."""

import asyncio
import re
from collections.abc import Callable

from refundgraph.agents import contract as moves
from refundgraph.agents.choice import Choice, pointed_at, recount
from refundgraph.agents.contract import MAX_LATER_ORDERS, Move, OrderView, Scene, Statement
from refundgraph.agents.facts import Witness
from refundgraph.agents.intents import KEEPS, asks_for_refund, classify, respelt
from refundgraph.agents.mentions import with_items
from refundgraph.agents.order_ids import order_ids, same_order
from refundgraph.agents.quoting import answering, asks_about_terms, query_for
from refundgraph.agents.reading import any_of, is_plain_yes, plain, yes_or_no
from refundgraph.agents.several_orders import about, orders_meant, rules_out

MAX_TERSE_WORDS = 5
"""A message as short as "order 12, unopened" is a request without saying so."""

_ANOTHER_ORDER = any_of("(?:another|different|other|second|separate|wrong) order")
_AGAIN = any_of("(?:try|check|look)~1 again|retry")
_INSTEAD = any_of(r"""
    wrong (?:order|number)|i meant|i mean (?:order )?\w*\d\w*|instead(?! of)|not that (?:one|order)
""")
_SOME_ITEM = any_of(r"""
    (?:return|refund|back)(?: for| on)? (?:the|my|an?) (?!order|whole|entire|rest|item|card)\w+
""")
_OTHER_BUSINESS = any_of(r"""
    address|invoice|track\w*|where is|change|modify|not~2 (?:arrived|come)|price|manual
""")
_CHANGED_MIND = any_of("(?:\\w+ ){0,4}changed my mind~2")


class GuidedReader:
    async def move(self, scene: Scene, delta: Callable[[str], object]) -> Move:
        role = _coordinate if scene.role == "coordinator" else _specialise
        return await asyncio.to_thread(role, scene)  # A huge order would hold up other threads.


def _coordinate(scene: Scene) -> Move:
    text = scene.statements[-1].text
    intent, ids = classify(text), orders_meant(text, scene.order)
    if intent == "person":
        return moves.CallPerson()
    if intent == "status":
        return moves.ReportRefunds(order_id=ids[0] if ids else None)
    if intent == "withdraw" and not ids and scene.order is None:
        return moves.WithdrawRefund()
    if intent != "policy" and not scene.handed_back:
        again = len(scene.statements) > 1 and _AGAIN.search(plain(text))
        # "Has order 12 shipped?" names an order, but asks for no refund.
        names_order = ids and ("?" not in text or len(text.split()) < 3)
        implied = names_order and not _OTHER_BUSINESS.search(plain(text))
        if intent in ("refund", "withdraw") or implied or again or _bears_on_order(scene):
            return moves.HandOver(**_turn_to(ids, scene).model_dump())
    on_terms = intent == "policy" or (intent == "other" and asks_about_terms(text))
    if on_terms or (intent == "other" and "?" in text):
        if scene.found is None or scene.found["query"] != query_for(text):
            return moves.SearchPolicy(query=query_for(text))
        citations = answering(scene.found, strictly=intent == "other")
        return moves.Quote(citations=citations) if citations or on_terms else moves.Shrug()
    if scene.standing and yes_or_no(text):
        return moves.ReportRefunds()  # A yes that gets here has approved nothing, so say so.
    if intent in ("hello", "thanks"):
        return moves.Greet(parting=intent == "thanks")
    return moves.Shrug()


def _specialise(scene: Scene) -> Move:
    latest, order = scene.statements[-1], scene.order
    text, said = latest.text, plain(latest.text)
    intent, ids = classify(text), orders_meant(text, order)
    answered = bool(latest.answers) and yes_or_no(text) is not None
    aside = intent in ("status", "policy") or (intent == "other" and _asks_aside(scene))
    if latest.answers and (intent == "person" or (aside and not answered)):
        return moves.HandBack()
    if order is None:
        if latest.answers == "order":
            ids = _chosen_order(text, scene) or ids
        return moves.WithdrawRefund() if not ids and intent == "withdraw" else _turn_to(ids, scene)

    others = [id for id in ids if not same_order(id, order.id)]
    in_place = _INSTEAD.search(said)
    if others and others == ids and not scene.just_loaded and (in_place or not answered):
        return _turn_to(others, scene)
    names_items = order.items.named_in(text)
    regrets = scene.standing and bool(_CHANGED_MIND.fullmatch(said))
    if regrets and latest.answers:  # Beside an answer, it is the reason for the return.
        regrets = not (answered or names_items or _states_a_fact(scene, order, latest))
    if (intent == "withdraw" and not names_items) or regrets:
        return moves.WithdrawRefund()
    if not ids and latest.answers != "order" and not names_items:
        new_request = intent == "refund" and not latest.answers and _SOME_ITEM.search(said)
        if new_request or _ANOTHER_ORDER.search(said):
            return _turn_to([], scene)
    return _prepare(scene, order, later=others if answered else [])


def _turn_to(ids: list[str], scene: Scene) -> moves.GetOrder:
    text = scene.statements[-1].text
    disowned = scene.order and rules_out(scene.order.id, plain(text))
    return moves.GetOrder(
        order_id=ids[0] if ids else None,
        instead=bool(disowned or _INSTEAD.search(plain(text))),
        later_order_ids=ids[1:][:MAX_LATER_ORDERS],
    )


def _prepare(scene: Scene, order: OrderView, later: list[str]) -> Move:
    choice = _choice(scene, order)
    text = scene.statements[-1].text
    withdraws = classify(text) == "withdraw" or KEEPS.search(plain(text))
    if not choice.chosen and scene.standing and withdraws:
        return moves.WithdrawRefund()
    choice.unclear |= _only_remarks(scene, order)
    if (line_ids := choice.question()) is not None and not _retracts(scene, order, choice):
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
        later_order_ids=later[:MAX_LATER_ORDERS],
    )


def _retracts(scene: Scene, order: OrderView, choice: Choice) -> bool:
    """Whether a fact of the proposal is denied, which has to close it before anything is asked."""
    latest = scene.statements[-1]
    facts = scene.draft["facts"] if scene.draft and scene.standing else {}
    named = order.items.named_in(latest.text) & choice.chosen.keys()
    if not named or choice.chosen != choice.everything():
        return False
    witness = Witness(order, named, scene.facts)
    heard = {name: witness.hear(name, latest) for name in facts.keys() & scene.facts.keys()}
    return any(now and now.value is (not facts[name]["value"]) for name, now in heard.items())


def _only_remarks(scene: Scene, order: OrderView) -> bool:
    """Whether a proposal could follow although nobody has spoken of a refund or been asked."""
    if scene.draft or any(asks_for_refund(respelt(said["content"])) for said in scene.messages):
        return False
    latest = scene.statements[-1]
    if not scene.facts:
        return True
    terse = len(latest.text.split()) <= MAX_TERSE_WORDS
    return not terse and classify(latest.text) != "refund" and _states_a_fact(scene, order, latest)


def _states_a_fact(scene: Scene, order: OrderView, statement: Statement) -> bool:
    witness = Witness(order, {line.id for line in order.lines}, scene.facts)
    return any(witness.hear(name, statement) for name in scene.facts)


def _choice(scene: Scene, order: OrderView) -> Choice:
    choice = Choice(order.items, order.id)
    earlier = dict(scene.draft["lines"] or choice.everything()) if scene.draft else {}
    earlier = {id: count for id, count in earlier.items() if id in choice.items.lines}
    choice.chosen = earlier if scene.standing else {}
    for statement in scene.statements:
        text = about(statement.text, order, unless_misspelt=statement is not scene.statements[-1])
        if statement.answers == "items" or classify(text) not in ("policy", "status"):
            unprompted = Statement(text, statement.author)
            fact = scene.standing and _states_a_fact(scene, order, unprompted)
            choice.read(text, answering=statement.answers == "items", states_a_fact=fact)
    if not (
        choice.chosen or choice.doubts or choice.unclear or choice.whole_order or scene.standing
    ):
        choice.chosen = earlier
    return choice


def _bears_on_order(scene: Scene) -> bool:
    """Whether the message names an item of the order under discussion, or states a fact of it."""
    if scene.order is None:
        return False
    latest = scene.statements[-1]
    heard = scene.draft and _states_a_fact(scene, scene.order, latest)
    recounts = scene.standing and recount(latest.text)
    return bool(heard or recounts or scene.order.items.named_in(latest.text))


def _asks_aside(scene: Scene) -> bool:
    """Whether the message is a question of its own, not an attempt at an answer."""
    text = scene.statements[-1].text
    asks = ("?" in text and len(text.split()) > 3) or asks_about_terms(text)
    if not asks or order_ids(text) or with_items(scene.offered, text):
        return False
    return not (scene.order and scene.order.items.named_in(text))


def _chosen_order(text: str, scene: Scene) -> list[str]:
    """The order that an answer points to: by its id, its place in the list or an item."""
    ids = [listed["id"] for listed in scene.offered]
    said = plain(text)
    if named := [id for id in ids if f" {plain(id)} " in f" {said} "]:
        return named
    if order_ids(text):
        return []
    if ids and (
        (len(ids) == 1 and (yes_or_no(text) or is_plain_yes(text)))
        or re.search(r"\b(?:latest|newest|most recent|last (?:order|purchase))\b", said)
    ):
        return ids[:1]
    holding = [listed["id"] for listed in with_items(scene.offered, text)]
    if len(holding) == 1:
        return holding
    short_id = re.findall(r"^(?:it is )?([0-9]{1,2})$", said)
    return pointed_at(said.replace("order", "").split(), ids)[:1] or short_id
