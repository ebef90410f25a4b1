from campaign.command import Command
from campaign.pages.forms import read
from campaign.pages.rendering import PageRequest
from campaign.pages.views import Done, action
from shop.forms.purchases import PurchaseForm
from shop.models.catalogue import Item
from shop.services.purchases import buy_item


@action()
def buy(request: PageRequest, command: Command, item_id: int) -> Done:
    item = Item.fetch(command.viewer, item_id, "vendor")
    purchase = buy_item(command=command, item=item, **read(request, command.viewer, PurchaseForm))
    return Done(purchase.event.text_for(command.viewer))
