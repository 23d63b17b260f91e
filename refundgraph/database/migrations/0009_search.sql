-- The staff's queue that a proposal is in, or null.
CREATE FUNCTION refundgraph.queue_of(status text, closure jsonb)
RETURNS text LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE
        WHEN status = 'awaiting_approval' THEN 'approval'
        WHEN status = 'approved' THEN 'held'
        WHEN status IN ('paying', 'pending', 'unknown') THEN 'sent'
        WHEN status = 'needs_review' THEN 'review'
        WHEN status = 'failed' AND closure IS NULL THEN 'failed'
    END
$$;
CREATE INDEX proposals_by_queue ON refundgraph.proposals (refundgraph.queue_of(status, closure), seq)
WHERE refundgraph.queue_of(status, closure) IS NOT NULL;

-- Whether a thread is in the queue `person`. Refunds in trouble have queues of their own.
CREATE FUNCTION refundgraph.waits_for_person(reason text) RETURNS boolean LANGUAGE sql IMMUTABLE AS $$
    SELECT reason IS NOT NULL AND reason NOT IN ('refund_failed', 'refund_needs_review')
$$;

-- An id as a search compares it: people leave out a leading "#", and type in any case.
CREATE FUNCTION refundgraph.search_key(id text) RETURNS text LANGUAGE sql IMMUTABLE AS $$
    SELECT lower(ltrim(id, '#'))
$$;
CREATE INDEX proposals_by_order_key
ON refundgraph.proposals (refundgraph.search_key(order_id) COLLATE "C", seq DESC);
CREATE INDEX proposals_by_customer_key
ON refundgraph.proposals (refundgraph.search_key(customer_id) COLLATE "C", seq DESC);
CREATE INDEX threads_by_customer_key
ON refundgraph.threads (refundgraph.search_key(customer_id) COLLATE "C", seq DESC);

CREATE FUNCTION refundgraph.receipt_references(receipts jsonb)
RETURNS jsonb LANGUAGE sql IMMUTABLE AS $$
    SELECT jsonb_path_query_array(receipts, '$[*].reference')
$$;
CREATE INDEX proposals_by_receipt
ON refundgraph.proposals USING gin (refundgraph.receipt_references(receipts) jsonb_path_ops)
WITH (fastupdate = off) WHERE receipts <> '[]';

-- How far a thread's customer, and its staff as a team, have read.
CREATE TABLE refundgraph.read_marks (
    thread_id text NOT NULL,
    by_staff boolean NOT NULL,
    message_seq bigint NOT NULL,
    PRIMARY KEY (thread_id, by_staff)
);
