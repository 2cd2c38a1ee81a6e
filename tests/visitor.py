"""The dashboard over plain HTTP, for the tests that need no browser."""

import html
import re

import httpx


class Visitor(httpx.Client):
    def __init__(self, url, token=None):
        # Loading the certificate store would take longer than most tests.
        super().__init__(
            base_url=url, follow_redirects=True, timeout=120, verify=False, trust_env=False
        )
        if token:
            self.post("/sign-in", data={"csrf": self.proof(), "token": token})

    def proof(self):
        return re.search(r'name="csrf" value="(\w+)"', self.get("/sign-in").text)[1]

    def send_form(self, path, action, files=None, **fields):
        return self.post(path, data={"csrf": self.proof(), "do": action, **fields}, files=files)

    def read(self, path):
        answer = self.get(path)
        assert answer.status_code == 200, words(answer)
        return words(answer)


def words(answer):
    """A page's text, with single spaces."""
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", answer.text)).split())
