// A proposal, an order or a conversation as one row of a list.

import { el } from "./dom.js";
import { day, fromNow, money } from "./format.js";
import { address, beside, here } from "./place.js";
import { me } from "./session.js";
import { pill, tag, whyAPerson } from "./words.js";

/** `marks` are shown in place of the status. */
export function proposalRow(proposal, marks = [pill(proposal)]) {
  const { id, order_id, customer_id, amount_minor, currency, created_at } = proposal;
  return row(
    { proposal: id },
    el(
      "span.spread",
      el("strong", `Order ${order_id}`),
      el("span.figure", money(amount_minor, currency)),
    ),
    el(
      "span.spread",
      el("span.soft", `${customer_id} · `, age(created_at)),
      el("span.marks", marks),
    ),
  );
}

export function orderRow({ id, customer_id, currency, payments, placed_at }) {
  const paid = payments.reduce((all, payment) => all + payment.amount_minor, 0);
  return row(
    { order: id },
    el("span.spread", el("strong", `Order ${id}`), el("span.figure", money(paid, currency))),
    el("span.soft", [customer_id, day(placed_at)].filter(Boolean).join(" · ")),
  );
}

export function threadRow(thread) {
  const { thread_id, customer_id, title, needs_person, unread, open_proposals } = thread;
  const about = me.isStaff && [customer_id, needs_person && whyAPerson(needs_person)];
  return row(
    { thread: thread_id },
    el(
      "span.spread",
      el("strong.one-line", { dir: "auto" }, title ?? "New conversation"),
      unread && tag("Unread", "new"),
    ),
    el(
      "span.soft",
      (about || []).filter(Boolean).map((text) => `${text} · `),
      age(thread.updated_at),
    ),
    open_proposals.map((proposal) =>
      el(
        "span.spread",
        el("span.figure", money(proposal.amount_minor, proposal.currency)),
        pill(proposal),
      ),
    ),
  );
}

function row(detail, ...lines) {
  return el("a.row", { href: beside(detail), "data-detail": JSON.stringify(detail) }, lines);
}

const age = (time) => el("time", { dateTime: time }, fromNow(time));

/** Bring up to date what changes in a row without its record changing. */
export function updateRows() {
  const { proposal, order, thread } = here();
  const current = JSON.stringify(proposal ? { proposal } : order ? { order } : { thread });
  for (const node of document.querySelectorAll("a.row")) {
    node.ariaCurrent = node.dataset.detail === current ? "true" : null;
  }
  for (const node of document.querySelectorAll("time")) node.textContent = fromNow(node.dateTime);
}

/** Links to the first and the next page of the list in the address, where there are such. */
export function pager({ list, next }) {
  return el(
    "div.pager.spread",
    el("span", list.after && el("a", { href: address({ ...list, after: null }) }, "‹ First page")),
    next && el("a", { href: address({ ...list, after: next }) }, "Next page ›"),
  );
}
