"""Three simulated jobs against the real service, in compressed time.

Scenarios: in `all`, everyone works. In `vanish`, the two best labelers leave for good, holding
asks, once half the items have ended. In `absent`, they are registered and never show up.

Times run from posting to the decision, in simulated time, so they include the service's real
latency multiplied by the job's factor. The seed fixes the votes and the labelers' habits, but not
who gets to an item first, so figures differ a little between runs. The exit status is 1 if an
item does not end in time, or if `crowdsense verify` finds a difference.
"""

import argparse
import os
import subprocess
import sys
from dataclasses import replace
from itertools import product

import uvloop

from benchmarks.harness import databases
from benchmarks.jobs import judges, moderators, report, workers
from benchmarks.jobs.run import PROJECT, SCENARIOS, Job, Run
from crowdsense.cli.child import running_service
from crowdsense.client import Client
from crowdsense.replay.simulation import Simulation
from crowdsense.schemas.policies import POLICY_NAMES

JOBS = {"moderators": moderators.JOB, "judges": judges.JOB, "workers": workers.JOB}


def simulate(name: str, job: Job, scenario: str, seed: int, database: str) -> list[str]:
    """Prints the run's row, and returns its faults."""
    crowd = Simulation(job.items, job.labelers, seed).crowd()
    with (
        running_service(database) as service,
        Client(service.url, service.token, trust_env=False) as admin,
    ):
        admin.create_project(
            PROJECT,
            crowd.labels,
            seed=seed,
            routing=job.routing,
            policy={"name": job.policy},
            ask_timeout_seconds=job.ask_timeout / job.factor,
            wait_timeout_seconds=job.wait_timeout / job.factor,
        )
        run = Run(job, scenario, crowd, seed, service)
        uvloop.run(run.play(job.staff(run, admin)))
        items = [*admin.items(PROJECT)]
        print(report.row(name, run, admin.project(PROJECT), items), flush=True)
    return report.stuck(items) + differences(database)


def differences(database: str) -> list[str]:
    verify = subprocess.run(
        [sys.executable, "-m", "crowdsense", "verify", PROJECT],
        env=os.environ | {"CROWDSENSE_DATABASE_URL": database},
        capture_output=True,
        text=True,
    )
    return [f"verify failed: {verify.stdout}{verify.stderr}"] if verify.returncode else []


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.jobs", description=__doc__)
    parser.add_argument("--job", choices=JOBS, nargs="+", default=[*JOBS])
    parser.add_argument("--scenario", choices=SCENARIOS, nargs="+", default=SCENARIOS)
    parser.add_argument("--routing", choices=["roster", "pull"], help="default: the job's own")
    parser.add_argument("--policy", choices=POLICY_NAMES["label"], help="default: the job's own")
    parser.add_argument("--items", type=int, help="they arrive over the same span, however many")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--database", choices=["postgres", "sqlite"], default="postgres")
    options = parser.parse_args()
    if options.items is not None and options.items < 1:
        parser.error("--items must be at least 1")
    given = {key: value for key in ("routing", "policy", "items") if (value := vars(options)[key])}

    failed = False
    print(report.HEAD, flush=True)
    with databases(options.database) as new_database:
        for name, scenario in product(options.job, options.scenario):
            job = replace(JOBS[name], **given)
            for fault in simulate(name, job, scenario, options.seed, new_database()):
                print(f"{name}, {scenario}: {fault}", file=sys.stderr)
                failed = True
    sys.exit(failed)


if __name__ == "__main__":
    main()
