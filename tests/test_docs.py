"""The examples in the documentation, run as written apart from the port."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from crowdsense.cli.child import running_service
from crowdsense.client import Client

ROOT = Path(__file__).parents[1]


@pytest.fixture
def run_block(tmp_path):
    (tmp_path / ".venv").symlink_to(sys.prefix)
    with running_service(f"sqlite:///{tmp_path}/docs.db") as service:

        def run(page, heading, interpreter):
            section = (ROOT / page).read_text(encoding="utf-8").partition(heading)[2]
            block = re.search(r"```\w+\n(.*?)```", section, re.DOTALL)[1]
            return block, subprocess.check_output(
                [interpreter, "-c", block.replace("http://127.0.0.1:8000", service.url)],
                cwd=tmp_path,
                env=os.environ | {"CROWDSENSE_ADMIN_TOKEN": service.token},
                text=True,
                timeout=120,
            )

        yield run


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")
def test_the_readme_walk_prints_what_its_comments_quote(run_block):
    block, printed = run_block("README.md", "## From a project to a decision", "sh")
    quoted = re.findall(r"^# (.*)", block, re.MULTILINE)
    assert any("decision" in line for line in quoted)
    assert [line for line in quoted if line not in printed] == []
    assert "about:blank" not in printed


def test_the_client_example_decides_its_items(run_block):
    _, printed = run_block("docs/client.md", "## An example", sys.executable)
    assert printed.splitlines()[:2] == [
        "Claim your free prize now -> spam",
        "Lunch at noon? -> fine",
    ]
    assert len(printed.splitlines()) == 3


def test_the_client_page_names_every_method():
    page = (ROOT / "docs/client.md").read_text(encoding="utf-8").partition("## Methods")[2]
    methods = {name for name in dir(Client) if not name.startswith("_")} - {"close"}
    assert {name for name in methods if f"`{name}`" not in page} == set()


def test_the_readme_replay_ends_in_a_recommendation(run_block):
    block, printed = run_block("README.md", "## What would it save you?", "sh")
    assert block.splitlines()[-1].removeprefix("# ") in printed


def test_the_replay_page_runs(run_block, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    _, printed = run_block("docs/replay.md", "# Replay", "sh")
    assert json.loads(printed.splitlines()[-1])["runs"] == 10
    assert (tmp_path / "costs.png").exists()


def test_the_numbers_page_gives_the_median(run_block):
    _, printed = run_block("docs/numbers.md", "# Numbers", sys.executable)
    assert printed.split() == ["1207", "35.0"]


def test_the_pairs_page_ranks_its_candidates(run_block):
    _, printed = run_block("docs/pairs.md", "# Pairs", sys.executable)
    assert printed.startswith("1 Vote ")
    assert len(printed.splitlines()) == 4
