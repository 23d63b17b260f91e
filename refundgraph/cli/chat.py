"""A conversation in the terminal, as a customer."""

import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import aclosing, suppress
from functools import partial
from importlib import import_module
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, Annotated, TypeAlias
from uuid import uuid4

import typer

from refundgraph.cli import display
from refundgraph.cli.session import SAMPLE_CUSTOMER, acting, on_loop, open_desk

if TYPE_CHECKING:
    from refundgraph import Cancellation, Desk, Event, Principal, Run, Thread

GO_ON, QUIT = "/continue", "/quit"
QUIET_SECONDS = 1
"""How long a run may be silent before the chat checks that it is alive."""
PROMPT = "you>".ljust(display.INDENT)
MONEY_AFTER_STOP = {
    "none": "No money moved in it, and none will without a new approval.",
    "held": "No money moved in it, but an approved refund is paid once its check is confirmed.",
    "handed_to_provider": "A refund was already with the payment provider.",
}

Update: TypeAlias = "Event | Future[None] | None"
"""One of a turn's events, the end of their reading, or None for Ctrl-C."""
Inbox = SimpleQueue[Update]  # the one queue that a signal handler may use


def chat(
    thread: Annotated[
        str | None,
        typer.Option(metavar="ID", help="Go on in this thread.", show_default="a new one"),
    ] = None,
    customer: Annotated[
        str | None,
        typer.Option(
            metavar="ID", help="Who you are.", show_default="the thread's, or the sample's"
        ),
    ] = None,
    language: Annotated[str | None, typer.Option(help="Your language, such as de.")] = None,
) -> None:
    """Talk to the desk as a customer.

    Each line is a message, also when piped in. A number picks that choice, and an empty line shows
    what is new. Ctrl-C stops a turn and says whether money moved; `/continue` goes on from saved
    state, also in a later chat. `/quit` or Ctrl-D leaves. A model's draft streams to stderr, and
    only published messages go to stdout.
    """
    with open_desk() as desk:
        by = acting(customer or _default_customer(desk, thread), "customer", language)
        conversation = Chat(desk, thread or f"chat-{uuid4().hex[:12]}", by)
        conversation.converse()
    if conversation.lost_a_turn and not sys.stdin.isatty():
        raise typer.Exit(1)


def _default_customer(desk: "Desk", thread_id: str | None) -> str:
    from refundgraph.errors import NotFound
    from refundgraph.state.base import SYSTEM

    with suppress(NotFound):
        if thread_id and (owner := desk.thread(thread_id, by=SYSTEM).customer_id):
            return owner
    if desk.settings.orders is not None:
        raise typer.TyperException(
            "These are your shop's orders, so say who you are: --customer ID"
        )
    return SAMPLE_CUSTOMER


