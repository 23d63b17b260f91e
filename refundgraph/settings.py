"""Each setting comes by keyword, else from `REFUNDGRAPH_<NAME>`, else from its default."""

from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self

from pydantic import PositiveFloat, PositiveInt, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from refundgraph.errors import InvalidInput


def utc_now() -> datetime:
    return datetime.now(UTC)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="REFUNDGRAPH_", env_ignore_empty=True, extra="forbid", frozen=True
    )

    database_url: SecretStr | None = None
    home: Path | None = None
    pool_size: PositiveInt = 20
    migrate: bool = True

    orders: Any = None
    policy: Path | None = None
    retriever: Any = None
    payments: Any = None
    review: Any = None
    notify: Any = None
    before: dict[str, list[Any]] = {}
    after: dict[str, list[Any]] = {}
    stripe_api_key: SecretStr | None = None
    stripe_webhook_secret: SecretStr | None = None

    model: Any = None
    model_base_url: str | None = None
    model_api_key: SecretStr | None = None
    model_timeout_seconds: PositiveFloat = 60

    lease_seconds: PositiveFloat = 15
    provider_timeout_seconds: PositiveFloat = 30
    clock: Callable[[], datetime] = utc_now

    token_secret: SecretStr | None = None

    @classmethod
    def read(cls, given: dict[str, Any], *, environment: bool) -> Self:
        defaults = {name: field.default for name, field in cls.model_fields.items()}
        given = {
            name: defaults.get(name) if value is None else value for name, value in given.items()
        }
        if not environment:
            given = defaults | given
        try:
            return cls(**given)
        except ValidationError as error:
            raise InvalidInput.of("settings", error) from None


def reveal(secret: SecretStr | None) -> str | None:
    return secret.get_secret_value() if secret else None
