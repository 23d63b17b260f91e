// The buttons and dialogs with which staff decide a proposal. The service says which are allowed.

import { ask, checkbox, field, reasonField } from "./dialogs.js";
import { button, el, once, part } from "./dom.js";
import { major, minor, money, named, sum } from "./format.js";
import { asLines, itemPicker } from "./picker.js";
import { actor } from "./words.js";

/**
 * `decide(action, body)` sends a decision and throws its refusal, for a dialog to show.
 * `decideNow` does the same for a button with no dialog, and shows the refusal itself.
 */
export function decisions(proposal, decide, decideNow) {
  const may = (action) => proposal.allowed_actions.includes(action);
  const opens = (name, label, dialog) => button(name, label, () => dialog(proposal, decide));
  const checks = Object.entries(may("approve") ? proposal.checks : {});
  const approve = el(
    "button.primary",
    `Approve ${money(proposal.amount_minor, proposal.currency)}`,
  );
  const form = el(
    "form",
    part(
      "Before approving",
      checks.map(([, text]) => checkbox(text, { required: true })),
    ),
    part("Before paying", holds(proposal, may("confirm") && decideNow)),
    proposal.cannot_approve && el("p.notice", proposal.cannot_approve),
    proposal.status === "needs_review" &&
      !may("resolve") &&
      el("p.notice", "Only a supervisor can record that."),
    el(
      "div.actions",
      may("approve") && approve,
      may("retry") && button("button.primary", "Retry as a new proposal", () => decideNow("retry")),
      may("amend") && opens("button", "Lower", lower),
      may("reject") && opens("button.danger", "Reject", reject),
      may("withdraw") && !may("reject") && opens("button.danger", "Withdraw", withdraw),
      may("dismiss") && opens("button", "Close without paying", dismiss),
      may("resolve") && opens("button", "It was paid", resolvePaid),
      may("resolve") && opens("button", "It was not paid", resolveUnpaid),
    ),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    once(approve, () => decideNow("approve", { confirmed: checks.map(([name]) => name) }));
  };
  return form;
}

/** The checks that hold the payment, each confirmed or with a button that confirms it. */
function holds({ pay_after, confirmations }, decideNow) {
  return Object.entries(pay_after).map(([check, text]) => {
    if (Object.hasOwn(confirmations, check)) {
      const by = actor(confirmations[check].by);
      return el("p.spread.hold", text, el("span.soft", `Confirmed by ${by}`));
    }
    const confirm = decideNow && button("button", "Confirm", () => decideNow("confirm", { check }));
    if (confirm) confirm.ariaLabel = `Confirm: ${text}`;
    return el("p.spread.hold", text, confirm);
  });
}

function lower(proposal, decide) {
  const { amount_minor, currency, items } = proposal;
  const units = sum(items, "quantity");
  const picker = itemPicker(
    items.map(({ line_id, name, quantity }) => ({ id: line_id, name, most: quantity, quantity })),
  );
  const hasChoice = units > 1;
  ask({
    title: `Lower ${named(proposal)}`,
    hint:
      (hasChoice ? "Take items off, name a lower amount, or both. " : "") +
      "This makes a new proposal, which then waits for approval.",
    fields: [
      hasChoice && picker.node,
      field(`Amount in ${currency}`, {
        name: "amount",
        inputMode: "decimal",
        placeholder: `Less than ${major(amount_minor, currency)}`,
        required: !hasChoice,
      }),
      reasonField(),
    ],
    action: "Propose less",
    submit: ({ amount, reason }) => {
      const chosen = picker.chosen();
      const lines = sum(chosen, "quantity") < units ? asLines(chosen) : null;
      if (!lines && !amount) throw new Error("Take an item off, or name a lower amount.");
      return decide("amend", {
        amount_minor: amount ? minor(amount, currency) : null,
        lines,
        reason,
      });
    },
  });
}

function reject(proposal, decide) {
  ask({
    title: `Reject ${named(proposal)}`,
    hint: "The customer is told that it was not approved.",
    fields: reasonField({ required: false }),
    action: "Reject the refund",
    submit: ({ reason }) => decide("reject", { reason }),
  });
}

function withdraw(proposal, decide) {
  ask({
    title: `Withdraw ${named(proposal)}`,
    hint: "It is not paid, and the customer is told that it was withdrawn.",
    action: "Withdraw it",
    submit: () => decide("withdraw"),
  });
}

function dismiss(proposal, decide) {
  ask({
    title: `Close ${named(proposal)} without paying`,
    hint: "For a refund that was paid another way, or is no longer owed. It leaves the queue.",
    fields: reasonField(),
    action: "Close it",
    submit: ({ reason }) => decide("dismiss", { reason }),
  });
}

const ON_RECORD = "Check with the payment provider first. This goes on the record under your name.";

function resolvePaid(proposal, decide) {
  ask({
    title: `${named(proposal)} was paid`,
    hint: ON_RECORD,
    fields: [
      field("How you know", { name: "note" }),
      field("The provider's reference", { name: "reference", required: false }),
    ],
    action: "Record it",
    submit: ({ note, reference }) =>
      decide("resolve", { paid: true, note, reference: reference || null }),
  });
}

function resolveUnpaid(proposal, decide) {
  ask({
    title: `${named(proposal)} was not paid`,
    hint: ON_RECORD,
    fields: field("How you know", { name: "note" }),
    action: "Record it",
    submit: ({ note }) => decide("resolve", { paid: false, note }),
  });
}
