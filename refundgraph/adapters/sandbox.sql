-- A repeated key gives the refund that it made the first time.
CREATE OR REPLACE FUNCTION refundgraph.sandbox_refund(a jsonb) RETURNS jsonb LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO refundgraph.sandbox_refunds (key, payment_reference, amount_minor)
    VALUES (a ->> 'key', a ->> 'payment_reference', (a ->> 'amount_minor')::bigint)
    ON CONFLICT DO NOTHING;
    RETURN (SELECT to_jsonb(r) FROM refundgraph.sandbox_refunds r WHERE key = a ->> 'key');
END $$;

CREATE OR REPLACE FUNCTION refundgraph.sandbox_list(a jsonb) RETURNS jsonb LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN to_jsonb(ARRAY(
        SELECT to_jsonb(r) FROM refundgraph.sandbox_refunds r
        WHERE payment_reference = a ->> 'payment_reference' ORDER BY seq
    ));
END $$;
