"""HTTP: authenticate, validate, call the broker."""
