"""The Telegram side: a router per feature, and the delivery of notices."""
