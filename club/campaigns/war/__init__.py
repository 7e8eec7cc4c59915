"""A campaign played on the map: setting up, orders, and turns that resolve themselves."""
