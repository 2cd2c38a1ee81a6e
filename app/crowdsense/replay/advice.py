"""Which of the settings tried to use, and what to watch out for."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from crowdsense.replay.crowds import Crowd
from crowdsense.replay.questions import project_fields
from crowdsense.replay.trials import Result

# How far under the target a label's own agreement has to be to get a mention.
_LABEL_GAP = 0.03
_FEW_ITEMS = 100


@dataclass(frozen=True)
class Advice:
    choice: Result | None
    text: str
    # The fields that give a project the choice, on this kind of question.
    project: dict[str, Any] | None = None


def amount(money: float) -> str:
    """Three digits or more. The unit is the user's, so a price can be of any size."""
    return f"{Decimal(f'{money:.2e}'):f}" if 0 < money < 100 else f"{money:,.0f}"


def futility(crowd: Crowd) -> str | None:
    """Why no replay of this crowd can show anything, if that is so."""
    # Not `crowd.majorities`, which would go through all of a large file for the sake of a sample.
    decisive = any(crowd.kind.answer(cast.values()) is not None for cast in crowd.votes.values())
    if decisive and crowd.largest >= 3:
        return None
    cause = "No item has three votes" if decisive else "Every item is a tie"
    return f"{cause}, so this file cannot show what stopping early would save."


def advise(crowd: Crowd, results: Sequence[Result], target: float) -> Advice:
    """The cheapest setting that a project can run and whose mean agreement reaches the target."""
    if cause := futility(crowd):
        return Advice(None, cause)
    online = [result for result in results if result.setting.online]
    if not online:
        return Advice(None, "These are yardsticks, and no project can run them.")
    enough = [result for result in online if result.agreement >= target]
    if enough:
        choice = min(enough, key=lambda result: (result.cost, -result.agreement))
        opening = f"For {100 * target:g}% agreement, use {choice.setting}"
    else:
        choice = max(online, key=lambda result: (result.agreement, -result.cost))
        opening = f"Nothing tried reaches {100 * target:g}%. The closest is {choice.setting}"
    spends = f"asks for {choice.votes_per_item:.2f} of {crowd.votes_per_item:.2f} votes an item"
    if full := crowd.money_per_item:
        spends += f", pays {amount(choice.cost)} where everyone would cost {amount(full)}"
    sentences = [
        f"{opening}: it {spends}, saves {crowd.saving(choice.cost):.0%}, and agrees "
        f"{choice.agreement:.1%} of the time."
    ]
    if choice.error is not None:
        sentences.append(f"On average it is {amount(choice.error)} from the full crowd's median.")
    worst_run = min(run.agreement or 0 for run in choice.runs)
    if enough and worst_run < target:
        sentences.append(f"Its worst run reached {worst_run:.1%}.")
    agreed, label = min(((share, key) for key, share in choice.by_label.items()), default=(1, ""))
    if agreed < choice.agreement - _LABEL_GAP:
        count = crowd.items_by_label[label]
        sentences.append(f"Where the crowd says {label!r} (items: {count:,}), {agreed:.1%} agree.")
    if len(crowd.votes) < _FEW_ITEMS:
        sentences.append(f"With under {_FEW_ITEMS} items, these figures are rough.")
    project = project_fields(crowd.kind) | choice.setting.for_project()
    return Advice(choice, " ".join(sentences), project)
