from shop.urls import trade, wallets

pages = [*trade.pages, *wallets.pages]
api = [*trade.api, *wallets.api]
