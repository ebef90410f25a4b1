from typing import Any

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.db import models
from django.db.models import Q

from campaign import limits


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(username=User.normalize_username(username or ""))


class User(AbstractBaseUser):
    """A person's login. Everything in a campaign points at their Member instead."""

    username = models.CharField(
        max_length=60,
        unique=True,
        validators=[UnicodeUsernameValidator(message="Use only letters, digits and @ . + - _")],
        error_messages={"unique": "That username is taken. If it is yours, sign in instead."},
    )
    name = models.CharField(max_length=limits.NAME, blank=True)
    is_site_owner = models.BooleanField(default=False)
    may_create_campaigns = models.BooleanField(default=False)

    objects = UserManager()

    USERNAME_FIELD = "username"

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["is_site_owner"], condition=Q(is_site_owner=True), name="one_site_owner"
            )
        ]

    def __str__(self) -> str:
        return self.name or self.username

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.username = self.normalize_username(self.username)
        super().save(*args, **kwargs)

    @classmethod
    def normalize_username(cls, username: str) -> str:
        # Phones capitalise the first letter, and SQLite can ignore case only in ASCII.
        return super().normalize_username(username).lower()

    @property
    def can_create_campaigns(self) -> bool:
        return self.is_site_owner or self.may_create_campaigns
