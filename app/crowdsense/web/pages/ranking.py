"""A pair project's scores, and its list of candidates."""

from collections import Counter
from functools import partial

from crowdsense.api.paging import after
from crowdsense.broker.pairs import candidates, ranking
from crowdsense.schemas import limits
from crowdsense.schemas.ranking import NewCandidates
from crowdsense.web import forms
from crowdsense.web.formats import clip, count
from crowdsense.web.routing import POSTERS, Context, Done, Page
from crowdsense.web.visit import Visit

_ROWS = 100
_LABELS = {"candidates": "Candidates to add", "comparisons": "Comparisons in all"}


async def _show(visit: Visit) -> Context:
    start = after(visit.query_params.get("cursor"))
    found = await visit.read(partial(ranking.read, name=visit.project))
    # After a restart nothing else may start the round that this reader is waiting for.
    if found.chosen < found.comparisons:
        visit.dispatcher.refitter.notice(visit.project)
    compared = [each for each in found.data if each.wins or each.losses or each.ties]
    return {
        "ranking": found,
        "rows": found.data[start : start + _ROWS],
        "next": start + _ROWS if found.data[start + _ROWS :] else None,
        "groups": Counter(each.group for each in compared),
        "scale": (
            min((each.low for each in compared), default=-1),
            max((each.high for each in compared), default=1),
        ),
        "named": _LABELS,
    }


async def _add(visit: Visit) -> Done:
    names = visit.sent.lines("candidates")
    with forms.labeled(_LABELS):
        if len(longest := max(names, key=len, default="")) > limits.CANDIDATE_CHARACTERS:
            why = f"“{clip(longest, 30)}” has over {limits.CANDIDATE_CHARACTERS} characters."
            raise forms.Unfit("candidates", why)
        new = visit.sent.parse(NewCandidates, candidates=[{"id": name} for name in names])
        now = await visit.submit(
            lambda space: candidates.add(space, new.candidates, new.comparisons)
        )
    plan = f"and a budget of {count(now.comparisons, 'comparison')}."
    if now.comparisons <= now.chosen:
        plan += " Raise the budget to have pairs chosen."
    return Done(f"The project has {count(now.candidates, 'candidate')} {plan}")


PAGES = [
    Page("/projects/{project}/ranking", "ranking.html", _show, {"candidates": (_add, POSTERS)})
]
