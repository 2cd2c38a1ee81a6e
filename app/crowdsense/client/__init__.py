"""A typed client for the CrowdSense API. Importing it loads nothing of the server."""

from crowdsense.client.calls import Client
from crowdsense.client.transport import ApiError
from crowdsense.schemas.files import ItemsImported, VotesImported
from crowdsense.schemas.items import BatchResult, Decision, Item, NewItem
from crowdsense.schemas.labelers import AddedLabeler, Labeler
from crowdsense.schemas.projects import Project
from crowdsense.schemas.stats import Stats
from crowdsense.schemas.tokens import IssuedToken, Token
from crowdsense.schemas.votes import Ask, NextAsk, Receipt

__all__ = [
    "AddedLabeler",
    "ApiError",
    "Ask",
    "BatchResult",
    "Client",
    "Decision",
    "IssuedToken",
    "Item",
    "ItemsImported",
    "Labeler",
    "NewItem",
    "NextAsk",
    "Project",
    "Receipt",
    "Stats",
    "Token",
    "VotesImported",
]
