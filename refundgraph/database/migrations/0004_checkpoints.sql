-- Checkpoints move out of the stock saver's tables, which a host may also use, into our own.

LOCK TABLE refundgraph.threads, refundgraph.runs, refundgraph.proposals;

DROP FUNCTION IF EXISTS
    refundgraph.add_deltas, refundgraph.add_event, refundgraph.add_repeat,
    refundgraph.add_statement, refundgraph.advance_run, refundgraph.await_commit,
    refundgraph.bind_provider, refundgraph.cancel_run, refundgraph.create_thread,
    refundgraph.dead_runs, refundgraph.delete_draft, refundgraph.drop_checkpoints,
    refundgraph.due_proposals, refundgraph.end_run, refundgraph.entry_json, refundgraph.erase_text,
    refundgraph.erase_thread, refundgraph.fork_thread, refundgraph.give_up_run,
    refundgraph.give_way, refundgraph.hasten_checks, refundgraph.holds_thread,
    refundgraph.import_begin, refundgraph.import_differing, refundgraph.import_forgotten,
    refundgraph.import_repeated, refundgraph.import_store, refundgraph.imported_order,
    refundgraph.imported_orders_of, refundgraph.is_committed, refundgraph.latest_proposals,
    refundgraph.list_entries, refundgraph.list_messages, refundgraph.list_proposals,
    refundgraph.list_runs, refundgraph.list_threads, refundgraph.load_checkpoint,
    refundgraph.lock_book, refundgraph.mark_told, refundgraph.missed_by_run, refundgraph.move_head,
    refundgraph.note_sweep, refundgraph.open_run, refundgraph.proposal_json,
    refundgraph.prune_checkpoints, refundgraph.prune_threads, refundgraph.purge_deltas,
    refundgraph.read_book, refundgraph.read_events, refundgraph.read_head,
    refundgraph.read_proposal, refundgraph.read_run, refundgraph.read_thread,
    refundgraph.refunded_payments, refundgraph.renew_leases, refundgraph.run_json,
    refundgraph.sandbox_list, refundgraph.sandbox_refund, refundgraph.save_checkpoints,
    refundgraph.save_fragment, refundgraph.save_writes, refundgraph.seconds_since_sweep,
    refundgraph.take_idle_thread, refundgraph.thread_entries, refundgraph.thread_json,
    refundgraph.thread_proposals, refundgraph.threads_with_news, refundgraph.void_approvals,
    refundgraph.watch_thread, refundgraph.write_ledger;

-- The tables are like the stock saver's, but not their names: a role named refundgraph has our schema
-- on its search path, so a stock saver that runs as that role would take them for its own.
CREATE TABLE refundgraph.thread_checkpoints (
    thread_id text NOT NULL,
    checkpoint_ns text NOT NULL DEFAULT '',
    checkpoint_id text NOT NULL,
    parent_checkpoint_id text,
    -- At least the small values, and the versions of those in `thread_blobs`.
    checkpoint jsonb NOT NULL,
    metadata jsonb NOT NULL,
    -- The rest of the checkpoint, compressed. Null where `checkpoint` has all of it.
    packed bytea,
    PRIMARY KEY (thread_id, checkpoint_ns, checkpoint_id)
);

CREATE TABLE refundgraph.thread_blobs (
    thread_id text NOT NULL,
    checkpoint_ns text NOT NULL DEFAULT '',
    channel text NOT NULL,
    version text NOT NULL,
    type text NOT NULL,
    blob bytea,
    PRIMARY KEY (thread_id, checkpoint_ns, channel, version)
);

CREATE TABLE refundgraph.thread_writes (
    thread_id text NOT NULL,
    checkpoint_ns text NOT NULL DEFAULT '',
    checkpoint_id text NOT NULL,
    task_id text NOT NULL,
    task_path text NOT NULL DEFAULT '',
    idx integer NOT NULL,
    channel text NOT NULL,
    type text,
    blob bytea NOT NULL,
    PRIMARY KEY (thread_id, checkpoint_ns, checkpoint_id, task_id, idx)
);

-- Whether our saver wrote a checkpoint of one of our threads. A host may use the same thread id,
-- even for our graph, but then it names no run of ours and has the stock saver's longer versions.
CREATE FUNCTION refundgraph.was_saved_by_us(thread text, checkpoint jsonb, metadata jsonb)
RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT EXISTS (
        SELECT FROM refundgraph.threads WHERE thread_id = thread AND (
            EXISTS (SELECT FROM refundgraph.runs WHERE run_id = metadata ->> 'run_id')
            OR (forked_from IS NOT NULL AND metadata ->> 'source' = 'fork')
            OR (
                SELECT bool_and(value ~ '^[0-9]{7}[.][0-9a-f]{8}$')
                FROM jsonb_each_text(checkpoint -> 'channel_versions')
            )
        )
    )
$$;

DO $$
DECLARE
    search_path text := current_setting('search_path');
    candidate regnamespace;
    has_our_heads boolean := false;
