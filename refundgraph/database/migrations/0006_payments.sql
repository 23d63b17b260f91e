ALTER TABLE refundgraph.proposals
    ADD money_only boolean NOT NULL DEFAULT false,
    ADD deductions jsonb NOT NULL DEFAULT '{}',
    ADD deduction_cites jsonb NOT NULL DEFAULT '{}',
    ADD refund_to text,
    ADD pay_after jsonb NOT NULL DEFAULT '{}',
    -- Only what follows may change.
    ADD confirmations jsonb NOT NULL DEFAULT '{}',
    ADD held_until timestamptz,
    ADD declined text,
    ADD resolution jsonb,
    ADD closure jsonb;

CREATE TRIGGER added_terms_never_change
BEFORE UPDATE OF money_only, deductions, deduction_cites, refund_to, pay_after
ON refundgraph.proposals
FOR EACH ROW EXECUTE FUNCTION refundgraph.refuse_change('A proposal never changes.');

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
