"""From the user's target to the bar that an item's risk has to get under.

A decision's risk is one less its confidence. Mean risk moves roughly in step with the bar, so the
ratio of the two so far says which bar gives the risk allowed. What earlier decisions spent too much
or too little is made up over those to come.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from crowdsense.engine.learning import Example

_FIRST_RATIO, _FIRST_WEIGHT = 1.5, 10
# Of the risk allowed, the least and the most that is aimed for while making up.
_LEAST, _MOST = 0.5, 2.2
_HORIZON, _HORIZON_GROWTH = 25, 0.4
# Decisions older than about this many have no more say.
_MEMORY = 3_000
# The model's own word counts as much as this many errors in audits.
_TRUST = 6


@dataclass(frozen=True)
class Steering:
    target: float = 0.0
    decisions: float = 0.0
    # Sums over those decisions, the later counting more.
    risks: float = 0.0
    bars: float = 0.0
    # The risk that was allowed and not taken.
    slack: float = 0.0
    # In audits, the errors that the model expected, and those that there were.
    foreseen: float = 0.0
    found: float = 0.0

    def allowed(self, target: float) -> float:
        """The mean risk, as the model sees it, that keeps the target."""
        return (1 - target) * (self.foreseen + _TRUST) / (self.found + _TRUST)

    def bar(self, target: float) -> float:
        if not (allowed := self.allowed(target)):
            return 0
        now = self._aimed_at(target)
        wanted = allowed + now.slack / now._horizon
        first = _FIRST_WEIGHT * allowed
        ratio = (now.bars + first * _FIRST_RATIO) / (now.risks + first)
        return min(min(max(wanted, _LEAST * allowed), _MOST * allowed) * ratio, 1)

    def after(self, target: float, ended: Sequence[Example]) -> Self:
        judged = [(1 - e.confidence, e.agreed) for e in ended if e.confidence is not None]
        if not judged:
            return self
        now, count = self._aimed_at(target), len(judged)
        risk, allowed = sum(risk for risk, _ in judged), self.allowed(target)
        kept = now.decisions / (now.decisions + count)
        # More slack or debt than can be made up would linger long after its cause.
        most = allowed * (now._horizon + count) * (_MOST - 1)
        audited = [(risk, agreed) for risk, agreed in judged if agreed is not None]
        fade = _MEMORY / (_MEMORY + len(audited))
        return type(self)(
            target,
            min(now.decisions + count, _MEMORY),
            now.risks * kept + risk,
            now.bars * kept + count * self.bar(target),
            min(max(now.slack + count * allowed - risk, -most), most),
            self.foreseen * fade + sum(risk for risk, _ in audited),
            self.found * fade + sum(not agreed for _, agreed in audited),
        )

    def _aimed_at(self, target: float) -> Self:
        """A new target owes nothing to the old one."""
        return self if target == self.target else type(self)(target)

    @property
    def _horizon(self) -> float:
        return _HORIZON + _HORIZON_GROWTH * self.decisions
