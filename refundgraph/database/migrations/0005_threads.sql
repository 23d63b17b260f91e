ALTER TABLE refundgraph.threads
    -- Its customer's language tag, kept for what the sweep tells later.
    ADD COLUMN language text,
    -- While a person has the conversation, the agents do not answer.
    ADD COLUMN with_person boolean NOT NULL DEFAULT false,
    -- A stopped turn is still unanswered, although later runs have reported the ledger.
    ADD COLUMN unanswered boolean NOT NULL DEFAULT false,
    -- Staff made it with no owner, so no customer can take it by writing in it.
    ADD COLUMN made_by_staff boolean NOT NULL DEFAULT false,
    -- Set on the thread through which staff answer a conversation that a host's graph keeps.
    ADD COLUMN hosted_thread_id text;
CREATE UNIQUE INDEX ON refundgraph.threads (hosted_thread_id, customer_id)
WHERE hosted_thread_id IS NOT NULL;

-- What cancelling a run did about money.
ALTER TABLE refundgraph.runs
    ADD COLUMN payment text,
    ADD COLUMN voided_approval boolean NOT NULL DEFAULT false;

ALTER TABLE refundgraph.messages
    ADD COLUMN choices jsonb NOT NULL DEFAULT '[]',
    ADD COLUMN idempotency_key text;

-- A key commits with the run that its call began. The digest covers the caller and the input.
CREATE TABLE refundgraph.idempotency_keys (
    thread_id text NOT NULL,
    key text NOT NULL,
    digest text NOT NULL,
    run_id text NOT NULL,
    PRIMARY KEY (thread_id, key)
);
