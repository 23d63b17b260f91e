// One proposal for staff: all that it rests on, and the decisions that this person may make.

import { get, path, post } from "./api.js";
import { citations, isStaffNote } from "./citations.js";
import { ask, button, el, once, sync } from "./dom.js";
import { fromNow, major, minor, money, pill, plain, when } from "./format.js";

export class ProposalCard {
  #body = el("div");
  #fault = el("p.fault", { role: "alert" });
  node = el("section.card.proposal", { "aria-label": "Proposal", tabIndex: -1, hidden: true });
  #reads = 0;

  /** `onDecided` hears of the proposal that a decision gave: a new one, if it was lowered. */
  constructor(id, onDecided) {
    Object.assign(this, { id, onDecided });
    this.node.append(this.#body, this.#fault);
  }

  async refresh() {
    const read = ++this.#reads;
    try {
      const proposal = await get(path`proposals/${this.id}`);
      if (read === this.#reads) sync(this.#body, [proposal], (shown) => this.#draw(shown));
    } catch (error) {
      if (error.isPassing) return;
      this.#fault.textContent = error.message;
    }
    this.node.hidden = false;
  }

  async #decide(action, body) {
    this.#fault.textContent = "";
    try {
      this.onDecided(await post(path`proposals/${this.id}/${action}`, body));
    } finally {
      await this.refresh();
    }
  }

  #draw(proposal) {
    const { amount_minor, currency, order_id, customer_id, status, evidence } = proposal;
    return el(
      "div",
      el("div.spread", el("h2", `Order ${order_id}`), pill(status)),
      el("p.amount", money(amount_minor, currency)),
      el("p.soft", `For customer ${customer_id}`),
      proposal.flags.map((flag) => el("p.notice.wait", flagSentence(flag))),
      evidence.filter(isStaffNote).map((note) => el("p.notice.words", capital(note))),
      sum(proposal),
      part("Stated facts", Object.entries(proposal.facts).map(fact)),
      part("Evidence", [citations(evidence.filter((item) => !isStaffNote(item)))]),
      part("Record", [record(proposal)]),
      this.#decisions(proposal),
    );
  }

  #decisions(proposal) {
    const may = (action) => proposal.allowed_actions.includes(action);
    const isWaiting = proposal.status === "awaiting_approval";
    const checks = Object.entries(isWaiting ? proposal.checks : {}).map(([value, text]) =>
      el(
        "label.check",
        el("input", { type: "checkbox", name: "confirmed", value, required: true }),
        text,
      ),
    );
    const amount = money(proposal.amount_minor, proposal.currency);
    const approve = el("button.primary", `Approve ${amount}`);
    const form = el(
      "form.decisions",
      part("Checks", checks),
      isWaiting && may("reject") && !may("approve") && el("p.soft", CANNOT_APPROVE),
      proposal.status === "needs_review" && !may("resolve") && el("p.soft", CANNOT_RESOLVE),
      el(
        "div.actions",
        may("approve") && approve,
        may("amend") && button("button", "Lower", () => this.#lower(proposal)),
        may("reject") && button("button.danger", "Reject", () => this.#reject(amount)),
        may("resolve") && button("button", "It was paid", () => this.#resolve(true, amount)),
        may("resolve") && button("button", "It was not paid", () => this.#resolve(false, amount)),
      ),
    );
    form.onsubmit = (event) => {
      event.preventDefault();
      const confirmed = new FormData(form).getAll("confirmed");
      once(approve, async () => {
        await this.#decide("approve", { confirmed }).catch((error) => {
          this.#fault.textContent = error.message;
        });
        this.node.focus();
      });
    };
    return form;
  }

  #lower({ amount_minor, currency }) {
    const placeholder = `Less than ${major(amount_minor, currency)}`;
    ask({
      title: "Lower the amount",
      hint: "This makes a new proposal, which then waits for approval.",
      fields: [
        { name: "amount", label: `Amount in ${currency}`, inputMode: "decimal", placeholder },
        { name: "reason", label: "Reason, for staff only" },
      ],
      action: "Propose less",
      submit: ({ amount, reason }) =>
        this.#decide("amend", { amount_minor: minor(amount, currency), reason }),
    });
  }

