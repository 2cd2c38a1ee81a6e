"""Votes per item and agreement with the full crowd, through HTTP, with a policy's defaults.

DATA is a folder with a votes.csv whose columns are item, labeler and label. Each seed shuffles
the items and the labelers and starts a new project. `stream` posts an item and answers its asks
before the next. `backlog` posts everything first, and all labelers then work at once, each with
their own token.
"""

import argparse
import asyncio
from pathlib import Path
from random import Random
from statistics import mean

import uvloop

from benchmarks.harness import Connection, LabelOf, databases, read_crowd
from crowdsense.cli.child import Service, running_service
from crowdsense.client import Client
from crowdsense.replay.crowds import Crowd
from crowdsense.replay.scores import agreement


async def stream(service: Service, project: str, label_of: LabelOf, items: list[dict]) -> None:
    connection = await Connection.open(service.url)
    for new in items:
        await connection.post_and_answer(project, service.token, new, label_of)
    connection.close()


async def backlog(
    service: Service, project: str, label_of: LabelOf, tokens: dict[str, str]
) -> None:
    async def work(labeler: str, token: str) -> None:
        connection = await Connection.open(service.url)
        while await connection.fetch_and_vote(project, labeler, token, 1, label_of) != "finished":
            pass
        connection.close()

    await asyncio.gather(*(work(labeler, token) for labeler, token in tokens.items()))


def run(
    service: Service, admin: Client, crowd: Crowd, policy: str, mode: str, seed: int
) -> tuple[float, float]:
    rng = Random(seed)
    project = admin.create_project(
        f"{mode}-{seed}", crowd.labels, seed=seed, policy={"name": policy}
    ).id
    labelers = rng.sample(crowd.labelers, len(crowd.labelers))
    tokens = {labeler: admin.add_labeler(project, labeler).token for labeler in labelers}
    # An item on which some labeler has no vote gets those who do have one as its crowd.
    items = [
        {"id": name, "payload": {}, "labelers": [*cast] if len(cast) < len(labelers) else None}
        for name, cast in rng.sample(list(crowd.votes.items()), len(crowd.votes))
    ]

    def label_of(item: str, labeler: str) -> str:
        return crowd.votes[item][labeler]

    if mode == "stream":
        uvloop.run(stream(service, project, label_of, items))
    else:
        admin.post_items(project, items)
        uvloop.run(backlog(service, project, label_of, tokens))
    decisions = {item.id: item.decision.label for item in admin.items(project)}
    return admin.project(project).totals.votes / len(items), agreement(crowd, decisions)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("--database", choices=["postgres", "sqlite"], default="postgres")
    parser.add_argument("--policy", default="crowdsense")
    parser.add_argument("--seeds", type=int, default=5)
    options = parser.parse_args()
    crowd = read_crowd(options.data)
    print(f"{len(crowd.votes):,} items, {len(crowd.labelers)} labelers")
    print("mode     seed  votes/item  agreement")
    with (
        databases(options.database) as new_database,
        running_service(new_database()) as service,
        Client(service.url, service.token, trust_env=False) as admin,
    ):
        for mode in ("stream", "backlog"):
            runs = []
            for seed in range(1, options.seeds + 1):
                runs.append(run(service, admin, crowd, options.policy, mode, seed))
                print(f"{mode:7}  {seed:4}  {runs[-1][0]:10.2f}  {runs[-1][1]:9.2%}", flush=True)
            cost, agreed = map(mean, zip(*runs, strict=True))
            print(f"{mode:7}  mean  {cost:10.2f}  {agreed:9.2%}")


if __name__ == "__main__":
    main()
