"""Where the app is served, and for which bot."""

from dataclasses import dataclass, field


@dataclass
class Site:
    url: str | None = None  # The public address, without a trailing slash.
    bot_token: str | None = field(default=None, repr=False)
    bot_name: str | None = None  # Set once Telegram has answered.
    has_main_app: bool = False  # Whether `t.me/<bot>?startapp=` links work.

    @property
    def trial(self) -> bool:
        return self.bot_token is None

    def link(self, screen: str, token: str) -> str:
        """Leads to `/screen/token`, by way of Telegram when there is a bot."""
        if not self.bot_name:
            return f"{self.url or ''}/{screen}/{token}"
        opens = "startapp" if self.has_main_app else "start"
        return f"https://t.me/{self.bot_name}?{opens}={screen}_{token}"
