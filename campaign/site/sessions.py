"""Django's database sessions, with the look-up that every page makes prepared."""
from datetime import datetime

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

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
