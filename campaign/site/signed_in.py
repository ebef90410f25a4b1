"""Django's sessions and sign-in, with the two look-ups that every page makes prepared."""
from datetime import datetime

from django.contrib.auth.backends import ModelBackend
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from campaign.models.accounts import User
from campaign.prepared import prepared


@prepared
def _live_session(key: str, now: datetime) -> QuerySet[Session]:
    return Session.objects.filter(session_key=key, expire_date__gt=now)


class SessionStore(db.SessionStore):
    def _get_session_from_db(self) -> Session | None:
        session = _live_session(self.session_key, timezone.now()).first()
        if session is None:
            self._session_key = None
        return session


@prepared
def _user(user_id: int) -> QuerySet[User]:
    return User.objects.filter(pk=user_id)


class PasswordBackend(ModelBackend):
    def get_user(self, user_id: int) -> User | None:
        return _user(user_id).first()
