-- The customer's id in lower case, if it is an email address. Such an id matches in any capitals.
ALTER TABLE refundgraph.imported_orders ADD COLUMN email text COLLATE "C";
CREATE INDEX imported_orders_by_email ON refundgraph.imported_orders (email)
    WHERE email IS NOT NULL;

-- These find the other spellings of such an address.
CREATE INDEX proposals_by_folded_customer ON refundgraph.proposals (lower(customer_id COLLATE "C"))
    WHERE customer_id ~ '[A-Z]';
CREATE INDEX threads_by_folded_customer ON refundgraph.threads (lower(customer_id COLLATE "C"))
    WHERE customer_id ~ '[A-Z]';

-- Customers who have been erased. An import keeps only these attributes of their orders.
CREATE TABLE refundgraph.imported_erasures (
    customer_id text PRIMARY KEY,
    kept_attributes text[] NOT NULL
);
