"""From a file's bytes to UTF-8."""

import chardet

from crowdsense.errors import BadFile
from crowdsense.files.faults import option

UNICODE = ("utf-8", "utf-8-sig", "utf-16")
# One legacy code page cannot be told from another by its bytes. Taking the commonest is safe only
# where nothing is stored: a wrong letter changes no figure of a replay.
UNICODE_OR_WESTERN = (*UNICODE, "cp1252")


def to_utf8(data: bytes, encoding: str | None, accepted: tuple[str, ...]) -> bytes:
    name = encoding or chardet.detect(
        data, include_encodings=accepted, no_match_encoding="utf-8", max_bytes=len(data) + 1
    ).get("encoding")
    try:
        return data.decode(name or "utf-8").removeprefix("\ufeff").encode()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadFile(
            f"Line {line} is not {error.encoding} text. Save the file as CSV UTF-8, or name its "
            f"encoding with {option('encoding')}. Excel's plain CSV is windows-1252 in Western "
            "Europe and the Americas."
        ) from None
    except LookupError, ValueError:
        raise BadFile(f"{name!r} is not an encoding in which this file can be read.") from None
