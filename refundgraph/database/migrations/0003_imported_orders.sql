-- Orders from a shop's own export. The ledger never depends on this table.
CREATE TABLE refundgraph.imported_orders (
    id text PRIMARY KEY,
    customer_id text NOT NULL,
    dated_at timestamptz,  -- when it was placed, else when it was delivered
    body json NOT NULL     -- the Order; json keeps the text, so an unchanged one compares equal
);

CREATE INDEX imported_orders_by_customer
    ON refundgraph.imported_orders (customer_id, dated_at DESC NULLS LAST);
