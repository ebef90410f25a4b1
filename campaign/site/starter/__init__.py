"""The starter set. The rulebooks leave their lists out, so all of this is our own invention."""
