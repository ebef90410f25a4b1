"""The person who runs the site: their first sign-up, and the reset links that they issue."""
from django.contrib.auth.tokens import default_token_generator
from django.core.signing import BadSignature, Signer
from django.utils.crypto import constant_time_compare

from campaign.models.accounts import User
from campaign.refusals import DeadLink
from campaign.viewer import path_to


def owner_setup_path() -> str | None:
    """The link that creates the site owner, for as long as there is none."""
    return None if has_site_owner() else f"{path_to('setup')}?key={_setup_key()}"


def has_site_owner() -> bool:
    return User.objects.filter(is_site_owner=True).exists()


def check_setup_key(key: str) -> None:
    if has_site_owner():
        raise DeadLink("This site already has its owner. Sign in instead.")
    if not constant_time_compare(key, _setup_key()):
        raise DeadLink("This isn't the whole link. Copy it again from where Daybook started.")


def reset_path(user: User) -> str:
    """A link that sets a new password. It stops working once they use it or sign in."""
    key = _reset_signer().sign(f"{user.pk}.{default_token_generator.make_token(user)}")
    return f"{path_to('reset-password')}?key={key}"


def user_to_reset(key: str) -> User:
    dead = DeadLink(
        "This reset link is used, expired or cut short. Ask the site owner for another."
    )
    try:
        user_id, _, token = _reset_signer().unsign(key).partition(".")
    except BadSignature:
        raise dead from None
    user = User.objects.filter(pk=user_id).first()
    if user is None or not default_token_generator.check_token(user, token):
        raise dead
    return user


def _setup_key() -> str:
    return Signer(salt="site-setup").signature("owner")


def _reset_signer() -> Signer:
    return Signer(salt="password-reset", sep=".")
