"""Numbers on their way into a form's fields and back, without losing a digit."""

from dataclasses import dataclass
from decimal import Decimal
from typing import ClassVar

from pydantic import TypeAdapter

from crowdsense.schemas import limits
from crowdsense.schemas.fields import Input, Money
from crowdsense.web.forms import Form, Unfit, validate

_MONEY = TypeAdapter[Decimal](Money)


class _Typed(Input):
    number: float


@dataclass(frozen=True)
class Span:
    UNITS: ClassVar = {"seconds": 1, "minutes": 60, "hours": 3_600, "days": 86_400}

    amount: str
    unit: str


def exact(value: Decimal | float | None) -> str:
    """With no exponent, and no zeros to spare."""
    return "" if value is None else _MONEY.dump_python(Decimal(str(value)), mode="json")


def span(seconds: float) -> Span:
    """In the largest unit of which it is a whole number."""
    whole = [unit for unit, size in Span.UNITS.items() if seconds % size == 0]
    unit = whole[-1] if whole else "seconds"
    return Span(exact(seconds / Span.UNITS[unit]), unit)


def seconds(form: Form, name: str) -> float:
    unit = form.text(f"{name}_unit")
    if unit not in Span.UNITS:
        raise Unfit(name, "Choose a unit.")
    found = float(_typed(form, name) * Span.UNITS[unit])
    if not 0 < found <= limits.TIMEOUT_SECONDS:
        longest = span(limits.TIMEOUT_SECONDS)
        raise Unfit(name, f"Enter more than 0, and at most {longest.amount} {longest.unit}.")
    return found


def percentage(share: float) -> str:
    return exact(Decimal(str(share)) * 100)


def share(form: Form, name: str) -> float:
    """From a percentage."""
    typed = _typed(form, name, sign="%")
    if not 0 <= typed <= 100:
        raise Unfit(name, "Enter a percentage from 0 to 100.")
    return float(typed / 100)


def _typed(form: Form, name: str, sign: str = "") -> Decimal:
    """As a decimal, since in floats 1.1 hours are not 3,960 seconds."""
    text = form.text(name).strip().removesuffix(sign).strip()
    try:
        number = validate(_Typed, {"number": text}).number
    except Unfit as unfit:
        raise Unfit(name, unfit.why) from None
    # Read as a decimal, the exponent of a zero could be too large to work with.
    return Decimal(text) if number else Decimal(0)
