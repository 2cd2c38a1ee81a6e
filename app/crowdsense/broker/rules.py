"""From a project's stored settings to the engine's values."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from sqlalchemy import Connection

from crowdsense.engine import catalog
from crowdsense.engine.guards import Guards
from crowdsense.engine.kinds.kind import Kind, Unfit, Written
from crowdsense.engine.kinds.labels import Labels, Threshold
from crowdsense.engine.kinds.numbers import Numbers
from crowdsense.engine.kinds.pairs import Pairs
from crowdsense.engine.learning import Modelled, Snapshot
from crowdsense.engine.policy import Policy
from crowdsense.errors import Invalid
from crowdsense.schemas.projects import ProjectSettings
from crowdsense.store import models
from crowdsense.store.records import Decision, Project


@dataclass(frozen=True, slots=True)
class Rules:
    settings: ProjectSettings
    kind: Kind
    policy: Policy[Any]
    guards: Guards
    # The same policy, if it has a model.
    fitter: Modelled | None

    @property
    def pull(self) -> bool:
        return self.settings.routing == "pull"

    @property
    def ask_timeout(self) -> timedelta:
        return timedelta(seconds=self.settings.ask_timeout_seconds)

    @property
    def wait_timeout(self) -> timedelta:
        return timedelta(seconds=self.settings.wait_timeout_seconds)

    def kind_at(self, decision: Decision) -> Kind:
        """With the threshold that was in force then."""
        return _kind(self.settings, decision.basis.get("threshold"))

    def read(self, given: Written, field: str = "label", *, vote: bool = True) -> str:
        """The stored form of a vote, or else of an answer that an admin or a requester knows."""
        with fitting(field):
            return self.kind.read(given, vote=vote)


@contextmanager
def fitting(field: str) -> Iterator[None]:
    try:
        yield
    except Unfit as error:
        raise Invalid(field, str(error)) from None


def _kind(settings: ProjectSettings, threshold: dict[str, Any] | None) -> Kind:
    if scale := settings.scale:
        return Numbers(scale.min, scale.max, scale.tolerance, scale.step)
    if settings.kind == "pair":
        return Pairs()
    return Labels(settings.labels, Threshold(**threshold) if threshold else None)


def rules_of(project: Project) -> Rules:
    settings = ProjectSettings.model_validate(project.settings)
    policy = catalog.build(project.settings["policy"])
    guards = Guards(settings.stop_when_settled, settings.max_votes)
    return Rules(
        settings,
        _kind(settings, project.settings["threshold"]),
        policy,
        guards,
        policy if isinstance(policy, Modelled) else None,
    )


def stored_model(connection: Connection, project: Project, rules: Rules) -> Snapshot | None:
    """None if the policy has no model, or none has been fitted yet."""
    if rules.fitter and (stored := models.read(connection, project.id)):
        return rules.fitter.restore(stored)
    return None


def refit_due(project: Project, rules: Rules) -> bool:
    return rules.fitter is not None and (project.must_relearn or project.ended >= project.refit_at)
