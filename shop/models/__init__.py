from shop.models import catalogue, money, orders, purchases, wallets  # noqa: F401
