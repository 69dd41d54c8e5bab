"""How much one table holds. `docs/hosting.md` states these."""

MEMBERS = 16
WATCHERS = 100
TABS = 16
DEVICES = 8
NAME = 32
CHAT = 300
SHOWN_LINES = 20
"""In every view. Older lines are fetched on their own."""
PEOPLES_LINES = 100
REMARKS = 20
REMEMBERED_ACTS = 16
KEYS = 4
KEY_SECONDS = 600
REQUEST_SECONDS = 300
