"""PostgreSQL whose kept connections survive a restart without failing a request each."""
import selectors

from django.db.backends.postgresql import base


class DatabaseWrapper(base.DatabaseWrapper):
    def close_if_unusable_or_obsolete(self) -> None:
        if self.connection is not None and self._may_be_cut_off():
            # Has Django try the connection, and drop it if it is dead.
            self.errors_occurred = True
        super().close_if_unusable_or_obsolete()

    def _may_be_cut_off(self) -> bool:
        """An idle connection has nothing to read but a goodbye. Looking costs no round trip."""
        if self.connection.closed:
            return True
        with selectors.DefaultSelector() as selector:
            selector.register(self.connection, selectors.EVENT_READ)
            return bool(selector.select(timeout=0))
