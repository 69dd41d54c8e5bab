"""Which kind of card a folder's name stands for."""

import unicodedata

from parlour.pictures.deck import Kind
from parlour.pictures.entries import path_of

# English, German, Spanish, French, Italian, Dutch, Polish and Portuguese, without accents.
_NAMES: dict[Kind, str] = {
    "vision": "vision visions dream dreams visionen traum traume traeume visiones sueno suenos reve reves visione "
    "visioni sogno sogni visioen visioenen droom dromen wizja wizje sen sny visao visoes sonho sonhos",
    "character": "character characters suspect suspects person personen charakter charaktere figur figuren "
    "verdachtige verdaechtige personaje personajes sospechoso sospechosos personnage personnages personaggio "
    "personaggi sospettato sospettati personage personages verdachte verdachten postac postacie postaci podejrzani "
    "personagem personagens suspeito suspeitos",
    "location": "location locations place places ort orte schauplatz schauplatze schauplaetze tatort tatorte lugar "
    "lugares lieu lieux luogo luoghi locatie locaties plaats plaatsen miejsce miejsca lokacja lokacje local locais",
    "object": "object objects weapon weapons gegenstand gegenstande gegenstaende objekt objekte waffe waffen tatwaffe "
    "tatwaffen objeto objetos arma armas objet objets arme armes oggetto oggetti armi voorwerp voorwerpen objecten "
    "wapen wapens przedmiot przedmioty bron bronie narzedzie narzedzia objecto objectos",
}
_KINDS = {name: kind for kind, names in _NAMES.items() for name in names.split()}


def kind_of(name: str) -> Kind | None:
    """What the nearest folder above this file that names a kind says, so a wrapping folder may be called anything."""
    return next((kind for folder in path_of(name).parents if (kind := _KINDS.get(_letters(folder.name)))), None)


def unknown_folder(name: str) -> str | None:
    """The folder that this file is in, if neither it nor one above it names a kind."""
    folder = path_of(name).parent
    return str(folder) if folder.name and kind_of(name) is None else None


def _letters(folder: str) -> str:
    return "".join(filter(str.isalpha, unicodedata.normalize("NFD", folder[:60].casefold())))
