"""Each section takes the `Bench`, and yields tables."""
