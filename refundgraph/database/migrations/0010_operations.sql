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
