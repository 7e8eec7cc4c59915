"""Making a map: ready ones, generated ones, and the file that carries one between clubs."""
