-- The proposals that are due, in random order so that several processes share them out.
-- `kind` chooses: money that is approved or unsettled, proposals to expire, or paid ones to watch.
CREATE OR REPLACE FUNCTION refundgraph.due_for_sweep(a jsonb)
RETURNS jsonb LANGUAGE plpgsql STABLE SET plan_cache_mode = force_custom_plan AS $$
DECLARE
    at timestamptz := (a ->> 'at')::timestamptz;
    paused boolean := EXISTS (SELECT FROM refundgraph.pauses WHERE resumed_at IS NULL);
BEGIN
    RETURN to_jsonb(ARRAY(
        SELECT id FROM (
            SELECT id, status, status_reason, held_until, hosted, thread_id
            FROM refundgraph.proposals WHERE next_check_at <= at
            UNION
            SELECT id, status, status_reason, held_until, hosted, thread_id
            FROM refundgraph.proposals WHERE status COLLATE "C" = 'paying' AND deadline < now()
        ) p
        WHERE a ->> 'kind' = CASE status
                WHEN 'awaiting_approval' THEN 'expiring' WHEN 'completed' THEN 'paid' ELSE 'money'
            END
            -- An approval is left alone while a pause holds it, or a run that will pay it is live.
            AND (status <> 'approved' OR (
                (paused AND status_reason = 'paused' AND held_until > at) IS NOT TRUE
                AND (hosted OR NOT EXISTS (
                    SELECT FROM refundgraph.runs r
                    WHERE r.thread_id = p.thread_id AND ended_at IS NULL
                        AND refundgraph.holds_thread(r)
                ))
            ))
        ORDER BY random()
    ));
END $$;
