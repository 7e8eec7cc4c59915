"""The rules of the campaign on the hex map."""
