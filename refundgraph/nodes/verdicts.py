"""The rules' questions and refusals, as messages with their choices."""

from refundgraph.nodes.context import RunContext
from refundgraph.policy.eligibility import Question, Refusal
from refundgraph.policy.rules import Rules
from refundgraph.state.graph import Draft, MessageDict
from refundgraph.state.thread import MessageKind
from refundgraph.wording.choices import fixed


def question_message(ctx: RunContext, rules: Rules, question: Question) -> MessageDict:
    text = ctx.wording.question(question.fact) or rules.facts[question.fact]
    return ctx.say(text, "question", question.cites, fixed(ctx.wording, "yes", "no", "person"))


def refusal_message(ctx: RunContext, draft: Draft, refusal: Refusal) -> MessageDict:
    text = ctx.wording(refusal.sentence, order=draft["order_id"], **refusal.details)
    kind: MessageKind = "status" if refusal.reason == "unavailable" else "declined"
    choices = fixed(ctx.wording, "person", "refund", "status", "policy")
    return ctx.say(text, kind, refusal.cites, choices)
