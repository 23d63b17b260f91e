ALTER TABLE refundgraph.installation
    DROP provider,
    -- The version of the package that installed the SQL. `functions` holds that SQL's digest.
    ADD release integer[] NOT NULL DEFAULT '{}',
    -- The digests that it had before. They order builds that have the same version.
    ADD replaced text[] NOT NULL DEFAULT '{}';

-- How far `notify` has got. The row appears when a desk first opens with that setting.
CREATE TABLE refundgraph.notifier (
    singleton boolean PRIMARY KEY DEFAULT true CHECK (singleton),
    last_notice_id bigint NOT NULL DEFAULT 0,
    last_entry_id bigint NOT NULL,
    -- The notice that is being delivered, and when its event happened. It holds no text.
    notice jsonb,
    happened_at timestamptz,
    failures integer NOT NULL DEFAULT 0,
    -- By the business clock.
    retry_at timestamptz,
    holder text,
    lease_until timestamptz
) WITH (fillfactor = 50);

-- Calls for a person that have yet to become notices.
CREATE TABLE refundgraph.person_calls (
    seq bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    thread_id text NOT NULL,
    customer_id text,
    recorded_at timestamptz NOT NULL DEFAULT clock_timestamp()
);

CREATE TABLE refundgraph.skipped_notices (
    notice jsonb NOT NULL,
    by text NOT NULL,
    reason text NOT NULL,
    recorded_at timestamptz NOT NULL DEFAULT clock_timestamp()
);

CREATE FUNCTION refundgraph.record_person_call() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO refundgraph.person_calls (thread_id, customer_id)
    SELECT NEW.thread_id, NEW.customer_id FROM refundgraph.notifier
    WHERE NEW.needs_person IS DISTINCT FROM OLD.needs_person;
    RETURN NULL;
END $$;

CREATE TRIGGER person_calls_are_recorded
AFTER INSERT OR UPDATE OF needs_person ON refundgraph.threads
FOR EACH ROW WHEN (NEW.needs_person IS NOT NULL) EXECUTE FUNCTION refundgraph.record_person_call();

-- Summed by status and currency, these rows count the proposals that have ended. Each change adds
-- a row, so that refunds share no lock, and the sweep merges the rows.
CREATE TABLE refundgraph.proposal_totals (
    seq bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    status text NOT NULL,
    currency text NOT NULL,
    count bigint NOT NULL,
    amount_minor numeric NOT NULL
);

CREATE FUNCTION refundgraph.count_proposal() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO refundgraph.proposal_totals (status, currency, count, amount_minor)
    SELECT status, NEW.currency, sign, sign * NEW.amount_minor
    FROM (VALUES (OLD.status, -1), (NEW.status, 1)) change (status, sign)
    WHERE NOT refundgraph.is_active(status);
    RETURN NULL;
END $$;

CREATE TRIGGER ended_proposals_are_counted
AFTER UPDATE OF status ON refundgraph.proposals
FOR EACH ROW WHEN (
    NEW.status <> OLD.status
    AND NOT (refundgraph.is_active(OLD.status) AND refundgraph.is_active(NEW.status))
)
EXECUTE FUNCTION refundgraph.count_proposal();

INSERT INTO refundgraph.proposal_totals (status, currency, count, amount_minor)
SELECT status, currency, count(*), sum(amount_minor) FROM refundgraph.proposals
WHERE NOT refundgraph.is_active(status) GROUP BY status, currency;

-- Where a host publishes all tables, Postgres refuses to update or delete in one that has neither
-- a primary key nor this.
ALTER TABLE refundgraph.pauses REPLICA IDENTITY FULL;
ALTER TABLE refundgraph.stops REPLICA IDENTITY FULL;
ALTER TABLE refundgraph.skipped_notices REPLICA IDENTITY FULL;
