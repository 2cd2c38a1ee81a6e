"""A pair project's scores, from the decisions in force."""

from dataclasses import asdict

from sqlalchemy import Connection

from crowdsense.broker.pairs.candidates import require_pairs
from crowdsense.broker.rules import rules_of
from crowdsense.errors import Conflict
from crowdsense.schemas import limits
from crowdsense.schemas.ranking import Ranking, Standing
from crowdsense.store import load, pairs
lazy from crowdsense.engine.ranking.scores import rank


def read(connection: Connection, name: str) -> Ranking:
    """Of the listed candidates, and of any that posted items have compared."""
    project = load.project(connection, name)
    require_pairs(rules_of(project))
    listed = pairs.listed(connection, project.id)
    names = sorted({*listed, *pairs.compared(connection, project.id, limits.CANDIDATES + 1)})
    if len(names) > limits.CANDIDATES:
        detail = f"The decisions name over {limits.CANDIDATES:,} candidates, too many to rank."
        raise Conflict("too_many_candidates", detail)
    tally = pairs.tally(connection, project.id)
    return Ranking(
        candidates=len(listed),
        comparisons=project.comparisons,
        chosen=project.chosen,
        decisions=sum(tally.values()),
        data=[Standing(**asdict(standing)) for standing in rank(names, tally)],
    )
