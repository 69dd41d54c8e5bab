"""The built-in word cards (M1)."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class WordSet:
    id: str
    """Stored with tables, so it never changes."""
    name: str
    words: tuple[str, ...]


def _set(set_id: str, name: str, words: str) -> WordSet:
    return WordSet(set_id, name, tuple(words.split(", ")))


SETS: tuple[WordSet, ...] = (
    _set(
        "home",
        "Hearth and Home",
        "bed, pillow, window, door, key, lamp, sofa, mirror, clock, "
        "bath, soap, towel, blanket, roof, chair, carpet, broom, table",
    ),
    _set(
        "kitchen",
        "The Kitchen Table",
        "bread, butter, cheese, egg, milk, coffee, tea, sugar, salt, "
        "soup, sandwich, spoon, oven, pizza, bottle, potato, lemon, breakfast",
    ),
    _set(
        "seaside",
        "By the Sea",
        "beach, wave, sand, shell, shark, whale, boat, island, pirate, "
        "anchor, crab, lighthouse, fish, sailor, octopus, swimming, ship, dolphin",
    ),
    _set(
        "farm",
        "Down on the Farm",
        "cow, pig, sheep, horse, chicken, duck, barn, tractor, corn, "
        "hay, fence, wool, dog, cat, goat, apple, carrot, farmer",
    ),
    _set(
        "woods",
        "Into the Woods",
        "tree, leaf, owl, bear, wolf, fox, squirrel, mushroom, river, "
        "tent, campfire, nest, frog, axe, log, cabin, berry, deer",
    ),
    _set(
        "sky",
        "Sky and Weather",
        "sun, moon, star, cloud, rain, snow, wind, lightning, rainbow, "
        "umbrella, ice, rocket, planet, night, kite, winter, storm, bird",
    ),
    _set(
        "tales",
        "Once Upon a Time",
        "king, princess, castle, dragon, witch, ghost, sword, crown, wizard, "
        "giant, fairy, gold, knight, monster, unicorn, tower, vampire, magic",
    ),
    _set(
        "town",
        "Around Town",
        "street, bus, taxi, bank, police, car, mall, truck, shop, "
        "money, restaurant, park, bridge, traffic, ambulance, firefighter, market, sidewalk",
    ),
    _set(
        "school",
        "School Days",
        "teacher, book, pencil, paper, desk, scissors, paint, computer, crayon, "
        "letter, test, homework, glue, lunch, bell, playground, science, backpack",
    ),
    _set(
        "games",
        "Fun and Games",
        "ball, football, tennis, card, race, medal, chess, dice, puzzle, "
        "doll, golf, whistle, team, bat, baseball, skate, helmet, toy",
    ),
    _set(
        "stage",
        "On with the Show",
        "guitar, piano, drum, song, dance, movie, camera, clown, circus, "
        "ticket, concert, radio, television, popcorn, actor, microphone, trumpet, theater",
    ),
    _set(
        "clothes",
        "Head to Toe",
        "hat, shoe, sock, glove, coat, dress, ring, hair, eye, "
        "shirt, nose, hand, foot, heart, glasses, pocket, button, belt",
    ),
    _set(
        "journeys",
        "Faraway Places",
        "airplane, train, suitcase, hotel, desert, mountain, jungle, camel, lion, "
        "elephant, monkey, snake, zoo, cactus, cave, penguin, tiger, passport",
    ),
    _set(
        "party",
        "High Days and Holidays",
        "birthday, cake, candle, balloon, gift, wedding, chocolate, candy, fireworks, "
        "pumpkin, wine, picnic, kiss, family, rose, cookie, turkey, Christmas",
    ),
    _set(
        "shed",
        "The Garden Shed",
        "hammer, nail, ladder, shovel, bucket, flower, grass, seed, bee, "
        "butterfly, worm, wood, engine, rake, brick, garden, robot, stone",
    ),
)
