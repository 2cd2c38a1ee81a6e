"""Column types that give the same values from Postgres and from SQLite."""

from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

import sqlalchemy as sa

from crowdsense.store.costs import Spending


class Moment(sa.TypeDecorator[datetime]):
    """A time in UTC. SQLite drops the zone, and Postgres answers in the session's."""

    impl = sa.DateTime(timezone=True)
    cache_ok = True

    def process_result_value(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and (value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC))


class Money(sa.TypeDecorator[Decimal]):
    """An exact amount. It is text because SQLite keeps other fractions as floats."""

    impl = sa.Text
    cache_ok = True

    def process_bind_param(self, value: Decimal | None, dialect: sa.Dialect) -> str | None:
        return None if value is None else str(value)

    def process_result_value(self, value: str | None, dialect: sa.Dialect) -> Decimal | None:
        return None if value is None else Decimal(value)


class Sums(sa.TypeDecorator[Spending]):
    """As JSON, with each amount of money as text."""

    impl = sa.JSON
    cache_ok = True

    def process_result_value(self, value: Any, dialect: sa.Dialect) -> Spending:
        return Spending.from_json(value)
