"""Tables in the terminal."""

from rich import box
from rich.console import Console
from rich.table import Column, Table


def plain_console() -> Console:
    # Labels and column names are the user's text, so nothing here is read as markup.
    return Console(highlight=False, markup=False, emoji=False)


def table(first: str, *figures: str, caption: str | None = None) -> Table:
    return Table(
        Column(first, overflow="fold"),
        *(Column(name, justify="right", no_wrap=True) for name in figures),
        box=box.SIMPLE_HEAD,
        caption=caption,
        caption_justify="left",
        pad_edge=False,
        collapse_padding=True,
    )
