"""What is read, by whom, and a text that the answer must hold."""
from typing import NamedTuple

GM, PLAYER, IDLER = ("gm",), ("player",), ("idler",)
BOTH = GM + PLAYER


class Read(NamedTuple):
    roles: tuple
    path: str
    expected: str
    # The live regions to refetch, in place of the whole page.
    topics: str = ""
    interface: str = "pages"

    def label(self, role):
        path = f"API `{self.path or '/'}`" if self.interface == "api" else f"`{self.path}`"
        return f"{path}, regions `{self.topics}`, {role}" if self.topics else f"{path}, {role}"

    def time(self, stage, role):
        caller = getattr(getattr(stage.people, role), self.interface)
        headers = {"Daybook-Topics": self.topics} if self.topics else {}
        return caller.get(self.path, self.expected, headers).seconds
