"""What Daybook is made of, wherever it runs."""
from pathlib import Path

import campaign
from campaign import limits
from campaign.site.static_files import fingerprint

_package = Path(campaign.__file__).parent
# A wheel carries the templates and static files inside the package; a checkout, beside it.
_in_checkout = not (_package / "templates").is_dir()
_assets = _package.parent if _in_checkout else _package

INSTALLED_APPS = [
    "campaign.site",
    "shop",
    "clocks",
    "characters",
    "campaign",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]

MIDDLEWARE = [
    "campaign.site.middleware.ClientAddressMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "campaign.site.middleware.SlashMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "campaign.site.middleware.BodyLimitMiddleware",
    "campaign.pages.errors.RefusalMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "campaign.site.urls"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
USE_I18N = False
USE_TZ = True
TIME_ZONE = "UTC"
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
CSRF_FAILURE_VIEW = "campaign.pages.errors.csrf_failure"
# A GM may tick every character of a large campaign in one form.
DATA_UPLOAD_MAX_NUMBER_FIELDS = limits.LIST

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [_assets / "templates"],
        "OPTIONS": {"environment": "campaign.pages.environment.make_environment"},
    },
]

STATIC_URL = f"/static/{fingerprint(_assets / 'static')}/"
STATICFILES_DIRS = [_assets / "static"] if _in_checkout else []
WHITENOISE_USE_FINDERS = True
WHITENOISE_IMMUTABLE_FILE_TEST = f"^{STATIC_URL}"

CSP_DEFAULT_SRC = ["'self'"]
CSP_IMG_SRC = ["'self'", "data:"]
CSP_OBJECT_SRC = ["'none'"]
CSP_BASE_URI = ["'none'"]
CSP_FORM_ACTION = ["'self'"]
CSP_FRAME_ANCESTORS = ["'none'"]
