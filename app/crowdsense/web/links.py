"""Addresses within the dashboard."""

from urllib.parse import quote, urlencode

# A browser reads "." and ".." in a path as folders, however they are encoded. So an id that is
# all dots travels with two more.
_DOTS = ".."


def project(name: str, *steps: object, **query: object) -> str:
    """`project("spam", "items", "a/b")` is /projects/spam/items/a%2Fb."""
    path = "/".join(quote(_padded(str(step)), safe="") for step in (name, *steps))
    return with_query(f"/projects/{path}", **query)


def with_query(path: str, /, **query: object) -> str:
    given = {name: value for name, value in query.items() if value not in (None, "")}
    return f"{path}?{urlencode(given)}" if given else path


def labeling(origin: str, token: str) -> str:
    """A labeler's own link. A browser sends what follows the # to no server, and in no Referer."""
    return f"{origin}/label#token={token}"


def unpadded(step: str) -> str:
    return step if step.strip(".") else step.removeprefix(_DOTS)


def _padded(step: str) -> str:
    return step if step.strip(".") else step + _DOTS
