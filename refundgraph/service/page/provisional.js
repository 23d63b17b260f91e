// Text that is still being written. Deltas may repeat or come late, and none is ever an answer.

export class Provisional {
  runId = null;
  messageId = null;
  /** What is on the screen, and the last delta in it. */
  text = "";
  seq = 0;
  #stopped = new Set();

  add({ run_id, message_id, seq, text }) {
    if (this.#stopped.has(run_id) || (run_id === this.runId && seq <= this.seq)) return;
    if (message_id !== this.messageId || run_id !== this.runId) this.text = "";
    Object.assign(this, { runId: run_id, messageId: message_id, seq, text: this.text + text });
  }

  /** From now on the run's text stays as it is. */
  freeze(runId) {
    this.#stopped.add(runId);
  }

  discard() {
    this.text = "";
  }

  /** "writing", "stopped", or null if there is nothing to show. */
  standing({ run, messages }) {
    if (!this.text || run?.run_id !== this.runId) return null;
    if (messages.some((message) => message.message_id === this.messageId)) return null;
    if (run.cancel_requested_at) return "stopped";
    return run.status === "running" ? "writing" : null;
  }
}
