"""The coordinator answers from the policy and the ledger, and hands refunds over.

Code reads a message first: as a choice, then as a plain request. Only what is left goes to a model.
"""

from contextlib import suppress
from typing import Literal

from langgraph.runtime import Runtime
from langgraph.types import Command

from refundgraph.agents import actions, prose
from refundgraph.nodes import answers
from refundgraph.nodes.context import RunContext
from refundgraph.nodes.dialogue import Dialogue, Exit, choices_of
from refundgraph.nodes.withdrawing import ask_to_withdraw, on_plain_withdrawal, withdraw
from refundgraph.policy.folder import PolicyError
from refundgraph.reader.grammar import mentions
from refundgraph.reader.reading import Reading
from refundgraph.state.dialogue import Found
from refundgraph.state.graph import Context, State
from refundgraph.wording.choices import fixed

MAX_QUERY_CHARS = 500
MAX_QUOTED = 2


async def coordinator(
    state: State, runtime: Runtime[Context]
) -> Command[Literal["coordinator", "specialist", "search_policy", "load_order", "report"]]:
    """Answer from the policy or the ledger, or hand a refund over."""
    ctx = RunContext.of(runtime)
    with suppress(PolicyError):  # The last good policy will do until a refund is assessed.
        await ctx.deps.policy.current()
    dialogue = Dialogue("coordinator", state, ctx)
    if ctx.with_person and not ctx.principal.is_staff:
        return await _keep_out(dialogue)
    return (
        await _on_choice(dialogue)
        or await _on_plain_words(dialogue)
        or _to_specialist(dialogue)
        or await _on_free_words(dialogue)
    )


async def _keep_out(dialogue: Dialogue) -> Exit:
    """While a person has the conversation, only two choices are acted on."""
    ctx = dialogue.ctx
    match dialogue.pick:
        case "assistant", _:
            ctx.hand_back()
            said = ctx.say(ctx.wording("handed_back"), choices=answers.menu(ctx))
            return dialogue.reply("The customer chose the assistant again.", said)
        case "withdraw", proposal_id:
            return await withdraw(dialogue, proposal_id)
    return dialogue.reply("A person has the conversation, so the message is left to them.")


async def _on_choice(dialogue: Dialogue) -> Exit | None:
    ctx = dialogue.ctx
    match dialogue.pick:
        case "", _:
            return None
        case "status", _:
            return await answers.report(dialogue, [])
        case "person", _:
            return _call_person(dialogue)
        case "withdraw", proposal_id:
            return await withdraw(dialogue, proposal_id)
        case "keep", _:
            return dialogue.reply("The customer keeps the refund.", await answers.status(ctx))
        case "topic", citation if passage := ctx.deps.policy.latest.passages.get(citation):
            shown = {"citation": citation, "title": passage.title, "text": passage.text}
            said = answers.quotation(ctx, [shown], answers.menu(ctx, dialogue.open_proposals))
            return dialogue.aside(f"Quoted {citation}.", said)
        case "policy" | "topic", _:
            return dialogue.reply("Offered the policy's sections.", answers.topics(ctx))
        case "assistant", _:
            return _say(dialogue, "hello", "The assistant has the conversation already.")
    if dialogue.talk["handed_back"]:
        return await _not_understood(dialogue)
    return dialogue.goto("specialist", "The choice is about a refund.")


async def _on_plain_words(dialogue: Dialogue) -> Exit | None:
    if not (reading := dialogue.reading):
        return None
    only_answers = reading == Reading("fragment", yes=reading.yes)
    match reading.intent:
        case "status":
            return await answers.report(dialogue, reading.order_ids)
        case "person":
            return _call_person(dialogue)
        case "withdraw":
            return await on_plain_withdrawal(dialogue, reading)
        case "thanks":
            return _say(dialogue, "you_are_welcome", "The message is a courtesy.")
        case "greeting" if not dialogue.may_call_model:
            return _say(dialogue, "hello", "The message is a greeting.")
        case "fragment" if only_answers and reading.yes and dialogue.asked == "withdraw":
            first, second, *_ = choices_of(dialogue.question)
            if second.id == "keep":
                return await withdraw(dialogue, first.id.removeprefix("withdraw:"))
        case "fragment" if only_answers and dialogue.asked == "withdraw":
            said = await answers.status(dialogue.ctx)
            return dialogue.reply("The customer keeps the refund.", said)
        case "fragment" if only_answers and dialogue.open_proposals and not dialogue.asked:
            return await answers.report(dialogue, [])  # This yes has approved nothing, so say so.
    return None


def _to_specialist(dialogue: Dialogue) -> Exit | None:
    """Hand over a message that may be about a refund. The specialist can hand it back."""
    reading = dialogue.reading
    if dialogue.talk["handed_back"]:
        return None
    if dialogue.named.ids:
        return dialogue.look_up(dialogue.named.ids, "The message may name an order.")
    if (
        (reading and (reading.intent == "refund" or (reading.facts and dialogue.order)))
        or dialogue.cue == "refund"
        or dialogue.talk.get("loaded_for")  # The turn that looked an order up was cancelled.
        or (dialogue.order and mentions(dialogue.text, dialogue.items))
    ):
        return dialogue.goto("specialist", "The message may be about a refund.")
    return None


