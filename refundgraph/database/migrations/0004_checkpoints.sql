-- Our own names for the checkpoint tables.
CREATE VIEW refundgraph.thread_checkpoints AS SELECT * FROM checkpoints;
CREATE VIEW refundgraph.thread_blobs AS SELECT * FROM checkpoint_blobs;
CREATE VIEW refundgraph.thread_writes AS SELECT * FROM checkpoint_writes;
