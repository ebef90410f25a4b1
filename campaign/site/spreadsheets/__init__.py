"""Files become grids (`reading`), a grid a table (`tables`), and a table a plan (`kinds`)."""
