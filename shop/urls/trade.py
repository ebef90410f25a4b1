from django.urls import path

from campaign.api.routes import routes
from shop.api.purchases import PurchaseViewSet
from shop.views import purchases

pages = [path("items/<id:item_id>/buy/", purchases.buy, name="buy")]
api = routes({"purchases": PurchaseViewSet})
