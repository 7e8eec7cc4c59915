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
