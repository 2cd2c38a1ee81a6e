"""Listing candidates, and setting how many pairs of them may be chosen."""

from collections.abc import Sequence

from crowdsense.broker.rules import Rules
from crowdsense.broker.workspace import Workspace
from crowdsense.engine.ranking.pace import round_size
from crowdsense.errors import Conflict, Invalid
from crowdsense.schemas import limits
from crowdsense.schemas.content import Content, content_of
from crowdsense.schemas.ranking import Candidate, Contest
from crowdsense.store import pairs


def require_pairs(rules: Rules) -> None:
    if not rules.kind.compares:
        raise Conflict("wrong_kind", "Only a project of the kind `pair` has candidates.")


def add(space: Workspace, given: Sequence[Candidate], comparisons: int | None) -> Contest:
    """Stores all or nothing. A budget below what has been chosen just ends the choosing."""
    require_pairs(space.rules)
    project = space.project
    known, fresh = pairs.listed(space.connection, project.id), list[Content]()
    for index, candidate in enumerate(given):
        new = content_of(candidate.id, candidate.payload, None)
        if new.name not in known:
            known[new.name] = new.fingerprint
            fresh.append(new)
        elif known[new.name] != new.fingerprint:
            detail = f"The id {new.name!r} is taken by a candidate with another payload."
            raise Conflict("candidate_conflict", detail, f"candidates[{index}].id")
    if len(known) > limits.CANDIDATES:
        detail = f"A project can have {limits.CANDIDATES:,} candidates, not {len(known):,}."
        raise Invalid("candidates", detail)
    budget = project.comparisons if comparisons is None else comparisons
    if budget and len(known) < 2:
        raise Invalid("candidates", "It takes two candidates to make a pair.")
    if fresh or budget != project.comparisons:
        pairs.add(space.connection, project.id, len(known) - len(fresh), fresh)
        project.comparisons, project.round_at = budget, round_size(len(known)) // 2
        space.record("candidates.changed", added=len(fresh), comparisons=budget)
    return Contest(candidates=len(known), comparisons=budget, chosen=project.chosen)
