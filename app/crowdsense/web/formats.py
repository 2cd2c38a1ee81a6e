"""Numbers and times as people read them. Templates have these as filters."""

from collections.abc import Callable
from datetime import UTC, datetime
from decimal import Decimal

from markupsafe import Markup

from crowdsense.schemas.questions import Scale

NONE = "\N{EN DASH}"
_TYPED_DIGITS = 10
_SUFFIXES = ("", "k", "M", "B", "T")
_UNITS = (("days", 86_400), ("h", 3_600), ("min", 60))


def number(value: float | None, digits: int = 0) -> str:
    return NONE if value is None else f"{value:,.{digits}f}"


def brief(value: float) -> str:
    """Three digits, for a chart."""
    rounded = Decimal(f"{value:.3g}")
    thousands = min(max(rounded.adjusted() // 3, 0), len(_SUFFIXES) - 1)
    return f"{rounded.scaleb(-3 * thousands).normalize():,f}{_SUFFIXES[thousands]}"


def figure(value: str | float, scale: Scale | None) -> str:
    """An answer, with no commas, since it may be a year.

    One with more digits than people type is an estimate, and keeps those that matter on the scale.
    """
    exact = Decimal(f"{float(value):z.15g}").normalize()
    if scale and len(exact.as_tuple().digits) > _TYPED_DIGITS:
        finest = min(filter(None, ((scale.max - scale.min) / 10, scale.tolerance, scale.step)))
        places = max(2 - Decimal(str(finest)).adjusted(), 0)
        exact = Decimal(f"{float(value):z.{places}f}").normalize()
    return f"{exact:f}"


def brief_percent(share: float) -> str:
    return f"{brief(100 * share)}%"


def count(value: int, noun: str) -> str:
    return f"{value:,} {noun}{'' if value == 1 else 's'}"


def percent(share: float | None, digits: int = 0) -> str:
    """Rounding never makes it look like all, or like none."""
    if share is None:
        return NONE
    # The end of an interval can miss 0 or 1 by a float's last bit.
    share, step = round(share, 14), 10.0**-digits
    shown = min(max(100 * share, step), 100 - step) if 0 < share < 1 else 100 * share
    return f"{'<' if 0 < 100 * share < step / 2 else ''}{shown:z,.{digits}f}%"


def money(value: Decimal | float | None) -> str:
    """In the user's own unit, which the service does not know."""
    if value is None:
        return NONE
    if value < 0:
        return f"-{money(-value)}"
    # Two places at the least, and three digits where it is under 1.
    places = 2 - Decimal(value).adjusted()
    whole, _, fraction = f"{value:,.{max(places, 2)}f}".partition(".")
    return f"{whole}.{fraction.rstrip('0'):0<2}"


def duration(seconds: float | None) -> str:
    if seconds is None:
        return NONE
    for unit, size in _UNITS:
        if seconds >= 2 * size:
            return f"{seconds / size:,.0f} {unit}"
    if seconds < 0.1:
        return "<0.1 s"
    return f"{seconds:.{1 if seconds < 10 else 0}f} s"


def ago(moment: datetime | None) -> str:
    if moment is None:
        return NONE
    seconds = (datetime.now(UTC) - moment).total_seconds()
    span = duration(round(abs(seconds)))
    text = "just now" if abs(seconds) < 10 else f"{span} ago" if seconds > 0 else f"in {span}"
    return Markup('<time datetime="{}">{}</time>').format(moment.isoformat(), text)


def when(moment: datetime | None) -> str:
    """In UTC, until the page's script puts it in the reader's zone."""
    if moment is None:
        return NONE
    tag = Markup('<time datetime="{}" data-local="full">{:%Y-%m-%d %H:%M:%S} UTC</time>')
    return tag.format(moment.isoformat(), moment)


def clip(text: str, most: int = 60) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}\N{HORIZONTAL ELLIPSIS}"


FILTERS: dict[str, Callable[..., str]] = {
    each.__name__: each
    for each in (number, figure, count, percent, money, duration, ago, when, clip)
}
