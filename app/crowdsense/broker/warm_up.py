"""Past votes as labelers' counts.

A past item is scored as if its labelers had all been asked: each gains 1 in `c`, and 1 in `a` for
agreeing with the crowd. The votes are kept, so that a repeat is known for one, an item can
be scored again when more of its votes arrive, and a labeler who is added later starts warm.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from crowdsense.broker.workspace import Workspace
from crowdsense.files.cells import fold
from crowdsense.files.faults import listed
from crowdsense.store import past_votes
from crowdsense.store.records import ERASED, PastVote

# With fewer, a majority exists only where all agree, and everyone would look perfect.
TELLING_VOTES = 3


@dataclass
class Warmed:
    created: int = 0
    existing: int = 0
    differing: int = 0
    labelers: set[str] = field(default_factory=set)
    unknown: set[str] = field(default_factory=set)
    # Items with too few votes in the file to count by themselves.
    thin: int = 0
    erased: int = 0

    def add(self, other: Warmed) -> None:
        self.created += other.created
        self.existing += other.existing
        self.differing += other.differing
        self.thin += other.thin
        self.erased += other.erased
        self.labelers |= other.labelers
        self.unknown |= other.unknown

    def notes(self) -> Iterator[str]:
        if self.thin:
            yield f"An item counts once it has three votes. In this file {self.thin:,} do not."
        if self.differing:
            yield (
                f"Votes that differ from the stored one, which stands: {self.differing:,}. "
                "If these are other items, give them other ids."
            )
        if self.erased:
            yield (
                f"Votes under an unknown name that match an erased labeler's: {self.erased:,}. "
                "They are taken for the same. If they are somebody else's, add that labeler first."
            )
        if self.unknown:
            yield (
                f"Not in the project: {listed(sorted(self.unknown), 10)}. A labeler who is added "
                "under such a name starts with their counts."
            )


def add_past_votes(space: Workspace, batch: Mapping[str, Mapping[str, str]]) -> Warmed:
    stored = defaultdict[str, list[PastVote]](list)
    for vote in past_votes.on_items(space.connection, space.project.id, batch.keys()):
        stored[vote.item].append(vote)
    space.prefetch(batch)
    warmed, added, rescored = Warmed(), [], []
    for item, cast in batch.items():
        votes = stored[item]
        respelt = _respell(space, votes, cast)
        # A project's own export must not count its votes a second time.
        live = space.find(item)
        had = {
            space.roster.by_id[v.labeler_id].name: v.answer for v in (live.votes if live else ())
        }
        had.update((vote.labeler, vote.answer) for vote in votes)
        new = [(labeler, label) for labeler, label in cast.items() if labeler not in had]
        erased = [label for who, label in had.items() if who.startswith(ERASED) and who not in cast]
        if erased:
            new = _besides(space, new, erased, warmed)
        warmed.created += len(new)
        warmed.thin += len(cast) < TELLING_VOTES
        warmed.existing += len(cast) - len(new)
        warmed.differing += sum(had.get(labeler, label) != label for labeler, label in cast.items())
        warmed.unknown.update(name for name in cast if name not in space.roster.by_name)
        if new or respelt:
            more = [PastVote(item, n, *vote, None) for n, vote in enumerate(new, len(votes) + 1)]
            _score(space, votes + more, warmed)
            added += more
            rescored += votes
    if added or rescored:
        past_votes.add(space.connection, space.project.id, added)
        past_votes.rescore(space.connection, space.project.id, rescored)
        space.put_labelers(*map(space.roster.require, warmed.labelers))
        space.record("votes.imported")
        space.outdate_model()
    return warmed


def _besides(
    space: Workspace, new: Sequence[tuple[str, str]], erased: list[str], warmed: Warmed
) -> list[tuple[str, str]]:
    """An old file has an erased labeler's votes under a name that is no longer known here.

    Stored again they would count twice, and change the majority by which the others are scored.
    """
    rest = []
    for name, label in new:
        known = space.roster.by_name.get(name)
        if label in erased and (known is None or known.name != name):
            erased.remove(label)
            warmed.erased += 1
        else:
            rest.append((name, label))
    return rest


def _respell(space: Workspace, stored: Sequence[PastVote], cast: Mapping[str, str]) -> bool:
    """A vote stored as `Cy` comes again as `cy` once that labeler is added. It is the same vote."""
    strays = [v for v in stored if v.labeler not in cast and v.labeler not in space.roster.by_name]
    if not strays:
        return False
    newcomers = {fold(name): name for name in cast.keys() - {v.labeler for v in stored}}
    respelt = False
    for vote in strays:
        if name := newcomers.pop(fold(vote.labeler), None):
            # Under its old name it added to nobody's counts.
            vote.labeler, vote.agreed, respelt = name, None, True
    return respelt


def _score(space: Workspace, votes: Sequence[PastVote], warmed: Warmed) -> None:
    kind = space.rules.kind
    label = kind.answer([vote.answer for vote in votes]) if len(votes) >= TELLING_VOTES else None
    for vote in votes:
        before, vote.agreed = (
            vote.agreed,
            None if label is None else kind.agrees(vote.answer, label),
        )
        if before != vote.agreed and (labeler := space.roster.by_name.get(vote.labeler)):
            labeler.a += bool(vote.agreed) - bool(before)
            labeler.c += (vote.agreed is not None) - (before is not None)
            warmed.labelers.add(labeler.name)
