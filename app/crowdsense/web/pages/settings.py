"""A project's settings, in cards. Each card's form changes only what it shows."""

from collections.abc import Callable
from decimal import Decimal, localcontext
from functools import partial
from typing import Any

from sqlalchemy import Connection

from crowdsense.broker import deletion, projects
from crowdsense.broker.workspace import Workspace
from crowdsense.schemas.projects import Project, ProjectChange, ProjectSettings, among
from crowdsense.store import load
from crowdsense.web import forms, quantities
from crowdsense.web.formats import clip
from crowdsense.web.forms import Form
from crowdsense.web.kinds import labels, numbers
from crowdsense.web.pages import hidden_fields, policy_choice
from crowdsense.web.routing import ADMIN, Action, Context, Done, Page
from crowdsense.web.visit import Visit

# From a card's form and the present settings, to the settings that it asks for.
Card = Callable[[Form, ProjectSettings], dict[str, Any]]

_LABELS = numbers.LABELS | {
    "question": "Question",
    "instructions": "Instructions",
    "labels": "Add labels",
    "hidden_fields": "Hide other fields",
    "max_votes": "Most votes per item",
    "routing": "Who labels?",
    "min_labelers": "Labelers needed to start",
    "max_open_items": "Most items open at a time",
    "max_open_asks": "Most items per labeler at a time",
    "ask_timeout_seconds": "Time to answer",
    "wait_timeout_seconds": "Time to wait for more labelers",
    "audit_rate": "Items to audit (%)",
    "audit_panel": "Most labelers per audit",
    "winner": "An item is decided for",
    "share": "From this share of the votes (%)",
    "gold_rate": "Gold in a labeler's work (%)",
    "gold_bar": "Pause below this accuracy (%)",
    "gold_min_votes": "Votes on gold before a pause",
    "budget": "Budget",
}
# Only for the policy's card, since a policy and a project can each have a `threshold`.
_WITH_POLICY = _LABELS | policy_choice.LABELS


async def _show(visit: Visit) -> Context:
    project = await visit.read(lambda connection: projects.read(connection, visit.project))
    known = await _known_fields(visit) if visit.is_admin else []
    refused = visit.sent if visit.refused("task") else None
    return {
        "project": project,
        "named": _WITH_POLICY,
        "fields": hidden_fields.choices(project.hidden_fields, known, refused),
        "policies": policy_choice.choices(project.policy, visit.kind),
        "unpriced": await visit.read(partial(_unpriced, name=visit.project)),
        "left": _left(project),
    }


async def _known_fields(visit: Visit) -> list[str]:
    return await visit.read(lambda connection: hidden_fields.seen(connection, visit.project))


def _unpriced(connection: Connection, name: str) -> int:
    roster = load.labeler_page(connection, load.project(connection, name).id)
    return sum(labeler.active and labeler.price is None for labeler in roster)


def _left(project: Project) -> Decimal | None:
    # An amount can have more digits than the usual 28.
    with localcontext(prec=60):
        return None if project.budget is None else project.budget - project.spent - project.reserved


def _task(form: Form, now: ProjectSettings) -> dict[str, Any]:
    return {
        "question": _text(form.text("question"), now.question),
        "instructions": _text(form.text("instructions"), now.instructions),
        "labels": [*dict.fromkeys([*now.labels, *form.lines("labels")])],
        "hidden_fields": hidden_fields.wanted(form, now.hidden_fields),
    }


def _text(typed: str, stored: str | None) -> str | None:
    """A text that was not touched stays as it is, whatever a browser did to its line breaks."""
    untouched = typed == (stored or "").replace("\r\n", "\n").replace("\r", "\n")
    return stored if untouched else typed.strip() or None


def _policy(form: Form, _: ProjectSettings) -> dict[str, Any]:
    return {
        "policy": policy_choice.wanted(form),
        "stop_when_settled": "stop_when_settled" in form,
        "max_votes": form.text("max_votes"),
    }


