"""One method for each route: here those that run a project, and the rest by inheritance."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from decimal import Decimal
from typing import Any, TypedDict, Unpack

from pydantic_core import to_json

from crowdsense.client.files import FileCalls
from crowdsense.client.gold import GoldCalls
from crowdsense.client.labeling import LabelingCalls
from crowdsense.client.ranking import RankingCalls
from crowdsense.client.transport import ApiError, path
from crowdsense.client.webhooks import WebhookCalls
from crowdsense.schemas import limits
from crowdsense.schemas.corrections import Affected, Reopening
from crowdsense.schemas.fields import Written
from crowdsense.schemas.invitations import Invitation, IssuedInvitation
from crowdsense.schemas.items import BatchResult, Item, NewItem, Status
from crowdsense.schemas.labelers import AddedLabeler, Labeler
from crowdsense.schemas.pages import Page
from crowdsense.schemas.policies import KindName
from crowdsense.schemas.problems import Problem
from crowdsense.schemas.projects import Project, Routing
from crowdsense.schemas.stats import Stats
from crowdsense.schemas.tokens import Identity, IssuedToken, Role, Token

# Well under the service's limits, so that one batch holds the project's lock only briefly.
_BATCH_ITEMS = 1_000
# A JSON value takes more than a byte, so such a batch never has too many.
_BATCH_BYTES = limits.BODY_VALUES
# A ban, an erasure and a deletion answer once they have been through the whole project.
_LONG_SECONDS = 3600


class ProjectOptions(TypedDict, total=False):
    scale: Mapping[str, float | None]
    threshold: Mapping[str, Any] | None
    question: str | None
    instructions: str | None
    hidden_fields: Sequence[str]
    policy: Mapping[str, Any]
    stop_when_settled: bool
    max_votes: int
    max_open_items: int
    min_labelers: int
    routing: Routing
    ask_timeout_seconds: float
    wait_timeout_seconds: float
    max_open_asks: int | None
    paused: bool
    budget: Decimal | str | float | None
    audit_rate: float
    audit_panel: int
    gold_rate: float
    gold_bar: float | None
    gold_min_votes: int


class LabelerOptions(TypedDict, total=False):
    active: bool
    price: Decimal | float | None
    max_open_asks: int | None


class Schedule(TypedDict, total=False):
    priority: int
    deadline: datetime | None


class InvitationOptions(TypedDict, total=False):
    max_uses: int
    valid_seconds: float
    price: Decimal | float | None
    note: str | None


class Client(LabelingCalls, FileCalls, GoldCalls, RankingCalls, WebhookCalls):
    """`Client(url, token)`. It can be shared between threads. Lists fetch pages as you iterate."""

    def create_project(
        self,
        id: str,
        labels: Sequence[str] = (),
        *,
        kind: KindName = "label",
        seed: int | None = None,
        **options: Unpack[ProjectOptions],
    ) -> Project:
        body = {"id": id, "kind": kind, "labels": labels, **options}
        body |= {} if seed is None else {"seed": seed}
        return self._call(Project, "POST", path("projects"), body, repeatable=False)

    def project(self, project: str) -> Project:
        return self._call(Project, "GET", path("projects", project))

    def projects(self) -> Iterator[Project]:
        return self._pages(Page[Project], path("projects"))

    def change_project(
        self,
        project: str,
        *,
        labels: Sequence[str] | None = None,
        **options: Unpack[ProjectOptions],
    ) -> Project:
        body = {**options} | ({} if labels is None else {"labels": labels})
        return self._call(Project, "PATCH", path("projects", project), body)

    def delete_project(self, project: str) -> Project:
        url = path("projects", project)
        return self._call(Project, "DELETE", url, repeatable=False, wait=_LONG_SECONDS)

    def stats(self, project: str) -> Stats:
        return self._call(Stats, "GET", path("projects", project, "stats"))

    def add_labeler(
        self,
        project: str,
        id: str,
        *,
        price: Decimal | float | None = None,
        max_open_asks: int | None = None,
    ) -> AddedLabeler:
        url = path("projects", project, "labelers")
        body = {"id": id, "price": price, "max_open_asks": max_open_asks}
        return self._call(AddedLabeler, "POST", url, body, repeatable=False)

    def labeler(self, project: str, labeler: str) -> Labeler:
        return self._call(Labeler, "GET", path("projects", project, "labelers", labeler))

    def labelers(self, project: str) -> Iterator[Labeler]:
        return self._pages(Page[Labeler], path("projects", project, "labelers"))

    def change_labeler(
        self, project: str, labeler: str, **options: Unpack[LabelerOptions]
    ) -> Labeler:
        return self._call(Labeler, "PATCH", path("projects", project, "labelers", labeler), options)

    def erase_labeler(self, project: str, labeler: str) -> Labeler:
        url = path("projects", project, "labelers", labeler, "erase")
        return self._call(Labeler, "POST", url, repeatable=False, wait=_LONG_SECONDS)

    def post_item(
        self,
        project: str,
        id: str,
        payload: Mapping[str, Any],
        *,
        labelers: Sequence[str] | None = None,
        gold: Written | None = None,
        **schedule: Unpack[Schedule],
    ) -> Item:
        body = {"id": id, "payload": dict(payload), "labelers": labelers, "gold": gold, **schedule}
        return self._call(Item, "POST", path("projects", project, "items"), body)

    def post_items(self, project: str, items: Iterable[NewItem | Mapping[str, Any]]) -> BatchResult:
        """Post any number of items, in batches. After an error, all can be posted again."""
        url = path("projects", project, "items", "batch")
        total = BatchResult(created=0, existing=0)
        for batch in _batches(items):
            try:
                result = self._call(BatchResult, "POST", url, b'{"items":[%b]}' % b",".join(batch))
            except ApiError as error:
                _renumber(error.problem, total.created + total.existing)
                raise
            total.created += result.created
            total.existing += result.existing
        return total

    def item(self, project: str, item: str) -> Item:
        return self._call(Item, "GET", path("projects", project, "items", item))

    def items(self, project: str, status: Status | None = None) -> Iterator[Item]:
        return self._pages(Page[Item], path("projects", project, "items"), status=status)

    def change_item(self, project: str, item: str, **schedule: Unpack[Schedule]) -> Item:
        return self._call(Item, "PATCH", path("projects", project, "items", item), schedule)

    def cancel_item(self, project: str, item: str) -> Item:
        return self._call(Item, "POST", path("projects", project, "items", item, "cancel"))

    def override(self, project: str, item: str, label: Written, *, note: str | None = None) -> Item:
        url = path("projects", project, "items", item, "override")
        return self._call(Item, "POST", url, {"label": label, "note": note})

    def reopen(
        self, project: str, item: str, *, more_votes: int = 1, discard_votes: bool = False
    ) -> Item:
        url = path("projects", project, "items", item, "reopen")
        body = {"more_votes": more_votes, "discard_votes": discard_votes}
        return self._call(Item, "POST", url, body, repeatable=False)

    def preview_ban(
        self, project: str, labeler: str, *, reopen: Reopening = "changed"
    ) -> Iterator[Affected]:
        url = path("projects", project, "labelers", labeler, "ban")
        return self._pages(Page[Affected], url, reopen=reopen)

    def ban(self, project: str, labeler: str, *, reopen: Reopening = "changed") -> Labeler:
        url = path("projects", project, "labelers", labeler, "ban")
        return self._call(Labeler, "POST", url, {"reopen": reopen}, wait=_LONG_SECONDS)

    def invite(self, project: str, **options: Unpack[InvitationOptions]) -> IssuedInvitation:
        url = path("projects", project, "invitations")
        return self._call(IssuedInvitation, "POST", url, options, repeatable=False)

    def invitations(self, project: str) -> Iterator[Invitation]:
        return self._pages(Page[Invitation], path("projects", project, "invitations"))

    def revoke_invitation(self, project: str, id: int) -> Invitation:
        return self._call(Invitation, "DELETE", path("projects", project, "invitations", str(id)))

    def issue_token(
        self,
        role: Role,
        project: str | None = None,
        labeler: str | None = None,
        *,
        note: str | None = None,
    ) -> IssuedToken:
        body = {"role": role, "project": project, "labeler": labeler, "note": note}
        return self._call(IssuedToken, "POST", path("tokens"), body, repeatable=False)

    def tokens(self, project: str | None = None, labeler: str | None = None) -> Iterator[Token]:
        return self._pages(Page[Token], path("tokens"), project=project, labeler=labeler)

    def identify(self) -> Identity:
        return self._call(Identity, "GET", path("tokens", "self"))

    def revoke_token(self, id: int) -> Token:
        return self._call(Token, "DELETE", path("tokens", str(id)))


def _renumber(problem: Problem, stored: int) -> None:
    """Make a batch's error speak of the caller's whole list."""

    def shift(text: str) -> str:
        return re.sub(r"(?<=\bitems\[)\d+", lambda index: str(int(index[0]) + stored), text)

    for error in problem.errors:
        error.field = shift(error.field)
    if stored:
        problem.detail = f"The first {stored} items are stored. {shift(problem.detail)}"


def _batches(items: Iterable[NewItem | Mapping[str, Any]]) -> Iterator[list[bytes]]:
    batch: list[bytes] = []
    size = 0
    for item in items:
        encoded = to_json(item if isinstance(item, NewItem) else dict(item))
        if batch and (len(batch) == _BATCH_ITEMS or size + len(encoded) > _BATCH_BYTES):
            yield batch
            batch, size = [], 0
        batch.append(encoded)
        size += len(encoded)
    if batch:
        yield batch
