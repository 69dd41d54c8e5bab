"""The judge in languages other than English, and what every language's folder must hold to."""

import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.words import close, is_banned, same
from parlour.words.folders import read_lines
from parlour.words.folding import tidy
from parlour.words.language import ENGLISH, get_language, language_codes, offered_languages

SAME = {
    "de": """Käse/Kaese, Käse/Kase, Tür/TUER, Straße/Strasse, Straße/STRASSE, Schloß/Schloss, Schloss/Schlösser,
        Fluss/Flüsse, Feuerlöscher/Feuerloescher, Hund/Hunde, die Katze/Katzen, Apfel/Äpfel, Haus/Häuser, Bär/Bären,
        Fliege/Fliegen, Auto/Autos, Museum/Museen, Lehrerin/Lehrerinnen, Zahnpastawolke/Zahnpastawolken,
        21/einundzwanzig, zwölf/12, zwoelf/12, 1.000/1000, Salz & Pfeffer/Salz und Pfeffer,
        Schmeterling/Schmetterling, Rythmus/Rhythmus, Delphin/Delfin, Hund 🐶/Hund, Zahl/Zahlen, Träne/Tränen""",
    "es": """flor/flores, música/musica, número/numero, el árbol/arboles, lápiz/lápices, joven/jóvenes,
        camión/camiones, niño/nino, después/despues, una casa/las casas, veintidós/22, treinta y dos/32,
        muercielago/murciélago, jirafa/girafa, pingüino/pinguino, corazón/CORAZON, país/paises, ratón/ratones,
        bruja/brujas, dolar/dólar, sandwich/sándwich, arco iris/arcoíris, Papa Noel/Papá Noel""",
    "fr": """cheval/chevaux, l’eau/eau, l'eau/leau, les eaux/eau, œil/yeux, cœur/coeur, gâteau/gateaux, forêt/foret,
        école/ecole, élève/éléve, pêche/peche, travail/travaux, vingt et un/21, quatre-vingt-dix/90, clé/clef,
        arc-en-ciel/arc en ciel, pomme de terre/pommes de terre, éléfant/éléphant, hôpital/hopitaux,
        porte-clé/portecle, de l’eau/eau, de la farine/farine, Égypte/egypte, balai/balais""",
    "it": """gatto/gatti, casa/case, l’acqua/acqua, un'ape/api, amico/amici, lago/laghi, uovo/uova, uomo/uomini,
        città/citta, caffè/caffe, perché/perchè, ventuno/21, il sole/sole, ciocolato/cioccolato, arancia/arance,
        dell’acqua/acqua, tè/the, fata/fate, filo/fili, ramo/rami""",
    "nl": """hond/honden, kat/katten, boom/bomen, het huis/huizen, auto/auto's, kind/kinderen, fiets/fietsen,
        vis/vissen, idee/ideeen, België/Belgie, eenentwintig/21, 't strand/strand, olifand/olifant, ĳs/ijs,
        tafel/tafels, boot/boten, traan/tranen""",
    "pl": """kot/koty, pies/psy, stół/stoły, żółw/zolw, książka/ksiazki, ręka/ręce, człowiek/ludzie, wilk/wilki,
        okno/okna, pięć/5, dwadzieścia jeden/21, ŁÓDŹ/łódź, samohód/samochód, góra/gora, statek/statki,
        góra/góry, liść/liście""",
    "pt": """cão/cães, o pão/paes, flor/flores, animal/animais, homem/homens, limão/limões, coração/coracao,
        pai/pais, música/musica, água/agua, vinte e um/21, guarda-chuva/guarda chuva, cachoro/cachorro,
        papel/papéis, luva/luvas, taxi/táxi, Egipto/Egito, cafe da manha/café da manhã""",
    "another": """ماهی/ماهي, کیک/كيك, می‌روم/می روم, KIZ/kız, Işık/ışık, SİNİR/sinir, KISSA/kissa, КОШКА/кошка,
        Straße/STRASSE, ice-cream/Ice Cream, bánh mì/BÁNH MÌ!, ΓΆΤΟΣ/γάτος, kuş 🐦/kuş""",
}
DIFFERENT = {
    "de": """schon/schön, Kuchen/Küchen, Herd/Herde, Futter/Mutter, Mark/Markt, Reis/reisen, Reis/Reise, Eis/Eisen,
        Eis/Ei, Maße/Masse, Bar/Bär, Säge/Sage, Kirche/Kirsche, Bau/Bauer, Kohl/Kohle, Grab/Graben,
        Hausboot/Hausbrot, Jack/Jacke, Berlin/Merlin, zwei/drei, Wachs/wachsen, Tropf/Tropfen,
        Wein/weinen, Krieg/kriegen, Floß/Flosse""",
    "es": """año/ano, caña/cana, peña/pena, papa/papá, manzana/mañana, campana/campaña, mono/moño, sabana/sábana,
        pero/perro, caso/casa, gato/pato, puerto/puerta, vaca/baca, casa/caza, mes/me, dios/dio, inglés/ingle,
        Perú/pera""",
    "fr": """boisson/poisson, poisson/poison, pêche/péché, tache/tâche, côte/côté, marche/marché, mer/mère,
        Paris/pari, mois/moi, fils/fil, cours/cour, mars/mar, près/pré, maïs/mais, dessert/désert, Lyon/lion,
        ver/verre, sale/salé""",
    "it": """carota/corona, caso/casa, pesca/pesce, papa/papà, pero/però, l'ago/lago, l’oro/loro, pala/palla,
        sete/seta, sale/sala, nono/nonno, porto/porta, mela/miele, Roma/rosa, sole/solo, cane/carne,
        cameriere/cameriera""",
    "nl": """boom/bom, bomen/bommen, man/maan, kan/kans, pers/per, haven/haver, toren/tor, dans/dan, hals/hal,
        reis/rijst, paar/paars, rot/rots, heks/hek, Polen/pool, muis/huis, bron/brons""",
    "pl": """łaska/laska, kat/kąt, los/łoś, sad/sąd, morze/może, lud/lód, kot/koc, piec/pięć, bak/bąk, las/lis,
        pas/pies""",
    "pt": """avó/avô, maçã/maca, país/pais, país/pai, coco/cocô, força/forca, manhã/manha, bola/bolo, caro/carro,
        gato/rato""",
    "another": """sınır/sinir, SINIR/SİNİR, kuş/küs, kuş/kus, boisson/poisson, peña/pena, cat/cats, the end/end,
        má/ma, seven/7""",
}
CLOSE = {
    "de": ("Fahrrad/Rad, Möhren/Karotte, Kaelte/kalt, laufen/lief", "Salz/Pfeffer, Rose/Blume, Mark/Markt"),
    "es": ("coche/auto, bici/bicicletas, bailar/bailando, television/tele", "sal/pimienta, puerto/puerta"),
    "fr": ("le vélo/bicyclette, télé/television, manger/mangeons", "sel/poivre, chaud/froid"),
    "it": ("auto/macchina, bici/biciclette, mangiare/mangiato", "sale/pepe, caso/casa"),
    "nl": ("kat/poes, friet/patat, tv/televisie", "zout/peper, hond/dier"),
    "pl": ("auto/samochód, kot/kotek, czytać/czytam", "sól/pieprz, pies/kot"),
    "pt": ("cão/cachorro, ônibus/autocarro, falar/falando", "sal/pimenta, bola/bolo"),
    "another": ("KUŞ/kuş", "sınır/sinir, big/large"),
}


