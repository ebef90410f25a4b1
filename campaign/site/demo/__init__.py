"""A lived-in campaign of made-up people, played through the ordinary services."""
