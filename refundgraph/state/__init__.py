"""The records that the rest of the product passes around, and the graph's state. No I/O."""
