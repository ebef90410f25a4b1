"""Signing in."""
from datetime import timedelta

AUTH_USER_MODEL = "campaign.User"
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = "home"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesBackend",
    "campaign.site.signed_in.PasswordBackend",
]
SESSION_ENGINE = "campaign.site.signed_in"
# Long enough that a group which meets monthly isn't signed out at the table.
SESSION_COOKIE_AGE = 90 * 24 * 60 * 60

PASSWORD_HASHERS = ["django.contrib.auth.hashers.Argon2PasswordHasher"]
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{check}Validator"}
    for check in ("MinimumLength", "UserAttributeSimilarity", "CommonPassword", "NumericPassword")
]

# By name and address together, so that one typist doesn't lock out a table that shares Wi-Fi.
AXES_LOCK_OUT_BY_COMBINATION_USER_AND_IP = True
AXES_USERNAME_CALLABLE = "campaign.site.views.sign_in.throttled_name"
AXES_LOCKOUT_CALLABLE = "campaign.site.views.sign_in.locked_out"
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=10)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
# `next` may hold an invite's link.
AXES_SENSITIVE_PARAMETERS = ["next"]
AXES_DISABLE_ACCESS_LOG = True
AXES_VERBOSE = False
