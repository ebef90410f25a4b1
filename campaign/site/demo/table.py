"""The demo's accounts, and their way of acting."""
import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any, TypeVar

from django.db.models import Model

from campaign.command import Command
from campaign.models.accounts import User
from campaign.models.members import Member
from campaign.services.api_tokens import create_api_token
from campaign.services.invites import accept_invite, create_invite
from campaign.site.services.founding import create_campaign
from campaign.viewer import Viewer
from campaign.writes import perform

Result = TypeVar("Result")
Row = TypeVar("Row", bound=Model)


@dataclass(frozen=True)
class Login:
    member: Member
    username: str
    password: str
    token: str


class Table:
    def __init__(self, name: str) -> None:
        # How far in the past the story is.
        self.ago = timedelta()
        self.logins: list[Login] = []
        self._suffix = secrets.token_hex(3)
        user, password = self._new_user("gm", "Demo GM", may_create_campaigns=True)
        self.gm = create_campaign(
            user=user, name=name, preset="table", coins="gold", time_zone="UTC", starter_set=True
        )
        self._remember(self.gm, user, password)

    def add_player(self) -> Member:
        number = len(self.logins)
        user, password = self._new_user(f"player{number}", f"Player {number}")
        invite = self.as_gm(create_invite, single_use=True)
        member = self.act(None, accept_invite, invite=invite, user=user, name=str(user))
        self._remember(member, user, password)
        return member

    def act(
        self, member: Member | None, service: Callable[..., Result], /, **arguments: Any
    ) -> Result:
        def work(command: Command) -> Result:
            current = {name: _fresh(value) for name, value in arguments.items()}
            return service(command=replace(command, now=command.now - self.ago), **current)

        return perform(Viewer.of(member) if member else Viewer(self.gm.campaign), work)

    def as_gm(self, service: Callable[..., Result], /, **arguments: Any) -> Result:
        return self.act(self.gm, service, **arguments)

    def named(self, model: type[Row], name: str) -> Row:
        return model._default_manager.get(campaign=self.gm.campaign_id, name=name)

    def _new_user(self, role: str, name: str, **rights: bool) -> tuple[User, str]:
        user = User(username=f"{role}-{self._suffix}", name=name, **rights)
        password = secrets.token_urlsafe(12)
        user.set_password(password)
        user.save()
        return user, password

    def _remember(self, member: Member, user: User, password: str) -> None:
        _, token = self.act(member, create_api_token, name="Demo", read_only=False)
        self.logins.append(Login(member, user.username, password, token))


def _fresh(value: Any) -> Any:
    """Services expect rows that were read under the lock."""
    if isinstance(value, list):
        return [_fresh(each) for each in value]
    if isinstance(value, Model) and value.pk:
        return type(value)._default_manager.get(pk=value.pk)
    return value
