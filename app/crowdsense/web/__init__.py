"""The dashboard and the labeling page. Thin, like the API: check who asks, call the broker."""
