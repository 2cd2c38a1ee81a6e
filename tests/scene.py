"""Shorthand for tests that drive one project."""

import time
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass

import pytest

from crowdsense.client import ApiError, Client


@dataclass
class Scene:
    admin: Client
    id: str
    tokens: dict

    @property
    def url(self):
        return f"/v1/projects/{self.id}"

    def post(self, item, labelers=None):
        crowd = labelers and list(labelers)
        return self.admin.post_item(self.id, item, {"text": item}, labelers=crowd)

    def post_many(self, items):
        return self.admin.post_items(self.id, ({"id": str(n), "payload": {}} for n in items))

    def vote(self, item, **labels):
        for labeler, label in labels.items():
            after = self.admin.vote_for(self.id, item, labeler, label)
        return after

    def finish(self, name, label="yes"):
        item = self.item(name)
        while item.asks:
            item = self.admin.vote_for(self.id, name, item.asks[0], label)
        return item

    def await_refit(self):
        deadline = time.monotonic() + 60
        while self.admin.project(self.id).refit_due:
            assert time.monotonic() < deadline
            time.sleep(0.005)

    def item(self, item):
        return self.admin.item(self.id, item)

    def ids(self, status):
        return [item.id for item in self.admin.items(self.id, status)]

    def counts(self):
        return {each.id: (each.a, each.c) for each in self.admin.labelers(self.id)}

    def check_books(self):
        """The stored counts and totals equal those worked out from the votes."""
        items = list(self.admin.items(self.id))
        agreed, voted = Counter(), Counter()
        for item in items:
            voters = [vote.labeler for vote in item.votes]
            assert len({*voters, *item.asks}) == len(voters) + len(item.asks)
            pending = item.audit is not None and item.audit.state == "pending"
            assert bool(item.asks) == (item.status == "open" or pending)
            if item.status == "decided":
                before = item.decision.votes
                voted.update(v.labeler for v in before)
                agreed.update(v.labeler for v in before if v.label == item.decision.label)
        counts = self.counts()
        assert counts == {labeler: (agreed[labeler], voted[labeler]) for labeler in counts}
        totals = Counter(item.status for item in items)
        totals["votes"] = sum(len(item.votes) for item in items)
        assert Counter(self.admin.project(self.id).totals.model_dump()) == totals
        self._check_stats(items)
        return items

    def _check_stats(self, items):
        stats = self.admin.stats(self.id)
        ended = [item for item in items if item.status in ("decided", "undecided")]
        assert stats.items_ended == len(ended)
        assert stats.work.votes == sum(len(item.decision.votes) for item in ended)
        assert stats.work.votes + stats.audit.votes == sum(len(item.votes) for item in ended)
        spent = stats.work.votes + stats.audit.votes + stats.other.votes
        assert spent == sum(len(item.votes) for item in items)
        states = Counter(item.audit.state for item in items if item.audit)
        assert (stats.agreement.agreed if stats.agreement else 0) == states["agreed"]
        states["done"] = states.pop("agreed", 0) + states.pop("disagreed", 0)
        assert Counter(stats.audits.model_dump()) == states


@contextmanager
def refused(status, code, mentioning=""):
    with pytest.raises(ApiError) as caught:
        yield
    assert (caught.value.status, caught.value.code) == (status, code)
    assert mentioning in caught.value.problem.detail
