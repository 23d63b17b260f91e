// One stored message.

import { citations } from "./citations.js";
import { button, el } from "./dom.js";
import { money, pill, when } from "./format.js";

/** `proposal` is given for the last message about it, and shows where it stands now. */
export function drawMessage({ message, proposal }, me, deleteDraft) {
  const isMine = message.role === (me.isStaff ? "staff" : "user");
  const text = el("p.words", { dir: "auto" }, message.text);
  if (message.kind === "fragment") {
    return el(
      "article.message.fragment",
      el("p.author", "Saved fragment · not an answer"),
      el("div.bubble", text),
      button("button.quiet", "Delete draft", () => deleteDraft(message.message_id)),
    );
  }
  const authors = me.isStaff
    ? { user: "Customer", assistant: "Assistant", staff: "Staff" }
    : { user: "You", assistant: "Assistant", staff: "Our team" };
  return el(
    `article.message.${message.role}${isMine ? ".mine" : ""}`,
    el("p.author", { title: when(message.created_at) }, authors[message.role]),
    el("div.bubble", text, proposal && summary(proposal), citations(message.citations)),
  );
}

function summary({ amount_minor, currency, order_id, status }) {
  return el(
    "div.summary",
    el("div", el("strong", money(amount_minor, currency)), el("span.soft", `Order ${order_id}`)),
    pill(status),
  );
}
