// The conversation on the screen: transcript, provisional text, Stop and what may follow it.

import { Conversation } from "./conversation.js";
import { button, el, once, sync } from "./dom.js";
import { RESERVED } from "./format.js";
import { drawMessage } from "./messages.js";

const MAX_TEXT_CHARS = 8000;
const BUSY = "An answer is still on its way. Wait for it, then send this.";
const OPENERS = ["I would like a refund", "What is your returns policy?", "Where is my refund?"];
const DOING = {
  model_generation: "Writing…",
  order_lookup: "Looking up the order…",
  policy_search: "Reading the policy…",
  refund_lookup: "Checking earlier refunds…",
  payment: "Sending the refund…",
};

export class Chat {
  #earlier = button("button.quiet", "Show earlier messages", () => this.#showEarlier());
  #log = el("div.log", { role: "log", "aria-label": "Messages" });
  #draftLabel = el("p.author");
  #draftText = el("p.words", { dir: "auto" });
  #draft = el("div.message.provisional", this.#draftLabel, el("div.bubble", this.#draftText));
  #scroller = el("div.scroller", el("div.column", this.#earlier, this.#log, this.#draft));
  #standing = el("div", { role: "status" });
  #trouble = el("div", { role: "alert" });
  #doing = el("span");
  #working = el(
    "div.working",
    this.#doing,
    button("button.stop", "Stop", () => this.#stop()),
  );
  #input = el("textarea", { rows: 1, dir: "auto" });
  #send = el("button.primary", "Send");
  #form = el("form.composer", this.#input, this.#send);
  #refusal = null;

