"""What /metrics shows. No label holds a user's text, so the number of series is fixed."""

from prometheus_client import Counter, Gauge, Histogram, disable_created_metrics

_SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30, 120)

disable_created_metrics()  # type: ignore[no-untyped-call]

REQUESTS = Histogram(
    "crowdsense_request_seconds",
    "HTTP requests, until the end of their answer. Long polls include their wait.",
    ("method", "route", "status"),
    buckets=_SECONDS,
)
IN_HAND = Gauge("crowdsense_requests_in_hand", "Requests not yet answered, long polls included.")
LONG_POLLS = Gauge("crowdsense_long_polls", "Requests that wait for an ask or an event.")
QUEUED = Gauge("crowdsense_queued_commands", "Commands that wait for their project's turn.")
EVENTS = Counter("crowdsense_events", "Events that this process has committed.", ("type",))
GROUP_SIZE = Histogram(
    "crowdsense_group_commands",
    "Commands that share a transaction.",
    buckets=(1, 2, 4, 8, 16, 32, 64, 128, 256),
)
GROUP_SECONDS = Histogram(
    "crowdsense_group_seconds",
    "A group's transaction, with its wait for the lock and the disk.",
    buckets=_SECONDS,
)
DATABASE_UP = Gauge("crowdsense_database_up", "1 if the database has answered in the last seconds.")
FITS = Histogram(
    "crowdsense_fit_seconds",
    "Fits of a model and rounds of pairs.",
    ("outcome",),
    buckets=_SECONDS,
)
WEBHOOK_ATTEMPTS = Counter(
    "crowdsense_webhook_attempts", "Requests to webhooks' receivers.", ("outcome",)
)
