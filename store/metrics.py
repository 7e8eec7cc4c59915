"""What this process counts for Prometheus. No label ever names a person or a record."""

from prometheus_client import Counter, Gauge, Histogram

REMINDER_LATENESS = Histogram(
    "adjutant_reminder_lateness_seconds",
    "From when a reminder was due until Telegram took it.",
    buckets=(0.25, 0.5, 1, 2, 5, 15, 60, 300, 1800),
)
QUEUE_DEPTH = Gauge("adjutant_queue_depth", "What waits in Redis, for all processes.", ["queue"])
REDIS_UP = Gauge("adjutant_redis_up", "Whether Redis answered during this scrape.")
UPDATES = Counter("adjutant_updates", "Telegram's updates that were handled.", ["outcome"])
REQUESTS = Counter("adjutant_requests", "Requests answered.", ["method", "route", "status"])
REQUEST_TIME = Histogram(
    "adjutant_request_seconds",
    "How long an answer took, apart from live streams.",
    buckets=(0.005, 0.02, 0.05, 0.1, 0.25, 1, 5),
)
