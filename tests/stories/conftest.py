import pytest

from campaign.models.campaigns import Campaign
from campaign.site.audit import audit


@pytest.fixture(autouse=True)
def the_books_balance(server_url):
    yield
    assert audit(Campaign.objects.get()) == []
