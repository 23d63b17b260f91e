--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: refundgraph; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA refundgraph;


--
-- Name: add_deltas(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.add_deltas(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
DECLARE
    t refundgraph.threads;
BEGIN
    SET LOCAL synchronous_commit = off;
    SELECT * INTO t FROM refundgraph.threads
    WHERE thread_id = a ->> 'thread_id' AND epoch = (a ->> 'epoch')::integer
    FOR SHARE;
    PERFORM FROM refundgraph.runs WHERE run_id = t.run_id AND status = 'running';
    IF FOUND THEN
        INSERT INTO refundgraph.deltas (run_id, seq, thread_id, after_event_id, message_id, text)
        SELECT t.run_id, d.seq, t.thread_id, t.last_event_id, d.message_id, d.text
        FROM jsonb_to_recordset(a -> 'deltas') d (seq integer, message_id text, text text)
        ON CONFLICT DO NOTHING;
        PERFORM pg_notify('refundgraph', 'thread:' || t.thread_id) WHERE t.watched_until > now();
    END IF;
    RETURN NULL;
END $$;


--
-- Name: add_event(text, text, text, jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.add_event(thread text, run text, type text, detail jsonb) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    event_id integer;
    watched boolean;
BEGIN
    UPDATE refundgraph.threads SET last_event_id = last_event_id + 1 WHERE thread_id = thread
    RETURNING last_event_id, watched_until > now() INTO event_id, watched;
    INSERT INTO refundgraph.events VALUES (thread, event_id, type, run, detail);
    IF watched THEN
        PERFORM pg_notify('refundgraph', 'thread:' || thread);
    END IF;
END $$;


--
-- Name: add_repeat(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.add_repeat(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO refundgraph.repeats VALUES (a ->> 'order_id', a ->> 'id', a ->> 'proposal_id')
    ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;


--
-- Name: add_statement(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.add_statement(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO refundgraph.statements VALUES (a ->> 'order_id', a -> 'line_ids', a -> 'facts')
    ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;


--
-- Name: advance_run(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.advance_run(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
DECLARE
    thread text := a ->> 'thread_id';
    run text := a ->> 'run_id';
    new_events integer := jsonb_array_length(a -> 'events');
    earlier_events integer;
    watched boolean;
BEGIN
    UPDATE refundgraph.threads
    SET checkpoint_id = a ->> 'checkpoint_id',
        state_version = (a ->> 'state_version')::integer,
        last_event_id = last_event_id + new_events,
        customer_id = coalesce(customer_id, a ->> 'customer_id'),
        needs_person = CASE WHEN a ? 'needs_person' THEN a ->> 'needs_person' ELSE needs_person END,
        updated_at = now()
    WHERE thread_id = thread AND epoch = (a ->> 'epoch')::integer
    RETURNING last_event_id - new_events, watched_until > now() INTO earlier_events, watched;
    IF NOT FOUND THEN
        RAISE 'fenced';
    END IF;

    UPDATE refundgraph.runs
    SET status = a ->> 'status',
        ended_at = CASE WHEN a ->> 'status' <> 'running' THEN clock_timestamp() END,
        state_version = (a ->> 'state_version')::integer,
        resume_checkpoint_id = a ->> 'checkpoint_id',
        published_message_id = coalesce(a ->> 'published_message_id', published_message_id),
        active_operation = nullif(a -> 'active_operation', 'null'),
        completed_steps = completed_steps || (a -> 'completed_steps'),
        pending = nullif(a -> 'pending', 'null')
    WHERE run_id = run AND status = 'running';
    IF NOT FOUND THEN
        RAISE 'fenced';
    END IF;

    IF a -> 'messages' <> '[]' THEN
        INSERT INTO refundgraph.messages (
            thread_id, message_id, role, kind, text, citations, proposal_id,
            state_version, publication_status, run_id, checkpoint_id
        )
        SELECT thread, m ->> 'message_id', m ->> 'role', m ->> 'kind', m ->> 'text', m -> 'citations',
            m ->> 'proposal_id', (m ->> 'state_version')::integer, 'published', run,
            m ->> 'checkpoint_id'
        FROM jsonb_array_elements(a -> 'messages') m;
    END IF;
    IF new_events > 0 THEN
        INSERT INTO refundgraph.events
        SELECT thread, earlier_events + n, e ->> 'type', run, e - 'type'
        FROM jsonb_array_elements(a -> 'events') WITH ORDINALITY AS added (e, n);
        IF watched THEN
            PERFORM pg_notify('refundgraph', 'thread:' || thread);
        END IF;
    END IF;
    RETURN NULL;
END $$;


--
-- Name: await_commit(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.await_commit(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM FROM refundgraph.threads WHERE thread_id = a ->> 'thread_id' FOR SHARE;
    RETURN NULL;
END $$;


--
-- Name: bind_provider(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.bind_provider(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE refundgraph.installation SET provider = a ->> 'name' WHERE provider IS NULL;
    RETURN (SELECT to_jsonb(provider) FROM refundgraph.installation);
END $$;


--
-- Name: cancel_run(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.cancel_run(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
DECLARE
    run text := a ->> 'run_id';
    t refundgraph.threads;
    r refundgraph.runs;
BEGIN
    SELECT * INTO t FROM refundgraph.threads WHERE thread_id = a ->> 'thread_id' FOR NO KEY UPDATE;
    SELECT * INTO r FROM refundgraph.runs WHERE run_id = run FOR UPDATE;
    IF r.status = 'running' THEN
        IF t.state_version <> (a ->> 'expected_state_version')::numeric THEN
            RAISE 'state_version_conflict';
        END IF;
        UPDATE refundgraph.threads SET state_version = state_version + 1, updated_at = now()
        WHERE thread_id = t.thread_id;
        UPDATE refundgraph.runs
        SET status = CASE active_operation ->> 'kind'
                WHEN 'payment' THEN 'cancelling' ELSE 'cancel_requested'
            END,
            state_version = t.state_version + 1,
            cancel_requested_at = clock_timestamp(),
            cancel_reason = a ->> 'reason',
            cancelled_by = a -> 'by'
        WHERE run_id = run
        RETURNING * INTO r;
        PERFORM refundgraph.add_event(
            t.thread_id, run, 'run.cancel_requested',
            jsonb_build_object('state_version', r.state_version)
        );
        PERFORM pg_notify('refundgraph', 'stop:' || run) WHERE r.status = 'cancel_requested';
    END IF;
    PERFORM refundgraph.end_run(run, NULL) WHERE r.lease_until <= now();
    RETURN (
        SELECT jsonb_build_object(
            'run_id', run_id,
            'status', status,
            'accepted_state_version', state_version,
            'resume_checkpoint_id', resume_checkpoint_id,
            'published_message_id', published_message_id
        )
        FROM refundgraph.runs WHERE run_id = run
    );
END $$;


--
-- Name: create_thread(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.create_thread(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO refundgraph.threads (thread_id, customer_id)
    VALUES (a ->> 'thread_id', a ->> 'customer_id');
    RETURN NULL;
END $$;


--
-- Name: dead_runs(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.dead_runs(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
DECLARE
    max_deaths integer := (a ->> 'max_deaths')::integer;
    r refundgraph.runs;
    found_runs jsonb := '[]';
BEGIN
    FOR r IN
        SELECT runs.* FROM refundgraph.runs JOIN refundgraph.threads USING (thread_id)
        WHERE ended_at IS NULL AND lease_until <= now()
        FOR NO KEY UPDATE OF threads, runs SKIP LOCKED
    LOOP
        IF r.status = 'running' AND r.deaths + 1 < max_deaths THEN
            found_runs := found_runs || to_jsonb(r.run_id);
        ELSE
            PERFORM refundgraph.end_run(r.run_id, format('Its process died %s times.', max_deaths));
        END IF;
    END LOOP;
    RETURN found_runs;
END $$;


--
-- Name: delete_draft(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.delete_draft(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM refundgraph.messages
    WHERE thread_id = a ->> 'thread_id'
        AND message_id = a ->> 'message_id'
        AND publication_status = 'draft'
        AND (role = 'user' OR (a ->> 'by_staff')::boolean);
    RETURN to_jsonb(FOUND);
END $$;


--
-- Name: drop_checkpoints(text, boolean); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.drop_checkpoints(thread text, keep_head boolean) RETURNS integer
    LANGUAGE plpgsql
    AS $$
DECLARE
    head text;
    kept text[];
    dropped integer;
BEGIN
    UPDATE refundgraph.threads
    SET checkpoint_id = CASE WHEN keep_head THEN checkpoint_id END, pruned_version = state_version
    WHERE thread_id = thread
    RETURNING checkpoint_id INTO head;
    kept := ARRAY(
        SELECT CASE WHEN checkpoint_ns = '' AND head IS NOT NULL THEN head ELSE max(checkpoint_id) END
        FROM checkpoints WHERE thread_id = thread AND keep_head GROUP BY checkpoint_ns
    );
    DELETE FROM checkpoints WHERE thread_id = thread AND checkpoint_id <> ALL (kept);
    GET DIAGNOSTICS dropped = ROW_COUNT;
    DELETE FROM checkpoint_writes WHERE thread_id = thread AND checkpoint_id <> ALL (kept);
    WITH heads AS (
        UPDATE checkpoints SET parent_checkpoint_id = NULL WHERE thread_id = thread
        RETURNING checkpoint_ns, checkpoint -> 'channel_versions' AS versions
    )
    DELETE FROM checkpoint_blobs b WHERE thread_id = thread AND NOT EXISTS (
        SELECT FROM heads WHERE checkpoint_ns = b.checkpoint_ns AND versions ->> b.channel = b.version
    );
    UPDATE refundgraph.runs SET resume_checkpoint_id = NULL
    WHERE thread_id = thread AND resume_checkpoint_id IS NOT NULL AND resume_checkpoint_id <> ALL (kept);
    RETURN dropped;
END $$;


--
-- Name: due_proposals(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.due_proposals(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_custom_plan'
    AS $$
BEGIN
    RETURN to_jsonb(ARRAY(
        SELECT id FROM (
            SELECT id, status, hosted, thread_id FROM refundgraph.proposals
            WHERE next_check_at <= (a ->> 'at')::timestamptz
            UNION
            SELECT id, status, hosted, thread_id FROM refundgraph.proposals
            WHERE status COLLATE "C" = 'paying' AND deadline < now()
        ) p
        WHERE NOT (status = 'approved' AND NOT hosted AND EXISTS (
                SELECT FROM refundgraph.runs r
                WHERE r.thread_id = p.thread_id AND ended_at IS NULL AND refundgraph.holds_thread(r)
            ))
        ORDER BY status = 'completed', random()
    ));
END $$;


--
-- Name: end_run(text, text); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.end_run(run text, why text) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    r refundgraph.runs;
BEGIN
    UPDATE refundgraph.runs
    SET status = CASE status WHEN 'running' THEN 'failed' ELSE 'cancelled' END,
        error = CASE status WHEN 'running' THEN why END,
        ended_at = clock_timestamp(),
        active_operation = NULL,
        cancelled_generation = CASE
            WHEN status <> 'running' AND active_operation ->> 'kind' = 'model_generation'
            THEN jsonb_build_object('discarded_stream_chars', (
                SELECT coalesce(sum(length(text)), 0) FROM refundgraph.deltas
                WHERE run_id = run AND message_id = active_operation ->> 'operation_id'
            ))
        END
    WHERE run_id = run AND status IN ('running', 'cancel_requested', 'cancelling')
    RETURNING * INTO r;
    IF FOUND THEN
        PERFORM refundgraph.add_event(
            r.thread_id, run,
            CASE r.status WHEN 'cancelled' THEN 'run.cancelled' ELSE 'run.finished' END,
            jsonb_build_object(
                'status', r.status,
                'state_version', r.state_version,
                'resume_checkpoint_id', r.resume_checkpoint_id
            )
        );
    END IF;
END $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: entries; Type: TABLE; Schema: refundgraph; Owner: -
--

CREATE TABLE refundgraph.entries (
    seq bigint NOT NULL,
    id bigint,
    proposal_id text NOT NULL,
    kind text NOT NULL,
    status text NOT NULL,
    by text,
    note text,
    at timestamp with time zone NOT NULL,
    recorded_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);


--
-- Name: entry_json(refundgraph.entries); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.entry_json(e refundgraph.entries) RETURNS jsonb
    LANGUAGE sql STABLE
    AS $$
    SELECT (to_jsonb(e) - 'seq') || jsonb_build_object(
        'thread_id', thread_id, 'order_id', order_id, 'customer_id', customer_id,
        'amount_minor', amount_minor, 'currency', currency, 'lines', lines
    )
    FROM refundgraph.proposals WHERE id = e.proposal_id
$$;


--
-- Name: erase_text(text, integer); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.erase_text(thread text, up_to integer) RETURNS text[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    erased text[] := ARRAY[thread];
    fork refundgraph.threads;
BEGIN
    PERFORM refundgraph.take_idle_thread(thread);
    PERFORM refundgraph.drop_checkpoints(thread, keep_head => false);
    DELETE FROM refundgraph.messages WHERE thread_id = thread AND state_version <= up_to;
    DELETE FROM refundgraph.deltas WHERE thread_id = thread;
    UPDATE refundgraph.runs SET cancel_reason = '' WHERE thread_id = thread AND cancel_reason <> '';
    FOR fork IN SELECT * FROM refundgraph.threads WHERE forked_from = thread LOOP
        erased := erased || refundgraph.erase_text(fork.thread_id, least(up_to, fork.forked_version));
    END LOOP;
    RETURN erased;
END $$;


--
-- Name: erase_thread(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.erase_thread(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
DECLARE
    erased text[] := refundgraph.erase_text(a ->> 'thread_id', 2147483647);
BEGIN
    -- Whoever has read the words, to carry them into a new proposal, must read again.
    PERFORM refundgraph.lock_book(order_id, NULL) FROM (
        SELECT DISTINCT order_id FROM refundgraph.proposals
        WHERE thread_id = ANY (erased) AND NOT hosted ORDER BY order_id
    ) orders;
    UPDATE refundgraph.proposals SET facts = refundgraph.without_words(facts)
    WHERE thread_id = ANY (erased) AND NOT hosted;
    RETURN NULL;
END $$;


--
-- Name: fork_thread(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.fork_thread(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
DECLARE
    source text := a ->> 'thread_id';
    fork text := a ->> 'fork_id';
    t refundgraph.threads;
    c checkpoints;
    reached integer;
BEGIN
    SELECT * INTO t FROM refundgraph.threads WHERE thread_id = source FOR SHARE;
    SELECT * INTO c FROM checkpoints
    WHERE thread_id = source AND checkpoint_ns = '' AND checkpoint_id = a ->> 'checkpoint_id';
    IF NOT FOUND THEN
        RETURN 'false';
    END IF;
    reached := coalesce((c.metadata ->> 'state_version')::integer, t.state_version);

    INSERT INTO refundgraph.threads (
        thread_id, customer_id, checkpoint_id, state_version, forked_from, forked_version
    ) VALUES (fork, t.customer_id, c.checkpoint_id, reached, source, reached);

    INSERT INTO checkpoints (thread_id, checkpoint_id, checkpoint, metadata)
    VALUES (fork, c.checkpoint_id, c.checkpoint, c.metadata || '{"source": "fork"}');

    INSERT INTO checkpoint_blobs (thread_id, channel, version, type, blob)
    SELECT fork, channel, version, type, blob FROM checkpoint_blobs
    WHERE thread_id = source AND checkpoint_ns = ''
        AND (channel, version) IN (SELECT * FROM jsonb_each_text(c.checkpoint -> 'channel_versions'));

    INSERT INTO refundgraph.messages (
        thread_id, message_id, role, kind, text, citations,
        state_version, publication_status, checkpoint_id, created_at
    )
    SELECT fork, message_id, role, kind, text, citations,
        state_version, publication_status, c.checkpoint_id, created_at
    FROM refundgraph.messages
    WHERE thread_id = source AND state_version <= reached AND publication_status = 'published'
    ORDER BY seq;
    RETURN 'true';
END $$;


--
-- Name: give_up_run(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.give_up_run(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM FROM refundgraph.threads
    WHERE thread_id = a ->> 'thread_id' AND epoch = (a ->> 'epoch')::integer
    FOR NO KEY UPDATE;
    IF FOUND THEN
        PERFORM refundgraph.end_run(a ->> 'run_id', a ->> 'error');
    END IF;
    RETURN NULL;
END $$;


--
-- Name: give_way(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.give_way(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
BEGIN
    SET LOCAL lock_timeout = '50ms';
    RETURN NULL;
END $$;


--
-- Name: hasten_checks(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.hasten_checks(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
DECLARE
    hastened jsonb;
BEGIN
    WITH due AS (
        UPDATE refundgraph.proposals SET next_check_at = (a ->> 'at')::timestamptz
        WHERE status IN ('pending', 'unknown', 'needs_review', 'completed')
            AND status_reason IS DISTINCT FROM 'resolved'
            AND order_id = ANY (ARRAY(
                SELECT order_id FROM refundgraph.balances
                WHERE item LIKE 'payment:%' AND item = ANY (ARRAY(
                    SELECT 'payment:' || jsonb_array_elements_text(a -> 'references')
                ))
            ))
        RETURNING id
    )
    SELECT coalesce(jsonb_agg(id), '[]') INTO hastened FROM due;
    RETURN hastened;
END $$;


--
-- Name: runs; Type: TABLE; Schema: refundgraph; Owner: -
--

CREATE TABLE refundgraph.runs (
    run_id text NOT NULL,
    thread_id text NOT NULL,
    status text DEFAULT 'running'::text NOT NULL,
    started_by jsonb NOT NULL,
    started_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    ended_at timestamp with time zone,
    lease_until timestamp with time zone NOT NULL,
    deaths integer DEFAULT 0 NOT NULL,
    state_version integer NOT NULL,
    cancel_requested_at timestamp with time zone,
    cancel_reason text,
    cancelled_by jsonb,
    published_message_id text,
    active_operation jsonb,
    resume_checkpoint_id text,
    completed_steps jsonb DEFAULT '[]'::jsonb NOT NULL,
    pending jsonb,
    cancelled_generation jsonb,
    error text,
    CONSTRAINT runs_check CHECK (((ended_at IS NULL) = (status = ANY ('{running,cancel_requested,cancelling}'::text[])))),
    CONSTRAINT runs_status_check CHECK ((status = ANY ('{running,cancel_requested,cancelling,completed,waiting,cancelled,failed}'::text[])))
)
WITH (fillfactor='80');


--
-- Name: holds_thread(refundgraph.runs); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.holds_thread(r refundgraph.runs) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT coalesce(r.status IN ('running', 'cancelling') AND r.lease_until > now(), false)
$$;


--
-- Name: import_begin(); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.import_begin() RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    CREATE TEMPORARY TABLE incoming (
        id text, customer_id text, dated_at timestamptz, body text, place bigint, numbered boolean
    ) ON COMMIT DROP;
    CREATE TEMPORARY TABLE revised (
        id text, customer_id text, dated_at timestamptz, body text, place bigint,
        shrunk jsonb,    -- the quantity that is left of each line that lost units, by line id
        repaid boolean   -- whether a payment is gone or the currency changed
    ) ON COMMIT DROP;
END $$;


--
-- Name: import_differing(); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.import_differing() RETURNS TABLE(stored text, incoming text, place bigint, numbered boolean)
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(hashtext('refundgraph.import'));
    RETURN QUERY SELECT o.body::text, i.body, i.place, i.numbered
        FROM pg_temp.incoming i JOIN refundgraph.imported_orders o USING (id)
        WHERE o.body::text <> i.body;
END $$;


--
-- Name: import_forgotten(text[]); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.import_forgotten(statuses text[]) RETURNS TABLE(lost_order text, at_place bigint, line text)
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM pg_temp.revised WHERE repaid OR shrunk <> '{}') THEN
        RETURN;
    END IF;
    SET LOCAL idle_in_transaction_session_timeout = '5s';
    LOCK TABLE refundgraph.proposals IN SHARE MODE;
    RETURN QUERY
        SELECT r.id, r.place, CASE WHEN NOT r.repaid THEN min(item->>'name') END
        FROM pg_temp.revised r
        JOIN refundgraph.proposals p ON p.order_id = r.id AND p.status::text = ANY (statuses)
        LEFT JOIN LATERAL jsonb_array_elements(p.items) AS item ON true
        WHERE r.repaid OR r.shrunk <> '{}'
        GROUP BY r.id, r.place, r.repaid, item->>'line_id', r.shrunk->>(item->>'line_id')
        HAVING r.repaid
            OR sum((item->>'quantity')::bigint) > (r.shrunk->>(item->>'line_id'))::bigint
        ORDER BY r.place LIMIT 1;
END $$;


--
-- Name: import_repeated(); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.import_repeated() RETURNS TABLE(order_id text, first_place bigint, last_place bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    ANALYZE pg_temp.incoming;
    RETURN QUERY SELECT id, min(place), max(place) FROM pg_temp.incoming
        GROUP BY id HAVING count(*) > 1 ORDER BY 2 LIMIT 1;
END $$;


--
-- Name: import_store(); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.import_store(OUT added bigint, OUT updated bigint) RETURNS record
    LANGUAGE plpgsql
    AS $$
BEGIN
    ANALYZE pg_temp.revised;
    UPDATE refundgraph.imported_orders o
        SET customer_id = r.customer_id, dated_at = r.dated_at, body = r.body::json
        FROM pg_temp.revised r WHERE r.id = o.id;
    GET DIAGNOSTICS updated = ROW_COUNT;
    INSERT INTO refundgraph.imported_orders
        SELECT id, customer_id, dated_at, body::json FROM pg_temp.incoming i
        WHERE NOT EXISTS (SELECT FROM refundgraph.imported_orders o WHERE o.id = i.id);
    GET DIAGNOSTICS added = ROW_COUNT;
    IF added > 1000 THEN
        ANALYZE refundgraph.imported_orders;
    END IF;
END $$;


--
-- Name: imported_order(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.imported_order(a jsonb) RETURNS json
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (SELECT body FROM refundgraph.imported_orders WHERE id = a->>'order_id');
END $$;


--
-- Name: imported_orders_of(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.imported_orders_of(a jsonb) RETURNS json
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN coalesce(json_agg(body ORDER BY dated_at DESC NULLS LAST, id DESC), '[]') FROM (
        SELECT * FROM refundgraph.imported_orders WHERE customer_id = a->>'customer_id'
        ORDER BY dated_at DESC NULLS LAST, id DESC LIMIT (a->>'limit')::integer
    ) AS newest;
END $$;


--
-- Name: is_active(text); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.is_active(status text) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT status = ANY ('{awaiting_approval,approved,paying,pending,unknown,needs_review}')
$$;


--
-- Name: is_committed(text); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.is_committed(status text) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT status IN ('approved', 'paying', 'pending', 'unknown', 'needs_review', 'completed')
$$;


--
-- Name: latest_proposals(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.latest_proposals(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_custom_plan'
    AS $$
DECLARE
    orders text[] := ARRAY(SELECT jsonb_array_elements_text(a -> 'order_ids'));
BEGIN
    RETURN to_jsonb(ARRAY(
        SELECT refundgraph.proposal_json(p) FROM refundgraph.proposals p
        WHERE id IN (
            SELECT id FROM refundgraph.proposals
            WHERE customer_id = a ->> 'customer_id' AND (orders = '{}' OR order_id = ANY (orders))
            ORDER BY seq DESC LIMIT (a ->> 'limit')::integer
        )
        ORDER BY seq
    ));
END $$;


--
-- Name: list_entries(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.list_entries(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
DECLARE
    after bigint := (a ->> 'after')::bigint;
    wanted integer := (a ->> 'limit')::integer;
    numbered bigint;
BEGIN
    PERFORM pg_advisory_xact_lock(hashtext('refundgraph.entries'));
    SELECT coalesce(max(id), 0) INTO numbered FROM refundgraph.entries WHERE id IS NOT NULL;
    UPDATE refundgraph.entries e SET id = numbered + next.n
    FROM (
        SELECT seq, row_number() OVER (ORDER BY seq) AS n
        FROM (
            SELECT seq FROM refundgraph.entries WHERE id IS NULL
            ORDER BY seq LIMIT greatest(after + wanted - numbered, 0)
        ) unnumbered
    ) next
    WHERE e.seq = next.seq;
    RETURN to_jsonb(ARRAY(
        SELECT refundgraph.entry_json(e) FROM refundgraph.entries e
        WHERE id > after ORDER BY id LIMIT wanted
    ));
END $$;


--
-- Name: list_messages(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.list_messages(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN to_jsonb(ARRAY(
        SELECT jsonb_build_array(seq, to_jsonb(m) - 'thread_id' - 'seq')
        FROM refundgraph.messages m
        WHERE thread_id = a ->> 'thread_id'
            AND seq < coalesce((a ->> 'cursor')::bigint, 9223372036854775807)
        ORDER BY seq DESC LIMIT (a ->> 'limit')::integer
    ));
END $$;


--
-- Name: list_proposals(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.list_proposals(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_custom_plan'
    AS $$
BEGIN
    RETURN to_jsonb(ARRAY(
        SELECT jsonb_build_array(seq, refundgraph.proposal_json(p)) FROM refundgraph.proposals p
        WHERE (a ->> 'status' IS NULL OR status COLLATE "C" = a ->> 'status')
            AND (a ->> 'order_id' IS NULL OR order_id = a ->> 'order_id')
            AND (a ->> 'customer_id' IS NULL OR customer_id = a ->> 'customer_id')
            AND (a ->> 'cursor' IS NULL OR seq > (a ->> 'cursor')::bigint)
        ORDER BY seq LIMIT (a ->> 'limit')::integer
    ));
END $$;


--
-- Name: list_runs(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.list_runs(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN to_jsonb(ARRAY(
        SELECT refundgraph.run_json(r) FROM refundgraph.runs r
        WHERE thread_id = a ->> 'thread_id'
        ORDER BY started_at DESC LIMIT (a ->> 'limit')::integer
    ));
END $$;


--
-- Name: list_threads(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.list_threads(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_custom_plan'
    AS $$
BEGIN
    RETURN to_jsonb(ARRAY(
        SELECT jsonb_build_array(seq, refundgraph.thread_json(t)) FROM refundgraph.threads t
        WHERE (a ->> 'customer_id' IS NULL OR customer_id = a ->> 'customer_id')
            AND (NOT (a ->> 'needs_person')::boolean OR needs_person IS NOT NULL)
            AND (a ->> 'cursor' IS NULL OR seq < (a ->> 'cursor')::bigint)
        ORDER BY seq DESC LIMIT (a ->> 'limit')::integer
    ));
END $$;


--
-- Name: load_checkpoint(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.load_checkpoint(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
    thread text := a ->> 'thread_id';
    ns text := a ->> 'ns';
    wanted text := a ->> 'checkpoint_id';
    c checkpoints;
BEGIN
    IF wanted IS NULL AND ns = '' THEN
        SELECT checkpoint_id INTO wanted FROM refundgraph.threads WHERE thread_id = thread;
    ELSIF wanted IS NULL THEN
        SELECT max(checkpoint_id) INTO wanted FROM checkpoints
        WHERE thread_id = thread AND checkpoint_ns = ns;
    END IF;
    SELECT * INTO c FROM checkpoints
    WHERE thread_id = thread AND checkpoint_ns = ns AND checkpoint_id = wanted;
    IF NOT FOUND THEN
        RETURN NULL;
    END IF;
    RETURN jsonb_build_object(
        'parent', c.parent_checkpoint_id,
        'checkpoint', c.checkpoint,
        'metadata', c.metadata,
        'blobs', ARRAY(
            SELECT jsonb_build_array(b.channel, b.type, encode(b.blob, 'base64'))
            FROM jsonb_each_text(c.checkpoint -> 'channel_versions') v,
            LATERAL (
                SELECT * FROM checkpoint_blobs
                WHERE thread_id = thread AND checkpoint_ns = ns
                    AND channel = v.key AND version = v.value AND type <> 'empty'
                LIMIT 1
            ) b
        ),
        'writes', ARRAY(
            SELECT jsonb_build_array(task_id, channel, type, encode(blob, 'base64'))
            FROM checkpoint_writes
            WHERE thread_id = thread AND checkpoint_ns = ns AND checkpoint_id = wanted
            ORDER BY task_path COLLATE "C", task_id COLLATE "C", idx
        )
    );
END $$;


--
-- Name: lock_book(text, integer); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.lock_book(the_order text, expected integer) RETURNS integer
    LANGUAGE plpgsql
    AS $$
DECLARE
    reached integer;
BEGIN
    INSERT INTO refundgraph.books AS b VALUES (the_order, 1)
    ON CONFLICT (order_id) DO UPDATE SET version = b.version + 1
    RETURNING version INTO reached;
    IF reached <> expected + 1 THEN
        RAISE 'outdated';
    END IF;
    RETURN reached;
END $$;


--
-- Name: mark_told(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.mark_told(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
DECLARE
    told jsonb;
BEGIN
    FOR told IN SELECT jsonb_array_elements(a) LOOP
        DELETE FROM refundgraph.news
        WHERE proposal_id = told ->> 0 AND revision <= (told ->> 1)::integer;
    END LOOP;
    RETURN NULL;
END $$;


--
-- Name: missed_by_run(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.missed_by_run(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN to_jsonb(EXISTS (
        SELECT FROM refundgraph.proposals
        WHERE thread_id = a ->> 'thread_id' AND NOT hosted AND refundgraph.is_active(status)
            AND status = 'approved' AND revision > coalesce((a -> 'seen' ->> id)::integer, 0)
    ) OR (a ->> 'news')::boolean AND EXISTS (
        SELECT FROM refundgraph.news
        WHERE thread_id = a ->> 'thread_id'
            AND revision > coalesce((a -> 'seen' ->> proposal_id)::integer, 0)
    ));
END $$;


--
-- Name: move_head(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.move_head(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO refundgraph.threads (thread_id) VALUES (a ->> 'thread_id') ON CONFLICT DO NOTHING;
    PERFORM refundgraph.take_idle_thread(a ->> 'thread_id');
    UPDATE refundgraph.threads SET checkpoint_id = a ->> 'checkpoint_id'
    WHERE thread_id = a ->> 'thread_id';
    RETURN NULL;
END $$;


--
-- Name: move_proposal(); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.move_proposal() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    direction integer;
BEGIN
    IF NEW.decision IS DISTINCT FROM OLD.decision
        AND 'awaiting_approval' NOT IN (OLD.status, NEW.status)
    THEN
        RAISE check_violation USING MESSAGE = 'A decision never changes.';
    ELSIF NEW.status = OLD.status THEN
        RETURN NEW;
    ELSIF NOT NEW.status = ANY (CASE OLD.status
        WHEN 'awaiting_approval' THEN '{approved,rejected,expired,superseded,stale}'
        WHEN 'approved' THEN '{awaiting_approval,paying,expired,superseded,stale}'
        WHEN 'paying' THEN '{pending,unknown,needs_review,completed,failed}'
        WHEN 'unknown' THEN '{paying,pending,needs_review,completed,failed}'
        WHEN 'pending' THEN '{needs_review,completed,failed}'
        WHEN 'needs_review' THEN '{pending,completed,failed}'
        WHEN 'completed' THEN '{needs_review,failed}'
        ELSE '{}'
    END::text[]) THEN
        RAISE check_violation USING
            MESSAGE = format('A proposal cannot go from %s to %s.', OLD.status, NEW.status);
    END IF;

    IF OLD.status = 'approved' AND NEW.status = 'paying' THEN
        direction := 1;
        IF NEW.amount_minor IS DISTINCT FROM (
            SELECT sum((payout ->> 'amount_minor')::bigint)
            FROM jsonb_array_elements(NEW.claim -> 'payouts') payout
        ) THEN
            RAISE check_violation USING MESSAGE = 'The payouts must add up to the proposal.';
        END IF;
    ELSIF NEW.status = 'failed' THEN
        direction := -1;
    ELSE
        RETURN NEW;
    END IF;

    INSERT INTO refundgraph.balances AS b (order_id, item, taken, cap)
    SELECT NEW.order_id, item, quantity, (NEW.claim -> 'caps' ->> item)::bigint
    FROM (
        SELECT 'line:' || key, value::bigint FROM jsonb_each_text(NEW.lines)
        UNION ALL
        SELECT 'payment:' || (payout ->> 'payment_reference'), (payout ->> 'amount_minor')::bigint
        FROM jsonb_array_elements(NEW.claim -> 'payouts') payout
        UNION ALL
        SELECT 'shipping', NEW.shipping_minor WHERE NEW.shipping_minor > 0
    ) AS taking (item, quantity)
    ON CONFLICT (order_id, item) DO UPDATE
    SET taken = b.taken + direction * excluded.taken,
        cap = CASE direction WHEN 1 THEN excluded.cap ELSE b.cap END;
    RETURN NEW;
END $$;


--
-- Name: note_sweep(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.note_sweep(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE refundgraph.installation SET swept_at = now();
    RETURN NULL;
END $$;


--
-- Name: open_run(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.open_run(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
DECLARE
    thread text := a ->> 'thread_id';
    run text := a ->> 'run_id';
    lease timestamptz := clock_timestamp() + (a ->> 'lease_seconds')::float * interval '1 second';
    live refundgraph.runs;
BEGIN
    INSERT INTO refundgraph.threads AS t (thread_id, epoch, run_id) VALUES (thread, 1, run)
    ON CONFLICT (thread_id) DO UPDATE SET epoch = t.epoch + 1, run_id = run
    WHERE t.epoch = (a ->> 'epoch')::integer
        AND t.state_version = (a ->> 'state_version')::integer
        AND t.checkpoint_id IS NOT DISTINCT FROM a ->> 'checkpoint_id';
    IF NOT FOUND THEN
        RAISE 'thread_taken';
    END IF;

    SELECT * INTO live FROM refundgraph.runs WHERE thread_id = thread AND ended_at IS NULL FOR UPDATE;
    IF FOUND AND refundgraph.holds_thread(live) THEN
        RAISE 'thread_taken';
    ELSIF (a ->> 'takes_over')::boolean THEN
        IF live.run_id IS DISTINCT FROM run OR live.status <> 'running' THEN
            RAISE 'thread_taken';
        END IF;
        UPDATE refundgraph.runs SET lease_until = lease, deaths = deaths + 1 WHERE run_id = run;
        DELETE FROM refundgraph.deltas WHERE run_id = run;
        RETURN NULL;
    ELSIF FOUND THEN
        PERFORM refundgraph.end_run(live.run_id, 'Its process stopped answering.');
    END IF;
    INSERT INTO refundgraph.runs (run_id, thread_id, started_by, lease_until, state_version)
    VALUES (run, thread, a -> 'by', lease, 0);
    RETURN NULL;
END $$;


--
-- Name: proposals; Type: TABLE; Schema: refundgraph; Owner: -
--

CREATE TABLE refundgraph.proposals (
    id text NOT NULL,
    seq bigint NOT NULL,
    thread_id text NOT NULL,
    hosted boolean NOT NULL,
    origin text NOT NULL,
    order_id text NOT NULL,
    customer_id text NOT NULL,
    amount_minor bigint NOT NULL,
    currency text NOT NULL,
    tax_minor bigint NOT NULL,
    shipping_minor bigint NOT NULL,
    lines jsonb NOT NULL,
    items jsonb NOT NULL,
    evidence jsonb NOT NULL,
    facts jsonb NOT NULL,
    checks jsonb NOT NULL,
    flags jsonb NOT NULL,
    outside_minor bigint NOT NULL,
    needs_supervisor boolean NOT NULL,
    exception boolean NOT NULL,
    lowered boolean NOT NULL,
    requested_by text NOT NULL,
    requested_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    status text NOT NULL,
    status_reason text,
    decision jsonb,
    claim jsonb,
    receipts jsonb NOT NULL,
    revision integer NOT NULL,
    notice integer NOT NULL,
    tries integer NOT NULL,
    next_check_at timestamp with time zone,
    claimed_at timestamp with time zone,
    deadline timestamp with time zone,
    CONSTRAINT done_means_a_receipt CHECK (((status <> 'completed'::text) OR (receipts <> '[]'::jsonb))),
    CONSTRAINT nothing_is_paid_without_approval CHECK (((status <> ALL ('{approved,paying,pending,unknown,needs_review,completed}'::text[])) OR COALESCE(((decision ->> 'approved'::text))::boolean, false))),
    CONSTRAINT proposals_amount_minor_check CHECK ((amount_minor > 0))
)
WITH (fillfactor='80');


--
-- Name: proposal_json(refundgraph.proposals); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.proposal_json(p refundgraph.proposals) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (to_jsonb(p) - '{seq,claimed_at,deadline}'::text[]) || jsonb_build_object(
        'in_flight', coalesce(p.deadline > clock_timestamp(), false),
        'untold', EXISTS (SELECT FROM refundgraph.news WHERE proposal_id = p.id),
        'order_version', (SELECT version FROM refundgraph.books WHERE order_id = p.order_id),
        'others_minor', CASE p.status WHEN 'awaiting_approval' THEN (
            SELECT coalesce(sum(amount_minor), 0) FROM refundgraph.proposals
            WHERE order_id = p.order_id AND refundgraph.is_committed(status)
        ) ELSE 0 END
    );
END $$;


--
-- Name: prune_checkpoints(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.prune_checkpoints(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM refundgraph.take_idle_thread(a ->> 'thread_id');
    RETURN to_jsonb(refundgraph.drop_checkpoints(a ->> 'thread_id', (a ->> 'keep_head')::boolean));
END $$;


--
-- Name: prune_threads(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.prune_threads(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
DECLARE
    t record;
    pruned integer := 0;
    last_seq bigint;
BEGIN
    FOR t IN
        SELECT seq, thread_id FROM refundgraph.threads
        WHERE seq > (a ->> 'after')::bigint
            AND pruned_version < state_version
            AND updated_at <= now() - (a ->> 'idle_seconds')::float * interval '1 second'
            AND NOT EXISTS (
                SELECT FROM refundgraph.runs WHERE run_id = threads.run_id AND ended_at IS NULL
            )
            AND NOT EXISTS (
                SELECT FROM refundgraph.proposals p
                WHERE p.thread_id = threads.thread_id AND NOT hosted AND refundgraph.is_active(status)
            )
        ORDER BY seq LIMIT (a ->> 'limit')::integer
        FOR NO KEY UPDATE SKIP LOCKED
    LOOP
        pruned := pruned + refundgraph.drop_checkpoints(t.thread_id, keep_head => true);
        last_seq := t.seq;
    END LOOP;
    RETURN jsonb_build_array(pruned, last_seq);
END $$;


--
-- Name: purge_deltas(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.purge_deltas(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
DECLARE
    purged integer;
BEGIN
    DELETE FROM refundgraph.deltas
    WHERE run_id IN (
        SELECT run_id FROM refundgraph.deltas GROUP BY run_id
        HAVING max(created_at) < now() - (a ->> 'keep_seconds')::float * interval '1 second'
    );
    GET DIAGNOSTICS purged = ROW_COUNT;
    RETURN purged::text::jsonb;
END $$;


--
-- Name: read_book(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.read_book(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
    the_order text := a ->> 'order_id';
BEGIN
    RETURN jsonb_build_object(
        'version', coalesce((SELECT version FROM refundgraph.books WHERE order_id = the_order), 0),
        'proposals', ARRAY(
            SELECT refundgraph.proposal_json(p) FROM refundgraph.proposals p
            WHERE order_id = the_order ORDER BY seq
        ),
        'statements', ARRAY(
            SELECT to_jsonb(s) - 'order_id' FROM refundgraph.statements s WHERE order_id = the_order
        ),
        'repeats', (
            SELECT coalesce(jsonb_object_agg(id, proposal_id), '{}') FROM refundgraph.repeats
            WHERE order_id = the_order
        )
    );
END $$;


--
-- Name: read_events(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.read_events(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
    thread text := a ->> 'thread_id';
    first_id bigint := (a ->> 'after')::bigint;
    last_id bigint := first_id + (a ->> 'limit')::integer;
BEGIN
    RETURN to_jsonb(ARRAY(
        SELECT jsonb_build_array(position, event) FROM (
            SELECT e.id, 0::bigint AS position, e.detail || jsonb_build_object(
                'id', e.id, 'type', e.type, 'run_id', e.run_id, 'text', (
                    SELECT text FROM refundgraph.messages
                    WHERE thread_id = thread AND message_id = e.detail ->> 'message_id'
                )
            ) AS event
            FROM refundgraph.events e
            WHERE e.thread_id = thread AND e.id > first_id AND e.id <= last_id
            UNION ALL
            SELECT after_event_id, position, jsonb_build_object(
                'id', after_event_id, 'type', 'message.delta', 'run_id', run_id,
                'message_id', message_id, 'seq', seq, 'text', text
            )
            FROM refundgraph.deltas d
            WHERE thread_id = thread
                AND ((a ->> 'live')::boolean OR NOT EXISTS (
                    SELECT FROM refundgraph.messages
                    WHERE thread_id = thread AND message_id = d.message_id
                ))
                AND position > (a ->> 'delta_position')::bigint
                AND after_event_id BETWEEN first_id AND last_id
        ) AS merged
        ORDER BY id, position
    ));
END $$;


--
-- Name: read_head(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.read_head(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (
        SELECT jsonb_build_object(
            'customer_id', t.customer_id,
            'state_version', t.state_version,
            'checkpoint_id', t.checkpoint_id,
            'epoch', t.epoch,
            'busy', refundgraph.holds_thread(r),
            'stopped', r.cancel_requested_at IS NOT NULL
        )
        FROM refundgraph.threads t LEFT JOIN refundgraph.runs r USING (run_id)
        WHERE t.thread_id = a ->> 'thread_id'
    );
END $$;


--
-- Name: read_proposal(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.read_proposal(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (SELECT refundgraph.proposal_json(p) FROM refundgraph.proposals p WHERE id = a ->> 'id');
END $$;


--
-- Name: read_run(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.read_run(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (
        SELECT jsonb_build_object('run', refundgraph.run_json(r), 'customer_id', t.customer_id)
        FROM refundgraph.runs r JOIN refundgraph.threads t USING (thread_id)
        WHERE r.run_id = a ->> 'run_id'
    );
END $$;


--
-- Name: read_thread(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.read_thread(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN (
        SELECT refundgraph.thread_json(t) || jsonb_build_object(
            'run', CASE WHEN t.run_id IS NOT NULL THEN refundgraph.run_json(r) END,
            'busy', refundgraph.holds_thread(r),
            'buffered', r.cancel_requested_at IS NOT NULL AND EXISTS (
                SELECT FROM refundgraph.deltas d WHERE run_id = t.run_id AND NOT EXISTS (
                    SELECT FROM refundgraph.messages
                    WHERE thread_id = t.thread_id AND message_id = d.message_id
                )
            ),
            'messages', refundgraph.list_messages(a)
        )
        FROM refundgraph.threads t LEFT JOIN refundgraph.runs r USING (run_id)
        WHERE t.thread_id = a ->> 'thread_id'
    );
END $$;


--
-- Name: refunded_payments(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.refunded_payments(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    SET enable_hashagg TO 'off'
    AS $$
BEGIN
    RETURN to_jsonb(ARRAY(
        SELECT jsonb_build_array(substr(item, 9), ARRAY(
            SELECT jsonb_build_object(
                'proposal_id', id, 'order_id', order_id, 'status', status, 'currency', currency,
                'payout', payout
            )
            FROM refundgraph.proposals, jsonb_array_elements(claim -> 'payouts') payout
            WHERE order_id = ANY (orders) AND payout ->> 'payment_reference' = substr(item, 9)
            ORDER BY seq
        ))
        FROM (
            SELECT item, array_agg(order_id) AS orders FROM refundgraph.balances
            WHERE item LIKE 'payment:%' AND item > 'payment:' || (a ->> 'after')
            GROUP BY item ORDER BY item LIMIT (a ->> 'limit')::integer
        ) payments
        ORDER BY item
    ));
END $$;


--
-- Name: refuse_change(); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE check_violation USING MESSAGE = TG_ARGV[0];
END $$;


--
-- Name: renew_leases(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.renew_leases(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
DECLARE
    lease interval := (a ->> 'lease_seconds')::float * interval '1 second';
    mine text[] := ARRAY(SELECT jsonb_object_keys(a -> 'epochs'));
    held text[] := ARRAY(
        SELECT r.run_id FROM refundgraph.runs r JOIN refundgraph.threads t USING (thread_id)
        WHERE r.run_id = ANY (mine)
            AND r.status IN ('running', 'cancelling')
            AND t.epoch = (a -> 'epochs' ->> r.run_id)::integer
    );
BEGIN
    UPDATE refundgraph.runs SET lease_until = clock_timestamp() + lease
    WHERE run_id IN (
        SELECT run_id FROM refundgraph.runs
        WHERE run_id = ANY (held) AND lease_until < now() + lease * 2 / 3
        FOR UPDATE SKIP LOCKED
    );
    RETURN to_jsonb(ARRAY(SELECT unnest(mine) EXCEPT SELECT unnest(held)));
END $$;


--
-- Name: run_json(refundgraph.runs); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.run_json(r refundgraph.runs) RETURNS jsonb
    LANGUAGE sql STABLE
    AS $$
    SELECT to_jsonb(r) - 'lease_until' - 'deaths'
$$;


--
-- Name: sandbox_list(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.sandbox_list(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN to_jsonb(ARRAY(
        SELECT to_jsonb(r) FROM refundgraph.sandbox_refunds r
        WHERE payment_reference = a ->> 'payment_reference' ORDER BY seq
    ));
END $$;


--
-- Name: sandbox_refund(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.sandbox_refund(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO refundgraph.sandbox_refunds (key, payment_reference, amount_minor)
    VALUES (a ->> 'key', a ->> 'payment_reference', (a ->> 'amount_minor')::bigint)
    ON CONFLICT DO NOTHING;
    RETURN (SELECT to_jsonb(r) FROM refundgraph.sandbox_refunds r WHERE key = a ->> 'key');
END $$;


--
-- Name: save_checkpoints(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.save_checkpoints(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO checkpoint_blobs (thread_id, checkpoint_ns, channel, version, type, blob)
    SELECT c ->> 'thread_id', c ->> 'ns', b ->> 0, b ->> 1, b ->> 2, decode(b ->> 3, 'base64')
    FROM jsonb_array_elements(a) c, jsonb_array_elements(c -> 'blobs') b
    ON CONFLICT DO NOTHING;

    INSERT INTO checkpoints (
        thread_id, checkpoint_ns, checkpoint_id, parent_checkpoint_id, checkpoint, metadata
    )
    SELECT c ->> 'thread_id', c ->> 'ns', c -> 'checkpoint' ->> 'id', c ->> 'parent',
        c -> 'checkpoint', c -> 'metadata'
    FROM jsonb_array_elements(a) c
    ON CONFLICT (thread_id, checkpoint_ns, checkpoint_id)
    DO UPDATE SET checkpoint = excluded.checkpoint, metadata = excluded.metadata;
    RETURN NULL;
END $$;


--
-- Name: save_fragment(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.save_fragment(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
DECLARE
    last refundgraph.deltas;
    t refundgraph.threads;
BEGIN
    SELECT * INTO t FROM refundgraph.threads WHERE thread_id = a ->> 'thread_id' FOR SHARE;
    SELECT * INTO last FROM refundgraph.deltas d
    WHERE run_id = a ->> 'run_id' AND seq = (a ->> 'seq')::numeric AND NOT EXISTS (
        SELECT FROM refundgraph.messages WHERE thread_id = t.thread_id AND message_id = d.message_id
    );
    IF NOT FOUND THEN
        RETURN 'false';
    END IF;
    INSERT INTO refundgraph.messages (
        thread_id, message_id, role, kind, text, citations,
        state_version, publication_status, run_id, checkpoint_id
    )
    SELECT t.thread_id, last.message_id || '.' || last.seq, a ->> 'role', 'fragment',
        string_agg(text, '' ORDER BY seq), '[]',
        t.state_version, 'draft', last.run_id, t.checkpoint_id
    FROM refundgraph.deltas
    WHERE run_id = last.run_id AND message_id = last.message_id AND seq <= last.seq
    ON CONFLICT DO NOTHING;
    RETURN 'true';
END $$;


--
-- Name: save_writes(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.save_writes(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO checkpoint_writes (
        thread_id, checkpoint_ns, checkpoint_id, task_id, task_path, idx, channel, type, blob
    )
    SELECT DISTINCT ON (1, 2, 3, 4, 6)
        t ->> 0, t ->> 1, t ->> 2, t ->> 3, t ->> 4,
        (w ->> 0)::integer, w ->> 1, w ->> 2, decode(w ->> 3, 'base64')
    FROM jsonb_array_elements(a) WITH ORDINALITY AS tasks (t, n), jsonb_array_elements(t -> 5) w
    ORDER BY 1, 2, 3, 4, 6, n DESC
    ON CONFLICT (thread_id, checkpoint_ns, checkpoint_id, task_id, idx)
    DO UPDATE SET channel = excluded.channel, type = excluded.type, blob = excluded.blob
    WHERE excluded.idx < 0;
    RETURN NULL;
END $$;


--
-- Name: seconds_since_sweep(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.seconds_since_sweep(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN (
        SELECT to_jsonb(extract(epoch FROM clock_timestamp() - swept_at))
        FROM refundgraph.installation
    );
END $$;


--
-- Name: threads; Type: TABLE; Schema: refundgraph; Owner: -
--

CREATE TABLE refundgraph.threads (
    thread_id text NOT NULL,
    seq bigint NOT NULL,
    customer_id text,
    checkpoint_id text,
    state_version integer DEFAULT 0 NOT NULL,
    epoch integer DEFAULT 0 NOT NULL,
    run_id text,
    last_event_id integer DEFAULT 0 NOT NULL,
    needs_person text,
    forked_from text,
    forked_version integer,
    pruned_version integer DEFAULT 0 NOT NULL,
    watched_until timestamp with time zone,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
)
WITH (fillfactor='80');


--
-- Name: take_idle_thread(text); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.take_idle_thread(thread text) RETURNS refundgraph.threads
    LANGUAGE plpgsql
    AS $$
DECLARE
    t refundgraph.threads;
    r refundgraph.runs;
BEGIN
    SELECT * INTO t FROM refundgraph.threads WHERE thread_id = thread FOR NO KEY UPDATE;
    SELECT * INTO r FROM refundgraph.runs WHERE run_id = t.run_id FOR UPDATE;
    IF refundgraph.holds_thread(r) THEN
        RAISE 'thread_taken';
    END IF;
    PERFORM refundgraph.end_run(r.run_id, 'Its process stopped answering.');
    UPDATE refundgraph.threads
    SET epoch = epoch + 1, state_version = state_version + 1, updated_at = now()
    WHERE thread_id = thread
    RETURNING * INTO t;
    RETURN t;
END $$;


--
-- Name: thread_entries(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.thread_entries(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN to_jsonb(ARRAY(
        SELECT refundgraph.entry_json(e)
        FROM refundgraph.proposals p JOIN refundgraph.entries e ON e.proposal_id = p.id
        WHERE p.thread_id = a ->> 'thread_id' AND NOT p.hosted
        ORDER BY e.seq DESC LIMIT (a ->> 'limit')::integer
    ));
END $$;


--
-- Name: thread_json(refundgraph.threads); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.thread_json(t refundgraph.threads) RETURNS jsonb
    LANGUAGE sql STABLE
    AS $$
    SELECT jsonb_build_object(
        'thread_id', t.thread_id,
        'customer_id', t.customer_id,
        'state_version', t.state_version,
        'checkpoint_id', t.checkpoint_id,
        'last_event_id', t.last_event_id,
        'needs_person', t.needs_person,
        'updated_at', t.updated_at
    )
$$;


--
-- Name: thread_proposals(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.thread_proposals(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
DECLARE
    thread text := a ->> 'thread_id';
    on_host boolean := (a ->> 'hosted')::boolean;
    latest integer := (a ->> 'latest')::integer;
    listed jsonb[] := ARRAY(
        SELECT refundgraph.proposal_json(p) FROM (
            SELECT seq, p FROM refundgraph.proposals p
            WHERE thread_id = thread AND hosted = on_host ORDER BY seq DESC LIMIT latest
        ) newest
        ORDER BY seq
    );
BEGIN
    IF cardinality(listed) = latest THEN
        listed := ARRAY(
            SELECT (SELECT refundgraph.proposal_json(e) FROM refundgraph.proposals e WHERE id = earlier.id)
            FROM (
                SELECT seq, id FROM refundgraph.proposals
                WHERE thread_id = thread AND hosted = on_host AND refundgraph.is_active(status)
                UNION
                SELECT (SELECT seq FROM refundgraph.proposals WHERE id = proposal_id), proposal_id
                FROM refundgraph.news WHERE thread_id = thread AND NOT on_host
            ) earlier
            WHERE seq < (SELECT seq FROM refundgraph.proposals WHERE id = listed[1] ->> 'id')
            ORDER BY seq
        ) || listed;
    END IF;
    RETURN to_jsonb(listed);
END $$;


--
-- Name: threads_with_news(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.threads_with_news(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN to_jsonb(ARRAY(
        SELECT DISTINCT n.thread_id FROM refundgraph.news n
        WHERE NOT quiet
            AND (SELECT status FROM refundgraph.proposals WHERE id = n.proposal_id) <> 'paying'
            AND NOT EXISTS (
                SELECT FROM refundgraph.runs r WHERE r.thread_id = n.thread_id AND ended_at IS NULL
            )
    ));
END $$;


--
-- Name: void_approvals(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.void_approvals(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
DECLARE
    thread text := a ->> 'thread_id';
    orders text[] := ARRAY(
        SELECT DISTINCT order_id FROM refundgraph.proposals
        WHERE thread_id = thread AND NOT hosted AND refundgraph.is_active(status)
        ORDER BY order_id
    );
    answer text;
BEGIN
    PERFORM FROM refundgraph.books WHERE order_id = ANY (orders) ORDER BY order_id FOR NO KEY UPDATE;
    WITH voided AS (
        UPDATE refundgraph.proposals
        SET status = 'awaiting_approval', status_reason = 'approval_voided', decision = NULL,
            revision = revision + 1, notice = revision + 1, tries = 0, next_check_at = expires_at
        WHERE thread_id = thread AND NOT hosted AND status = 'approved'
        RETURNING id, order_id, status, revision
    ), counted AS (
        UPDATE refundgraph.books SET version = version + 1
        WHERE order_id IN (SELECT order_id FROM voided)
    ), entered AS (
        INSERT INTO refundgraph.entries (proposal_id, kind, status, by, at)
        SELECT id, 'approval_voided', status, a ->> 'by', (a ->> 'at')::timestamptz FROM voided
    )
    INSERT INTO refundgraph.news SELECT id, revision, thread, true FROM voided;

    INSERT INTO refundgraph.stops (thread_id, by, payment)
    SELECT thread, a ->> 'by', CASE WHEN EXISTS (
        SELECT FROM refundgraph.proposals
        WHERE thread_id = thread AND NOT hosted AND (
            claimed_at >= (a ->> 'since')::timestamptz
            OR status IN ('paying', 'pending', 'unknown', 'needs_review')
        )
    ) THEN 'handed_to_provider' ELSE 'none' END
    RETURNING payment INTO answer;
    RETURN to_jsonb(answer);
END $$;


--
-- Name: watch_thread(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.watch_thread(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE refundgraph.threads SET watched_until = now() + interval '60 seconds'
    WHERE thread_id = a ->> 'thread_id'
        AND (watched_until IS NULL OR watched_until < now() + interval '30 seconds');
    RETURN NULL;
END $$;


--
-- Name: without_words(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.without_words(facts jsonb) RETURNS jsonb
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT coalesce(jsonb_object_agg(key, value || '{"words": ""}'), '{}') FROM jsonb_each(facts)
$$;


--
-- Name: write_ledger(jsonb); Type: FUNCTION; Schema: refundgraph; Owner: -
--

CREATE FUNCTION refundgraph.write_ledger(a jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    AS $$
DECLARE
    change jsonb;
    p refundgraph.proposals;
    allowance jsonb := a -> 'allowance';
BEGIN
    PERFORM refundgraph.lock_book(a ->> 'order_id', (a ->> 'version')::integer);
    FOR change IN SELECT jsonb_array_elements(a -> 'changes') LOOP
        p := jsonb_populate_record(NULL::refundgraph.proposals, change -> 'proposal');
        IF change ->> 'kind' = 'proposed' THEN
            p.seq := nextval('refundgraph.proposals_seq_seq');
            INSERT INTO refundgraph.proposals VALUES (p.*);
        ELSE
            UPDATE refundgraph.proposals
            SET status = p.status, status_reason = p.status_reason, decision = p.decision,
                claim = p.claim, receipts = p.receipts, revision = p.revision, notice = p.notice,
                tries = p.tries, next_check_at = p.next_check_at,
                claimed_at = CASE p.status WHEN 'paying' THEN clock_timestamp() ELSE claimed_at END,
                deadline = CASE p.status WHEN 'paying' THEN
                    clock_timestamp() + (a ->> 'send_seconds')::float * interval '1 second'
                END
            WHERE id = p.id AND revision = p.revision - 1
            RETURNING thread_id, hosted INTO p.thread_id, p.hosted;
            IF NOT FOUND THEN
                RAISE 'outdated';
            END IF;
        END IF;
        IF change ->> 'kind' IS NOT NULL THEN
            INSERT INTO refundgraph.entries (proposal_id, kind, status, by, note, at)
            VALUES (
                p.id, change ->> 'kind', p.status, change ->> 'by', change ->> 'note',
                (a ->> 'at')::timestamptz
            );
        END IF;
        IF p.notice = p.revision AND NOT p.hosted THEN
            INSERT INTO refundgraph.news VALUES (p.id, p.revision, p.thread_id);
        END IF;
    END LOOP;

    -- An automatic approval counts all of a customer's orders, so it needs a lock of its own.
    IF allowance <> 'null' THEN
        PERFORM pg_advisory_xact_lock(hashtext('refundgraph.customer'), hashtext(allowance ->> 'customer_id'));
        IF (allowance ->> 'amount_minor')::bigint < (
            SELECT sum(amount_minor) FROM refundgraph.proposals
            WHERE customer_id = allowance ->> 'customer_id'
                AND currency = allowance ->> 'currency'
                AND refundgraph.is_committed(status)
                AND (decision ->> 'at')::timestamptz >= (allowance ->> 'since')::timestamptz
        ) THEN
            RAISE 'over_allowance';
        END IF;
    END IF;
    RETURN NULL;
END $$;


--
-- Name: checkpoint_blobs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.checkpoint_blobs (
    thread_id text NOT NULL,
    checkpoint_ns text DEFAULT ''::text NOT NULL,
    channel text NOT NULL,
    version text NOT NULL,
    type text NOT NULL,
    blob bytea
);


--
-- Name: checkpoint_migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.checkpoint_migrations (
    v integer NOT NULL
);


--
-- Name: checkpoint_writes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.checkpoint_writes (
    thread_id text NOT NULL,
    checkpoint_ns text DEFAULT ''::text NOT NULL,
    checkpoint_id text NOT NULL,
    task_id text NOT NULL,
    idx integer NOT NULL,
    channel text NOT NULL,
    type text,
    blob bytea NOT NULL,
    task_path text DEFAULT ''::text NOT NULL
);


--
-- Name: checkpoints; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.checkpoints (
    thread_id text NOT NULL,
    checkpoint_ns text DEFAULT ''::text NOT NULL,
    checkpoint_id text NOT NULL,
    parent_checkpoint_id text,
    type text,
    checkpoint jsonb NOT NULL,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL
);


--
-- Name: balances; Type: TABLE; Schema: refundgraph; Owner: -
--

CREATE TABLE refundgraph.balances (
    order_id text NOT NULL,
    item text NOT NULL,
    taken bigint NOT NULL,
    cap bigint NOT NULL,
    CONSTRAINT refunds_stay_within_what_was_paid CHECK (((taken >= 0) AND (taken <= cap)))
);


--
-- Name: books; Type: TABLE; Schema: refundgraph; Owner: -
--

CREATE TABLE refundgraph.books (
    order_id text NOT NULL,
    version integer NOT NULL
)
WITH (fillfactor='80');


--
-- Name: deltas; Type: TABLE; Schema: refundgraph; Owner: -
--

CREATE UNLOGGED TABLE refundgraph.deltas (
    run_id text NOT NULL,
    seq integer NOT NULL,
    "position" bigint NOT NULL,
    thread_id text NOT NULL,
    after_event_id integer NOT NULL,
    message_id text NOT NULL,
    text text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: deltas_position_seq; Type: SEQUENCE; Schema: refundgraph; Owner: -
--

ALTER TABLE refundgraph.deltas ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME refundgraph.deltas_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: entries_seq_seq; Type: SEQUENCE; Schema: refundgraph; Owner: -
--

ALTER TABLE refundgraph.entries ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME refundgraph.entries_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: events; Type: TABLE; Schema: refundgraph; Owner: -
--

CREATE TABLE refundgraph.events (
    thread_id text NOT NULL,
    id integer NOT NULL,
    type text NOT NULL,
    run_id text NOT NULL,
    detail jsonb NOT NULL
);


--
-- Name: imported_orders; Type: TABLE; Schema: refundgraph; Owner: -
--

CREATE TABLE refundgraph.imported_orders (
    id text NOT NULL,
    customer_id text NOT NULL,
    dated_at timestamp with time zone,
    body json NOT NULL
);


--
-- Name: installation; Type: TABLE; Schema: refundgraph; Owner: -
--

CREATE TABLE refundgraph.installation (
    singleton boolean DEFAULT true NOT NULL,
    version integer DEFAULT 0 NOT NULL,
    functions text,
    provider text,
    swept_at timestamp with time zone,
    CONSTRAINT installation_singleton_check CHECK (singleton)
);


--
-- Name: messages; Type: TABLE; Schema: refundgraph; Owner: -
--

CREATE TABLE refundgraph.messages (
    thread_id text NOT NULL,
    message_id text NOT NULL,
    seq bigint NOT NULL,
    role text NOT NULL,
    kind text NOT NULL,
    text text NOT NULL,
    citations jsonb NOT NULL,
    proposal_id text,
    state_version integer NOT NULL,
    publication_status text NOT NULL,
    run_id text,
    checkpoint_id text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: messages_seq_seq; Type: SEQUENCE; Schema: refundgraph; Owner: -
--

ALTER TABLE refundgraph.messages ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME refundgraph.messages_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: news; Type: TABLE; Schema: refundgraph; Owner: -
--

CREATE TABLE refundgraph.news (
    proposal_id text NOT NULL,
    revision integer NOT NULL,
    thread_id text NOT NULL,
    quiet boolean DEFAULT false NOT NULL
);


--
-- Name: proposals_seq_seq; Type: SEQUENCE; Schema: refundgraph; Owner: -
--

CREATE SEQUENCE refundgraph.proposals_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: proposals_seq_seq; Type: SEQUENCE OWNED BY; Schema: refundgraph; Owner: -
--

ALTER SEQUENCE refundgraph.proposals_seq_seq OWNED BY refundgraph.proposals.seq;


--
-- Name: repeats; Type: TABLE; Schema: refundgraph; Owner: -
--

CREATE TABLE refundgraph.repeats (
    order_id text NOT NULL,
    id text NOT NULL,
    proposal_id text NOT NULL
);


--
-- Name: sandbox_refunds; Type: TABLE; Schema: refundgraph; Owner: -
--

CREATE TABLE refundgraph.sandbox_refunds (
    key text NOT NULL,
    seq bigint NOT NULL,
    payment_reference text NOT NULL,
    amount_minor bigint NOT NULL
);


--
-- Name: sandbox_refunds_seq_seq; Type: SEQUENCE; Schema: refundgraph; Owner: -
--

ALTER TABLE refundgraph.sandbox_refunds ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME refundgraph.sandbox_refunds_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: statements; Type: TABLE; Schema: refundgraph; Owner: -
--

CREATE TABLE refundgraph.statements (
    order_id text NOT NULL,
    line_ids jsonb NOT NULL,
    facts jsonb NOT NULL
);


--
-- Name: stops; Type: TABLE; Schema: refundgraph; Owner: -
--

CREATE TABLE refundgraph.stops (
    thread_id text NOT NULL,
    by text NOT NULL,
    payment text NOT NULL,
    recorded_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);


--
-- Name: threads_seq_seq; Type: SEQUENCE; Schema: refundgraph; Owner: -
--

ALTER TABLE refundgraph.threads ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME refundgraph.threads_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: proposals seq; Type: DEFAULT; Schema: refundgraph; Owner: -
--

ALTER TABLE ONLY refundgraph.proposals ALTER COLUMN seq SET DEFAULT nextval('refundgraph.proposals_seq_seq'::regclass);


--
-- Data for Name: checkpoint_blobs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoint_blobs VALUES ('waiting', '', '__start__', '0000001.eaf84add', 'msgpack', '\x83a47461736ba76d657373616765a86d657373616765739185a26964d9203036633163303665333739633434303538666563376133386164663365363662a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313030313fa46b696e64a474657874a6617574686f72a6632d31303031ab637573746f6d65725f6964a6632d31303031');
INSERT INTO public.checkpoint_blobs VALUES ('waiting', '', 'messages', '0000002.f6fa741f', 'msgpack', '\x9185a26964d9203036633163303665333739633434303538666563376133386164663365363662a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313030313fa46b696e64a474657874a6617574686f72a6632d31303031');
INSERT INTO public.checkpoint_blobs VALUES ('waiting', '', 'talk', '0000003.2545521e', 'msgpack', '\x8aa5686561726481d9203036633163303665333739633434303538666563376133386164663365363662c0a56c6174657280aa6d6573736167655f6964d9203036633163303665333739633434303538666563376133386164663365363662a5737465707301a772656675736564c0ab68616e6465645f6261636bc2a86f726465725f6964a431303031a4726f6c65aa7370656369616c697374a57175657279d93e43616e204920676574206120726566756e6420666f72206f7264657220313030313f20497320746865206974656d207374696c6c20756e6f70656e65643fa46e65787492aa6c6f61645f6f72646572ad7365617263685f706f6c696379');
INSERT INTO public.checkpoint_blobs VALUES ('waiting', '', 'order', '0000004.6263aeb2', 'msgpack', '\x87a26964a431303031ab637573746f6d65725f6964a6632d31303031a863757272656e6379a3455552a6737461747573a964656c697665726564ac64656c6976657265645f6174b4323032362d31322d32385431323a30303a30305aa56c696e65739184a26964a131a46e616d65a94465736b206c616d70a87175616e7469747901b0756e69745f70726963655f6d696e6f7264a87061796d656e74739182a97265666572656e6365a770695f31303031ac616d6f756e745f6d696e6f7264');
INSERT INTO public.checkpoint_blobs VALUES ('waiting', '', 'talk', '0000004.6263aeb2', 'msgpack', '\x8ba5686561726481d9203036633163303665333739633434303538666563376133386164663365363662c0a56c6174657280aa6d6573736167655f6964d9203036633163303665333739633434303538666563376133386164663365363662a5737465707301a772656675736564c0ab68616e6465645f6261636bc2a86f726465725f6964a431303031a4726f6c65aa7370656369616c697374a57175657279d93e43616e204920676574206120726566756e6420666f72206f7264657220313030313f20497320746865206974656d207374696c6c20756e6f70656e65643fa46e65787492aa6c6f61645f6f72646572ad7365617263685f706f6c696379aa6c6f616465645f666f72d9203036633163303665333739633434303538666563376133386164663365363662');
INSERT INTO public.checkpoint_blobs VALUES ('waiting', '', 'found', '0000004.6263aeb2', 'msgpack', '\x83a57175657279d93e43616e204920676574206120726566756e6420666f72206f7264657220313030313f20497320746865206974656d207374696c6c20756e6f70656e65643fa870617373616765739283a86369746174696f6eb872657475726e732d706f6c6963793a73656374696f6e2d33a57469746c65ae556e6f70656e6564206974656d73a474657874d94c556e6f70656e6564206974656d732063616e2062652072657475726e65642077697468696e2033302064617973206f662064656c697665727920666f7220612066756c6c20726566756e642e83a86369746174696f6eb872657475726e732d706f6c6963793a73656374696f6e2d34a57469746c65ac4661756c7479206974656d73a474657874d93741206661756c7479206974656d20697320726566756e6465642077686574686572206f72206e6f7420697420776173206f70656e65642ea862795f776f726473c3');
INSERT INTO public.checkpoint_blobs VALUES ('waiting', '', 'messages', '0000005.3866a949', 'msgpack', '\x9185a26964d9203036633163303665333739633434303538666563376133386164663365363662a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313030313fa46b696e64a474657874a6617574686f72a6632d31303031');
INSERT INTO public.checkpoint_blobs VALUES ('waiting', '', 'draft', '0000005.3866a949', 'msgpack', '\x86a26964d92530366331633036653337396334343035386665633761333861646633653636623a31303031a86f726465725f6964a431303031a56c696e6573c0a5666163747380ac7265717565737465645f6279a6632d31303031ac7265717565737465645f6174b9323032372d30312d30325431323a30303a30302b30303a3030');
INSERT INTO public.checkpoint_blobs VALUES ('waiting', '', 'talk', '0000005.3866a949', 'msgpack', '\x8fa5686561726480a56c6174657280aa6d6573736167655f6964d9203036633163303665333739633434303538666563376133386164663365363662a5737465707302a772656675736564c0ab68616e6465645f6261636bc2a86f726465725f6964a431303031a4726f6c65aa7370656369616c697374a57175657279a0a46e65787491a6617373657373aa6c6f616465645f666f72c0a864726166745f6964d92530366331633036653337396334343035386665633761333861646633653636623a31303031a561736b6564c0a76f66666572656490a66d697373657300');
INSERT INTO public.checkpoint_blobs VALUES ('waiting', '', 'messages', '0000006.9429a1bd', 'msgpack', '\x9285a26964d9203036633163303665333739633434303538666563376133386164663365363662a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313030313fa46b696e64a474657874a6617574686f72a6632d3130303185a26964d9203133616634383233343139653465363161343262653436376561373837393635a4726f6c65a9617373697374616e74a7636f6e74656e74bb497320746865206974656d207374696c6c20756e6f70656e65643fa46b696e64a87175657374696f6ea96369746174696f6e7391b872657475726e732d706f6c6963793a73656374696f6e2d33');
INSERT INTO public.checkpoint_blobs VALUES ('waiting', '', 'draft', '0000006.9429a1bd', 'msgpack', '\x87a26964d92530366331633036653337396334343035386665633761333861646633653636623a31303031a86f726465725f6964a431303031a56c696e6573c0a5666163747380ac7265717565737465645f6279a6632d31303031ac7265717565737465645f6174b9323032372d30312d30325431323a30303a30302b30303a3030a561736b6564a8756e6f70656e6564');
INSERT INTO public.checkpoint_blobs VALUES ('waiting', '', '__start__', '0000008.fa4950f7', 'msgpack', '\x82a47461736ba76d657373616765a86d657373616765739185a26964d9203130663339613563336137363432653161393730326464356465323561623563a4726f6c65a475736572a7636f6e74656e74af497420697320756e6f70656e65642ea46b696e64a474657874a6617574686f72a6632d31303031');
INSERT INTO public.checkpoint_blobs VALUES ('waiting', '', 'messages', '0000009.ffc2c4a0', 'msgpack', '\x9385a26964d9203036633163303665333739633434303538666563376133386164663365363662a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313030313fa46b696e64a474657874a6617574686f72a6632d3130303185a26964d9203133616634383233343139653465363161343262653436376561373837393635a4726f6c65a9617373697374616e74a7636f6e74656e74bb497320746865206974656d207374696c6c20756e6f70656e65643fa46b696e64a87175657374696f6ea96369746174696f6e7391b872657475726e732d706f6c6963793a73656374696f6e2d3385a26964d9203130663339613563336137363432653161393730326464356465323561623563a4726f6c65a475736572a7636f6e74656e74af497420697320756e6f70656e65642ea46b696e64a474657874a6617574686f72a6632d31303031');
INSERT INTO public.checkpoint_blobs VALUES ('waiting', '', 'messages', '0000010.c9cff3ed', 'msgpack', '\x9385a26964d9203036633163303665333739633434303538666563376133386164663365363662a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313030313fa46b696e64a474657874a6617574686f72a6632d3130303185a26964d9203133616634383233343139653465363161343262653436376561373837393635a4726f6c65a9617373697374616e74a7636f6e74656e74bb497320746865206974656d207374696c6c20756e6f70656e65643fa46b696e64a87175657374696f6ea96369746174696f6e7391b872657475726e732d706f6c6963793a73656374696f6e2d3385a26964d9203130663339613563336137363432653161393730326464356465323561623563a4726f6c65a475736572a7636f6e74656e74af497420697320756e6f70656e65642ea46b696e64a474657874a6617574686f72a6632d31303031');
INSERT INTO public.checkpoint_blobs VALUES ('waiting', '', 'draft', '0000010.c9cff3ed', 'msgpack', '\x86a26964d92531306633396135633361373634326531613937303264643564653235616235633a31303031a86f726465725f6964a431303031a56c696e6573c0a5666163747381a8756e6f70656e656483a576616c7565c3a5776f726473af497420697320756e6f70656e65642ea377686fa6632d31303031ac7265717565737465645f6279a6632d31303031ac7265717565737465645f6174b9323032372d30312d30325431323a30303a30302b30303a3030');
INSERT INTO public.checkpoint_blobs VALUES ('waiting', '', 'talk', '0000010.c9cff3ed', 'msgpack', '\x8fa5686561726480a56c6174657280aa6d6573736167655f6964d9203130663339613563336137363432653161393730326464356465323561623563a5737465707301a772656675736564c0ab68616e6465645f6261636bc2a86f726465725f6964a431303031a4726f6c65aa7370656369616c697374a57175657279a0a46e65787491aa6c6f61645f6f72646572aa6c6f616465645f666f72c0a864726166745f6964d92531306633396135633361373634326531613937303264643564653235616235633a31303031a561736b6564c0a76f66666572656490a66d697373657300');
INSERT INTO public.checkpoint_blobs VALUES ('waiting', '', 'order', '0000011.1c76afe0', 'msgpack', '\x87a26964a431303031ab637573746f6d65725f6964a6632d31303031a863757272656e6379a3455552a6737461747573a964656c697665726564ac64656c6976657265645f6174b4323032362d31322d32385431323a30303a30305aa56c696e65739184a26964a131a46e616d65a94465736b206c616d70a87175616e7469747901b0756e69745f70726963655f6d696e6f7264a87061796d656e74739182a97265666572656e6365a770695f31303031ac616d6f756e745f6d696e6f7264');
INSERT INTO public.checkpoint_blobs VALUES ('waiting', '', 'messages', '0000012.b690b57e', 'msgpack', '\x9485a26964d9203036633163303665333739633434303538666563376133386164663365363662a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313030313fa46b696e64a474657874a6617574686f72a6632d3130303185a26964d9203133616634383233343139653465363161343262653436376561373837393635a4726f6c65a9617373697374616e74a7636f6e74656e74bb497320746865206974656d207374696c6c20756e6f70656e65643fa46b696e64a87175657374696f6ea96369746174696f6e7391b872657475726e732d706f6c6963793a73656374696f6e2d3385a26964d9203130663339613563336137363432653161393730326464356465323561623563a4726f6c65a475736572a7636f6e74656e74af497420697320756e6f70656e65642ea46b696e64a474657874a6617574686f72a6632d3130303186a26964d92265316135393438663162376130306536663865636631633235373963653061642e31a4726f6c65a9617373697374616e74a7636f6e74656e74d9804920686176652070726f706f736564206120726566756e64206f6620312e30302045555220666f72206f72646572203130303120283120c397204465736b206c616d70292e2049742069732077616974696e6720666f7220617070726f76616c2c20616e64206e6f7468696e6720686173206265656e2070616964207965742ea46b696e64a870726f706f73616ca96369746174696f6e7392b872657475726e732d706f6c6963793a73656374696f6e2d33aa6f726465723a31303031ab70726f706f73616c5f6964d9206531613539343866316237613030653666386563663163323537396365306164');
INSERT INTO public.checkpoint_blobs VALUES ('question', '', '__start__', '0000001.63ef6aac', 'msgpack', '\x83a47461736ba76d657373616765a86d657373616765739185a26964d9203233323963383738343339323461303362363430616530623238336162366234a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313030323fa46b696e64a474657874a6617574686f72a6632d31303031ab637573746f6d65725f6964a6632d31303031');
INSERT INTO public.checkpoint_blobs VALUES ('question', '', 'messages', '0000002.9c4ea688', 'msgpack', '\x9185a26964d9203233323963383738343339323461303362363430616530623238336162366234a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313030323fa46b696e64a474657874a6617574686f72a6632d31303031');
INSERT INTO public.checkpoint_blobs VALUES ('question', '', 'talk', '0000003.f8486e26', 'msgpack', '\x8aa5686561726481d9203233323963383738343339323461303362363430616530623238336162366234c0a56c6174657280aa6d6573736167655f6964d9203233323963383738343339323461303362363430616530623238336162366234a5737465707301a772656675736564c0ab68616e6465645f6261636bc2a86f726465725f6964a431303032a4726f6c65aa7370656369616c697374a57175657279d93e43616e204920676574206120726566756e6420666f72206f7264657220313030323f20497320746865206974656d207374696c6c20756e6f70656e65643fa46e65787492aa6c6f61645f6f72646572ad7365617263685f706f6c696379');
INSERT INTO public.checkpoint_blobs VALUES ('question', '', 'order', '0000004.db532cd6', 'msgpack', '\x87a26964a431303032ab637573746f6d65725f6964a6632d31303031a863757272656e6379a3455552a6737461747573a964656c697665726564ac64656c6976657265645f6174b4323032362d31322d32385431323a30303a30305aa56c696e65739184a26964a131a46e616d65a94465736b206c616d70a87175616e7469747901b0756e69745f70726963655f6d696e6f72ccc8a87061796d656e74739182a97265666572656e6365a770695f31303032ac616d6f756e745f6d696e6f72ccc8');
INSERT INTO public.checkpoint_blobs VALUES ('question', '', 'talk', '0000004.db532cd6', 'msgpack', '\x8ba5686561726481d9203233323963383738343339323461303362363430616530623238336162366234c0a56c6174657280aa6d6573736167655f6964d9203233323963383738343339323461303362363430616530623238336162366234a5737465707301a772656675736564c0ab68616e6465645f6261636bc2a86f726465725f6964a431303032a4726f6c65aa7370656369616c697374a57175657279d93e43616e204920676574206120726566756e6420666f72206f7264657220313030323f20497320746865206974656d207374696c6c20756e6f70656e65643fa46e65787492aa6c6f61645f6f72646572ad7365617263685f706f6c696379aa6c6f616465645f666f72d9203233323963383738343339323461303362363430616530623238336162366234');
INSERT INTO public.checkpoint_blobs VALUES ('question', '', 'found', '0000004.db532cd6', 'msgpack', '\x83a57175657279d93e43616e204920676574206120726566756e6420666f72206f7264657220313030323f20497320746865206974656d207374696c6c20756e6f70656e65643fa870617373616765739283a86369746174696f6eb872657475726e732d706f6c6963793a73656374696f6e2d33a57469746c65ae556e6f70656e6564206974656d73a474657874d94c556e6f70656e6564206974656d732063616e2062652072657475726e65642077697468696e2033302064617973206f662064656c697665727920666f7220612066756c6c20726566756e642e83a86369746174696f6eb872657475726e732d706f6c6963793a73656374696f6e2d34a57469746c65ac4661756c7479206974656d73a474657874d93741206661756c7479206974656d20697320726566756e6465642077686574686572206f72206e6f7420697420776173206f70656e65642ea862795f776f726473c3');
INSERT INTO public.checkpoint_blobs VALUES ('question', '', 'messages', '0000005.ac372a46', 'msgpack', '\x9185a26964d9203233323963383738343339323461303362363430616530623238336162366234a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313030323fa46b696e64a474657874a6617574686f72a6632d31303031');
INSERT INTO public.checkpoint_blobs VALUES ('question', '', 'draft', '0000005.ac372a46', 'msgpack', '\x86a26964d92532333239633837383433393234613033623634306165306232383361623662343a31303032a86f726465725f6964a431303032a56c696e6573c0a5666163747380ac7265717565737465645f6279a6632d31303031ac7265717565737465645f6174b9323032372d30312d30325431323a30303a30302b30303a3030');
INSERT INTO public.checkpoint_blobs VALUES ('question', '', 'talk', '0000005.ac372a46', 'msgpack', '\x8fa5686561726480a56c6174657280aa6d6573736167655f6964d9203233323963383738343339323461303362363430616530623238336162366234a5737465707302a772656675736564c0ab68616e6465645f6261636bc2a86f726465725f6964a431303032a4726f6c65aa7370656369616c697374a57175657279a0a46e65787491a6617373657373aa6c6f616465645f666f72c0a864726166745f6964d92532333239633837383433393234613033623634306165306232383361623662343a31303032a561736b6564c0a76f66666572656490a66d697373657300');
INSERT INTO public.checkpoint_blobs VALUES ('question', '', 'messages', '0000006.6e060657', 'msgpack', '\x9285a26964d9203233323963383738343339323461303362363430616530623238336162366234a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313030323fa46b696e64a474657874a6617574686f72a6632d3130303185a26964d9206237303531666530353138363438616538313063356339363038313335303061a4726f6c65a9617373697374616e74a7636f6e74656e74bb497320746865206974656d207374696c6c20756e6f70656e65643fa46b696e64a87175657374696f6ea96369746174696f6e7391b872657475726e732d706f6c6963793a73656374696f6e2d33');
INSERT INTO public.checkpoint_blobs VALUES ('question', '', 'draft', '0000006.6e060657', 'msgpack', '\x87a26964d92532333239633837383433393234613033623634306165306232383361623662343a31303032a86f726465725f6964a431303032a56c696e6573c0a5666163747380ac7265717565737465645f6279a6632d31303031ac7265717565737465645f6174b9323032372d30312d30325431323a30303a30302b30303a3030a561736b6564a8756e6f70656e6564');
INSERT INTO public.checkpoint_blobs VALUES ('cancelled', '', '__start__', '0000001.ef28c631', 'msgpack', '\x84a47461736ba772657175657374a86d6573736167657390ab637573746f6d65725f6964a6632d31303031a5647261667486a26964d9203631626336663061663966393463323261306664386638383630333035623337a86f726465725f6964a431303033a56c696e6573c0a5666163747381a8756e6f70656e656483a576616c7565c3a5776f726473a0a377686fa6632d31303031ac7265717565737465645f6279a6632d31303031ac7265717565737465645f6174b9323032372d30312d30325431323a30303a30302b30303a3030');
INSERT INTO public.checkpoint_blobs VALUES ('cancelled', '', 'messages', '0000002.0e6c7b57', 'msgpack', '\x90');
INSERT INTO public.checkpoint_blobs VALUES ('cancelled', '', 'draft', '0000002.0e6c7b57', 'msgpack', '\x86a26964d9203631626336663061663966393463323261306664386638383630333035623337a86f726465725f6964a431303033a56c696e6573c0a5666163747381a8756e6f70656e656483a576616c7565c3a5776f726473a0a377686fa6632d31303031ac7265717565737465645f6279a6632d31303031ac7265717565737465645f6174b9323032372d30312d30325431323a30303a30302b30303a3030');
INSERT INTO public.checkpoint_blobs VALUES ('cancelled', '', 'order', '0000003.26f1d90d', 'msgpack', '\x87a26964a431303033ab637573746f6d65725f6964a6632d31303031a863757272656e6379a3455552a6737461747573a964656c697665726564ac64656c6976657265645f6174b4323032362d31322d32385431323a30303a30305aa56c696e65739184a26964a131a46e616d65a94465736b206c616d70a87175616e7469747901b0756e69745f70726963655f6d696e6f72cd012ca87061796d656e74739182a97265666572656e6365a770695f31303033ac616d6f756e745f6d696e6f72cd012c');
INSERT INTO public.checkpoint_blobs VALUES ('forked', '', '__start__', '0000001.df6509b5', 'msgpack', '\x83a47461736ba76d657373616765a86d657373616765739185a26964d9203761316431343264393638323461643361326230363332636233323766343363a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313030343fa46b696e64a474657874a6617574686f72a6632d31303031ab637573746f6d65725f6964a6632d31303031');
INSERT INTO public.checkpoint_blobs VALUES ('forked', '', 'messages', '0000002.71456d07', 'msgpack', '\x9185a26964d9203761316431343264393638323461643361326230363332636233323766343363a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313030343fa46b696e64a474657874a6617574686f72a6632d31303031');
INSERT INTO public.checkpoint_blobs VALUES ('forked', '', 'talk', '0000003.27f7072f', 'msgpack', '\x8aa5686561726481d9203761316431343264393638323461643361326230363332636233323766343363c0a56c6174657280aa6d6573736167655f6964d9203761316431343264393638323461643361326230363332636233323766343363a5737465707301a772656675736564c0ab68616e6465645f6261636bc2a86f726465725f6964a431303034a4726f6c65aa7370656369616c697374a57175657279d93e43616e204920676574206120726566756e6420666f72206f7264657220313030343f20497320746865206974656d207374696c6c20756e6f70656e65643fa46e65787492aa6c6f61645f6f72646572ad7365617263685f706f6c696379');
INSERT INTO public.checkpoint_blobs VALUES ('overwritten', '', 'order', '0000004.29fb92be', 'msgpack', '\x87a26964a431303039ab637573746f6d65725f6964a6632d31303031a863757272656e6379a3455552a6737461747573a964656c697665726564ac64656c6976657265645f6174b4323032362d31322d32385431323a30303a30305aa56c696e65739184a26964a131a46e616d65a94465736b206c616d70a87175616e7469747901b0756e69745f70726963655f6d696e6f72cd0384a87061796d656e74739182a97265666572656e6365a770695f31303039ac616d6f756e745f6d696e6f72cd0384');
INSERT INTO public.checkpoint_blobs VALUES ('overwritten', '', 'talk', '0000004.29fb92be', 'msgpack', '\x8ba5686561726481d9203735316338393865643062373432613238646235303664383166306630366261c0a56c6174657280aa6d6573736167655f6964d9203735316338393865643062373432613238646235303664383166306630366261a5737465707301a772656675736564c0ab68616e6465645f6261636bc2a86f726465725f6964a431303039a4726f6c65aa7370656369616c697374a57175657279d93e43616e204920676574206120726566756e6420666f72206f7264657220313030393f20497320746865206974656d207374696c6c20756e6f70656e65643fa46e65787492aa6c6f61645f6f72646572ad7365617263685f706f6c696379aa6c6f616465645f666f72d9203735316338393865643062373432613238646235303664383166306630366261');
INSERT INTO public.checkpoint_blobs VALUES ('overwritten', '', 'found', '0000004.29fb92be', 'msgpack', '\x83a57175657279d93e43616e204920676574206120726566756e6420666f72206f7264657220313030393f20497320746865206974656d207374696c6c20756e6f70656e65643fa870617373616765739283a86369746174696f6eb872657475726e732d706f6c6963793a73656374696f6e2d33a57469746c65ae556e6f70656e6564206974656d73a474657874d94c556e6f70656e6564206974656d732063616e2062652072657475726e65642077697468696e2033302064617973206f662064656c697665727920666f7220612066756c6c20726566756e642e83a86369746174696f6eb872657475726e732d706f6c6963793a73656374696f6e2d34a57469746c65ac4661756c7479206974656d73a474657874d93741206661756c7479206974656d20697320726566756e6465642077686574686572206f72206e6f7420697420776173206f70656e65642ea862795f776f726473c3');
INSERT INTO public.checkpoint_blobs VALUES ('overwritten', '', 'messages', '0000005.6bb8605e', 'msgpack', '\x9185a26964d9203735316338393865643062373432613238646235303664383166306630366261a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313030393fa46b696e64a474657874a6617574686f72a6632d31303031');
INSERT INTO public.checkpoint_blobs VALUES ('overwritten', '', 'draft', '0000005.6bb8605e', 'msgpack', '\x86a26964d92537353163383938656430623734326132386462353036643831663066303662613a31303039a86f726465725f6964a431303039a56c696e6573c0a5666163747380ac7265717565737465645f6279a6632d31303031ac7265717565737465645f6174b9323032372d30312d30325431323a30303a30302b30303a3030');
INSERT INTO public.checkpoint_blobs VALUES ('overwritten', '', 'talk', '0000005.6bb8605e', 'msgpack', '\x8fa5686561726480a56c6174657280aa6d6573736167655f6964d9203735316338393865643062373432613238646235303664383166306630366261a5737465707302a772656675736564c0ab68616e6465645f6261636bc2a86f726465725f6964a431303039a4726f6c65aa7370656369616c697374a57175657279a0a46e65787491a6617373657373aa6c6f616465645f666f72c0a864726166745f6964d92537353163383938656430623734326132386462353036643831663066303662613a31303039a561736b6564c0a76f66666572656490a66d697373657300');
INSERT INTO public.checkpoint_blobs VALUES ('overwritten', '', 'messages', '0000006.746172f1', 'msgpack', '\x9285a26964d9203735316338393865643062373432613238646235303664383166306630366261a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313030393fa46b696e64a474657874a6617574686f72a6632d3130303185a26964d9203162646663373862633231313465356339306231663830396431313633363638a4726f6c65a9617373697374616e74a7636f6e74656e74bb497320746865206974656d207374696c6c20756e6f70656e65643fa46b696e64a87175657374696f6ea96369746174696f6e7391b872657475726e732d706f6c6963793a73656374696f6e2d33');
INSERT INTO public.checkpoint_blobs VALUES ('overwritten', '', 'draft', '0000006.746172f1', 'msgpack', '\x87a26964d92537353163383938656430623734326132386462353036643831663066303662613a31303039a86f726465725f6964a431303039a56c696e6573c0a5666163747380ac7265717565737465645f6279a6632d31303031ac7265717565737465645f6174b9323032372d30312d30325431323a30303a30302b30303a3030a561736b6564a8756e6f70656e6564');
INSERT INTO public.checkpoint_blobs VALUES ('interleaved', '', '__start__', '0000001.927f9a0d', 'msgpack', '\x83a47461736ba76d657373616765a86d657373616765739185a26964d9206664313166653663633765623463613939353237356631663133303263633931a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313031303fa46b696e64a474657874a6617574686f72a6632d31303031ab637573746f6d65725f6964a6632d31303031');
INSERT INTO public.checkpoint_blobs VALUES ('interleaved', '', 'messages', '0000002.c0b53978', 'msgpack', '\x9185a26964d9206664313166653663633765623463613939353237356631663133303263633931a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313031303fa46b696e64a474657874a6617574686f72a6632d31303031');
INSERT INTO public.checkpoint_blobs VALUES ('interleaved', '', 'talk', '0000003.158854c5', 'msgpack', '\x8aa5686561726481d9206664313166653663633765623463613939353237356631663133303263633931c0a56c6174657280aa6d6573736167655f6964d9206664313166653663633765623463613939353237356631663133303263633931a5737465707301a772656675736564c0ab68616e6465645f6261636bc2a86f726465725f6964a431303130a4726f6c65aa7370656369616c697374a57175657279d93e43616e204920676574206120726566756e6420666f72206f7264657220313031303f20497320746865206974656d207374696c6c20756e6f70656e65643fa46e65787492aa6c6f61645f6f72646572ad7365617263685f706f6c696379');
INSERT INTO public.checkpoint_blobs VALUES ('edited', '', 'order', '0000004.e0e96f32', 'msgpack', '\x87a26964a431303131ab637573746f6d65725f6964a6632d31303031a863757272656e6379a3455552a6737461747573a964656c697665726564ac64656c6976657265645f6174b4323032362d31322d32385431323a30303a30305aa56c696e65739184a26964a131a46e616d65a94465736b206c616d70a87175616e7469747901b0756e69745f70726963655f6d696e6f72cd044ca87061796d656e74739182a97265666572656e6365a770695f31303131ac616d6f756e745f6d696e6f72cd044c');
INSERT INTO public.checkpoint_blobs VALUES ('edited', '', 'talk', '0000004.e0e96f32', 'msgpack', '\x8ba5686561726481d9203966623739633234333939663432666639626432663963383462656334623634c0a56c6174657280aa6d6573736167655f6964d9203966623739633234333939663432666639626432663963383462656334623634a5737465707301a772656675736564c0ab68616e6465645f6261636bc2a86f726465725f6964a431303131a4726f6c65aa7370656369616c697374a57175657279d93e43616e204920676574206120726566756e6420666f72206f7264657220313031313f20497320746865206974656d207374696c6c20756e6f70656e65643fa46e65787492aa6c6f61645f6f72646572ad7365617263685f706f6c696379aa6c6f616465645f666f72d9203966623739633234333939663432666639626432663963383462656334623634');
INSERT INTO public.checkpoint_blobs VALUES ('edited', '', 'found', '0000004.e0e96f32', 'msgpack', '\x83a57175657279d93e43616e204920676574206120726566756e6420666f72206f7264657220313031313f20497320746865206974656d207374696c6c20756e6f70656e65643fa870617373616765739283a86369746174696f6eb872657475726e732d706f6c6963793a73656374696f6e2d33a57469746c65ae556e6f70656e6564206974656d73a474657874d94c556e6f70656e6564206974656d732063616e2062652072657475726e65642077697468696e2033302064617973206f662064656c697665727920666f7220612066756c6c20726566756e642e83a86369746174696f6eb872657475726e732d706f6c6963793a73656374696f6e2d34a57469746c65ac4661756c7479206974656d73a474657874d93741206661756c7479206974656d20697320726566756e6465642077686574686572206f72206e6f7420697420776173206f70656e65642ea862795f776f726473c3');
INSERT INTO public.checkpoint_blobs VALUES ('edited', '', 'messages', '0000005.8c06cdb0', 'msgpack', '\x9185a26964d9203966623739633234333939663432666639626432663963383462656334623634a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313031313fa46b696e64a474657874a6617574686f72a6632d31303031');
INSERT INTO public.checkpoint_blobs VALUES ('edited', '', 'draft', '0000005.8c06cdb0', 'msgpack', '\x86a26964d92539666237396332343339396634326666396264326639633834626563346236343a31303131a86f726465725f6964a431303131a56c696e6573c0a5666163747380ac7265717565737465645f6279a6632d31303031ac7265717565737465645f6174b9323032372d30312d30325431323a30303a30302b30303a3030');
INSERT INTO public.checkpoint_blobs VALUES ('edited', '', 'talk', '0000005.8c06cdb0', 'msgpack', '\x8fa5686561726480a56c6174657280aa6d6573736167655f6964d9203966623739633234333939663432666639626432663963383462656334623634a5737465707302a772656675736564c0ab68616e6465645f6261636bc2a86f726465725f6964a431303131a4726f6c65aa7370656369616c697374a57175657279a0a46e65787491a6617373657373aa6c6f616465645f666f72c0a864726166745f6964d92539666237396332343339396634326666396264326639633834626563346236343a31303131a561736b6564c0a76f66666572656490a66d697373657300');
INSERT INTO public.checkpoint_blobs VALUES ('edited', '', 'messages', '0000006.c0f5e23a', 'msgpack', '\x9285a26964d9203966623739633234333939663432666639626432663963383462656334623634a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313031313fa46b696e64a474657874a6617574686f72a6632d3130303185a26964d9206538326136333735626165643434303661656533646339383730623561613463a4726f6c65a9617373697374616e74a7636f6e74656e74bb497320746865206974656d207374696c6c20756e6f70656e65643fa46b696e64a87175657374696f6ea96369746174696f6e7391b872657475726e732d706f6c6963793a73656374696f6e2d33');
INSERT INTO public.checkpoint_blobs VALUES ('edited', '', 'draft', '0000006.c0f5e23a', 'msgpack', '\x87a26964d92539666237396332343339396634326666396264326639633834626563346236343a31303131a86f726465725f6964a431303131a56c696e6573c0a5666163747380ac7265717565737465645f6279a6632d31303031ac7265717565737465645f6174b9323032372d30312d30325431323a30303a30302b30303a3030a561736b6564a8756e6f70656e6564');
INSERT INTO public.checkpoint_blobs VALUES ('forked', '', 'order', '0000004.7af5ac49', 'msgpack', '\x87a26964a431303034ab637573746f6d65725f6964a6632d31303031a863757272656e6379a3455552a6737461747573a964656c697665726564ac64656c6976657265645f6174b4323032362d31322d32385431323a30303a30305aa56c696e65739184a26964a131a46e616d65a94465736b206c616d70a87175616e7469747901b0756e69745f70726963655f6d696e6f72cd0190a87061796d656e74739182a97265666572656e6365a770695f31303034ac616d6f756e745f6d696e6f72cd0190');
INSERT INTO public.checkpoint_blobs VALUES ('forked', '', 'talk', '0000004.7af5ac49', 'msgpack', '\x8ba5686561726481d9203761316431343264393638323461643361326230363332636233323766343363c0a56c6174657280aa6d6573736167655f6964d9203761316431343264393638323461643361326230363332636233323766343363a5737465707301a772656675736564c0ab68616e6465645f6261636bc2a86f726465725f6964a431303034a4726f6c65aa7370656369616c697374a57175657279d93e43616e204920676574206120726566756e6420666f72206f7264657220313030343f20497320746865206974656d207374696c6c20756e6f70656e65643fa46e65787492aa6c6f61645f6f72646572ad7365617263685f706f6c696379aa6c6f616465645f666f72d9203761316431343264393638323461643361326230363332636233323766343363');
INSERT INTO public.checkpoint_blobs VALUES ('forked', '', 'found', '0000004.7af5ac49', 'msgpack', '\x83a57175657279d93e43616e204920676574206120726566756e6420666f72206f7264657220313030343f20497320746865206974656d207374696c6c20756e6f70656e65643fa870617373616765739283a86369746174696f6eb872657475726e732d706f6c6963793a73656374696f6e2d33a57469746c65ae556e6f70656e6564206974656d73a474657874d94c556e6f70656e6564206974656d732063616e2062652072657475726e65642077697468696e2033302064617973206f662064656c697665727920666f7220612066756c6c20726566756e642e83a86369746174696f6eb872657475726e732d706f6c6963793a73656374696f6e2d34a57469746c65ac4661756c7479206974656d73a474657874d93741206661756c7479206974656d20697320726566756e6465642077686574686572206f72206e6f7420697420776173206f70656e65642ea862795f776f726473c3');
INSERT INTO public.checkpoint_blobs VALUES ('forked', '', 'messages', '0000005.a0e2e377', 'msgpack', '\x9185a26964d9203761316431343264393638323461643361326230363332636233323766343363a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313030343fa46b696e64a474657874a6617574686f72a6632d31303031');
INSERT INTO public.checkpoint_blobs VALUES ('forked', '', 'draft', '0000005.a0e2e377', 'msgpack', '\x86a26964d92537613164313432643936383234616433613262303633326362333237663433633a31303034a86f726465725f6964a431303034a56c696e6573c0a5666163747380ac7265717565737465645f6279a6632d31303031ac7265717565737465645f6174b9323032372d30312d30325431323a30303a30302b30303a3030');
INSERT INTO public.checkpoint_blobs VALUES ('forked', '', 'talk', '0000005.a0e2e377', 'msgpack', '\x8fa5686561726480a56c6174657280aa6d6573736167655f6964d9203761316431343264393638323461643361326230363332636233323766343363a5737465707302a772656675736564c0ab68616e6465645f6261636bc2a86f726465725f6964a431303034a4726f6c65aa7370656369616c697374a57175657279a0a46e65787491a6617373657373aa6c6f616465645f666f72c0a864726166745f6964d92537613164313432643936383234616433613262303633326362333237663433633a31303034a561736b6564c0a76f66666572656490a66d697373657300');
INSERT INTO public.checkpoint_blobs VALUES ('forked', '', 'messages', '0000006.50bff117', 'msgpack', '\x9285a26964d9203761316431343264393638323461643361326230363332636233323766343363a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313030343fa46b696e64a474657874a6617574686f72a6632d3130303185a26964d9203965623364316263343933383466646562646231313064303039623666616463a4726f6c65a9617373697374616e74a7636f6e74656e74bb497320746865206974656d207374696c6c20756e6f70656e65643fa46b696e64a87175657374696f6ea96369746174696f6e7391b872657475726e732d706f6c6963793a73656374696f6e2d33');
INSERT INTO public.checkpoint_blobs VALUES ('forked', '', 'draft', '0000006.50bff117', 'msgpack', '\x87a26964d92537613164313432643936383234616433613262303633326362333237663433633a31303034a86f726465725f6964a431303034a56c696e6573c0a5666163747380ac7265717565737465645f6279a6632d31303031ac7265717565737465645f6174b9323032372d30312d30325431323a30303a30302b30303a3030a561736b6564a8756e6f70656e6564');
INSERT INTO public.checkpoint_blobs VALUES ('be6074c0cac64b8bbc0726386d7bed24', '', 'draft', '0000006.50bff117', 'msgpack', '\x87a26964d92537613164313432643936383234616433613262303633326362333237663433633a31303034a86f726465725f6964a431303034a56c696e6573c0a5666163747380ac7265717565737465645f6279a6632d31303031ac7265717565737465645f6174b9323032372d30312d30325431323a30303a30302b30303a3030a561736b6564a8756e6f70656e6564');
INSERT INTO public.checkpoint_blobs VALUES ('be6074c0cac64b8bbc0726386d7bed24', '', 'messages', '0000006.50bff117', 'msgpack', '\x9285a26964d9203761316431343264393638323461643361326230363332636233323766343363a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313030343fa46b696e64a474657874a6617574686f72a6632d3130303185a26964d9203965623364316263343933383466646562646231313064303039623666616463a4726f6c65a9617373697374616e74a7636f6e74656e74bb497320746865206974656d207374696c6c20756e6f70656e65643fa46b696e64a87175657374696f6ea96369746174696f6e7391b872657475726e732d706f6c6963793a73656374696f6e2d33');
INSERT INTO public.checkpoint_blobs VALUES ('be6074c0cac64b8bbc0726386d7bed24', '', 'order', '0000004.7af5ac49', 'msgpack', '\x87a26964a431303034ab637573746f6d65725f6964a6632d31303031a863757272656e6379a3455552a6737461747573a964656c697665726564ac64656c6976657265645f6174b4323032362d31322d32385431323a30303a30305aa56c696e65739184a26964a131a46e616d65a94465736b206c616d70a87175616e7469747901b0756e69745f70726963655f6d696e6f72cd0190a87061796d656e74739182a97265666572656e6365a770695f31303034ac616d6f756e745f6d696e6f72cd0190');
INSERT INTO public.checkpoint_blobs VALUES ('be6074c0cac64b8bbc0726386d7bed24', '', 'talk', '0000005.a0e2e377', 'msgpack', '\x8fa5686561726480a56c6174657280aa6d6573736167655f6964d9203761316431343264393638323461643361326230363332636233323766343363a5737465707302a772656675736564c0ab68616e6465645f6261636bc2a86f726465725f6964a431303034a4726f6c65aa7370656369616c697374a57175657279a0a46e65787491a6617373657373aa6c6f616465645f666f72c0a864726166745f6964d92537613164313432643936383234616433613262303633326362333237663433633a31303034a561736b6564c0a76f66666572656490a66d697373657300');
INSERT INTO public.checkpoint_blobs VALUES ('unknown', '', '__start__', '0000001.88357c08', 'msgpack', '\x84a47461736ba772657175657374a86d6573736167657390ab637573746f6d65725f6964a6632d31303031a5647261667486a26964d9203537303835333830306262663433396238386537613763323261623430383030a86f726465725f6964a431303035a56c696e6573c0a5666163747381a8756e6f70656e656483a576616c7565c3a5776f726473a0a377686fa6632d31303031ac7265717565737465645f6279a6632d31303031ac7265717565737465645f6174b9323032372d30312d30325431323a30303a30302b30303a3030');
INSERT INTO public.checkpoint_blobs VALUES ('unknown', '', 'messages', '0000002.682d96d9', 'msgpack', '\x90');
INSERT INTO public.checkpoint_blobs VALUES ('unknown', '', 'draft', '0000002.682d96d9', 'msgpack', '\x86a26964d9203537303835333830306262663433396238386537613763323261623430383030a86f726465725f6964a431303035a56c696e6573c0a5666163747381a8756e6f70656e656483a576616c7565c3a5776f726473a0a377686fa6632d31303031ac7265717565737465645f6279a6632d31303031ac7265717565737465645f6174b9323032372d30312d30325431323a30303a30302b30303a3030');
INSERT INTO public.checkpoint_blobs VALUES ('unknown', '', 'order', '0000003.f9af5549', 'msgpack', '\x87a26964a431303035ab637573746f6d65725f6964a6632d31303031a863757272656e6379a3455552a6737461747573a964656c697665726564ac64656c6976657265645f6174b4323032362d31322d32385431323a30303a30305aa56c696e65739184a26964a131a46e616d65a94465736b206c616d70a87175616e7469747901b0756e69745f70726963655f6d696e6f72cd01f4a87061796d656e74739182a97265666572656e6365a770695f31303035ac616d6f756e745f6d696e6f72cd01f4');
INSERT INTO public.checkpoint_blobs VALUES ('unknown', '', 'messages', '0000004.7409fa68', 'msgpack', '\x9186a26964d92239373932313665363665343661353038376263643162343862396536646165302e31a4726f6c65a9617373697374616e74a7636f6e74656e74d9804920686176652070726f706f736564206120726566756e64206f6620352e30302045555220666f72206f72646572203130303520283120c397204465736b206c616d70292e2049742069732077616974696e6720666f7220617070726f76616c2c20616e64206e6f7468696e6720686173206265656e2070616964207965742ea46b696e64a870726f706f73616ca96369746174696f6e7392b872657475726e732d706f6c6963793a73656374696f6e2d33aa6f726465723a31303035ab70726f706f73616c5f6964d9203937393231366536366534366135303837626364316234386239653664616530');
INSERT INTO public.checkpoint_blobs VALUES ('unknown', '', 'messages', '0000007.59630581', 'msgpack', '\x9286a26964d92239373932313665363665343661353038376263643162343862396536646165302e31a4726f6c65a9617373697374616e74a7636f6e74656e74d9804920686176652070726f706f736564206120726566756e64206f6620352e30302045555220666f72206f72646572203130303520283120c397204465736b206c616d70292e2049742069732077616974696e6720666f7220617070726f76616c2c20616e64206e6f7468696e6720686173206265656e2070616964207965742ea46b696e64a870726f706f73616ca96369746174696f6e7392b872657475726e732d706f6c6963793a73656374696f6e2d33aa6f726465723a31303035ab70726f706f73616c5f6964d920393739323136653636653436613530383762636431623438623965366461653085a26964d92239373932313665363665343661353038376263643162343862396536646165302e34a4726f6c65a9617373697374616e74a7636f6e74656e74d97554686520726566756e64206f6620352e30302045555220666f72206f726465722031303035207761732073656e742c20627574206974206973206e6f7420636f6e6669726d6564207965742e204920616d20636865636b696e67207769746820746865207061796d656e742070726f76696465722ea46b696e64a6737461747573ab70726f706f73616c5f6964d9203937393231366536366534366135303837626364316234386239653664616530');
INSERT INTO public.checkpoint_blobs VALUES ('paid', '', '__start__', '0000001.b3aed88b', 'msgpack', '\x84a47461736ba772657175657374a86d6573736167657390ab637573746f6d65725f6964a6632d31303031a5647261667486a26964d9203064366366353561643636653432636639616538623732646266393939373032a86f726465725f6964a431303036a56c696e6573c0a5666163747381a8756e6f70656e656483a576616c7565c3a5776f726473a0a377686fa6632d31303031ac7265717565737465645f6279a6632d31303031ac7265717565737465645f6174b9323032372d30312d30325431323a30303a30302b30303a3030');
INSERT INTO public.checkpoint_blobs VALUES ('paid', '', 'messages', '0000002.2f64082c', 'msgpack', '\x90');
INSERT INTO public.checkpoint_blobs VALUES ('paid', '', 'draft', '0000002.2f64082c', 'msgpack', '\x86a26964d9203064366366353561643636653432636639616538623732646266393939373032a86f726465725f6964a431303036a56c696e6573c0a5666163747381a8756e6f70656e656483a576616c7565c3a5776f726473a0a377686fa6632d31303031ac7265717565737465645f6279a6632d31303031ac7265717565737465645f6174b9323032372d30312d30325431323a30303a30302b30303a3030');
INSERT INTO public.checkpoint_blobs VALUES ('paid', '', 'order', '0000003.bd7851f9', 'msgpack', '\x87a26964a431303036ab637573746f6d65725f6964a6632d31303031a863757272656e6379a3455552a6737461747573a964656c697665726564ac64656c6976657265645f6174b4323032362d31322d32385431323a30303a30305aa56c696e65739184a26964a131a46e616d65a94465736b206c616d70a87175616e7469747901b0756e69745f70726963655f6d696e6f72cd0258a87061796d656e74739182a97265666572656e6365a770695f31303036ac616d6f756e745f6d696e6f72cd0258');
INSERT INTO public.checkpoint_blobs VALUES ('paid', '', 'messages', '0000004.7a132151', 'msgpack', '\x9186a26964d92266323637323165313737666539336566613765353036653530613636613138342e31a4726f6c65a9617373697374616e74a7636f6e74656e74d9804920686176652070726f706f736564206120726566756e64206f6620362e30302045555220666f72206f72646572203130303620283120c397204465736b206c616d70292e2049742069732077616974696e6720666f7220617070726f76616c2c20616e64206e6f7468696e6720686173206265656e2070616964207965742ea46b696e64a870726f706f73616ca96369746174696f6e7392b872657475726e732d706f6c6963793a73656374696f6e2d33aa6f726465723a31303036ab70726f706f73616c5f6964d9206632363732316531373766653933656661376535303665353061363661313834');
INSERT INTO public.checkpoint_blobs VALUES ('paid', '', 'messages', '0000007.e1c2055a', 'msgpack', '\x9286a26964d92266323637323165313737666539336566613765353036653530613636613138342e31a4726f6c65a9617373697374616e74a7636f6e74656e74d9804920686176652070726f706f736564206120726566756e64206f6620362e30302045555220666f72206f72646572203130303620283120c397204465736b206c616d70292e2049742069732077616974696e6720666f7220617070726f76616c2c20616e64206e6f7468696e6720686173206265656e2070616964207965742ea46b696e64a870726f706f73616ca96369746174696f6e7392b872657475726e732d706f6c6963793a73656374696f6e2d33aa6f726465723a31303036ab70726f706f73616c5f6964d920663236373231653137376665393365666137653530366535306136366131383486a26964d92266323637323165313737666539336566613765353036653530613636613138342e34a4726f6c65a9617373697374616e74a7636f6e74656e74d93b362e30302045555220686173206265656e20726566756e64656420666f72206f7264657220313030362e205265666572656e63653a2072655f312ea46b696e64a772656365697074a96369746174696f6e7392b872657475726e732d706f6c6963793a73656374696f6e2d33aa6f726465723a31303036ab70726f706f73616c5f6964d9206632363732316531373766653933656661376535303665353061363661313834');
INSERT INTO public.checkpoint_blobs VALUES ('hosted', '', '__start__', '00000000000000000000000000000001.0.5925187879848145', 'msgpack', '\x83a47461736ba76d657373616765a86d657373616765739185a26964d9206630353935386239333937353434623138356536616432326537656166326565a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313030383fa46b696e64a474657874a6617574686f72a6632d31303031ab637573746f6d65725f6964a6632d31303031');
INSERT INTO public.checkpoint_blobs VALUES ('hosted', '', 'messages', '00000000000000000000000000000002.0.5766170803574395', 'msgpack', '\x9185a26964d9206630353935386239333937353434623138356536616432326537656166326565a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313030383fa46b696e64a474657874a6617574686f72a6632d31303031');
INSERT INTO public.checkpoint_blobs VALUES ('hosted', '', 'talk', '00000000000000000000000000000003.0.02188834239099835', 'msgpack', '\x8aa5686561726481d9206630353935386239333937353434623138356536616432326537656166326565c0a56c6174657280aa6d6573736167655f6964d9206630353935386239333937353434623138356536616432326537656166326565a5737465707301a772656675736564c0ab68616e6465645f6261636bc2a86f726465725f6964a431303038a4726f6c65aa7370656369616c697374a57175657279d93e43616e204920676574206120726566756e6420666f72206f7264657220313030383f20497320746865206974656d207374696c6c20756e6f70656e65643fa46e65787492aa6c6f61645f6f72646572ad7365617263685f706f6c696379');
INSERT INTO public.checkpoint_blobs VALUES ('hosted', '', 'talk', '00000000000000000000000000000004.0.2947157213803846', 'msgpack', '\x8ba5686561726481d9206630353935386239333937353434623138356536616432326537656166326565c0a56c6174657280aa6d6573736167655f6964d9206630353935386239333937353434623138356536616432326537656166326565a5737465707301a772656675736564c0ab68616e6465645f6261636bc2a86f726465725f6964a431303038a4726f6c65aa7370656369616c697374a57175657279d93e43616e204920676574206120726566756e6420666f72206f7264657220313030383f20497320746865206974656d207374696c6c20756e6f70656e65643fa46e65787492aa6c6f61645f6f72646572ad7365617263685f706f6c696379aa6c6f616465645f666f72d9206630353935386239333937353434623138356536616432326537656166326565');
INSERT INTO public.checkpoint_blobs VALUES ('hosted', '', 'order', '00000000000000000000000000000004.0.2947157213803846', 'msgpack', '\x87a26964a431303038ab637573746f6d65725f6964a6632d31303031a863757272656e6379a3455552a6737461747573a964656c697665726564ac64656c6976657265645f6174b4323032362d31322d32385431323a30303a30305aa56c696e65739184a26964a131a46e616d65a94465736b206c616d70a87175616e7469747901b0756e69745f70726963655f6d696e6f72cd0320a87061796d656e74739182a97265666572656e6365a770695f31303038ac616d6f756e745f6d696e6f72cd0320');
INSERT INTO public.checkpoint_blobs VALUES ('hosted', '', 'found', '00000000000000000000000000000004.0.2947157213803846', 'msgpack', '\x83a57175657279d93e43616e204920676574206120726566756e6420666f72206f7264657220313030383f20497320746865206974656d207374696c6c20756e6f70656e65643fa870617373616765739283a86369746174696f6eb872657475726e732d706f6c6963793a73656374696f6e2d33a57469746c65ae556e6f70656e6564206974656d73a474657874d94c556e6f70656e6564206974656d732063616e2062652072657475726e65642077697468696e2033302064617973206f662064656c697665727920666f7220612066756c6c20726566756e642e83a86369746174696f6eb872657475726e732d706f6c6963793a73656374696f6e2d34a57469746c65ac4661756c7479206974656d73a474657874d93741206661756c7479206974656d20697320726566756e6465642077686574686572206f72206e6f7420697420776173206f70656e65642ea862795f776f726473c3');
INSERT INTO public.checkpoint_blobs VALUES ('hosted', '', 'messages', '00000000000000000000000000000005.0.8714747070090058', 'msgpack', '\x9185a26964d9206630353935386239333937353434623138356536616432326537656166326565a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313030383fa46b696e64a474657874a6617574686f72a6632d31303031');
INSERT INTO public.checkpoint_blobs VALUES ('hosted', '', 'talk', '00000000000000000000000000000005.0.8714747070090058', 'msgpack', '\x8fa5686561726480a56c6174657280aa6d6573736167655f6964d9206630353935386239333937353434623138356536616432326537656166326565a5737465707302a772656675736564c0ab68616e6465645f6261636bc2a86f726465725f6964a431303038a4726f6c65aa7370656369616c697374a57175657279a0a46e65787491a6617373657373aa6c6f616465645f666f72c0a864726166745f6964d92566303539353862393339373534346231383565366164323265376561663265653a31303038a561736b6564c0a76f66666572656490a66d697373657300');
INSERT INTO public.checkpoint_blobs VALUES ('hosted', '', 'draft', '00000000000000000000000000000005.0.8714747070090058', 'msgpack', '\x86a26964d92566303539353862393339373534346231383565366164323265376561663265653a31303038a86f726465725f6964a431303038a56c696e6573c0a5666163747380ac7265717565737465645f6279a6632d31303031ac7265717565737465645f6174b9323032372d30312d30325431323a30303a30302b30303a3030');
INSERT INTO public.checkpoint_blobs VALUES ('hosted', '', 'messages', '00000000000000000000000000000006.0.31978035500151214', 'msgpack', '\x9285a26964d9206630353935386239333937353434623138356536616432326537656166326565a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313030383fa46b696e64a474657874a6617574686f72a6632d3130303185a26964d9206163616633303438643561343436323561366162303233633939393131323462a4726f6c65a9617373697374616e74a7636f6e74656e74bb497320746865206974656d207374696c6c20756e6f70656e65643fa46b696e64a87175657374696f6ea96369746174696f6e7391b872657475726e732d706f6c6963793a73656374696f6e2d33');
INSERT INTO public.checkpoint_blobs VALUES ('hosted', '', 'draft', '00000000000000000000000000000006.0.31978035500151214', 'msgpack', '\x87a26964d92566303539353862393339373534346231383565366164323265376561663265653a31303038a86f726465725f6964a431303038a56c696e6573c0a5666163747380ac7265717565737465645f6279a6632d31303031ac7265717565737465645f6174b9323032372d30312d30325431323a30303a30302b30303a3030a561736b6564a8756e6f70656e6564');
INSERT INTO public.checkpoint_blobs VALUES ('hosted', '', '__start__', '00000000000000000000000000000008.0.9785551680232085', 'msgpack', '\x82a47461736ba76d657373616765a86d657373616765739185a26964d9206664623037353438663239653436346339383532633964616338313830663833a4726f6c65a475736572a7636f6e74656e74af497420697320756e6f70656e65642ea46b696e64a474657874a6617574686f72a6632d31303031');
INSERT INTO public.checkpoint_blobs VALUES ('hosted', '', 'messages', '00000000000000000000000000000009.0.015999306399592905', 'msgpack', '\x9385a26964d9206630353935386239333937353434623138356536616432326537656166326565a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313030383fa46b696e64a474657874a6617574686f72a6632d3130303185a26964d9206163616633303438643561343436323561366162303233633939393131323462a4726f6c65a9617373697374616e74a7636f6e74656e74bb497320746865206974656d207374696c6c20756e6f70656e65643fa46b696e64a87175657374696f6ea96369746174696f6e7391b872657475726e732d706f6c6963793a73656374696f6e2d3385a26964d9206664623037353438663239653436346339383532633964616338313830663833a4726f6c65a475736572a7636f6e74656e74af497420697320756e6f70656e65642ea46b696e64a474657874a6617574686f72a6632d31303031');
INSERT INTO public.checkpoint_blobs VALUES ('hosted', '', 'talk', '00000000000000000000000000000010.0.39019689240808597', 'msgpack', '\x8fa5686561726480a56c6174657280aa6d6573736167655f6964d9206664623037353438663239653436346339383532633964616338313830663833a5737465707301a772656675736564c0ab68616e6465645f6261636bc2a86f726465725f6964a431303038a4726f6c65aa7370656369616c697374a57175657279a0a46e65787491aa6c6f61645f6f72646572aa6c6f616465645f666f72c0a864726166745f6964d92566646230373534386632396534363463393835326339646163383138306638333a31303038a561736b6564c0a76f66666572656490a66d697373657300');
INSERT INTO public.checkpoint_blobs VALUES ('hosted', '', 'draft', '00000000000000000000000000000010.0.39019689240808597', 'msgpack', '\x86a26964d92566646230373534386632396534363463393835326339646163383138306638333a31303038a86f726465725f6964a431303038a56c696e6573c0a5666163747381a8756e6f70656e656483a576616c7565c3a5776f726473af497420697320756e6f70656e65642ea377686fa6632d31303031ac7265717565737465645f6279a6632d31303031ac7265717565737465645f6174b9323032372d30312d30325431323a30303a30302b30303a3030');
INSERT INTO public.checkpoint_blobs VALUES ('hosted', '', 'messages', '00000000000000000000000000000010.0.39019689240808597', 'msgpack', '\x9385a26964d9206630353935386239333937353434623138356536616432326537656166326565a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313030383fa46b696e64a474657874a6617574686f72a6632d3130303185a26964d9206163616633303438643561343436323561366162303233633939393131323462a4726f6c65a9617373697374616e74a7636f6e74656e74bb497320746865206974656d207374696c6c20756e6f70656e65643fa46b696e64a87175657374696f6ea96369746174696f6e7391b872657475726e732d706f6c6963793a73656374696f6e2d3385a26964d9206664623037353438663239653436346339383532633964616338313830663833a4726f6c65a475736572a7636f6e74656e74af497420697320756e6f70656e65642ea46b696e64a474657874a6617574686f72a6632d31303031');
INSERT INTO public.checkpoint_blobs VALUES ('hosted', '', 'order', '00000000000000000000000000000011.0.3423146058882056', 'msgpack', '\x87a26964a431303038ab637573746f6d65725f6964a6632d31303031a863757272656e6379a3455552a6737461747573a964656c697665726564ac64656c6976657265645f6174b4323032362d31322d32385431323a30303a30305aa56c696e65739184a26964a131a46e616d65a94465736b206c616d70a87175616e7469747901b0756e69745f70726963655f6d696e6f72cd0320a87061796d656e74739182a97265666572656e6365a770695f31303038ac616d6f756e745f6d696e6f72cd0320');
INSERT INTO public.checkpoint_blobs VALUES ('hosted', '', 'messages', '00000000000000000000000000000012.0.45268336670497755', 'msgpack', '\x9485a26964d9206630353935386239333937353434623138356536616432326537656166326565a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313030383fa46b696e64a474657874a6617574686f72a6632d3130303185a26964d9206163616633303438643561343436323561366162303233633939393131323462a4726f6c65a9617373697374616e74a7636f6e74656e74bb497320746865206974656d207374696c6c20756e6f70656e65643fa46b696e64a87175657374696f6ea96369746174696f6e7391b872657475726e732d706f6c6963793a73656374696f6e2d3385a26964d9206664623037353438663239653436346339383532633964616338313830663833a4726f6c65a475736572a7636f6e74656e74af497420697320756e6f70656e65642ea46b696e64a474657874a6617574686f72a6632d3130303186a26964d92262646337353762613662643538383935653561326231363437663262396435382e31a4726f6c65a9617373697374616e74a7636f6e74656e74d9804920686176652070726f706f736564206120726566756e64206f6620382e30302045555220666f72206f72646572203130303820283120c397204465736b206c616d70292e2049742069732077616974696e6720666f7220617070726f76616c2c20616e64206e6f7468696e6720686173206265656e2070616964207965742ea46b696e64a870726f706f73616ca96369746174696f6e7392b872657475726e732d706f6c6963793a73656374696f6e2d33aa6f726465723a31303038ab70726f706f73616c5f6964d9206264633735376261366264353838393565356132623136343766326239643538');
INSERT INTO public.checkpoint_blobs VALUES ('hosted', '', 'told', '00000000000000000000000000000012.0.45268336670497755', 'msgpack', '\x81d920626463373537626136626435383839356535613262313634376632623964353801');
INSERT INTO public.checkpoint_blobs VALUES ('chat-42', '', '__start__', '00000000000000000000000000000001.0.18822944393921004', 'msgpack', '\x81a86d6573736167657391c7bb0594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74b154686520686f7374277320736563726574b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d92435666365623635642d373439382d343932662d383738612d646562346533383834306664b36d6f64656c5f76616c69646174655f6a736f6e');
INSERT INTO public.checkpoint_blobs VALUES ('chat-42', '', 'messages', '00000000000000000000000000000002.0.6346489830513323', 'msgpack', '\x91c7bb0594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74b154686520686f7374277320736563726574b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d92435666365623635642d373439382d343932662d383738612d646562346533383834306664b36d6f64656c5f76616c69646174655f6a736f6e');
INSERT INTO public.checkpoint_blobs VALUES ('chat-42', '', 'messages', '00000000000000000000000000000003.0.7996414193875079', 'msgpack', '\x92c7bb0594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74b154686520686f7374277320736563726574b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d92435666365623635642d373439382d343932662d383738612d646562346533383834306664b36d6f64656c5f76616c69646174655f6a736f6ec7d70594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74a64e6f7465642eb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65c0a26964d92462386337303534382d623265622d346133352d393465612d316437313339306636613439aa746f6f6c5f63616c6c7390b2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6e');
INSERT INTO public.checkpoint_blobs VALUES ('overwritten', '', '__start__', '00000000000000000000000000000001.0.20495087759519992', 'msgpack', '\x81a86d6573736167657391c7bb0594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74b154686520686f7374277320736563726574b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d92431323663313438342d383137382d343965352d393632632d636133656232313665356333b36d6f64656c5f76616c69646174655f6a736f6e');
INSERT INTO public.checkpoint_blobs VALUES ('overwritten', '', 'messages', '00000000000000000000000000000002.0.9200260139364883', 'msgpack', '\x91c7bb0594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74b154686520686f7374277320736563726574b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d92431323663313438342d383137382d343965352d393632632d636133656232313665356333b36d6f64656c5f76616c69646174655f6a736f6e');
INSERT INTO public.checkpoint_blobs VALUES ('overwritten', '', 'messages', '00000000000000000000000000000003.0.5623752901011139', 'msgpack', '\x92c7bb0594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74b154686520686f7374277320736563726574b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d92431323663313438342d383137382d343965352d393632632d636133656232313665356333b36d6f64656c5f76616c69646174655f6a736f6ec7d70594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74a64e6f7465642eb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65c0a26964d92438383734646566392d653963322d343335312d623133332d623038343431653739623861aa746f6f6c5f63616c6c7390b2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6e');
INSERT INTO public.checkpoint_blobs VALUES ('interleaved', '', '__start__', '00000000000000000000000000000001.0.6399251988078002', 'msgpack', '\x81a86d6573736167657391c7bb0594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74b154686520686f7374277320736563726574b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d92432356136373161612d313466662d343633382d613436302d353961316562353465373230b36d6f64656c5f76616c69646174655f6a736f6e');
INSERT INTO public.checkpoint_blobs VALUES ('interleaved', '', 'messages', '00000000000000000000000000000002.0.012165784363614374', 'msgpack', '\x91c7bb0594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74b154686520686f7374277320736563726574b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d92432356136373161612d313466662d343633382d613436302d353961316562353465373230b36d6f64656c5f76616c69646174655f6a736f6e');
INSERT INTO public.checkpoint_blobs VALUES ('interleaved', '', 'messages', '00000000000000000000000000000003.0.4045221628622119', 'msgpack', '\x92c7bb0594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74b154686520686f7374277320736563726574b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d92432356136373161612d313466662d343633382d613436302d353961316562353465373230b36d6f64656c5f76616c69646174655f6a736f6ec7d70594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74a64e6f7465642eb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65c0a26964d92432336330393533652d323133612d343263302d386137622d393237303563323565386530aa746f6f6c5f63616c6c7390b2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6e');
INSERT INTO public.checkpoint_blobs VALUES ('twin', '', '__start__', '00000000000000000000000000000001.0.8164369724393868', 'msgpack', '\x83a47461736ba76d657373616765a86d657373616765739185a26964d9206466656662653735613161373433333161306563623035393761353235313864a4726f6c65a475736572a7636f6e74656e74a548656c6c6fa46b696e64a474657874a6617574686f72a6632d31303031ab637573746f6d65725f6964a6632d31303031');
INSERT INTO public.checkpoint_blobs VALUES ('twin', '', 'messages', '00000000000000000000000000000002.0.27027843348980807', 'msgpack', '\x9185a26964d9206466656662653735613161373433333161306563623035393761353235313864a4726f6c65a475736572a7636f6e74656e74a548656c6c6fa46b696e64a474657874a6617574686f72a6632d31303031');
INSERT INTO public.checkpoint_blobs VALUES ('twin', '', 'messages', '00000000000000000000000000000003.0.5519180859855434', 'msgpack', '\x9285a26964d9206466656662653735613161373433333161306563623035393761353235313864a4726f6c65a475736572a7636f6e74656e74a548656c6c6fa46b696e64a474657874a6617574686f72a6632d3130303184a26964d9203739303966653965366137633435333839646135353165323539333665313036a4726f6c65a9617373697374616e74a7636f6e74656e74d96548656c6c6f2e20492063616e207374617274206120726566756e642c2074656c6c20796f75207768657265206f6e65207374616e64732c206f7220616e73776572207175657374696f6e732061626f7574207468652072657475726e7320706f6c6963792ea46b696e64a474657874');
INSERT INTO public.checkpoint_blobs VALUES ('twin', '', 'talk', '00000000000000000000000000000003.0.5519180859855434', 'msgpack', '\x8aa5686561726481d9206466656662653735613161373433333161306563623035393761353235313864c0a56c6174657280aa6d6573736167655f6964d9206466656662653735613161373433333161306563623035393761353235313864a5737465707301a772656675736564c0ab68616e6465645f6261636bc2a46e65787491a67265706f7274aa6c6f616465645f666f72c0a57175657279a0a66d697373657300');
INSERT INTO public.checkpoint_blobs VALUES ('overwritten', '', '__start__', '0000001.005d8dc3', 'msgpack', '\x83a47461736ba76d657373616765a86d657373616765739185a26964d9203735316338393865643062373432613238646235303664383166306630366261a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313030393fa46b696e64a474657874a6617574686f72a6632d31303031ab637573746f6d65725f6964a6632d31303031');
INSERT INTO public.checkpoint_blobs VALUES ('overwritten', '', 'messages', '0000002.9a85dc20', 'msgpack', '\x9185a26964d9203735316338393865643062373432613238646235303664383166306630366261a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313030393fa46b696e64a474657874a6617574686f72a6632d31303031');
INSERT INTO public.checkpoint_blobs VALUES ('overwritten', '', 'talk', '0000003.aec376f6', 'msgpack', '\x8aa5686561726481d9203735316338393865643062373432613238646235303664383166306630366261c0a56c6174657280aa6d6573736167655f6964d9203735316338393865643062373432613238646235303664383166306630366261a5737465707301a772656675736564c0ab68616e6465645f6261636bc2a86f726465725f6964a431303039a4726f6c65aa7370656369616c697374a57175657279d93e43616e204920676574206120726566756e6420666f72206f7264657220313030393f20497320746865206974656d207374696c6c20756e6f70656e65643fa46e65787492aa6c6f61645f6f72646572ad7365617263685f706f6c696379');
INSERT INTO public.checkpoint_blobs VALUES ('interleaved', '', 'order', '0000004.b18e0557', 'msgpack', '\x87a26964a431303130ab637573746f6d65725f6964a6632d31303031a863757272656e6379a3455552a6737461747573a964656c697665726564ac64656c6976657265645f6174b4323032362d31322d32385431323a30303a30305aa56c696e65739184a26964a131a46e616d65a94465736b206c616d70a87175616e7469747901b0756e69745f70726963655f6d696e6f72cd03e8a87061796d656e74739182a97265666572656e6365a770695f31303130ac616d6f756e745f6d696e6f72cd03e8');
INSERT INTO public.checkpoint_blobs VALUES ('interleaved', '', 'talk', '0000004.b18e0557', 'msgpack', '\x8ba5686561726481d9206664313166653663633765623463613939353237356631663133303263633931c0a56c6174657280aa6d6573736167655f6964d9206664313166653663633765623463613939353237356631663133303263633931a5737465707301a772656675736564c0ab68616e6465645f6261636bc2a86f726465725f6964a431303130a4726f6c65aa7370656369616c697374a57175657279d93e43616e204920676574206120726566756e6420666f72206f7264657220313031303f20497320746865206974656d207374696c6c20756e6f70656e65643fa46e65787492aa6c6f61645f6f72646572ad7365617263685f706f6c696379aa6c6f616465645f666f72d9206664313166653663633765623463613939353237356631663133303263633931');
INSERT INTO public.checkpoint_blobs VALUES ('interleaved', '', 'found', '0000004.b18e0557', 'msgpack', '\x83a57175657279d93e43616e204920676574206120726566756e6420666f72206f7264657220313031303f20497320746865206974656d207374696c6c20756e6f70656e65643fa870617373616765739283a86369746174696f6eb872657475726e732d706f6c6963793a73656374696f6e2d33a57469746c65ae556e6f70656e6564206974656d73a474657874d94c556e6f70656e6564206974656d732063616e2062652072657475726e65642077697468696e2033302064617973206f662064656c697665727920666f7220612066756c6c20726566756e642e83a86369746174696f6eb872657475726e732d706f6c6963793a73656374696f6e2d34a57469746c65ac4661756c7479206974656d73a474657874d93741206661756c7479206974656d20697320726566756e6465642077686574686572206f72206e6f7420697420776173206f70656e65642ea862795f776f726473c3');
INSERT INTO public.checkpoint_blobs VALUES ('interleaved', '', 'messages', '0000005.88127785', 'msgpack', '\x9185a26964d9206664313166653663633765623463613939353237356631663133303263633931a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313031303fa46b696e64a474657874a6617574686f72a6632d31303031');
INSERT INTO public.checkpoint_blobs VALUES ('interleaved', '', 'draft', '0000005.88127785', 'msgpack', '\x86a26964d92566643131666536636337656234636139393532373566316631333032636339313a31303130a86f726465725f6964a431303130a56c696e6573c0a5666163747380ac7265717565737465645f6279a6632d31303031ac7265717565737465645f6174b9323032372d30312d30325431323a30303a30302b30303a3030');
INSERT INTO public.checkpoint_blobs VALUES ('interleaved', '', 'talk', '0000005.88127785', 'msgpack', '\x8fa5686561726480a56c6174657280aa6d6573736167655f6964d9206664313166653663633765623463613939353237356631663133303263633931a5737465707302a772656675736564c0ab68616e6465645f6261636bc2a86f726465725f6964a431303130a4726f6c65aa7370656369616c697374a57175657279a0a46e65787491a6617373657373aa6c6f616465645f666f72c0a864726166745f6964d92566643131666536636337656234636139393532373566316631333032636339313a31303130a561736b6564c0a76f66666572656490a66d697373657300');
INSERT INTO public.checkpoint_blobs VALUES ('interleaved', '', 'messages', '0000006.d55f7d72', 'msgpack', '\x9285a26964d9206664313166653663633765623463613939353237356631663133303263633931a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313031303fa46b696e64a474657874a6617574686f72a6632d3130303185a26964d9206132363964356636613837313438356361626365356162316238616130616666a4726f6c65a9617373697374616e74a7636f6e74656e74bb497320746865206974656d207374696c6c20756e6f70656e65643fa46b696e64a87175657374696f6ea96369746174696f6e7391b872657475726e732d706f6c6963793a73656374696f6e2d33');
INSERT INTO public.checkpoint_blobs VALUES ('interleaved', '', 'draft', '0000006.d55f7d72', 'msgpack', '\x87a26964d92566643131666536636337656234636139393532373566316631333032636339313a31303130a86f726465725f6964a431303130a56c696e6573c0a5666163747380ac7265717565737465645f6279a6632d31303031ac7265717565737465645f6174b9323032372d30312d30325431323a30303a30302b30303a3030a561736b6564a8756e6f70656e6564');
INSERT INTO public.checkpoint_blobs VALUES ('twin', '', '__start__', '0000001.99511068', 'msgpack', '\x83a47461736ba76d657373616765a86d657373616765739185a26964d9203462663537613965366237323463336138396431373837633030336466623966a4726f6c65a475736572a7636f6e74656e74a548656c6c6fa46b696e64a474657874a6617574686f72a6632d31303031ab637573746f6d65725f6964a6632d31303031');
INSERT INTO public.checkpoint_blobs VALUES ('twin', '', 'messages', '0000002.d850ceca', 'msgpack', '\x9185a26964d9203462663537613965366237323463336138396431373837633030336466623966a4726f6c65a475736572a7636f6e74656e74a548656c6c6fa46b696e64a474657874a6617574686f72a6632d31303031');
INSERT INTO public.checkpoint_blobs VALUES ('twin', '', 'messages', '0000003.a12fae36', 'msgpack', '\x9285a26964d9203462663537613965366237323463336138396431373837633030336466623966a4726f6c65a475736572a7636f6e74656e74a548656c6c6fa46b696e64a474657874a6617574686f72a6632d3130303184a26964d9206633376434356233306530633436626438333262636462623531306265386234a4726f6c65a9617373697374616e74a7636f6e74656e74d96548656c6c6f2e20492063616e207374617274206120726566756e642c2074656c6c20796f75207768657265206f6e65207374616e64732c206f7220616e73776572207175657374696f6e732061626f7574207468652072657475726e7320706f6c6963792ea46b696e64a474657874');
INSERT INTO public.checkpoint_blobs VALUES ('twin', '', 'talk', '0000003.a12fae36', 'msgpack', '\x8aa5686561726481d9203462663537613965366237323463336138396431373837633030336466623966c0a56c6174657280aa6d6573736167655f6964d9203462663537613965366237323463336138396431373837633030336466623966a5737465707301a772656675736564c0ab68616e6465645f6261636bc2a46e65787491a67265706f7274aa6c6f616465645f666f72c0a57175657279a0a66d697373657300');
INSERT INTO public.checkpoint_blobs VALUES ('edited', '', '__start__', '0000001.8b9df746', 'msgpack', '\x83a47461736ba76d657373616765a86d657373616765739185a26964d9203966623739633234333939663432666639626432663963383462656334623634a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313031313fa46b696e64a474657874a6617574686f72a6632d31303031ab637573746f6d65725f6964a6632d31303031');
INSERT INTO public.checkpoint_blobs VALUES ('edited', '', 'messages', '0000002.74aaaaef', 'msgpack', '\x9185a26964d9203966623739633234333939663432666639626432663963383462656334623634a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313031313fa46b696e64a474657874a6617574686f72a6632d31303031');
INSERT INTO public.checkpoint_blobs VALUES ('edited', '', 'talk', '0000003.3a20994c', 'msgpack', '\x8aa5686561726481d9203966623739633234333939663432666639626432663963383462656334623634c0a56c6174657280aa6d6573736167655f6964d9203966623739633234333939663432666639626432663963383462656334623634a5737465707301a772656675736564c0ab68616e6465645f6261636bc2a86f726465725f6964a431303131a4726f6c65aa7370656369616c697374a57175657279d93e43616e204920676574206120726566756e6420666f72206f7264657220313031313f20497320746865206974656d207374696c6c20756e6f70656e65643fa46e65787492aa6c6f61645f6f72646572ad7365617263685f706f6c696379');
INSERT INTO public.checkpoint_blobs VALUES ('live', '', 'order', '0000003.85cd34e2', 'msgpack', '\x87a26964a431303132ab637573746f6d65725f6964a6632d31303031a863757272656e6379a3455552a6737461747573a964656c697665726564ac64656c6976657265645f6174b4323032362d31322d32385431323a30303a30305aa56c696e65739184a26964a131a46e616d65a94465736b206c616d70a87175616e7469747901b0756e69745f70726963655f6d696e6f72cd04b0a87061796d656e74739182a97265666572656e6365a770695f31303132ac616d6f756e745f6d696e6f72cd04b0');
INSERT INTO public.checkpoint_blobs VALUES ('live', '', '__start__', '0000001.c965d98c', 'msgpack', '\x84a47461736ba772657175657374a86d6573736167657390ab637573746f6d65725f6964a6632d31303031a5647261667486a26964d9203338396131313135666561353436656238663466343437323762343232313236a86f726465725f6964a431303132a56c696e6573c0a5666163747381a8756e6f70656e656483a576616c7565c3a5776f726473a0a377686fa6632d31303031ac7265717565737465645f6279a6632d31303031ac7265717565737465645f6174b9323032372d30312d30325431323a30303a30302b30303a3030');
INSERT INTO public.checkpoint_blobs VALUES ('live', '', 'messages', '0000002.56c92d11', 'msgpack', '\x90');
INSERT INTO public.checkpoint_blobs VALUES ('live', '', 'draft', '0000002.56c92d11', 'msgpack', '\x86a26964d9203338396131313135666561353436656238663466343437323762343232313236a86f726465725f6964a431303132a56c696e6573c0a5666163747381a8756e6f70656e656483a576616c7565c3a5776f726473a0a377686fa6632d31303031ac7265717565737465645f6279a6632d31303031ac7265717565737465645f6174b9323032372d30312d30325431323a30303a30302b30303a3030');


--
-- Data for Name: checkpoint_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoint_migrations VALUES (0);
INSERT INTO public.checkpoint_migrations VALUES (1);
INSERT INTO public.checkpoint_migrations VALUES (2);
INSERT INTO public.checkpoint_migrations VALUES (3);
INSERT INTO public.checkpoint_migrations VALUES (4);
INSERT INTO public.checkpoint_migrations VALUES (5);
INSERT INTO public.checkpoint_migrations VALUES (6);
INSERT INTO public.checkpoint_migrations VALUES (7);
INSERT INTO public.checkpoint_migrations VALUES (8);
INSERT INTO public.checkpoint_migrations VALUES (9);


--
-- Data for Name: checkpoint_writes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoint_writes VALUES ('waiting', '', '1f206c89-f5a4-62db-8001-7a75e7364a64', 'c07ec7c6-c78b-858f-5c1f-aa295af5e2ee', 0, 'order', 'msgpack', '\x87a26964a431303031ab637573746f6d65725f6964a6632d31303031a863757272656e6379a3455552a6737461747573a964656c697665726564ac64656c6976657265645f6174b4323032362d31322d32385431323a30303a30305aa56c696e65739184a26964a131a46e616d65a94465736b206c616d70a87175616e7469747901b0756e69745f70726963655f6d696e6f7264a87061796d656e74739182a97265666572656e6365a770695f31303031ac616d6f756e745f6d696e6f7264', '~__pregel_pull, load_order');
INSERT INTO public.checkpoint_writes VALUES ('waiting', '', '1f206c89-f5a4-62db-8001-7a75e7364a64', 'c07ec7c6-c78b-858f-5c1f-aa295af5e2ee', 1, 'talk', 'msgpack', '\x8ba5686561726481d9203036633163303665333739633434303538666563376133386164663365363662c0a56c6174657280aa6d6573736167655f6964d9203036633163303665333739633434303538666563376133386164663365363662a5737465707301a772656675736564c0ab68616e6465645f6261636bc2a86f726465725f6964a431303031a4726f6c65aa7370656369616c697374a57175657279d93e43616e204920676574206120726566756e6420666f72206f7264657220313030313f20497320746865206974656d207374696c6c20756e6f70656e65643fa46e65787492aa6c6f61645f6f72646572ad7365617263685f706f6c696379aa6c6f616465645f666f72d9203036633163303665333739633434303538666563376133386164663365363662', '~__pregel_pull, load_order');
INSERT INTO public.checkpoint_writes VALUES ('waiting', '', '1f206c89-f5a4-62db-8001-7a75e7364a64', 'c07ec7c6-c78b-858f-5c1f-aa295af5e2ee', 2, 'branch:to:specialist', 'null', '\x', '~__pregel_pull, load_order');
INSERT INTO public.checkpoint_writes VALUES ('waiting', '', '1f206c89-f729-6771-800a-be851ff38c05', '264452c8-b4d3-1a6c-ab9d-1905bd70b3ce', -3, '__interrupt__', 'msgpack', '\x91c804f50293af6c616e6767726170682e7479706573a9496e7465727275707483a576616c75658aab70726f706f73616c5f6964d9206531613539343866316237613030653666386563663163323537396365306164a474657874d9804920686176652070726f706f736564206120726566756e64206f6620312e30302045555220666f72206f72646572203130303120283120c397204465736b206c616d70292e2049742069732077616974696e6720666f7220617070726f76616c2c20616e64206e6f7468696e6720686173206265656e2070616964207965742ea86f726465725f6964a431303031ac616d6f756e745f6d696e6f7264a863757272656e6379a3455552a56c696e657381a13101a865766964656e636592b872657475726e732d706f6c6963793a73656374696f6e2d33aa6f726465723a31303031a6636865636b7380aa657870697265735f6174b9323032372d30312d31365431323a30303a30302b30303a3030a46f70656e9189ab70726f706f73616c5f6964d9206531613539343866316237613030653666386563663163323537396365306164a474657874d9804920686176652070726f706f736564206120726566756e64206f6620312e30302045555220666f72206f72646572203130303120283120c397204465736b206c616d70292e2049742069732077616974696e6720666f7220617070726f76616c2c20616e64206e6f7468696e6720686173206265656e2070616964207965742ea86f726465725f6964a431303031ac616d6f756e745f6d696e6f7264a863757272656e6379a3455552a56c696e657381a13101a865766964656e636592b872657475726e732d706f6c6963793a73656374696f6e2d33aa6f726465723a31303031a6636865636b7380aa657870697265735f6174b9323032372d30312d31365431323a30303a30302b30303a3030a26964d9206132336535663362333630356435623538393634616139653636356364333963af726573706f6e73655f736368656d6186b46164646974696f6e616c50726f70657274696573c2ab6465736372697074696f6eb4446563696465206f6e652070726f706f73616c2eaa70726f7065727469657384ab70726f706f73616c5f696485a96d61784c656e677468cd0200a96d696e4c656e67746801a77061747465726eaa5e5b5e5c7830305d2a24a57469746c65ab50726f706f73616c204964a474797065a6737472696e67a86465636973696f6e83a4656e756d92a7617070726f7665a672656a656374a57469746c65a84465636973696f6ea474797065a6737472696e67a9636f6e6669726d656485a764656661756c7490ab6465736372697074696f6ed92b546865206e616d6573206f662074686520636865636b73207468617420796f752068617665206d6164652ea56974656d7384a96d61784c656e677468cd0200a96d696e4c656e67746801a77061747465726eaa5e5b5e5c7830305d2a24a474797065a6737472696e67a57469746c65a9436f6e6669726d6564a474797065a56172726179a6726561736f6e84a764656661756c74a0ab6465736372697074696f6ed9265768792069742069732072656a65637465642e204f6e6c79207374616666207365652069742ea57469746c65a6526561736f6ea474797065a6737472696e67a8726571756972656492ab70726f706f73616c5f6964a86465636973696f6ea57469746c65a6416e73776572a474797065a66f626a656374', '~__pregel_pull, await_approval');
INSERT INTO public.checkpoint_writes VALUES ('question', '', '1f206c89-f745-6c32-8001-d48351c5d891', '6146349e-45e6-9ad0-94c9-b5fda03de130', 0, 'order', 'msgpack', '\x87a26964a431303032ab637573746f6d65725f6964a6632d31303031a863757272656e6379a3455552a6737461747573a964656c697665726564ac64656c6976657265645f6174b4323032362d31322d32385431323a30303a30305aa56c696e65739184a26964a131a46e616d65a94465736b206c616d70a87175616e7469747901b0756e69745f70726963655f6d696e6f72ccc8a87061796d656e74739182a97265666572656e6365a770695f31303032ac616d6f756e745f6d696e6f72ccc8', '~__pregel_pull, load_order');
INSERT INTO public.checkpoint_writes VALUES ('question', '', '1f206c89-f745-6c32-8001-d48351c5d891', '6146349e-45e6-9ad0-94c9-b5fda03de130', 1, 'talk', 'msgpack', '\x8ba5686561726481d9203233323963383738343339323461303362363430616530623238336162366234c0a56c6174657280aa6d6573736167655f6964d9203233323963383738343339323461303362363430616530623238336162366234a5737465707301a772656675736564c0ab68616e6465645f6261636bc2a86f726465725f6964a431303032a4726f6c65aa7370656369616c697374a57175657279d93e43616e204920676574206120726566756e6420666f72206f7264657220313030323f20497320746865206974656d207374696c6c20756e6f70656e65643fa46e65787492aa6c6f61645f6f72646572ad7365617263685f706f6c696379aa6c6f616465645f666f72d9203233323963383738343339323461303362363430616530623238336162366234', '~__pregel_pull, load_order');
INSERT INTO public.checkpoint_writes VALUES ('question', '', '1f206c89-f745-6c32-8001-d48351c5d891', '6146349e-45e6-9ad0-94c9-b5fda03de130', 2, 'branch:to:specialist', 'null', '\x', '~__pregel_pull, load_order');
INSERT INTO public.checkpoint_writes VALUES ('forked', '', '1f206c89-f7cc-692d-8001-299a878494ad', 'f2107570-b0b2-b303-2e76-a4e1985b4d03', 0, 'order', 'msgpack', '\x87a26964a431303034ab637573746f6d65725f6964a6632d31303031a863757272656e6379a3455552a6737461747573a964656c697665726564ac64656c6976657265645f6174b4323032362d31322d32385431323a30303a30305aa56c696e65739184a26964a131a46e616d65a94465736b206c616d70a87175616e7469747901b0756e69745f70726963655f6d696e6f72cd0190a87061796d656e74739182a97265666572656e6365a770695f31303034ac616d6f756e745f6d696e6f72cd0190', '~__pregel_pull, load_order');
INSERT INTO public.checkpoint_writes VALUES ('forked', '', '1f206c89-f7cc-692d-8001-299a878494ad', 'f2107570-b0b2-b303-2e76-a4e1985b4d03', 1, 'talk', 'msgpack', '\x8ba5686561726481d9203761316431343264393638323461643361326230363332636233323766343363c0a56c6174657280aa6d6573736167655f6964d9203761316431343264393638323461643361326230363332636233323766343363a5737465707301a772656675736564c0ab68616e6465645f6261636bc2a86f726465725f6964a431303034a4726f6c65aa7370656369616c697374a57175657279d93e43616e204920676574206120726566756e6420666f72206f7264657220313030343f20497320746865206974656d207374696c6c20756e6f70656e65643fa46e65787492aa6c6f61645f6f72646572ad7365617263685f706f6c696379aa6c6f616465645f666f72d9203761316431343264393638323461643361326230363332636233323766343363', '~__pregel_pull, load_order');
INSERT INTO public.checkpoint_writes VALUES ('forked', '', '1f206c89-f7cc-692d-8001-299a878494ad', 'f2107570-b0b2-b303-2e76-a4e1985b4d03', 2, 'branch:to:specialist', 'null', '\x', '~__pregel_pull, load_order');
INSERT INTO public.checkpoint_writes VALUES ('unknown', '', '1f206c89-f810-6998-8002-2ff3d27798d7', 'f58bab57-25e4-5a72-6287-5cae70c491fc', -3, '__interrupt__', 'msgpack', '\x91c804f90293af6c616e6767726170682e7479706573a9496e7465727275707483a576616c75658aab70726f706f73616c5f6964d9203937393231366536366534366135303837626364316234386239653664616530a474657874d9804920686176652070726f706f736564206120726566756e64206f6620352e30302045555220666f72206f72646572203130303520283120c397204465736b206c616d70292e2049742069732077616974696e6720666f7220617070726f76616c2c20616e64206e6f7468696e6720686173206265656e2070616964207965742ea86f726465725f6964a431303035ac616d6f756e745f6d696e6f72cd01f4a863757272656e6379a3455552a56c696e657381a13101a865766964656e636592b872657475726e732d706f6c6963793a73656374696f6e2d33aa6f726465723a31303035a6636865636b7380aa657870697265735f6174b9323032372d30312d31365431323a30303a30302b30303a3030a46f70656e9189ab70726f706f73616c5f6964d9203937393231366536366534366135303837626364316234386239653664616530a474657874d9804920686176652070726f706f736564206120726566756e64206f6620352e30302045555220666f72206f72646572203130303520283120c397204465736b206c616d70292e2049742069732077616974696e6720666f7220617070726f76616c2c20616e64206e6f7468696e6720686173206265656e2070616964207965742ea86f726465725f6964a431303035ac616d6f756e745f6d696e6f72cd01f4a863757272656e6379a3455552a56c696e657381a13101a865766964656e636592b872657475726e732d706f6c6963793a73656374696f6e2d33aa6f726465723a31303035a6636865636b7380aa657870697265735f6174b9323032372d30312d31365431323a30303a30302b30303a3030a26964d9203531383434613531343838313139663664656161666339633439646237643132af726573706f6e73655f736368656d6186b46164646974696f6e616c50726f70657274696573c2ab6465736372697074696f6eb4446563696465206f6e652070726f706f73616c2eaa70726f7065727469657384ab70726f706f73616c5f696485a96d61784c656e677468cd0200a96d696e4c656e67746801a77061747465726eaa5e5b5e5c7830305d2a24a57469746c65ab50726f706f73616c204964a474797065a6737472696e67a86465636973696f6e83a4656e756d92a7617070726f7665a672656a656374a57469746c65a84465636973696f6ea474797065a6737472696e67a9636f6e6669726d656485a764656661756c7490ab6465736372697074696f6ed92b546865206e616d6573206f662074686520636865636b73207468617420796f752068617665206d6164652ea56974656d7384a96d61784c656e677468cd0200a96d696e4c656e67746801a77061747465726eaa5e5b5e5c7830305d2a24a474797065a6737472696e67a57469746c65a9436f6e6669726d6564a474797065a56172726179a6726561736f6e84a764656661756c74a0ab6465736372697074696f6ed9265768792069742069732072656a65637465642e204f6e6c79207374616666207365652069742ea57469746c65a6526561736f6ea474797065a6737472696e67a8726571756972656492ab70726f706f73616c5f6964a86465636973696f6ea57469746c65a6416e73776572a474797065a66f626a656374', '~__pregel_pull, await_approval');
INSERT INTO public.checkpoint_writes VALUES ('paid', '', '1f206c89-f85a-66bb-8002-4b1e6a1202a7', 'addf45e6-c03c-8a75-edb8-c65557a29478', -3, '__interrupt__', 'msgpack', '\x91c804f90293af6c616e6767726170682e7479706573a9496e7465727275707483a576616c75658aab70726f706f73616c5f6964d9206632363732316531373766653933656661376535303665353061363661313834a474657874d9804920686176652070726f706f736564206120726566756e64206f6620362e30302045555220666f72206f72646572203130303620283120c397204465736b206c616d70292e2049742069732077616974696e6720666f7220617070726f76616c2c20616e64206e6f7468696e6720686173206265656e2070616964207965742ea86f726465725f6964a431303036ac616d6f756e745f6d696e6f72cd0258a863757272656e6379a3455552a56c696e657381a13101a865766964656e636592b872657475726e732d706f6c6963793a73656374696f6e2d33aa6f726465723a31303036a6636865636b7380aa657870697265735f6174b9323032372d30312d31365431323a30303a30302b30303a3030a46f70656e9189ab70726f706f73616c5f6964d9206632363732316531373766653933656661376535303665353061363661313834a474657874d9804920686176652070726f706f736564206120726566756e64206f6620362e30302045555220666f72206f72646572203130303620283120c397204465736b206c616d70292e2049742069732077616974696e6720666f7220617070726f76616c2c20616e64206e6f7468696e6720686173206265656e2070616964207965742ea86f726465725f6964a431303036ac616d6f756e745f6d696e6f72cd0258a863757272656e6379a3455552a56c696e657381a13101a865766964656e636592b872657475726e732d706f6c6963793a73656374696f6e2d33aa6f726465723a31303036a6636865636b7380aa657870697265735f6174b9323032372d30312d31365431323a30303a30302b30303a3030a26964d9203765353964373738353134656663343835393364386535623938326366313565af726573706f6e73655f736368656d6186b46164646974696f6e616c50726f70657274696573c2ab6465736372697074696f6eb4446563696465206f6e652070726f706f73616c2eaa70726f7065727469657384ab70726f706f73616c5f696485a96d61784c656e677468cd0200a96d696e4c656e67746801a77061747465726eaa5e5b5e5c7830305d2a24a57469746c65ab50726f706f73616c204964a474797065a6737472696e67a86465636973696f6e83a4656e756d92a7617070726f7665a672656a656374a57469746c65a84465636973696f6ea474797065a6737472696e67a9636f6e6669726d656485a764656661756c7490ab6465736372697074696f6ed92b546865206e616d6573206f662074686520636865636b73207468617420796f752068617665206d6164652ea56974656d7384a96d61784c656e677468cd0200a96d696e4c656e67746801a77061747465726eaa5e5b5e5c7830305d2a24a474797065a6737472696e67a57469746c65a9436f6e6669726d6564a474797065a56172726179a6726561736f6e84a764656661756c74a0ab6465736372697074696f6ed9265768792069742069732072656a65637465642e204f6e6c79207374616666207365652069742ea57469746c65a6526561736f6ea474797065a6737472696e67a8726571756972656492ab70726f706f73616c5f6964a86465636973696f6ea57469746c65a6416e73776572a474797065a66f626a656374', '~__pregel_pull, await_approval');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f896-63fa-bfff-14bfb9ce26e5', 'fe688d09-c6ec-6129-194d-33f364244b8f', 0, 'task', 'msgpack', '\xa76d657373616765', '~__pregel_pull, __start__');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f896-63fa-bfff-14bfb9ce26e5', 'fe688d09-c6ec-6129-194d-33f364244b8f', 1, 'messages', 'msgpack', '\x9185a26964d9206630353935386239333937353434623138356536616432326537656166326565a4726f6c65a475736572a7636f6e74656e74d92243616e204920676574206120726566756e6420666f72206f7264657220313030383fa46b696e64a474657874a6617574686f72a6632d31303031', '~__pregel_pull, __start__');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f896-63fa-bfff-14bfb9ce26e5', 'fe688d09-c6ec-6129-194d-33f364244b8f', 2, 'customer_id', 'msgpack', '\xa6632d31303031', '~__pregel_pull, __start__');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f896-63fa-bfff-14bfb9ce26e5', 'fe688d09-c6ec-6129-194d-33f364244b8f', 3, 'branch:to:coordinator', 'null', '\x', '~__pregel_pull, __start__');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f897-6a7c-8000-17a173846135', '0e6bb0f8-e336-5011-4ced-1eb8bdf78540', 0, 'talk', 'msgpack', '\x8aa5686561726481d9206630353935386239333937353434623138356536616432326537656166326565c0a56c6174657280aa6d6573736167655f6964d9206630353935386239333937353434623138356536616432326537656166326565a5737465707301a772656675736564c0ab68616e6465645f6261636bc2a86f726465725f6964a431303038a4726f6c65aa7370656369616c697374a57175657279d93e43616e204920676574206120726566756e6420666f72206f7264657220313030383f20497320746865206974656d207374696c6c20756e6f70656e65643fa46e65787492aa6c6f61645f6f72646572ad7365617263685f706f6c696379', '~__pregel_pull, coordinator');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f897-6a7c-8000-17a173846135', '0e6bb0f8-e336-5011-4ced-1eb8bdf78540', 1, 'branch:to:load_order', 'null', '\x', '~__pregel_pull, coordinator');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f897-6a7c-8000-17a173846135', '0e6bb0f8-e336-5011-4ced-1eb8bdf78540', 2, 'branch:to:search_policy', 'null', '\x', '~__pregel_pull, coordinator');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f89d-6784-8001-47156a1bf884', '8ef304d4-5d6f-0404-10d0-22d9d5de0ea9', 0, 'order', 'msgpack', '\x87a26964a431303038ab637573746f6d65725f6964a6632d31303031a863757272656e6379a3455552a6737461747573a964656c697665726564ac64656c6976657265645f6174b4323032362d31322d32385431323a30303a30305aa56c696e65739184a26964a131a46e616d65a94465736b206c616d70a87175616e7469747901b0756e69745f70726963655f6d696e6f72cd0320a87061796d656e74739182a97265666572656e6365a770695f31303038ac616d6f756e745f6d696e6f72cd0320', '~__pregel_pull, load_order');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f89d-6784-8001-47156a1bf884', '8ef304d4-5d6f-0404-10d0-22d9d5de0ea9', 1, 'talk', 'msgpack', '\x8ba5686561726481d9206630353935386239333937353434623138356536616432326537656166326565c0a56c6174657280aa6d6573736167655f6964d9206630353935386239333937353434623138356536616432326537656166326565a5737465707301a772656675736564c0ab68616e6465645f6261636bc2a86f726465725f6964a431303038a4726f6c65aa7370656369616c697374a57175657279d93e43616e204920676574206120726566756e6420666f72206f7264657220313030383f20497320746865206974656d207374696c6c20756e6f70656e65643fa46e65787492aa6c6f61645f6f72646572ad7365617263685f706f6c696379aa6c6f616465645f666f72d9206630353935386239333937353434623138356536616432326537656166326565', '~__pregel_pull, load_order');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f89d-6784-8001-47156a1bf884', '8ef304d4-5d6f-0404-10d0-22d9d5de0ea9', 2, 'branch:to:specialist', 'null', '\x', '~__pregel_pull, load_order');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f89d-6784-8001-47156a1bf884', '5288ef12-ba31-5dc0-f368-ff842cf73eaa', 0, 'found', 'msgpack', '\x83a57175657279d93e43616e204920676574206120726566756e6420666f72206f7264657220313030383f20497320746865206974656d207374696c6c20756e6f70656e65643fa870617373616765739283a86369746174696f6eb872657475726e732d706f6c6963793a73656374696f6e2d33a57469746c65ae556e6f70656e6564206974656d73a474657874d94c556e6f70656e6564206974656d732063616e2062652072657475726e65642077697468696e2033302064617973206f662064656c697665727920666f7220612066756c6c20726566756e642e83a86369746174696f6eb872657475726e732d706f6c6963793a73656374696f6e2d34a57469746c65ac4661756c7479206974656d73a474657874d93741206661756c7479206974656d20697320726566756e6465642077686574686572206f72206e6f7420697420776173206f70656e65642ea862795f776f726473c3', '~__pregel_pull, search_policy');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f89d-6784-8001-47156a1bf884', '5288ef12-ba31-5dc0-f368-ff842cf73eaa', 1, 'branch:to:specialist', 'null', '\x', '~__pregel_pull, search_policy');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f8a9-68fb-8002-46a9e1cb3e3d', '74b432c3-bf49-c596-a598-26e8e3320d9c', 0, 'task', 'msgpack', '\xa772657175657374', '~__pregel_pull, specialist');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f8a9-68fb-8002-46a9e1cb3e3d', '74b432c3-bf49-c596-a598-26e8e3320d9c', 1, 'talk', 'msgpack', '\x8fa5686561726480a56c6174657280aa6d6573736167655f6964d9206630353935386239333937353434623138356536616432326537656166326565a5737465707302a772656675736564c0ab68616e6465645f6261636bc2a86f726465725f6964a431303038a4726f6c65aa7370656369616c697374a57175657279a0a46e65787491a6617373657373aa6c6f616465645f666f72c0a864726166745f6964d92566303539353862393339373534346231383565366164323265376561663265653a31303038a561736b6564c0a76f66666572656490a66d697373657300', '~__pregel_pull, specialist');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f8a9-68fb-8002-46a9e1cb3e3d', '74b432c3-bf49-c596-a598-26e8e3320d9c', 2, 'found', 'null', '\x', '~__pregel_pull, specialist');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f8a9-68fb-8002-46a9e1cb3e3d', '74b432c3-bf49-c596-a598-26e8e3320d9c', 3, 'messages', 'msgpack', '\x90', '~__pregel_pull, specialist');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f8a9-68fb-8002-46a9e1cb3e3d', '74b432c3-bf49-c596-a598-26e8e3320d9c', 4, 'draft', 'msgpack', '\x86a26964d92566303539353862393339373534346231383565366164323265376561663265653a31303038a86f726465725f6964a431303038a56c696e6573c0a5666163747380ac7265717565737465645f6279a6632d31303031ac7265717565737465645f6174b9323032372d30312d30325431323a30303a30302b30303a3030', '~__pregel_pull, specialist');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f8a9-68fb-8002-46a9e1cb3e3d', '74b432c3-bf49-c596-a598-26e8e3320d9c', 5, 'branch:to:assess', 'null', '\x', '~__pregel_pull, specialist');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f8b4-6329-8003-92783b5dc1ab', '758fe41d-2355-d7f7-35c3-90100b4ca9b0', 0, 'task', 'null', '\x', '~__pregel_pull, assess');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f8b4-6329-8003-92783b5dc1ab', '758fe41d-2355-d7f7-35c3-90100b4ca9b0', 1, 'draft', 'msgpack', '\x87a26964d92566303539353862393339373534346231383565366164323265376561663265653a31303038a86f726465725f6964a431303038a56c696e6573c0a5666163747380ac7265717565737465645f6279a6632d31303031ac7265717565737465645f6174b9323032372d30312d30325431323a30303a30302b30303a3030a561736b6564a8756e6f70656e6564', '~__pregel_pull, assess');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f8b4-6329-8003-92783b5dc1ab', '758fe41d-2355-d7f7-35c3-90100b4ca9b0', 2, 'messages', 'msgpack', '\x9185a26964d9206163616633303438643561343436323561366162303233633939393131323462a4726f6c65a9617373697374616e74a7636f6e74656e74bb497320746865206974656d207374696c6c20756e6f70656e65643fa46b696e64a87175657374696f6ea96369746174696f6e7391b872657475726e732d706f6c6963793a73656374696f6e2d33', '~__pregel_pull, assess');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f8b4-6329-8003-92783b5dc1ab', '758fe41d-2355-d7f7-35c3-90100b4ca9b0', 3, 'branch:to:report', 'null', '\x', '~__pregel_pull, assess');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f8b7-6ad7-8004-db481d02b43c', 'f1ce935c-c027-7d67-a3c6-0324f5642d7c', 0, '__no_writes__', 'null', '\x', '~__pregel_pull, report');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f8dd-6f80-8006-8579a5242959', '292afcb0-2831-2aef-0cf5-2446a229bbd9', 0, 'task', 'msgpack', '\xa76d657373616765', '~__pregel_pull, __start__');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f8dd-6f80-8006-8579a5242959', '292afcb0-2831-2aef-0cf5-2446a229bbd9', 1, 'messages', 'msgpack', '\x9185a26964d9206664623037353438663239653436346339383532633964616338313830663833a4726f6c65a475736572a7636f6e74656e74af497420697320756e6f70656e65642ea46b696e64a474657874a6617574686f72a6632d31303031', '~__pregel_pull, __start__');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f8dd-6f80-8006-8579a5242959', '292afcb0-2831-2aef-0cf5-2446a229bbd9', 2, 'branch:to:specialist', 'null', '\x', '~__pregel_pull, __start__');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f8df-635f-8007-083599bcae3e', '690ee6ce-d8e3-f278-fb9f-e17e67c4137b', 0, 'task', 'msgpack', '\xa772657175657374', '~__pregel_pull, specialist');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f8df-635f-8007-083599bcae3e', '690ee6ce-d8e3-f278-fb9f-e17e67c4137b', 1, 'talk', 'msgpack', '\x8fa5686561726480a56c6174657280aa6d6573736167655f6964d9206664623037353438663239653436346339383532633964616338313830663833a5737465707301a772656675736564c0ab68616e6465645f6261636bc2a86f726465725f6964a431303038a4726f6c65aa7370656369616c697374a57175657279a0a46e65787491aa6c6f61645f6f72646572aa6c6f616465645f666f72c0a864726166745f6964d92566646230373534386632396534363463393835326339646163383138306638333a31303038a561736b6564c0a76f66666572656490a66d697373657300', '~__pregel_pull, specialist');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f8df-635f-8007-083599bcae3e', '690ee6ce-d8e3-f278-fb9f-e17e67c4137b', 2, 'found', 'null', '\x', '~__pregel_pull, specialist');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f8df-635f-8007-083599bcae3e', '690ee6ce-d8e3-f278-fb9f-e17e67c4137b', 3, 'messages', 'msgpack', '\x90', '~__pregel_pull, specialist');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f8df-635f-8007-083599bcae3e', '690ee6ce-d8e3-f278-fb9f-e17e67c4137b', 4, 'draft', 'msgpack', '\x86a26964d92566646230373534386632396534363463393835326339646163383138306638333a31303038a86f726465725f6964a431303038a56c696e6573c0a5666163747381a8756e6f70656e656483a576616c7565c3a5776f726473af497420697320756e6f70656e65642ea377686fa6632d31303031ac7265717565737465645f6279a6632d31303031ac7265717565737465645f6174b9323032372d30312d30325431323a30303a30302b30303a3030', '~__pregel_pull, specialist');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f8df-635f-8007-083599bcae3e', '690ee6ce-d8e3-f278-fb9f-e17e67c4137b', 5, 'branch:to:load_order', 'null', '\x', '~__pregel_pull, specialist');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f8ea-6183-8008-0f56b931d1f2', 'a20cf565-48cb-ff63-e857-f78ba6774290', 0, 'order', 'msgpack', '\x87a26964a431303038ab637573746f6d65725f6964a6632d31303031a863757272656e6379a3455552a6737461747573a964656c697665726564ac64656c6976657265645f6174b4323032362d31322d32385431323a30303a30305aa56c696e65739184a26964a131a46e616d65a94465736b206c616d70a87175616e7469747901b0756e69745f70726963655f6d696e6f72cd0320a87061796d656e74739182a97265666572656e6365a770695f31303038ac616d6f756e745f6d696e6f72cd0320', '~__pregel_pull, load_order');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f8ea-6183-8008-0f56b931d1f2', 'a20cf565-48cb-ff63-e857-f78ba6774290', 1, 'branch:to:assess', 'null', '\x', '~__pregel_pull, load_order');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f8ef-6d94-8009-197543e38f35', '9d60e6ef-98b5-9e52-5454-77da6b88da56', 0, 'task', 'null', '\x', '~__pregel_pull, assess');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f8ef-6d94-8009-197543e38f35', '9d60e6ef-98b5-9e52-5454-77da6b88da56', 1, 'told', 'msgpack', '\x81d920626463373537626136626435383839356535613262313634376632623964353801', '~__pregel_pull, assess');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f8ef-6d94-8009-197543e38f35', '9d60e6ef-98b5-9e52-5454-77da6b88da56', 2, 'messages', 'msgpack', '\x9186a26964d92262646337353762613662643538383935653561326231363437663262396435382e31a4726f6c65a9617373697374616e74a7636f6e74656e74d9804920686176652070726f706f736564206120726566756e64206f6620382e30302045555220666f72206f72646572203130303820283120c397204465736b206c616d70292e2049742069732077616974696e6720666f7220617070726f76616c2c20616e64206e6f7468696e6720686173206265656e2070616964207965742ea46b696e64a870726f706f73616ca96369746174696f6e7392b872657475726e732d706f6c6963793a73656374696f6e2d33aa6f726465723a31303038ab70726f706f73616c5f6964d9206264633735376261366264353838393565356132623136343766326239643538', '~__pregel_pull, assess');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f8ef-6d94-8009-197543e38f35', '9d60e6ef-98b5-9e52-5454-77da6b88da56', 3, 'branch:to:await_approval', 'null', '\x', '~__pregel_pull, assess');
INSERT INTO public.checkpoint_writes VALUES ('hosted', '', '1f206c89-f8f8-66e9-800a-b552bf9066fd', '018c8747-3b79-b892-9078-ce641fd9fdb6', -3, '__interrupt__', 'msgpack', '\x91c804f90293af6c616e6767726170682e7479706573a9496e7465727275707483a576616c75658aab70726f706f73616c5f6964d9206264633735376261366264353838393565356132623136343766326239643538a474657874d9804920686176652070726f706f736564206120726566756e64206f6620382e30302045555220666f72206f72646572203130303820283120c397204465736b206c616d70292e2049742069732077616974696e6720666f7220617070726f76616c2c20616e64206e6f7468696e6720686173206265656e2070616964207965742ea86f726465725f6964a431303038ac616d6f756e745f6d696e6f72cd0320a863757272656e6379a3455552a56c696e657381a13101a865766964656e636592b872657475726e732d706f6c6963793a73656374696f6e2d33aa6f726465723a31303038a6636865636b7380aa657870697265735f6174b9323032372d30312d31365431323a30303a30302b30303a3030a46f70656e9189ab70726f706f73616c5f6964d9206264633735376261366264353838393565356132623136343766326239643538a474657874d9804920686176652070726f706f736564206120726566756e64206f6620382e30302045555220666f72206f72646572203130303820283120c397204465736b206c616d70292e2049742069732077616974696e6720666f7220617070726f76616c2c20616e64206e6f7468696e6720686173206265656e2070616964207965742ea86f726465725f6964a431303038ac616d6f756e745f6d696e6f72cd0320a863757272656e6379a3455552a56c696e657381a13101a865766964656e636592b872657475726e732d706f6c6963793a73656374696f6e2d33aa6f726465723a31303038a6636865636b7380aa657870697265735f6174b9323032372d30312d31365431323a30303a30302b30303a3030a26964d9206531643037353838383838363661343332333034336630353832653933633366af726573706f6e73655f736368656d6186b46164646974696f6e616c50726f70657274696573c2ab6465736372697074696f6eb4446563696465206f6e652070726f706f73616c2eaa70726f7065727469657384ab70726f706f73616c5f696485a96d61784c656e677468cd0200a96d696e4c656e67746801a77061747465726eaa5e5b5e5c7830305d2a24a57469746c65ab50726f706f73616c204964a474797065a6737472696e67a86465636973696f6e83a4656e756d92a7617070726f7665a672656a656374a57469746c65a84465636973696f6ea474797065a6737472696e67a9636f6e6669726d656485a764656661756c7490ab6465736372697074696f6ed92b546865206e616d6573206f662074686520636865636b73207468617420796f752068617665206d6164652ea56974656d7384a96d61784c656e677468cd0200a96d696e4c656e67746801a77061747465726eaa5e5b5e5c7830305d2a24a474797065a6737472696e67a57469746c65a9436f6e6669726d6564a474797065a56172726179a6726561736f6e84a764656661756c74a0ab6465736372697074696f6ed9265768792069742069732072656a65637465642e204f6e6c79207374616666207365652069742ea57469746c65a6526561736f6ea474797065a6737472696e67a8726571756972656492ab70726f706f73616c5f6964a86465636973696f6ea57469746c65a6416e73776572a474797065a66f626a656374', '~__pregel_pull, await_approval');
INSERT INTO public.checkpoint_writes VALUES ('chat-42', '', '1f206c89-f90f-69f1-bfff-f0de370f1d39', '975df5a2-be90-08a3-435c-729830a534f4', 0, 'messages', 'msgpack', '\x91c7bb0594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74b154686520686f7374277320736563726574b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d92435666365623635642d373439382d343932662d383738612d646562346533383834306664b36d6f64656c5f76616c69646174655f6a736f6e', '~__pregel_pull, __start__');
INSERT INTO public.checkpoint_writes VALUES ('chat-42', '', '1f206c89-f90f-69f1-bfff-f0de370f1d39', '975df5a2-be90-08a3-435c-729830a534f4', 1, 'branch:to:answer', 'null', '\x', '~__pregel_pull, __start__');
INSERT INTO public.checkpoint_writes VALUES ('chat-42', '', '1f206c89-f914-6060-8000-cef02bd4373c', 'ba5bab9c-7c71-5c02-c282-6c8843218d3c', 0, 'messages', 'msgpack', '\x91c7d70594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74a64e6f7465642eb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65c0a26964d92462386337303534382d623265622d346133352d393465612d316437313339306636613439aa746f6f6c5f63616c6c7390b2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6e', '~__pregel_pull, answer');
INSERT INTO public.checkpoint_writes VALUES ('overwritten', '', '1f206c89-f924-68aa-bfff-75ac65274bf5', 'cd80d206-876f-a68e-e1d1-40710642fa24', 0, 'messages', 'msgpack', '\x91c7bb0594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74b154686520686f7374277320736563726574b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d92431323663313438342d383137382d343965352d393632632d636133656232313665356333b36d6f64656c5f76616c69646174655f6a736f6e', '~__pregel_pull, __start__');
INSERT INTO public.checkpoint_writes VALUES ('overwritten', '', '1f206c89-f924-68aa-bfff-75ac65274bf5', 'cd80d206-876f-a68e-e1d1-40710642fa24', 1, 'branch:to:answer', 'null', '\x', '~__pregel_pull, __start__');
INSERT INTO public.checkpoint_writes VALUES ('overwritten', '', '1f206c89-f929-68d7-8000-41719b83a1c3', '8d42f855-9f69-dadb-3aba-4d8ea6e73e84', 0, 'messages', 'msgpack', '\x91c7d70594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74a64e6f7465642eb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65c0a26964d92438383734646566392d653963322d343335312d623133332d623038343431653739623861aa746f6f6c5f63616c6c7390b2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6e', '~__pregel_pull, answer');
INSERT INTO public.checkpoint_writes VALUES ('interleaved', '', '1f206c89-f937-63fd-bfff-cb3cc17ddcd4', '882e5a56-ecad-6a91-6009-1e4bcba034e9', 0, 'messages', 'msgpack', '\x91c7bb0594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74b154686520686f7374277320736563726574b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d92432356136373161612d313466662d343633382d613436302d353961316562353465373230b36d6f64656c5f76616c69646174655f6a736f6e', '~__pregel_pull, __start__');
INSERT INTO public.checkpoint_writes VALUES ('interleaved', '', '1f206c89-f937-63fd-bfff-cb3cc17ddcd4', '882e5a56-ecad-6a91-6009-1e4bcba034e9', 1, 'branch:to:answer', 'null', '\x', '~__pregel_pull, __start__');
INSERT INTO public.checkpoint_writes VALUES ('interleaved', '', '1f206c89-f93b-6b9b-8000-1a6ef6cd882b', 'b2baa53c-49ea-2565-2435-03fb4ebfa7c4', 0, 'messages', 'msgpack', '\x91c7d70594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74a64e6f7465642eb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65c0a26964d92432336330393533652d323133612d343263302d386137622d393237303563323565386530aa746f6f6c5f63616c6c7390b2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6e', '~__pregel_pull, answer');
INSERT INTO public.checkpoint_writes VALUES ('twin', '', '1f206c89-f9b7-6d0b-8000-04deba2598b7', '77cf7fc1-e1d0-b89e-1c66-a0c06d10f389', 0, 'task', 'null', '\x', '~__pregel_pull, coordinator');
INSERT INTO public.checkpoint_writes VALUES ('twin', '', '1f206c89-f9b7-6d0b-8000-04deba2598b7', '77cf7fc1-e1d0-b89e-1c66-a0c06d10f389', 1, 'talk', 'msgpack', '\x8aa5686561726481d9206466656662653735613161373433333161306563623035393761353235313864c0a56c6174657280aa6d6573736167655f6964d9206466656662653735613161373433333161306563623035393761353235313864a5737465707301a772656675736564c0ab68616e6465645f6261636bc2a46e65787491a67265706f7274aa6c6f616465645f666f72c0a57175657279a0a66d697373657300', '~__pregel_pull, coordinator');
INSERT INTO public.checkpoint_writes VALUES ('twin', '', '1f206c89-f9b7-6d0b-8000-04deba2598b7', '77cf7fc1-e1d0-b89e-1c66-a0c06d10f389', 2, 'found', 'null', '\x', '~__pregel_pull, coordinator');
INSERT INTO public.checkpoint_writes VALUES ('twin', '', '1f206c89-f9b7-6d0b-8000-04deba2598b7', '77cf7fc1-e1d0-b89e-1c66-a0c06d10f389', 3, 'messages', 'msgpack', '\x9184a26964d9203739303966653965366137633435333839646135353165323539333665313036a4726f6c65a9617373697374616e74a7636f6e74656e74d96548656c6c6f2e20492063616e207374617274206120726566756e642c2074656c6c20796f75207768657265206f6e65207374616e64732c206f7220616e73776572207175657374696f6e732061626f7574207468652072657475726e7320706f6c6963792ea46b696e64a474657874', '~__pregel_pull, coordinator');
INSERT INTO public.checkpoint_writes VALUES ('twin', '', '1f206c89-f9b7-6d0b-8000-04deba2598b7', '77cf7fc1-e1d0-b89e-1c66-a0c06d10f389', 4, 'branch:to:report', 'null', '\x', '~__pregel_pull, coordinator');
INSERT INTO public.checkpoint_writes VALUES ('twin', '', '1f206c89-f9b6-6116-bfff-4214399ad038', '41375643-a81c-345c-647b-cec81e53215a', 0, 'task', 'msgpack', '\xa76d657373616765', '~__pregel_pull, __start__');
INSERT INTO public.checkpoint_writes VALUES ('twin', '', '1f206c89-f9b6-6116-bfff-4214399ad038', '41375643-a81c-345c-647b-cec81e53215a', 1, 'messages', 'msgpack', '\x9185a26964d9206466656662653735613161373433333161306563623035393761353235313864a4726f6c65a475736572a7636f6e74656e74a548656c6c6fa46b696e64a474657874a6617574686f72a6632d31303031', '~__pregel_pull, __start__');
INSERT INTO public.checkpoint_writes VALUES ('twin', '', '1f206c89-f9b6-6116-bfff-4214399ad038', '41375643-a81c-345c-647b-cec81e53215a', 2, 'customer_id', 'msgpack', '\xa6632d31303031', '~__pregel_pull, __start__');
INSERT INTO public.checkpoint_writes VALUES ('twin', '', '1f206c89-f9b6-6116-bfff-4214399ad038', '41375643-a81c-345c-647b-cec81e53215a', 3, 'branch:to:coordinator', 'null', '\x', '~__pregel_pull, __start__');
INSERT INTO public.checkpoint_writes VALUES ('twin', '', '1f206c89-f9bc-66e9-8001-927a33b8de2a', 'd201c5a4-087b-7376-c522-b5e50b070504', 0, '__no_writes__', 'null', '\x', '~__pregel_pull, report');
INSERT INTO public.checkpoint_writes VALUES ('overwritten', '', '1f206c89-f950-60b1-8001-d82544692160', 'a7043f14-f639-0286-a23e-97ac788a3848', 0, 'order', 'msgpack', '\x87a26964a431303039ab637573746f6d65725f6964a6632d31303031a863757272656e6379a3455552a6737461747573a964656c697665726564ac64656c6976657265645f6174b4323032362d31322d32385431323a30303a30305aa56c696e65739184a26964a131a46e616d65a94465736b206c616d70a87175616e7469747901b0756e69745f70726963655f6d696e6f72cd0384a87061796d656e74739182a97265666572656e6365a770695f31303039ac616d6f756e745f6d696e6f72cd0384', '~__pregel_pull, load_order');
INSERT INTO public.checkpoint_writes VALUES ('overwritten', '', '1f206c89-f950-60b1-8001-d82544692160', 'a7043f14-f639-0286-a23e-97ac788a3848', 1, 'talk', 'msgpack', '\x8ba5686561726481d9203735316338393865643062373432613238646235303664383166306630366261c0a56c6174657280aa6d6573736167655f6964d9203735316338393865643062373432613238646235303664383166306630366261a5737465707301a772656675736564c0ab68616e6465645f6261636bc2a86f726465725f6964a431303039a4726f6c65aa7370656369616c697374a57175657279d93e43616e204920676574206120726566756e6420666f72206f7264657220313030393f20497320746865206974656d207374696c6c20756e6f70656e65643fa46e65787492aa6c6f61645f6f72646572ad7365617263685f706f6c696379aa6c6f616465645f666f72d9203735316338393865643062373432613238646235303664383166306630366261', '~__pregel_pull, load_order');
INSERT INTO public.checkpoint_writes VALUES ('overwritten', '', '1f206c89-f950-60b1-8001-d82544692160', 'a7043f14-f639-0286-a23e-97ac788a3848', 2, 'branch:to:specialist', 'null', '\x', '~__pregel_pull, load_order');
INSERT INTO public.checkpoint_writes VALUES ('edited', '', '1f206c89-f9e8-6251-8001-bd618063a12e', '4bcbba40-79a2-4568-6f16-109613ae9866', 0, 'order', 'msgpack', '\x87a26964a431303131ab637573746f6d65725f6964a6632d31303031a863757272656e6379a3455552a6737461747573a964656c697665726564ac64656c6976657265645f6174b4323032362d31322d32385431323a30303a30305aa56c696e65739184a26964a131a46e616d65a94465736b206c616d70a87175616e7469747901b0756e69745f70726963655f6d696e6f72cd044ca87061796d656e74739182a97265666572656e6365a770695f31303131ac616d6f756e745f6d696e6f72cd044c', '~__pregel_pull, load_order');
INSERT INTO public.checkpoint_writes VALUES ('edited', '', '1f206c89-f9e8-6251-8001-bd618063a12e', '4bcbba40-79a2-4568-6f16-109613ae9866', 1, 'talk', 'msgpack', '\x8ba5686561726481d9203966623739633234333939663432666639626432663963383462656334623634c0a56c6174657280aa6d6573736167655f6964d9203966623739633234333939663432666639626432663963383462656334623634a5737465707301a772656675736564c0ab68616e6465645f6261636bc2a86f726465725f6964a431303131a4726f6c65aa7370656369616c697374a57175657279d93e43616e204920676574206120726566756e6420666f72206f7264657220313031313f20497320746865206974656d207374696c6c20756e6f70656e65643fa46e65787492aa6c6f61645f6f72646572ad7365617263685f706f6c696379aa6c6f616465645f666f72d9203966623739633234333939663432666639626432663963383462656334623634', '~__pregel_pull, load_order');
INSERT INTO public.checkpoint_writes VALUES ('edited', '', '1f206c89-f9e8-6251-8001-bd618063a12e', '4bcbba40-79a2-4568-6f16-109613ae9866', 2, 'branch:to:specialist', 'null', '\x', '~__pregel_pull, load_order');
INSERT INTO public.checkpoint_writes VALUES ('edited', '', '1f206c89-fa02-6dd1-8005-9168e9f4e896', '0afebb0d-36d1-5af3-9512-84fbb089529b', 0, 'found', 'null', '\x', '~__interrupt__, 0000000000');
INSERT INTO public.checkpoint_writes VALUES ('edited', '', '1f206c89-fa02-6dd1-8005-9168e9f4e896', '0afebb0d-36d1-5af3-9512-84fbb089529b', 1, 'branch:to:report', 'null', '\x', '~__interrupt__, 0000000000');
INSERT INTO public.checkpoint_writes VALUES ('interleaved', '', '1f206c89-f983-679e-8001-b85e7554a063', '17ff7a00-d458-8b46-a343-ec4205dcd64b', 0, 'order', 'msgpack', '\x87a26964a431303130ab637573746f6d65725f6964a6632d31303031a863757272656e6379a3455552a6737461747573a964656c697665726564ac64656c6976657265645f6174b4323032362d31322d32385431323a30303a30305aa56c696e65739184a26964a131a46e616d65a94465736b206c616d70a87175616e7469747901b0756e69745f70726963655f6d696e6f72cd03e8a87061796d656e74739182a97265666572656e6365a770695f31303130ac616d6f756e745f6d696e6f72cd03e8', '~__pregel_pull, load_order');
INSERT INTO public.checkpoint_writes VALUES ('interleaved', '', '1f206c89-f983-679e-8001-b85e7554a063', '17ff7a00-d458-8b46-a343-ec4205dcd64b', 1, 'talk', 'msgpack', '\x8ba5686561726481d9206664313166653663633765623463613939353237356631663133303263633931c0a56c6174657280aa6d6573736167655f6964d9206664313166653663633765623463613939353237356631663133303263633931a5737465707301a772656675736564c0ab68616e6465645f6261636bc2a86f726465725f6964a431303130a4726f6c65aa7370656369616c697374a57175657279d93e43616e204920676574206120726566756e6420666f72206f7264657220313031303f20497320746865206974656d207374696c6c20756e6f70656e65643fa46e65787492aa6c6f61645f6f72646572ad7365617263685f706f6c696379aa6c6f616465645f666f72d9206664313166653663633765623463613939353237356631663133303263633931', '~__pregel_pull, load_order');
INSERT INTO public.checkpoint_writes VALUES ('interleaved', '', '1f206c89-f983-679e-8001-b85e7554a063', '17ff7a00-d458-8b46-a343-ec4205dcd64b', 2, 'branch:to:specialist', 'null', '\x', '~__pregel_pull, load_order');


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES ('waiting', '', '1f206c89-f58c-6968-bfff-d849b7b722e4', NULL, NULL, '{"v": 4, "id": "1f206c89-f58c-6968-bfff-d849b7b722e4", "ts": "2027-01-02T16:21:53.852849+00:00", "versions_seen": {"__input__": {}}, "channel_values": {}, "channel_versions": {"__start__": "0000001.eaf84add"}, "updated_channels": ["__start__"]}', '{"step": -1, "run_id": "c929ad8cf0bc4c7cb4d3baa3460f9b0a", "source": "input", "parents": {}, "state_version": 1}');
INSERT INTO public.checkpoints VALUES ('waiting', '', '1f206c89-f58f-620a-8000-f20a7dc9030b', '1f206c89-f58c-6968-bfff-d849b7b722e4', NULL, '{"v": 4, "id": "1f206c89-f58f-620a-8000-f20a7dc9030b", "ts": "2027-01-02T16:21:53.853887+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "0000001.eaf84add"}}, "channel_values": {"task": "message", "customer_id": "c-1001", "branch:to:coordinator": null}, "channel_versions": {"task": "0000002.f6fa741f", "messages": "0000002.f6fa741f", "__start__": "0000002.f6fa741f", "customer_id": "0000002.f6fa741f", "branch:to:coordinator": "0000002.f6fa741f"}, "updated_channels": ["branch:to:coordinator", "customer_id", "messages", "task"]}', '{"step": 0, "run_id": "c929ad8cf0bc4c7cb4d3baa3460f9b0a", "source": "loop", "parents": {}, "state_version": 2}');
INSERT INTO public.checkpoints VALUES ('waiting', '', '1f206c89-f5a4-62db-8001-7a75e7364a64', '1f206c89-f58f-620a-8000-f20a7dc9030b', NULL, '{"v": 4, "id": "1f206c89-f5a4-62db-8001-7a75e7364a64", "ts": "2027-01-02T16:21:53.862503+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "0000001.eaf84add"}, "coordinator": {"branch:to:coordinator": "0000002.f6fa741f"}}, "channel_values": {"task": "message", "customer_id": "c-1001", "branch:to:load_order": null, "branch:to:search_policy": null}, "channel_versions": {"talk": "0000003.2545521e", "task": "0000002.f6fa741f", "messages": "0000002.f6fa741f", "__start__": "0000002.f6fa741f", "customer_id": "0000002.f6fa741f", "branch:to:load_order": "0000003.2545521e", "branch:to:coordinator": "0000003.2545521e", "branch:to:search_policy": "0000003.2545521e"}, "updated_channels": ["branch:to:load_order", "branch:to:search_policy", "talk"]}', '{"step": 1, "run_id": "c929ad8cf0bc4c7cb4d3baa3460f9b0a", "source": "loop", "parents": {}, "state_version": 2}');
INSERT INTO public.checkpoints VALUES ('waiting', '', '1f206c89-f6dc-6eab-8002-5d943dc0f2d8', '1f206c89-f5a4-62db-8001-7a75e7364a64', NULL, '{"v": 4, "id": "1f206c89-f6dc-6eab-8002-5d943dc0f2d8", "ts": "2027-01-02T16:21:53.990594+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "0000001.eaf84add"}, "load_order": {"branch:to:load_order": "0000003.2545521e"}, "coordinator": {"branch:to:coordinator": "0000002.f6fa741f"}, "search_policy": {"branch:to:search_policy": "0000003.2545521e"}}, "channel_values": {"task": "message", "customer_id": "c-1001", "branch:to:specialist": null}, "channel_versions": {"talk": "0000004.6263aeb2", "task": "0000002.f6fa741f", "found": "0000004.6263aeb2", "order": "0000004.6263aeb2", "messages": "0000002.f6fa741f", "__start__": "0000002.f6fa741f", "customer_id": "0000002.f6fa741f", "branch:to:load_order": "0000004.6263aeb2", "branch:to:specialist": "0000004.6263aeb2", "branch:to:coordinator": "0000003.2545521e", "branch:to:search_policy": "0000004.6263aeb2"}, "updated_channels": ["branch:to:specialist", "found", "order", "talk"]}', '{"step": 2, "run_id": "c929ad8cf0bc4c7cb4d3baa3460f9b0a", "source": "loop", "parents": {}, "state_version": 2}');
INSERT INTO public.checkpoints VALUES ('waiting', '', '1f206c89-f6f0-650c-8003-5dc2a2989e04', '1f206c89-f6dc-6eab-8002-5d943dc0f2d8', NULL, '{"v": 4, "id": "1f206c89-f6f0-650c-8003-5dc2a2989e04", "ts": "2027-01-02T16:21:53.998552+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "0000001.eaf84add"}, "load_order": {"branch:to:load_order": "0000003.2545521e"}, "specialist": {"branch:to:specialist": "0000004.6263aeb2"}, "coordinator": {"branch:to:coordinator": "0000002.f6fa741f"}, "search_policy": {"branch:to:search_policy": "0000003.2545521e"}}, "channel_values": {"task": "request", "found": null, "customer_id": "c-1001", "branch:to:assess": null}, "channel_versions": {"talk": "0000005.3866a949", "task": "0000005.3866a949", "draft": "0000005.3866a949", "found": "0000005.3866a949", "order": "0000004.6263aeb2", "messages": "0000005.3866a949", "__start__": "0000002.f6fa741f", "customer_id": "0000002.f6fa741f", "branch:to:assess": "0000005.3866a949", "branch:to:load_order": "0000004.6263aeb2", "branch:to:specialist": "0000005.3866a949", "branch:to:coordinator": "0000003.2545521e", "branch:to:search_policy": "0000004.6263aeb2"}, "updated_channels": ["branch:to:assess", "draft", "found", "messages", "talk", "task"]}', '{"step": 3, "run_id": "c929ad8cf0bc4c7cb4d3baa3460f9b0a", "source": "loop", "parents": {}, "state_version": 2}');
INSERT INTO public.checkpoints VALUES ('waiting', '', '1f206c89-f6f9-661e-8004-0e3e493498d3', '1f206c89-f6f0-650c-8003-5dc2a2989e04', NULL, '{"v": 4, "id": "1f206c89-f6f9-661e-8004-0e3e493498d3", "ts": "2027-01-02T16:21:54.002264+00:00", "versions_seen": {"assess": {"branch:to:assess": "0000005.3866a949"}, "__input__": {}, "__start__": {"__start__": "0000001.eaf84add"}, "load_order": {"branch:to:load_order": "0000003.2545521e"}, "specialist": {"branch:to:specialist": "0000004.6263aeb2"}, "coordinator": {"branch:to:coordinator": "0000002.f6fa741f"}, "search_policy": {"branch:to:search_policy": "0000003.2545521e"}}, "channel_values": {"task": null, "found": null, "customer_id": "c-1001", "branch:to:report": null}, "channel_versions": {"talk": "0000005.3866a949", "task": "0000006.9429a1bd", "draft": "0000006.9429a1bd", "found": "0000005.3866a949", "order": "0000004.6263aeb2", "messages": "0000006.9429a1bd", "__start__": "0000002.f6fa741f", "customer_id": "0000002.f6fa741f", "branch:to:assess": "0000006.9429a1bd", "branch:to:report": "0000006.9429a1bd", "branch:to:load_order": "0000004.6263aeb2", "branch:to:specialist": "0000005.3866a949", "branch:to:coordinator": "0000003.2545521e", "branch:to:search_policy": "0000004.6263aeb2"}, "updated_channels": ["branch:to:report", "draft", "messages", "task"]}', '{"step": 4, "run_id": "c929ad8cf0bc4c7cb4d3baa3460f9b0a", "source": "loop", "parents": {}, "state_version": 3}');
INSERT INTO public.checkpoints VALUES ('forked', '', '1f206c89-f7e8-654d-8003-eda532ddfdf2', '1f206c89-f7da-6ff0-8002-7b83fea3cbe8', NULL, '{"v": 4, "id": "1f206c89-f7e8-654d-8003-eda532ddfdf2", "ts": "2027-01-02T16:21:54.100136+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "0000001.df6509b5"}, "load_order": {"branch:to:load_order": "0000003.27f7072f"}, "specialist": {"branch:to:specialist": "0000004.7af5ac49"}, "coordinator": {"branch:to:coordinator": "0000002.71456d07"}, "search_policy": {"branch:to:search_policy": "0000003.27f7072f"}}, "channel_values": {"task": "request", "found": null, "customer_id": "c-1001", "branch:to:assess": null}, "channel_versions": {"talk": "0000005.a0e2e377", "task": "0000005.a0e2e377", "draft": "0000005.a0e2e377", "found": "0000005.a0e2e377", "order": "0000004.7af5ac49", "messages": "0000005.a0e2e377", "__start__": "0000002.71456d07", "customer_id": "0000002.71456d07", "branch:to:assess": "0000005.a0e2e377", "branch:to:load_order": "0000004.7af5ac49", "branch:to:specialist": "0000005.a0e2e377", "branch:to:coordinator": "0000003.27f7072f", "branch:to:search_policy": "0000004.7af5ac49"}, "updated_channels": ["branch:to:assess", "draft", "found", "messages", "talk", "task"]}', '{"step": 3, "run_id": "df7af2231af14ccd9baa1e0900dc5334", "source": "loop", "parents": {}, "state_version": 2}');
INSERT INTO public.checkpoints VALUES ('waiting', '', '1f206c89-f6fa-6c9f-8005-15f23d927859', '1f206c89-f6f9-661e-8004-0e3e493498d3', NULL, '{"v": 4, "id": "1f206c89-f6fa-6c9f-8005-15f23d927859", "ts": "2027-01-02T16:21:54.002845+00:00", "versions_seen": {"assess": {"branch:to:assess": "0000005.3866a949"}, "report": {"branch:to:report": "0000006.9429a1bd"}, "__input__": {}, "__start__": {"__start__": "0000001.eaf84add"}, "load_order": {"branch:to:load_order": "0000003.2545521e"}, "specialist": {"branch:to:specialist": "0000004.6263aeb2"}, "coordinator": {"branch:to:coordinator": "0000002.f6fa741f"}, "search_policy": {"branch:to:search_policy": "0000003.2545521e"}}, "channel_values": {"task": null, "found": null, "customer_id": "c-1001"}, "channel_versions": {"talk": "0000005.3866a949", "task": "0000006.9429a1bd", "draft": "0000006.9429a1bd", "found": "0000005.3866a949", "order": "0000004.6263aeb2", "messages": "0000006.9429a1bd", "__start__": "0000002.f6fa741f", "customer_id": "0000002.f6fa741f", "branch:to:assess": "0000006.9429a1bd", "branch:to:report": "0000007.b8b69d5e", "branch:to:load_order": "0000004.6263aeb2", "branch:to:specialist": "0000005.3866a949", "branch:to:coordinator": "0000003.2545521e", "branch:to:search_policy": "0000004.6263aeb2"}, "updated_channels": []}', '{"step": 5, "run_id": "c929ad8cf0bc4c7cb4d3baa3460f9b0a", "source": "loop", "parents": {}, "state_version": 3}');
INSERT INTO public.checkpoints VALUES ('waiting', '', '1f206c89-f70b-6d94-8006-6d367d246d70', '1f206c89-f6fa-6c9f-8005-15f23d927859', NULL, '{"v": 4, "id": "1f206c89-f70b-6d94-8006-6d367d246d70", "ts": "2027-01-02T16:21:54.009824+00:00", "versions_seen": {"assess": {"branch:to:assess": "0000005.3866a949"}, "report": {"branch:to:report": "0000006.9429a1bd"}, "__input__": {}, "__start__": {"__start__": "0000001.eaf84add"}, "load_order": {"branch:to:load_order": "0000003.2545521e"}, "specialist": {"branch:to:specialist": "0000004.6263aeb2"}, "coordinator": {"branch:to:coordinator": "0000002.f6fa741f"}, "search_policy": {"branch:to:search_policy": "0000003.2545521e"}}, "channel_values": {"task": null, "found": null, "customer_id": "c-1001"}, "channel_versions": {"talk": "0000005.3866a949", "task": "0000006.9429a1bd", "draft": "0000006.9429a1bd", "found": "0000005.3866a949", "order": "0000004.6263aeb2", "messages": "0000006.9429a1bd", "__start__": "0000008.fa4950f7", "customer_id": "0000002.f6fa741f", "branch:to:assess": "0000006.9429a1bd", "branch:to:report": "0000007.b8b69d5e", "branch:to:load_order": "0000004.6263aeb2", "branch:to:specialist": "0000005.3866a949", "branch:to:coordinator": "0000003.2545521e", "branch:to:search_policy": "0000004.6263aeb2"}, "updated_channels": ["__start__"]}', '{"step": 6, "run_id": "922a3ff9cc40487394cd61bfb39486de", "source": "input", "parents": {}, "state_version": 4}');
INSERT INTO public.checkpoints VALUES ('waiting', '', '1f206c89-f70d-6ab9-8007-28872d75a38e', '1f206c89-f70b-6d94-8006-6d367d246d70', NULL, '{"v": 4, "id": "1f206c89-f70d-6ab9-8007-28872d75a38e", "ts": "2027-01-02T16:21:54.010578+00:00", "versions_seen": {"assess": {"branch:to:assess": "0000005.3866a949"}, "report": {"branch:to:report": "0000006.9429a1bd"}, "__input__": {}, "__start__": {"__start__": "0000008.fa4950f7"}, "load_order": {"branch:to:load_order": "0000003.2545521e"}, "specialist": {"branch:to:specialist": "0000004.6263aeb2"}, "coordinator": {"branch:to:coordinator": "0000002.f6fa741f"}, "search_policy": {"branch:to:search_policy": "0000003.2545521e"}}, "channel_values": {"task": "message", "found": null, "customer_id": "c-1001", "branch:to:specialist": null}, "channel_versions": {"talk": "0000005.3866a949", "task": "0000009.ffc2c4a0", "draft": "0000006.9429a1bd", "found": "0000005.3866a949", "order": "0000004.6263aeb2", "messages": "0000009.ffc2c4a0", "__start__": "0000009.ffc2c4a0", "customer_id": "0000002.f6fa741f", "branch:to:assess": "0000006.9429a1bd", "branch:to:report": "0000007.b8b69d5e", "branch:to:load_order": "0000004.6263aeb2", "branch:to:specialist": "0000009.ffc2c4a0", "branch:to:coordinator": "0000003.2545521e", "branch:to:search_policy": "0000004.6263aeb2"}, "updated_channels": ["branch:to:specialist", "messages", "task"]}', '{"step": 7, "run_id": "922a3ff9cc40487394cd61bfb39486de", "source": "loop", "parents": {}, "state_version": 5}');
INSERT INTO public.checkpoints VALUES ('waiting', '', '1f206c89-f71a-6b93-8008-780329cab8b7', '1f206c89-f70d-6ab9-8007-28872d75a38e', NULL, '{"v": 4, "id": "1f206c89-f71a-6b93-8008-780329cab8b7", "ts": "2027-01-02T16:21:54.015920+00:00", "versions_seen": {"assess": {"branch:to:assess": "0000005.3866a949"}, "report": {"branch:to:report": "0000006.9429a1bd"}, "__input__": {}, "__start__": {"__start__": "0000008.fa4950f7"}, "load_order": {"branch:to:load_order": "0000003.2545521e"}, "specialist": {"branch:to:specialist": "0000009.ffc2c4a0"}, "coordinator": {"branch:to:coordinator": "0000002.f6fa741f"}, "search_policy": {"branch:to:search_policy": "0000003.2545521e"}}, "channel_values": {"task": "request", "found": null, "customer_id": "c-1001", "branch:to:load_order": null}, "channel_versions": {"talk": "0000010.c9cff3ed", "task": "0000010.c9cff3ed", "draft": "0000010.c9cff3ed", "found": "0000010.c9cff3ed", "order": "0000004.6263aeb2", "messages": "0000010.c9cff3ed", "__start__": "0000009.ffc2c4a0", "customer_id": "0000002.f6fa741f", "branch:to:assess": "0000006.9429a1bd", "branch:to:report": "0000007.b8b69d5e", "branch:to:load_order": "0000010.c9cff3ed", "branch:to:specialist": "0000010.c9cff3ed", "branch:to:coordinator": "0000003.2545521e", "branch:to:search_policy": "0000004.6263aeb2"}, "updated_channels": ["branch:to:load_order", "draft", "found", "messages", "talk", "task"]}', '{"step": 8, "run_id": "922a3ff9cc40487394cd61bfb39486de", "source": "loop", "parents": {}, "state_version": 5}');
INSERT INTO public.checkpoints VALUES ('waiting', '', '1f206c89-f720-66ec-8009-51a4f61f2456', '1f206c89-f71a-6b93-8008-780329cab8b7', NULL, '{"v": 4, "id": "1f206c89-f720-66ec-8009-51a4f61f2456", "ts": "2027-01-02T16:21:54.018264+00:00", "versions_seen": {"assess": {"branch:to:assess": "0000005.3866a949"}, "report": {"branch:to:report": "0000006.9429a1bd"}, "__input__": {}, "__start__": {"__start__": "0000008.fa4950f7"}, "load_order": {"branch:to:load_order": "0000010.c9cff3ed"}, "specialist": {"branch:to:specialist": "0000009.ffc2c4a0"}, "coordinator": {"branch:to:coordinator": "0000002.f6fa741f"}, "search_policy": {"branch:to:search_policy": "0000003.2545521e"}}, "channel_values": {"task": "request", "found": null, "customer_id": "c-1001", "branch:to:assess": null}, "channel_versions": {"talk": "0000010.c9cff3ed", "task": "0000010.c9cff3ed", "draft": "0000010.c9cff3ed", "found": "0000010.c9cff3ed", "order": "0000011.1c76afe0", "messages": "0000010.c9cff3ed", "__start__": "0000009.ffc2c4a0", "customer_id": "0000002.f6fa741f", "branch:to:assess": "0000011.1c76afe0", "branch:to:report": "0000007.b8b69d5e", "branch:to:load_order": "0000011.1c76afe0", "branch:to:specialist": "0000010.c9cff3ed", "branch:to:coordinator": "0000003.2545521e", "branch:to:search_policy": "0000004.6263aeb2"}, "updated_channels": ["branch:to:assess", "order"]}', '{"step": 9, "run_id": "922a3ff9cc40487394cd61bfb39486de", "source": "loop", "parents": {}, "state_version": 5}');
INSERT INTO public.checkpoints VALUES ('waiting', '', '1f206c89-f729-6771-800a-be851ff38c05', '1f206c89-f720-66ec-8009-51a4f61f2456', NULL, '{"v": 4, "id": "1f206c89-f729-6771-800a-be851ff38c05", "ts": "2027-01-02T16:21:54.021961+00:00", "versions_seen": {"assess": {"branch:to:assess": "0000011.1c76afe0"}, "report": {"branch:to:report": "0000006.9429a1bd"}, "__input__": {}, "__start__": {"__start__": "0000008.fa4950f7"}, "load_order": {"branch:to:load_order": "0000010.c9cff3ed"}, "specialist": {"branch:to:specialist": "0000009.ffc2c4a0"}, "coordinator": {"branch:to:coordinator": "0000002.f6fa741f"}, "search_policy": {"branch:to:search_policy": "0000003.2545521e"}}, "channel_values": {"task": null, "found": null, "customer_id": "c-1001", "branch:to:await_approval": null}, "channel_versions": {"talk": "0000010.c9cff3ed", "task": "0000012.b690b57e", "draft": "0000010.c9cff3ed", "found": "0000010.c9cff3ed", "order": "0000011.1c76afe0", "messages": "0000012.b690b57e", "__start__": "0000009.ffc2c4a0", "customer_id": "0000002.f6fa741f", "branch:to:assess": "0000012.b690b57e", "branch:to:report": "0000007.b8b69d5e", "branch:to:load_order": "0000011.1c76afe0", "branch:to:specialist": "0000010.c9cff3ed", "branch:to:coordinator": "0000003.2545521e", "branch:to:search_policy": "0000004.6263aeb2", "branch:to:await_approval": "0000012.b690b57e"}, "updated_channels": ["branch:to:await_approval", "messages", "task"]}', '{"step": 10, "run_id": "922a3ff9cc40487394cd61bfb39486de", "source": "loop", "parents": {}, "state_version": 6}');
INSERT INTO public.checkpoints VALUES ('question', '', '1f206c89-f73a-6852-bfff-3a709745086b', NULL, NULL, '{"v": 4, "id": "1f206c89-f73a-6852-bfff-3a709745086b", "ts": "2027-01-02T16:21:54.028954+00:00", "versions_seen": {"__input__": {}}, "channel_values": {}, "channel_versions": {"__start__": "0000001.63ef6aac"}, "updated_channels": ["__start__"]}', '{"step": -1, "run_id": "b90a18b6434741ec86ca1b636853bbb6", "source": "input", "parents": {}, "state_version": 1}');
INSERT INTO public.checkpoints VALUES ('question', '', '1f206c89-f73c-639c-8000-025805307856', '1f206c89-f73a-6852-bfff-3a709745086b', NULL, '{"v": 4, "id": "1f206c89-f73c-639c-8000-025805307856", "ts": "2027-01-02T16:21:54.029644+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "0000001.63ef6aac"}}, "channel_values": {"task": "message", "customer_id": "c-1001", "branch:to:coordinator": null}, "channel_versions": {"task": "0000002.9c4ea688", "messages": "0000002.9c4ea688", "__start__": "0000002.9c4ea688", "customer_id": "0000002.9c4ea688", "branch:to:coordinator": "0000002.9c4ea688"}, "updated_channels": ["branch:to:coordinator", "customer_id", "messages", "task"]}', '{"step": 0, "run_id": "b90a18b6434741ec86ca1b636853bbb6", "source": "loop", "parents": {}, "state_version": 2}');
INSERT INTO public.checkpoints VALUES ('question', '', '1f206c89-f745-6c32-8001-d48351c5d891', '1f206c89-f73c-639c-8000-025805307856', NULL, '{"v": 4, "id": "1f206c89-f745-6c32-8001-d48351c5d891", "ts": "2027-01-02T16:21:54.033545+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "0000001.63ef6aac"}, "coordinator": {"branch:to:coordinator": "0000002.9c4ea688"}}, "channel_values": {"task": "message", "customer_id": "c-1001", "branch:to:load_order": null, "branch:to:search_policy": null}, "channel_versions": {"talk": "0000003.f8486e26", "task": "0000002.9c4ea688", "messages": "0000002.9c4ea688", "__start__": "0000002.9c4ea688", "customer_id": "0000002.9c4ea688", "branch:to:load_order": "0000003.f8486e26", "branch:to:coordinator": "0000003.f8486e26", "branch:to:search_policy": "0000003.f8486e26"}, "updated_channels": ["branch:to:load_order", "branch:to:search_policy", "talk"]}', '{"step": 1, "run_id": "b90a18b6434741ec86ca1b636853bbb6", "source": "loop", "parents": {}, "state_version": 2}');
INSERT INTO public.checkpoints VALUES ('question', '', '1f206c89-f75a-6c2d-8002-5e14809dff67', '1f206c89-f745-6c32-8001-d48351c5d891', NULL, '{"v": 4, "id": "1f206c89-f75a-6c2d-8002-5e14809dff67", "ts": "2027-01-02T16:21:54.042143+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "0000001.63ef6aac"}, "load_order": {"branch:to:load_order": "0000003.f8486e26"}, "coordinator": {"branch:to:coordinator": "0000002.9c4ea688"}, "search_policy": {"branch:to:search_policy": "0000003.f8486e26"}}, "channel_values": {"task": "message", "customer_id": "c-1001", "branch:to:specialist": null}, "channel_versions": {"talk": "0000004.db532cd6", "task": "0000002.9c4ea688", "found": "0000004.db532cd6", "order": "0000004.db532cd6", "messages": "0000002.9c4ea688", "__start__": "0000002.9c4ea688", "customer_id": "0000002.9c4ea688", "branch:to:load_order": "0000004.db532cd6", "branch:to:specialist": "0000004.db532cd6", "branch:to:coordinator": "0000003.f8486e26", "branch:to:search_policy": "0000004.db532cd6"}, "updated_channels": ["branch:to:specialist", "found", "order", "talk"]}', '{"step": 2, "run_id": "b90a18b6434741ec86ca1b636853bbb6", "source": "loop", "parents": {}, "state_version": 2}');
INSERT INTO public.checkpoints VALUES ('question', '', '1f206c89-f768-6f06-8003-c153d29e0a9b', '1f206c89-f75a-6c2d-8002-5e14809dff67', NULL, '{"v": 4, "id": "1f206c89-f768-6f06-8003-c153d29e0a9b", "ts": "2027-01-02T16:21:54.047957+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "0000001.63ef6aac"}, "load_order": {"branch:to:load_order": "0000003.f8486e26"}, "specialist": {"branch:to:specialist": "0000004.db532cd6"}, "coordinator": {"branch:to:coordinator": "0000002.9c4ea688"}, "search_policy": {"branch:to:search_policy": "0000003.f8486e26"}}, "channel_values": {"task": "request", "found": null, "customer_id": "c-1001", "branch:to:assess": null}, "channel_versions": {"talk": "0000005.ac372a46", "task": "0000005.ac372a46", "draft": "0000005.ac372a46", "found": "0000005.ac372a46", "order": "0000004.db532cd6", "messages": "0000005.ac372a46", "__start__": "0000002.9c4ea688", "customer_id": "0000002.9c4ea688", "branch:to:assess": "0000005.ac372a46", "branch:to:load_order": "0000004.db532cd6", "branch:to:specialist": "0000005.ac372a46", "branch:to:coordinator": "0000003.f8486e26", "branch:to:search_policy": "0000004.db532cd6"}, "updated_channels": ["branch:to:assess", "draft", "found", "messages", "talk", "task"]}', '{"step": 3, "run_id": "b90a18b6434741ec86ca1b636853bbb6", "source": "loop", "parents": {}, "state_version": 2}');
INSERT INTO public.checkpoints VALUES ('forked', '', '1f206c89-f7da-6ff0-8002-7b83fea3cbe8', '1f206c89-f7cc-692d-8001-299a878494ad', NULL, '{"v": 4, "id": "1f206c89-f7da-6ff0-8002-7b83fea3cbe8", "ts": "2027-01-02T16:21:54.094668+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "0000001.df6509b5"}, "load_order": {"branch:to:load_order": "0000003.27f7072f"}, "coordinator": {"branch:to:coordinator": "0000002.71456d07"}, "search_policy": {"branch:to:search_policy": "0000003.27f7072f"}}, "channel_values": {"task": "message", "customer_id": "c-1001", "branch:to:specialist": null}, "channel_versions": {"talk": "0000004.7af5ac49", "task": "0000002.71456d07", "found": "0000004.7af5ac49", "order": "0000004.7af5ac49", "messages": "0000002.71456d07", "__start__": "0000002.71456d07", "customer_id": "0000002.71456d07", "branch:to:load_order": "0000004.7af5ac49", "branch:to:specialist": "0000004.7af5ac49", "branch:to:coordinator": "0000003.27f7072f", "branch:to:search_policy": "0000004.7af5ac49"}, "updated_channels": ["branch:to:specialist", "found", "order", "talk"]}', '{"step": 2, "run_id": "df7af2231af14ccd9baa1e0900dc5334", "source": "loop", "parents": {}, "state_version": 2}');
INSERT INTO public.checkpoints VALUES ('question', '', '1f206c89-f770-62a6-8004-0e58cc8f7670', '1f206c89-f768-6f06-8003-c153d29e0a9b', NULL, '{"v": 4, "id": "1f206c89-f770-62a6-8004-0e58cc8f7670", "ts": "2027-01-02T16:21:54.050920+00:00", "versions_seen": {"assess": {"branch:to:assess": "0000005.ac372a46"}, "__input__": {}, "__start__": {"__start__": "0000001.63ef6aac"}, "load_order": {"branch:to:load_order": "0000003.f8486e26"}, "specialist": {"branch:to:specialist": "0000004.db532cd6"}, "coordinator": {"branch:to:coordinator": "0000002.9c4ea688"}, "search_policy": {"branch:to:search_policy": "0000003.f8486e26"}}, "channel_values": {"task": null, "found": null, "customer_id": "c-1001", "branch:to:report": null}, "channel_versions": {"talk": "0000005.ac372a46", "task": "0000006.6e060657", "draft": "0000006.6e060657", "found": "0000005.ac372a46", "order": "0000004.db532cd6", "messages": "0000006.6e060657", "__start__": "0000002.9c4ea688", "customer_id": "0000002.9c4ea688", "branch:to:assess": "0000006.6e060657", "branch:to:report": "0000006.6e060657", "branch:to:load_order": "0000004.db532cd6", "branch:to:specialist": "0000005.ac372a46", "branch:to:coordinator": "0000003.f8486e26", "branch:to:search_policy": "0000004.db532cd6"}, "updated_channels": ["branch:to:report", "draft", "messages", "task"]}', '{"step": 4, "run_id": "b90a18b6434741ec86ca1b636853bbb6", "source": "loop", "parents": {}, "state_version": 3}');
INSERT INTO public.checkpoints VALUES ('question', '', '1f206c89-f771-6551-8005-418b7eb36b7c', '1f206c89-f770-62a6-8004-0e58cc8f7670', NULL, '{"v": 4, "id": "1f206c89-f771-6551-8005-418b7eb36b7c", "ts": "2027-01-02T16:21:54.051403+00:00", "versions_seen": {"assess": {"branch:to:assess": "0000005.ac372a46"}, "report": {"branch:to:report": "0000006.6e060657"}, "__input__": {}, "__start__": {"__start__": "0000001.63ef6aac"}, "load_order": {"branch:to:load_order": "0000003.f8486e26"}, "specialist": {"branch:to:specialist": "0000004.db532cd6"}, "coordinator": {"branch:to:coordinator": "0000002.9c4ea688"}, "search_policy": {"branch:to:search_policy": "0000003.f8486e26"}}, "channel_values": {"task": null, "found": null, "customer_id": "c-1001"}, "channel_versions": {"talk": "0000005.ac372a46", "task": "0000006.6e060657", "draft": "0000006.6e060657", "found": "0000005.ac372a46", "order": "0000004.db532cd6", "messages": "0000006.6e060657", "__start__": "0000002.9c4ea688", "customer_id": "0000002.9c4ea688", "branch:to:assess": "0000006.6e060657", "branch:to:report": "0000007.297331fa", "branch:to:load_order": "0000004.db532cd6", "branch:to:specialist": "0000005.ac372a46", "branch:to:coordinator": "0000003.f8486e26", "branch:to:search_policy": "0000004.db532cd6"}, "updated_channels": []}', '{"step": 5, "run_id": "b90a18b6434741ec86ca1b636853bbb6", "source": "loop", "parents": {}, "state_version": 3}');
INSERT INTO public.checkpoints VALUES ('cancelled', '', '1f206c89-f781-68b1-bfff-cf564c971d84', NULL, NULL, '{"v": 4, "id": "1f206c89-f781-68b1-bfff-cf564c971d84", "ts": "2027-01-02T16:21:54.058046+00:00", "versions_seen": {"__input__": {}}, "channel_values": {}, "channel_versions": {"__start__": "0000001.ef28c631"}, "updated_channels": ["__start__"]}', '{"step": -1, "run_id": "d86666ee71434c04b50e0984ec59369b", "source": "input", "parents": {}, "state_version": 1}');
INSERT INTO public.checkpoints VALUES ('cancelled', '', '1f206c89-f782-6ba3-8000-207d2473a3fb', '1f206c89-f781-68b1-bfff-cf564c971d84', NULL, '{"v": 4, "id": "1f206c89-f782-6ba3-8000-207d2473a3fb", "ts": "2027-01-02T16:21:54.058528+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "0000001.ef28c631"}}, "channel_values": {"task": "request", "customer_id": "c-1001", "branch:to:load_order": null}, "channel_versions": {"task": "0000002.0e6c7b57", "draft": "0000002.0e6c7b57", "messages": "0000002.0e6c7b57", "__start__": "0000002.0e6c7b57", "customer_id": "0000002.0e6c7b57", "branch:to:load_order": "0000002.0e6c7b57"}, "updated_channels": ["branch:to:load_order", "customer_id", "draft", "messages", "task"]}', '{"step": 0, "run_id": "d86666ee71434c04b50e0984ec59369b", "source": "loop", "parents": {}, "state_version": 1}');
INSERT INTO public.checkpoints VALUES ('cancelled', '', '1f206c89-f78a-6fc1-8001-a12ff77a2b16', '1f206c89-f782-6ba3-8000-207d2473a3fb', NULL, '{"v": 4, "id": "1f206c89-f78a-6fc1-8001-a12ff77a2b16", "ts": "2027-01-02T16:21:54.061902+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "0000001.ef28c631"}, "load_order": {"branch:to:load_order": "0000002.0e6c7b57"}}, "channel_values": {"task": "request", "customer_id": "c-1001", "branch:to:assess": null}, "channel_versions": {"task": "0000002.0e6c7b57", "draft": "0000002.0e6c7b57", "order": "0000003.26f1d90d", "messages": "0000002.0e6c7b57", "__start__": "0000002.0e6c7b57", "customer_id": "0000002.0e6c7b57", "branch:to:assess": "0000003.26f1d90d", "branch:to:load_order": "0000003.26f1d90d"}, "updated_channels": ["branch:to:assess", "order"]}', '{"step": 1, "run_id": "d86666ee71434c04b50e0984ec59369b", "source": "loop", "parents": {}, "state_version": 1}');
INSERT INTO public.checkpoints VALUES ('forked', '', '1f206c89-f7c2-664e-bfff-a584caa241f9', NULL, NULL, '{"v": 4, "id": "1f206c89-f7c2-664e-bfff-a584caa241f9", "ts": "2027-01-02T16:21:54.084608+00:00", "versions_seen": {"__input__": {}}, "channel_values": {}, "channel_versions": {"__start__": "0000001.df6509b5"}, "updated_channels": ["__start__"]}', '{"step": -1, "run_id": "df7af2231af14ccd9baa1e0900dc5334", "source": "input", "parents": {}, "state_version": 1}');
INSERT INTO public.checkpoints VALUES ('forked', '', '1f206c89-f7c3-67f4-8000-6b126ef32fd8', '1f206c89-f7c2-664e-bfff-a584caa241f9', NULL, '{"v": 4, "id": "1f206c89-f7c3-67f4-8000-6b126ef32fd8", "ts": "2027-01-02T16:21:54.085059+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "0000001.df6509b5"}}, "channel_values": {"task": "message", "customer_id": "c-1001", "branch:to:coordinator": null}, "channel_versions": {"task": "0000002.71456d07", "messages": "0000002.71456d07", "__start__": "0000002.71456d07", "customer_id": "0000002.71456d07", "branch:to:coordinator": "0000002.71456d07"}, "updated_channels": ["branch:to:coordinator", "customer_id", "messages", "task"]}', '{"step": 0, "run_id": "df7af2231af14ccd9baa1e0900dc5334", "source": "loop", "parents": {}, "state_version": 2}');
INSERT INTO public.checkpoints VALUES ('forked', '', '1f206c89-f7cc-692d-8001-299a878494ad', '1f206c89-f7c3-67f4-8000-6b126ef32fd8', NULL, '{"v": 4, "id": "1f206c89-f7cc-692d-8001-299a878494ad", "ts": "2027-01-02T16:21:54.088761+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "0000001.df6509b5"}, "coordinator": {"branch:to:coordinator": "0000002.71456d07"}}, "channel_values": {"task": "message", "customer_id": "c-1001", "branch:to:load_order": null, "branch:to:search_policy": null}, "channel_versions": {"talk": "0000003.27f7072f", "task": "0000002.71456d07", "messages": "0000002.71456d07", "__start__": "0000002.71456d07", "customer_id": "0000002.71456d07", "branch:to:load_order": "0000003.27f7072f", "branch:to:coordinator": "0000003.27f7072f", "branch:to:search_policy": "0000003.27f7072f"}, "updated_channels": ["branch:to:load_order", "branch:to:search_policy", "talk"]}', '{"step": 1, "run_id": "df7af2231af14ccd9baa1e0900dc5334", "source": "loop", "parents": {}, "state_version": 2}');
INSERT INTO public.checkpoints VALUES ('forked', '', '1f206c89-f7ef-6833-8004-26e1ec78c8b4', '1f206c89-f7e8-654d-8003-eda532ddfdf2', NULL, '{"v": 4, "id": "1f206c89-f7ef-6833-8004-26e1ec78c8b4", "ts": "2027-01-02T16:21:54.103079+00:00", "versions_seen": {"assess": {"branch:to:assess": "0000005.a0e2e377"}, "__input__": {}, "__start__": {"__start__": "0000001.df6509b5"}, "load_order": {"branch:to:load_order": "0000003.27f7072f"}, "specialist": {"branch:to:specialist": "0000004.7af5ac49"}, "coordinator": {"branch:to:coordinator": "0000002.71456d07"}, "search_policy": {"branch:to:search_policy": "0000003.27f7072f"}}, "channel_values": {"task": null, "found": null, "customer_id": "c-1001", "branch:to:report": null}, "channel_versions": {"talk": "0000005.a0e2e377", "task": "0000006.50bff117", "draft": "0000006.50bff117", "found": "0000005.a0e2e377", "order": "0000004.7af5ac49", "messages": "0000006.50bff117", "__start__": "0000002.71456d07", "customer_id": "0000002.71456d07", "branch:to:assess": "0000006.50bff117", "branch:to:report": "0000006.50bff117", "branch:to:load_order": "0000004.7af5ac49", "branch:to:specialist": "0000005.a0e2e377", "branch:to:coordinator": "0000003.27f7072f", "branch:to:search_policy": "0000004.7af5ac49"}, "updated_channels": ["branch:to:report", "draft", "messages", "task"]}', '{"step": 4, "run_id": "df7af2231af14ccd9baa1e0900dc5334", "source": "loop", "parents": {}, "state_version": 3}');
INSERT INTO public.checkpoints VALUES ('forked', '', '1f206c89-f7f0-6acf-8005-3576a7a02cf8', '1f206c89-f7ef-6833-8004-26e1ec78c8b4', NULL, '{"v": 4, "id": "1f206c89-f7f0-6acf-8005-3576a7a02cf8", "ts": "2027-01-02T16:21:54.103563+00:00", "versions_seen": {"assess": {"branch:to:assess": "0000005.a0e2e377"}, "report": {"branch:to:report": "0000006.50bff117"}, "__input__": {}, "__start__": {"__start__": "0000001.df6509b5"}, "load_order": {"branch:to:load_order": "0000003.27f7072f"}, "specialist": {"branch:to:specialist": "0000004.7af5ac49"}, "coordinator": {"branch:to:coordinator": "0000002.71456d07"}, "search_policy": {"branch:to:search_policy": "0000003.27f7072f"}}, "channel_values": {"task": null, "found": null, "customer_id": "c-1001"}, "channel_versions": {"talk": "0000005.a0e2e377", "task": "0000006.50bff117", "draft": "0000006.50bff117", "found": "0000005.a0e2e377", "order": "0000004.7af5ac49", "messages": "0000006.50bff117", "__start__": "0000002.71456d07", "customer_id": "0000002.71456d07", "branch:to:assess": "0000006.50bff117", "branch:to:report": "0000007.6ca3af3d", "branch:to:load_order": "0000004.7af5ac49", "branch:to:specialist": "0000005.a0e2e377", "branch:to:coordinator": "0000003.27f7072f", "branch:to:search_policy": "0000004.7af5ac49"}, "updated_channels": []}', '{"step": 5, "run_id": "df7af2231af14ccd9baa1e0900dc5334", "source": "loop", "parents": {}, "state_version": 3}');
INSERT INTO public.checkpoints VALUES ('be6074c0cac64b8bbc0726386d7bed24', '', '1f206c89-f7f0-6acf-8005-3576a7a02cf8', NULL, NULL, '{"v": 4, "id": "1f206c89-f7f0-6acf-8005-3576a7a02cf8", "ts": "2027-01-02T16:21:54.103563+00:00", "versions_seen": {"assess": {"branch:to:assess": "0000005.a0e2e377"}, "report": {"branch:to:report": "0000006.50bff117"}, "__input__": {}, "__start__": {"__start__": "0000001.df6509b5"}, "load_order": {"branch:to:load_order": "0000003.27f7072f"}, "specialist": {"branch:to:specialist": "0000004.7af5ac49"}, "coordinator": {"branch:to:coordinator": "0000002.71456d07"}, "search_policy": {"branch:to:search_policy": "0000003.27f7072f"}}, "channel_values": {"task": null, "found": null, "customer_id": "c-1001"}, "channel_versions": {"talk": "0000005.a0e2e377", "task": "0000006.50bff117", "draft": "0000006.50bff117", "found": "0000005.a0e2e377", "order": "0000004.7af5ac49", "messages": "0000006.50bff117", "__start__": "0000002.71456d07", "customer_id": "0000002.71456d07", "branch:to:assess": "0000006.50bff117", "branch:to:report": "0000007.6ca3af3d", "branch:to:load_order": "0000004.7af5ac49", "branch:to:specialist": "0000005.a0e2e377", "branch:to:coordinator": "0000003.27f7072f", "branch:to:search_policy": "0000004.7af5ac49"}, "updated_channels": []}', '{"step": 5, "run_id": "df7af2231af14ccd9baa1e0900dc5334", "source": "fork", "parents": {}, "state_version": 3}');
INSERT INTO public.checkpoints VALUES ('unknown', '', '1f206c89-f803-6a20-bfff-a41d927f32f5', NULL, NULL, '{"v": 4, "id": "1f206c89-f803-6a20-bfff-a41d927f32f5", "ts": "2027-01-02T16:21:54.111331+00:00", "versions_seen": {"__input__": {}}, "channel_values": {}, "channel_versions": {"__start__": "0000001.88357c08"}, "updated_channels": ["__start__"]}', '{"step": -1, "run_id": "8b4752b4a4244a3089f02064376fcde3", "source": "input", "parents": {}, "state_version": 1}');
INSERT INTO public.checkpoints VALUES ('unknown', '', '1f206c89-f805-6706-8000-c8f8b0668157', '1f206c89-f803-6a20-bfff-a41d927f32f5', NULL, '{"v": 4, "id": "1f206c89-f805-6706-8000-c8f8b0668157", "ts": "2027-01-02T16:21:54.112063+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "0000001.88357c08"}}, "channel_values": {"task": "request", "customer_id": "c-1001", "branch:to:load_order": null}, "channel_versions": {"task": "0000002.682d96d9", "draft": "0000002.682d96d9", "messages": "0000002.682d96d9", "__start__": "0000002.682d96d9", "customer_id": "0000002.682d96d9", "branch:to:load_order": "0000002.682d96d9"}, "updated_channels": ["branch:to:load_order", "customer_id", "draft", "messages", "task"]}', '{"step": 0, "run_id": "8b4752b4a4244a3089f02064376fcde3", "source": "loop", "parents": {}, "state_version": 1}');
INSERT INTO public.checkpoints VALUES ('unknown', '', '1f206c89-f80b-6277-8001-7bad98f73d40', '1f206c89-f805-6706-8000-c8f8b0668157', NULL, '{"v": 4, "id": "1f206c89-f80b-6277-8001-7bad98f73d40", "ts": "2027-01-02T16:21:54.114404+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "0000001.88357c08"}, "load_order": {"branch:to:load_order": "0000002.682d96d9"}}, "channel_values": {"task": "request", "customer_id": "c-1001", "branch:to:assess": null}, "channel_versions": {"task": "0000002.682d96d9", "draft": "0000002.682d96d9", "order": "0000003.f9af5549", "messages": "0000002.682d96d9", "__start__": "0000002.682d96d9", "customer_id": "0000002.682d96d9", "branch:to:assess": "0000003.f9af5549", "branch:to:load_order": "0000003.f9af5549"}, "updated_channels": ["branch:to:assess", "order"]}', '{"step": 1, "run_id": "8b4752b4a4244a3089f02064376fcde3", "source": "loop", "parents": {}, "state_version": 1}');
INSERT INTO public.checkpoints VALUES ('unknown', '', '1f206c89-f810-6998-8002-2ff3d27798d7', '1f206c89-f80b-6277-8001-7bad98f73d40', NULL, '{"v": 4, "id": "1f206c89-f810-6998-8002-2ff3d27798d7", "ts": "2027-01-02T16:21:54.116636+00:00", "versions_seen": {"assess": {"branch:to:assess": "0000003.f9af5549"}, "__input__": {}, "__start__": {"__start__": "0000001.88357c08"}, "load_order": {"branch:to:load_order": "0000002.682d96d9"}}, "channel_values": {"task": null, "customer_id": "c-1001", "branch:to:await_approval": null}, "channel_versions": {"task": "0000004.7409fa68", "draft": "0000002.682d96d9", "order": "0000003.f9af5549", "messages": "0000004.7409fa68", "__start__": "0000002.682d96d9", "customer_id": "0000002.682d96d9", "branch:to:assess": "0000004.7409fa68", "branch:to:load_order": "0000003.f9af5549", "branch:to:await_approval": "0000004.7409fa68"}, "updated_channels": ["branch:to:await_approval", "messages", "task"]}', '{"step": 2, "run_id": "8b4752b4a4244a3089f02064376fcde3", "source": "loop", "parents": {}, "state_version": 2}');
INSERT INTO public.checkpoints VALUES ('unknown', '', '1f206c89-f823-6dd4-8003-63445cebc18e', '1f206c89-f810-6998-8002-2ff3d27798d7', NULL, '{"v": 4, "id": "1f206c89-f823-6dd4-8003-63445cebc18e", "ts": "2027-01-02T16:21:54.124519+00:00", "versions_seen": {"assess": {"branch:to:assess": "0000003.f9af5549"}, "__input__": {}, "__start__": {"__start__": "0000001.88357c08"}, "load_order": {"branch:to:load_order": "0000002.682d96d9"}, "__interrupt__": {"task": "0000004.7409fa68", "draft": "0000002.682d96d9", "order": "0000003.f9af5549", "messages": "0000004.7409fa68", "__start__": "0000002.682d96d9", "customer_id": "0000002.682d96d9", "branch:to:assess": "0000004.7409fa68", "branch:to:load_order": "0000003.f9af5549", "branch:to:await_approval": "0000004.7409fa68"}, "await_approval": {"branch:to:await_approval": "0000004.7409fa68"}}, "channel_values": {"task": null, "customer_id": "c-1001", "branch:to:revalidate": null}, "channel_versions": {"task": "0000004.7409fa68", "draft": "0000002.682d96d9", "order": "0000003.f9af5549", "messages": "0000004.7409fa68", "__start__": "0000002.682d96d9", "customer_id": "0000002.682d96d9", "branch:to:assess": "0000004.7409fa68", "branch:to:load_order": "0000003.f9af5549", "branch:to:revalidate": "0000005.b100ed40", "branch:to:await_approval": "0000005.b100ed40"}, "updated_channels": ["branch:to:revalidate"]}', '{"step": 3, "run_id": "e62ccda028764a41a47913a84026a0b5", "source": "loop", "parents": {}, "state_version": 3}');
INSERT INTO public.checkpoints VALUES ('unknown', '', '1f206c89-f82c-6402-8004-e772feab03a5', '1f206c89-f823-6dd4-8003-63445cebc18e', NULL, '{"v": 4, "id": "1f206c89-f82c-6402-8004-e772feab03a5", "ts": "2027-01-02T16:21:54.127954+00:00", "versions_seen": {"assess": {"branch:to:assess": "0000003.f9af5549"}, "__input__": {}, "__start__": {"__start__": "0000001.88357c08"}, "load_order": {"branch:to:load_order": "0000002.682d96d9"}, "revalidate": {"branch:to:revalidate": "0000005.b100ed40"}, "__interrupt__": {"task": "0000004.7409fa68", "draft": "0000002.682d96d9", "order": "0000003.f9af5549", "messages": "0000004.7409fa68", "__start__": "0000002.682d96d9", "customer_id": "0000002.682d96d9", "branch:to:assess": "0000004.7409fa68", "branch:to:load_order": "0000003.f9af5549", "branch:to:await_approval": "0000004.7409fa68"}, "await_approval": {"branch:to:await_approval": "0000004.7409fa68"}}, "channel_values": {"task": null, "customer_id": "c-1001", "branch:to:pay": null}, "channel_versions": {"task": "0000004.7409fa68", "draft": "0000002.682d96d9", "order": "0000003.f9af5549", "messages": "0000004.7409fa68", "__start__": "0000002.682d96d9", "customer_id": "0000002.682d96d9", "branch:to:pay": "0000006.d0f86e3f", "branch:to:assess": "0000004.7409fa68", "branch:to:load_order": "0000003.f9af5549", "branch:to:revalidate": "0000006.d0f86e3f", "branch:to:await_approval": "0000005.b100ed40"}, "updated_channels": ["branch:to:pay"]}', '{"step": 4, "run_id": "e62ccda028764a41a47913a84026a0b5", "source": "loop", "parents": {}, "state_version": 3}');
INSERT INTO public.checkpoints VALUES ('unknown', '', '1f206c89-f83b-6573-8005-24aff2817f8d', '1f206c89-f82c-6402-8004-e772feab03a5', NULL, '{"v": 4, "id": "1f206c89-f83b-6573-8005-24aff2817f8d", "ts": "2027-01-02T16:21:54.134132+00:00", "versions_seen": {"pay": {"branch:to:pay": "0000006.d0f86e3f"}, "assess": {"branch:to:assess": "0000003.f9af5549"}, "__input__": {}, "__start__": {"__start__": "0000001.88357c08"}, "load_order": {"branch:to:load_order": "0000002.682d96d9"}, "revalidate": {"branch:to:revalidate": "0000005.b100ed40"}, "__interrupt__": {"task": "0000004.7409fa68", "draft": "0000002.682d96d9", "order": "0000003.f9af5549", "messages": "0000004.7409fa68", "__start__": "0000002.682d96d9", "customer_id": "0000002.682d96d9", "branch:to:assess": "0000004.7409fa68", "branch:to:load_order": "0000003.f9af5549", "branch:to:await_approval": "0000004.7409fa68"}, "await_approval": {"branch:to:await_approval": "0000004.7409fa68"}}, "channel_values": {"task": null, "customer_id": "c-1001", "branch:to:report": null}, "channel_versions": {"task": "0000004.7409fa68", "draft": "0000002.682d96d9", "order": "0000003.f9af5549", "messages": "0000007.59630581", "__start__": "0000002.682d96d9", "customer_id": "0000002.682d96d9", "branch:to:pay": "0000007.59630581", "branch:to:assess": "0000004.7409fa68", "branch:to:report": "0000007.59630581", "branch:to:load_order": "0000003.f9af5549", "branch:to:revalidate": "0000006.d0f86e3f", "branch:to:await_approval": "0000005.b100ed40"}, "updated_channels": ["branch:to:report", "messages"]}', '{"step": 5, "run_id": "e62ccda028764a41a47913a84026a0b5", "source": "loop", "parents": {}, "state_version": 4}');
INSERT INTO public.checkpoints VALUES ('unknown', '', '1f206c89-f83c-69ff-8006-c0b55c36219f', '1f206c89-f83b-6573-8005-24aff2817f8d', NULL, '{"v": 4, "id": "1f206c89-f83c-69ff-8006-c0b55c36219f", "ts": "2027-01-02T16:21:54.134670+00:00", "versions_seen": {"pay": {"branch:to:pay": "0000006.d0f86e3f"}, "assess": {"branch:to:assess": "0000003.f9af5549"}, "report": {"branch:to:report": "0000007.59630581"}, "__input__": {}, "__start__": {"__start__": "0000001.88357c08"}, "load_order": {"branch:to:load_order": "0000002.682d96d9"}, "revalidate": {"branch:to:revalidate": "0000005.b100ed40"}, "__interrupt__": {"task": "0000004.7409fa68", "draft": "0000002.682d96d9", "order": "0000003.f9af5549", "messages": "0000004.7409fa68", "__start__": "0000002.682d96d9", "customer_id": "0000002.682d96d9", "branch:to:assess": "0000004.7409fa68", "branch:to:load_order": "0000003.f9af5549", "branch:to:await_approval": "0000004.7409fa68"}, "await_approval": {"branch:to:await_approval": "0000004.7409fa68"}}, "channel_values": {"task": null, "customer_id": "c-1001", "branch:to:confirm": null}, "channel_versions": {"task": "0000004.7409fa68", "draft": "0000002.682d96d9", "order": "0000003.f9af5549", "messages": "0000007.59630581", "__start__": "0000002.682d96d9", "customer_id": "0000002.682d96d9", "branch:to:pay": "0000007.59630581", "branch:to:assess": "0000004.7409fa68", "branch:to:report": "0000008.7020a972", "branch:to:confirm": "0000008.7020a972", "branch:to:load_order": "0000003.f9af5549", "branch:to:revalidate": "0000006.d0f86e3f", "branch:to:await_approval": "0000005.b100ed40"}, "updated_channels": ["branch:to:confirm"]}', '{"step": 6, "run_id": "e62ccda028764a41a47913a84026a0b5", "source": "loop", "parents": {}, "state_version": 4}');
INSERT INTO public.checkpoints VALUES ('hosted', '', '1f206c89-f8ea-6183-8008-0f56b931d1f2', '1f206c89-f8df-635f-8007-083599bcae3e', NULL, '{"v": 4, "id": "1f206c89-f8ea-6183-8008-0f56b931d1f2", "ts": "2027-01-02T16:21:54.205714+00:00", "versions_seen": {"assess": {"branch:to:assess": "00000000000000000000000000000005.0.8714747070090058"}, "report": {"branch:to:report": "00000000000000000000000000000006.0.31978035500151214"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000008.0.9785551680232085"}, "load_order": {"branch:to:load_order": "00000000000000000000000000000003.0.02188834239099835"}, "specialist": {"branch:to:specialist": "00000000000000000000000000000009.0.015999306399592905"}, "coordinator": {"branch:to:coordinator": "00000000000000000000000000000002.0.5766170803574395"}, "search_policy": {"branch:to:search_policy": "00000000000000000000000000000003.0.02188834239099835"}}, "channel_values": {"task": "request", "found": null, "customer_id": "c-1001", "branch:to:load_order": null}, "channel_versions": {"talk": "00000000000000000000000000000010.0.39019689240808597", "task": "00000000000000000000000000000010.0.39019689240808597", "draft": "00000000000000000000000000000010.0.39019689240808597", "found": "00000000000000000000000000000010.0.39019689240808597", "order": "00000000000000000000000000000004.0.2947157213803846", "messages": "00000000000000000000000000000010.0.39019689240808597", "__start__": "00000000000000000000000000000009.0.015999306399592905", "customer_id": "00000000000000000000000000000002.0.5766170803574395", "branch:to:assess": "00000000000000000000000000000006.0.31978035500151214", "branch:to:report": "00000000000000000000000000000007.0.004288021605422188", "branch:to:load_order": "00000000000000000000000000000010.0.39019689240808597", "branch:to:specialist": "00000000000000000000000000000010.0.39019689240808597", "branch:to:coordinator": "00000000000000000000000000000003.0.02188834239099835", "branch:to:search_policy": "00000000000000000000000000000004.0.2947157213803846"}, "updated_channels": ["branch:to:load_order", "draft", "found", "messages", "talk", "task"]}', '{"step": 8, "source": "loop", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('unknown', '', '1f206c89-f845-6fbd-8007-8253e7faf1d2', '1f206c89-f83c-69ff-8006-c0b55c36219f', NULL, '{"v": 4, "id": "1f206c89-f845-6fbd-8007-8253e7faf1d2", "ts": "2027-01-02T16:21:54.138496+00:00", "versions_seen": {"pay": {"branch:to:pay": "0000006.d0f86e3f"}, "assess": {"branch:to:assess": "0000003.f9af5549"}, "report": {"branch:to:report": "0000007.59630581"}, "confirm": {"branch:to:confirm": "0000008.7020a972"}, "__input__": {}, "__start__": {"__start__": "0000001.88357c08"}, "load_order": {"branch:to:load_order": "0000002.682d96d9"}, "revalidate": {"branch:to:revalidate": "0000005.b100ed40"}, "__interrupt__": {"task": "0000004.7409fa68", "draft": "0000002.682d96d9", "order": "0000003.f9af5549", "messages": "0000004.7409fa68", "__start__": "0000002.682d96d9", "customer_id": "0000002.682d96d9", "branch:to:assess": "0000004.7409fa68", "branch:to:load_order": "0000003.f9af5549", "branch:to:await_approval": "0000004.7409fa68"}, "await_approval": {"branch:to:await_approval": "0000004.7409fa68"}}, "channel_values": {"task": null, "customer_id": "c-1001", "branch:to:report": null}, "channel_versions": {"task": "0000004.7409fa68", "draft": "0000002.682d96d9", "order": "0000003.f9af5549", "messages": "0000007.59630581", "__start__": "0000002.682d96d9", "customer_id": "0000002.682d96d9", "branch:to:pay": "0000007.59630581", "branch:to:assess": "0000004.7409fa68", "branch:to:report": "0000009.be281aa8", "branch:to:confirm": "0000009.be281aa8", "branch:to:load_order": "0000003.f9af5549", "branch:to:revalidate": "0000006.d0f86e3f", "branch:to:await_approval": "0000005.b100ed40"}, "updated_channels": ["branch:to:report"]}', '{"step": 7, "run_id": "e62ccda028764a41a47913a84026a0b5", "source": "loop", "parents": {}, "state_version": 4}');
INSERT INTO public.checkpoints VALUES ('unknown', '', '1f206c89-f847-619d-8008-ad6a888564ca', '1f206c89-f845-6fbd-8007-8253e7faf1d2', NULL, '{"v": 4, "id": "1f206c89-f847-619d-8008-ad6a888564ca", "ts": "2027-01-02T16:21:54.138963+00:00", "versions_seen": {"pay": {"branch:to:pay": "0000006.d0f86e3f"}, "assess": {"branch:to:assess": "0000003.f9af5549"}, "report": {"branch:to:report": "0000009.be281aa8"}, "confirm": {"branch:to:confirm": "0000008.7020a972"}, "__input__": {}, "__start__": {"__start__": "0000001.88357c08"}, "load_order": {"branch:to:load_order": "0000002.682d96d9"}, "revalidate": {"branch:to:revalidate": "0000005.b100ed40"}, "__interrupt__": {"task": "0000004.7409fa68", "draft": "0000002.682d96d9", "order": "0000003.f9af5549", "messages": "0000004.7409fa68", "__start__": "0000002.682d96d9", "customer_id": "0000002.682d96d9", "branch:to:assess": "0000004.7409fa68", "branch:to:load_order": "0000003.f9af5549", "branch:to:await_approval": "0000004.7409fa68"}, "await_approval": {"branch:to:await_approval": "0000004.7409fa68"}}, "channel_values": {"task": null, "customer_id": "c-1001"}, "channel_versions": {"task": "0000004.7409fa68", "draft": "0000002.682d96d9", "order": "0000003.f9af5549", "messages": "0000007.59630581", "__start__": "0000002.682d96d9", "customer_id": "0000002.682d96d9", "branch:to:pay": "0000007.59630581", "branch:to:assess": "0000004.7409fa68", "branch:to:report": "0000010.d21cb94d", "branch:to:confirm": "0000009.be281aa8", "branch:to:load_order": "0000003.f9af5549", "branch:to:revalidate": "0000006.d0f86e3f", "branch:to:await_approval": "0000005.b100ed40"}, "updated_channels": []}', '{"step": 8, "run_id": "e62ccda028764a41a47913a84026a0b5", "source": "loop", "parents": {}, "state_version": 4}');
INSERT INTO public.checkpoints VALUES ('paid', '', '1f206c89-f84f-63e7-bfff-82c4ac228244', NULL, NULL, '{"v": 4, "id": "1f206c89-f84f-63e7-bfff-82c4ac228244", "ts": "2027-01-02T16:21:54.142302+00:00", "versions_seen": {"__input__": {}}, "channel_values": {}, "channel_versions": {"__start__": "0000001.b3aed88b"}, "updated_channels": ["__start__"]}', '{"step": -1, "run_id": "4363584f5b7f4d1d93a877ad0dc39c5c", "source": "input", "parents": {}, "state_version": 1}');
INSERT INTO public.checkpoints VALUES ('paid', '', '1f206c89-f850-6195-8000-4a2b8bbcff89', '1f206c89-f84f-63e7-bfff-82c4ac228244', NULL, '{"v": 4, "id": "1f206c89-f850-6195-8000-4a2b8bbcff89", "ts": "2027-01-02T16:21:54.142651+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "0000001.b3aed88b"}}, "channel_values": {"task": "request", "customer_id": "c-1001", "branch:to:load_order": null}, "channel_versions": {"task": "0000002.2f64082c", "draft": "0000002.2f64082c", "messages": "0000002.2f64082c", "__start__": "0000002.2f64082c", "customer_id": "0000002.2f64082c", "branch:to:load_order": "0000002.2f64082c"}, "updated_channels": ["branch:to:load_order", "customer_id", "draft", "messages", "task"]}', '{"step": 0, "run_id": "4363584f5b7f4d1d93a877ad0dc39c5c", "source": "loop", "parents": {}, "state_version": 1}');
INSERT INTO public.checkpoints VALUES ('paid', '', '1f206c89-f855-60f6-8001-49e5496685d3', '1f206c89-f850-6195-8000-4a2b8bbcff89', NULL, '{"v": 4, "id": "1f206c89-f855-60f6-8001-49e5496685d3", "ts": "2027-01-02T16:21:54.144679+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "0000001.b3aed88b"}, "load_order": {"branch:to:load_order": "0000002.2f64082c"}}, "channel_values": {"task": "request", "customer_id": "c-1001", "branch:to:assess": null}, "channel_versions": {"task": "0000002.2f64082c", "draft": "0000002.2f64082c", "order": "0000003.bd7851f9", "messages": "0000002.2f64082c", "__start__": "0000002.2f64082c", "customer_id": "0000002.2f64082c", "branch:to:assess": "0000003.bd7851f9", "branch:to:load_order": "0000003.bd7851f9"}, "updated_channels": ["branch:to:assess", "order"]}', '{"step": 1, "run_id": "4363584f5b7f4d1d93a877ad0dc39c5c", "source": "loop", "parents": {}, "state_version": 1}');
INSERT INTO public.checkpoints VALUES ('paid', '', '1f206c89-f85a-66bb-8002-4b1e6a1202a7', '1f206c89-f855-60f6-8001-49e5496685d3', NULL, '{"v": 4, "id": "1f206c89-f85a-66bb-8002-4b1e6a1202a7", "ts": "2027-01-02T16:21:54.146875+00:00", "versions_seen": {"assess": {"branch:to:assess": "0000003.bd7851f9"}, "__input__": {}, "__start__": {"__start__": "0000001.b3aed88b"}, "load_order": {"branch:to:load_order": "0000002.2f64082c"}}, "channel_values": {"task": null, "customer_id": "c-1001", "branch:to:await_approval": null}, "channel_versions": {"task": "0000004.7a132151", "draft": "0000002.2f64082c", "order": "0000003.bd7851f9", "messages": "0000004.7a132151", "__start__": "0000002.2f64082c", "customer_id": "0000002.2f64082c", "branch:to:assess": "0000004.7a132151", "branch:to:load_order": "0000003.bd7851f9", "branch:to:await_approval": "0000004.7a132151"}, "updated_channels": ["branch:to:await_approval", "messages", "task"]}', '{"step": 2, "run_id": "4363584f5b7f4d1d93a877ad0dc39c5c", "source": "loop", "parents": {}, "state_version": 2}');
INSERT INTO public.checkpoints VALUES ('interleaved', '', '1f206c89-f93e-67b4-8001-4f89add1168f', '1f206c89-f93b-6b9b-8000-1a6ef6cd882b', NULL, '{"v": 4, "id": "1f206c89-f93e-67b4-8001-4f89add1168f", "ts": "2027-01-02T16:21:54.240288+00:00", "versions_seen": {"answer": {"branch:to:answer": "00000000000000000000000000000002.0.012165784363614374"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.6399251988078002"}}, "channel_values": {}, "channel_versions": {"messages": "00000000000000000000000000000003.0.4045221628622119", "__start__": "00000000000000000000000000000002.0.012165784363614374", "branch:to:answer": "00000000000000000000000000000003.0.4045221628622119"}, "updated_channels": ["messages"]}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('paid', '', '1f206c89-f869-6545-8003-6250e1fd51b1', '1f206c89-f85a-66bb-8002-4b1e6a1202a7', NULL, '{"v": 4, "id": "1f206c89-f869-6545-8003-6250e1fd51b1", "ts": "2027-01-02T16:21:54.152974+00:00", "versions_seen": {"assess": {"branch:to:assess": "0000003.bd7851f9"}, "__input__": {}, "__start__": {"__start__": "0000001.b3aed88b"}, "load_order": {"branch:to:load_order": "0000002.2f64082c"}, "__interrupt__": {"task": "0000004.7a132151", "draft": "0000002.2f64082c", "order": "0000003.bd7851f9", "messages": "0000004.7a132151", "__start__": "0000002.2f64082c", "customer_id": "0000002.2f64082c", "branch:to:assess": "0000004.7a132151", "branch:to:load_order": "0000003.bd7851f9", "branch:to:await_approval": "0000004.7a132151"}, "await_approval": {"branch:to:await_approval": "0000004.7a132151"}}, "channel_values": {"task": null, "customer_id": "c-1001", "branch:to:revalidate": null}, "channel_versions": {"task": "0000004.7a132151", "draft": "0000002.2f64082c", "order": "0000003.bd7851f9", "messages": "0000004.7a132151", "__start__": "0000002.2f64082c", "customer_id": "0000002.2f64082c", "branch:to:assess": "0000004.7a132151", "branch:to:load_order": "0000003.bd7851f9", "branch:to:revalidate": "0000005.3182860f", "branch:to:await_approval": "0000005.3182860f"}, "updated_channels": ["branch:to:revalidate"]}', '{"step": 3, "run_id": "88da7c65cf6342eaa18ed4ec49c49712", "source": "loop", "parents": {}, "state_version": 3}');
INSERT INTO public.checkpoints VALUES ('paid', '', '1f206c89-f86e-6c54-8004-ea55cc7f4395', '1f206c89-f869-6545-8003-6250e1fd51b1', NULL, '{"v": 4, "id": "1f206c89-f86e-6c54-8004-ea55cc7f4395", "ts": "2027-01-02T16:21:54.155208+00:00", "versions_seen": {"assess": {"branch:to:assess": "0000003.bd7851f9"}, "__input__": {}, "__start__": {"__start__": "0000001.b3aed88b"}, "load_order": {"branch:to:load_order": "0000002.2f64082c"}, "revalidate": {"branch:to:revalidate": "0000005.3182860f"}, "__interrupt__": {"task": "0000004.7a132151", "draft": "0000002.2f64082c", "order": "0000003.bd7851f9", "messages": "0000004.7a132151", "__start__": "0000002.2f64082c", "customer_id": "0000002.2f64082c", "branch:to:assess": "0000004.7a132151", "branch:to:load_order": "0000003.bd7851f9", "branch:to:await_approval": "0000004.7a132151"}, "await_approval": {"branch:to:await_approval": "0000004.7a132151"}}, "channel_values": {"task": null, "customer_id": "c-1001", "branch:to:pay": null}, "channel_versions": {"task": "0000004.7a132151", "draft": "0000002.2f64082c", "order": "0000003.bd7851f9", "messages": "0000004.7a132151", "__start__": "0000002.2f64082c", "customer_id": "0000002.2f64082c", "branch:to:pay": "0000006.8325a758", "branch:to:assess": "0000004.7a132151", "branch:to:load_order": "0000003.bd7851f9", "branch:to:revalidate": "0000006.8325a758", "branch:to:await_approval": "0000005.3182860f"}, "updated_channels": ["branch:to:pay"]}', '{"step": 4, "run_id": "88da7c65cf6342eaa18ed4ec49c49712", "source": "loop", "parents": {}, "state_version": 3}');
INSERT INTO public.checkpoints VALUES ('paid', '', '1f206c89-f875-6e70-8005-504ddd52ecc1', '1f206c89-f86e-6c54-8004-ea55cc7f4395', NULL, '{"v": 4, "id": "1f206c89-f875-6e70-8005-504ddd52ecc1", "ts": "2027-01-02T16:21:54.158130+00:00", "versions_seen": {"pay": {"branch:to:pay": "0000006.8325a758"}, "assess": {"branch:to:assess": "0000003.bd7851f9"}, "__input__": {}, "__start__": {"__start__": "0000001.b3aed88b"}, "load_order": {"branch:to:load_order": "0000002.2f64082c"}, "revalidate": {"branch:to:revalidate": "0000005.3182860f"}, "__interrupt__": {"task": "0000004.7a132151", "draft": "0000002.2f64082c", "order": "0000003.bd7851f9", "messages": "0000004.7a132151", "__start__": "0000002.2f64082c", "customer_id": "0000002.2f64082c", "branch:to:assess": "0000004.7a132151", "branch:to:load_order": "0000003.bd7851f9", "branch:to:await_approval": "0000004.7a132151"}, "await_approval": {"branch:to:await_approval": "0000004.7a132151"}}, "channel_values": {"task": null, "customer_id": "c-1001"}, "channel_versions": {"task": "0000004.7a132151", "draft": "0000002.2f64082c", "order": "0000003.bd7851f9", "messages": "0000007.e1c2055a", "__start__": "0000002.2f64082c", "customer_id": "0000002.2f64082c", "branch:to:pay": "0000007.e1c2055a", "branch:to:assess": "0000004.7a132151", "branch:to:load_order": "0000003.bd7851f9", "branch:to:revalidate": "0000006.8325a758", "branch:to:await_approval": "0000005.3182860f"}, "updated_channels": ["messages"]}', '{"step": 5, "run_id": "88da7c65cf6342eaa18ed4ec49c49712", "source": "loop", "parents": {}, "state_version": 4}');
INSERT INTO public.checkpoints VALUES ('hosted', '', '1f206c89-f896-63fa-bfff-14bfb9ce26e5', NULL, NULL, '{"v": 4, "id": "1f206c89-f896-63fa-bfff-14bfb9ce26e5", "ts": "2027-01-02T16:21:54.171383+00:00", "versions_seen": {"__input__": {}}, "channel_values": {}, "channel_versions": {"__start__": "00000000000000000000000000000001.0.5925187879848145"}, "updated_channels": ["__start__"]}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('hosted', '', '1f206c89-f897-6a7c-8000-17a173846135', '1f206c89-f896-63fa-bfff-14bfb9ce26e5', NULL, '{"v": 4, "id": "1f206c89-f897-6a7c-8000-17a173846135", "ts": "2027-01-02T16:21:54.171955+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.5925187879848145"}}, "channel_values": {"task": "message", "customer_id": "c-1001", "branch:to:coordinator": null}, "channel_versions": {"task": "00000000000000000000000000000002.0.5766170803574395", "messages": "00000000000000000000000000000002.0.5766170803574395", "__start__": "00000000000000000000000000000002.0.5766170803574395", "customer_id": "00000000000000000000000000000002.0.5766170803574395", "branch:to:coordinator": "00000000000000000000000000000002.0.5766170803574395"}, "updated_channels": ["branch:to:coordinator", "customer_id", "messages", "task"]}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('hosted', '', '1f206c89-f89d-6784-8001-47156a1bf884', '1f206c89-f897-6a7c-8000-17a173846135', NULL, '{"v": 4, "id": "1f206c89-f89d-6784-8001-47156a1bf884", "ts": "2027-01-02T16:21:54.174336+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.5925187879848145"}, "coordinator": {"branch:to:coordinator": "00000000000000000000000000000002.0.5766170803574395"}}, "channel_values": {"task": "message", "customer_id": "c-1001", "branch:to:load_order": null, "branch:to:search_policy": null}, "channel_versions": {"talk": "00000000000000000000000000000003.0.02188834239099835", "task": "00000000000000000000000000000002.0.5766170803574395", "messages": "00000000000000000000000000000002.0.5766170803574395", "__start__": "00000000000000000000000000000002.0.5766170803574395", "customer_id": "00000000000000000000000000000002.0.5766170803574395", "branch:to:load_order": "00000000000000000000000000000003.0.02188834239099835", "branch:to:coordinator": "00000000000000000000000000000003.0.02188834239099835", "branch:to:search_policy": "00000000000000000000000000000003.0.02188834239099835"}, "updated_channels": ["branch:to:load_order", "branch:to:search_policy", "talk"]}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('hosted', '', '1f206c89-f8a9-68fb-8002-46a9e1cb3e3d', '1f206c89-f89d-6784-8001-47156a1bf884', NULL, '{"v": 4, "id": "1f206c89-f8a9-68fb-8002-46a9e1cb3e3d", "ts": "2027-01-02T16:21:54.179284+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.5925187879848145"}, "load_order": {"branch:to:load_order": "00000000000000000000000000000003.0.02188834239099835"}, "coordinator": {"branch:to:coordinator": "00000000000000000000000000000002.0.5766170803574395"}, "search_policy": {"branch:to:search_policy": "00000000000000000000000000000003.0.02188834239099835"}}, "channel_values": {"task": "message", "customer_id": "c-1001", "branch:to:specialist": null}, "channel_versions": {"talk": "00000000000000000000000000000004.0.2947157213803846", "task": "00000000000000000000000000000002.0.5766170803574395", "found": "00000000000000000000000000000004.0.2947157213803846", "order": "00000000000000000000000000000004.0.2947157213803846", "messages": "00000000000000000000000000000002.0.5766170803574395", "__start__": "00000000000000000000000000000002.0.5766170803574395", "customer_id": "00000000000000000000000000000002.0.5766170803574395", "branch:to:load_order": "00000000000000000000000000000004.0.2947157213803846", "branch:to:specialist": "00000000000000000000000000000004.0.2947157213803846", "branch:to:coordinator": "00000000000000000000000000000003.0.02188834239099835", "branch:to:search_policy": "00000000000000000000000000000004.0.2947157213803846"}, "updated_channels": ["branch:to:specialist", "found", "order", "talk"]}', '{"step": 2, "source": "loop", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('hosted', '', '1f206c89-f8b4-6329-8003-92783b5dc1ab', '1f206c89-f8a9-68fb-8002-46a9e1cb3e3d', NULL, '{"v": 4, "id": "1f206c89-f8b4-6329-8003-92783b5dc1ab", "ts": "2027-01-02T16:21:54.183645+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.5925187879848145"}, "load_order": {"branch:to:load_order": "00000000000000000000000000000003.0.02188834239099835"}, "specialist": {"branch:to:specialist": "00000000000000000000000000000004.0.2947157213803846"}, "coordinator": {"branch:to:coordinator": "00000000000000000000000000000002.0.5766170803574395"}, "search_policy": {"branch:to:search_policy": "00000000000000000000000000000003.0.02188834239099835"}}, "channel_values": {"task": "request", "found": null, "customer_id": "c-1001", "branch:to:assess": null}, "channel_versions": {"talk": "00000000000000000000000000000005.0.8714747070090058", "task": "00000000000000000000000000000005.0.8714747070090058", "draft": "00000000000000000000000000000005.0.8714747070090058", "found": "00000000000000000000000000000005.0.8714747070090058", "order": "00000000000000000000000000000004.0.2947157213803846", "messages": "00000000000000000000000000000005.0.8714747070090058", "__start__": "00000000000000000000000000000002.0.5766170803574395", "customer_id": "00000000000000000000000000000002.0.5766170803574395", "branch:to:assess": "00000000000000000000000000000005.0.8714747070090058", "branch:to:load_order": "00000000000000000000000000000004.0.2947157213803846", "branch:to:specialist": "00000000000000000000000000000005.0.8714747070090058", "branch:to:coordinator": "00000000000000000000000000000003.0.02188834239099835", "branch:to:search_policy": "00000000000000000000000000000004.0.2947157213803846"}, "updated_channels": ["branch:to:assess", "draft", "found", "messages", "talk", "task"]}', '{"step": 3, "source": "loop", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('hosted', '', '1f206c89-f8b7-6ad7-8004-db481d02b43c', '1f206c89-f8b4-6329-8003-92783b5dc1ab', NULL, '{"v": 4, "id": "1f206c89-f8b7-6ad7-8004-db481d02b43c", "ts": "2027-01-02T16:21:54.185071+00:00", "versions_seen": {"assess": {"branch:to:assess": "00000000000000000000000000000005.0.8714747070090058"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.5925187879848145"}, "load_order": {"branch:to:load_order": "00000000000000000000000000000003.0.02188834239099835"}, "specialist": {"branch:to:specialist": "00000000000000000000000000000004.0.2947157213803846"}, "coordinator": {"branch:to:coordinator": "00000000000000000000000000000002.0.5766170803574395"}, "search_policy": {"branch:to:search_policy": "00000000000000000000000000000003.0.02188834239099835"}}, "channel_values": {"task": null, "found": null, "customer_id": "c-1001", "branch:to:report": null}, "channel_versions": {"talk": "00000000000000000000000000000005.0.8714747070090058", "task": "00000000000000000000000000000006.0.31978035500151214", "draft": "00000000000000000000000000000006.0.31978035500151214", "found": "00000000000000000000000000000005.0.8714747070090058", "order": "00000000000000000000000000000004.0.2947157213803846", "messages": "00000000000000000000000000000006.0.31978035500151214", "__start__": "00000000000000000000000000000002.0.5766170803574395", "customer_id": "00000000000000000000000000000002.0.5766170803574395", "branch:to:assess": "00000000000000000000000000000006.0.31978035500151214", "branch:to:report": "00000000000000000000000000000006.0.31978035500151214", "branch:to:load_order": "00000000000000000000000000000004.0.2947157213803846", "branch:to:specialist": "00000000000000000000000000000005.0.8714747070090058", "branch:to:coordinator": "00000000000000000000000000000003.0.02188834239099835", "branch:to:search_policy": "00000000000000000000000000000004.0.2947157213803846"}, "updated_channels": ["branch:to:report", "draft", "messages", "task"]}', '{"step": 4, "source": "loop", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('hosted', '', '1f206c89-f8b8-6aff-8005-3e7634b31258', '1f206c89-f8b7-6ad7-8004-db481d02b43c', NULL, '{"v": 4, "id": "1f206c89-f8b8-6aff-8005-3e7634b31258", "ts": "2027-01-02T16:21:54.185487+00:00", "versions_seen": {"assess": {"branch:to:assess": "00000000000000000000000000000005.0.8714747070090058"}, "report": {"branch:to:report": "00000000000000000000000000000006.0.31978035500151214"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.5925187879848145"}, "load_order": {"branch:to:load_order": "00000000000000000000000000000003.0.02188834239099835"}, "specialist": {"branch:to:specialist": "00000000000000000000000000000004.0.2947157213803846"}, "coordinator": {"branch:to:coordinator": "00000000000000000000000000000002.0.5766170803574395"}, "search_policy": {"branch:to:search_policy": "00000000000000000000000000000003.0.02188834239099835"}}, "channel_values": {"task": null, "found": null, "customer_id": "c-1001"}, "channel_versions": {"talk": "00000000000000000000000000000005.0.8714747070090058", "task": "00000000000000000000000000000006.0.31978035500151214", "draft": "00000000000000000000000000000006.0.31978035500151214", "found": "00000000000000000000000000000005.0.8714747070090058", "order": "00000000000000000000000000000004.0.2947157213803846", "messages": "00000000000000000000000000000006.0.31978035500151214", "__start__": "00000000000000000000000000000002.0.5766170803574395", "customer_id": "00000000000000000000000000000002.0.5766170803574395", "branch:to:assess": "00000000000000000000000000000006.0.31978035500151214", "branch:to:report": "00000000000000000000000000000007.0.004288021605422188", "branch:to:load_order": "00000000000000000000000000000004.0.2947157213803846", "branch:to:specialist": "00000000000000000000000000000005.0.8714747070090058", "branch:to:coordinator": "00000000000000000000000000000003.0.02188834239099835", "branch:to:search_policy": "00000000000000000000000000000004.0.2947157213803846"}, "updated_channels": []}', '{"step": 5, "source": "loop", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('hosted', '', '1f206c89-f8dd-6f80-8006-8579a5242959', '1f206c89-f8b8-6aff-8005-3e7634b31258', NULL, '{"v": 4, "id": "1f206c89-f8dd-6f80-8006-8579a5242959", "ts": "2027-01-02T16:21:54.200739+00:00", "versions_seen": {"assess": {"branch:to:assess": "00000000000000000000000000000005.0.8714747070090058"}, "report": {"branch:to:report": "00000000000000000000000000000006.0.31978035500151214"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.5925187879848145"}, "load_order": {"branch:to:load_order": "00000000000000000000000000000003.0.02188834239099835"}, "specialist": {"branch:to:specialist": "00000000000000000000000000000004.0.2947157213803846"}, "coordinator": {"branch:to:coordinator": "00000000000000000000000000000002.0.5766170803574395"}, "search_policy": {"branch:to:search_policy": "00000000000000000000000000000003.0.02188834239099835"}}, "channel_values": {"task": null, "found": null, "customer_id": "c-1001"}, "channel_versions": {"talk": "00000000000000000000000000000005.0.8714747070090058", "task": "00000000000000000000000000000006.0.31978035500151214", "draft": "00000000000000000000000000000006.0.31978035500151214", "found": "00000000000000000000000000000005.0.8714747070090058", "order": "00000000000000000000000000000004.0.2947157213803846", "messages": "00000000000000000000000000000006.0.31978035500151214", "__start__": "00000000000000000000000000000008.0.9785551680232085", "customer_id": "00000000000000000000000000000002.0.5766170803574395", "branch:to:assess": "00000000000000000000000000000006.0.31978035500151214", "branch:to:report": "00000000000000000000000000000007.0.004288021605422188", "branch:to:load_order": "00000000000000000000000000000004.0.2947157213803846", "branch:to:specialist": "00000000000000000000000000000005.0.8714747070090058", "branch:to:coordinator": "00000000000000000000000000000003.0.02188834239099835", "branch:to:search_policy": "00000000000000000000000000000004.0.2947157213803846"}, "updated_channels": ["__start__"]}', '{"step": 6, "source": "input", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('hosted', '', '1f206c89-f8df-635f-8007-083599bcae3e', '1f206c89-f8dd-6f80-8006-8579a5242959', NULL, '{"v": 4, "id": "1f206c89-f8df-635f-8007-083599bcae3e", "ts": "2027-01-02T16:21:54.201267+00:00", "versions_seen": {"assess": {"branch:to:assess": "00000000000000000000000000000005.0.8714747070090058"}, "report": {"branch:to:report": "00000000000000000000000000000006.0.31978035500151214"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000008.0.9785551680232085"}, "load_order": {"branch:to:load_order": "00000000000000000000000000000003.0.02188834239099835"}, "specialist": {"branch:to:specialist": "00000000000000000000000000000004.0.2947157213803846"}, "coordinator": {"branch:to:coordinator": "00000000000000000000000000000002.0.5766170803574395"}, "search_policy": {"branch:to:search_policy": "00000000000000000000000000000003.0.02188834239099835"}}, "channel_values": {"task": "message", "found": null, "customer_id": "c-1001", "branch:to:specialist": null}, "channel_versions": {"talk": "00000000000000000000000000000005.0.8714747070090058", "task": "00000000000000000000000000000009.0.015999306399592905", "draft": "00000000000000000000000000000006.0.31978035500151214", "found": "00000000000000000000000000000005.0.8714747070090058", "order": "00000000000000000000000000000004.0.2947157213803846", "messages": "00000000000000000000000000000009.0.015999306399592905", "__start__": "00000000000000000000000000000009.0.015999306399592905", "customer_id": "00000000000000000000000000000002.0.5766170803574395", "branch:to:assess": "00000000000000000000000000000006.0.31978035500151214", "branch:to:report": "00000000000000000000000000000007.0.004288021605422188", "branch:to:load_order": "00000000000000000000000000000004.0.2947157213803846", "branch:to:specialist": "00000000000000000000000000000009.0.015999306399592905", "branch:to:coordinator": "00000000000000000000000000000003.0.02188834239099835", "branch:to:search_policy": "00000000000000000000000000000004.0.2947157213803846"}, "updated_channels": ["branch:to:specialist", "messages", "task"]}', '{"step": 7, "source": "loop", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('hosted', '', '1f206c89-f8ef-6d94-8009-197543e38f35', '1f206c89-f8ea-6183-8008-0f56b931d1f2', NULL, '{"v": 4, "id": "1f206c89-f8ef-6d94-8009-197543e38f35", "ts": "2027-01-02T16:21:54.208073+00:00", "versions_seen": {"assess": {"branch:to:assess": "00000000000000000000000000000005.0.8714747070090058"}, "report": {"branch:to:report": "00000000000000000000000000000006.0.31978035500151214"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000008.0.9785551680232085"}, "load_order": {"branch:to:load_order": "00000000000000000000000000000010.0.39019689240808597"}, "specialist": {"branch:to:specialist": "00000000000000000000000000000009.0.015999306399592905"}, "coordinator": {"branch:to:coordinator": "00000000000000000000000000000002.0.5766170803574395"}, "search_policy": {"branch:to:search_policy": "00000000000000000000000000000003.0.02188834239099835"}}, "channel_values": {"task": "request", "found": null, "customer_id": "c-1001", "branch:to:assess": null}, "channel_versions": {"talk": "00000000000000000000000000000010.0.39019689240808597", "task": "00000000000000000000000000000010.0.39019689240808597", "draft": "00000000000000000000000000000010.0.39019689240808597", "found": "00000000000000000000000000000010.0.39019689240808597", "order": "00000000000000000000000000000011.0.3423146058882056", "messages": "00000000000000000000000000000010.0.39019689240808597", "__start__": "00000000000000000000000000000009.0.015999306399592905", "customer_id": "00000000000000000000000000000002.0.5766170803574395", "branch:to:assess": "00000000000000000000000000000011.0.3423146058882056", "branch:to:report": "00000000000000000000000000000007.0.004288021605422188", "branch:to:load_order": "00000000000000000000000000000011.0.3423146058882056", "branch:to:specialist": "00000000000000000000000000000010.0.39019689240808597", "branch:to:coordinator": "00000000000000000000000000000003.0.02188834239099835", "branch:to:search_policy": "00000000000000000000000000000004.0.2947157213803846"}, "updated_channels": ["branch:to:assess", "order"]}', '{"step": 9, "source": "loop", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('hosted', '', '1f206c89-f8f8-66e9-800a-b552bf9066fd', '1f206c89-f8ef-6d94-8009-197543e38f35', NULL, '{"v": 4, "id": "1f206c89-f8f8-66e9-800a-b552bf9066fd", "ts": "2027-01-02T16:21:54.211585+00:00", "versions_seen": {"assess": {"branch:to:assess": "00000000000000000000000000000011.0.3423146058882056"}, "report": {"branch:to:report": "00000000000000000000000000000006.0.31978035500151214"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000008.0.9785551680232085"}, "load_order": {"branch:to:load_order": "00000000000000000000000000000010.0.39019689240808597"}, "specialist": {"branch:to:specialist": "00000000000000000000000000000009.0.015999306399592905"}, "coordinator": {"branch:to:coordinator": "00000000000000000000000000000002.0.5766170803574395"}, "search_policy": {"branch:to:search_policy": "00000000000000000000000000000003.0.02188834239099835"}}, "channel_values": {"task": null, "found": null, "customer_id": "c-1001", "branch:to:await_approval": null}, "channel_versions": {"talk": "00000000000000000000000000000010.0.39019689240808597", "task": "00000000000000000000000000000012.0.45268336670497755", "told": "00000000000000000000000000000012.0.45268336670497755", "draft": "00000000000000000000000000000010.0.39019689240808597", "found": "00000000000000000000000000000010.0.39019689240808597", "order": "00000000000000000000000000000011.0.3423146058882056", "messages": "00000000000000000000000000000012.0.45268336670497755", "__start__": "00000000000000000000000000000009.0.015999306399592905", "customer_id": "00000000000000000000000000000002.0.5766170803574395", "branch:to:assess": "00000000000000000000000000000012.0.45268336670497755", "branch:to:report": "00000000000000000000000000000007.0.004288021605422188", "branch:to:load_order": "00000000000000000000000000000011.0.3423146058882056", "branch:to:specialist": "00000000000000000000000000000010.0.39019689240808597", "branch:to:coordinator": "00000000000000000000000000000003.0.02188834239099835", "branch:to:search_policy": "00000000000000000000000000000004.0.2947157213803846", "branch:to:await_approval": "00000000000000000000000000000012.0.45268336670497755"}, "updated_channels": ["branch:to:await_approval", "messages", "task", "told"]}', '{"step": 10, "source": "loop", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('chat-42', '', '1f206c89-f90f-69f1-bfff-f0de370f1d39', NULL, NULL, '{"v": 4, "id": "1f206c89-f90f-69f1-bfff-f0de370f1d39", "ts": "2027-01-02T16:21:54.221095+00:00", "versions_seen": {"__input__": {}}, "channel_values": {}, "channel_versions": {"__start__": "00000000000000000000000000000001.0.18822944393921004"}, "updated_channels": ["__start__"]}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('chat-42', '', '1f206c89-f914-6060-8000-cef02bd4373c', '1f206c89-f90f-69f1-bfff-f0de370f1d39', NULL, '{"v": 4, "id": "1f206c89-f914-6060-8000-cef02bd4373c", "ts": "2027-01-02T16:21:54.222893+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.18822944393921004"}}, "channel_values": {"branch:to:answer": null}, "channel_versions": {"messages": "00000000000000000000000000000002.0.6346489830513323", "__start__": "00000000000000000000000000000002.0.6346489830513323", "branch:to:answer": "00000000000000000000000000000002.0.6346489830513323"}, "updated_channels": ["branch:to:answer", "messages"]}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('chat-42', '', '1f206c89-f916-6ecc-8001-d989925ee251', '1f206c89-f914-6060-8000-cef02bd4373c', NULL, '{"v": 4, "id": "1f206c89-f916-6ecc-8001-d989925ee251", "ts": "2027-01-02T16:21:54.224086+00:00", "versions_seen": {"answer": {"branch:to:answer": "00000000000000000000000000000002.0.6346489830513323"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.18822944393921004"}}, "channel_values": {}, "channel_versions": {"messages": "00000000000000000000000000000003.0.7996414193875079", "__start__": "00000000000000000000000000000002.0.6346489830513323", "branch:to:answer": "00000000000000000000000000000003.0.7996414193875079"}, "updated_channels": ["messages"]}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('overwritten', '', '1f206c89-f924-68aa-bfff-75ac65274bf5', NULL, NULL, '{"v": 4, "id": "1f206c89-f924-68aa-bfff-75ac65274bf5", "ts": "2027-01-02T16:21:54.229661+00:00", "versions_seen": {"__input__": {}}, "channel_values": {}, "channel_versions": {"__start__": "00000000000000000000000000000001.0.20495087759519992"}, "updated_channels": ["__start__"]}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('overwritten', '', '1f206c89-f929-68d7-8000-41719b83a1c3', '1f206c89-f924-68aa-bfff-75ac65274bf5', NULL, '{"v": 4, "id": "1f206c89-f929-68d7-8000-41719b83a1c3", "ts": "2027-01-02T16:21:54.231712+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.20495087759519992"}}, "channel_values": {"branch:to:answer": null}, "channel_versions": {"messages": "00000000000000000000000000000002.0.9200260139364883", "__start__": "00000000000000000000000000000002.0.9200260139364883", "branch:to:answer": "00000000000000000000000000000002.0.9200260139364883"}, "updated_channels": ["branch:to:answer", "messages"]}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('overwritten', '', '1f206c89-f92c-6b4e-8001-da2b804b69c5', '1f206c89-f929-68d7-8000-41719b83a1c3', NULL, '{"v": 4, "id": "1f206c89-f92c-6b4e-8001-da2b804b69c5", "ts": "2027-01-02T16:21:54.233002+00:00", "versions_seen": {"answer": {"branch:to:answer": "00000000000000000000000000000002.0.9200260139364883"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.20495087759519992"}}, "channel_values": {}, "channel_versions": {"messages": "00000000000000000000000000000003.0.5623752901011139", "__start__": "00000000000000000000000000000002.0.9200260139364883", "branch:to:answer": "00000000000000000000000000000003.0.5623752901011139"}, "updated_channels": ["messages"]}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('interleaved', '', '1f206c89-f937-63fd-bfff-cb3cc17ddcd4', NULL, NULL, '{"v": 4, "id": "1f206c89-f937-63fd-bfff-cb3cc17ddcd4", "ts": "2027-01-02T16:21:54.237329+00:00", "versions_seen": {"__input__": {}}, "channel_values": {}, "channel_versions": {"__start__": "00000000000000000000000000000001.0.6399251988078002"}, "updated_channels": ["__start__"]}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('interleaved', '', '1f206c89-f93b-6b9b-8000-1a6ef6cd882b', '1f206c89-f937-63fd-bfff-cb3cc17ddcd4', NULL, '{"v": 4, "id": "1f206c89-f93b-6b9b-8000-1a6ef6cd882b", "ts": "2027-01-02T16:21:54.239157+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.6399251988078002"}}, "channel_values": {"branch:to:answer": null}, "channel_versions": {"messages": "00000000000000000000000000000002.0.012165784363614374", "__start__": "00000000000000000000000000000002.0.012165784363614374", "branch:to:answer": "00000000000000000000000000000002.0.012165784363614374"}, "updated_channels": ["branch:to:answer", "messages"]}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('overwritten', '', '1f206c89-f949-6077-bfff-46c31a6f79b5', NULL, NULL, '{"v": 4, "id": "1f206c89-f949-6077-bfff-46c31a6f79b5", "ts": "2027-01-02T16:21:54.244614+00:00", "versions_seen": {"__input__": {}}, "channel_values": {}, "channel_versions": {"__start__": "0000001.005d8dc3"}, "updated_channels": ["__start__"]}', '{"step": -1, "run_id": "98a39853ab8248f9ad54a1c0846db20f", "source": "input", "parents": {}, "state_version": 1}');
INSERT INTO public.checkpoints VALUES ('overwritten', '', '1f206c89-f94a-60fe-8000-d42cf79f875e', '1f206c89-f949-6077-bfff-46c31a6f79b5', NULL, '{"v": 4, "id": "1f206c89-f94a-60fe-8000-d42cf79f875e", "ts": "2027-01-02T16:21:54.245035+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "0000001.005d8dc3"}}, "channel_values": {"task": "message", "customer_id": "c-1001", "branch:to:coordinator": null}, "channel_versions": {"task": "0000002.9a85dc20", "messages": "0000002.9a85dc20", "__start__": "0000002.9a85dc20", "customer_id": "0000002.9a85dc20", "branch:to:coordinator": "0000002.9a85dc20"}, "updated_channels": ["branch:to:coordinator", "customer_id", "messages", "task"]}', '{"step": 0, "run_id": "98a39853ab8248f9ad54a1c0846db20f", "source": "loop", "parents": {}, "state_version": 2}');
INSERT INTO public.checkpoints VALUES ('overwritten', '', '1f206c89-f950-60b1-8001-d82544692160', '1f206c89-f94a-60fe-8000-d42cf79f875e', NULL, '{"v": 4, "id": "1f206c89-f950-60b1-8001-d82544692160", "ts": "2027-01-02T16:21:54.247482+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "0000001.005d8dc3"}, "coordinator": {"branch:to:coordinator": "0000002.9a85dc20"}}, "channel_values": {"task": "message", "customer_id": "c-1001", "branch:to:load_order": null, "branch:to:search_policy": null}, "channel_versions": {"talk": "0000003.aec376f6", "task": "0000002.9a85dc20", "messages": "0000002.9a85dc20", "__start__": "0000002.9a85dc20", "customer_id": "0000002.9a85dc20", "branch:to:load_order": "0000003.aec376f6", "branch:to:coordinator": "0000003.aec376f6", "branch:to:search_policy": "0000003.aec376f6"}, "updated_channels": ["branch:to:load_order", "branch:to:search_policy", "talk"]}', '{"step": 1, "run_id": "98a39853ab8248f9ad54a1c0846db20f", "source": "loop", "parents": {}, "state_version": 2}');
INSERT INTO public.checkpoints VALUES ('interleaved', '', '1f206c89-f990-6931-8002-9aa330491e14', '1f206c89-f983-679e-8001-b85e7554a063', NULL, '{"v": 4, "id": "1f206c89-f990-6931-8002-9aa330491e14", "ts": "2027-01-02T16:21:54.273903+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "0000001.927f9a0d"}, "load_order": {"branch:to:load_order": "0000003.158854c5"}, "coordinator": {"branch:to:coordinator": "0000002.c0b53978"}, "search_policy": {"branch:to:search_policy": "0000003.158854c5"}}, "channel_values": {"task": "message", "customer_id": "c-1001", "branch:to:specialist": null}, "channel_versions": {"talk": "0000004.b18e0557", "task": "0000002.c0b53978", "found": "0000004.b18e0557", "order": "0000004.b18e0557", "messages": "0000002.c0b53978", "__start__": "0000002.c0b53978", "customer_id": "0000002.c0b53978", "branch:to:load_order": "0000004.b18e0557", "branch:to:specialist": "0000004.b18e0557", "branch:to:coordinator": "0000003.158854c5", "branch:to:search_policy": "0000004.b18e0557"}, "updated_channels": ["branch:to:specialist", "found", "order", "talk"]}', '{"step": 2, "run_id": "2465e699a48e411cbe0829c378693aa5", "source": "loop", "parents": {}, "state_version": 2}');
INSERT INTO public.checkpoints VALUES ('interleaved', '', '1f206c89-f99a-6e86-8003-063a5e5fcb99', '1f206c89-f990-6931-8002-9aa330491e14', NULL, '{"v": 4, "id": "1f206c89-f99a-6e86-8003-063a5e5fcb99", "ts": "2027-01-02T16:21:54.278137+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "0000001.927f9a0d"}, "load_order": {"branch:to:load_order": "0000003.158854c5"}, "specialist": {"branch:to:specialist": "0000004.b18e0557"}, "coordinator": {"branch:to:coordinator": "0000002.c0b53978"}, "search_policy": {"branch:to:search_policy": "0000003.158854c5"}}, "channel_values": {"task": "request", "found": null, "customer_id": "c-1001", "branch:to:assess": null}, "channel_versions": {"talk": "0000005.88127785", "task": "0000005.88127785", "draft": "0000005.88127785", "found": "0000005.88127785", "order": "0000004.b18e0557", "messages": "0000005.88127785", "__start__": "0000002.c0b53978", "customer_id": "0000002.c0b53978", "branch:to:assess": "0000005.88127785", "branch:to:load_order": "0000004.b18e0557", "branch:to:specialist": "0000005.88127785", "branch:to:coordinator": "0000003.158854c5", "branch:to:search_policy": "0000004.b18e0557"}, "updated_channels": ["branch:to:assess", "draft", "found", "messages", "talk", "task"]}', '{"step": 3, "run_id": "2465e699a48e411cbe0829c378693aa5", "source": "loop", "parents": {}, "state_version": 2}');
INSERT INTO public.checkpoints VALUES ('interleaved', '', '1f206c89-f9a0-6e43-8004-22d5dcecec7c', '1f206c89-f99a-6e86-8003-063a5e5fcb99', NULL, '{"v": 4, "id": "1f206c89-f9a0-6e43-8004-22d5dcecec7c", "ts": "2027-01-02T16:21:54.280593+00:00", "versions_seen": {"assess": {"branch:to:assess": "0000005.88127785"}, "__input__": {}, "__start__": {"__start__": "0000001.927f9a0d"}, "load_order": {"branch:to:load_order": "0000003.158854c5"}, "specialist": {"branch:to:specialist": "0000004.b18e0557"}, "coordinator": {"branch:to:coordinator": "0000002.c0b53978"}, "search_policy": {"branch:to:search_policy": "0000003.158854c5"}}, "channel_values": {"task": null, "found": null, "customer_id": "c-1001", "branch:to:report": null}, "channel_versions": {"talk": "0000005.88127785", "task": "0000006.d55f7d72", "draft": "0000006.d55f7d72", "found": "0000005.88127785", "order": "0000004.b18e0557", "messages": "0000006.d55f7d72", "__start__": "0000002.c0b53978", "customer_id": "0000002.c0b53978", "branch:to:assess": "0000006.d55f7d72", "branch:to:report": "0000006.d55f7d72", "branch:to:load_order": "0000004.b18e0557", "branch:to:specialist": "0000005.88127785", "branch:to:coordinator": "0000003.158854c5", "branch:to:search_policy": "0000004.b18e0557"}, "updated_channels": ["branch:to:report", "draft", "messages", "task"]}', '{"step": 4, "run_id": "2465e699a48e411cbe0829c378693aa5", "source": "loop", "parents": {}, "state_version": 3}');
INSERT INTO public.checkpoints VALUES ('live', '', '1f206c89-fa22-6b8a-8001-db23d5e78b64', '1f206c89-fa1c-6646-8000-67d17ef8f53e', NULL, '{"v": 4, "id": "1f206c89-fa22-6b8a-8001-db23d5e78b64", "ts": "2027-01-02T16:21:54.333772+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "0000001.c965d98c"}, "load_order": {"branch:to:load_order": "0000002.56c92d11"}}, "channel_values": {"task": "request", "customer_id": "c-1001", "branch:to:assess": null}, "channel_versions": {"task": "0000002.56c92d11", "draft": "0000002.56c92d11", "order": "0000003.85cd34e2", "messages": "0000002.56c92d11", "__start__": "0000002.56c92d11", "customer_id": "0000002.56c92d11", "branch:to:assess": "0000003.85cd34e2", "branch:to:load_order": "0000003.85cd34e2"}, "updated_channels": ["branch:to:assess", "order"]}', '{"step": 1, "run_id": "e84e67b406c747759ec10525487ebe04", "source": "loop", "parents": {}, "state_version": 1}');
INSERT INTO public.checkpoints VALUES ('overwritten', '', '1f206c89-f95c-675a-8002-2d8893692407', '1f206c89-f950-60b1-8001-d82544692160', NULL, '{"v": 4, "id": "1f206c89-f95c-675a-8002-2d8893692407", "ts": "2027-01-02T16:21:54.252555+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "0000001.005d8dc3"}, "load_order": {"branch:to:load_order": "0000003.aec376f6"}, "coordinator": {"branch:to:coordinator": "0000002.9a85dc20"}, "search_policy": {"branch:to:search_policy": "0000003.aec376f6"}}, "channel_values": {"task": "message", "customer_id": "c-1001", "branch:to:specialist": null}, "channel_versions": {"talk": "0000004.29fb92be", "task": "0000002.9a85dc20", "found": "0000004.29fb92be", "order": "0000004.29fb92be", "messages": "0000002.9a85dc20", "__start__": "0000002.9a85dc20", "customer_id": "0000002.9a85dc20", "branch:to:load_order": "0000004.29fb92be", "branch:to:specialist": "0000004.29fb92be", "branch:to:coordinator": "0000003.aec376f6", "branch:to:search_policy": "0000004.29fb92be"}, "updated_channels": ["branch:to:specialist", "found", "order", "talk"]}', '{"step": 2, "run_id": "98a39853ab8248f9ad54a1c0846db20f", "source": "loop", "parents": {}, "state_version": 2}');
INSERT INTO public.checkpoints VALUES ('overwritten', '', '1f206c89-f968-6262-8003-99907d602bd3', '1f206c89-f95c-675a-8002-2d8893692407', NULL, '{"v": 4, "id": "1f206c89-f968-6262-8003-99907d602bd3", "ts": "2027-01-02T16:21:54.257352+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "0000001.005d8dc3"}, "load_order": {"branch:to:load_order": "0000003.aec376f6"}, "specialist": {"branch:to:specialist": "0000004.29fb92be"}, "coordinator": {"branch:to:coordinator": "0000002.9a85dc20"}, "search_policy": {"branch:to:search_policy": "0000003.aec376f6"}}, "channel_values": {"task": "request", "found": null, "customer_id": "c-1001", "branch:to:assess": null}, "channel_versions": {"talk": "0000005.6bb8605e", "task": "0000005.6bb8605e", "draft": "0000005.6bb8605e", "found": "0000005.6bb8605e", "order": "0000004.29fb92be", "messages": "0000005.6bb8605e", "__start__": "0000002.9a85dc20", "customer_id": "0000002.9a85dc20", "branch:to:assess": "0000005.6bb8605e", "branch:to:load_order": "0000004.29fb92be", "branch:to:specialist": "0000005.6bb8605e", "branch:to:coordinator": "0000003.aec376f6", "branch:to:search_policy": "0000004.29fb92be"}, "updated_channels": ["branch:to:assess", "draft", "found", "messages", "talk", "task"]}', '{"step": 3, "run_id": "98a39853ab8248f9ad54a1c0846db20f", "source": "loop", "parents": {}, "state_version": 2}');
INSERT INTO public.checkpoints VALUES ('overwritten', '', '1f206c89-f96e-67a7-8004-0c5d0e72f89a', '1f206c89-f968-6262-8003-99907d602bd3', NULL, '{"v": 4, "id": "1f206c89-f96e-67a7-8004-0c5d0e72f89a", "ts": "2027-01-02T16:21:54.259944+00:00", "versions_seen": {"assess": {"branch:to:assess": "0000005.6bb8605e"}, "__input__": {}, "__start__": {"__start__": "0000001.005d8dc3"}, "load_order": {"branch:to:load_order": "0000003.aec376f6"}, "specialist": {"branch:to:specialist": "0000004.29fb92be"}, "coordinator": {"branch:to:coordinator": "0000002.9a85dc20"}, "search_policy": {"branch:to:search_policy": "0000003.aec376f6"}}, "channel_values": {"task": null, "found": null, "customer_id": "c-1001", "branch:to:report": null}, "channel_versions": {"talk": "0000005.6bb8605e", "task": "0000006.746172f1", "draft": "0000006.746172f1", "found": "0000005.6bb8605e", "order": "0000004.29fb92be", "messages": "0000006.746172f1", "__start__": "0000002.9a85dc20", "customer_id": "0000002.9a85dc20", "branch:to:assess": "0000006.746172f1", "branch:to:report": "0000006.746172f1", "branch:to:load_order": "0000004.29fb92be", "branch:to:specialist": "0000005.6bb8605e", "branch:to:coordinator": "0000003.aec376f6", "branch:to:search_policy": "0000004.29fb92be"}, "updated_channels": ["branch:to:report", "draft", "messages", "task"]}', '{"step": 4, "run_id": "98a39853ab8248f9ad54a1c0846db20f", "source": "loop", "parents": {}, "state_version": 3}');
INSERT INTO public.checkpoints VALUES ('overwritten', '', '1f206c89-f96f-6d7c-8005-2722143cb87a', '1f206c89-f96e-67a7-8004-0c5d0e72f89a', NULL, '{"v": 4, "id": "1f206c89-f96f-6d7c-8005-2722143cb87a", "ts": "2027-01-02T16:21:54.260506+00:00", "versions_seen": {"assess": {"branch:to:assess": "0000005.6bb8605e"}, "report": {"branch:to:report": "0000006.746172f1"}, "__input__": {}, "__start__": {"__start__": "0000001.005d8dc3"}, "load_order": {"branch:to:load_order": "0000003.aec376f6"}, "specialist": {"branch:to:specialist": "0000004.29fb92be"}, "coordinator": {"branch:to:coordinator": "0000002.9a85dc20"}, "search_policy": {"branch:to:search_policy": "0000003.aec376f6"}}, "channel_values": {"task": null, "found": null, "customer_id": "c-1001"}, "channel_versions": {"talk": "0000005.6bb8605e", "task": "0000006.746172f1", "draft": "0000006.746172f1", "found": "0000005.6bb8605e", "order": "0000004.29fb92be", "messages": "0000006.746172f1", "__start__": "0000002.9a85dc20", "customer_id": "0000002.9a85dc20", "branch:to:assess": "0000006.746172f1", "branch:to:report": "0000007.95ab0301", "branch:to:load_order": "0000004.29fb92be", "branch:to:specialist": "0000005.6bb8605e", "branch:to:coordinator": "0000003.aec376f6", "branch:to:search_policy": "0000004.29fb92be"}, "updated_channels": []}', '{"step": 5, "run_id": "98a39853ab8248f9ad54a1c0846db20f", "source": "loop", "parents": {}, "state_version": 3}');
INSERT INTO public.checkpoints VALUES ('interleaved', '', '1f206c89-f97a-6867-bfff-b43734191d1d', NULL, NULL, '{"v": 4, "id": "1f206c89-f97a-6867-bfff-b43734191d1d", "ts": "2027-01-02T16:21:54.264885+00:00", "versions_seen": {"__input__": {}}, "channel_values": {}, "channel_versions": {"__start__": "0000001.927f9a0d"}, "updated_channels": ["__start__"]}', '{"step": -1, "run_id": "2465e699a48e411cbe0829c378693aa5", "source": "input", "parents": {}, "state_version": 1}');
INSERT INTO public.checkpoints VALUES ('interleaved', '', '1f206c89-f97b-68ce-8000-45bfa4198791', '1f206c89-f97a-6867-bfff-b43734191d1d', NULL, '{"v": 4, "id": "1f206c89-f97b-68ce-8000-45bfa4198791", "ts": "2027-01-02T16:21:54.265304+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "0000001.927f9a0d"}}, "channel_values": {"task": "message", "customer_id": "c-1001", "branch:to:coordinator": null}, "channel_versions": {"task": "0000002.c0b53978", "messages": "0000002.c0b53978", "__start__": "0000002.c0b53978", "customer_id": "0000002.c0b53978", "branch:to:coordinator": "0000002.c0b53978"}, "updated_channels": ["branch:to:coordinator", "customer_id", "messages", "task"]}', '{"step": 0, "run_id": "2465e699a48e411cbe0829c378693aa5", "source": "loop", "parents": {}, "state_version": 2}');
INSERT INTO public.checkpoints VALUES ('interleaved', '', '1f206c89-f983-679e-8001-b85e7554a063', '1f206c89-f97b-68ce-8000-45bfa4198791', NULL, '{"v": 4, "id": "1f206c89-f983-679e-8001-b85e7554a063", "ts": "2027-01-02T16:21:54.268536+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "0000001.927f9a0d"}, "coordinator": {"branch:to:coordinator": "0000002.c0b53978"}}, "channel_values": {"task": "message", "customer_id": "c-1001", "branch:to:load_order": null, "branch:to:search_policy": null}, "channel_versions": {"talk": "0000003.158854c5", "task": "0000002.c0b53978", "messages": "0000002.c0b53978", "__start__": "0000002.c0b53978", "customer_id": "0000002.c0b53978", "branch:to:load_order": "0000003.158854c5", "branch:to:coordinator": "0000003.158854c5", "branch:to:search_policy": "0000003.158854c5"}, "updated_channels": ["branch:to:load_order", "branch:to:search_policy", "talk"]}', '{"step": 1, "run_id": "2465e699a48e411cbe0829c378693aa5", "source": "loop", "parents": {}, "state_version": 2}');
INSERT INTO public.checkpoints VALUES ('edited', '', '1f206c89-f9f2-6ac4-8002-860ed77b93c4', '1f206c89-f9e8-6251-8001-bd618063a12e', NULL, '{"v": 4, "id": "1f206c89-f9f2-6ac4-8002-860ed77b93c4", "ts": "2027-01-02T16:21:54.314090+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "0000001.8b9df746"}, "load_order": {"branch:to:load_order": "0000003.3a20994c"}, "coordinator": {"branch:to:coordinator": "0000002.74aaaaef"}, "search_policy": {"branch:to:search_policy": "0000003.3a20994c"}}, "channel_values": {"task": "message", "customer_id": "c-1001", "branch:to:specialist": null}, "channel_versions": {"talk": "0000004.e0e96f32", "task": "0000002.74aaaaef", "found": "0000004.e0e96f32", "order": "0000004.e0e96f32", "messages": "0000002.74aaaaef", "__start__": "0000002.74aaaaef", "customer_id": "0000002.74aaaaef", "branch:to:load_order": "0000004.e0e96f32", "branch:to:specialist": "0000004.e0e96f32", "branch:to:coordinator": "0000003.3a20994c", "branch:to:search_policy": "0000004.e0e96f32"}, "updated_channels": ["branch:to:specialist", "found", "order", "talk"]}', '{"step": 2, "run_id": "b95770e25aed42e5812f19ea892e5a3a", "source": "loop", "parents": {}, "state_version": 2}');
INSERT INTO public.checkpoints VALUES ('edited', '', '1f206c89-f9fc-6cc7-8003-80e7433aa700', '1f206c89-f9f2-6ac4-8002-860ed77b93c4', NULL, '{"v": 4, "id": "1f206c89-f9fc-6cc7-8003-80e7433aa700", "ts": "2027-01-02T16:21:54.318241+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "0000001.8b9df746"}, "load_order": {"branch:to:load_order": "0000003.3a20994c"}, "specialist": {"branch:to:specialist": "0000004.e0e96f32"}, "coordinator": {"branch:to:coordinator": "0000002.74aaaaef"}, "search_policy": {"branch:to:search_policy": "0000003.3a20994c"}}, "channel_values": {"task": "request", "found": null, "customer_id": "c-1001", "branch:to:assess": null}, "channel_versions": {"talk": "0000005.8c06cdb0", "task": "0000005.8c06cdb0", "draft": "0000005.8c06cdb0", "found": "0000005.8c06cdb0", "order": "0000004.e0e96f32", "messages": "0000005.8c06cdb0", "__start__": "0000002.74aaaaef", "customer_id": "0000002.74aaaaef", "branch:to:assess": "0000005.8c06cdb0", "branch:to:load_order": "0000004.e0e96f32", "branch:to:specialist": "0000005.8c06cdb0", "branch:to:coordinator": "0000003.3a20994c", "branch:to:search_policy": "0000004.e0e96f32"}, "updated_channels": ["branch:to:assess", "draft", "found", "messages", "talk", "task"]}', '{"step": 3, "run_id": "b95770e25aed42e5812f19ea892e5a3a", "source": "loop", "parents": {}, "state_version": 2}');
INSERT INTO public.checkpoints VALUES ('edited', '', '1f206c89-fa01-6cc9-8004-aaea9f9fb818', '1f206c89-f9fc-6cc7-8003-80e7433aa700', NULL, '{"v": 4, "id": "1f206c89-fa01-6cc9-8004-aaea9f9fb818", "ts": "2027-01-02T16:21:54.320288+00:00", "versions_seen": {"assess": {"branch:to:assess": "0000005.8c06cdb0"}, "__input__": {}, "__start__": {"__start__": "0000001.8b9df746"}, "load_order": {"branch:to:load_order": "0000003.3a20994c"}, "specialist": {"branch:to:specialist": "0000004.e0e96f32"}, "coordinator": {"branch:to:coordinator": "0000002.74aaaaef"}, "search_policy": {"branch:to:search_policy": "0000003.3a20994c"}}, "channel_values": {"task": null, "found": null, "customer_id": "c-1001", "branch:to:report": null}, "channel_versions": {"talk": "0000005.8c06cdb0", "task": "0000006.c0f5e23a", "draft": "0000006.c0f5e23a", "found": "0000005.8c06cdb0", "order": "0000004.e0e96f32", "messages": "0000006.c0f5e23a", "__start__": "0000002.74aaaaef", "customer_id": "0000002.74aaaaef", "branch:to:assess": "0000006.c0f5e23a", "branch:to:report": "0000006.c0f5e23a", "branch:to:load_order": "0000004.e0e96f32", "branch:to:specialist": "0000005.8c06cdb0", "branch:to:coordinator": "0000003.3a20994c", "branch:to:search_policy": "0000004.e0e96f32"}, "updated_channels": ["branch:to:report", "draft", "messages", "task"]}', '{"step": 4, "run_id": "b95770e25aed42e5812f19ea892e5a3a", "source": "loop", "parents": {}, "state_version": 3}');
INSERT INTO public.checkpoints VALUES ('edited', '', '1f206c89-fa02-6dd1-8005-9168e9f4e896', '1f206c89-fa01-6cc9-8004-aaea9f9fb818', NULL, '{"v": 4, "id": "1f206c89-fa02-6dd1-8005-9168e9f4e896", "ts": "2027-01-02T16:21:54.320728+00:00", "versions_seen": {"assess": {"branch:to:assess": "0000005.8c06cdb0"}, "report": {"branch:to:report": "0000006.c0f5e23a"}, "__input__": {}, "__start__": {"__start__": "0000001.8b9df746"}, "load_order": {"branch:to:load_order": "0000003.3a20994c"}, "specialist": {"branch:to:specialist": "0000004.e0e96f32"}, "coordinator": {"branch:to:coordinator": "0000002.74aaaaef"}, "search_policy": {"branch:to:search_policy": "0000003.3a20994c"}}, "channel_values": {"task": null, "found": null, "customer_id": "c-1001"}, "channel_versions": {"talk": "0000005.8c06cdb0", "task": "0000006.c0f5e23a", "draft": "0000006.c0f5e23a", "found": "0000005.8c06cdb0", "order": "0000004.e0e96f32", "messages": "0000006.c0f5e23a", "__start__": "0000002.74aaaaef", "customer_id": "0000002.74aaaaef", "branch:to:assess": "0000006.c0f5e23a", "branch:to:report": "0000007.707f8fe5", "branch:to:load_order": "0000004.e0e96f32", "branch:to:specialist": "0000005.8c06cdb0", "branch:to:coordinator": "0000003.3a20994c", "branch:to:search_policy": "0000004.e0e96f32"}, "updated_channels": []}', '{"step": 5, "run_id": "b95770e25aed42e5812f19ea892e5a3a", "source": "loop", "parents": {}, "state_version": 3}');
INSERT INTO public.checkpoints VALUES ('interleaved', '', '1f206c89-f9a1-6ff7-8005-1f7ab93e7fd1', '1f206c89-f9a0-6e43-8004-22d5dcecec7c', NULL, '{"v": 4, "id": "1f206c89-f9a1-6ff7-8005-1f7ab93e7fd1", "ts": "2027-01-02T16:21:54.281052+00:00", "versions_seen": {"assess": {"branch:to:assess": "0000005.88127785"}, "report": {"branch:to:report": "0000006.d55f7d72"}, "__input__": {}, "__start__": {"__start__": "0000001.927f9a0d"}, "load_order": {"branch:to:load_order": "0000003.158854c5"}, "specialist": {"branch:to:specialist": "0000004.b18e0557"}, "coordinator": {"branch:to:coordinator": "0000002.c0b53978"}, "search_policy": {"branch:to:search_policy": "0000003.158854c5"}}, "channel_values": {"task": null, "found": null, "customer_id": "c-1001"}, "channel_versions": {"talk": "0000005.88127785", "task": "0000006.d55f7d72", "draft": "0000006.d55f7d72", "found": "0000005.88127785", "order": "0000004.b18e0557", "messages": "0000006.d55f7d72", "__start__": "0000002.c0b53978", "customer_id": "0000002.c0b53978", "branch:to:assess": "0000006.d55f7d72", "branch:to:report": "0000007.c023b5dd", "branch:to:load_order": "0000004.b18e0557", "branch:to:specialist": "0000005.88127785", "branch:to:coordinator": "0000003.158854c5", "branch:to:search_policy": "0000004.b18e0557"}, "updated_channels": []}', '{"step": 5, "run_id": "2465e699a48e411cbe0829c378693aa5", "source": "loop", "parents": {}, "state_version": 3}');
INSERT INTO public.checkpoints VALUES ('twin', '', '1f206c89-f9cc-6eef-bfff-fd8ce0c3ff81', NULL, NULL, '{"v": 4, "id": "1f206c89-f9cc-6eef-bfff-fd8ce0c3ff81", "ts": "2027-01-02T16:21:54.298641+00:00", "versions_seen": {"__input__": {}}, "channel_values": {}, "channel_versions": {"__start__": "0000001.99511068"}, "updated_channels": ["__start__"]}', '{"step": -1, "run_id": "6430f6ac3bb143d1bd67127d76b59cb2", "source": "input", "parents": {}, "state_version": 1}');
INSERT INTO public.checkpoints VALUES ('twin', '', '1f206c89-f9cd-6dfe-8000-b569a720799f', '1f206c89-f9cc-6eef-bfff-fd8ce0c3ff81', NULL, '{"v": 4, "id": "1f206c89-f9cd-6dfe-8000-b569a720799f", "ts": "2027-01-02T16:21:54.299025+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "0000001.99511068"}}, "channel_values": {"task": "message", "customer_id": "c-1001", "branch:to:coordinator": null}, "channel_versions": {"task": "0000002.d850ceca", "messages": "0000002.d850ceca", "__start__": "0000002.d850ceca", "customer_id": "0000002.d850ceca", "branch:to:coordinator": "0000002.d850ceca"}, "updated_channels": ["branch:to:coordinator", "customer_id", "messages", "task"]}', '{"step": 0, "run_id": "6430f6ac3bb143d1bd67127d76b59cb2", "source": "loop", "parents": {}, "state_version": 2}');
INSERT INTO public.checkpoints VALUES ('twin', '', '1f206c89-f9d4-6b78-8001-321922f31b68', '1f206c89-f9cd-6dfe-8000-b569a720799f', NULL, '{"v": 4, "id": "1f206c89-f9d4-6b78-8001-321922f31b68", "ts": "2027-01-02T16:21:54.301821+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "0000001.99511068"}, "coordinator": {"branch:to:coordinator": "0000002.d850ceca"}}, "channel_values": {"task": null, "found": null, "customer_id": "c-1001", "branch:to:report": null}, "channel_versions": {"talk": "0000003.a12fae36", "task": "0000003.a12fae36", "found": "0000003.a12fae36", "messages": "0000003.a12fae36", "__start__": "0000002.d850ceca", "customer_id": "0000002.d850ceca", "branch:to:report": "0000003.a12fae36", "branch:to:coordinator": "0000003.a12fae36"}, "updated_channels": ["branch:to:report", "found", "messages", "talk", "task"]}', '{"step": 1, "run_id": "6430f6ac3bb143d1bd67127d76b59cb2", "source": "loop", "parents": {}, "state_version": 3}');
INSERT INTO public.checkpoints VALUES ('twin', '', '1f206c89-f9d5-6bdc-8002-bbae31c802d2', '1f206c89-f9d4-6b78-8001-321922f31b68', NULL, '{"v": 4, "id": "1f206c89-f9d5-6bdc-8002-bbae31c802d2", "ts": "2027-01-02T16:21:54.302248+00:00", "versions_seen": {"report": {"branch:to:report": "0000003.a12fae36"}, "__input__": {}, "__start__": {"__start__": "0000001.99511068"}, "coordinator": {"branch:to:coordinator": "0000002.d850ceca"}}, "channel_values": {"task": null, "found": null, "customer_id": "c-1001"}, "channel_versions": {"talk": "0000003.a12fae36", "task": "0000003.a12fae36", "found": "0000003.a12fae36", "messages": "0000003.a12fae36", "__start__": "0000002.d850ceca", "customer_id": "0000002.d850ceca", "branch:to:report": "0000004.c3c2e2aa", "branch:to:coordinator": "0000003.a12fae36"}, "updated_channels": []}', '{"step": 2, "run_id": "6430f6ac3bb143d1bd67127d76b59cb2", "source": "loop", "parents": {}, "state_version": 3}');
INSERT INTO public.checkpoints VALUES ('edited', '', '1f206c89-f9e0-6077-bfff-3fa5196d3ded', NULL, NULL, '{"v": 4, "id": "1f206c89-f9e0-6077-bfff-3fa5196d3ded", "ts": "2027-01-02T16:21:54.306460+00:00", "versions_seen": {"__input__": {}}, "channel_values": {}, "channel_versions": {"__start__": "0000001.8b9df746"}, "updated_channels": ["__start__"]}', '{"step": -1, "run_id": "b95770e25aed42e5812f19ea892e5a3a", "source": "input", "parents": {}, "state_version": 1}');
INSERT INTO public.checkpoints VALUES ('edited', '', '1f206c89-f9e1-626b-8000-618ec069adfe', '1f206c89-f9e0-6077-bfff-3fa5196d3ded', NULL, '{"v": 4, "id": "1f206c89-f9e1-626b-8000-618ec069adfe", "ts": "2027-01-02T16:21:54.306919+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "0000001.8b9df746"}}, "channel_values": {"task": "message", "customer_id": "c-1001", "branch:to:coordinator": null}, "channel_versions": {"task": "0000002.74aaaaef", "messages": "0000002.74aaaaef", "__start__": "0000002.74aaaaef", "customer_id": "0000002.74aaaaef", "branch:to:coordinator": "0000002.74aaaaef"}, "updated_channels": ["branch:to:coordinator", "customer_id", "messages", "task"]}', '{"step": 0, "run_id": "b95770e25aed42e5812f19ea892e5a3a", "source": "loop", "parents": {}, "state_version": 2}');
INSERT INTO public.checkpoints VALUES ('edited', '', '1f206c89-f9e8-6251-8001-bd618063a12e', '1f206c89-f9e1-626b-8000-618ec069adfe', NULL, '{"v": 4, "id": "1f206c89-f9e8-6251-8001-bd618063a12e", "ts": "2027-01-02T16:21:54.309779+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "0000001.8b9df746"}, "coordinator": {"branch:to:coordinator": "0000002.74aaaaef"}}, "channel_values": {"task": "message", "customer_id": "c-1001", "branch:to:load_order": null, "branch:to:search_policy": null}, "channel_versions": {"talk": "0000003.3a20994c", "task": "0000002.74aaaaef", "messages": "0000002.74aaaaef", "__start__": "0000002.74aaaaef", "customer_id": "0000002.74aaaaef", "branch:to:load_order": "0000003.3a20994c", "branch:to:coordinator": "0000003.3a20994c", "branch:to:search_policy": "0000003.3a20994c"}, "updated_channels": ["branch:to:load_order", "branch:to:search_policy", "talk"]}', '{"step": 1, "run_id": "b95770e25aed42e5812f19ea892e5a3a", "source": "loop", "parents": {}, "state_version": 2}');
INSERT INTO public.checkpoints VALUES ('interleaved', '', '1f206c89-f9ab-6047-8006-77bc1b18b3a1', '1f206c89-f9a1-6ff7-8005-1f7ab93e7fd1', NULL, '{"v": 4, "id": "1f206c89-f9ab-6047-8006-77bc1b18b3a1", "ts": "2027-01-02T16:21:54.284729+00:00", "versions_seen": {"assess": {"branch:to:assess": "0000005.88127785"}, "report": {"branch:to:report": "0000006.d55f7d72"}, "__input__": {}, "__start__": {"__start__": "0000001.927f9a0d"}, "load_order": {"branch:to:load_order": "0000003.158854c5"}, "specialist": {"branch:to:specialist": "0000004.b18e0557"}, "coordinator": {"branch:to:coordinator": "0000002.c0b53978"}, "search_policy": {"branch:to:search_policy": "0000003.158854c5"}}, "channel_values": {}, "channel_versions": {"talk": "0000005.88127785", "task": "0000006.d55f7d72", "draft": "0000006.d55f7d72", "found": "0000005.88127785", "order": "0000004.b18e0557", "messages": "0000006.d55f7d72", "__start__": "00000000000000000000000000000008.0.7683535643777734", "customer_id": "0000002.c0b53978", "branch:to:assess": "0000006.d55f7d72", "branch:to:report": "0000007.c023b5dd", "branch:to:load_order": "0000004.b18e0557", "branch:to:specialist": "0000005.88127785", "branch:to:coordinator": "0000003.158854c5", "branch:to:search_policy": "0000004.b18e0557"}, "updated_channels": ["__start__"]}', '{"step": 6, "source": "input", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('twin', '', '1f206c89-f9b6-6116-bfff-4214399ad038', NULL, NULL, '{"v": 4, "id": "1f206c89-f9b6-6116-bfff-4214399ad038", "ts": "2027-01-02T16:21:54.289234+00:00", "versions_seen": {"__input__": {}}, "channel_values": {}, "channel_versions": {"__start__": "00000000000000000000000000000001.0.8164369724393868"}, "updated_channels": ["__start__"]}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('twin', '', '1f206c89-f9b7-6d0b-8000-04deba2598b7', '1f206c89-f9b6-6116-bfff-4214399ad038', NULL, '{"v": 4, "id": "1f206c89-f9b7-6d0b-8000-04deba2598b7", "ts": "2027-01-02T16:21:54.289986+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.8164369724393868"}}, "channel_values": {"task": "message", "customer_id": "c-1001", "branch:to:coordinator": null}, "channel_versions": {"task": "00000000000000000000000000000002.0.27027843348980807", "messages": "00000000000000000000000000000002.0.27027843348980807", "__start__": "00000000000000000000000000000002.0.27027843348980807", "customer_id": "00000000000000000000000000000002.0.27027843348980807", "branch:to:coordinator": "00000000000000000000000000000002.0.27027843348980807"}, "updated_channels": ["branch:to:coordinator", "customer_id", "messages", "task"]}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('twin', '', '1f206c89-f9bc-66e9-8001-927a33b8de2a', '1f206c89-f9b7-6d0b-8000-04deba2598b7', NULL, '{"v": 4, "id": "1f206c89-f9bc-66e9-8001-927a33b8de2a", "ts": "2027-01-02T16:21:54.291874+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.8164369724393868"}, "coordinator": {"branch:to:coordinator": "00000000000000000000000000000002.0.27027843348980807"}}, "channel_values": {"task": null, "found": null, "customer_id": "c-1001", "branch:to:report": null}, "channel_versions": {"talk": "00000000000000000000000000000003.0.5519180859855434", "task": "00000000000000000000000000000003.0.5519180859855434", "found": "00000000000000000000000000000003.0.5519180859855434", "messages": "00000000000000000000000000000003.0.5519180859855434", "__start__": "00000000000000000000000000000002.0.27027843348980807", "customer_id": "00000000000000000000000000000002.0.27027843348980807", "branch:to:report": "00000000000000000000000000000003.0.5519180859855434", "branch:to:coordinator": "00000000000000000000000000000003.0.5519180859855434"}, "updated_channels": ["branch:to:report", "found", "messages", "talk", "task"]}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('twin', '', '1f206c89-f9bd-6577-8002-9cfb071d7871', '1f206c89-f9bc-66e9-8001-927a33b8de2a', NULL, '{"v": 4, "id": "1f206c89-f9bd-6577-8002-9cfb071d7871", "ts": "2027-01-02T16:21:54.292253+00:00", "versions_seen": {"report": {"branch:to:report": "00000000000000000000000000000003.0.5519180859855434"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.8164369724393868"}, "coordinator": {"branch:to:coordinator": "00000000000000000000000000000002.0.27027843348980807"}}, "channel_values": {"task": null, "found": null, "customer_id": "c-1001"}, "channel_versions": {"talk": "00000000000000000000000000000003.0.5519180859855434", "task": "00000000000000000000000000000003.0.5519180859855434", "found": "00000000000000000000000000000003.0.5519180859855434", "messages": "00000000000000000000000000000003.0.5519180859855434", "__start__": "00000000000000000000000000000002.0.27027843348980807", "customer_id": "00000000000000000000000000000002.0.27027843348980807", "branch:to:report": "00000000000000000000000000000004.0.7221829335269984", "branch:to:coordinator": "00000000000000000000000000000003.0.5519180859855434"}, "updated_channels": []}', '{"step": 2, "source": "loop", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('edited', '', '1f206c89-fa12-6a91-8006-d42c939dfaa8', '1f206c89-fa02-6dd1-8005-9168e9f4e896', NULL, '{"v": 4, "id": "1f206c89-fa12-6a91-8006-d42c939dfaa8", "ts": "2027-01-02T16:21:54.327174+00:00", "versions_seen": {"assess": {"branch:to:assess": "0000005.8c06cdb0"}, "report": {"branch:to:report": "0000006.c0f5e23a"}, "__input__": {}, "__start__": {"__start__": "0000001.8b9df746"}, "load_order": {"branch:to:load_order": "0000003.3a20994c"}, "specialist": {"branch:to:specialist": "0000004.e0e96f32"}, "coordinator": {"branch:to:coordinator": "0000002.74aaaaef"}, "search_policy": {"branch:to:search_policy": "0000003.3a20994c"}}, "channel_values": {"task": null, "found": null, "customer_id": "c-1001", "branch:to:report": null}, "channel_versions": {"talk": "0000005.8c06cdb0", "task": "0000006.c0f5e23a", "draft": "0000006.c0f5e23a", "found": "0000008.23952adc", "order": "0000004.e0e96f32", "messages": "0000006.c0f5e23a", "__start__": "0000002.74aaaaef", "customer_id": "0000002.74aaaaef", "branch:to:assess": "0000006.c0f5e23a", "branch:to:report": "0000008.23952adc", "branch:to:load_order": "0000004.e0e96f32", "branch:to:specialist": "0000005.8c06cdb0", "branch:to:coordinator": "0000003.3a20994c", "branch:to:search_policy": "0000004.e0e96f32"}, "updated_channels": null}', '{"step": 6, "source": "update", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('live', '', '1f206c89-fa1b-666f-bfff-fe348fe565ef', NULL, NULL, '{"v": 4, "id": "1f206c89-fa1b-666f-bfff-fe348fe565ef", "ts": "2027-01-02T16:21:54.330782+00:00", "versions_seen": {"__input__": {}}, "channel_values": {}, "channel_versions": {"__start__": "0000001.c965d98c"}, "updated_channels": ["__start__"]}', '{"step": -1, "run_id": "e84e67b406c747759ec10525487ebe04", "source": "input", "parents": {}, "state_version": 1}');
INSERT INTO public.checkpoints VALUES ('live', '', '1f206c89-fa1c-6646-8000-67d17ef8f53e', '1f206c89-fa1b-666f-bfff-fe348fe565ef', NULL, '{"v": 4, "id": "1f206c89-fa1c-6646-8000-67d17ef8f53e", "ts": "2027-01-02T16:21:54.331186+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "0000001.c965d98c"}}, "channel_values": {"task": "request", "customer_id": "c-1001", "branch:to:load_order": null}, "channel_versions": {"task": "0000002.56c92d11", "draft": "0000002.56c92d11", "messages": "0000002.56c92d11", "__start__": "0000002.56c92d11", "customer_id": "0000002.56c92d11", "branch:to:load_order": "0000002.56c92d11"}, "updated_channels": ["branch:to:load_order", "customer_id", "draft", "messages", "task"]}', '{"step": 0, "run_id": "e84e67b406c747759ec10525487ebe04", "source": "loop", "parents": {}, "state_version": 1}');


--
-- Data for Name: balances; Type: TABLE DATA; Schema: refundgraph; Owner: -
--

INSERT INTO refundgraph.balances VALUES ('1005', 'line:1', 1, 1);
INSERT INTO refundgraph.balances VALUES ('1005', 'payment:pi_1005', 500, 500);
INSERT INTO refundgraph.balances VALUES ('1006', 'line:1', 1, 1);
INSERT INTO refundgraph.balances VALUES ('1006', 'payment:pi_1006', 600, 600);


--
-- Data for Name: books; Type: TABLE DATA; Schema: refundgraph; Owner: -
--

INSERT INTO refundgraph.books VALUES ('1001', 1);
INSERT INTO refundgraph.books VALUES ('1005', 5);
INSERT INTO refundgraph.books VALUES ('1006', 4);
INSERT INTO refundgraph.books VALUES ('1008', 1);


--
-- Data for Name: deltas; Type: TABLE DATA; Schema: refundgraph; Owner: -
--



--
-- Data for Name: entries; Type: TABLE DATA; Schema: refundgraph; Owner: -
--

INSERT INTO refundgraph.entries OVERRIDING SYSTEM VALUE VALUES (1, NULL, 'e1a5948f1b7a00e6f8ecf1c2579ce0ad', 'proposed', 'awaiting_approval', 'c-1001', NULL, '2027-01-02 12:00:00+00', '2027-01-02 16:21:54.020754+00');
INSERT INTO refundgraph.entries OVERRIDING SYSTEM VALUE VALUES (2, NULL, '979216e66e46a5087bcd1b48b9e6dae0', 'proposed', 'awaiting_approval', 'c-1001', NULL, '2027-01-02 12:00:00+00', '2027-01-02 16:21:54.115797+00');
INSERT INTO refundgraph.entries OVERRIDING SYSTEM VALUE VALUES (3, NULL, '979216e66e46a5087bcd1b48b9e6dae0', 'approved', 'approved', 'sam', NULL, '2027-01-02 12:00:00+00', '2027-01-02 16:21:54.122036+00');
INSERT INTO refundgraph.entries OVERRIDING SYSTEM VALUE VALUES (4, NULL, '979216e66e46a5087bcd1b48b9e6dae0', 'paying', 'paying', NULL, NULL, '2027-01-02 12:00:00+00', '2027-01-02 16:21:54.130944+00');
INSERT INTO refundgraph.entries OVERRIDING SYSTEM VALUE VALUES (5, NULL, '979216e66e46a5087bcd1b48b9e6dae0', 'unknown', 'unknown', NULL, NULL, '2027-01-02 12:00:00+00', '2027-01-02 16:21:54.133239+00');
INSERT INTO refundgraph.entries OVERRIDING SYSTEM VALUE VALUES (6, NULL, 'f26721e177fe93efa7e506e50a66a184', 'proposed', 'awaiting_approval', 'c-1001', NULL, '2027-01-02 12:00:00+00', '2027-01-02 16:21:54.146052+00');
INSERT INTO refundgraph.entries OVERRIDING SYSTEM VALUE VALUES (7, NULL, 'f26721e177fe93efa7e506e50a66a184', 'approved', 'approved', 'sam', NULL, '2027-01-02 12:00:00+00', '2027-01-02 16:21:54.1508+00');
INSERT INTO refundgraph.entries OVERRIDING SYSTEM VALUE VALUES (8, NULL, 'f26721e177fe93efa7e506e50a66a184', 'paying', 'paying', NULL, NULL, '2027-01-02 12:00:00+00', '2027-01-02 16:21:54.156453+00');
INSERT INTO refundgraph.entries OVERRIDING SYSTEM VALUE VALUES (9, NULL, 'f26721e177fe93efa7e506e50a66a184', 'completed', 'completed', NULL, NULL, '2027-01-02 12:00:00+00', '2027-01-02 16:21:54.157463+00');
INSERT INTO refundgraph.entries OVERRIDING SYSTEM VALUE VALUES (10, NULL, 'bdc757ba6bd58895e5a2b1647f2b9d58', 'proposed', 'awaiting_approval', 'c-1001', NULL, '2027-01-02 12:00:00+00', '2027-01-02 16:21:54.210283+00');


--
-- Data for Name: events; Type: TABLE DATA; Schema: refundgraph; Owner: -
--

INSERT INTO refundgraph.events VALUES ('waiting', 1, 'run.started', 'c929ad8cf0bc4c7cb4d3baa3460f9b0a', '{"state_version": 1}');
INSERT INTO refundgraph.events VALUES ('waiting', 2, 'message.published', 'c929ad8cf0bc4c7cb4d3baa3460f9b0a', '{"message_id": "06c1c06e379c44058fec7a38adf3e66b", "checkpoint_id": "1f206c89-f58f-620a-8000-f20a7dc9030b", "state_version": 2}');
INSERT INTO refundgraph.events VALUES ('waiting', 3, 'message.published', 'c929ad8cf0bc4c7cb4d3baa3460f9b0a', '{"message_id": "13af4823419e4e61a42be467ea787965", "checkpoint_id": "1f206c89-f6f9-661e-8004-0e3e493498d3", "state_version": 3}');
INSERT INTO refundgraph.events VALUES ('waiting', 4, 'run.finished', 'c929ad8cf0bc4c7cb4d3baa3460f9b0a', '{"status": "completed", "state_version": 3, "resume_checkpoint_id": "1f206c89-f6fa-6c9f-8005-15f23d927859"}');
INSERT INTO refundgraph.events VALUES ('waiting', 5, 'run.started', '922a3ff9cc40487394cd61bfb39486de', '{"state_version": 4}');
INSERT INTO refundgraph.events VALUES ('waiting', 6, 'message.published', '922a3ff9cc40487394cd61bfb39486de', '{"message_id": "10f39a5c3a7642e1a9702dd5de25ab5c", "checkpoint_id": "1f206c89-f70d-6ab9-8007-28872d75a38e", "state_version": 5}');
INSERT INTO refundgraph.events VALUES ('waiting', 7, 'message.published', '922a3ff9cc40487394cd61bfb39486de', '{"message_id": "e1a5948f1b7a00e6f8ecf1c2579ce0ad.1", "checkpoint_id": "1f206c89-f729-6771-800a-be851ff38c05", "state_version": 6}');
INSERT INTO refundgraph.events VALUES ('waiting', 8, 'run.finished', '922a3ff9cc40487394cd61bfb39486de', '{"status": "waiting", "state_version": 6, "resume_checkpoint_id": "1f206c89-f729-6771-800a-be851ff38c05"}');
INSERT INTO refundgraph.events VALUES ('question', 1, 'run.started', 'b90a18b6434741ec86ca1b636853bbb6', '{"state_version": 1}');
INSERT INTO refundgraph.events VALUES ('question', 2, 'message.published', 'b90a18b6434741ec86ca1b636853bbb6', '{"message_id": "2329c87843924a03b640ae0b283ab6b4", "checkpoint_id": "1f206c89-f73c-639c-8000-025805307856", "state_version": 2}');
INSERT INTO refundgraph.events VALUES ('question', 3, 'message.published', 'b90a18b6434741ec86ca1b636853bbb6', '{"message_id": "b7051fe0518648ae810c5c960813500a", "checkpoint_id": "1f206c89-f770-62a6-8004-0e58cc8f7670", "state_version": 3}');
INSERT INTO refundgraph.events VALUES ('question', 4, 'run.finished', 'b90a18b6434741ec86ca1b636853bbb6', '{"status": "completed", "state_version": 3, "resume_checkpoint_id": "1f206c89-f771-6551-8005-418b7eb36b7c"}');
INSERT INTO refundgraph.events VALUES ('cancelled', 1, 'run.started', 'd86666ee71434c04b50e0984ec59369b', '{"state_version": 1}');
INSERT INTO refundgraph.events VALUES ('cancelled', 2, 'run.cancel_requested', 'd86666ee71434c04b50e0984ec59369b', '{"state_version": 2}');
INSERT INTO refundgraph.events VALUES ('cancelled', 3, 'run.cancelled', 'd86666ee71434c04b50e0984ec59369b', '{"status": "cancelled", "state_version": 2, "resume_checkpoint_id": "1f206c89-f78a-6fc1-8001-a12ff77a2b16"}');
INSERT INTO refundgraph.events VALUES ('forked', 1, 'run.started', 'df7af2231af14ccd9baa1e0900dc5334', '{"state_version": 1}');
INSERT INTO refundgraph.events VALUES ('forked', 2, 'message.published', 'df7af2231af14ccd9baa1e0900dc5334', '{"message_id": "7a1d142d96824ad3a2b0632cb327f43c", "checkpoint_id": "1f206c89-f7c3-67f4-8000-6b126ef32fd8", "state_version": 2}');
INSERT INTO refundgraph.events VALUES ('forked', 3, 'message.published', 'df7af2231af14ccd9baa1e0900dc5334', '{"message_id": "9eb3d1bc49384fdebdb110d009b6fadc", "checkpoint_id": "1f206c89-f7ef-6833-8004-26e1ec78c8b4", "state_version": 3}');
INSERT INTO refundgraph.events VALUES ('forked', 4, 'run.finished', 'df7af2231af14ccd9baa1e0900dc5334', '{"status": "completed", "state_version": 3, "resume_checkpoint_id": "1f206c89-f7f0-6acf-8005-3576a7a02cf8"}');
INSERT INTO refundgraph.events VALUES ('unknown', 1, 'run.started', '8b4752b4a4244a3089f02064376fcde3', '{"state_version": 1}');
INSERT INTO refundgraph.events VALUES ('unknown', 2, 'message.published', '8b4752b4a4244a3089f02064376fcde3', '{"message_id": "979216e66e46a5087bcd1b48b9e6dae0.1", "checkpoint_id": "1f206c89-f810-6998-8002-2ff3d27798d7", "state_version": 2}');
INSERT INTO refundgraph.events VALUES ('unknown', 3, 'run.finished', '8b4752b4a4244a3089f02064376fcde3', '{"status": "waiting", "state_version": 2, "resume_checkpoint_id": "1f206c89-f810-6998-8002-2ff3d27798d7"}');
INSERT INTO refundgraph.events VALUES ('unknown', 4, 'run.started', 'e62ccda028764a41a47913a84026a0b5', '{"state_version": 3}');
INSERT INTO refundgraph.events VALUES ('unknown', 5, 'message.published', 'e62ccda028764a41a47913a84026a0b5', '{"message_id": "979216e66e46a5087bcd1b48b9e6dae0.4", "checkpoint_id": "1f206c89-f83b-6573-8005-24aff2817f8d", "state_version": 4}');
INSERT INTO refundgraph.events VALUES ('unknown', 6, 'run.finished', 'e62ccda028764a41a47913a84026a0b5', '{"status": "completed", "state_version": 4, "resume_checkpoint_id": "1f206c89-f847-619d-8008-ad6a888564ca"}');
INSERT INTO refundgraph.events VALUES ('paid', 1, 'run.started', '4363584f5b7f4d1d93a877ad0dc39c5c', '{"state_version": 1}');
INSERT INTO refundgraph.events VALUES ('paid', 2, 'message.published', '4363584f5b7f4d1d93a877ad0dc39c5c', '{"message_id": "f26721e177fe93efa7e506e50a66a184.1", "checkpoint_id": "1f206c89-f85a-66bb-8002-4b1e6a1202a7", "state_version": 2}');
INSERT INTO refundgraph.events VALUES ('paid', 3, 'run.finished', '4363584f5b7f4d1d93a877ad0dc39c5c', '{"status": "waiting", "state_version": 2, "resume_checkpoint_id": "1f206c89-f85a-66bb-8002-4b1e6a1202a7"}');
INSERT INTO refundgraph.events VALUES ('paid', 4, 'run.started', '88da7c65cf6342eaa18ed4ec49c49712', '{"state_version": 3}');
INSERT INTO refundgraph.events VALUES ('paid', 5, 'message.published', '88da7c65cf6342eaa18ed4ec49c49712', '{"message_id": "f26721e177fe93efa7e506e50a66a184.4", "checkpoint_id": "1f206c89-f875-6e70-8005-504ddd52ecc1", "state_version": 4}');
INSERT INTO refundgraph.events VALUES ('paid', 6, 'run.finished', '88da7c65cf6342eaa18ed4ec49c49712', '{"status": "completed", "state_version": 4, "resume_checkpoint_id": "1f206c89-f875-6e70-8005-504ddd52ecc1"}');
INSERT INTO refundgraph.events VALUES ('overwritten', 1, 'run.started', '98a39853ab8248f9ad54a1c0846db20f', '{"state_version": 1}');
INSERT INTO refundgraph.events VALUES ('overwritten', 2, 'message.published', '98a39853ab8248f9ad54a1c0846db20f', '{"message_id": "751c898ed0b742a28db506d81f0f06ba", "checkpoint_id": "1f206c89-f94a-60fe-8000-d42cf79f875e", "state_version": 2}');
INSERT INTO refundgraph.events VALUES ('overwritten', 3, 'message.published', '98a39853ab8248f9ad54a1c0846db20f', '{"message_id": "1bdfc78bc2114e5c90b1f809d1163668", "checkpoint_id": "1f206c89-f96e-67a7-8004-0c5d0e72f89a", "state_version": 3}');
INSERT INTO refundgraph.events VALUES ('overwritten', 4, 'run.finished', '98a39853ab8248f9ad54a1c0846db20f', '{"status": "completed", "state_version": 3, "resume_checkpoint_id": "1f206c89-f96f-6d7c-8005-2722143cb87a"}');
INSERT INTO refundgraph.events VALUES ('interleaved', 1, 'run.started', '2465e699a48e411cbe0829c378693aa5', '{"state_version": 1}');
INSERT INTO refundgraph.events VALUES ('interleaved', 2, 'message.published', '2465e699a48e411cbe0829c378693aa5', '{"message_id": "fd11fe6cc7eb4ca995275f1f1302cc91", "checkpoint_id": "1f206c89-f97b-68ce-8000-45bfa4198791", "state_version": 2}');
INSERT INTO refundgraph.events VALUES ('interleaved', 3, 'message.published', '2465e699a48e411cbe0829c378693aa5', '{"message_id": "a269d5f6a871485cabce5ab1b8aa0aff", "checkpoint_id": "1f206c89-f9a0-6e43-8004-22d5dcecec7c", "state_version": 3}');
INSERT INTO refundgraph.events VALUES ('interleaved', 4, 'run.finished', '2465e699a48e411cbe0829c378693aa5', '{"status": "completed", "state_version": 3, "resume_checkpoint_id": "1f206c89-f9a1-6ff7-8005-1f7ab93e7fd1"}');
INSERT INTO refundgraph.events VALUES ('twin', 1, 'run.started', '6430f6ac3bb143d1bd67127d76b59cb2', '{"state_version": 1}');
INSERT INTO refundgraph.events VALUES ('twin', 2, 'message.published', '6430f6ac3bb143d1bd67127d76b59cb2', '{"message_id": "4bf57a9e6b724c3a89d1787c003dfb9f", "checkpoint_id": "1f206c89-f9cd-6dfe-8000-b569a720799f", "state_version": 2}');
INSERT INTO refundgraph.events VALUES ('twin', 3, 'message.published', '6430f6ac3bb143d1bd67127d76b59cb2', '{"message_id": "f37d45b30e0c46bd832bcdbb510be8b4", "checkpoint_id": "1f206c89-f9d4-6b78-8001-321922f31b68", "state_version": 3}');
INSERT INTO refundgraph.events VALUES ('twin', 4, 'run.finished', '6430f6ac3bb143d1bd67127d76b59cb2', '{"status": "completed", "state_version": 3, "resume_checkpoint_id": "1f206c89-f9d5-6bdc-8002-bbae31c802d2"}');
INSERT INTO refundgraph.events VALUES ('edited', 1, 'run.started', 'b95770e25aed42e5812f19ea892e5a3a', '{"state_version": 1}');
INSERT INTO refundgraph.events VALUES ('edited', 2, 'message.published', 'b95770e25aed42e5812f19ea892e5a3a', '{"message_id": "9fb79c24399f42ff9bd2f9c84bec4b64", "checkpoint_id": "1f206c89-f9e1-626b-8000-618ec069adfe", "state_version": 2}');
INSERT INTO refundgraph.events VALUES ('edited', 3, 'message.published', 'b95770e25aed42e5812f19ea892e5a3a', '{"message_id": "e82a6375baed4406aee3dc9870b5aa4c", "checkpoint_id": "1f206c89-fa01-6cc9-8004-aaea9f9fb818", "state_version": 3}');
INSERT INTO refundgraph.events VALUES ('edited', 4, 'run.finished', 'b95770e25aed42e5812f19ea892e5a3a', '{"status": "completed", "state_version": 3, "resume_checkpoint_id": "1f206c89-fa02-6dd1-8005-9168e9f4e896"}');
INSERT INTO refundgraph.events VALUES ('live', 1, 'run.started', 'e84e67b406c747759ec10525487ebe04', '{"state_version": 1}');


--
-- Data for Name: imported_orders; Type: TABLE DATA; Schema: refundgraph; Owner: -
--

INSERT INTO refundgraph.imported_orders VALUES ('1001', 'c-1001', '2026-12-28 12:00:00+00', '{"id":"1001","customer_id":"c-1001","currency":"EUR","status":"delivered","delivered_at":"2026-12-28T12:00:00Z","lines":[{"id":"1","name":"Desk lamp","quantity":1,"unit_price_minor":100}],"payments":[{"reference":"pi_1001","amount_minor":100}]}');
INSERT INTO refundgraph.imported_orders VALUES ('1002', 'c-1001', '2026-12-28 12:00:00+00', '{"id":"1002","customer_id":"c-1001","currency":"EUR","status":"delivered","delivered_at":"2026-12-28T12:00:00Z","lines":[{"id":"1","name":"Desk lamp","quantity":1,"unit_price_minor":200}],"payments":[{"reference":"pi_1002","amount_minor":200}]}');
INSERT INTO refundgraph.imported_orders VALUES ('1003', 'c-1001', '2026-12-28 12:00:00+00', '{"id":"1003","customer_id":"c-1001","currency":"EUR","status":"delivered","delivered_at":"2026-12-28T12:00:00Z","lines":[{"id":"1","name":"Desk lamp","quantity":1,"unit_price_minor":300}],"payments":[{"reference":"pi_1003","amount_minor":300}]}');
INSERT INTO refundgraph.imported_orders VALUES ('1004', 'c-1001', '2026-12-28 12:00:00+00', '{"id":"1004","customer_id":"c-1001","currency":"EUR","status":"delivered","delivered_at":"2026-12-28T12:00:00Z","lines":[{"id":"1","name":"Desk lamp","quantity":1,"unit_price_minor":400}],"payments":[{"reference":"pi_1004","amount_minor":400}]}');
INSERT INTO refundgraph.imported_orders VALUES ('1005', 'c-1001', '2026-12-28 12:00:00+00', '{"id":"1005","customer_id":"c-1001","currency":"EUR","status":"delivered","delivered_at":"2026-12-28T12:00:00Z","lines":[{"id":"1","name":"Desk lamp","quantity":1,"unit_price_minor":500}],"payments":[{"reference":"pi_1005","amount_minor":500}]}');
INSERT INTO refundgraph.imported_orders VALUES ('1006', 'c-1001', '2026-12-28 12:00:00+00', '{"id":"1006","customer_id":"c-1001","currency":"EUR","status":"delivered","delivered_at":"2026-12-28T12:00:00Z","lines":[{"id":"1","name":"Desk lamp","quantity":1,"unit_price_minor":600}],"payments":[{"reference":"pi_1006","amount_minor":600}]}');
INSERT INTO refundgraph.imported_orders VALUES ('1007', 'c-1001', '2026-12-28 12:00:00+00', '{"id":"1007","customer_id":"c-1001","currency":"EUR","status":"delivered","delivered_at":"2026-12-28T12:00:00Z","lines":[{"id":"1","name":"Desk lamp","quantity":1,"unit_price_minor":700}],"payments":[{"reference":"pi_1007","amount_minor":700}]}');
INSERT INTO refundgraph.imported_orders VALUES ('1008', 'c-1001', '2026-12-28 12:00:00+00', '{"id":"1008","customer_id":"c-1001","currency":"EUR","status":"delivered","delivered_at":"2026-12-28T12:00:00Z","lines":[{"id":"1","name":"Desk lamp","quantity":1,"unit_price_minor":800}],"payments":[{"reference":"pi_1008","amount_minor":800}]}');
INSERT INTO refundgraph.imported_orders VALUES ('1009', 'c-1001', '2026-12-28 12:00:00+00', '{"id":"1009","customer_id":"c-1001","currency":"EUR","status":"delivered","delivered_at":"2026-12-28T12:00:00Z","lines":[{"id":"1","name":"Desk lamp","quantity":1,"unit_price_minor":900}],"payments":[{"reference":"pi_1009","amount_minor":900}]}');
INSERT INTO refundgraph.imported_orders VALUES ('1010', 'c-1001', '2026-12-28 12:00:00+00', '{"id":"1010","customer_id":"c-1001","currency":"EUR","status":"delivered","delivered_at":"2026-12-28T12:00:00Z","lines":[{"id":"1","name":"Desk lamp","quantity":1,"unit_price_minor":1000}],"payments":[{"reference":"pi_1010","amount_minor":1000}]}');
INSERT INTO refundgraph.imported_orders VALUES ('1011', 'c-1001', '2026-12-28 12:00:00+00', '{"id":"1011","customer_id":"c-1001","currency":"EUR","status":"delivered","delivered_at":"2026-12-28T12:00:00Z","lines":[{"id":"1","name":"Desk lamp","quantity":1,"unit_price_minor":1100}],"payments":[{"reference":"pi_1011","amount_minor":1100}]}');
INSERT INTO refundgraph.imported_orders VALUES ('1012', 'c-1001', '2026-12-28 12:00:00+00', '{"id":"1012","customer_id":"c-1001","currency":"EUR","status":"delivered","delivered_at":"2026-12-28T12:00:00Z","lines":[{"id":"1","name":"Desk lamp","quantity":1,"unit_price_minor":1200}],"payments":[{"reference":"pi_1012","amount_minor":1200}]}');


--
-- Data for Name: installation; Type: TABLE DATA; Schema: refundgraph; Owner: -
--

INSERT INTO refundgraph.installation VALUES (true, 3, '3ab8549befe329987ba6156512af0b99b87273a8330b621afd236f7f9549b19e', 'faulty', NULL);


--
-- Data for Name: messages; Type: TABLE DATA; Schema: refundgraph; Owner: -
--

INSERT INTO refundgraph.messages OVERRIDING SYSTEM VALUE VALUES ('waiting', '06c1c06e379c44058fec7a38adf3e66b', 1, 'user', 'text', 'Can I get a refund for order 1001?', '[]', NULL, 2, 'published', 'c929ad8cf0bc4c7cb4d3baa3460f9b0a', '1f206c89-f58f-620a-8000-f20a7dc9030b', '2027-01-02 16:21:53.855596+00');
INSERT INTO refundgraph.messages OVERRIDING SYSTEM VALUE VALUES ('waiting', '13af4823419e4e61a42be467ea787965', 2, 'assistant', 'question', 'Is the item still unopened?', '["returns-policy:section-3"]', NULL, 3, 'published', 'c929ad8cf0bc4c7cb4d3baa3460f9b0a', '1f206c89-f6f9-661e-8004-0e3e493498d3', '2027-01-02 16:21:54.003233+00');
INSERT INTO refundgraph.messages OVERRIDING SYSTEM VALUE VALUES ('waiting', '10f39a5c3a7642e1a9702dd5de25ab5c', 3, 'user', 'text', 'It is unopened.', '[]', NULL, 5, 'published', '922a3ff9cc40487394cd61bfb39486de', '1f206c89-f70d-6ab9-8007-28872d75a38e', '2027-01-02 16:21:54.011214+00');
INSERT INTO refundgraph.messages OVERRIDING SYSTEM VALUE VALUES ('waiting', 'e1a5948f1b7a00e6f8ecf1c2579ce0ad.1', 4, 'assistant', 'proposal', 'I have proposed a refund of 1.00 EUR for order 1001 (1 × Desk lamp). It is waiting for approval, and nothing has been paid yet.', '["returns-policy:section-3", "order:1001"]', 'e1a5948f1b7a00e6f8ecf1c2579ce0ad', 6, 'published', '922a3ff9cc40487394cd61bfb39486de', '1f206c89-f729-6771-800a-be851ff38c05', '2027-01-02 16:21:54.022819+00');
INSERT INTO refundgraph.messages OVERRIDING SYSTEM VALUE VALUES ('question', '2329c87843924a03b640ae0b283ab6b4', 5, 'user', 'text', 'Can I get a refund for order 1002?', '[]', NULL, 2, 'published', 'b90a18b6434741ec86ca1b636853bbb6', '1f206c89-f73c-639c-8000-025805307856', '2027-01-02 16:21:54.030376+00');
INSERT INTO refundgraph.messages OVERRIDING SYSTEM VALUE VALUES ('question', 'b7051fe0518648ae810c5c960813500a', 6, 'assistant', 'question', 'Is the item still unopened?', '["returns-policy:section-3"]', NULL, 3, 'published', 'b90a18b6434741ec86ca1b636853bbb6', '1f206c89-f770-62a6-8004-0e58cc8f7670', '2027-01-02 16:21:54.051759+00');
INSERT INTO refundgraph.messages OVERRIDING SYSTEM VALUE VALUES ('forked', '7a1d142d96824ad3a2b0632cb327f43c', 7, 'user', 'text', 'Can I get a refund for order 1004?', '[]', NULL, 2, 'published', 'df7af2231af14ccd9baa1e0900dc5334', '1f206c89-f7c3-67f4-8000-6b126ef32fd8', '2027-01-02 16:21:54.085636+00');
INSERT INTO refundgraph.messages OVERRIDING SYSTEM VALUE VALUES ('forked', '9eb3d1bc49384fdebdb110d009b6fadc', 8, 'assistant', 'question', 'Is the item still unopened?', '["returns-policy:section-3"]', NULL, 3, 'published', 'df7af2231af14ccd9baa1e0900dc5334', '1f206c89-f7ef-6833-8004-26e1ec78c8b4', '2027-01-02 16:21:54.103921+00');
INSERT INTO refundgraph.messages OVERRIDING SYSTEM VALUE VALUES ('be6074c0cac64b8bbc0726386d7bed24', '7a1d142d96824ad3a2b0632cb327f43c', 9, 'user', 'text', 'Can I get a refund for order 1004?', '[]', NULL, 2, 'published', NULL, '1f206c89-f7f0-6acf-8005-3576a7a02cf8', '2027-01-02 16:21:54.085636+00');
INSERT INTO refundgraph.messages OVERRIDING SYSTEM VALUE VALUES ('be6074c0cac64b8bbc0726386d7bed24', '9eb3d1bc49384fdebdb110d009b6fadc', 10, 'assistant', 'question', 'Is the item still unopened?', '["returns-policy:section-3"]', NULL, 3, 'published', NULL, '1f206c89-f7f0-6acf-8005-3576a7a02cf8', '2027-01-02 16:21:54.103921+00');
INSERT INTO refundgraph.messages OVERRIDING SYSTEM VALUE VALUES ('unknown', '979216e66e46a5087bcd1b48b9e6dae0.1', 11, 'assistant', 'proposal', 'I have proposed a refund of 5.00 EUR for order 1005 (1 × Desk lamp). It is waiting for approval, and nothing has been paid yet.', '["returns-policy:section-3", "order:1005"]', '979216e66e46a5087bcd1b48b9e6dae0', 2, 'published', '8b4752b4a4244a3089f02064376fcde3', '1f206c89-f810-6998-8002-2ff3d27798d7', '2027-01-02 16:21:54.117535+00');
INSERT INTO refundgraph.messages OVERRIDING SYSTEM VALUE VALUES ('unknown', '979216e66e46a5087bcd1b48b9e6dae0.4', 12, 'assistant', 'status', 'The refund of 5.00 EUR for order 1005 was sent, but it is not confirmed yet. I am checking with the payment provider.', '[]', '979216e66e46a5087bcd1b48b9e6dae0', 4, 'published', 'e62ccda028764a41a47913a84026a0b5', '1f206c89-f83b-6573-8005-24aff2817f8d', '2027-01-02 16:21:54.135099+00');
INSERT INTO refundgraph.messages OVERRIDING SYSTEM VALUE VALUES ('paid', 'f26721e177fe93efa7e506e50a66a184.1', 13, 'assistant', 'proposal', 'I have proposed a refund of 6.00 EUR for order 1006 (1 × Desk lamp). It is waiting for approval, and nothing has been paid yet.', '["returns-policy:section-3", "order:1006"]', 'f26721e177fe93efa7e506e50a66a184', 2, 'published', '4363584f5b7f4d1d93a877ad0dc39c5c', '1f206c89-f85a-66bb-8002-4b1e6a1202a7', '2027-01-02 16:21:54.147626+00');
INSERT INTO refundgraph.messages OVERRIDING SYSTEM VALUE VALUES ('paid', 'f26721e177fe93efa7e506e50a66a184.4', 14, 'assistant', 'receipt', '6.00 EUR has been refunded for order 1006. Reference: re_1.', '["returns-policy:section-3", "order:1006"]', 'f26721e177fe93efa7e506e50a66a184', 4, 'published', '88da7c65cf6342eaa18ed4ec49c49712', '1f206c89-f875-6e70-8005-504ddd52ecc1', '2027-01-02 16:21:54.158412+00');
INSERT INTO refundgraph.messages OVERRIDING SYSTEM VALUE VALUES ('overwritten', '751c898ed0b742a28db506d81f0f06ba', 15, 'user', 'text', 'Can I get a refund for order 1009?', '[]', NULL, 2, 'published', '98a39853ab8248f9ad54a1c0846db20f', '1f206c89-f94a-60fe-8000-d42cf79f875e', '2027-01-02 16:21:54.245563+00');
INSERT INTO refundgraph.messages OVERRIDING SYSTEM VALUE VALUES ('overwritten', '1bdfc78bc2114e5c90b1f809d1163668', 16, 'assistant', 'question', 'Is the item still unopened?', '["returns-policy:section-3"]', NULL, 3, 'published', '98a39853ab8248f9ad54a1c0846db20f', '1f206c89-f96e-67a7-8004-0c5d0e72f89a', '2027-01-02 16:21:54.260832+00');
INSERT INTO refundgraph.messages OVERRIDING SYSTEM VALUE VALUES ('interleaved', 'fd11fe6cc7eb4ca995275f1f1302cc91', 17, 'user', 'text', 'Can I get a refund for order 1010?', '[]', NULL, 2, 'published', '2465e699a48e411cbe0829c378693aa5', '1f206c89-f97b-68ce-8000-45bfa4198791', '2027-01-02 16:21:54.2661+00');
INSERT INTO refundgraph.messages OVERRIDING SYSTEM VALUE VALUES ('interleaved', 'a269d5f6a871485cabce5ab1b8aa0aff', 18, 'assistant', 'question', 'Is the item still unopened?', '["returns-policy:section-3"]', NULL, 3, 'published', '2465e699a48e411cbe0829c378693aa5', '1f206c89-f9a0-6e43-8004-22d5dcecec7c', '2027-01-02 16:21:54.28142+00');
INSERT INTO refundgraph.messages OVERRIDING SYSTEM VALUE VALUES ('twin', '4bf57a9e6b724c3a89d1787c003dfb9f', 19, 'user', 'text', 'Hello', '[]', NULL, 2, 'published', '6430f6ac3bb143d1bd67127d76b59cb2', '1f206c89-f9cd-6dfe-8000-b569a720799f', '2027-01-02 16:21:54.299571+00');
INSERT INTO refundgraph.messages OVERRIDING SYSTEM VALUE VALUES ('twin', 'f37d45b30e0c46bd832bcdbb510be8b4', 20, 'assistant', 'text', 'Hello. I can start a refund, tell you where one stands, or answer questions about the returns policy.', '[]', NULL, 3, 'published', '6430f6ac3bb143d1bd67127d76b59cb2', '1f206c89-f9d4-6b78-8001-321922f31b68', '2027-01-02 16:21:54.302574+00');
INSERT INTO refundgraph.messages OVERRIDING SYSTEM VALUE VALUES ('edited', '9fb79c24399f42ff9bd2f9c84bec4b64', 21, 'user', 'text', 'Can I get a refund for order 1011?', '[]', NULL, 2, 'published', 'b95770e25aed42e5812f19ea892e5a3a', '1f206c89-f9e1-626b-8000-618ec069adfe', '2027-01-02 16:21:54.307417+00');
INSERT INTO refundgraph.messages OVERRIDING SYSTEM VALUE VALUES ('edited', 'e82a6375baed4406aee3dc9870b5aa4c', 22, 'assistant', 'question', 'Is the item still unopened?', '["returns-policy:section-3"]', NULL, 3, 'published', 'b95770e25aed42e5812f19ea892e5a3a', '1f206c89-fa01-6cc9-8004-aaea9f9fb818', '2027-01-02 16:21:54.321025+00');


--
-- Data for Name: news; Type: TABLE DATA; Schema: refundgraph; Owner: -
--



--
-- Data for Name: proposals; Type: TABLE DATA; Schema: refundgraph; Owner: -
--

INSERT INTO refundgraph.proposals VALUES ('e1a5948f1b7a00e6f8ecf1c2579ce0ad', 1, 'waiting', false, 'e1a5948f1b7a00e6f8ecf1c2579ce0ad', '1001', 'c-1001', 100, 'EUR', 0, 0, '{"1": 1}', '[{"name": "Desk lamp", "line_id": "1", "quantity": 1, "tax_minor": 0, "value_minor": 100, "elsewhere_quantity": 0}]', '["returns-policy:section-3", "order:1001"]', '{"unopened": {"who": "c-1001", "value": true, "words": "It is unopened."}}', '{}', '[]', 0, false, false, false, 'c-1001', '2027-01-02 12:00:00+00', '2027-01-02 12:00:00+00', '2027-01-16 12:00:00+00', 'awaiting_approval', NULL, NULL, NULL, '[]', 1, 1, 0, '2027-01-16 12:00:00+00', NULL, NULL);
INSERT INTO refundgraph.proposals VALUES ('979216e66e46a5087bcd1b48b9e6dae0', 2, 'unknown', false, '979216e66e46a5087bcd1b48b9e6dae0', '1005', 'c-1001', 500, 'EUR', 0, 0, '{"1": 1}', '[{"name": "Desk lamp", "line_id": "1", "quantity": 1, "tax_minor": 0, "value_minor": 500, "elsewhere_quantity": 0}]', '["returns-policy:section-3", "order:1005"]', '{"unopened": {"who": "c-1001", "value": true, "words": ""}}', '{}', '[]', 0, false, false, false, 'c-1001', '2027-01-02 12:00:00+00', '2027-01-02 12:00:00+00', '2027-01-16 12:00:00+00', 'unknown', NULL, '{"at": "2027-01-02T12:00:00Z", "by": "sam", "reason": "", "approved": true, "confirmed": []}', '{"caps": {"line:1": 1, "shipping": 0, "payment:pi_1005": 500}, "payouts": [{"key": "979216e66e46a5087bcd1b48b9e6dae0", "reason": null, "status": "unknown", "reference": null, "amount_minor": 500, "elsewhere_minor": 0, "payment_reference": "pi_1005"}], "attempts": 1, "provider": "faulty", "last_sent_at": "2027-01-02T12:00:00Z", "first_sent_at": "2027-01-02T12:00:00Z"}', '[]', 5, 4, 1, '2027-01-02 12:00:02+00', '2027-01-02 16:21:54.129632+00', NULL);
INSERT INTO refundgraph.proposals VALUES ('f26721e177fe93efa7e506e50a66a184', 3, 'paid', false, 'f26721e177fe93efa7e506e50a66a184', '1006', 'c-1001', 600, 'EUR', 0, 0, '{"1": 1}', '[{"name": "Desk lamp", "line_id": "1", "quantity": 1, "tax_minor": 0, "value_minor": 600, "elsewhere_quantity": 0}]', '["returns-policy:section-3", "order:1006"]', '{"unopened": {"who": "c-1001", "value": true, "words": ""}}', '{}', '[]', 0, false, false, false, 'c-1001', '2027-01-02 12:00:00+00', '2027-01-02 12:00:00+00', '2027-01-16 12:00:00+00', 'completed', NULL, '{"at": "2027-01-02T12:00:00Z", "by": "sam", "reason": "", "approved": true, "confirmed": []}', '{"caps": {"line:1": 1, "shipping": 0, "payment:pi_1006": 600}, "payouts": [{"key": "f26721e177fe93efa7e506e50a66a184", "reason": null, "status": "succeeded", "reference": "re_1", "amount_minor": 600, "elsewhere_minor": 0, "payment_reference": "pi_1006"}], "attempts": 1, "provider": "faulty", "last_sent_at": "2027-01-02T12:00:00Z", "first_sent_at": "2027-01-02T12:00:00Z"}', '[{"provider": "faulty", "reference": "re_1", "amount_minor": 600}]', 4, 4, 1, '2027-01-02 13:00:00+00', '2027-01-02 16:21:54.15611+00', NULL);
INSERT INTO refundgraph.proposals VALUES ('bdc757ba6bd58895e5a2b1647f2b9d58', 4, 'hosted', true, 'bdc757ba6bd58895e5a2b1647f2b9d58', '1008', 'c-1001', 800, 'EUR', 0, 0, '{"1": 1}', '[{"name": "Desk lamp", "line_id": "1", "quantity": 1, "tax_minor": 0, "value_minor": 800, "elsewhere_quantity": 0}]', '["returns-policy:section-3", "order:1008"]', '{"unopened": {"who": "c-1001", "value": true, "words": "It is unopened."}}', '{}', '[]', 0, false, false, false, 'c-1001', '2027-01-02 12:00:00+00', '2027-01-02 12:00:00+00', '2027-01-16 12:00:00+00', 'awaiting_approval', NULL, NULL, NULL, '[]', 1, 1, 0, '2027-01-16 12:00:00+00', NULL, NULL);


--
-- Data for Name: repeats; Type: TABLE DATA; Schema: refundgraph; Owner: -
--



--
-- Data for Name: runs; Type: TABLE DATA; Schema: refundgraph; Owner: -
--

INSERT INTO refundgraph.runs VALUES ('b95770e25aed42e5812f19ea892e5a3a', 'edited', 'completed', '{"id": "c-1001", "role": "customer"}', '2027-01-02 16:21:54.307691+00', '2027-01-02 16:21:54.321275+00', '2027-01-02 17:21:54.307557+00', 0, 3, NULL, NULL, NULL, 'e82a6375baed4406aee3dc9870b5aa4c', NULL, '1f206c89-fa02-6dd1-8005-9168e9f4e896', '["coordinator", "load_order", "search_policy", "specialist", "assess", "report"]', NULL, NULL, NULL);
INSERT INTO refundgraph.runs VALUES ('df7af2231af14ccd9baa1e0900dc5334', 'forked', 'completed', '{"id": "c-1001", "role": "customer"}', '2027-01-02 16:21:54.085994+00', '2027-01-02 16:21:54.104176+00', '2027-01-02 17:21:54.085769+00', 0, 3, NULL, NULL, NULL, '9eb3d1bc49384fdebdb110d009b6fadc', NULL, '1f206c89-f7f0-6acf-8005-3576a7a02cf8', '["coordinator", "load_order", "search_policy", "specialist", "assess", "report"]', NULL, NULL, NULL);
INSERT INTO refundgraph.runs VALUES ('b90a18b6434741ec86ca1b636853bbb6', 'question', 'completed', '{"id": "c-1001", "role": "customer"}', '2027-01-02 16:21:54.030815+00', '2027-01-02 16:21:54.05211+00', '2027-01-02 17:21:54.030571+00', 0, 3, NULL, NULL, NULL, 'b7051fe0518648ae810c5c960813500a', NULL, '1f206c89-f771-6551-8005-418b7eb36b7c', '["coordinator", "load_order", "search_policy", "specialist", "assess", "report"]', NULL, NULL, NULL);
INSERT INTO refundgraph.runs VALUES ('4363584f5b7f4d1d93a877ad0dc39c5c', 'paid', 'waiting', '{"id": "c-1001", "role": "customer"}', '2027-01-02 16:21:54.143302+00', '2027-01-02 16:21:54.147833+00', '2027-01-02 17:21:54.143126+00', 0, 2, NULL, NULL, NULL, 'f26721e177fe93efa7e506e50a66a184.1', NULL, '1f206c89-f85a-66bb-8002-4b1e6a1202a7', '["load_order", "assess"]', '{"step": "await_approval", "input_hash": "sha256:11b5dedaad23b41a7857fc0118901aa41bb75a915d114ce3c508476b8ff7106a"}', NULL, NULL);
INSERT INTO refundgraph.runs VALUES ('c929ad8cf0bc4c7cb4d3baa3460f9b0a', 'waiting', 'completed', '{"id": "c-1001", "role": "customer"}', '2027-01-02 16:21:53.85693+00', '2027-01-02 16:21:54.00358+00', '2027-01-02 17:21:53.856023+00', 0, 3, NULL, NULL, NULL, '13af4823419e4e61a42be467ea787965', NULL, '1f206c89-f6fa-6c9f-8005-15f23d927859', '["coordinator", "load_order", "search_policy", "specialist", "assess", "report"]', NULL, NULL, NULL);
INSERT INTO refundgraph.runs VALUES ('d86666ee71434c04b50e0984ec59369b', 'cancelled', 'cancelled', '{"id": "c-1001", "role": "customer"}', '2027-01-02 16:21:54.059744+00', '2027-01-02 16:21:54.069857+00', '2027-01-02 17:21:54.059272+00', 0, 2, '2027-01-02 16:21:54.065971+00', 'user_requested', '{"id": "c-1001", "role": "customer"}', NULL, NULL, '1f206c89-f78a-6fc1-8001-a12ff77a2b16', '["load_order"]', '{"step": "assess", "input_hash": "sha256:cdfb519a1c0e62a88045d6157546ce76f720225b736e2bba1768809bf4411fe4"}', NULL, NULL);
INSERT INTO refundgraph.runs VALUES ('922a3ff9cc40487394cd61bfb39486de', 'waiting', 'waiting', '{"id": "c-1001", "role": "customer"}', '2027-01-02 16:21:54.011561+00', '2027-01-02 16:21:54.023057+00', '2027-01-02 17:21:54.011367+00', 0, 6, NULL, NULL, NULL, 'e1a5948f1b7a00e6f8ecf1c2579ce0ad.1', NULL, '1f206c89-f729-6771-800a-be851ff38c05', '["specialist", "load_order", "assess"]', '{"step": "await_approval", "input_hash": "sha256:10aa8e5e643fe025827bc032d1a53c8e813860359d5979839d421630a52cc6c9"}', NULL, NULL);
INSERT INTO refundgraph.runs VALUES ('8b4752b4a4244a3089f02064376fcde3', 'unknown', 'waiting', '{"id": "c-1001", "role": "customer"}', '2027-01-02 16:21:54.112828+00', '2027-01-02 16:21:54.117722+00', '2027-01-02 17:21:54.112657+00', 0, 2, NULL, NULL, NULL, '979216e66e46a5087bcd1b48b9e6dae0.1', NULL, '1f206c89-f810-6998-8002-2ff3d27798d7', '["load_order", "assess"]', '{"step": "await_approval", "input_hash": "sha256:ee33db16708d2aa1f1b92d47ea752fb03420ac67890828a87700fdd2d90f3be5"}', NULL, NULL);
INSERT INTO refundgraph.runs VALUES ('98a39853ab8248f9ad54a1c0846db20f', 'overwritten', 'completed', '{"id": "c-1001", "role": "customer"}', '2027-01-02 16:21:54.245811+00', '2027-01-02 16:21:54.261105+00', '2027-01-02 17:21:54.245703+00', 0, 3, NULL, NULL, NULL, '1bdfc78bc2114e5c90b1f809d1163668', NULL, '1f206c89-f96f-6d7c-8005-2722143cb87a', '["coordinator", "load_order", "search_policy", "specialist", "assess", "report"]', NULL, NULL, NULL);
INSERT INTO refundgraph.runs VALUES ('88da7c65cf6342eaa18ed4ec49c49712', 'paid', 'completed', '{"id": "sam", "role": "agent"}', '2027-01-02 16:21:54.153583+00', '2027-01-02 16:21:54.158578+00', '2027-01-02 17:21:54.153483+00', 0, 4, NULL, NULL, NULL, 'f26721e177fe93efa7e506e50a66a184.4', NULL, '1f206c89-f875-6e70-8005-504ddd52ecc1', '["await_approval", "revalidate", "pay"]', NULL, NULL, NULL);
INSERT INTO refundgraph.runs VALUES ('e62ccda028764a41a47913a84026a0b5', 'unknown', 'completed', '{"id": "sam", "role": "agent"}', '2027-01-02 16:21:54.125216+00', '2027-01-02 16:21:54.139597+00', '2027-01-02 17:21:54.125056+00', 0, 4, NULL, NULL, NULL, '979216e66e46a5087bcd1b48b9e6dae0.4', NULL, '1f206c89-f847-619d-8008-ad6a888564ca', '["await_approval", "revalidate", "pay", "report", "confirm", "report"]', NULL, NULL, NULL);
INSERT INTO refundgraph.runs VALUES ('2465e699a48e411cbe0829c378693aa5', 'interleaved', 'completed', '{"id": "c-1001", "role": "customer"}', '2027-01-02 16:21:54.266391+00', '2027-01-02 16:21:54.28166+00', '2027-01-02 17:21:54.266217+00', 0, 3, NULL, NULL, NULL, 'a269d5f6a871485cabce5ab1b8aa0aff', NULL, '1f206c89-f9a1-6ff7-8005-1f7ab93e7fd1', '["coordinator", "load_order", "search_policy", "specialist", "assess", "report"]', NULL, NULL, NULL);
INSERT INTO refundgraph.runs VALUES ('6430f6ac3bb143d1bd67127d76b59cb2', 'twin', 'completed', '{"id": "c-1001", "role": "customer"}', '2027-01-02 16:21:54.299904+00', '2027-01-02 16:21:54.302846+00', '2027-01-02 17:21:54.299757+00', 0, 3, NULL, NULL, NULL, 'f37d45b30e0c46bd832bcdbb510be8b4', NULL, '1f206c89-f9d5-6bdc-8002-bbae31c802d2', '["coordinator", "report"]', NULL, NULL, NULL);
INSERT INTO refundgraph.runs VALUES ('e84e67b406c747759ec10525487ebe04', 'live', 'running', '{"id": "c-1001", "role": "customer"}', '2027-01-02 16:21:54.331849+00', NULL, '2027-01-02 17:21:54.3317+00', 0, 1, NULL, NULL, NULL, NULL, '{"kind": "refund_lookup", "operation_id": "5587298daf10416c93f07299f2628871"}', '1f206c89-fa22-6b8a-8001-db23d5e78b64', '["load_order"]', '{"step": "assess", "input_hash": "sha256:0668a4d722c43d6f27a3032e96df265bbd91ce7ec4f6269105dfe7d9e377598e"}', NULL, NULL);


--
-- Data for Name: sandbox_refunds; Type: TABLE DATA; Schema: refundgraph; Owner: -
--



--
-- Data for Name: statements; Type: TABLE DATA; Schema: refundgraph; Owner: -
--



--
-- Data for Name: stops; Type: TABLE DATA; Schema: refundgraph; Owner: -
--

INSERT INTO refundgraph.stops VALUES ('cancelled', 'c-1001', 'none', '2027-01-02 16:21:54.067236+00');


--
-- Data for Name: threads; Type: TABLE DATA; Schema: refundgraph; Owner: -
--

INSERT INTO refundgraph.threads OVERRIDING SYSTEM VALUE VALUES ('unknown', 7, 'c-1001', '1f206c89-f847-619d-8008-ad6a888564ca', 4, 2, 'e62ccda028764a41a47913a84026a0b5', 6, NULL, NULL, NULL, 0, NULL, '2027-01-02 16:21:54.139265+00');
INSERT INTO refundgraph.threads OVERRIDING SYSTEM VALUE VALUES ('edited', 14, 'c-1001', '1f206c89-fa12-6a91-8006-d42c939dfaa8', 4, 2, 'b95770e25aed42e5812f19ea892e5a3a', 4, NULL, NULL, NULL, 0, NULL, '2027-01-02 16:21:54.327446+00');
INSERT INTO refundgraph.threads OVERRIDING SYSTEM VALUE VALUES ('live', 16, 'c-1001', '1f206c89-fa22-6b8a-8001-db23d5e78b64', 1, 1, 'e84e67b406c747759ec10525487ebe04', 1, NULL, NULL, NULL, 0, NULL, '2027-01-02 16:21:54.334452+00');
INSERT INTO refundgraph.threads OVERRIDING SYSTEM VALUE VALUES ('waiting', 1, 'c-1001', '1f206c89-f729-6771-800a-be851ff38c05', 6, 2, '922a3ff9cc40487394cd61bfb39486de', 8, NULL, NULL, NULL, 0, NULL, '2027-01-02 16:21:54.022819+00');
INSERT INTO refundgraph.threads OVERRIDING SYSTEM VALUE VALUES ('paid', 9, 'c-1001', '1f206c89-f875-6e70-8005-504ddd52ecc1', 4, 2, '88da7c65cf6342eaa18ed4ec49c49712', 6, NULL, NULL, NULL, 0, NULL, '2027-01-02 16:21:54.158412+00');
INSERT INTO refundgraph.threads OVERRIDING SYSTEM VALUE VALUES ('question', 3, 'c-1001', '1f206c89-f771-6551-8005-418b7eb36b7c', 3, 1, 'b90a18b6434741ec86ca1b636853bbb6', 4, NULL, NULL, NULL, 0, NULL, '2027-01-02 16:21:54.051759+00');
INSERT INTO refundgraph.threads OVERRIDING SYSTEM VALUE VALUES ('cancelled', 4, 'c-1001', '1f206c89-f78a-6fc1-8001-a12ff77a2b16', 2, 1, 'd86666ee71434c04b50e0984ec59369b', 3, NULL, NULL, NULL, 0, NULL, '2027-01-02 16:21:54.065138+00');
INSERT INTO refundgraph.threads OVERRIDING SYSTEM VALUE VALUES ('overwritten', 11, 'c-1001', '1f206c89-f96f-6d7c-8005-2722143cb87a', 3, 1, '98a39853ab8248f9ad54a1c0846db20f', 4, NULL, NULL, NULL, 0, NULL, '2027-01-02 16:21:54.260832+00');
INSERT INTO refundgraph.threads OVERRIDING SYSTEM VALUE VALUES ('forked', 5, 'c-1001', '1f206c89-f7f0-6acf-8005-3576a7a02cf8', 3, 1, 'df7af2231af14ccd9baa1e0900dc5334', 4, NULL, NULL, NULL, 0, NULL, '2027-01-02 16:21:54.103921+00');
INSERT INTO refundgraph.threads OVERRIDING SYSTEM VALUE VALUES ('be6074c0cac64b8bbc0726386d7bed24', 6, 'c-1001', '1f206c89-f7f0-6acf-8005-3576a7a02cf8', 3, 0, NULL, 0, NULL, 'forked', 3, 0, NULL, '2027-01-02 16:21:54.106952+00');
INSERT INTO refundgraph.threads OVERRIDING SYSTEM VALUE VALUES ('interleaved', 12, 'c-1001', '1f206c89-f9a1-6ff7-8005-1f7ab93e7fd1', 3, 1, '2465e699a48e411cbe0829c378693aa5', 4, NULL, NULL, NULL, 0, NULL, '2027-01-02 16:21:54.28142+00');
INSERT INTO refundgraph.threads OVERRIDING SYSTEM VALUE VALUES ('twin', 13, 'c-1001', '1f206c89-f9d5-6bdc-8002-bbae31c802d2', 3, 1, '6430f6ac3bb143d1bd67127d76b59cb2', 4, NULL, NULL, NULL, 0, NULL, '2027-01-02 16:21:54.302574+00');


--
-- Name: deltas_position_seq; Type: SEQUENCE SET; Schema: refundgraph; Owner: -
--

SELECT pg_catalog.setval('refundgraph.deltas_position_seq', 1, false);


--
-- Name: entries_seq_seq; Type: SEQUENCE SET; Schema: refundgraph; Owner: -
--

SELECT pg_catalog.setval('refundgraph.entries_seq_seq', 10, true);


--
-- Name: messages_seq_seq; Type: SEQUENCE SET; Schema: refundgraph; Owner: -
--

SELECT pg_catalog.setval('refundgraph.messages_seq_seq', 22, true);


--
-- Name: proposals_seq_seq; Type: SEQUENCE SET; Schema: refundgraph; Owner: -
--

SELECT pg_catalog.setval('refundgraph.proposals_seq_seq', 4, true);


--
-- Name: sandbox_refunds_seq_seq; Type: SEQUENCE SET; Schema: refundgraph; Owner: -
--

SELECT pg_catalog.setval('refundgraph.sandbox_refunds_seq_seq', 1, false);


--
-- Name: threads_seq_seq; Type: SEQUENCE SET; Schema: refundgraph; Owner: -
--

SELECT pg_catalog.setval('refundgraph.threads_seq_seq', 16, true);


--
-- Name: checkpoint_blobs checkpoint_blobs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.checkpoint_blobs
    ADD CONSTRAINT checkpoint_blobs_pkey PRIMARY KEY (thread_id, checkpoint_ns, channel, version);


--
-- Name: checkpoint_migrations checkpoint_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.checkpoint_migrations
    ADD CONSTRAINT checkpoint_migrations_pkey PRIMARY KEY (v);


--
-- Name: checkpoint_writes checkpoint_writes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.checkpoint_writes
    ADD CONSTRAINT checkpoint_writes_pkey PRIMARY KEY (thread_id, checkpoint_ns, checkpoint_id, task_id, idx);


--
-- Name: checkpoints checkpoints_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (thread_id, checkpoint_ns, checkpoint_id);


--
-- Name: balances balances_pkey; Type: CONSTRAINT; Schema: refundgraph; Owner: -
--

ALTER TABLE ONLY refundgraph.balances
    ADD CONSTRAINT balances_pkey PRIMARY KEY (order_id, item);


--
-- Name: books books_pkey; Type: CONSTRAINT; Schema: refundgraph; Owner: -
--

ALTER TABLE ONLY refundgraph.books
    ADD CONSTRAINT books_pkey PRIMARY KEY (order_id);


--
-- Name: deltas deltas_pkey; Type: CONSTRAINT; Schema: refundgraph; Owner: -
--

ALTER TABLE ONLY refundgraph.deltas
    ADD CONSTRAINT deltas_pkey PRIMARY KEY (run_id, seq);


--
-- Name: entries entries_pkey; Type: CONSTRAINT; Schema: refundgraph; Owner: -
--

ALTER TABLE ONLY refundgraph.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (seq);


--
-- Name: events events_pkey; Type: CONSTRAINT; Schema: refundgraph; Owner: -
--

ALTER TABLE ONLY refundgraph.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (thread_id, id);


--
-- Name: imported_orders imported_orders_pkey; Type: CONSTRAINT; Schema: refundgraph; Owner: -
--

ALTER TABLE ONLY refundgraph.imported_orders
    ADD CONSTRAINT imported_orders_pkey PRIMARY KEY (id);


--
-- Name: installation installation_pkey; Type: CONSTRAINT; Schema: refundgraph; Owner: -
--

ALTER TABLE ONLY refundgraph.installation
    ADD CONSTRAINT installation_pkey PRIMARY KEY (singleton);


--
-- Name: messages messages_pkey; Type: CONSTRAINT; Schema: refundgraph; Owner: -
--

ALTER TABLE ONLY refundgraph.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (thread_id, message_id);


--
-- Name: news news_pkey; Type: CONSTRAINT; Schema: refundgraph; Owner: -
--

ALTER TABLE ONLY refundgraph.news
    ADD CONSTRAINT news_pkey PRIMARY KEY (proposal_id, revision);


--
-- Name: proposals proposals_pkey; Type: CONSTRAINT; Schema: refundgraph; Owner: -
--

ALTER TABLE ONLY refundgraph.proposals
    ADD CONSTRAINT proposals_pkey PRIMARY KEY (id);


--
-- Name: proposals proposals_seq_key; Type: CONSTRAINT; Schema: refundgraph; Owner: -
--

ALTER TABLE ONLY refundgraph.proposals
    ADD CONSTRAINT proposals_seq_key UNIQUE (seq);


--
-- Name: repeats repeats_pkey; Type: CONSTRAINT; Schema: refundgraph; Owner: -
--

ALTER TABLE ONLY refundgraph.repeats
    ADD CONSTRAINT repeats_pkey PRIMARY KEY (order_id, id);


--
-- Name: runs runs_pkey; Type: CONSTRAINT; Schema: refundgraph; Owner: -
--

ALTER TABLE ONLY refundgraph.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (run_id);


--
-- Name: sandbox_refunds sandbox_refunds_pkey; Type: CONSTRAINT; Schema: refundgraph; Owner: -
--

ALTER TABLE ONLY refundgraph.sandbox_refunds
    ADD CONSTRAINT sandbox_refunds_pkey PRIMARY KEY (key);


--
-- Name: threads threads_pkey; Type: CONSTRAINT; Schema: refundgraph; Owner: -
--

ALTER TABLE ONLY refundgraph.threads
    ADD CONSTRAINT threads_pkey PRIMARY KEY (thread_id);


--
-- Name: threads threads_seq_key; Type: CONSTRAINT; Schema: refundgraph; Owner: -
--

ALTER TABLE ONLY refundgraph.threads
    ADD CONSTRAINT threads_seq_key UNIQUE (seq);


--
-- Name: checkpoint_blobs_thread_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX checkpoint_blobs_thread_id_idx ON public.checkpoint_blobs USING btree (thread_id);


--
-- Name: checkpoint_writes_thread_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX checkpoint_writes_thread_id_idx ON public.checkpoint_writes USING btree (thread_id);


--
-- Name: checkpoints_thread_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX checkpoints_thread_id_idx ON public.checkpoints USING btree (thread_id);


--
-- Name: balances_item_idx; Type: INDEX; Schema: refundgraph; Owner: -
--

CREATE INDEX balances_item_idx ON refundgraph.balances USING btree (item) WHERE (item ~~ 'payment:%'::text);


--
-- Name: deltas_thread_id_position_idx; Type: INDEX; Schema: refundgraph; Owner: -
--

CREATE INDEX deltas_thread_id_position_idx ON refundgraph.deltas USING btree (thread_id, "position");


--
-- Name: entries_id_idx; Type: INDEX; Schema: refundgraph; Owner: -
--

CREATE UNIQUE INDEX entries_id_idx ON refundgraph.entries USING btree (id) WHERE (id IS NOT NULL);


--
-- Name: entries_proposal_id_idx; Type: INDEX; Schema: refundgraph; Owner: -
--

CREATE INDEX entries_proposal_id_idx ON refundgraph.entries USING btree (proposal_id);


--
-- Name: imported_orders_by_customer; Type: INDEX; Schema: refundgraph; Owner: -
--

CREATE INDEX imported_orders_by_customer ON refundgraph.imported_orders USING btree (customer_id, dated_at DESC NULLS LAST);


--
-- Name: messages_thread_id_seq_idx; Type: INDEX; Schema: refundgraph; Owner: -
--

CREATE INDEX messages_thread_id_seq_idx ON refundgraph.messages USING btree (thread_id, seq);


--
-- Name: news_thread_id_idx; Type: INDEX; Schema: refundgraph; Owner: -
--

CREATE INDEX news_thread_id_idx ON refundgraph.news USING btree (thread_id);


--
-- Name: one_live_run_per_thread; Type: INDEX; Schema: refundgraph; Owner: -
--

CREATE UNIQUE INDEX one_live_run_per_thread ON refundgraph.runs USING btree (thread_id) WHERE (ended_at IS NULL);


--
-- Name: proposals_customer_id_seq_idx; Type: INDEX; Schema: refundgraph; Owner: -
--

CREATE INDEX proposals_customer_id_seq_idx ON refundgraph.proposals USING btree (customer_id, seq);


--
-- Name: proposals_next_check_at_idx; Type: INDEX; Schema: refundgraph; Owner: -
--

CREATE INDEX proposals_next_check_at_idx ON refundgraph.proposals USING btree (next_check_at) WHERE (next_check_at IS NOT NULL);


--
-- Name: proposals_order_id_seq_idx; Type: INDEX; Schema: refundgraph; Owner: -
--

CREATE INDEX proposals_order_id_seq_idx ON refundgraph.proposals USING btree (order_id, seq);


--
-- Name: proposals_status_seq_idx; Type: INDEX; Schema: refundgraph; Owner: -
--

CREATE INDEX proposals_status_seq_idx ON refundgraph.proposals USING btree (status COLLATE "C", seq);


--
-- Name: proposals_thread_id_idx; Type: INDEX; Schema: refundgraph; Owner: -
--

CREATE INDEX proposals_thread_id_idx ON refundgraph.proposals USING btree (thread_id) WHERE (status = ANY ('{awaiting_approval,approved,paying,pending,unknown,needs_review}'::text[]));


--
-- Name: proposals_thread_id_seq_idx; Type: INDEX; Schema: refundgraph; Owner: -
--

CREATE INDEX proposals_thread_id_seq_idx ON refundgraph.proposals USING btree (thread_id, seq);


--
-- Name: runs_thread_id_started_at_idx; Type: INDEX; Schema: refundgraph; Owner: -
--

CREATE INDEX runs_thread_id_started_at_idx ON refundgraph.runs USING btree (thread_id, started_at);


--
-- Name: sandbox_refunds_payment_reference_idx; Type: INDEX; Schema: refundgraph; Owner: -
--

CREATE INDEX sandbox_refunds_payment_reference_idx ON refundgraph.sandbox_refunds USING btree (payment_reference);


--
-- Name: statements_order_id_md5_idx; Type: INDEX; Schema: refundgraph; Owner: -
--

CREATE UNIQUE INDEX statements_order_id_md5_idx ON refundgraph.statements USING btree (order_id, md5(((line_ids)::text || (facts)::text)));


--
-- Name: threads_customer_id_seq_idx; Type: INDEX; Schema: refundgraph; Owner: -
--

CREATE INDEX threads_customer_id_seq_idx ON refundgraph.threads USING btree (customer_id, seq);


--
-- Name: threads_forked_from_idx; Type: INDEX; Schema: refundgraph; Owner: -
--

CREATE INDEX threads_forked_from_idx ON refundgraph.threads USING btree (forked_from) WHERE (forked_from IS NOT NULL);


--
-- Name: threads_seq_idx; Type: INDEX; Schema: refundgraph; Owner: -
--

CREATE INDEX threads_seq_idx ON refundgraph.threads USING btree (seq) WHERE (needs_person IS NOT NULL);


--
-- Name: unnumbered_entries; Type: INDEX; Schema: refundgraph; Owner: -
--

CREATE INDEX unnumbered_entries ON refundgraph.entries USING btree (seq) WHERE (id IS NULL);


--
-- Name: entries entries_are_kept; Type: TRIGGER; Schema: refundgraph; Owner: -
--

CREATE TRIGGER entries_are_kept BEFORE TRUNCATE ON refundgraph.entries FOR EACH STATEMENT EXECUTE FUNCTION refundgraph.refuse_change('A ledger entry never changes.');


--
-- Name: entries entries_never_change; Type: TRIGGER; Schema: refundgraph; Owner: -
--

CREATE TRIGGER entries_never_change BEFORE DELETE OR UPDATE OF seq, proposal_id, kind, status, by, note, at, recorded_at ON refundgraph.entries FOR EACH ROW EXECUTE FUNCTION refundgraph.refuse_change('A ledger entry never changes.');


--
-- Name: proposals facts_only_lose_their_words; Type: TRIGGER; Schema: refundgraph; Owner: -
--

CREATE TRIGGER facts_only_lose_their_words BEFORE UPDATE OF facts ON refundgraph.proposals FOR EACH ROW WHEN ((new.facts <> refundgraph.without_words(old.facts))) EXECUTE FUNCTION refundgraph.refuse_change('A proposal never changes.');


--
-- Name: proposals only_known_moves; Type: TRIGGER; Schema: refundgraph; Owner: -
--

CREATE TRIGGER only_known_moves BEFORE UPDATE OF status, decision ON refundgraph.proposals FOR EACH ROW EXECUTE FUNCTION refundgraph.move_proposal();


--
-- Name: proposals proposals_are_kept; Type: TRIGGER; Schema: refundgraph; Owner: -
--

CREATE TRIGGER proposals_are_kept BEFORE TRUNCATE ON refundgraph.proposals FOR EACH STATEMENT EXECUTE FUNCTION refundgraph.refuse_change('A proposal never changes.');


--
-- Name: proposals proposals_begin_undecided; Type: TRIGGER; Schema: refundgraph; Owner: -
--

CREATE TRIGGER proposals_begin_undecided BEFORE INSERT ON refundgraph.proposals FOR EACH ROW WHEN ((new.status <> 'awaiting_approval'::text)) EXECUTE FUNCTION refundgraph.refuse_change('A proposal begins by awaiting approval.');


--
-- Name: proposals terms_never_change; Type: TRIGGER; Schema: refundgraph; Owner: -
--

CREATE TRIGGER terms_never_change BEFORE DELETE OR UPDATE OF id, seq, thread_id, hosted, origin, order_id, customer_id, amount_minor, currency, tax_minor, shipping_minor, lines, items, evidence, checks, flags, outside_minor, needs_supervisor, exception, lowered, requested_by, requested_at, created_at, expires_at ON refundgraph.proposals FOR EACH ROW EXECUTE FUNCTION refundgraph.refuse_change('A proposal never changes.');


--
-- PostgreSQL database dump complete
--


