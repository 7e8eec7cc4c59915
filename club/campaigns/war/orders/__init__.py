"""What a faction does during the week: orders for its forces, and alliances."""
