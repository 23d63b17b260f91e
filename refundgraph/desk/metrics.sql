-- What the database knows for the metrics. It reads no proposal that has ended.
CREATE OR REPLACE FUNCTION refundgraph.read_metrics(a jsonb)
RETURNS jsonb LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN jsonb_build_object(
        'proposals', ARRAY(
            SELECT to_jsonb(totals) FROM (
                SELECT status, currency, count(*), sum(amount_minor) AS amount_minor,
                    extract(epoch FROM (a ->> 'at')::timestamptz - min(CASE status
                        WHEN 'awaiting_approval' THEN created_at
                        ELSE (claim ->> 'first_sent_at')::timestamptz
                    END)) AS oldest_seconds
                FROM refundgraph.proposals WHERE refundgraph.is_active(status)
                GROUP BY status, currency
                UNION ALL
                SELECT status, currency, sum(count), sum(amount_minor), 0
                FROM refundgraph.proposal_totals GROUP BY status, currency
            ) totals
        ),
        'seconds_since_sweep', refundgraph.seconds_since_sweep(a),
        'paused', EXISTS (SELECT FROM refundgraph.pauses WHERE resumed_at IS NULL),
        'needing_person', (SELECT count(*) FROM refundgraph.threads WHERE needs_person IS NOT NULL),
        'notice_failures', (SELECT failures FROM refundgraph.notifier),
        'notice_seconds', (
            SELECT extract(epoch FROM clock_timestamp() - least(
                CASE WHEN notice IS NOT NULL THEN happened_at END,
                (SELECT recorded_at FROM refundgraph.person_calls ORDER BY seq LIMIT 1),
                (SELECT recorded_at FROM refundgraph.entries WHERE id = last_entry_id + 1),
                (SELECT recorded_at FROM refundgraph.entries WHERE id IS NULL ORDER BY seq LIMIT 1)
            )) FROM refundgraph.notifier
        )
    );
END $$;
