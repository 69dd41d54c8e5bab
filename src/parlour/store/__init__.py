"""Where tables and people's own decks are kept: SQLite for one machine, PostgreSQL for many."""
