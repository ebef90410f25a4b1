from django.urls import path

from campaign.site.views.health import health

urlpatterns = [path("healthz", health, name="health")]
