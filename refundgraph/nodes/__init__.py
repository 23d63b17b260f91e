"""The graph's nodes. Each makes one transition, and each may run twice."""
