"""Who holds a token.

Asking the database on every request would cost as much as the vote itself, so tokens are
remembered. A process trusts its memory for `TRUST_SECONDS`, then checks whether any token has
been revoked or any project deleted, and forgets them all if so. A revocation waits out that time
before it answers: from then on no process accepts the token.
"""

import asyncio
from dataclasses import dataclass
from functools import partial
from hmac import compare_digest
from time import monotonic

from crowdsense.broker import sessions, tokens
from crowdsense.broker.dispatch import Dispatcher
from crowdsense.errors import Unauthorized
from crowdsense.schemas.tokens import Role, Token
from crowdsense.store import tokens as stored

TRUST_SECONDS = 0.5


@dataclass(frozen=True, slots=True)
class Caller:
    role: Role
    project: str | None = None
    labeler: str | None = None


class Access:
    def __init__(self, dispatcher: Dispatcher, root_token: str) -> None:
        self._dispatcher = dispatcher
        self._root = tokens.digest(root_token)
        self._known: dict[bytes, Caller] = {}
        self._revoked = (0, 0)
        self._trusted_until = 0.0
        self._check: asyncio.Task[None] | None = None

    async def identify(self, token: str) -> Caller:
        digest = tokens.digest(token)
        if compare_digest(digest, self._root):
            return Caller("admin")
        arrived = monotonic()
        while arrived >= self._trusted_until:
            # Requests share one check, and so also its failure, instead of timing out in turn.
            if self._check is None or self._check.done():
                self._check = asyncio.create_task(self._check_revocations())
            await asyncio.shield(self._check)
        # Held across the await: an answer from before a revocation must not enter newer memory.
        known = self._known
        if digest not in known:
            found = await self._dispatcher.look_up(partial(stored.valid, digest=digest))
            if found is None:
                raise Unauthorized("invalid_token", "The bearer token is unknown or revoked.")
            known[digest] = Caller(found.role, found.project, found.labeler)
        return known[digest]

    async def sign_in(self, token: str) -> str:
        """Start a session for a browser. Returns what its cookie holds in place of the token."""
        start = partial(sessions.start, token=tokens.digest(token), root=self._root)
        return await self._dispatcher.write(start)

    async def signed_in(self, secret: str) -> Caller | None:
        find = partial(sessions.holder, secret=secret, root=self._root)
        found = await self._dispatcher.look_up(find)
        return found and Caller(*found)

    async def sign_out(self, secret: str) -> None:
        await self._dispatcher.write(partial(sessions.end, secret=secret, root=self._root))

    async def revoke(self, number: int) -> Token:
        token = await self._dispatcher.write(lambda connection: tokens.revoke(connection, number))
        await asyncio.sleep(TRUST_SECONDS + 0.01)
        return token

    async def _check_revocations(self) -> None:
        started = monotonic()
        revoked = await self._dispatcher.check(stored.count_withdrawn)
        if revoked != self._revoked:
            self._known, self._revoked = {}, revoked
        self._trusted_until = started + TRUST_SECONDS
