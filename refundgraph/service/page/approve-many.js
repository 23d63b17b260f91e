// Ticking proposals in the queue, and approving them together. Each is still its own decision.

import { post } from "./api.js";
import { staffNotes } from "./citations.js";
import { ask, checkbox, inform } from "./dialogs.js";
import { button, el } from "./dom.js";
import { count, money, total } from "./format.js";
import { flagSentence, pill, tag } from "./words.js";

const mayApprove = (proposal) => proposal.allowed_actions.includes("approve");
const isRoutine = ({ proposal: { flags, checks, exception }, needs_supervisor }) =>
  !needs_supervisor && !flags.length && !Object.keys(checks).length && !exception;
const label = (p) => `Order ${p.order_id}, ${money(p.amount_minor, p.currency)}`;

export class Selection {
  /** The proposals on this page of the queue, and the checkbox of each, by id. */
  #offered = [];
  #boxes = new Map();
  /** Those that "All routine" ticks. */
  #routine = [];
  #all = el("input", { type: "checkbox", onchange: () => this.#tickAll() });
  #approve = button("button.primary", "", () => this.#confirm());
  node = el("div.selection", el("label.check", this.#all, "All routine"), this.#approve);

  constructor() {
    this.#draw();
  }

  checkbox(proposal) {
    const box = el("input", {
      type: "checkbox",
      ariaLabel: `Select ${label(proposal)}`,
      disabled: !mayApprove(proposal),
      checked: mayApprove(proposal) && Boolean(this.#boxes.get(proposal.id)?.checked),
      onchange: () => this.#draw(),
    });
    this.#boxes.set(proposal.id, box);
    return el("label.check", box);
  }

  offer(items) {
    const proposalsOf = (some) => some.map((item) => item.proposal);
    this.#offered = proposalsOf(items);
    this.#routine = proposalsOf(items.filter(isRoutine)).filter(mayApprove);
    this.#boxes = new Map(this.#offered.map(({ id }) => [id, this.#boxes.get(id)]));
    this.#draw();
  }

  get #ticked() {
    return this.#offered.filter(({ id }) => this.#boxes.get(id).checked);
  }

  #tickAll() {
    const { checked } = this.#all;
    for (const { id } of checked ? this.#routine : this.#offered) {
      this.#boxes.get(id).checked = checked;
    }
    this.#draw();
  }

  #draw() {
    const ticked = this.#ticked;
    const routine = this.#routine;
    this.node.hidden = !this.#offered.length;
    this.#all.disabled = !routine.length;
    this.#all.checked = routine.length > 0 && routine.every((p) => ticked.includes(p));
    this.#approve.hidden = !ticked.length;
    this.#approve.textContent = `Approve ${ticked.length} · ${total(ticked)}`;
  }

  /** The dialog approves the proposals that it lists, whatever happens to the queue meanwhile. */
  #confirm() {
    const proposals = this.#ticked;
    const checks = Object.assign({}, ...proposals.map((proposal) => proposal.checks));
    const drawProposal = (proposal) =>
      el(
        "li",
        label(proposal),
        staffNotes(proposal.evidence).map((note) => el("p.soft.words", note)),
        proposal.flags.map((flag) => el("p.soft", flagSentence(flag))),
        Object.values(proposal.checks).map((text) => el("p.soft", `To check: ${text}`)),
      );
    ask({
      title: `Approve ${count(proposals.length, "refund")}, ${total(proposals)}`,
      hint: "Each is checked again, and paid, on its own.",
      fields: [
        scrolling(proposals.map(drawProposal)),
        Object.values(checks).map((text) => checkbox(text, { required: true })),
      ],
      action: "Approve them",
      submit: async () => {
        const body = { proposal_ids: proposals.map((p) => p.id), confirmed: Object.keys(checks) };
        showOutcomes(proposals, await post("approvals", body));
      },
    });
  }
}

function showOutcomes(proposals, outcomes) {
  const paid = outcomes.filter(({ proposal }) => proposal?.status === "completed");
  const drawOutcome = ({ proposal, refusal }, at) =>
    el(
      "li",
      el(
        "span.spread",
        label(proposals[at]),
        proposal ? pill(proposal) : tag("Not approved", "bad"),
      ),
      refusal && el("p.soft", refusal.message),
    );
  inform(`${paid.length} of ${outcomes.length} refunded`, scrolling(outcomes.map(drawOutcome)));
}

const scrolling = (items) => el("ul.outcomes", { tabIndex: 0, ariaLabel: "Refunds" }, items);
