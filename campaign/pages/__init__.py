"""What every page is built from. Importing it registers the `id` and `scope` URL converters."""
from campaign.pages import paths  # noqa: F401
