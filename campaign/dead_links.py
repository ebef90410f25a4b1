from campaign.refusals import Refusal


class DeadLink(Refusal):
    """A secret link that opens nothing. The message says how to get one that does."""

    status = 404

    def __init__(self, message: str) -> None:
        super().__init__("dead_link", message)