  #reject(amount) {
    ask({
      title: `Reject ${amount}`,
      hint: "The customer is told that it was not approved.",
      fields: [{ name: "reason", label: "Reason, for staff only", required: false }],
      action: "Reject the refund",
      submit: (fields) => this.#decide("reject", fields),
    });
  }

  #resolve(paid, amount) {
    const reference = { name: "reference", label: "The provider's reference", required: false };
    ask({
      title: `${amount} was ${paid ? "" : "not "}paid`,
      hint: "Check with the payment provider first. This goes on the record under your name.",
      fields: [{ name: "note", label: "How you know" }, ...(paid ? [reference] : [])],
      action: "Record it",
      submit: ({ note, reference }) =>
        this.#decide("resolve", { paid, note, reference: reference || null }),
    });
  }
}

const CANNOT_APPROVE = "This is beyond what you may approve. It needs a supervisor or a colleague.";
const CANNOT_RESOLVE = "A supervisor settles this, after checking with the payment provider.";

const capital = (text) => text.replace(/^./, (first) => first.toUpperCase());
const part = (title, children) =>
  children.some(Boolean) && el("section", el("h3", title), children);

function flagSentence(flag) {
  const [name, ...detail] = flag.split(": ");
  return [el("strong", `${plain(name)}: `), detail.join(": ")];
}

/** The rows always add up to the amount. */
function sum({ items, shipping_minor, amount_minor, tax_minor, currency, lowered }) {
  const row = (label, value) => el("tr", el("td", label), el("td", value));
  const less = items.reduce((all, item) => all + item.value_minor, shipping_minor) - amount_minor;
  const tax = tax_minor > 0 ? `, with ${major(tax_minor, currency)} tax` : "";
  return el(
    "table.sum",
    el(
      "tbody",
      items.map((item) =>
        row(`${item.quantity} × ${item.name}`, major(item.value_minor, currency)),
      ),
      shipping_minor > 0 && row("Shipping", major(shipping_minor, currency)),
      less > 0 &&
        row(lowered ? "Lowered by staff" : "Refunded before", `−${major(less, currency)}`),
    ),
    el("tfoot", row(`Total${tax}`, money(amount_minor, currency))),
  );
}

function fact([name, { value, words, who }]) {
  return el(
    "div.fact",
    el("p", el("strong", `${plain(name)}: ${value ? "yes" : "no"}`), el("span.soft", ` · ${who}`)),
    words && el("blockquote.words", { dir: "auto" }, `“${words}”`),
  );
}

function record({ id, status, status_reason, decision, receipts, claim, ...proposal }) {
  const isOpen = ["awaiting_approval", "approved"].includes(status);
  const unsettled = claim?.payouts.filter((payout) => payout.status !== "succeeded") ?? [];
  const rows = [
    ["Asked", `${when(proposal.requested_at)}, by ${proposal.requested_by}`],
    isOpen && ["Expires", `${when(proposal.expires_at)}, ${fromNow(proposal.expires_at)}`],
    decision && [
      decision.approved ? "Approved" : "Rejected",
      `${when(decision.at)}, by ${decision.by}`,
    ],
    decision?.reason && ["Reason", decision.reason],
    status_reason && status_reason !== decision?.reason && ["Note", plain(status_reason)],
    ...receipts.map(({ provider, reference }) => ["Receipt", `${reference} (${provider})`]),
    ...unsettled.map((payout) => ["Payment", `${payout.payment_reference}: ${payout.status}`]),
    ["Proposal", id],
  ];
  return el(
    "dl",
    rows.filter(Boolean).flatMap(([name, value]) => [el("dt", name), el("dd", value)]),
  );
}
