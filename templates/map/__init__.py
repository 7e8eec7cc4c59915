"""The campaign map as a picture."""
