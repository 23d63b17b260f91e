// Talking to the service. The token is kept for this tab alone, and travels only in a header.

const SILENCE_MS = 40_000; // The server writes at least every 15 seconds.
const MAX_RETRY_MS = 5_000;

/** Tells of "signedout", "online" and "offline". */
export const link = new EventTarget();

export const token = {
  get: () => sessionStorage.getItem("token"),
  set: (value) => sessionStorage.setItem("token", value),
  clear: () => sessionStorage.removeItem("token"),
};

export class Refusal extends Error {
  /** The status says whether to try again, since a proxy's answer has none of our codes. */
  constructor({ error, message }, status) {
    super(message);
    this.code = error;
    this.isPassing = status === 429 || status >= 500;
  }
}

/** A template tag that escapes what is put into a path. */
export const path = (parts, ...values) => String.raw(parts, ...values.map(encodeURIComponent));

export const get = (url) => call("GET", url);
export const post = (url, body = {}) => call("POST", url, JSON.stringify(body));
export const remove = (url) => call("DELETE", url);

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Resolves when the tab is in view. */
export async function inView() {
  while (document.hidden) {
    await new Promise((resolve) => {
      document.addEventListener("visibilitychange", resolve, { once: true });
    });
  }
}

async function call(method, url, body) {
  const response = await send(url, { method, body }, { "Content-Type": "application/json" });
  return response.json().catch(unreachable);
}

async function send(url, options, headers) {
  const used = token.get();
  const signed = { ...headers, Authorization: `Bearer ${used}` };
  const response = await fetch(url, { ...options, headers: signed }).catch(unreachable);
  if (response.ok) return response;
  const refusal = new Refusal(await response.json().catch(unreachable), response.status);
  if (response.status === 401 && used === token.get()) link.dispatchEvent(new Event("signedout"));
  throw refusal;
}

function unreachable() {
  const message = "No answer came. Check your connection and try again.";
  throw new Refusal({ error: "unreachable", message }, 503);
}

/**
 * Follow a thread's events until `signal` aborts, going on from the last id after any break.
 * A tab out of view lets go of its stream, since a browser has few connections to each host.
 */
export async function follow(threadId, after, { onOpen, onEvent, signal }) {
  for (let failures = 0; ;) {
    await inView();
    if (signal.aborted) return;
    const attempt = new AbortController();
    const either = AbortSignal.any([signal, attempt.signal]);
    document.addEventListener("visibilitychange", () => attempt.abort(), { signal: either });
    let silence;
    const heard = () => {
      clearTimeout(silence);
      silence = setTimeout(() => attempt.abort(), SILENCE_MS);
    };
    try {
      heard();
      const url = path`threads/${threadId}/events`;
      const response = await send(url, { signal: either }, { "Last-Event-ID": after });
      failures = 0;
      link.dispatchEvent(new Event("online"));
      onOpen();
      for await (const line of lines(response.body)) {
        heard();
        if (!line.startsWith("data:")) continue;
        const event = JSON.parse(line.slice("data:".length));
        after = event.id;
        onEvent(event);
      }
    } catch (error) {
      if (error instanceof Refusal && !error.isPassing) return;
      if (!signal.aborted && !document.hidden) link.dispatchEvent(new Event("offline"));
    } finally {
      clearTimeout(silence);
      attempt.abort();
    }
    await sleep(Math.min(250 * 2 ** failures++, MAX_RETRY_MS));
  }
}

async function* lines(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part; !(part = await reader.read()).done;) {
    const whole = (rest + part.value).split("\n");
    rest = whole.pop();
    yield* whole;
  }
}
