"""Settings, read from environment variables that start with CROWDSENSE_."""

import os
import secrets
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Annotated, Any, Literal, Self

from platformdirs import user_data_path
from pydantic import (
    Field,
    HttpUrl,
    ModelWrapValidatorHandler,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from sqlalchemy import URL

from crowdsense.errors import CannotStart
from crowdsense.schemas.fields import first_error


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="CROWDSENSE_", env_ignore_empty=True)

    data_dir: Path = Field(default_factory=lambda: user_data_path("crowdsense"))
    database_url: SecretStr | None = None
    admin_token: SecretStr | None = None
    public_url: HttpUrl | None = None
    cors_origins: Annotated[list[str], NoDecode] = []
    log_level: Literal["info", "warning", "error"] = "warning"
    drain_seconds: int = Field(default=0, ge=0, le=300)
    webhook_allow_private: bool = False
    webhook_follow_redirects: bool = False
    webhook_timeout_seconds: float = Field(default=15, gt=0, le=300)
    webhook_retry_seconds: float = Field(default=3 * 86_400, ge=0, le=365 * 86_400)

    @model_validator(mode="wrap")
    @classmethod
    def _name_the_variable(cls, given: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        try:
            return validate(given)
        except ValidationError as error:
            field, message = first_error(error)
            raise CannotStart(f"CROWDSENSE_{field.upper()}: {message}.") from None

    @field_validator("cors_origins", mode="before")
    @classmethod
    def _split(cls, origins: str | list[str]) -> list[str]:
        # An origin copied from the address bar ends in a slash, which browsers do not send.
        listed = origins.replace(",", " ").split() if isinstance(origins, str) else origins
        return [origin.rstrip("/").lower() for origin in listed]

    @field_validator("log_level", mode="before")
    @classmethod
    def _in_any_case(cls, level: str) -> str:
        return level.strip().lower()

    def database(self) -> str | URL:
        if self.database_url:
            return self.database_url.get_secret_value().strip()
        return URL.create("sqlite", database=str(self._data_file("crowdsense.db")))

    def root_token(self) -> str:
        """The admin token from the environment, or else the one kept in the data folder."""
        if self.admin_token:
            token = self.admin_token.get_secret_value().strip()
        else:
            token = _read_or_generate(self.token_file())
        if not (token and token.isascii() and token.isprintable()):
            raise CannotStart("The admin token must be printable ASCII, and not empty.")
        return token

    def token_file(self) -> Path:
        return self._data_file("admin-token")

    def _data_file(self, name: str) -> Path:
        folder = self.data_dir.expanduser().absolute()
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        return folder / name


def _read_or_generate(path: Path) -> str:
    if not path.exists():
        # A temporary file is readable by its owner only, and linking it in is atomic: processes
        # that start together all end up with the same, complete token.
        with NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
            print(f"cs_{secrets.token_urlsafe(32)}", file=draft, flush=True)
            os.fsync(draft.fileno())
            os.link(draft.name, path)
    return path.read_text().strip()
