-- The providers that this database has been opened with.
CREATE TABLE refundgraph.providers (
    name text PRIMARY KEY,
    has_refunds boolean NOT NULL DEFAULT false,
    -- By the business clock: when its account was last searched for reversals, and last tried.
    watched_at timestamptz,
    watch_tried_at timestamptz
);

INSERT INTO refundgraph.providers (name, has_refunds)
SELECT provider, EXISTS (SELECT FROM refundgraph.proposals WHERE claim <> 'null')
FROM refundgraph.installation
WHERE provider <> 'sandbox' OR (provider = 'sandbox' AND EXISTS (SELECT FROM refundgraph.proposals));

CREATE FUNCTION refundgraph.note_providers() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE refundgraph.providers SET has_refunds = true
    WHERE NOT has_refunds AND jsonb_path_query_array(NEW.claim, '$.payouts[*].provider') ? name;
    RETURN NULL;
END $$;

CREATE TRIGGER claims_note_their_providers
AFTER UPDATE OF status ON refundgraph.proposals
FOR EACH ROW WHEN (NEW.status = 'paying') EXECUTE FUNCTION refundgraph.note_providers();

-- Whether it has been opened with a shop's own orders. The first release did not record that, so
-- it is read from proposals for any order but that release's samples.
ALTER TABLE refundgraph.installation ADD has_own_orders boolean NOT NULL DEFAULT false;
UPDATE refundgraph.installation SET has_own_orders = EXISTS (
    SELECT FROM refundgraph.proposals
    WHERE order_id <> ALL ('{4790,4821,4835,4842,4850,5107}') OR customer_id <> ALL ('{c-1001,c-1002}')
);

-- The ids by which a webhook may name a claim: its payments, and the provider's ids of its refunds.
CREATE FUNCTION refundgraph.claim_references(claim jsonb) RETURNS jsonb LANGUAGE sql IMMUTABLE AS $$
    SELECT jsonb_path_query_array(claim, '$.payouts[*].payment_reference')
        || jsonb_path_query_array(claim, '$.payouts[*].reference ? (@ != null)')
$$;

CREATE INDEX ON refundgraph.proposals USING gin (refundgraph.claim_references(claim))
WHERE status = ANY ('{pending,unknown,needs_review,completed}');
