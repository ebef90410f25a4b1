from django.urls import path

from campaign.api.routes import routes
from campaign.models.campaigns import RuleSet
from campaign.pages.editors import editor_paths
from campaign.pages.views import either
from shop.api.catalogue import ItemViewSet, VendorViewSet
from shop.api.inventory import InventoryViewSet
from shop.api.orders import OrderViewSet
from shop.api.purchases import PurchaseViewSet
from shop.forms.catalogue import ItemForm, VendorForm
from shop.services.catalogue import save_item, save_vendor
from shop.views import browsing, catalogue, inventory, orders, purchases

_order, _holding, _vendor = (
    "orders/<id:order_id>",
    "holdings/<id:holding_id>",
    "vendors/<id:vendor_id>",
)

pages = [
    path("shop/", browsing.shop, name="shop"),
    path("shop/for/", browsing.choose_shopper, name="choose-shopper"),
    path("shop/prices/", browsing.price_list, name="price-list"),
    path("items/<id:item_id>/buy/", either(purchases.checkout, purchases.buy), name="buy"),
    path("items/give/", either(inventory.ask_hand_out, inventory.hand_out), name="give-item"),
    path("orders/", orders.queues, name="orders"),
    path(
        f"{_order}/cancel/", either(orders.confirm_cancellation, orders.cancel), name="cancel-order"
    ),
    path(f"{_order}/finish/", orders.finish, name="finish-order"),
    path(f"{_order}/delay/", either(orders.ask_delay, orders.delay), name="delay-order"),
    path("characters/<id:character_id>/inventory/", inventory.inventory, name="inventory"),
    path(f"{_holding}/", inventory.holding, name="holding"),
    path(f"{_holding}/use/", inventory.use, name="use-item"),
    path(f"{_holding}/discard/", inventory.discard, name="discard-item"),
    path("vendors/", catalogue.vendors, name="vendors"),
    path(f"{_vendor}/", catalogue.wares, name="wares"),
    path(f"{_vendor}/close/", catalogue.set_closed, {"closed": True}, name="close-vendor"),
    path(f"{_vendor}/open/", catalogue.set_closed, {"closed": False}, name="open-vendor"),
    *editor_paths("vendor", VendorForm, rules=RuleSet.TOKEN, save=save_vendor),
    *editor_paths("item", ItemForm, rules=RuleSet.TOKEN, save=save_item),
]
api = routes(
    {
        "vendors": VendorViewSet,
        "items": ItemViewSet,
        "purchases": PurchaseViewSet,
        "orders": OrderViewSet,
        "characters": InventoryViewSet,
    }
)
