"""The host's own word lists, in the lobby and at the table."""

import re

from playwright.sync_api import expect

from tests.browser.medium_moves import say
from tests.browser.party import axe, button, small_targets, start, view_of
from tests.browser.test_mysterium_mishaps import token_of
from tests.words.test_workbooks import xlsx

INVENTED = [f"zv{first}{second}q" for first in "aeiouy" for second in "bdfgjklmx"]


def open_editor(host):
    host.get_by_role("button", name="Add a list").or_(button(host, "Change the list")).click()
    return host.get_by_role("textbox", name="Words", exact=True)


def pick(host, name, data):
    host.locator("dialog input[type=file]").set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})


def test_a_file_shows_its_cards_and_what_was_dropped(party):
    _, ann = party.gather("medium", "Ann", bots=1)
    box = open_editor(ann)
    html = "<b>x</b>&amp;\"'"
    pick(ann, "pets.txt", f"\ufeffcat,,dog,\r\n\r\nCat\r\nCAT\r\nwashing machine\r\n{html}\r\n".encode())
    expect(ann.locator(".ow-cards li")).to_have_text(["cat", "dog", "washing machine", html])
    expect(ann.locator(".ow-count")).to_have_text("4 cards 2 left out")
    expect(ann.locator(".ow-notes li")).to_have_text(["Cat Line 3 repeats cat", "CAT Line 4 repeats cat"])
    axe(ann)
    assert not [control for control in small_targets(ann) if "ow-" in control]

    typed = box.input_value()
    pick(ann, "old.csv", "café\r\ncrêpe\r\n".encode("cp1252"))
    expect(ann.locator("dialog .error")).to_contain_text(re.compile(r"old\.csv: .?This isn’t UTF-8 text"))
    expect(box).to_have_value(typed)

    button(ann, "Play with this list").click()
    expect(ann.locator(".ow-in-use")).to_have_text("pets: 4 cards")
    assert view_of(ann, lambda view: view["deck"])["cannot_start"]["args"]["needed"] == 54
    expect(ann.locator(".start-why")).to_contain_text("54")


def test_typing_survives_comings_goings_and_a_reload(party):
    code, ann = party.gather("medium", "Ann")
    box = open_editor(ann)
    box.press_sequentially("otter\nlightse")
    box.press("ArrowLeft")
    box.press("ArrowLeft")
    party.join(code, "Ben").close()
    view_of(ann, lambda view: len(view["members"]) == 2)
    ann.keyboard.type("hou")
    expect(box).to_have_value("otter\nlighthouse")
    expect(box).to_be_focused()

    pick(ann, "other.txt", b"tea\ncoffee")
    expect(box).to_have_value("tea\ncoffee")
    ann.reload()
    expect(open_editor(ann)).to_have_value("tea\ncoffee")
    button(ann, "Our words").click()
    expect(box).to_have_value("otter\nlighthouse")


def test_the_host_chooses_the_column_and_language_and_keeps_what_was_dropped(party):
    _, ann = party.gather("medium", "Ann")
    open_editor(ann)
    pick(ann, "films.xlsx", xlsx([["Film", "Wer"], ["2. Weltkrieg", "Ann"], ["Der Hund", "Ben"], ["#1 Papa"]]))
    expect(ann.get_by_role("group", name="Which column holds the words?")).to_be_visible()
    expect(button(ann, "Play with this list")).to_be_disabled()
    ann.get_by_role("radio", name="Film").check()
    expect(ann.locator(".ow-cards li")).to_have_text(["Weltkrieg", "Der Hund"])
    button(ann, "Keep #1 Papa as typed").click()
    button(ann, "Keep 2. Weltkrieg as typed").click()
    expect(ann.locator(".ow-cards li")).to_have_text(["#1 Papa", "2. Weltkrieg", "Der Hund"])
    ann.get_by_label("Language of the list").select_option("de")
    axe(ann)
    button(ann, "Play with this list").click()
    deck = view_of(ann, lambda view: view["deck"])["deck"]
    assert (deck["counts"], deck["language"]) == ({"word": 3}, "de")


def test_no_saved_list_is_lost_without_a_question(party):
    _, ann = party.gather("medium", "Ann")
    released = [{"name": name, "text": f"{name} # ours\nfig"} for name in ("Our words", *"ABCDEFGHIJK")]
    ann.evaluate("lists => localStorage.setItem('parlour.words.lists', JSON.stringify(lists))", released)

    def play(text, name, *answers):
        open_editor(ann).fill(text)
        ann.get_by_label("Name of the list").fill(name)
        for label in ("Play with this list", *answers):
            button(ann, label).click()
        expect(ann.locator("dialog")).to_have_count(0)
        return ann.evaluate("JSON.parse(localStorage.getItem('parlour.words.lists'))")

    assert play("otter", "") == [{"name": "Our words 2", "text": "otter"}, *released]
    assert [each["name"] for each in play("heron", "A", "Keep both")[:4]] == ["A 2", "Our words 2", "Our words", "A"]
    lists = play("reed", "B", "Replace it")
    assert (len(lists), lists[0]) == (14, {"name": "B", "text": "reed"})
    ann.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    assert play("pike", "C2", "Go on unsaved") == lists


def test_the_browser_remembers_lists_for_other_tables(party):
    _, ann = party.gather("medium", "Ann")
    open_editor(ann).fill("otter, heron, reed")
    ann.get_by_label("Name of the list").fill("River")
    button(ann, "Play with this list").click()
    button(ann, "Put it away").click()
    view_of(ann, lambda view: view["deck"] is None)

    party.join(party.open_table("medium"), "Ann", ann)
    box = open_editor(ann)
    box.fill("")
    button(ann, "River").click()
    expect(box).to_have_value("otter, heron, reed")
    button(ann, "Forget River").click()
    button(ann, "Forget it").click()
    expect(button(ann, "River")).to_have_count(0)
    expect(box).to_be_visible()


def test_a_bot_plays_on_with_invented_words_gibberish_and_emoji(party):
    _, ann = party.gather("medium", "Ann", bots=1, pace="instant")
    open_editor(ann).fill("\n".join(INVENTED))
    button(ann, "Play with this list").click()
    expect(ann.locator(".ow-row > .ow-warning")).to_contain_text("Bots don’t know most of these words")
    start(ann)

    hand = view_of(ann, lambda view: view["play"] and "play_card" in view["play"]["may"])["play"]["hand"]
    assert set(hand) <= set(INVENTED)
    ann.get_by_role("button", name=hand[0]).click()
    ann.locator(".dock .button-primary").click()
    for attempt, word in enumerate(["qwxzzt", "🦑"], 1):
        say(ann, word)
        view = view_of(ann, lambda view, count=attempt: len(view["play"]["turn"]["attempts"]) == count)
        assert all(said["word"] for said in view["play"]["turn"]["attempts"][-1]["said"])
    view_of(ann, lambda view: 1 in view["play"]["committed"])


def test_the_private_link_gives_back_a_list_that_the_browser_has_lost(party, server):
    code, ann = party.gather("medium", "Ann")
    words = {"name": "Lost", "words": ["#1 Dad", "Paris, Texas", "sun"]}
    headers = {"Authorization": f"Bearer {token_of(ann)}"}
    assert ann.request.post(f"{party.url}/api/tables/{code}/decks", data=words, headers=headers).ok
    ann.goto(server.private_link)
    ann.goto(f"{party.url}/{code}")
    open_editor(ann)
    ann.get_by_role("button", name=re.compile("Lost.*3 cards")).click()
    expect(ann.locator(".ow-cards li")).to_have_text(words["words"])
