import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.errors import RefusedError
from parlour.words.lists import MAX_BYTES, MAX_LENGTH, MAX_WORDS, Changed, Dropped, Why, decode, read_list


def words(text, column=None):
    return list(read_list(decode(text.encode()), column).words)


@pytest.mark.parametrize(
    "text",
    [
        "cat\nwashing machine\ncafé",
        "\ufeffcat\r\n\r\n  washing machine \r\ncafé\r\n\x1a",
        "cat\rwashing\u00a0machine\rcafe\u0301",
        "cat, washing machine, café",
        "cat,,washing machine,café,",
        "cat; washing machine; café",
        "cat\twashing machine\t\tcafé",
        "cat, washing machine,\ncafé",
        "cat,washing machine\ncafé",
        "cat、washing machine、café",
        '"cat","washing machine","café"',
        'Word\r\n"cat"\r\nwashing machine\r\n""\r\ncafé\r\n',
        "sep=;\ncat;;\nwashing machine;;\n;;\ncafé;;",
        "1,cat\n2,washing machine\n3,café",
        "No.;Word\n1;cat\n2;washing machine\n3;café",
        "Word,Added by\ncat,Ann\nwashing machine,\ncafé,Ben",
        "```text\ncat\nwashing machine\n\x1b[32mcafé\x1b[0m\n```",
        "- cat\n- washing machine\n- café",
        "-cat\n*washing machine\n•café",
        "\uf0b7\tcat\n◦ washing machine\n+ café",
        "- [ ] cat\n- [x] washing machine\n- **café**",
        "1. cat\n2.washing machine\n10) café",
        "1 cat\n2 washing machine\n3 café",
        "1.\tcat\n2.\twashing machine\n3.\tcafé",
        "a. cat\nb. washing machine\nc. café",
        "1. cat, 2. washing machine, 3. café",
        "# Pets, mostly\ncat  # ours\n#dog\nwashing machine\n---\ncafé",
        "At home:\ncat\nwashing machine\nOut:\ncafé",
        "1: cat\n2: washing machine\n3: café",
        "Ours:\n1 - cat\n2 - washing machine\nTheirs:\n1 - café",
        "i. cat\nii. washing machine\niii. café",
        "Word,Category\ncat,pet\n,fruit\nwashing machine,home\ncafé,place",
        "Word\tCategory\ncat\tpet\n\tfruit\nwashing machine\ncafé\t",
        "Category,Word\npet,cat\nhome,washing machine\nplace,café",
        "id;word;notes\n7;cat;ours, mostly\n3;washing machine;\n4;café;out",
        "# Ann, Ben, Cy\n#,Word\n#1,cat\n#2,washing machine\n3,café",
        ",word\n0,cat\n1,washing machine\n2,café",
        "My words,\n,\nWord,Category\ncat,pet\n# later,\nwashing machine,home\ncafé,place",
        'Word,Notes\ncat,"black,\nround"\n"washing\nmachine",big\ncafé,',
    ],
)
def test_a_list_reads_the_same_however_it_was_kept(text):
    assert words(text) == ["cat", "washing machine", "café"]


