"""Faults under load, held against what the callers were told."""
