// The side of the page: a customer's conversations, or the staff's queues.

import { get } from "./api.js";
import { button, el, sync } from "./dom.js";
import { fromNow, money, pill, plain, RESERVED } from "./format.js";

const PAGE = 50;
const MAX_ROWS = 1000;

export const address = (place) => `#${new URLSearchParams(place)}`;

/** A titled list of links. `read` gives up to a number of rows, and whether there are more. */
class Rows {
  #limit = PAGE;
  #reads = 0;
  #count = el("span.count");
  #list = el("ul");
  #more = button("button.quiet", "Show more", () => {
    this.#limit = Math.min(this.#limit * 2, MAX_ROWS);
    return this.refresh();
  });

  constructor(title, whenEmpty, read) {
    this.read = read;
    this.empty = el("p.soft.empty", { hidden: true }, whenEmpty);
    this.#more.hidden = true;
    const parts = [el("h2", title, this.#count), this.#list, this.empty, this.#more];
    this.node = el("section", { "aria-label": title }, parts);
  }

  async refresh() {
    const read = ++this.#reads;
    const { rows, more } = await this.read(this.#limit);
    if (read !== this.#reads) return;
    this.#count.textContent = rows.length ? `${rows.length}${more ? "+" : ""}` : "";
    this.empty.hidden = rows.length > 0;
    this.#more.hidden = !more || this.#limit === MAX_ROWS;
    const focused = this.#list.querySelector(":focus")?.hash;
    sync(this.#list, rows, drawRow);
    [...this.#list.querySelectorAll("a")].find((row) => row.hash === focused)?.focus();
    markCurrent();
  }
}

export function customerLists() {
  return [new Rows("Your conversations", "None yet.", ownThreads)];
}

export function staffLists() {
  return [
    new Rows("To approve", "Nothing is waiting.", (limit) => having(["awaiting_approval"], limit)),
    new Rows("Unsettled payments", "All settled.", (limit) => having(UNSETTLED, limit)),
    new Rows("Needs a person", "Nobody is waiting.", needingPerson),
  ];
}

export function markCurrent() {
  for (const row of document.querySelectorAll("a.row")) {
    row.ariaCurrent = row.hash === location.hash ? "true" : null;
  }
}

export function placeOf({ id, thread_id, hosted }) {
  return hosted ? { proposal: id } : { thread: thread_id, proposal: id };
}

const UNSETTLED = [...RESERVED, "approved"];

async function having(statuses, limit) {
  const pages = await Promise.all(statuses.map((s) => get(`proposals?status=${s}&limit=${limit}`)));
  const proposals = new Map(pages.flatMap((page) => page.items).map((p) => [p.id, p]));
  const rows = [...proposals.values()].map((proposal) => ({
    place: placeOf(proposal),
    title: `Order ${proposal.order_id}`,
    figure: money(proposal.amount_minor, proposal.currency),
    detail: `${proposal.customer_id} · ${fromNow(proposal.created_at)}`,
    status: proposal.status === "awaiting_approval" ? null : proposal.status,
    flagged: proposal.flags.length > 0,
  }));
  return { rows, more: pages.some((page) => page.next_cursor) };
}

async function needingPerson(limit) {
  const page = await get(`threads?needs_person=true&limit=${limit}`);
  const rows = page.items.map((thread) => ({
    place: { thread: thread.thread_id },
    title: plain(thread.needs_person),
    detail: `${thread.customer_id ?? "No customer yet"} · ${fromNow(thread.updated_at)}`,
  }));
  return { rows, more: Boolean(page.next_cursor) };
}

async function ownThreads(limit) {
  const reads = [get(`threads?limit=${limit}`), get(`proposals?limit=${MAX_ROWS}`)];
  const [threads, proposals] = await Promise.all(reads);
  const newest = new Map(proposals.items.filter((p) => !p.hosted).map((p) => [p.thread_id, p]));
  const rows = threads.items.map(({ thread_id, updated_at }) => {
    const proposal = newest.get(thread_id);
    return {
      place: { thread: thread_id },
      title: proposal ? `Order ${proposal.order_id}` : "Conversation",
      figure: proposal && money(proposal.amount_minor, proposal.currency),
      detail: fromNow(updated_at),
      status: proposal?.status,
    };
  });
  return { rows, more: Boolean(threads.next_cursor) };
}

function drawRow({ place, title, figure, detail, status, flagged }) {
  const mark = status ? pill(status) : flagged && el("span.pill.wait", "Flagged");
  return el(
    "li",
    el(
      "a.row",
      { href: address(place) },
      el("span.spread", el("strong", title), el("span.figure", figure)),
      el("span.spread", el("span.soft", detail), mark),
    ),
  );
}