  /** `go` moves to another thread, and `onChange` hears of each new state of this one. */
  constructor(me, { go, onChange, signal }) {
    Object.assign(this, { me, go });
    this.conversation = new Conversation(() => {
      this.#draw();
      onChange(this.conversation.thread);
    }, signal);
    const foot = el("div.column.foot", this.#trouble, this.#standing, this.#working, this.#form);
    this.node = el("section.chat", { "aria-label": "Conversation" }, this.#scroller, foot);

    const prompt = me.isStaff ? "Reply to the customer" : "Write a message";
    Object.assign(this.#input, { placeholder: prompt, ariaLabel: prompt });
    this.#input.onkeydown = (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      this.#form.requestSubmit();
    };
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      once(this.#send, () => this.#submit());
    };
    this.node.onkeydown = (event) => {
      if (event.key === "Escape" && this.conversation.may("cancel")) this.#stop();
    };
  }

  async open(threadId, typed = "") {
    this.#input.value = typed;
    this.node.hidden = Boolean(threadId);
    await this.#attempt(() => threadId && this.conversation.open(threadId), { focus: false });
    this.node.hidden = false;
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
  }

  get typed() {
    return this.#input.value;
  }

  focus() {
    if (matchMedia("(pointer: fine)").matches) this.#input.focus(); // Not a phone's keyboard.
  }

  async #submit() {
    const typed = this.typed;
    if (!typed.trim()) return;
    await this.#attempt(async () => {
      if (typed.length > MAX_TEXT_CHARS) {
        throw new Error(`That is too long. A message may have ${MAX_TEXT_CHARS} characters.`);
      }
      if (!this.conversation.may("say")) throw new Error(BUSY);
      await (this.me.isStaff ? this.conversation.reply(typed) : this.conversation.say(typed));
      if (this.typed.startsWith(typed)) this.#input.value = this.typed.slice(typed.length);
      this.#scroller.scrollTop = this.#scroller.scrollHeight;
    });
  }

  #stop() {
    return this.#attempt(() => this.conversation.stop());
  }

  async #showEarlier() {
    const fromEnd = this.#scroller.scrollHeight - this.#scroller.scrollTop;
    await this.#attempt(() => this.conversation.loadEarlier(), { focus: false });
    this.#scroller.scrollTop = this.#scroller.scrollHeight - fromEnd;
  }

  #edit() {
    const mine = this.conversation.messages.findLast((m) => m.role === "user" && m.kind === "text");
    this.#input.value ||= mine?.text ?? "";
    this.#input.focus();
  }

  async #branch(checkpointId) {
    this.go({ thread: (await this.conversation.fork(checkpointId)).thread_id }, this.typed);
  }

  async #attempt(action, { focus = true } = {}) {
    const seen = this.conversation.thread.checkpoint_id; // The thread may move on meanwhile.
    this.#refusal = null;
    try {
      await action();
    } catch (error) {
      this.#refusal = { code: error.code, message: error.message, seen };
    }
    this.#draw();
    if (focus) this.focus();
  }

  #action(label, action, name = "button") {
    return button(name, label, () => this.#attempt(action));
  }

  #draw() {
    const { conversation } = this;
    const { thread, provisional } = conversation;
    const { scrollHeight, scrollTop, clientHeight } = this.#scroller;
    const wasAtEnd = scrollHeight - scrollTop - clientHeight < 60;

    this.#earlier.hidden = !conversation.earlierCursor;
    this.#drawLog();
    const draft = provisional.standing(thread);
    this.#draft.hidden = !draft;
    this.#draftText.textContent = draft ? provisional.text : "";
    this.#draftLabel.textContent =
      draft === "stopped" ? "Stopped · not an answer" : "Provisional · still being written";

    const isRunning = thread.run?.status === "running";
    this.#working.hidden = !isRunning;
    this.#working.lastChild.hidden = !conversation.may("cancel");
    this.#doing.textContent = DOING[thread.run?.active_operation?.kind] ?? "Working…";

    const inConflict = this.#refusal?.code === "state_version_conflict";
    const stop = inConflict ? null : this.#afterStop(draft === "stopped");
    sync(this.#standing, stop ? [stop] : [], (shown) => this.#drawStop(shown));
    sync(this.#trouble, this.#refusal ? [this.#refusal] : [], (shown) => this.#drawRefusal(shown));
    if (wasAtEnd) this.#scroller.scrollTop = this.#scroller.scrollHeight;
  }

  #drawLog() {
    const { messages, thread } = this.conversation;
    if (!messages.length && !this.me.isStaff) return sync(this.#log, [0], () => this.#welcome());
    const lastAbout = new Map(messages.map((message) => [message.proposal_id, message]));
    const rows = messages.map((message) => ({
      message,
      proposal:
        lastAbout.get(message.proposal_id) === message &&
        thread.proposals.find((proposal) => proposal.id === message.proposal_id),
    }));
    const deleteDraft = (id) => this.#attempt(() => this.conversation.deleteDraft(id));
    sync(this.#log, rows, (row) => drawMessage(row, this.me, deleteDraft));
  }

  #welcome() {
    const opener = (text) =>
      button("button", text, () => {
        this.#input.value = text;
        this.#form.requestSubmit();
      });
    return el(
      "div.welcome",
      el("h2", "How can we help?"),
      el("p.soft", "Ask for a refund, or about our policy. Your order number helps."),
      el("div.actions", OPENERS.map(opener)),
    );
  }

  /** What to say of a run that did not finish, and what may be done now. Null if there is none. */
  #afterStop(hasDraft) {
    const { thread, cancellation } = this.conversation;
    const { run, proposals, allowed_actions } = thread;
    if (!run || run.status === "running") return null;
    let payment = cancellation?.run_id === run.run_id ? cancellation.payment : null;
    if (["completed", "waiting"].includes(run.status)) {
      return payment && { title: "It had already finished.", payment, offered: [] };
    }
    if (proposals.some((p) => RESERVED.includes(p.status))) payment = "handed_to_provider";
    const titles = { cancelled: "Stopped.", failed: "Something went wrong on our side." };
    const title = titles[run.status] ?? "Stopping…";
    return { title, payment, hasDraft, offered: allowed_actions };
  }

  #drawStop({ title, payment, hasDraft, offered }) {
    const { conversation } = this;
    const may = (action) => offered.includes(action);
    const truth = {
      none: "No refund was sent in that turn, and none will be without a new approval.",
      handed_to_provider:
        "A refund had already gone to the payment provider. Stop does not undo that.",
    }[payment];
    return el(
      "div.notice",
      el("p", el("strong", title), " ", truth),
      el(
        "div.actions",
        may("resume") &&
          this.#action("Continue from saved state", () => conversation.resume(), "button.primary"),
        may("edit_and_resume") &&
          !this.me.isStaff &&
          button("button", "Change my request", () => this.#edit()),
        may("fork") && this.#action("Start a new branch", () => this.#branch()),
        hasDraft && this.#action("Delete draft", () => conversation.provisional.discard()),
        hasDraft &&
          may("save_fragment") &&
          this.#action("Save what I see", () => conversation.saveFragment()),
      ),
    );
  }

  #drawRefusal({ code, message, seen }) {
    const { conversation } = this;
    if (code !== "state_version_conflict") {
      const sentence = {
        thread_busy: BUSY,
        not_found: conversation.thread.thread_id ? message : "That conversation was not found.",
      }[code];
      return el("p.notice.bad", sentence ?? message);
    }
    return el(
      "div.notice.wait",
      el(
        "p",
        el("strong", "This conversation has moved on, perhaps in another tab."),
        " Nothing was sent from here.",
      ),
      el(
        "div.actions",
        this.#action("Show the latest", () => conversation.refresh(), "button.primary"),
        seen && this.#action("Start a new branch", () => this.#branch(seen)),
      ),
    );
  }
}
