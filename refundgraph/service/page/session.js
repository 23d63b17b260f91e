// Who is signed in, and what they have typed. Both are kept for this tab alone.

/** The signed-in person: `id`, `role`, `isStaff`, `isSupervisor` and their opening `choices`. */
export const me = {};

export const token = {
  get: () => sessionStorage.getItem("token"),
  set: (value) => sessionStorage.setItem("token", value),
};

export const hasExpired = () => sessionStorage.getItem("expired") !== null;

/** Record whose token this is. What someone else typed in this tab is dropped. */
export function begin({ id, role }, choices) {
  Object.assign(me, {
    id,
    role,
    choices,
    isStaff: role !== "customer",
    isSupervisor: role === "supervisor",
  });
  const person = `${role} ${id}`;
  if (sessionStorage.getItem("person") !== person) sessionStorage.removeItem("unsent");
  sessionStorage.setItem("person", person);
  sessionStorage.removeItem("expired");
}

/** Unsent text and the address are kept, in case the same person signs in again. */
export function expire() {
  sessionStorage.removeItem("token");
  sessionStorage.setItem("expired", "");
  location.reload();
}

export function signOut() {
  sessionStorage.clear();
  location.replace(location.pathname);
}

const allUnsent = () => new Map(JSON.parse(sessionStorage.getItem("unsent")));

/** By thread id, or null for a new conversation: `{ typed, attempt }`. See `Composer`. */
export const unsent = {
  get: (threadId) => allUnsent().get(threadId) ?? { typed: "", attempt: null },
  set(threadId, { typed = "", attempt = null }) {
    const all = allUnsent().set(threadId, { typed, attempt });
    if (!typed && !attempt) all.delete(threadId);
    sessionStorage.setItem("unsent", JSON.stringify([...all]));
  },
};

// The browser's back/forward cache keeps a page as it was left, also after its user has signed out
// in another copy of it. So the page empties itself as it is left, and loads afresh on return.
addEventListener("pagehide", () => document.body.replaceChildren());
addEventListener("pageshow", (event) => event.persisted && location.reload());
