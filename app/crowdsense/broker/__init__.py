"""Use cases. Each takes a transaction that is already open, and none commits."""
