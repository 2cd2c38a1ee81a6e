"""Running a replay on every core, and saving its plots."""

import os
import signal
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from itertools import islice, starmap
from multiprocessing import parent_process
from pathlib import Path
from threading import Thread

from crowdsense.cli.options import fail
from crowdsense.cli.output import progress
from crowdsense.files.ballots import Votes
from crowdsense.replay.advice import Advice
from crowdsense.replay.crowds import Crowd
from crowdsense.replay.questions import scale_of
from crowdsense.replay.scores import Score
from crowdsense.replay.trials import Result, Setting, run_once
lazy from crowdsense.replay import plots

# Each worker holds the crowd, and a container can report far more cores than it may use.
_MOST_WORKERS = 8

Job = tuple[Setting, int, int]

# In a worker: the crowd and its gold, sent once and not with every job.
_held: tuple[Crowd, Mapping[str, str]]


def crowd_of(
    votes: Votes, prices: Mapping[str, float] | None = None, tolerance: float | None = None
) -> Crowd:
    scale = scale_of(votes.labels, tolerance) if votes.numeric else None
    return Crowd([*votes.labels], [*votes.labelers], votes.by_item, prices or {}, scale)


def run(
    crowd: Crowd, gold: Mapping[str, str], settings: Sequence[Setting], runs: int, seed: int
) -> list[Result]:
    jobs = [(setting, seed, number) for setting in settings for number in range(runs)]
    with _scores(crowd, gold, jobs) as scores, progress() as bar:
        done = iter([*bar.track(scores, len(jobs), description="Replaying")])
    return [Result(setting, [*islice(done, runs)]) for setting in settings]


@contextmanager
def _scores(crowd: Crowd, gold: Mapping[str, str], jobs: list[Job]) -> Iterator[Iterator[Score]]:
    workers = min(len(jobs), os.cpu_count() or 1, _MOST_WORKERS)
    if workers == 1:
        yield starmap(run_once, ((crowd, gold, *job) for job in jobs))
        return
    pool = ProcessPoolExecutor(workers, initializer=_hold, initargs=(crowd, gold))
    try:
        yield pool.map(_work, jobs)
    except BrokenProcessPool:
        fail("A process of the replay was killed, perhaps for lack of memory.")
    finally:
        pool.shutdown(cancel_futures=True)


def _hold(crowd: Crowd, gold: Mapping[str, str]) -> None:
    global _held
    _held = crowd, gold
    # Ctrl-C then ends a worker at once, and without a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _work(job: Job) -> Score:
    crowd, gold = _held
    return run_once(crowd, gold, *job)


def save_plots(
    results: Sequence[Result], advice: Advice, costs: Path | None, running: Path | None
) -> None:
    for path in filter(None, (costs, running)):
        with_errors = path is costs and results[0].error is not None
        figure = plots.new_figure(11) if with_errors else plots.new_figure()
        if with_errors:
            plots.draw_costs(figure.add_subplot(121), results)
            plots.draw_errors(figure.add_subplot(122), results)
        elif path is costs:
            plots.draw_costs(figure.subplots(), results)
        else:
            plots.draw_running(figure.subplots(), results, (advice.choice or results[0]).cost)
        figure.legend(loc="outside right upper", frameon=False, fontsize="small")
        path.write_bytes(plots.render(figure, path.suffix.lower().lstrip(".")))
