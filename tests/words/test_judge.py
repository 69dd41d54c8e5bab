import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.words import is_banned, same
from parlour.words.folding import tidy


def pairs(text):
    return [tuple(pair.strip().split(" / ")) for line in text.strip().splitlines() for pair in line.split("|")]


SAME = pairs("""
    Snow / SNOW | ice-cream / ice cream | icecream / Ice  Cream | bird’s nest / Bird's Nest | café / cafe\u0301
    piñata / pinata | cafè / café | Straße / STRASSE | ＣＡＴ / cat | rock & roll / rock and roll | dog! / dog
    the moon / moon | a cat / the cats | an apple / apple | U.S.A. / usa | St. Louis / st louis | t-shirt / Tshirts
    cat / cats | box / boxes | berry / berries | potato / potatoes | bus / buses | cookie / cookies | glass / glasses
    mouse / mice | foot / feet | person / people | child / children | leaf / leaves | cactus / cacti | die / dice
    man / men | snowman / snowmen | snow man / snowmen | ox / oxen | indexes / indices | viking / Vikings | TV / TVs
    mother in law / mothers-in-law | pikachu / Pikachus | octopuses / octopi | ice creams / icecream | zorb / zorbs
    colour / color | colours / color | grey / gray | theatre / theater | realise / realize | tyres / tire
    aluminium / aluminum | jewellery / jewelry | doughnut / donuts | traveller / traveler | pyjamas / pajamas
    grey wolves / gray wolf | neighbourhood / neighborhood | defence / defense | moustache / mustache
    7 / seven | 21 / twenty-one | twentyone / 21 | 100 / a hundred | 1,000 / one thousand | first / 1st | 0 / zero
    101 / one hundred and one | 3 musketeers / the three musketeers | 1984 / nineteen eighty-four | 5 million / 5000000
    elephnat / elephant | recieve / receive | choclate / chocolate | dinasour / dinosaur | wierd / weird
    definately / definitely | tomatos / tomato | washing machene / washing machine | piza / pizza | eveyday / every day
    harry poter / Harry Potter | rock n roll / rock and roll | rock'n'roll / rock & roll
    fish n' chips / fish and chips
    elefant / elephent | definately / definitly | resturant / restaraunt | pizza 🍕 / pizza | Love❤️ / love
    КОШКА / кошка | ёж / еж | ΓΆΤΑ / γατα | ネコ / ねこ | שָׁלוֹם / שלום | كِتَاب / كتاب | ❤️ / ❤ | 👍🏽 / 👍 | ? / ?
""")
DIFFERENT = pairs("""
    boot / foot | desert / dessert | new / news | god / good | good / goods | angel / angle | horse / house
    affect / effect | base / basis | prince / princess | princes / princess | hi / his | mar / Mars | physic / physics
    opera / opus | cola / colon | run / ran | bake / baker | four / for | tour / tor | hour / our | pour / poor
    care / cares of | ski / skies | bare / bear | metal / medal | plane / planet | lose / loose | dairy / diary
    Iran / Iraq | Austria / Australia | Mario / Maria | Shrek / shriek | Simba / samba | Luca / Lucas | Frodo / fro
    gato / pato | perro / pero | Hund / hand | chien / chief | zorblat / zorblap | fjord / ford | quoll / quill
    timbre / timber | mummy / mommy | Furby / furry | harry porter / harry potter | el gato / el pato | dog 🐶 / 🐶
    wombat / combat | tapir / taper | catfish / catnip | snow / snowman | A-list / list | vitamin A / vitamin
    1.5 / 15 | -1 / 1 | 1984 / 1985 | 100 / 1000 | sixty / sixteen | 13 / thirty | 1st / 1 | C++ / C# | 9/11 / 911
    кот / кит | мой / мои | かき / かぎ | 猫 / 犬 | कल / काल | má / mà | ข้าว / ขาว | 🐶 / 🐱 | 🇫🇷 / 🇩🇪 | ? / !
""")


@pytest.mark.parametrize(("a", "b"), SAME)
def test_m12_another_way_to_write_a_word_matches(a, b):
    assert same(a, b)
    assert same(b, a)


@pytest.mark.parametrize(("a", "b"), DIFFERENT)
def test_m12_different_words_are_left_to_the_table(a, b):
    assert not same(a, b)
    assert not same(b, a)


def test_nothing_matches_nothing():
    assert not same("", "")
    assert not same(" \u200b", "\u202e")


@pytest.mark.parametrize(
    ("word", "banned"),
    pairs("""
        Snow / snow | snows / snow | snow shovel / snow | first snow / SNOW | snow-white / snow | bird's nest / bird
        grey area / gray | mice trap / mouse | ice cream cone / icecream | icecream van / ice cream | 7 seas / seven
        old washing machines / washing machine | elephnat / elephant | big elephnat / elephant | белый снег / снег
    """),
)
def test_m10_a_banned_word_stays_banned_in_any_form_or_phrase(word, banned):
    assert is_banned(word, ["other", banned]) and is_banned(word, banned)


@pytest.mark.parametrize(
    ("word", "banned"),
    pairs("""
        snowman / snow | machine / washing machine | machine gun / washing machine | carpet / car | news / new
        the end / the moon | dessert spoon / desert | snowdog / snow | cats / dog | mà con / má
    """),
)
def test_m10_compounds_and_parts_of_a_phrase_are_allowed(word, banned):
    assert not is_banned(word, [banned])


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  ice \t cream\n", "ice cream"),
        ("cafe\u0301", "café"),
        ("\u202edog\x00\u2066", "dog"),
        ("\u200b\u200d \u3164", ""),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("half\ud800", "half"),
    ],
)
def test_tidy_keeps_what_shows(typed, shown):
    assert tidy(typed) == shown


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text(max_size=60), st.text(max_size=60))
def test_any_text_matches_itself_and_the_order_never_matters(a, b):
    assert same(a, a) == is_banned(a, [a]) == bool(tidy(a))
    assert same(a, b) == same(b, a)
    assert tidy(tidy(a)) == tidy(a)
