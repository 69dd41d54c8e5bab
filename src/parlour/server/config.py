"""How a server is set up."""

from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path
from urllib.parse import urlsplit


@dataclass(frozen=True, kw_only=True)
class Config:
    host: str
    port: int
    data: Path
    database: str | None
    public_url: str | None
    """Ends in a slash."""
    rate_limits: bool
    pictures: Path | None
    password: str | None
    proxies: tuple[IPv4Network | IPv6Network, ...]
    metrics: bool
    share: bool
    new_private_link: bool
    keep_days: float
    keep_games: bool
    max_tables: int
    max_upload_bytes: int

    @property
    def sub_path(self) -> str:
        """The path of `public_url`, without a slash at its end."""
        return urlsplit(self.public_url or "").path.rstrip("/")


class StartError(Exception):
    """Why the server can't start, as one sentence."""
