CREATE TABLE refundgraph.threads (
    thread_id text PRIMARY KEY,
    seq bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    customer_id text,
    -- The head: a stored pointer, never "the newest checkpoint".
    checkpoint_id text,
    state_version integer NOT NULL DEFAULT 0,
    -- Counts the times that a run has taken the thread. A run writes only under its own epoch.
    epoch integer NOT NULL DEFAULT 0,
    run_id text,
    last_event_id integer NOT NULL DEFAULT 0,
    needs_person text,
    forked_from text,
    -- Messages up to this version were copied from that thread.
    forked_version integer,
    -- Checkpoints up to this version may have been pruned or erased.
    pruned_version integer NOT NULL DEFAULT 0,
    -- Notifying serialises commits, so it is done only while someone follows the thread.
    watched_until timestamptz,
    updated_at timestamptz NOT NULL DEFAULT now()
) WITH (fillfactor = 80);
CREATE INDEX ON refundgraph.threads (customer_id, seq);
CREATE INDEX ON refundgraph.threads (seq) WHERE needs_person IS NOT NULL;
CREATE INDEX ON refundgraph.threads (forked_from) WHERE forked_from IS NOT NULL;

CREATE TABLE refundgraph.runs (
    run_id text PRIMARY KEY,
    thread_id text NOT NULL,
    status text NOT NULL DEFAULT 'running' CHECK (
        status = ANY ('{running,cancel_requested,cancelling,completed,waiting,cancelled,failed}')
    ),
    started_by jsonb NOT NULL,
    started_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    ended_at timestamptz,
    lease_until timestamptz NOT NULL,
    deaths integer NOT NULL DEFAULT 0,
    state_version integer NOT NULL,
    cancel_requested_at timestamptz,
    cancel_reason text,
    cancelled_by jsonb,
    published_message_id text,
    active_operation jsonb,
    resume_checkpoint_id text,
    completed_steps jsonb NOT NULL DEFAULT '[]',
    pending jsonb,
    cancelled_generation jsonb,
    error text,
    CHECK ((ended_at IS NULL) = (status = ANY ('{running,cancel_requested,cancelling}')))
) WITH (fillfactor = 80);
CREATE INDEX ON refundgraph.runs (thread_id, started_at);
CREATE UNIQUE INDEX one_live_run_per_thread ON refundgraph.runs (thread_id) WHERE ended_at IS NULL;

CREATE TABLE refundgraph.messages (
    thread_id text NOT NULL,
    message_id text NOT NULL,
    seq bigint GENERATED ALWAYS AS IDENTITY,
    role text NOT NULL,
    kind text NOT NULL,
    text text NOT NULL,
    citations jsonb NOT NULL,
    proposal_id text,
    state_version integer NOT NULL,
    publication_status text NOT NULL,
    run_id text,
    checkpoint_id text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (thread_id, message_id)
);
CREATE INDEX ON refundgraph.messages (thread_id, seq);

CREATE TABLE refundgraph.events (
    thread_id text NOT NULL,
    id integer NOT NULL,
    type text NOT NULL,
    run_id text NOT NULL,
    detail jsonb NOT NULL,
    PRIMARY KEY (thread_id, id)
);

-- The stream buffer. It is provisional, so it is kept out of the write-ahead log and of backups
-- made from that log.
CREATE UNLOGGED TABLE refundgraph.deltas (
    run_id text NOT NULL,
    seq integer NOT NULL,
    position bigint GENERATED ALWAYS AS IDENTITY,
    thread_id text NOT NULL,
    after_event_id integer NOT NULL,
    message_id text NOT NULL,
    text text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (run_id, seq)
);
CREATE INDEX ON refundgraph.deltas (thread_id, position);
