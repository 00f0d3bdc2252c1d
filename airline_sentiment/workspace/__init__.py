"""The posts that a team keeps, and what its people decided about them."""
