"""The words that visions of people use besides the painter's own."""

from workshop.deck.characters._clay import Ball, Drum, Rod
from workshop.deck.characters._hair import beard, brimmed, fringe_of_hair, moustache
from workshop.deck.characters._hand import CUP, GRIP, OPEN, PINCH, POINT, REST, hand
from workshop.deck.characters._head import head
from workshop.deck.characters._light import Piece
from workshop.deck.visions._people import Clothes, Hand, face, hair, person, tresses, unworn
from workshop.deck.visions._round import Cutout, Form, Tube, model

__all__ = [
    "CUP",
    "GRIP",
    "OPEN",
    "PINCH",
    "POINT",
    "REST",
    "Ball",
    "Clothes",
    "Cutout",
    "Drum",
    "Form",
    "Hand",
    "Piece",
    "Rod",
    "Tube",
    "beard",
    "brimmed",
    "face",
    "fringe_of_hair",
    "hair",
    "hand",
    "head",
    "model",
    "moustache",
    "person",
    "tresses",
    "unworn",
]
