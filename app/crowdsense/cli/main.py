"""The commands. Each imports what it needs when run, to keep --help quick."""

import os
import sys
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated
lazy from importlib.metadata import version

import typer

from crowdsense.cli import (
    calibrate_command,
    rank_command,
    replay_command,
    simulate_command,
    transfer_commands,
)
from crowdsense.cli.options import plain_errors
lazy from crowdsense.cli.backup import run_backup, run_restore
lazy from crowdsense.cli.demo import run as run_demo
lazy from crowdsense.cli.serve import run as run_serve
lazy from crowdsense.cli.verify import run as run_verify
lazy from crowdsense.settings import Settings

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    # A rich traceback can print local variables, and those include tokens.
    pretty_exceptions_enable=False,
)


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"crowdsense {version('crowdsense')}")
        raise typer.Exit


@app.callback()
def main(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Get a crowd's answer for a fraction of the votes."""
    # The model's matrices are small. Threads only slow them, and take cores from other work.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A label or a plot's frame may have characters that the terminal's encoding lacks.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


@app.command()
def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
) -> None:
    """Migrate the database if needed, then serve the API and the pages."""
    with plain_errors():
        run_serve(host, port)


@app.command()
def admin_token() -> None:
    """Print the admin's token, generating it if there is none yet."""
    with plain_errors():
        typer.echo(Settings().root_token())


@app.command()
def verify(
    projects: Annotated[list[str] | None, typer.Argument(help="Default: all of them.")] = None,
) -> None:
    """Recompute every count and the money spent from the record. Exits with 1 on any difference.

    It reads the database of CROWDSENSE_DATABASE_URL, changes nothing, and can run beside a service.
    """
    with plain_errors():
        sound = run_verify(projects or [])
    raise typer.Exit(0 if sound else 1)


@app.command()
def backup(file: Annotated[Path, typer.Argument(help="A new file, such as backup.db.")]) -> None:
    """Copy all the data, as of one moment, into a SQLite file.

    It reads the database of CROWDSENSE_DATABASE_URL, changes nothing, and can run beside a service.
    """
    with plain_errors():
        run_backup(file)


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(help="A backup, or a service's own SQLite file.")],
) -> None:
    """Load a backup into the database of CROWDSENSE_DATABASE_URL, which must hold no data.

    This is also the way from SQLite to Postgres. It stores all or nothing.
    """
    with plain_errors():
        run_restore(file)


@app.command()
def demo(
    items: Annotated[int, typer.Option(min=1, max=100_000, help="Items to decide.")] = 1000,
    labelers: Annotated[int, typer.Option(min=3, max=1000, help="The size of the crowd.")] = 15,
    epsilon: Annotated[float, typer.Option(min=0, max=1000, help="More buys more votes.")] = 0.2,
    seed: Annotated[int, typer.Option(min=0, max=2**31, help="The same seed, the same run.")] = 1,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 0,
    live: Annotated[
        bool, typer.Option(help="After the first run, keep the crowd voting until Ctrl-C.")
    ] = True,
) -> None:
    """Watch a simulated crowd at work, and join it. It runs on a scratch database."""
    with plain_errors():
        run_demo(items, labelers, epsilon, seed, port, live)


app.command()(replay_command.replay)
app.command()(calibrate_command.calibrate)
app.command()(rank_command.rank)
app.command()(simulate_command.simulate)
app.command("import")(transfer_commands.import_file)
app.command()(transfer_commands.export)
