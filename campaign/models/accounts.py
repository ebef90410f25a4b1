from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.db import models


class User(AbstractBaseUser):
    """A person's login. Everything in a campaign points at their Member instead."""

    username = models.CharField(max_length=60, unique=True, validators=[UnicodeUsernameValidator()])
    is_site_owner = models.BooleanField(default=False)
    may_create_campaigns = models.BooleanField(default=False)

    objects: "BaseUserManager[User]" = BaseUserManager()

    USERNAME_FIELD = "username"
