ALTER TABLE refundgraph.proposals
    ADD money_only boolean NOT NULL DEFAULT false,
    ADD deductions jsonb NOT NULL DEFAULT '{}',
    ADD deduction_cites jsonb NOT NULL DEFAULT '{}',
    ADD refund_to text,
    ADD pay_after jsonb NOT NULL DEFAULT '{}',
    ADD reviewed boolean NOT NULL DEFAULT false,
    -- Only what follows may change.
    ADD confirmations jsonb NOT NULL DEFAULT '{}',
    ADD held_until timestamptz,
    ADD declined text,
    ADD resolution jsonb,
    ADD closure jsonb;

-- Name what earlier proposals kept back.
UPDATE refundgraph.proposals p SET deductions = jsonb_build_object(
    CASE WHEN lowered THEN 'Lowered by staff' ELSE 'Already refunded' END, kept_minor
)
FROM (
    SELECT id, shipping_minor - amount_minor + (
        SELECT sum((item ->> 'value_minor')::bigint) FROM jsonb_array_elements(items) item
    ) AS kept_minor
    FROM refundgraph.proposals
) kept
WHERE p.id = kept.id AND kept_minor > 0;

CREATE TRIGGER added_terms_never_change
BEFORE UPDATE OF money_only, deductions, deduction_cites, refund_to, pay_after, reviewed
ON refundgraph.proposals
FOR EACH ROW EXECUTE FUNCTION refundgraph.refuse_change('A proposal never changes.');

-- Whether a proposal counts towards the limits: approved, on its way, or paid.
CREATE FUNCTION refundgraph.is_committed(status text) RETURNS boolean LANGUAGE sql IMMUTABLE AS $$
    SELECT status IN ('approved', 'paying', 'pending', 'unknown', 'needs_review', 'completed')
$$;

-- Each halt of all payments. `at` is by the business clock, the other times by the database's.
CREATE TABLE refundgraph.pauses (
    by text NOT NULL,
    at timestamptz NOT NULL,
    reason text NOT NULL,
    paused_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    resumed_by text,
    resumed_at timestamptz
);
CREATE UNIQUE INDEX ON refundgraph.pauses ((true)) WHERE resumed_at IS NULL;

-- The daily limit sums over this, which is by the business clock. Older claims no longer count,
-- but the metrics give the age of those that are unsettled.
ALTER TABLE refundgraph.proposals ADD first_sent_at timestamptz;
UPDATE refundgraph.proposals SET first_sent_at = (claim ->> 'first_sent_at')::timestamptz
WHERE claimed_at > now() - interval '2 days'
    OR status IN ('paying', 'pending', 'unknown', 'needs_review');
CREATE INDEX ON refundgraph.proposals (currency, first_sent_at) WHERE first_sent_at IS NOT NULL;

-- The holds that a sweep may find to be over.
CREATE INDEX ON refundgraph.proposals (next_check_at)
WHERE status = 'approved' AND status_reason IN ('daily_limit', 'awaiting_other_part');

-- Reads of one order pass over the proposals that lapsed, however many there are.
CREATE INDEX ON refundgraph.proposals (order_id)
WHERE status <> ALL ('{expired,superseded,stale}');

UPDATE refundgraph.proposals p
SET resolution = jsonb_build_object('by', e.by, 'at', e.at, 'note', e.note)
FROM refundgraph.entries e
WHERE p.status_reason = 'resolved' AND p.status IN ('completed', 'failed')
    AND e.proposal_id = p.id AND e.kind = p.status AND e.by IS NOT NULL;

-- A failed refund is no longer owed if its lines have been proposed again since.
UPDATE refundgraph.proposals failed SET closure = (
    SELECT jsonb_build_object(
        'by', requested_by, 'at', created_at, 'note', 'Asked for again.', 'retried_as', id
    )
    FROM refundgraph.proposals later
    WHERE later.order_id = failed.order_id AND later.seq > failed.seq AND later.lines @> failed.lines
    ORDER BY seq LIMIT 1
) WHERE status = 'failed';

-- All that a new proposal needs to know of the unpaid ones before it, in one row for each line.
CREATE TABLE refundgraph.line_histories (
    order_id text NOT NULL,
    line_id text NOT NULL,
    -- Every fact ever stated about the line, such as 'unopened=true'.
    stated text[] NOT NULL,
    lowered_minor bigint,
    -- The flag for the last time that staff took the line off a refund.
    flag text,
    failed_quantity bigint NOT NULL DEFAULT 0,
    -- What a successor may inherit from the latest of them, until the line's next claim.
    quantity bigint NOT NULL DEFAULT 0,
    requested_at timestamptz,
    renewable_until timestamptz,
    confirmations jsonb NOT NULL DEFAULT '{}',
    PRIMARY KEY (order_id, line_id)
);

