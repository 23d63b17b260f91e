// One stored message.

import { citations } from "./citations.js";
import { button, el } from "./dom.js";
import { money, pill, when } from "./format.js";
import { address, placeOf } from "./lists.js";

/** `proposal` is given for the last message about it, and shows where it stands now. */
export function drawMessage({ message, proposal }, me, deleteDraft) {
  // A citation that is marked in the text has its chip below.
  const words = message.citations.reduce((all, id) => all.replaceAll(` [${id}]`, ""), message.text);
  const text = el("p.words", { dir: "auto" }, words);
  if (message.kind === "fragment") {
    return el(
      "article.message.fragment",
      el("p.author", "Saved fragment · not an answer"),
      el("div.bubble", text),
      (me.isStaff || message.role === "user") &&
        button("button.quiet", "Delete draft", () => deleteDraft(message.message_id)),
    );
  }
  const authors = me.isStaff
    ? { user: "Customer", assistant: "Assistant", staff: "Staff" }
    : { user: "You", assistant: "Assistant", staff: "Our team" };
  return el(
    `article.message.${message.role}`,
    el("p.author", { title: when(message.created_at) }, authors[message.role]),
    el("div.bubble", text, proposal && summary(proposal, me), citations(message.citations)),
  );
}

/** For staff it is a link to the whole proposal. */
function summary(proposal, me) {
  const { amount_minor, currency, order_id, status } = proposal;
  return el(
    me.isStaff ? "a.summary" : "div.summary",
    me.isStaff && { href: address(placeOf(proposal)) },
    el("div", el("strong", money(amount_minor, currency)), el("span.soft", `Order ${order_id}`)),
    pill(status),
  );
}
