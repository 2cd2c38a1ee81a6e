"""A Postgres connection that does not wait for ever, and that lets go of a server it cannot use."""

from typing import Any

import psycopg
import sqlalchemy as sa
from psycopg import errors
from psycopg.abc import PQGen


class Driver(psycopg.Connection[Any]):
    # Seconds for the answer to a statement. TCP alone would not notice a frozen server or proxy.
    patience: float | None = None

    def wait[T](self, gen: PQGen[T], interval: float = 0.1, timeout: float | None = None) -> T:
        try:
            return super().wait(gen, interval, self.patience if timeout is None else timeout)
        except psycopg.OperationalError:
            if self.pgconn.transaction_status == psycopg.pq.TransactionStatus.ACTIVE:
                self.close()
            raise
        except (errors.ReadOnlySqlTransaction, errors.IdleInTransactionSessionTimeout) as error:
            # The first is a primary that has become a standby. A new connection finds the other.
            self.close()
            raise psycopg.OperationalError(str(error)) from None


def take_time(connection: sa.Connection) -> None:
    """Let the rest of this transaction's statements run for as long as they need."""
    if isinstance(driver := connection.connection.driver_connection, Driver) and driver.patience:
        connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
        driver.patience = None
