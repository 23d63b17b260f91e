-- For the rest of this statement, give up on a lock long before Postgres would look for a deadlock.
CREATE OR REPLACE FUNCTION refundgraph.give_way(a jsonb) RETURNS jsonb LANGUAGE plpgsql AS $$
BEGIN
    SET LOCAL lock_timeout = '50ms';
    RETURN NULL;
END $$;
