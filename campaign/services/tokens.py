from campaign.command import Command
from campaign.event_types import EventType, SeenBy
from campaign.models.tokens import ApiToken, digest_of, new_secret

TOKEN_CREATED = EventType(
    "api_token.created", "{member} created the API token “{name}”.", SeenBy.GMS, "api-tokens"
)


def create_api_token(*, command: Command, name: str, read_only: bool) -> tuple[ApiToken, str]:
    """The token and its secret, which can't be had again."""
    member, secret = command.viewer.seat, f"dbk_{new_secret()}"
    token = ApiToken.objects.create(
        campaign=command.campaign,
        member=member,
        name=name,
        digest=digest_of(secret),
        read_only=read_only,
        created_at=command.now,
    )
    command.log(TOKEN_CREATED, member=member.name, name=name)
    return token, secret