class Chat:
    def __init__(self, desk: "Desk", thread_id: str, by: "Principal"):
        self.lost_a_turn = False
        """Whether a message was refused, or its run failed."""
        self._desk, self._thread_id, self._by = desk, thread_id, by
        self._thread: Thread | None = None
        """As it was last shown."""
        self._shown: set[str] = set()

    def converse(self) -> None:
        from refundgraph.errors import RefundGraphError

        display.tell(f"Thread {self._thread_id}, as customer {self._by.id}.", "bold")
        if sys.stdin.isatty():
            display.tell("Ctrl-C stops a turn, Enter shows what is new, Ctrl-D leaves.", "dim")
            with suppress(ImportError):
                import_module("readline")  # gives `input` its editing keys and history
        self._catch_up()
        self._offer_to_go_on()
        while (line := _read_line()) not in (None, QUIT):
            try:
                self._answer(line)
            except RefundGraphError as error:
                self.lost_a_turn = True
                display.complain(str(error))

    def _answer(self, line: str) -> None:
        seen = self._thread
        self._catch_up()
        if line != GO_ON:
            if line:
                self._turn(partial(self._desk.say, self._thread_id, line, wait=False, by=self._by))
        elif seen and seen.checkpoint_id and "resume" in seen.allowed_actions:
            start = (self._thread_id, seen.checkpoint_id, seen.state_version)
            self._turn(partial(self._desk.resume, *start, wait=False, by=self._by))
        else:
            display.tell("Nothing was stopped, so there is nothing to continue.", "yellow")

    def _turn(self, start: Callable[[], "Thread"]) -> None:
        """The first Ctrl-C cancels the run, which is followed to its end. The second leaves."""
        inbox = Inbox()

        def on_interrupt(*_: object) -> None:
            signal.signal(signal.SIGINT, signal.default_int_handler)
            inbox.put(None)

        before = signal.signal(signal.SIGINT, on_interrupt)
        try:
            run_id = _run_of(start()).run_id
            cancellation = self._follow(run_id, inbox)
        finally:
            signal.signal(signal.SIGINT, before)
        self._catch_up()
        run = self._desk.run(run_id, by=self._by)
        if run.status in ("failed", "running"):
            self.lost_a_turn = True
            display.complain(f"The turn failed: {run.error or 'its run has died'}")
            display.tell(f"Staff see why with: refundgraph history {self._thread_id}", "dim")
        if cancellation:
            self._report_stop(cancellation, run)
        elif run.status == "cancelled":
            display.tell("This turn was stopped from elsewhere.", "yellow")
        self._offer_to_go_on()

    def _follow(self, run_id: str, inbox: Inbox) -> "Cancellation | None":
        draft, cancellation = Draft(), None
        reading = on_loop(self._desk, self._read_events(run_id, inbox))
        reading.add_done_callback(inbox.put)
        try:
            for update in self._while_alive(inbox):
                if update is None:
                    cancellation = self._desk.cancel(run_id, by=self._by)
                elif isinstance(update, Future):
                    update.result()
                    break
                elif update.type == "message.delta":
                    draft.add(update.message_id, update.text or "")
                elif update.type == "message.published":
                    draft.end()
                    self._catch_up(typed_in=run_id)
        finally:
            reading.cancel()
            draft.end()
        return cancellation

    async def _read_events(self, run_id: str, inbox: Inbox) -> None:
        after = self._thread.last_event_id if self._thread else 0
        events = self._desk.async_desk.events(self._thread_id, after, follow=True, by=self._by)
        async with aclosing(events):
            async for event in events:
                if event.run_id == run_id:
                    if event.type in ("run.finished", "run.cancelled"):
                        return
                    inbox.put(event)

    def _while_alive(self, inbox: Inbox) -> Iterator[Update]:
        """It stops if no run holds the thread, since one that dies has no last event."""
        while True:
            try:
                yield inbox.get(timeout=QUIET_SECONDS)
            except Empty:
                if "say" in self._desk.thread(self._thread_id, by=self._by).allowed_actions:
                    return

    def _catch_up(self, typed_in: str | None = None) -> None:
        """Show what has been published since, but for what was just typed to start a run."""
        from refundgraph.errors import NotFound

        try:
            self._thread = thread = self._desk.thread(self._thread_id, by=self._by)
        except NotFound:
            return  # It begins with its first message.
        proposals = {proposal.id: proposal for proposal in thread.proposals}
        for message in thread.messages:
            if message.message_id in self._shown:
                continue
            self._shown.add(message.message_id)
            if not (message.role == "user" and message.run_id == typed_in and sys.stdin.isatty()):
                display.message(message)
            if message.kind == "proposal" and message.proposal_id in proposals:
                display.card(proposal := proposals[message.proposal_id])
                if proposal.status == "awaiting_approval":
                    display.tell(f"For staff: refundgraph approve {proposal.id}", "dim")
            display.choices(message)

    def _report_stop(self, cancellation: "Cancellation", run: "Run") -> None:
        outcome = "Stopped." if run.cancel_requested_at else "The turn had already ended."
        display.tell(f"{outcome} {MONEY_AFTER_STOP[cancellation.payment]}", "yellow")
        if cancellation.payment == "none":
            return
        for proposal in self._thread.proposals if self._thread else ():
            if proposal.decision and proposal.decision.approved:
                display.card(proposal)

    def _offer_to_go_on(self) -> None:
        if self._thread and "resume" in self._thread.allowed_actions:
            display.tell(f"Type {GO_ON} to go on from saved state, or write something else.", "dim")


class Draft:
    """Provisional text, on stderr. A terminal wipes it when the published message takes over."""

    def __init__(self) -> None:
        from rich.live import Live

        self._screen = display.console(stderr=True)
        self._live = Live(console=self._screen, transient=True, refresh_per_second=20)
        self._message_id: str | None = None
        self._text = ""

    def add(self, message_id: str | None, text: str) -> None:
        if message_id != self._message_id:
            self.end()
        if self._screen.is_interactive:
            self._live.update(display.speech("draft", self._text + text, "dim"))
            self._live.start()
        elif text:
            label = "" if self._text else "draft".ljust(display.INDENT)
            print(label + display.plain(text), end="", file=sys.stderr, flush=True)
        self._message_id, self._text = message_id, self._text + text

    def end(self) -> None:
        self._live.stop()
        if self._text and not self._screen.is_interactive:
            print(file=sys.stderr)
        self._text = ""


def _read_line() -> str | None:
    try:
        return input(PROMPT if sys.stdin.isatty() else "").strip()
    except (EOFError, KeyboardInterrupt):
        if sys.stdin.isatty():
            print()
        return None


def _run_of(thread: "Thread") -> "Run":
    if thread.run is None:
        raise TypeError("A thread that has been written to has a run.")
    return thread.run
