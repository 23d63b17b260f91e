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

-- Summed, these rows count the proposals, and the threads that need a person. Each change adds
-- rows in its own transaction, so the sums are exact and refunds share no lock. The sweep merges them.
CREATE TABLE refundgraph.totals (
    -- A proposal's status, or 'needs_person' for a thread.
    status text NOT NULL,
    queue text,
    currency text,
    count bigint NOT NULL,
    amount_minor numeric
);

CREATE FUNCTION refundgraph.count_proposal() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'INSERT' THEN
        INSERT INTO refundgraph.totals VALUES
            (NEW.status, refundgraph.queue_of(NEW.status, NEW.closure), NEW.currency, 1, NEW.amount_minor);
    ELSIF NEW.status <> OLD.status OR NEW.closure IS DISTINCT FROM OLD.closure THEN
        INSERT INTO refundgraph.totals VALUES
            (OLD.status, refundgraph.queue_of(OLD.status, OLD.closure), OLD.currency, -1, -OLD.amount_minor),
            (NEW.status, refundgraph.queue_of(NEW.status, NEW.closure), NEW.currency, 1, NEW.amount_minor);
    END IF;
    RETURN NULL;
END $$;

CREATE TRIGGER proposals_are_counted
AFTER INSERT OR UPDATE OF status, closure ON refundgraph.proposals
FOR EACH ROW EXECUTE FUNCTION refundgraph.count_proposal();

-- Count the threads that need a person, and record each new call for the notifier, if there is one.
CREATE FUNCTION refundgraph.after_needs_person_changes() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO refundgraph.totals (status, queue, count)
    SELECT 'needs_person', CASE WHEN refundgraph.waits_for_person(reason) THEN 'person' END, sign
    FROM (VALUES (OLD.needs_person, -1), (NEW.needs_person, 1)) change (reason, sign)
    WHERE reason IS NOT NULL;
    INSERT INTO refundgraph.person_calls (thread_id, customer_id)
    SELECT NEW.thread_id, NEW.customer_id FROM refundgraph.notifier WHERE NEW.needs_person IS NOT NULL;
    RETURN NULL;
END $$;

CREATE TRIGGER needs_person_from_the_start
AFTER INSERT ON refundgraph.threads
FOR EACH ROW WHEN (NEW.needs_person IS NOT NULL)
EXECUTE FUNCTION refundgraph.after_needs_person_changes();

CREATE TRIGGER needs_person_changes
AFTER UPDATE OF needs_person ON refundgraph.threads
FOR EACH ROW WHEN (NEW.needs_person IS DISTINCT FROM OLD.needs_person)
EXECUTE FUNCTION refundgraph.after_needs_person_changes();

-- Count afresh, as is needed after rows were loaded with triggers off. The lock keeps out the
-- sweep's merge, and the rest is one statement, so refunds may go on meanwhile.
CREATE FUNCTION refundgraph.recount_totals() RETURNS void LANGUAGE sql AS $$
    SELECT FROM refundgraph.installation FOR NO KEY UPDATE;
    WITH replaced AS (DELETE FROM refundgraph.totals)
    INSERT INTO refundgraph.totals
    SELECT status, refundgraph.queue_of(status, closure), currency, count(*), sum(amount_minor)
    FROM refundgraph.proposals GROUP BY 1, 2, 3
    UNION ALL
    SELECT 'needs_person', CASE WHEN refundgraph.waits_for_person(needs_person) THEN 'person' END,
        NULL, count(*), NULL
    FROM refundgraph.threads WHERE needs_person IS NOT NULL GROUP BY 2
$$;
SELECT refundgraph.recount_totals();

-- For the age of the oldest unsettled payment. The collation keeps other queries off this index.
CREATE INDEX unsettled_proposals ON refundgraph.proposals (status COLLATE "C", first_sent_at)
WHERE status COLLATE "C" = ANY ('{paying,pending,unknown,needs_review}');

-- Where a host publishes all tables, Postgres refuses to update or delete in one that has neither
-- a primary key nor this.
ALTER TABLE refundgraph.pauses REPLICA IDENTITY FULL;
ALTER TABLE refundgraph.totals REPLICA IDENTITY FULL;
ALTER TABLE refundgraph.stops REPLICA IDENTITY FULL;
ALTER TABLE refundgraph.skipped_notices REPLICA IDENTITY FULL;