@pytest.mark.parametrize(
    "entries",
    [
        ["Paris, Texas", "Rome", "Oslo"],
        ["Paris, Texas", "Rome"],
        ["Eat, Pray, Love", "Up", "Jaws"],
        ["Paris, Texas", "Monsters, Inc.", "Jaws"],
        ["1,000 islands", "10,000 hours"],
        ["7 dwarfs", "3.14", "1984", "-40", "7-Eleven", "24/7"],
        ["1st", "2nd", "3rd"],
        ["3 musketeers", "7 dwarfs", "101 dalmatians"],
        ["C#", "C++", "J. Lo", "M*A*S*H", "Who?", "rock 'n' roll", '12" single', "<b>x</b>&amp;\"'"],
        ["猫", "שועל", "má", "mà", "🐙"],
        ["cat", "word", "card", "x&amp;"],
        ["Jaws", "2001: A Space Odyssey", "300: Rise of an Empire", "9 - 5"],
        ["J. K. Rowling", "C. S. Lewis", "E. coli", "Roald Dahl"],
        ["Paris, Texas", "Rome, Italy", "Lima, Peru"],
        ["glass", "glasses", "schon", "schön", "año", "ano", "1-2", "12"],
        ['"Weird Al" Yankovic', "(500) Days of Summer", '"open', "Jaws"],
        ["desert", "dessert", "x" * MAX_LENGTH],
    ],
)
def test_an_entry_on_its_own_line_stays_as_typed(entries):
    assert words("\n".join(entries)) == entries


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('"Paris, Texas",Rome,"say ""cheese"""', ["Paris, Texas", "Rome", 'say "cheese"']),
        ('"Paris, Texas"\n"Eat, Pray, Love"', ["Paris, Texas", "Eat, Pray, Love"]),
        ("Paris, Texas; Rome; Oslo", ["Paris, Texas", "Rome", "Oslo"]),
        ("Paris, Texas\tRome\tOslo", ["Paris, Texas", "Rome", "Oslo"]),
        ("- Paris, Texas\n- Monsters, Inc.", ["Paris, Texas", "Monsters, Inc."]),
        ("cat, dog, cow\nred, blue, green\ntea", ["cat", "dog", "cow", "red", "blue", "green", "tea"]),
        ('tea\n"two\nlines"\ncake', ["tea", "two lines", "cake"]),
        ("1. Jaws\n2. 2001: A Space Odyssey", ["Jaws", "2001: A Space Odyssey"]),
        ("1: Jaws\n2: 2001: A Space Odyssey", ["Jaws", "2001: A Space Odyssey"]),
        ("Star Wars: A New Hope, Jaws, Monsters Inc.", ["Star Wars: A New Hope", "Jaws", "Monsters Inc."]),
        ("book, page, word\ncat, dog, cow", ["book", "page", "word", "cat", "dog", "cow"]),
        ("cat, dog\ncow, pig\nhen, fox", ["cat", "dog", "cow", "pig", "hen", "fox"]),
        ("ice cream\nIce-Cream\nbird's nest\nbird’s nest", ["ice cream", "bird's nest"]),
        ("cat, dog", ["cat", "dog"]),
    ],
)
def test_separators_and_quotes(text, expected):
    assert words(text) == expected


def test_what_is_dropped_has_its_line_and_reason():
    word_list = read_list(f"Words\nCat\n\nCAT\n{'x' * 61}\n...\nG?te?ng\ndog")
    assert word_list.words == ("Cat", "dog")
    assert word_list.dropped == (
        Dropped("Words", 1, Why.HEADING),
        Dropped("CAT", 4, Why.DUPLICATE, "Cat"),
        Dropped("x" * 60 + "…", 5, Why.TOO_LONG),
        Dropped("...", 6, Why.NO_WORD),
        Dropped("G?te?ng", 7, Why.DAMAGED),
    )


def test_whatever_a_mark_costs_an_entry_is_listed_and_quotes_keep_it():
    typed = ["#1 Dad", "(500) Days of Summer", "Room # 101", "#blessed", "2. Weltkrieg", "Jaws"]
    word_list = read_list("\n".join(typed))
    assert word_list.words == ("(500) Days of Summer", "Room", "Weltkrieg", "Jaws")
    assert word_list.dropped == (Dropped("#1 Dad", 1, Why.COMMENT), Dropped("#blessed", 4, Why.COMMENT))
    assert word_list.changed == (Changed("Room # 101", 3, "Room"), Changed("2. Weltkrieg", 5, "Weltkrieg"))
    assert words("\n".join(f'"{entry}"' for entry in typed)) == typed


@pytest.mark.parametrize(
    ("text", "column", "expected"),
    [
        ("Name,Word\nAnn,lighthouse\nBob,pumpkin", "Word", ["lighthouse", "pumpkin"]),
        ("Name, Word\nAnn, Lighthouse\nBob, Pumpkin", "Word", ["Lighthouse", "Pumpkin"]),
        ("Timestamp,Your name,Word\n2026/03/01 19:02:11,Ann,lighthouse", "Word", ["lighthouse"]),
        ("Wort;Kategorie\nGeige;Musik\nKürbis;Garten", "Wort", ["Geige", "Kürbis"]),
        ("id,parola,categoria\n1,faro,mare\n2,zucca,orto", "parola", ["faro", "zucca"]),
        ("Title,Year\nJaws,1975\n#1 Dad,2001\n1917,2019\nUp,2009", "Title", ["Jaws", "#1 Dad", "1917", "Up"]),
        ("Title, Year\nJaws, 1975\nAlien, 1979", "Title", ["Jaws", "Alien"]),
        ("Jaws\t1975\nAlien\t1979", "Jaws", ["Jaws", "Alien"]),
    ],
)
def test_a_column_that_is_plainly_the_words_is_read_alone(text, column, expected):
    word_list = read_list(text)
    assert (list(word_list.words), word_list.column) == (expected, column)


