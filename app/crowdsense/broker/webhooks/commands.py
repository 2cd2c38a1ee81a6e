"""Changes to webhooks that take more than a transaction: a URL's check, or many steps."""

from crowdsense.broker.dispatch import Dispatcher
from crowdsense.broker.webhooks import registry, targets
from crowdsense.schemas.webhooks import NewWebhook, Webhook, WebhookChange, WebhookWithSecret
from crowdsense.settings import Settings


async def create(
    dispatcher: Dispatcher, settings: Settings, project: str, new: NewWebhook
) -> WebhookWithSecret:
    targets.check_url(new.url, allow_private=settings.webhook_allow_private)
    return await dispatcher.write(lambda connection: registry.create(connection, project, new))


async def change(
    dispatcher: Dispatcher, settings: Settings, project: str, number: int, wanted: WebhookChange
) -> Webhook:
    if wanted.url is not None:
        targets.check_url(wanted.url, allow_private=settings.webhook_allow_private)
    return await dispatcher.write(
        lambda connection: registry.change(connection, project, number, wanted)
    )


async def delete(dispatcher: Dispatcher, project: str, number: int) -> Webhook:
    while True:
        deleted = await dispatcher.write(
            lambda connection: registry.delete_part(connection, project, number)
        )
        if deleted:
            return deleted