async def _on_free_words(dialogue: Dialogue) -> Exit:
    """Search the policy first, so that a question about it takes one model call."""
    talk, found = dialogue.talk, dialogue.state.get("found")
    found = found if found and talk["query"] else None
    is_greeting = dialogue.reading and dialogue.reading.intent == "greeting"
    if not (found or is_greeting) and (dialogue.may_call_model or dialogue.cue == "policy"):
        return _search(dialogue, dialogue.text)
    if not dialogue.may_call_model:
        return await _on_cue(dialogue, found)

    match await dialogue.call_model({"passages": found["passages"]} if found else {}):
        case actions.HandOver(order_id=order_id):
            talk["handed_over"] = True
            if order_id and dialogue.is_in_conversation(order_id):
                return dialogue.look_up([order_id], "The model handed the message over.")
            return dialogue.goto("specialist", "The model handed the message over.")
        case actions.SearchPolicy(query=query):
            if found and found["query"] == query:
                return dialogue.refuse("You have that search's result already.")
            return _search(dialogue, query)
        case actions.ReportRefunds(order_id=order_id):
            is_named = order_id and dialogue.is_in_conversation(order_id)
            return await answers.report(dialogue, [order_id] if order_id and is_named else [])
        case actions.WithdrawRefund():
            return await ask_to_withdraw(dialogue)
        case actions.CallPerson():
            return _call_person(dialogue)
        case actions.Prose(text=text):
            return await _on_prose(dialogue, text, found)
        case actions.InvalidOutput(reason=reason):
            return dialogue.refuse(reason)
    return await _not_understood(dialogue)


async def _on_prose(dialogue: Dialogue, text: str, found: Found | None) -> Exit:
    """Publish one question or a policy answer. For anything else, code says where things stand."""
    ctx, passages = dialogue.ctx, found["passages"] if found else []
    choices, cited = answers.menu(ctx, dialogue.open_proposals), prose.cited(text, passages)
    citations = [passage["citation"] for passage in cited]
    dialogue.remember_message()
    if prose.is_one_question(text, dialogue.named.ids):
        return dialogue.aside("The model asked a question.", ctx.say(text, choices=choices))
    if prose.is_policy_answer(text, passages):
        said = ctx.say(text, "text", citations, choices)
        return dialogue.aside(f"The model answered from {', '.join(citations)}.", said)
    why = "The model's words were neither one question nor an answer from the policy."
    if cited:
        said = answers.quotation(ctx, cited, choices, ctx.wording("policy_says"))
        return dialogue.aside(why, said)
    if found and dialogue.cue == "policy":
        return _quote(dialogue, found)
    if found is None and not ctx.proposals:
        return _say(dialogue, "hello", why)  # Only a greeting comes with no search.
    if prose.looks_like_question(text):
        return await _on_cue(dialogue, found)
    return dialogue.aside(why, await answers.status(ctx))


async def _on_cue(dialogue: Dialogue, found: Found | None) -> Exit:
    """Answer with no model. Nothing here changes anything, and each answer offers the rest."""
    dialogue.remember_message()
    match dialogue.cue:
        case "withdraw":
            return await ask_to_withdraw(dialogue)
        case "status":
            return await answers.report(dialogue, [])
        case "policy" if found:
            return _quote(dialogue, found)
    return await _not_understood(dialogue)


def _search(dialogue: Dialogue, query: str) -> Exit:
    dialogue.talk.update({"query": query[:MAX_QUERY_CHARS], "role": "coordinator"})
    return dialogue.goto("search_policy", "The policy may answer the message.")


def _quote(dialogue: Dialogue, found: Found) -> Exit:
    ctx = dialogue.ctx
    if passages := found["passages"][:MAX_QUOTED]:
        choices = answers.menu(ctx, dialogue.open_proposals)
        said = answers.quotation(ctx, passages, choices, ctx.wording("policy_says"))
        return dialogue.aside(f"Quoted {', '.join(said['citations'])}.", said)
    sentence = ctx.wording("policy_unavailable" if found.get("failed") else "policy_is_silent")
    said = ctx.say(sentence, choices=answers.menu(ctx, dialogue.open_proposals, first="policy"))
    return dialogue.aside("No passage was found.", said)


def _say(dialogue: Dialogue, sentence: str, why: str) -> Exit:
    ctx = dialogue.ctx
    choices = answers.menu(ctx, dialogue.open_proposals)
    return dialogue.aside(why, ctx.say(ctx.wording(sentence), choices=choices))


async def _not_understood(dialogue: Dialogue) -> Exit:
    ctx, again = dialogue.ctx, dialogue.miss()
    first = "person" if again or dialogue.cue == "person" else "refund"
    sentence = ctx.wording("offer_person" if again else "not_understood")
    said = ctx.say(sentence, choices=answers.menu(ctx, await answers.refunds_of(ctx), first))
    return dialogue.aside("The message was not understood, so choices were offered.", said)


def _call_person(dialogue: Dialogue) -> Exit:
    ctx = dialogue.ctx
    ctx.hand_over("asked_for_a_person")
    dialogue.talk.update({"heard": {}, "later": {}})
    choices = fixed(ctx.wording, "assistant") + answers.withdrawals(ctx, dialogue.open_proposals)
    said = ctx.say(ctx.wording("person_called"), choices=choices)
    return dialogue.reply("The conversation was handed to a person.", said)
