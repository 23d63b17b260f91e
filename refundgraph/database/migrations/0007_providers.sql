-- The providers that this database belongs to.
CREATE TABLE refundgraph.providers (
    name text PRIMARY KEY,
    -- By the business clock: when its account was last searched for reversals, and last tried.
    watched_at timestamptz,
    watch_tried_at timestamptz
);

INSERT INTO refundgraph.providers (name)
SELECT provider FROM refundgraph.installation
WHERE provider <> 'sandbox' OR (provider = 'sandbox' AND EXISTS (SELECT FROM refundgraph.proposals));

-- The ids by which a webhook may name a claim: its payments, and the provider's ids of its refunds.
CREATE FUNCTION refundgraph.claim_references(claim jsonb) RETURNS jsonb LANGUAGE sql IMMUTABLE AS $$
    SELECT jsonb_path_query_array(claim, '$.payouts[*].payment_reference')
        || jsonb_path_query_array(claim, '$.payouts[*].reference ? (@ != null)')
$$;

CREATE INDEX ON refundgraph.proposals USING gin (refundgraph.claim_references(claim))
WHERE status = ANY ('{pending,unknown,needs_review,completed}');
