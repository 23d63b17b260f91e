// Sign-in, and which thread or proposal is open. The address holds that, so a reload keeps it.

import { get, inView, link, Refusal, sleep, token } from "./api.js";
import { Chat } from "./chat.js";
import { ask, button, byId, el } from "./dom.js";
import { decimals } from "./format.js";
import { address, customerLists, markCurrent, placeOf, staffLists } from "./lists.js";
import { ProposalCard } from "./proposal.js";

const POLL_MS = { staff: 2_000, customer: 15_000 };

let me;
let lists = [];
let card = null;
let leave = new AbortController();

const here = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
const quietly = (work) => work.catch(() => {}); // The next poll tries again, and says so.
const refresh = () => Promise.all([...lists, card].map((part) => part?.refresh()));

function go(place, typed) {
  history.pushState(null, "", address(place));
  return show(typed);
}

async function show(typed) {
  leave.abort();
  leave = new AbortController();
  const { thread, proposal } = here();
  const hooks = { go, onChange: hear(), signal: leave.signal };
  const chat = thread || !me.isStaff ? new Chat(me, hooks) : null;
  card = me.isStaff && proposal ? new ProposalCard(proposal, decided) : null;

  const exception = chat && me.role === "supervisor" && exceptionButton(chat);
  const aside = (card || exception) && el("div.aside", card?.node, exception);
  const nothing = !chat && !card && el("p.soft.nothing", "Choose something from the queue.");
  byId("detail").replaceChildren(...[aside, chat?.node, nothing].filter(Boolean));
  showList(Boolean(nothing));
  markCurrent();
  await Promise.all([chat?.open(thread, typed), card?.refresh()]);
  if (byId("detail").contains(document.activeElement)) return; // They have begun already.
  if (card) card.node.focus();
  else if (chat) chat.focus();
}

/** Keeps the address, the lists and the card in step with the open thread. */
function hear() {
  let heard;
  return ({ thread_id, last_event_id, run }) => {
    if (!here().thread) history.replaceState(null, "", address({ thread: thread_id }));
    if (last_event_id === heard || run?.status === "running") return;
    heard = last_event_id;
    quietly(refresh());
  };
}

function decided(proposal) {
  if (proposal.id !== card?.id) go(placeOf(proposal));
  quietly(refresh());
}

function exceptionButton({ conversation }) {
  return button("button", "Make an exception", () =>
    ask({
      title: "Make an exception",
      hint: "This proposes a refund of all that is left of an order, whatever the policy says.",
      fields: [
        { name: "order_id", label: "Order number" },
        { name: "reason", label: "Reason, for staff only" },
      ],
      action: "Propose it",
      submit: async (wish) => {
        const { proposal_id, text } = await conversation.grant(wish);
        if (!proposal_id) throw new Error(text);
        go({ thread: conversation.thread.thread_id, proposal: proposal_id });
      },
    }),
  );
}

/** On a phone, the list and the detail take turns. */
function showList(shown) {
  byId("app").classList.toggle("listing", shown);
  byId("back").hidden = shown;
}

function signIn(why) {
  token.clear();
  leave.abort();
  for (const id of ["app", "back", "who", "sign-out", "offline"]) byId(id).hidden = true;
  byId("sign-in").hidden = false;
  byId("sign-in-why").textContent = why;
}

/** Move a token out of the address, so that it is neither kept in history nor passed on. */
function takeToken() {
  const { token: given, ...place } = here();
  if (!given) return false;
  token.set(given);
  history.replaceState(null, "", address(place));
  return true;
}

async function start() {
  const [person, currencies] = await Promise.all([get("me"), get("currencies")]);
  me = { ...person, isStaff: person.role !== "customer" };
  Object.assign(decimals, currencies);
  lists = me.isStaff ? staffLists() : customerLists();
  const fresh = !me.isStaff && button("button", "New conversation", () => go({}));
  byId("list").replaceChildren(...[fresh, ...lists.map((list) => list.node)].filter(Boolean));
  byId("list").ariaLabel = me.isStaff ? "Queue" : "Conversations";
  byId("back").textContent = `‹ ${byId("list").ariaLabel}`;
  byId("who").textContent = me.isStaff ? `${me.id} · ${me.role}` : me.id;
  for (const id of ["app", "sign-out"]) byId(id).hidden = false;
  show();
}

link.addEventListener("signedout", () => signIn("Your sign-in has expired, or is not valid."));
link.addEventListener("online", () => (byId("offline").hidden = true));
link.addEventListener("offline", () => (byId("offline").hidden = !token.get()));
addEventListener("hashchange", () => (takeToken() ? location.reload() : me && show()));
byId("back").onclick = () => showList(true);
byId("list").onclick = ({ target }) => target.closest("[aria-current]") && showList(false);
byId("sign-out").onclick = () => {
  token.clear();
  location.replace(location.pathname);
};
byId("sign-in").onsubmit = (event) => {
  event.preventDefault();
  token.set(
    event.target.token.value
      .split("token=")
      .at(-1)
      .replace(/[^\w.-]/g, ""),
  );
  location.reload();
};

takeToken();
if (!token.get()) signIn("Open the link that you were given, or paste it here.");
while (token.get()) {
  try {
    if (!me) await start();
    await refresh();
    link.dispatchEvent(new Event("online"));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    link.dispatchEvent(new Event("offline"));
  }
  await sleep(me?.isStaff === false && byId("offline").hidden ? POLL_MS.customer : POLL_MS.staff);
  await inView();
}
