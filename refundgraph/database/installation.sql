CREATE OR REPLACE FUNCTION refundgraph.note_sweep(a jsonb) RETURNS jsonb LANGUAGE plpgsql AS $$
BEGIN
    UPDATE refundgraph.installation SET swept_at = now();
    RETURN NULL;
END $$;

CREATE OR REPLACE FUNCTION refundgraph.seconds_since_sweep(a jsonb)
RETURNS jsonb LANGUAGE plpgsql AS $$
BEGIN
    RETURN (
        SELECT to_jsonb(extract(epoch FROM clock_timestamp() - swept_at))
        FROM refundgraph.installation
    );
END $$;

-- The seconds since the last sweep. It fails as a write would, if the database is read-only.
CREATE OR REPLACE FUNCTION refundgraph.check_health(a jsonb) RETURNS jsonb LANGUAGE plpgsql AS $$
BEGIN
    UPDATE refundgraph.installation SET swept_at = swept_at WHERE false;
    RETURN refundgraph.seconds_since_sweep(a);
END $$;
