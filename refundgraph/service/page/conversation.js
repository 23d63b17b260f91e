// One thread as this tab knows it, and all that can be done to it. It draws nothing.

import { follow, get, path, post, remove } from "./api.js";
import { Provisional } from "./provisional.js";

const UNSAVED = {
  thread_id: null,
  state_version: 0,
  last_event_id: -1,
  messages: [],
  proposals: [],
  run: null,
  allowed_actions: ["say"],
};

export class Conversation {
  /** The service's last word. Every action names its version, so none builds on the unseen. */
  thread = UNSAVED;
  /** The messages before the thread's latest page, oldest first. */
  earlier = [];
  earlierCursor = null;
  provisional = new Provisional();
  /** The answer to this tab's last Stop. */
  cancellation = null;

  #onChange;
  #signal;
  #reading = null;
  #outdated = false;

  constructor(onChange, signal) {
    this.#onChange = onChange;
    this.#signal = signal;
  }

  get messages() {
    return [...this.earlier, ...this.thread.messages];
  }

  may(action) {
    return this.thread.allowed_actions.includes(action);
  }

  async open(threadId) {
    this.#watch(await get(path`threads/${threadId}`));
  }

  async say(text) {
    if (!this.thread.thread_id) this.#watch(await post("threads"));
    await this.#run({ user_message: text }, this.may("edit_and_resume"));
  }

  resume() {
    return this.#run({}, true);
  }

  async reply(text) {
    this.#take(await post(this.#path("replies"), { text }));
  }

  async grant(wish) {
    this.#take(await post(this.#path("grants"), wish));
    return this.thread.messages.at(-1);
  }

  async stop() {
    const { run_id } = this.thread.run;
    this.provisional.freeze(run_id);
    this.cancellation = await post(path`runs/${run_id}/cancel`);
    await this.refresh();
  }

  fork(checkpointId = this.thread.checkpoint_id) {
    return post(this.#path("forks"), { checkpoint_id: checkpointId });
  }

  // A draft makes no event, so a read from before it would look as new. Only a later read is sure.
  async saveFragment() {
    const { runId, seq } = this.provisional;
    await post(path`runs/${runId}/fragments`, { seq });
    this.provisional.discard();
    await this.refresh();
  }

  async deleteDraft(messageId) {
    await remove(this.#path(path`drafts/${messageId}`));
    await this.refresh();
    this.earlier = this.earlier.filter((message) => message.message_id !== messageId);
  }

  async loadEarlier() {
    const page = await get(this.#path(path`messages?cursor=${this.earlierCursor}`));
    const known = new Set(this.messages.map((message) => message.message_id));
    this.earlier.unshift(...page.items.filter((m) => !known.has(m.message_id)).reverse());
    this.earlierCursor = page.next_cursor;
  }

  /** Calls that come while one read is under way share the next. */
  refresh() {
    this.#outdated = true;
    return (this.#reading ??= this.#read().finally(() => (this.#reading = null)));
  }

  async #read() {
    while (this.#outdated) {
      this.#outdated = false;
      this.#take(await get(path`threads/${this.thread.thread_id}`));
    }
  }

  async #run(body, fromCheckpoint) {
    const { state_version, checkpoint_id } = this.thread;
    const start = { expected_state_version: state_version };
    if (fromCheckpoint) start.resume_from_checkpoint_id = checkpoint_id;
    this.#take(await post(this.#path("runs"), { ...start, ...body }));
  }

  #path(rest) {
    return path`threads/${this.thread.thread_id}/` + rest;
  }

  #watch(thread) {
    this.#take(thread);
    const catchUp = () => {
      if (!this.#signal.aborted) this.refresh().catch(() => setTimeout(catchUp, 2000));
    };
    const onEvent = (event) => {
      if (event.type === "message.delta") this.provisional.add(event);
      else if (event.type.startsWith("run.cancel")) this.provisional.freeze(event.run_id);
      if (event.id > this.thread.last_event_id) catchUp();
      this.#onChange();
    };
    const listening = { onOpen: catchUp, onEvent, signal: this.#signal };
    follow(thread.thread_id, thread.last_event_id, listening);
  }

  #take(thread) {
    if (this.#signal.aborted || thread.last_event_id < this.thread.last_event_id) return;
    // Keep what has slid off the latest page, unless there would be a gap after it.
    const known = this.messages;
    const at = known.findIndex((message) => message.message_id === thread.messages[0]?.message_id);
    this.earlier = known.slice(0, Math.max(at, 0));
    if (at <= 0) this.earlierCursor = thread.earlier_cursor;
    if (thread.run?.cancel_requested_at) this.provisional.freeze(thread.run.run_id);
    this.thread = thread;
    this.#onChange();
  }
}
