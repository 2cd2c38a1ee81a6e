"""The calls of a labeler, and of whoever acts on a labeler's behalf."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

import httpx

from crowdsense.client.transport import ApiError, Transport, path
from crowdsense.schemas.fields import Written
from crowdsense.schemas.invitations import Joined
from crowdsense.schemas.items import Item
from crowdsense.schemas.votes import (
    Holding,
    NextAsk,
    NextAsks,
    Outcomes,
    Receipt,
    ReceiptAndNext,
    Skipped,
)


def join(link: str, name: str = "worker", **options: Any) -> Joined:
    """Enrol with an invitation link. Each call makes a new labeler, so keep the token.

    Further options go to `httpx.post`.
    """
    response = httpx.post(link.strip(), json={"name": name}, **{"timeout": 30, **options})
    if not response.is_success:
        raise ApiError(response)
    return Joined.model_validate_json(response.content)


class LabelingCalls(Transport):
    """Where a method takes `labeler`, a labeler's own token can leave it out."""

    def next_ask(self, project: str, wait: float = 0) -> NextAsk:
        """With a labeler's token: their next ask, waiting up to `wait` seconds for one."""
        url = path("projects", project, "asks", "next")
        return self._call(NextAsk, "POST", url, query={"wait": wait or None}, wait=wait)

    def next_asks(
        self, project: str, limit: int = 10, *, holding: Collection[str] = (), wait: float = 0
    ) -> NextAsks:
        """Up to `limit` asks, other than those on the items that you are `holding`."""
        url, body = path("projects", project, "asks", "batch"), _fetch(limit, holding)
        return self._call(NextAsks, "POST", url, body, query={"wait": wait or None}, wait=wait)

    def vote(self, project: str, item: str, label: Written) -> Receipt:
        """With a labeler's token: their own vote."""
        body = {"item": item, "label": label}
        return self._call(Receipt, "POST", path("projects", project, "votes"), body)

    def vote_and_next(self, project: str, item: str, label: Written) -> NextAsk:
        """`vote` and `next_ask` in one request."""
        body = {"item": item, "label": label, "next": True}
        return self._call(ReceiptAndNext, "POST", path("projects", project, "votes"), body).next

    def vote_for(self, project: str, item: str, labeler: str, label: Written) -> Item:
        """With an admin's or a requester's token: a vote on a labeler's behalf."""
        body = {"item": item, "labeler": labeler, "label": label}
        return self._call(Item, "POST", path("projects", project, "votes"), body)

    def vote_batch(
        self,
        project: str,
        votes: Iterable[Mapping[str, Written]],
        *,
        next: int = 0,
        holding: Collection[str] = (),
    ) -> Outcomes:
        """Each vote has `item`, `label` and perhaps `labeler`. One that is refused raises nothing.

        With `next`, the answer also has that many asks, as from `next_asks`.
        """
        body = {"votes": [*map(dict, votes)], "next": _fetch(next, holding) if next else None}
        return self._call(Outcomes, "POST", path("projects", project, "votes", "batch"), body)

    def skip(
        self, project: str, item: str, reason: str | None = None, *, labeler: str | None = None
    ) -> Skipped:
        body = {"item": item, "labeler": labeler, "reason": reason}
        return self._call(Skipped, "POST", path("projects", project, "skips"), body)

    def undo(self, project: str, item: str | None = None, *, labeler: str | None = None) -> Receipt:
        """Take back the vote on `item`, or else the latest."""
        body = {"item": item, "labeler": labeler}
        return self._call(Receipt, "POST", path("projects", project, "votes", "undo"), body)

    def renew(self, project: str, *, labeler: str | None = None) -> Holding:
        url = path("projects", project, "asks", "renew")
        return self._call(Holding, "POST", url, query={"labeler": labeler})

    def release(self, project: str, *, labeler: str | None = None) -> Holding:
        url = path("projects", project, "asks", "release")
        return self._call(Holding, "POST", url, query={"labeler": labeler})


def _fetch(limit: int, holding: Collection[str]) -> dict[str, object]:
    return {"limit": limit, "holding": [*holding]}
