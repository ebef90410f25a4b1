from django.urls import include, path

import campaign.urls
import characters.urls
import clocks.urls
import shop.urls
from campaign.site.urls import accounts, archives, hosting, reference, spreadsheets, table

_parts = [table, archives, spreadsheets, campaign.urls, characters.urls, shop.urls, clocks.urls]

urlpatterns = [
    path("c/<scope:scope>/", include([url for part in _parts for url in part.pages])),
    path("api/v1/campaigns/<id:campaign_id>/", include([u for part in _parts for u in part.api])),
    *accounts.urlpatterns,
    *archives.urlpatterns,
    *hosting.urlpatterns,
    *reference.urlpatterns,
    *table.urlpatterns,
]

handler400 = "campaign.pages.errors.bad_request"
handler403 = "campaign.pages.errors.forbidden"
handler404 = "campaign.pages.errors.not_found"
handler500 = "campaign.pages.errors.server_error"
