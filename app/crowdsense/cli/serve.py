"""`crowdsense serve`."""

import shlex

from sqlalchemy.exc import DBAPIError

from crowdsense import logs
from crowdsense.errors import CannotStart
from crowdsense.server import serve
from crowdsense.settings import Settings
from crowdsense.store.database import STATEMENT_SECONDS, open_database
from crowdsense.store.migrate import migrate


def run(host: str, port: int) -> None:
    settings = Settings()
    logs.start(settings.log_level)
    database = open_database(settings.database(), patience=STATEMENT_SECONDS)
    try:
        migrate(database)
    except DBAPIError as error:
        message = f"The database at {database.location()} cannot be opened: {error.orig}"
        raise CannotStart(message) from None

    def announce(bound: int) -> None:
        url = f"http://[{host}]:{bound}" if ":" in host else f"http://{host}:{bound}"
        print(
            f"CrowdSense is serving at {url}",
            f"  Dashboard      {url}/",
            f"  API reference  {url}/docs",
            f"  Data           {database.location()}",
            f"  Admin token    {_token_source(settings)}",
            sep="\n",
            flush=True,
        )

    serve(settings, database, host, port, announce)


def _token_source(settings: Settings) -> str:
    if settings.admin_token:
        return "the value of CROWDSENSE_ADMIN_TOKEN"
    return f"cat {shlex.quote(str(settings.token_file()))}"
