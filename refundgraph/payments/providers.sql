-- The names of the providers that the database needs and `names` lacks. If there are none, and
-- with `bind`, record `names`. A provider can be left out only if it was never sent a refund and
-- another of the database's providers stays. The sample shop is refused beside a shop's own orders.
CREATE OR REPLACE FUNCTION refundgraph.bind_providers(a jsonb) RETURNS jsonb LANGUAGE plpgsql AS $$
DECLARE
    names text[] := ARRAY(SELECT jsonb_array_elements_text(a -> 'names'));
    is_sample boolean := (a ->> 'is_sample')::boolean;
    needed jsonb;
BEGIN
    PERFORM pg_advisory_xact_lock(hashtext('refundgraph.providers'));
    IF is_sample AND (SELECT has_own_orders FROM refundgraph.installation) THEN
        RAISE 'own_orders';
    END IF;
    SELECT coalesce(jsonb_agg(name ORDER BY name), '[]') INTO needed
    FROM refundgraph.providers
    WHERE name <> ALL (names)
        AND (has_refunds OR NOT EXISTS (SELECT FROM refundgraph.providers WHERE name = ANY (names)));
    IF needed = '[]' AND (a ->> 'bind')::boolean THEN
        INSERT INTO refundgraph.providers (name) SELECT unnest(names) ON CONFLICT DO NOTHING;
        UPDATE refundgraph.installation SET has_own_orders = true WHERE NOT (has_own_orders OR is_sample);
    END IF;
    RETURN needed;
END $$;

-- Make the claims that have one of these payments or refunds due for a check. Gives their ids.
-- It turns bitmap scans back on, because they are the only way to read a GIN index.
CREATE OR REPLACE FUNCTION refundgraph.hasten_checks(a jsonb)
RETURNS jsonb LANGUAGE plpgsql SET enable_bitmapscan = on AS $$
DECLARE
    wanted text[] := ARRAY(SELECT jsonb_array_elements_text(a -> 'references'));
    hastened jsonb;
BEGIN
    WITH due AS (
        UPDATE refundgraph.proposals SET next_check_at = (a ->> 'at')::timestamptz
        WHERE status = ANY ('{pending,unknown,needs_review,completed}')
            AND refundgraph.claim_references(claim) ?| wanted
            AND status_reason IS DISTINCT FROM 'resolved'
        RETURNING id
    )
    SELECT coalesce(jsonb_agg(id), '[]') INTO hastened FROM due;
    RETURN hastened;
END $$;

-- Take the turn to search a provider's account for reversals, if one is due. Gives the time from
-- which to list. Searches are `every` apart, until one has come `span` after the last refund.
CREATE OR REPLACE FUNCTION refundgraph.begin_watch(a jsonb) RETURNS jsonb LANGUAGE plpgsql AS $$
DECLARE
    this_time timestamptz := (a ->> 'at')::timestamptz;
    span interval := make_interval(secs => (a ->> 'span_seconds')::float);
    every interval := make_interval(secs => (a ->> 'every_seconds')::float);
    retry interval := make_interval(secs => (a ->> 'retry_seconds')::float);
    newest timestamptz := (
        SELECT at FROM refundgraph.entries WHERE kind = 'completed' ORDER BY seq DESC LIMIT 1
    );
    since timestamptz;
BEGIN
    UPDATE refundgraph.providers SET watch_tried_at = this_time
    WHERE name = a ->> 'provider'
        AND newest IS NOT NULL
        AND coalesce(watch_tried_at + retry <= this_time, true)
        AND coalesce(watched_at < newest + span, true)
        AND coalesce(watched_at + every <= this_time, true)
    RETURNING coalesce(watched_at, newest) - span INTO since;
    RETURN to_jsonb(since);
END $$;

-- Record a finished search, and make the completed proposals that it doubts due for a check.
CREATE OR REPLACE FUNCTION refundgraph.end_watch(a jsonb) RETURNS jsonb LANGUAGE plpgsql AS $$
BEGIN
    UPDATE refundgraph.proposals SET next_check_at = (a ->> 'at')::timestamptz
    WHERE id = ANY (ARRAY(SELECT jsonb_array_elements_text(a -> 'proposal_ids')))
        AND status = 'completed' AND status_reason IS DISTINCT FROM 'resolved';
    UPDATE refundgraph.providers SET watched_at = (a ->> 'at')::timestamptz
    WHERE name = a ->> 'provider';
    RETURN NULL;
END $$;