-- `facts` maps names to booleans, or to objects with a `value`.
CREATE FUNCTION refundgraph.remember_facts(the_order text, line_ids text[], facts jsonb)
RETURNS void LANGUAGE sql AS $$
    INSERT INTO refundgraph.line_histories AS h (order_id, line_id, stated)
    SELECT the_order, line_id, ARRAY(
        SELECT key || '=' || coalesce(value -> 'value', value)::text FROM jsonb_each(facts) ORDER BY 1
    )
    FROM unnest(line_ids) line_id ORDER BY line_id
    ON CONFLICT (order_id, line_id) DO UPDATE
    SET stated = ARRAY(SELECT DISTINCT unnest(h.stated || excluded.stated) ORDER BY 1)
    WHERE NOT h.stated @> excluded.stated
$$;

-- Fold a proposal that has just been claimed, or has ended unpaid, into its lines' histories.
CREATE FUNCTION refundgraph.remember_proposal(p refundgraph.proposals)
RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    ended_unpaid boolean := p.status IN ('rejected', 'expired', 'superseded', 'stale', 'failed');
    is_inherited boolean := ended_unpaid AND p.status <> 'rejected'
        AND p.status_reason IS DISTINCT FROM 'withdrawn';
BEGIN
    IF ended_unpaid THEN
        PERFORM refundgraph.remember_facts(p.order_id, ARRAY(SELECT jsonb_object_keys(p.lines)), p.facts);
    END IF;
    UPDATE refundgraph.line_histories
    SET lowered_minor = CASE WHEN ended_unpaid AND p.lowered THEN p.amount_minor ELSE lowered_minor END,
        failed_quantity = failed_quantity + CASE p.status WHEN 'failed' THEN line.value::bigint ELSE 0 END,
        quantity = CASE WHEN is_inherited THEN line.value::bigint ELSE 0 END,
        requested_at = p.requested_at,
        -- A request that came to nothing keeps its date for as long again as its proposal was open.
        renewable_until = CASE WHEN p.status <> 'superseded'
            THEN coalesce(p.held_until, p.expires_at) + (p.expires_at - p.created_at) END,
        confirmations = p.confirmations
    FROM jsonb_each_text(p.lines) line
    WHERE order_id = p.order_id AND line_id = line.key;
END $$;

DO $$
DECLARE
    p refundgraph.proposals;
BEGIN
    PERFORM refundgraph.remember_facts(order_id, ARRAY(SELECT jsonb_array_elements_text(line_ids)), facts)
    FROM refundgraph.statements;
    FOR p IN
        SELECT * FROM refundgraph.proposals
        WHERE status NOT IN ('awaiting_approval', 'approved') AND order_id IN (
            SELECT order_id FROM refundgraph.proposals
            WHERE status IN ('rejected', 'expired', 'superseded', 'stale', 'failed')
        )
        ORDER BY seq
    LOOP
        PERFORM refundgraph.remember_proposal(p);
    END LOOP;
END $$;
DROP TABLE refundgraph.statements;

CREATE FUNCTION refundgraph.after_proposal_closes() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM refundgraph.remember_proposal(NEW);
    RETURN NULL;
END $$;

CREATE TRIGGER lines_keep_their_history
AFTER UPDATE OF status ON refundgraph.proposals
FOR EACH ROW WHEN (
    NEW.status <> OLD.status AND NEW.status IN ('rejected', 'expired', 'superseded', 'stale', 'failed')
)
EXECUTE FUNCTION refundgraph.after_proposal_closes();

-- A claim needs its checks. It also locks its payments: across all the orders that name one, the
-- refunds stay within the largest amount listed, or the `shared:` cap that a supervisor approved.
-- This is a trigger and not a constraint, so that a payment that was overpaid earlier can stay.
CREATE FUNCTION refundgraph.after_claim() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    reference text;
BEGIN
    IF NOT NEW.confirmations ?& ARRAY(SELECT jsonb_object_keys(NEW.pay_after)) THEN
        RAISE check_violation USING MESSAGE = 'Nothing is paid before its checks are confirmed.';
    END IF;
    FOR reference IN
        SELECT payout ->> 'payment_reference' FROM jsonb_array_elements(NEW.claim -> 'payouts') payout
        ORDER BY 1
    LOOP
        PERFORM pg_advisory_xact_lock(hashtext('refundgraph.payment'), hashtext(reference));
        IF (
            SELECT sum(taken) > greatest(max(cap), (NEW.claim -> 'caps' ->> ('shared:' || reference))::bigint)
            FROM refundgraph.balances
            WHERE item LIKE 'payment:%' AND item = 'payment:' || reference AND taken > 0
        ) THEN
            RAISE 'shared_payment';
        END IF;
    END LOOP;
    PERFORM refundgraph.remember_proposal(NEW);
    RETURN NULL;
END $$;

CREATE TRIGGER claims_respect_checks_and_payments
AFTER UPDATE OF status ON refundgraph.proposals
FOR EACH ROW WHEN (OLD.status = 'approved' AND NEW.status = 'paying')
EXECUTE FUNCTION refundgraph.after_claim();
