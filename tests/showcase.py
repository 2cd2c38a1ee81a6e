"""A worked project of each kind, with gold, for the tests of the pages."""

import time
from random import Random


def work(project, vote):
    """Answer every ask with `vote(item, labeler)`, until none is left."""
    while waiting := [item for item in project.admin.items(project.id) if item.asks]:
        for item in waiting:
            while item.asks:
                item = project.vote(item.id, **{item.asks[0]: vote(item, item.asks[0])})


def _answered(project, truths, gold, vote, payload=lambda name: {"text": name}):
    """The whole crowd votes on every item. Those named in `gold` then get their known answer."""
    admin = project.admin
    admin.post_items(project.id, ({"id": name, "payload": payload(name)} for name in truths))
    work(project, lambda item, labeler: vote(item.id, labeler))
    for name in gold:
        admin.set_gold(project.id, name, truths[name])
    return project


_WHOLE_CROWD = {"policy": {"name": "everyone"}, "stop_when_settled": False, "gold_rate": 0}


def shy_labels(scene, labels=("yes", "no"), labelers="abcde"):
    """Only the first two labelers ever see the first label, so one half is the wrong cut."""
    truths = {f"i{n}": labels[n % 2] for n in range(24)}
    return _answered(
        scene(labelers, labels, **_WHOLE_CROWD),
        truths,
        [*truths][2:],
        lambda item, labeler: truths[item] if labeler in labelers[:2] else labels[1],
    )


def biased_numbers(scene, labelers="abcde"):
    """On i0 the truth and the median are 0. Each labeler votes 2 higher than the one before."""
    rng, scale = Random(1), {"min": -10, "max": 110, "step": 1, "tolerance": 3}
    truths = {f"i{n}": 7 * n for n in range(14)}

    def vote(item, labeler):
        noise = rng.choice([-1, 0, 1]) if item != "i0" else 0
        return truths[item] + 2 * (labelers.index(labeler) - 2) + noise

    project = scene(labelers, (), kind="number", scale=scale, **_WHOLE_CROWD)
    return _answered(project, truths, [*truths][2:], vote)


def ranked_pairs(scene, names=("tea", "coffee", "cocoa", "water"), labelers="abc"):
    """The earlier of `names` always wins. i1 is gold, on which the last labeler says tie."""
    sides = {"i0": names[:2], "i1": names[1:3]}
    project = _answered(
        scene(labelers, (), kind="pair", **_WHOLE_CROWD),
        dict.fromkeys(sides, "left"),
        ["i1"],
        lambda _, labeler: "tie" if labeler == labelers[-1] else "left",
        lambda name: dict(zip(("left", "right"), sides[name], strict=True)),
    )
    project.admin.add_candidates(project.id, names, comparisons=8)
    deadline = time.monotonic() + 60
    while project.admin.ranking(project.id).decisions < 9:
        assert time.monotonic() < deadline
        work(project, lambda item, _: min(item.payload, key=lambda s: names.index(item.payload[s])))
    return project
