"""Labels and ids that are spelt in more than one way."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

from crowdsense.errors import BadFile
from crowdsense.files.ballots import Votes
from crowdsense.files.cells import fold
from crowdsense.files.faults import Faults, listed, option, shown


def refuse_lookalikes(votes: Votes) -> None:
    casts = votes.by_item
    _refuse_apart(
        "labelers", votes.labelers, lambda a, b: any(a in c and b in c for c in casts.values())
    )
    _refuse_apart("items", votes.items, lambda a, b: not casts[a].keys().isdisjoint(casts[b]))


def respell_labels(votes: Votes, labels: Sequence[str] | None, faults: Faults) -> None:
    used = votes.used()
    meant = match_spellings(used, labels or _commonest_spellings(used))
    for label, line in votes.labels.items():
        if label not in meant:
            faults.add(line, f"{shown(label)} is not one of the labels {listed(labels or ())}.")
    faults.refuse_if_any()
    if moved := [label for label in used if meant[label] != label]:
        for cast in votes.by_item.values():
            cast.update({labeler: meant[label] for labeler, label in cast.items()})
        votes.labels = {meant[label]: line for label, line in votes.labels.items()}
        votes.notes.append(_read_as({label: meant[label] for label in moved}))


def respell_labelers(votes: Votes, labelers: Sequence[str]) -> None:
    """A heading `ANA` means the project's `ana`, unless the file has both."""
    meant = match_spellings(votes.labelers, labelers)
    claims = Counter(meant.values())
    if moved := {old: new for old, new in meant.items() if old != new and claims[new] == 1}:
        for item, cast in votes.by_item.items():
            votes.by_item[item] = {moved.get(name, name): label for name, label in cast.items()}
        votes.labelers = {moved.get(name, name): line for name, line in votes.labelers.items()}
        votes.notes.append(_read_as(moved))


def _read_as(moved: Mapping[str, str]) -> str:
    pairs = [f"{shown(old)} as {shown(new)}" for old, new in moved.items()]
    return f"Read {', '.join(pairs[:10])}{', ...' if pairs[10:] else ''}."


def _commonest_spellings(used: Counter[str]) -> list[str]:
    """One spelling of each label."""
    return [*{fold(label): label for label, _ in reversed(used.most_common())}.values()][::-1]


def match_spellings(used: Iterable[str], known: Sequence[str]) -> dict[str, str]:
    """For each spelling used, the one of `known` that it means, if it is clear which."""
    alike = _alike(known)
    meant = {each: [each] if each in alike[fold(each)] else alike[fold(each)] for each in used}
    return {spelling: found[0] for spelling, found in meant.items() if len(found) == 1}


def _refuse_apart(noun: str, lines: Mapping[str, int], meet: Callable[[str, str], bool]) -> None:
    """Ids are exact, so `Ana` and `ana` are two, but one may be a slip.

    Two that `meet`, by voting on one item or having one labeler, are plainly meant to differ.
    """
    for first, *others in _alike(lines).values():
        for other in others:
            if not meet(first, other):
                raise BadFile(
                    f"The {noun} {shown(first)} (line {lines[first]}) and {shown(other)} (line "
                    f"{lines[other]}) are spelt almost alike. If they are one, correct the "
                    f"spelling. If they are two, set {option('exact')}."
                )


def _alike(names: Iterable[str]) -> defaultdict[str, list[str]]:
    groups = defaultdict[str, list[str]](list)
    for name in names:
        groups[fold(name)].append(name)
    return groups
