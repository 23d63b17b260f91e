CREATE OR REPLACE FUNCTION refundgraph.is_paused() RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (SELECT FROM refundgraph.pauses WHERE resumed_at IS NULL);
END $$;

CREATE OR REPLACE FUNCTION refundgraph.read_pause(a jsonb) RETURNS jsonb LANGUAGE plpgsql AS $$
BEGIN
    RETURN (
        SELECT jsonb_build_object('by', by, 'at', at, 'reason', reason) FROM refundgraph.pauses
        WHERE resumed_at IS NULL
    );
END $$;

-- Every claim holds this lock in shared mode, so none commits after the pause has.
CREATE OR REPLACE FUNCTION refundgraph.pause_payments(a jsonb) RETURNS jsonb LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(hashtext('refundgraph.pause'));
    INSERT INTO refundgraph.pauses (by, at, reason)
    VALUES (a ->> 'by', (a ->> 'at')::timestamptz, a ->> 'reason')
    ON CONFLICT DO NOTHING;
    RETURN refundgraph.read_pause(NULL);
END $$;

CREATE OR REPLACE FUNCTION refundgraph.resume_payments(a jsonb) RETURNS jsonb LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(hashtext('refundgraph.pause'));
    UPDATE refundgraph.pauses SET resumed_by = a ->> 'by', resumed_at = clock_timestamp()
    WHERE resumed_at IS NULL;
    RETURN NULL;
END $$;

-- Follows a first claim in its statement, and rolls it back if it takes the day past the limit.
CREATE OR REPLACE FUNCTION refundgraph.check_daily_limit(a jsonb)
RETURNS jsonb LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(hashtext('refundgraph.daily_limit'), hashtext(a ->> 'currency'));
    IF (a ->> 'limit_minor')::bigint < (
        SELECT sum(amount_minor) FROM refundgraph.proposals
        WHERE currency = a ->> 'currency'
            AND first_sent_at >= (a ->> 'start')::timestamptz
            AND first_sent_at < (a ->> 'end')::timestamptz
    ) THEN
        RAISE 'daily_limit';
    END IF;
    RETURN NULL;
END $$;
