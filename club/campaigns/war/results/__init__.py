"""A battle's result, from its report until it moves the map (C5). Begin with `settling`."""
