-- Tie the database to the first provider used with it, and return that provider's name.
CREATE OR REPLACE FUNCTION refundgraph.bind_provider(a jsonb) RETURNS jsonb LANGUAGE plpgsql AS $$
BEGIN
    UPDATE refundgraph.installation SET provider = a ->> 'name' WHERE provider IS NULL;
    RETURN (SELECT to_jsonb(provider) FROM refundgraph.installation);
END $$;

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
