"""API tokens."""
from campaign.command import Command
from campaign.event_types import EventType, SeenBy
from campaign.models.api_tokens import ApiToken, digest_of, new_secret
from campaign.refusals import Forbidden
from campaign.services.members import require_power_over

TOKEN_CREATED, TOKEN_REVOKED = (
    # Only GMs read these, but the token's holder must see their own list change.
    EventType(f"api_token.{verb}", sentence, SeenBy.GMS, "api-tokens", wakes_everybody=True)
    for verb, sentence in [
        ("created", "{member} created the API token “{name}”."),
        ("revoked", "{member}'s API token “{name}” was revoked."),
    ]
)


def create_api_token(*, command: Command, name: str, read_only: bool) -> tuple[ApiToken, str]:
    """The token and its secret, which can't be had again."""
    if command.viewer.agent:
        # It would outlive the agent's own token, and act under the player's name alone.
        raise Forbidden("not_on_behalf", "A token can't be created on somebody's behalf.")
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


def revoke_api_token(*, command: Command, token: ApiToken) -> ApiToken:
    if token.member != command.viewer.member:
        require_power_over(command.viewer, token.member.role)
    if not token.revoked:
        token.revoked = True
        token.save(update_fields=["revoked"])
        command.log(TOKEN_REVOKED, member=token.member.name, name=token.name)
    return token
