"""The rules' questions and refusals, as messages."""

from refundgraph.nodes.context import RunContext
from refundgraph.policy.rules import Rules
from refundgraph.policy.verdict import Question, Refusal
from refundgraph.state.graph import Draft, MessageDict


def question_message(ctx: RunContext, rules: Rules, question: Question) -> MessageDict:
    return ctx.say(rules.facts[question.fact], "question", question.cites)


def refusal_message(ctx: RunContext, draft: Draft, refusal: Refusal) -> MessageDict:
    text = ctx.wording(f"why_{refusal.reason}", order=draft["order_id"], **refusal.details)
    return ctx.say(text, "status" if refusal.reason == "unavailable" else "declined", refusal.cites)
