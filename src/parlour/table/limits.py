"""How much one table holds. `docs/hosting.md` states these."""

MEMBERS = 16
WATCHERS = 100
TABS = 16
DEVICES = 8
NAME = 32
CHAT = 300
CHAT_LINES = 20
REMEMBERED_ACTS = 16
KEY_SECONDS = 600
