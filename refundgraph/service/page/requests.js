// Starting a refund from an order: a request under the policy, or a supervisor's exception to it.

import { get, path, post, randomId } from "./api.js";
import { ask, field, reasonField } from "./dialogs.js";
import { el } from "./dom.js";
import { minor, money, sum } from "./format.js";
import { asLines, itemPicker } from "./picker.js";
import { beside, go } from "./place.js";

export function askForRefund(overview, threadId) {
  const { order, questions } = overview;
  const units = sum(Object.values(overview.left_lines), "quantity");
  const picker = pickerFor(overview, units === 1 ? 1 : 0);
  const thread = threadField(overview, threadId);
  const answers = Object.entries(questions).map(([name, question]) => ({
    name,
    ...select(question, { "": "Not asked", true: "Yes", false: "No" }),
  }));
  const attempt = randomId();
  ask({
    title: `Request a refund for order ${order.id}`,
    hint: "The policy decides, as it would if the customer asked.",
    fields: [picker.node, answers.map((answer) => answer.node), thread.node],
    action: "Request it",
    submit: async () => {
      const given = answers.filter((answer) => answer.value());
      const request = {
        order_id: order.id,
        lines: asLines(picker.chosen()),
        facts: Object.fromEntries(given.map(({ name, value }) => [name, value() === "true"])),
      };
      const url = path`threads/${thread.value()}`;
      const version = thread.isNew() ? 0 : (await get(url)).state_version;
      const body = { request, expected_state_version: version, idempotency_key: attempt };
      showResult(await post(`${url}/runs?wait=true`, body));
    },
  });
}

export function askForException(overview, threadId) {
  const { order, own_approval_minor } = overview;
  const { currency } = order;
  const picker = pickerFor(overview);
  const thread = threadField(overview, threadId);
  const warning = el("p.notice.wait", { role: "status", hidden: true });
  const form = ask({
    title: `Make an exception for order ${order.id}`,
    hint: "Choose items, an amount, or both. An amount alone leaves the items refundable.",
    fields: [
      picker.node,
      field(`Amount in ${currency}`, { name: "amount", inputMode: "decimal", required: false }),
      reasonField(),
      thread.node,
      warning,
    ],
    action: "Propose it",
    submit: async ({ amount, reason }) => {
      const chosen = picker.chosen();
      if (!chosen.length && !amount) throw new Error("Choose at least one item, or an amount.");
      const grant = {
        order_id: order.id,
        reason,
        lines: chosen.length ? asLines(chosen) : null,
        amount_minor: amount ? minor(amount, currency) : null,
      };
      showResult(await post(path`threads/${thread.value()}/grants`, grant));
    },
  });
  form.oninput = () => {
    warning.hidden = estimate(overview, picker.chosen(), form.amount.value) <= own_approval_minor;
    warning.textContent =
      own_approval_minor > 0
        ? `You can approve up to ${money(own_approval_minor, currency)} of your own proposals ` +
          "for this order. Someone else will have to approve this one."
        : "You cannot approve your own proposal for this order. Someone else will have to.";
  };
}

/** The most that an exception could come to. Shipping goes with the last item. */
function estimate({ order, left_lines, left_minor }, chosen, amount) {
  try {
    return minor(amount, order.currency);
  } catch {
    const isAll =
      chosen.filter((item) => item.quantity === item.most).length ===
      Object.keys(left_lines).length;
    if (chosen.length && isAll) return left_minor;
    const worth = ({ id, quantity, most }) => (left_lines[id].value_minor * quantity) / most;
    return chosen.reduce((all, item) => all + worth(item), 0);
  }
}

function pickerFor({ order, left_lines }, quantity = 0) {
  const lines = order.lines.filter((line) => Object.hasOwn(left_lines, line.id));
  const item = ({ id, name }) => ({ id, name, quantity, most: left_lines[id].quantity });
  return itemPicker(lines.map(item));
}

function threadField({ threads }, threadId) {
  const newId = randomId();
  const titles = Object.fromEntries(threads.map((t) => [t.thread_id, t.title ?? "Untitled"]));
  const options = { [newId]: "A new conversation", ...titles };
  const chosen = Object.hasOwn(titles, threadId) ? threadId : newId;
  const { node, value } = select("Tell the customer in", options, chosen);
  return { node, value, isNew: () => value() === newId };
}

function select(label, options, chosen = "") {
  const option = ([value, text]) => el("option", { value, selected: value === chosen }, text);
  const input = el("select", Object.entries(options).map(option));
  return { node: el("label", label, input), value: () => input.value };
}

/** Open the proposal that the turn made, or else the conversation, which says why there is none. */
function showResult({ thread_id, messages, run }) {
  const proposal = messages.findLast((m) => m.run_id === run.run_id && m.proposal_id)?.proposal_id;
  go(beside(proposal ? { proposal } : { thread: thread_id }));
}
