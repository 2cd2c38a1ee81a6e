"""The calls that send a file or fetch one."""

from collections.abc import Iterator
from typing import Any, BinaryIO

from crowdsense.client.transport import Transport, path
from crowdsense.schemas.files import (
    CandidatesImported,
    Export,
    Format,
    GoldImported,
    ItemsImported,
    VotesImported,
)
from crowdsense.schemas.items import Status


class FileCalls(Transport):
    def import_items(self, project: str, file: BinaryIO, **options: Any) -> ItemsImported:
        """`options` are the fields of `ItemOptions`."""
        url = path("projects", project, "import", "items")
        return self._upload(ItemsImported, url, file, options)

    def import_votes(self, project: str, file: BinaryIO, **options: Any) -> VotesImported:
        """Past votes, to warm up the labelers. `options` are the fields of `VoteOptions`."""
        url = path("projects", project, "import", "votes")
        return self._upload(VotesImported, url, file, options)

    def import_gold(self, project: str, file: BinaryIO, **options: Any) -> GoldImported:
        """Known answers for existing items. `options` are the fields of `GoldOptions`."""
        url = path("projects", project, "import", "gold")
        return self._upload(GoldImported, url, file, options)

    def import_candidates(self, project: str, file: BinaryIO, **options: Any) -> CandidatesImported:
        """`options` are the fields of `CandidateOptions`, such as `comparisons`."""
        url = path("projects", project, "import", "candidates")
        return self._upload(CandidatesImported, url, file, options)

    def export(
        self, project: str, what: Export, format: Format = "csv", status: Status | None = None
    ) -> Iterator[bytes]:
        """The file in pieces. If it is cut short, the iteration raises."""
        url = path("projects", project, "export", what)
        return self._download(url, {"format": format, "status": status})
