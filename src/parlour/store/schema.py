"""The tables of the database."""


def schema(*, blob: str, clustered: str = "") -> str:
    return f"""
        CREATE TABLE IF NOT EXISTS tables (
            code TEXT PRIMARY KEY, version BIGINT NOT NULL, touched DOUBLE PRECISION NOT NULL, snapshot {blob} NOT NULL
        );
        CREATE TABLE IF NOT EXISTS log (
            code TEXT, version BIGINT, at DOUBLE PRECISION NOT NULL, entry {blob} NOT NULL, PRIMARY KEY (code, version)
        ) {clustered};
        CREATE TABLE IF NOT EXISTS decks (
            id TEXT PRIMARY KEY, game TEXT NOT NULL, name TEXT NOT NULL, touched DOUBLE PRECISION NOT NULL
        );
        CREATE TABLE IF NOT EXISTS cards (
            deck TEXT, id TEXT, kind TEXT NOT NULL, description TEXT NOT NULL,
            width INTEGER NOT NULL, height INTEGER NOT NULL, bytes INTEGER NOT NULL,
            sight {blob}, small {blob} NOT NULL, large {blob} NOT NULL, PRIMARY KEY (deck, id)
        );
        CREATE TABLE IF NOT EXISTS probe (ballast {blob});
    """
