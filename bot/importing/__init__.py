"""Bringing a campaign roster in through the chat."""
