"""Reads the spreadsheet that a club's master already keeps: forces, places and flags."""
