-- One row per order: the lock that every change to its refunds takes, and a count of them.
CREATE TABLE refundgraph.books (
    order_id text PRIMARY KEY,
    version integer NOT NULL
) WITH (fillfactor = 80);

CREATE TABLE refundgraph.proposals (
    id text PRIMARY KEY,
    seq bigserial UNIQUE,
    thread_id text NOT NULL,
    hosted boolean NOT NULL,
    origin text NOT NULL,
    order_id text NOT NULL,
    customer_id text NOT NULL,
    amount_minor bigint NOT NULL CHECK (amount_minor > 0),
    currency text NOT NULL,
    tax_minor bigint NOT NULL,
    shipping_minor bigint NOT NULL,
    lines jsonb NOT NULL,
    items jsonb NOT NULL,
    evidence jsonb NOT NULL,
    facts jsonb NOT NULL,
    checks jsonb NOT NULL,
    flags jsonb NOT NULL,
    outside_minor bigint NOT NULL,
    needs_supervisor boolean NOT NULL,
    exception boolean NOT NULL,
    lowered boolean NOT NULL,
    requested_by text NOT NULL,
    requested_at timestamptz NOT NULL,
    created_at timestamptz NOT NULL,
    expires_at timestamptz NOT NULL,

    -- Only what follows may change.
    status text NOT NULL,
    status_reason text,
    decision jsonb,
    claim jsonb,
    receipts jsonb NOT NULL,
    revision integer NOT NULL,
    notice integer NOT NULL,
    tries integer NOT NULL,
    -- By the business clock.
    next_check_at timestamptz,
    -- By the database's clock: when it was last handed to the provider, and for how long.
    claimed_at timestamptz,
    deadline timestamptz,

    CONSTRAINT nothing_is_paid_without_approval CHECK (
        status <> ALL ('{approved,paying,pending,unknown,needs_review,completed}')
        OR coalesce((decision ->> 'approved')::boolean, false)
    ),
    CONSTRAINT done_means_a_receipt CHECK (status <> 'completed' OR receipts <> '[]')
) WITH (fillfactor = 80);
CREATE INDEX ON refundgraph.proposals (order_id, seq);
CREATE INDEX ON refundgraph.proposals (thread_id, seq);
CREATE INDEX ON refundgraph.proposals (customer_id, seq);
-- The collation keeps queries about one thread or order off this index.
CREATE INDEX ON refundgraph.proposals (status COLLATE "C", seq);
CREATE INDEX ON refundgraph.proposals (next_check_at) WHERE next_check_at IS NOT NULL;

-- Open, or claimed and not yet settled.
CREATE FUNCTION refundgraph.is_active(status text) RETURNS boolean LANGUAGE sql IMMUTABLE AS $$
    SELECT status = ANY ('{awaiting_approval,approved,paying,pending,unknown,needs_review}')
$$;
CREATE INDEX ON refundgraph.proposals (thread_id)
WHERE status = ANY ('{awaiting_approval,approved,paying,pending,unknown,needs_review}');

-- What is reserved or refunded of each line, each payment and the shipping. A trigger keeps it.
CREATE TABLE refundgraph.balances (
    order_id text NOT NULL,
    item text NOT NULL,
    taken bigint NOT NULL,
    cap bigint NOT NULL,
    PRIMARY KEY (order_id, item),
    CONSTRAINT refunds_stay_within_what_was_paid CHECK (taken BETWEEN 0 AND cap)
);
CREATE INDEX ON refundgraph.balances (item) WHERE item LIKE 'payment:%';