@pytest.mark.parametrize("mark", [",", ";", "\t"])
def test_where_no_column_is_plainly_the_words_the_reader_asks(mark):
    text = "Our films\n\nFilm|Star|Star|\nJaws|Roy|Robert|\nAlien|Sigourney||".replace("|", mark)
    asked = read_list(text)
    assert (asked.words, asked.column) == ((), None)
    assert [(column.name, column.examples) for column in asked.columns] == [
        ("Film", ("Jaws", "Alien")),
        ("Star", ("Roy", "Sigourney")),
        ("Star (3)", ("Robert",)),
    ]
    assert words(text, "film") == ["Jaws", "Alien"]
    assert words(text, "Star (3)") == ["Robert"]
    with pytest.raises(RefusedError, match='"Film", "Star"'):
        read_list(text, "Year")


def test_all_columns_of_a_grid_without_headings_are_all_its_words():
    assert words("cat,dog\ncow,pig", "*") == ["cat", "dog", "cow", "pig"]
    assert words("Word,More\ncow,pig", "*") == ["cow", "pig"]


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("de\nLeuchtturm\nKürbis\nGeige", "de"),
        ("Leuchtturm\nKürbis\nGeige\nHotel", "another"),
        ("boisson\npoisson\nmaison\nchien\ntable", "another"),
        ("manzana\nmañana\npeña\nperro\npiña", "another"),
        ("Grandma’s lasagne\nStar Wars\n1984\nzorblat", "en"),
    ],
)
def test_a_list_names_its_language_or_is_english_if_half_of_it_is(text, language):
    assert read_list(text).language == language


def test_the_line_that_names_the_language_is_listed_as_left_out():
    assert read_list("de\nGeige").dropped == (Dropped("de", 1, Why.LANGUAGE),)


@pytest.mark.parametrize(
    ("data", "code"),
    [
        ("café".encode("cp1252"), "not_utf8"),
        ("cat\ndog".encode("utf-16"), "not_utf8"),
        ("cat\ndog".encode("utf-16-le"), "not_utf8"),
        (b"{\\rtf1\\ansi cat}", "not_text"),
        (b"\n# nothing\n,,,\n", "empty"),
        (b"x" * (MAX_BYTES + 1), "too_big"),
        ("\n".join(f"w{n}" for n in range(MAX_WORDS + 1)).encode(), "too_many"),
        (b"a," * (MAX_BYTES // 2), "too_many"),
        (b"a\n" * (MAX_BYTES // 2), "too_many"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_is_refused_with_its_cause(data, code):
    with pytest.raises(RefusedError) as refusal:
        read_list(decode(data))
    assert refusal.value.code == code


def test_another_column_is_mentioned_once_and_does_not_count_toward_the_limit():
    word_list = read_list("\n".join(["Notes,Word", *(f"a note,w{n}" for n in range(MAX_WORDS)), "stray,"]))
    assert len(word_list.words) == MAX_WORDS
    assert word_list.dropped == (
        Dropped("Notes", 1, Why.OTHER_COLUMN),
        Dropped("Word", 1, Why.HEADING),
        Dropped("stray", MAX_WORDS + 2, Why.OTHER_COLUMN),
    )


def test_the_longest_list_is_read_whole():
    assert len(words("\n".join(f"w{n}" for n in range(MAX_WORDS)))) == MAX_WORDS


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text(alphabet='ab1 .,;\t\n"#-*•:)[]é猫', max_size=80))
def test_no_text_makes_a_blank_repeated_or_overlong_card(text):
    cards = words(f"{text}\nlast", "*")
    assert all(card == card.strip() and 0 < len(card) <= MAX_LENGTH for card in cards)
    assert len(set(cards)) == len(cards)
