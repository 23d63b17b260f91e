"""Check an agent's move and carry it out. Nothing that an agent says is taken on trust."""

from dataclasses import dataclass

from refundgraph.agents import contract as moves
from refundgraph.agents.contract import Move, OrderView, Scene
from refundgraph.agents.mentions import with_items
from refundgraph.agents.order_ids import same_order
from refundgraph.agents.prose import citations_in, speaks_for_the_ledger
from refundgraph.agents.reading import plain
from refundgraph.nodes import answers
from refundgraph.nodes.context import RunContext
from refundgraph.nodes.drafting import drafted, units
from refundgraph.nodes.scene import latest_message, open_proposals, open_question
from refundgraph.state.dialogue import DialogueState, Listed, Role
from refundgraph.state.graph import Draft, MessageDict, State
from refundgraph.state.proposal import OPEN, RESERVED

MAX_MISSES = 2


@dataclass
class Step:
    """One run of an agent's node. Each method gives the node's update."""

    role: Role
    state: State
    ctx: RunContext
    talk: DialogueState

    async def make(self, move: Move, scene: Scene) -> State:
        ctx = self.ctx
        match move:
            case moves.HandOver():
                return await self._hand_over(move, scene)
            case moves.GetOrder():
                return await self._get_order(move, scene)
            case moves.PrepareRefund():
                return await self._prepare(move, scene)
            case moves.SearchPolicy():
                if scene.found and scene.found["query"] == move.query:
                    return self._refuse("You have that search's result already. Answer now.")
                self.talk["query"] = move.query
                return self._go("search_policy")
            case moves.HandBack():
                self.talk["handed_back"] = True
                return self._go("coordinator")
            case moves.WithdrawRefund():
                return await self._withdraw()
            case moves.ReportRefunds():
                return self._aside(*await answers.refunds(ctx, move.order_id))
            case moves.CallPerson():
                ctx.call_person("asked_for_a_person")
                return self._end(self._sentence("person_called"))
            case moves.Reply():
                return await self._reply(move.text, scene)
            case moves.Quote():
                return self._aside(answers.passages(ctx, scene.found, move.citations))
            case moves.AskItems() if scene.order:
                return self._ask("items", answers.which_items(ctx, scene.order, move.line_ids))
            case moves.Greet():
                return self._aside(self._sentence("you_are_welcome" if move.parting else "hello"))
            case moves.Fumble():
                return self._refuse(move.reason)
        return self.not_understood()

    def take_up_next_order(self) -> State:
        (order_id, message_id), *rest = self.talk["later"].items()
        self.talk.update({"later": dict(rest), "heard": {message_id: None}, "steps": 0})
        self.talk.update({"order_id": order_id, "asked": None})
        said = self.ctx.say(self.ctx.wording("next_order", order=order_id))
        return {**self._go("load_order"), "task": "message", "messages": [said]}

    def no_such_order(self, reason: str) -> State:
        text = self.ctx.wording(f"why_{reason}", order=self.talk["order_id"])
        if reason == "not_found":
            self.talk["order_id"] = None
        said = self.ctx.say(text, "declined" if reason == "not_found" else "status")
        return {**self._end(said), **self._unasked()}

    def not_understood(self) -> State:
        return self._aside(*self._miss() or [self._sentence("not_understood")], understood=False)

    # Orders

    async def _hand_over(self, move: moves.HandOver, scene: Scene) -> State:
        if scene.handed_back:
            return self.not_understood()
        order_id = move.order_id if self._was_named(move.order_id) else self._implied_order(scene)
        get = moves.GetOrder(**move.model_dump() | {"order_id": order_id})
        return await self._get_order(get, scene)

    async def _get_order(self, move: moves.GetOrder, scene: Scene) -> State:
        talk, current, order_id = self.talk, self.talk.get("order_id"), move.order_id
        if order_id and not self._was_named(order_id):
            return self._refuse("The customer has not named that order.")
        same = bool(order_id and current and same_order(order_id, current))
        if current and not same:
            # What was said about one order never counts for another.
            talk["heard"], talk["loaded_for"] = {talk["message_id"]: None}, None
            for proposal in open_proposals(self.ctx, current) if move.instead else []:
                await self.ctx.withdraw(proposal, "withdrawn")
        if order_id is None:
            talk["order_id"] = None
            said = [statement.text for statement in scene.statements[-len(talk["heard"]) :]]
            question, talk["offered"] = await answers.which_order(self.ctx, "\n".join(said))
            return {**self._ask("order", question), **self._unasked()}

        self._queue(move.later_order_ids)
        if same and talk.get("loaded_for") and scene.order:
            if self.role == "specialist":
                return self._refuse("You have that order already.")
            talk["loaded_for"] = talk["message_id"]
            return self._go("specialist")
        talk.update({"order_id": current if same else order_id, "role": "specialist"})
        talk["query"] = " ".join(
            [latest_message(self.state)["content"][:300], *scene.facts.values()]
        )
        talk["next"] = ["load_order"] if scene.found else ["load_order", "search_policy"]
        return {"talk": talk, **({} if same else self._unasked())}

    def _was_named(self, order_id: str | None) -> bool:
        """Whether the id stands in the conversation, and so was not made up."""
        known = [said["content"] for said in self.state["messages"]]
        known += [
            self.talk.get("order_id") or "",
            *(p.order_id for p in self.ctx.proposals.values()),
        ]
        bare = plain(order_id or "").replace(" ", "")
        return bool(bare) and any(bare in plain(text).replace(" ", "") for text in known)

    def _implied_order(self, scene: Scene) -> str | None:
        """The order under discussion, unless the message names an item of another open refund."""
        text = scene.statements[-1].text
        if not (scene.order and scene.order.items.named_in(text)):
            refunds = [
                Listed(id=p.order_id, items=[item.name for item in p.items])
                for p in self.ctx.proposals.values()
                if p.status in OPEN
            ]
            if len(named := with_items(refunds, text)) == 1:
                return named[0]["id"]
        return self.talk.get("order_id")

    def _queue(self, order_ids: list[str]) -> None:
        named = {id: self.talk["message_id"] for id in order_ids if self._was_named(id)}
        self.talk["later"] = dict([*(self.talk["later"] | named).items()][: moves.MAX_LATER_ORDERS])

    # Refunds

    async def _prepare(self, move: moves.PrepareRefund, scene: Scene) -> State:
        order = scene.order
        if order is None or not same_order(move.order_id, order.id):
            get = moves.GetOrder(order_id=move.order_id, later_order_ids=move.later_order_ids)
            return await self._get_order(get, scene)
        if any(each.line_id not in {line.id for line in order.lines} for each in move.lines or []):
            return self._refuse("Each line_id must be the id of one of the order's lines.")
        draft, doubted = drafted(move, scene, order, self.talk["message_id"], self.ctx)
        await self._close_replaced(draft, doubted, order)

        before = scene.draft if scene.draft and "asked" in scene.draft else None
        stuck = before and (before["lines"], before["facts"]) == (draft["lines"], draft["facts"])
        messages = self._miss() or [self._sentence("yes_or_no")] if stuck else []
        self._queue([id for id in move.later_order_ids if not same_order(id, order.id)])
        fresh = self.talk.get("loaded_for")
        self.talk.update({"draft_id": draft["id"], "heard": {}, "asked": None, "offered": []})
        update = self._end(*messages, understood=not stuck)
        self.talk["next"] = ["assess" if fresh else "load_order"]
        return {**update, "task": "request", "draft": draft}

    async def _close_replaced(self, draft: Draft, doubted: set[str], order: OrderView) -> None:
        """Close at once what the new request contradicts. The rest is superseded in due course."""
        wanted = units(draft, order)
        for proposal in open_proposals(self.ctx, order.id):
            if doubted & proposal.facts.keys():
                await self.ctx.withdraw(proposal, "corrected")
            elif not (
                wanted.keys() <= proposal.lines.keys() or proposal.lines.keys() <= wanted.keys()
            ):
                await self.ctx.withdraw(proposal, "withdrawn")

    async def _withdraw(self) -> State:
        ctx, order_id = self.ctx, self.talk.get("order_id")
        proposals = open_proposals(ctx, order_id)
        for proposal in proposals:
            await ctx.withdraw(proposal, "withdrawn")
        past_recall = [
            p
            for p in ctx.proposals.values()
            if p.order_id == order_id and p.status in RESERVED | {"completed"} and p not in ctx.news
        ]
        if proposals:
            messages = []  # `report` says what became of them.
        elif past_recall and not open_question(self.state):
            messages = [ctx.remind(past_recall[-1])]
        else:
            messages = [self._sentence("dropped")]
        self.talk.update({"heard": {}, "asked": None, "later": {}})
        return {**self._end(*messages), "draft": None}

    # Words

    async def _reply(self, text: str, scene: Scene) -> State:
        cited, invented = citations_in(text, scene.found)
        if speaks_for_the_ledger(text, scene.found):
            return self._aside(*await answers.refunds(self.ctx, None))
        if invented:
            return self._refuse("Cite only passages that search_policy has just returned.")
        if self.role == "coordinator" and scene.found and not scene.found["passages"]:
            return self._aside(answers.passages(self.ctx, scene.found, []))
        if self.role == "specialist" and text.endswith(("?", "\uff1f")):
            self.talk["asked"] = "prose"
            return self._end(self.ctx.say(text, "question", cited))
        return self._aside(self.ctx.say(text, "text", cited))

    def _ask(self, about: str, text: str) -> State:
        before = open_question(self.state)
        stuck = before is not None and before["content"] == text
        messages = self._miss() if stuck else []
        self.talk["asked"] = about
        return self._end(*messages, self.ctx.say(text, "question"), understood=not stuck)

    def _aside(self, *messages: MessageDict, understood: bool = True) -> State:
        """Say something that leaves an open question open, and so ask it again."""
        if question := open_question(self.state):
            again = self.ctx.say(question["content"], "question", question.get("citations", []))
            messages = (*messages, again)
        return self._end(*messages, understood=understood)

    def _miss(self) -> list[MessageDict]:
        self.talk["misses"] = self.talk.get("misses", 0) + 1
        if self.talk["misses"] < MAX_MISSES:
            return []
        self.ctx.call_person("not_understood")
        return [self._sentence("still_not_understood")]

    def _sentence(self, key: str) -> MessageDict:
        return self.ctx.say(self.ctx.wording(key))

    # Where the graph goes next

    def _go(self, node: str) -> State:
        self.talk["next"] = [node]
        self.talk["role"] = "coordinator" if node == "coordinator" else self.role
        return {"talk": self.talk}

    def _refuse(self, reason: str) -> State:
        self.talk["refused"] = reason
        return self._go(self.role)

    def _end(self, *messages: MessageDict, understood: bool = True) -> State:
        """The message is answered, so its lookups are not to be used again."""
        self.talk.update({"next": ["report"], "loaded_for": None, "query": ""})
        if understood:
            self.talk["misses"] = 0
        return {"task": None, "talk": self.talk, "found": None, "messages": list(messages)}

    def _unasked(self) -> State:
        """Leave a draft whose question is open: the talk has turned to another order."""
        draft = self.state.get("draft")
        return {"draft": None} if draft and "asked" in draft else {}