def pairs(text):
    return [tuple(pair.strip().split("/")) for pair in text.split(",")]


def judged(judge, text, language, verdict):
    """The pairs that get this verdict, in either order."""
    return [
        (a, b) for a, b in pairs(text) if verdict in (judge(a, b, language=language), judge(b, a, language=language))
    ]


@pytest.mark.parametrize("language", SAME)
def test_m12_another_way_to_write_a_word_matches(language):
    assert judged(same, SAME[language], language, False) == []
    assert judged(close, SAME[language], language, False) == []


@pytest.mark.parametrize("language", DIFFERENT)
def test_m12_two_real_words_stay_apart_and_do_not_ban_each_other(language):
    assert judged(same, DIFFERENT[language], language, True) == []
    assert [
        (a, b) for a, b in pairs(DIFFERENT[language]) if " " not in a and is_banned(a, [b], language=language)
    ] == []


@pytest.mark.parametrize("language", CLOSE)
def test_m12_one_idea_is_close_and_a_neighbour_is_not(language):
    assert judged(close, CLOSE[language][0], language, False) == []
    assert judged(close, CLOSE[language][1], language, True) == []


@pytest.mark.parametrize(
    ("language", "word", "banned", "verdict"),
    [
        ("de", "kleine Hunde", "Hund", True),
        ("de", "Hundehütte", "Hund", False),
        ("de", "schön warm", "schon", False),
        ("es", "año nuevo", "años", True),
        ("es", "año nuevo", "ano", False),
        ("fr", "château d’eau", "l'eau", True),
        ("another", "Kız kardeş", "KIZ", True),
        ("another", "sınır kapısı", "sinir", False),
    ],
)
def test_m10_a_phrase_is_banned_for_a_word_in_it(language, word, banned, verdict):
    assert is_banned(word, [banned], language=language) is verdict


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.sampled_from(language_codes()), *[st.text("aeiınslİIäñ'’ -&1ي🐶\u0301", max_size=12)] * 2)
def test_any_text_matches_itself_and_the_order_never_matters(language, a, b):
    assert same(a, a, language=language) == is_banned(a, [a], language=language) == bool(tidy(a))
    assert same(a, b, language=language) == same(b, a, language=language) <= close(a, b, language=language)


@pytest.mark.parametrize("code", language_codes())
def test_a_language_is_a_small_folder_of_well_formed_files(code):
    language = get_language(code)
    size = sum(file.stat().st_size for file in Path(str(language.folder)).rglob("*") if file.is_file())
    assert size <= 3_000_000 or code == ENGLISH
    ideas = [[way.strip() for way in line.split(",")] for line in read_lines(language.folder / "close.txt")]
    assert [ways for ways in ideas if len(ways) < 2 or not all(language.close(ways[0], way) for way in ways)] == []
    assert (language in offered_languages()) == (language.folder / "cards.txt").is_file()


def test_an_unknown_language_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match="Choose from de, en"):
        same("a", "b", language="../en")


def test_a_language_loads_only_its_own_data_and_no_numpy():
    code = """if True:
        import sys
        from parlour.words import close, language
        assert close("Hund", "Hunde", language="de") and "numpy" not in sys.modules
        assert "lexicon" not in vars(language.get_language("en"))
    """
    subprocess.run([sys.executable, "-c", code], check=True)
