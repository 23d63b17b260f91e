-- Python decides each change from what it read. These apply it only if that is still true.

-- Lock an order and count a change to it. With `expected`, refuse if it has changed since.
CREATE OR REPLACE FUNCTION refundgraph.lock_order(the_order text, expected integer)
RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    reached integer;
BEGIN
    INSERT INTO refundgraph.books AS b VALUES (the_order, 1)
    ON CONFLICT (order_id) DO UPDATE SET version = b.version + 1
    RETURNING version INTO reached;
    IF reached <> expected + 1 THEN
        RAISE 'outdated';
    END IF;
END $$;

-- Apply changes to the proposals of one order, each with its entry and its row in the outbox.
CREATE OR REPLACE FUNCTION refundgraph.write_ledger(a jsonb) RETURNS jsonb LANGUAGE plpgsql AS $$
DECLARE
    change jsonb;
    p refundgraph.proposals;
    allowance jsonb := a -> 'allowance';
    spellings text[];
BEGIN
    PERFORM refundgraph.lock_order(a ->> 'order_id', (a ->> 'version')::integer);
    IF a ->> 'send_seconds' IS NOT NULL THEN
        PERFORM pg_advisory_xact_lock_shared(hashtext('refundgraph.pause'));
        IF refundgraph.is_paused() THEN
            RAISE 'outdated';
        END IF;
    END IF;
    FOR change IN SELECT jsonb_array_elements(a -> 'changes') LOOP
        p := jsonb_populate_record(NULL::refundgraph.proposals, change -> 'proposal');
        IF change ->> 'kind' = 'proposed' THEN
            p.seq := nextval('refundgraph.proposals_seq_seq');
            INSERT INTO refundgraph.proposals VALUES (p.*);
        ELSE
            UPDATE refundgraph.proposals
            SET status = p.status, status_reason = p.status_reason, decision = p.decision,
                claim = p.claim, receipts = p.receipts, revision = p.revision, notice = p.notice,
                tries = p.tries, next_check_at = p.next_check_at, confirmations = p.confirmations,
                held_until = p.held_until, declined = p.declined, resolution = p.resolution,
                closure = p.closure, first_sent_at = (p.claim ->> 'first_sent_at')::timestamptz,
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
        PERFORM pg_advisory_xact_lock(
            hashtext('refundgraph.customer'), hashtext(lower((allowance ->> 'customer_id') COLLATE "C"))
        );
        spellings := refundgraph.customer_spellings(allowance ->> 'customer_id');
        IF (allowance ->> 'amount_minor')::bigint < (
            SELECT sum(amount_minor) FROM refundgraph.proposals
            WHERE customer_id = ANY (spellings)
                AND currency = allowance ->> 'currency'
                AND refundgraph.is_committed(status)
                AND (decision ->> 'at')::timestamptz >= (allowance ->> 'since')::timestamptz
        ) THEN
            RAISE 'over_allowance';
        END IF;
    END IF;
    RETURN NULL;
END $$;

-- Keep facts that led to no proposal, so that a changed answer can be flagged.
CREATE OR REPLACE FUNCTION refundgraph.add_facts(a jsonb) RETURNS jsonb LANGUAGE plpgsql AS $$
BEGIN
    PERFORM refundgraph.lock_order(a ->> 'order_id', NULL);
    PERFORM refundgraph.remember_facts(
        a ->> 'order_id', ARRAY(SELECT jsonb_array_elements_text(a -> 'line_ids')), a -> 'facts'
    );
    RETURN NULL;
END $$;

CREATE OR REPLACE FUNCTION refundgraph.flag_lines(a jsonb) RETURNS jsonb LANGUAGE plpgsql AS $$
BEGIN
    UPDATE refundgraph.line_histories SET flag = a ->> 'flag'
    WHERE order_id = a ->> 'order_id' AND a -> 'line_ids' ? line_id;
    RETURN NULL;
END $$;

CREATE OR REPLACE FUNCTION refundgraph.add_repeat(a jsonb) RETURNS jsonb LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO refundgraph.repeats VALUES (a ->> 'order_id', a ->> 'id', a ->> 'proposal_id')
    ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;

-- Takes [proposal id, revision] pairs.
CREATE OR REPLACE FUNCTION refundgraph.mark_notified(a jsonb) RETURNS jsonb LANGUAGE plpgsql AS $$
DECLARE
    pair jsonb;
BEGIN
    FOR pair IN SELECT jsonb_array_elements(a) LOOP
        DELETE FROM refundgraph.news
        WHERE proposal_id = pair ->> 0 AND revision <= (pair ->> 1)::integer;
    END LOOP;
    RETURN NULL;
END $$;

-- The money half of a cancel: void the thread's unclaimed approvals, except those that await a
-- check, then say whether money has moved or still may.
-- A claim that is under way holds its order's lock, so it is either waited for or shut out.
CREATE OR REPLACE FUNCTION refundgraph.void_approvals(a jsonb) RETURNS jsonb LANGUAGE plpgsql AS $$
DECLARE
    thread text := a ->> 'thread_id';
    orders text[] := ARRAY(
        SELECT DISTINCT order_id FROM refundgraph.proposals
        WHERE thread_id = thread AND NOT hosted AND refundgraph.is_active(status)
        ORDER BY order_id
    );
    answer text;
    has_voided boolean;
BEGIN
    PERFORM FROM refundgraph.books WHERE order_id = ANY (orders) ORDER BY order_id FOR NO KEY UPDATE;
    WITH voided AS (
        UPDATE refundgraph.proposals
        SET status = 'awaiting_approval', status_reason = 'approval_voided', decision = NULL,
            revision = revision + 1, notice = revision + 1, tries = 0,
            next_check_at = coalesce(held_until, expires_at)
        WHERE thread_id = thread AND NOT hosted AND status = 'approved'
            AND status_reason IS DISTINCT FROM 'awaiting_check'
        RETURNING id, order_id, status, revision
    ), counted AS (
        UPDATE refundgraph.books SET version = version + 1
        WHERE order_id IN (SELECT order_id FROM voided)
    ), entered AS (
        INSERT INTO refundgraph.entries (proposal_id, kind, status, by, at)
        SELECT id, 'approval_voided', status, a ->> 'by', (a ->> 'at')::timestamptz FROM voided
    )
    INSERT INTO refundgraph.news SELECT id, revision, thread, true FROM voided;
    has_voided := FOUND;

    INSERT INTO refundgraph.stops (thread_id, by, payment)
    SELECT thread, a ->> 'by', CASE WHEN EXISTS (
        SELECT FROM refundgraph.proposals
        WHERE thread_id = thread AND NOT hosted AND (
            claimed_at >= (a ->> 'since')::timestamptz
            OR status IN ('paying', 'pending', 'unknown', 'needs_review')
        )
    ) THEN 'handed_to_provider' WHEN EXISTS (
        SELECT FROM refundgraph.proposals
        WHERE thread_id = thread AND NOT hosted AND status = 'approved'
            AND status_reason = 'awaiting_check'
    ) THEN 'held' ELSE 'none' END
    RETURNING payment INTO answer;
    PERFORM refundgraph.record_cancel_answer(a ->> 'run_id', answer, has_voided);
    RETURN to_jsonb(answer);
END $$;
