"""One project on a real database, without HTTP, under a clock that the test moves."""

from datetime import UTC, datetime, timedelta
from itertools import count

from crowdsense.broker import (
    bans,
    corrections,
    fetching,
    items,
    labelers,
    projects,
    timeouts,
    verify,
    votes,
    workspace,
)
from crowdsense.broker.group_commit import Command, commit_group
from crowdsense.schemas.corrections import Reopen
from crowdsense.schemas.gold import NewGold
from crowdsense.schemas.items import NewItem
from crowdsense.schemas.labelers import LabelerChange, NewLabeler
from crowdsense.schemas.projects import NewProject, ProjectChange
from crowdsense.schemas.votes import Fetch
from crowdsense.store import load

_numbers = count(1)


class Bench:
    """Each of its two replicas keeps its own memory of the project, as a process does."""

    def __init__(self, database, monkeypatch, names="abc", prices=None, **settings):
        self.database, self.id = database, f"bench{next(_numbers)}"
        self.now, self.replica, self.memory = datetime.now(UTC), 0, [None, None]
        monkeypatch.setattr(workspace, "datetime", type("Clock", (), {"now": lambda _: self.now}))
        labels = [] if "kind" in settings else ["yes", "no"]
        new = NewProject(**{"id": self.id, "labels": labels, "seed": 1} | settings)
        with database.writer.begin() as connection:
            projects.create(connection, new)
        for name in names:
            self.run(labelers.add, NewLabeler(id=name, price=(prices or {}).get(name)))

    def run(self, command, *arguments, writes=True, **options):
        queued = Command(lambda space: command(space, *arguments, **options), writes=writes)
        outcome = commit_group(self.database, self.id, self.memory[self.replica], [queued])
        self.memory[self.replica], (result,) = outcome.space, outcome.results
        if isinstance(result, workspace.NeedsLock):
            return self.run(command, *arguments, **options)
        if isinstance(result, Exception):
            raise result
        return result

    def read(self, query, *arguments):
        with self.database.reader.begin() as connection:
            return query(connection, self.id, *arguments)

    def restart(self):
        self.memory = [None, None]

    def wait(self, seconds):
        """As in the service, nothing is swept unless the stored project says that it is due."""
        self.now += timedelta(seconds=seconds)
        for _ in range(200):
            if (due := self.read(load.project).due_at) is None or due > self.now:
                return
            self.run(timeouts.sweep)
        raise AssertionError("The project stays due, so the service would sweep it without end.")

    def post(self, *names, **fields):
        self.run(items.post_batch, [NewItem(id=name, **{"payload": {}} | fields) for name in names])

    def item(self, name):
        return self.run(items.read, name, writes=False)

    def items(self, status=None):
        return self.read(items.page, status, 0, 10_000).data

    def ids(self, status):
        return [item.id for item in self.items(status)]

    def labeler(self, name):
        return self.run(labelers.read, name, writes=False)

    def counts(self):
        return {each.id: (each.a, each.c) for each in self.read(labelers.page, 0, 100).data}

    def project(self):
        return self.read(projects.read)

    def change(self, **settings):
        return self.run(projects.change, ProjectChange(**settings))

    def change_labeler(self, name, **fields):
        return self.run(labelers.change, name, LabelerChange(**fields))

    def fetch(self, labeler, limit=1, holding=()):
        wanted = Fetch(limit=limit, holding=[*holding])
        return self.run(fetching.next_asks, labeler, wanted, writes=False)

    def take(self, labeler, limit=1):
        return [ask.item for ask in self.fetch(labeler, limit).asks]

    def vote(self, item, **labels):
        return [self.run(votes.vote_for, item, *vote) for vote in labels.items()][-1]

    def work(self, labeler, label="yes"):
        """The labeler answers until they run out. Returns the items in that order."""
        done = []
        while found := self.take(labeler):
            done.append(self.vote(found[0], **{labeler: label}).id)
        return done

    def drain(self, labelers):
        while any(self.work(labeler) for labeler in labelers):
            pass

    def skip(self, item, labeler, reason=None):
        return self.run(votes.skip, item, labeler, reason, explain=True)

    def undo(self, labeler, item=None):
        return self.run(corrections.undo, labeler, item, explain=True)

    def set_gold(self, item, label):
        return self.run(corrections.give_gold, item, NewGold(label=label))

    def reopen(self, item, **options):
        return self.run(corrections.reopen, item, Reopen(**options))

    def ban(self, labeler, reopen="changed"):
        """Only begins it. `wait` lets the rest happen."""
        self.run(bans.begin, labeler, reopen)

    def differences(self):
        with self.database.reader.begin() as connection:
            return [*verify.differences(connection, load.project(connection, self.id))]