BEGIN
    IF NOT EXISTS (SELECT FROM refundgraph.threads WHERE checkpoint_id IS NOT NULL) THEN
        RETURN;
    END IF;

    -- The stock tables are wherever the first release's search path put them, and the role that
    -- migrates may have another.
    FOR candidate IN
        SELECT relnamespace FROM pg_class
        WHERE relname = 'checkpoint_blobs' AND relkind = 'r'
            AND has_schema_privilege(relnamespace, 'USAGE') AND has_table_privilege(oid, 'SELECT')
        ORDER BY pg_table_is_visible(oid) DESC, oid
    LOOP
        PERFORM set_config('search_path', candidate::text, true);
        has_our_heads := EXISTS (
            SELECT FROM refundgraph.threads JOIN checkpoints USING (thread_id, checkpoint_id)
        );
        EXIT WHEN has_our_heads;
    END LOOP;
    IF NOT has_our_heads THEN
        RAISE 'the table "checkpoints" that holds its threads'' state is missing, or closed to %',
            current_user USING HINT = 'Restore it, or migrate as the role that owns it.';
    END IF;

    INSERT INTO refundgraph.thread_checkpoints
    SELECT thread_id, checkpoint_ns, checkpoint_id, parent_checkpoint_id, checkpoint, metadata
    FROM checkpoints WHERE refundgraph.was_saved_by_us(thread_id, checkpoint, metadata);

    -- A run could go on from a host's checkpoint. That one is copied, and stays the host's.
    INSERT INTO refundgraph.thread_checkpoints
    SELECT thread_id, checkpoint_ns, checkpoint_id, parent_checkpoint_id, checkpoint, metadata
    FROM checkpoints JOIN (
        SELECT thread_id, checkpoint_id FROM refundgraph.threads
        UNION SELECT thread_id, resume_checkpoint_id FROM refundgraph.runs
        UNION SELECT thread_id, checkpoint_id FROM refundgraph.messages
    ) named USING (thread_id, checkpoint_id)
    WHERE checkpoint_ns = ''
    ON CONFLICT DO NOTHING;
    ANALYZE refundgraph.thread_checkpoints;

    UPDATE refundgraph.thread_checkpoints c SET parent_checkpoint_id = NULL
    WHERE parent_checkpoint_id IS NOT NULL AND NOT EXISTS (
        SELECT FROM refundgraph.thread_checkpoints
        WHERE (thread_id, checkpoint_ns, checkpoint_id)
            = (c.thread_id, c.checkpoint_ns, c.parent_checkpoint_id)
    );

    INSERT INTO refundgraph.thread_blobs
    SELECT thread_id, checkpoint_ns, channel, version, type, blob FROM checkpoint_blobs
    WHERE (thread_id, checkpoint_ns, channel, version) IN (
        SELECT thread_id, checkpoint_ns, key, value
        FROM refundgraph.thread_checkpoints, jsonb_each_text(checkpoint -> 'channel_versions')
    );
    ANALYZE refundgraph.thread_blobs;

    INSERT INTO refundgraph.thread_writes
    SELECT thread_id, checkpoint_ns, checkpoint_id, task_id, task_path, idx, channel, type, blob
    FROM checkpoint_writes
    JOIN refundgraph.thread_checkpoints USING (thread_id, checkpoint_ns, checkpoint_id);

    -- Delete ours, but not those that a host's checkpoint descends from.
    WITH RECURSIVE kept AS (
        SELECT thread_id, checkpoint_ns, c.checkpoint_id, parent_checkpoint_id
        FROM checkpoints c JOIN refundgraph.threads USING (thread_id)
        WHERE NOT refundgraph.was_saved_by_us(thread_id, checkpoint, metadata)
        UNION
        SELECT p.thread_id, p.checkpoint_ns, p.checkpoint_id, p.parent_checkpoint_id
        FROM kept JOIN checkpoints p ON (p.thread_id, p.checkpoint_ns, p.checkpoint_id)
            = (kept.thread_id, kept.checkpoint_ns, kept.parent_checkpoint_id)
    ), moved AS (
        SELECT thread_id, checkpoint_ns, checkpoint_id FROM refundgraph.thread_checkpoints
        EXCEPT SELECT thread_id, checkpoint_ns, checkpoint_id FROM kept
    ), writes AS (
        DELETE FROM checkpoint_writes
        WHERE (thread_id, checkpoint_ns, checkpoint_id) IN (SELECT * FROM moved)
    )
    DELETE FROM checkpoints WHERE (thread_id, checkpoint_ns, checkpoint_id) IN (SELECT * FROM moved);

    DELETE FROM checkpoint_blobs b USING refundgraph.thread_blobs copied
    WHERE (b.thread_id, b.checkpoint_ns, b.channel, b.version)
            = (copied.thread_id, copied.checkpoint_ns, copied.channel, copied.version)
        AND NOT EXISTS (
            SELECT FROM checkpoints
            WHERE (thread_id, checkpoint_ns) = (b.thread_id, b.checkpoint_ns)
                AND checkpoint -> 'channel_versions' ->> b.channel = b.version
        );

    PERFORM set_config('search_path', search_path, true);
END $$;

DROP FUNCTION refundgraph.was_saved_by_us;

-- Shut out the first release's processes. Their live runs are fenced off and left to the sweep.
WITH live AS (
    UPDATE refundgraph.runs SET lease_until = now() WHERE ended_at IS NULL RETURNING thread_id
)
UPDATE refundgraph.threads SET epoch = epoch + 1 WHERE thread_id IN (SELECT thread_id FROM live);

-- Later releases name themselves in each statement. The first is known by how its statements begin.
CREATE FUNCTION refundgraph.refuse_first_release() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF starts_with(current_query(), 'SELECT set_config(''enable_seqscan'', ''off'', true), ') THEN
        RAISE cannot_connect_now USING
            MESSAGE = 'it has been upgraded by a newer refundgraph. Upgrade this process.';
    END IF;
    RETURN NULL;
END $$;

CREATE TRIGGER not_by_first_release BEFORE INSERT ON refundgraph.threads
EXECUTE FUNCTION refundgraph.refuse_first_release();
CREATE TRIGGER not_by_first_release BEFORE INSERT OR UPDATE ON refundgraph.proposals
EXECUTE FUNCTION refundgraph.refuse_first_release();
CREATE TRIGGER not_by_first_release BEFORE UPDATE ON refundgraph.installation
EXECUTE FUNCTION refundgraph.refuse_first_release();
