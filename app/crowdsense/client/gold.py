"""The calls on known answers, and on what is learned from them."""

from collections.abc import Iterator

from crowdsense.client.transport import Transport, path
from crowdsense.schemas.fields import Written
from crowdsense.schemas.gold import (
    Calibrated,
    GoldReport,
    LabelerGold,
    Method,
    NumberCalibration,
    ThresholdCalibration,
)
from crowdsense.schemas.items import Item
from crowdsense.schemas.pages import Page


class GoldCalls(Transport):
    def set_gold(self, project: str, item: str, label: Written, *, note: str | None = None) -> Item:
        url = path("projects", project, "items", item, "gold")
        return self._call(Item, "POST", url, {"label": label, "note": note})

    def gold(self, project: str) -> GoldReport:
        return self._call(GoldReport, "GET", path("projects", project, "gold"))

    def gold_scores(self, project: str) -> Iterator[LabelerGold]:
        return self._pages(Page[LabelerGold], path("projects", project, "gold", "labelers"))

    def calibrate_threshold(self, project: str, label: str | None = None) -> ThresholdCalibration:
        url = path("projects", project, "gold", "threshold")
        return self._call(ThresholdCalibration, "GET", url, query={"label": label})

    def calibrate_numbers(self, project: str) -> NumberCalibration:
        url = path("projects", project, "gold", "calibration")
        return self._call(NumberCalibration, "GET", url)

    def calibrated(self, project: str, item: str, method: Method = "default") -> Calibrated:
        url = path("projects", project, "items", item, "calibrated")
        return self._call(Calibrated, "GET", url, query={"method": method})