def _crowd(form: Form, _: ProjectSettings) -> dict[str, Any]:
    return {
        "routing": form.text("routing"),
        "min_labelers": form.text("min_labelers"),
        "max_open_items": form.text("max_open_items"),
        "max_open_asks": form.text("max_open_asks").strip() or None,
        "ask_timeout_seconds": quantities.seconds(form, "ask_timeout_seconds"),
        "wait_timeout_seconds": quantities.seconds(form, "wait_timeout_seconds"),
    }


def _audits(form: Form, _: ProjectSettings) -> dict[str, Any]:
    return {
        "audit_rate": quantities.share(form, "audit_rate"),
        "audit_panel": form.text("audit_panel"),
    }


def _gold(form: Form, _: ProjectSettings) -> dict[str, Any]:
    return {
        "gold_rate": quantities.share(form, "gold_rate"),
        "gold_bar": quantities.share(form, "gold_bar") if form.text("gold_bar").strip() else None,
        "gold_min_votes": form.text("gold_min_votes"),
    }


def _budget(form: Form, _: ProjectSettings) -> dict[str, Any]:
    return {"budget": form.text("budget").strip() or None}


async def _change(visit: Visit, card: Card) -> Project:
    def command(space: Workspace) -> Project:
        # Under the project's lock, so that what another admin has just added is kept.
        wanted = forms.validate(ProjectChange, card(visit.sent, space.rules.settings))
        return projects.change(space, wanted)

    with forms.labeled(_WITH_POLICY if card is _policy else _LABELS):
        return await visit.submit(command)


def _saving(card: Card, notice: str) -> Action:
    async def save(visit: Visit) -> Done:
        await _change(visit, card)
        return Done(notice)

    return save


async def _save_task(visit: Visit) -> Done:
    known = await _known_fields(visit)
    await _change(visit, _task)
    typed = visit.sent.lines("hidden_fields")
    matched = {*among(typed, known)}
    unmatched = [name for name in typed if name not in matched]
    if not (known and unmatched):
        return Done("The task is saved.")
    names = " or ".join(f"“{clip(name, 40)}”" for name in unmatched[:3])
    return Done(f"The task is saved, but no recent item has a field {names}. Check the spelling.")


async def _save_budget(visit: Visit) -> Done:
    budget = (await _change(visit, _budget)).budget
    if budget is None:
        return Done("The project now has no budget.")
    unpriced = await visit.read(partial(_unpriced, name=visit.project))
    caveat = " It does not limit the labelers who have no price." if unpriced else ""
    return Done(f"The budget is now {quantities.exact(budget)}.{caveat}")


async def save_threshold(visit: Visit) -> Done:
    if (now := (await _change(visit, labels.threshold)).threshold) is None:
        return Done("Items are now decided by the majority.")
    share = quantities.percentage(now.share)
    return Done(
        f"“{clip(now.label, 40)}” now wins from {share}% of the votes. Past decisions stand."
    )


async def _delete(visit: Visit) -> Done:
    # An id can hold line breaks and outer spaces, which nobody can see or type into the field.
    if visit.sent.text("id").split() != visit.project.split():
        raise forms.Unfit("id", "Type the project's id exactly. Nothing was deleted.")
    await deletion.delete(visit.dispatcher, visit.project)
    return Done(f"The project “{clip(visit.project, 40)}” is deleted.", "/")


_ACTIONS: dict[str, Action] = {
    "task": _save_task,
    "scale": _saving(numbers.question, "The scale is saved."),
    "threshold": save_threshold,
    "policy": _saving(_policy, "The policy is saved."),
    "crowd": _saving(_crowd, "The crowd's settings are saved."),
    "audits": _saving(_audits, "The audits' settings are saved."),
    "gold": _saving(_gold, "The settings for gold are saved."),
    "budget": _save_budget,
    "pause": _saving(lambda *_: {"paused": True}, "The project is paused."),
    "resume": _saving(lambda *_: {"paused": False}, "The project is running again."),
    "delete": _delete,
}

PAGES = [
    Page(
        "/projects/{project}/settings",
        "settings.html",
        _show,
        {name: (action, ADMIN) for name, action in _ACTIONS.items()},
    )
]