CREATE TABLE refundgraph.entries (
    seq bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    -- Given after the commit, by the first reader, so that no entry appears behind a cursor.
    id bigint,
    proposal_id text NOT NULL,
    kind text NOT NULL,
    status text NOT NULL,
    by text,
    note text,
    at timestamptz NOT NULL,
    recorded_at timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE INDEX ON refundgraph.entries (proposal_id);
CREATE UNIQUE INDEX ON refundgraph.entries (id) WHERE id IS NOT NULL;
CREATE INDEX unnumbered_entries ON refundgraph.entries (seq) WHERE id IS NULL;

-- Changes that a thread has yet to hear of. Publishing one deletes its row, in the same commit.
CREATE TABLE refundgraph.news (
    proposal_id text NOT NULL,
    revision integer NOT NULL,
    thread_id text NOT NULL,
    -- Waits for the thread's next turn, where other news has the sweep start one.
    quiet boolean NOT NULL DEFAULT false,
    PRIMARY KEY (proposal_id, revision)
);
CREATE INDEX ON refundgraph.news (thread_id);

-- What each cancel answered about money.
CREATE TABLE refundgraph.stops (
    thread_id text NOT NULL,
    by text NOT NULL,
    payment text NOT NULL,
    recorded_at timestamptz NOT NULL DEFAULT clock_timestamp()
);

CREATE TABLE refundgraph.statements (
    order_id text NOT NULL,
    line_ids jsonb NOT NULL,
    facts jsonb NOT NULL
);
CREATE UNIQUE INDEX ON refundgraph.statements (order_id, md5(line_ids::text || facts::text));

CREATE TABLE refundgraph.repeats (
    order_id text NOT NULL,
    id text NOT NULL,
    proposal_id text NOT NULL,
    PRIMARY KEY (order_id, id)
);

-- The sandbox provider's own record. The ledger never reads it.
CREATE TABLE refundgraph.sandbox_refunds (
    key text PRIMARY KEY,
    seq bigint GENERATED ALWAYS AS IDENTITY,
    payment_reference text NOT NULL,
    amount_minor bigint NOT NULL
);
CREATE INDEX ON refundgraph.sandbox_refunds (payment_reference);

CREATE FUNCTION refundgraph.without_words(facts jsonb) RETURNS jsonb LANGUAGE sql IMMUTABLE AS $$
    SELECT coalesce(jsonb_object_agg(key, value || '{"words": ""}'), '{}') FROM jsonb_each(facts)
$$;

CREATE FUNCTION refundgraph.refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE check_violation USING MESSAGE = TG_ARGV[0];
END $$;

CREATE TRIGGER terms_never_change
BEFORE DELETE OR UPDATE OF
    id, seq, thread_id, hosted, origin, order_id, customer_id, amount_minor, currency, tax_minor,
    shipping_minor, lines, items, evidence, checks, flags, outside_minor, needs_supervisor,
    exception, lowered, requested_by, requested_at, created_at, expires_at
ON refundgraph.proposals
FOR EACH ROW EXECUTE FUNCTION refundgraph.refuse_change('A proposal never changes.');

CREATE TRIGGER facts_only_lose_their_words
BEFORE UPDATE OF facts ON refundgraph.proposals
FOR EACH ROW WHEN (NEW.facts <> refundgraph.without_words(OLD.facts))
EXECUTE FUNCTION refundgraph.refuse_change('A proposal never changes.');

CREATE TRIGGER proposals_begin_undecided
BEFORE INSERT ON refundgraph.proposals
FOR EACH ROW WHEN (NEW.status <> 'awaiting_approval')
EXECUTE FUNCTION refundgraph.refuse_change('A proposal begins by awaiting approval.');

CREATE TRIGGER entries_never_change
BEFORE DELETE OR UPDATE OF seq, proposal_id, kind, status, by, note, at, recorded_at
ON refundgraph.entries
FOR EACH ROW EXECUTE FUNCTION refundgraph.refuse_change('A ledger entry never changes.');

CREATE TRIGGER proposals_are_kept BEFORE TRUNCATE ON refundgraph.proposals
EXECUTE FUNCTION refundgraph.refuse_change('A proposal never changes.');

CREATE TRIGGER entries_are_kept BEFORE TRUNCATE ON refundgraph.entries
EXECUTE FUNCTION refundgraph.refuse_change('A ledger entry never changes.');

-- Allow only the moves of the state machine. A claim takes from the balances; a failure gives back.
CREATE FUNCTION refundgraph.move_proposal() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    direction integer;
BEGIN
    IF NEW.decision IS DISTINCT FROM OLD.decision
        AND 'awaiting_approval' NOT IN (OLD.status, NEW.status)
    THEN
        RAISE check_violation USING MESSAGE = 'A decision never changes.';
    ELSIF NEW.status = OLD.status THEN
        RETURN NEW;
    ELSIF NOT NEW.status = ANY (CASE OLD.status
        WHEN 'awaiting_approval' THEN '{approved,rejected,expired,superseded,stale}'
        WHEN 'approved' THEN '{awaiting_approval,paying,expired,superseded,stale}'
        WHEN 'paying' THEN '{pending,unknown,needs_review,completed,failed}'
        WHEN 'unknown' THEN '{paying,pending,needs_review,completed,failed}'
        WHEN 'pending' THEN '{needs_review,completed,failed}'
        WHEN 'needs_review' THEN '{pending,completed,failed}'
        WHEN 'completed' THEN '{needs_review,failed}'
        ELSE '{}'
    END::text[]) THEN
        RAISE check_violation USING
            MESSAGE = format('A proposal cannot go from %s to %s.', OLD.status, NEW.status);
    END IF;

    IF OLD.status = 'approved' AND NEW.status = 'paying' THEN
        direction := 1;
        IF NEW.amount_minor IS DISTINCT FROM (
            SELECT sum((payout ->> 'amount_minor')::bigint)
            FROM jsonb_array_elements(NEW.claim -> 'payouts') payout
        ) THEN
            RAISE check_violation USING MESSAGE = 'The payouts must add up to the proposal.';
        END IF;
    ELSIF NEW.status = 'failed' THEN
        direction := -1;
    ELSE
        RETURN NEW;
    END IF;

    INSERT INTO refundgraph.balances AS b (order_id, item, taken, cap)
    SELECT NEW.order_id, item, quantity, (NEW.claim -> 'caps' ->> item)::bigint
    FROM (
        SELECT 'line:' || key, value::bigint FROM jsonb_each_text(NEW.lines)
        UNION ALL
        SELECT 'payment:' || (payout ->> 'payment_reference'), (payout ->> 'amount_minor')::bigint
        FROM jsonb_array_elements(NEW.claim -> 'payouts') payout
        UNION ALL
        SELECT 'shipping', NEW.shipping_minor WHERE NEW.shipping_minor > 0
    ) AS taking (item, quantity)
    ON CONFLICT (order_id, item) DO UPDATE
    SET taken = b.taken + direction * excluded.taken,
        cap = CASE direction WHEN 1 THEN excluded.cap ELSE b.cap END;
    RETURN NEW;
END $$;

CREATE TRIGGER only_known_moves
BEFORE UPDATE OF status, decision ON refundgraph.proposals
FOR EACH ROW EXECUTE FUNCTION refundgraph.move_proposal();
