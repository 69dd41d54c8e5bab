"""The page's sentences, for tests that check that it can say what the server sends."""

import json
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "web/src/text"


def read_catalogue(language):
    files = sorted((FOLDER / language).glob("*/*.json"))
    return {key: message for file in files for key, message in json.loads(file.read_bytes()).items()}


CATALOGUE = read_catalogue("en")
