-- The way in. These signatures never change, so that every later release can refuse this one.

-- Refuse a process whose SQL is not the installed one, then set all that our functions depend on.
-- Reading `installation` also makes this transaction and a migration wait for each other.
CREATE OR REPLACE FUNCTION refundgraph.begin_work(digest text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF digest IS DISTINCT FROM (SELECT functions FROM refundgraph.installation) THEN
        RAISE cannot_connect_now USING
            MESSAGE = 'it holds the schema of another release of refundgraph. Run that release.';
    END IF;
    IF current_setting('synchronous_commit') IN ('off', 'local') THEN
        SET LOCAL synchronous_commit = on;
    END IF;
    SET LOCAL timezone = 'UTC';
    SET LOCAL standard_conforming_strings = on;
    SET LOCAL lock_timeout = 0;
    SET LOCAL jit = off;
END $$;

-- Call functions in one statement, each with its element of `arguments`, and give a JSON array.
--
-- Only a procedure can choose its isolation level in the same round trip, by starting a new
-- transaction. A session setting would leak to a pooler's other clients, or be lost there.
CREATE OR REPLACE PROCEDURE refundgraph.call_functions(
    digest text, names text[], arguments jsonb, OUT results text
) LANGUAGE plpgsql AS $$
DECLARE
    calls text[];
BEGIN
    IF current_setting('transaction_isolation') <> 'read committed' THEN
        COMMIT;
        SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
    END IF;
    PERFORM refundgraph.begin_work(digest);
    -- Plans are cached, and one made while a table was small would go on scanning it once it is
    -- large. Plain index scans also clear the dead entries that each finished run leaves.
    SET LOCAL enable_seqscan = off;
    SET LOCAL enable_bitmapscan = off;

    FOR n IN 1..cardinality(names) LOOP
        calls[n] := format('refundgraph.%I($1 -> %s)::text', names[n], n - 1);
    END LOOP;
    EXECUTE 'SELECT ARRAY[' || array_to_string(calls, ',') || ']' INTO calls USING arguments;
    results := '[' || array_to_string(calls, ',', 'null') || ']';
END $$;
