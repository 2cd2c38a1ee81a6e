"""The calls of a pair project that ranks candidates."""

from collections.abc import Iterable, Mapping
from typing import Any

from crowdsense.client.transport import Transport, path
from crowdsense.schemas.ranking import Contest, Ranking


class RankingCalls(Transport):
    def add_candidates(
        self,
        project: str,
        candidates: Iterable[str | Mapping[str, Any]] = (),
        *,
        comparisons: int | None = None,
    ) -> Contest:
        """Each is an id, or has `id` and `payload`."""
        listed = [{"id": each} if isinstance(each, str) else dict(each) for each in candidates]
        body = {"candidates": listed, "comparisons": comparisons}
        return self._call(Contest, "POST", path("projects", project, "candidates"), body)

    def ranking(self, project: str) -> Ranking:
        return self._call(Ranking, "GET", path("projects", project, "ranking"))
