"""The labeling page. It has no session: its scripts call the API with the labeler's token."""

from starlette.responses import Response

from crowdsense.web.rendering import render
from crowdsense.web.routing import route
from crowdsense.web.visit import Visit


async def _label(visit: Visit) -> Response:
    """The sign-in form is posted, empty, only where the scripts did not run."""
    return render("label.html", {"scripts_failed": visit.method == "POST"}, media=True)


ROUTES = [route("/label", _label, ["GET", "POST"])]
