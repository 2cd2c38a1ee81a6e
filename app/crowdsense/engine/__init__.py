"""Whom to ask and when to stop. Values in, values out: no I/O, clock or global randomness."""
