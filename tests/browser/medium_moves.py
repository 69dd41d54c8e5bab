"""Playing Medium by clicking."""

from playwright.sync_api import expect

from tests.browser.party import button, view_of


def play_of(page, when=lambda play: True):
    return view_of(page, lambda view: view["play"] and when(view["play"]))["play"]


def in_turn_order(*pages, turn=0):
    """The pages of this turn's partner and active player, then the others'. Bots' seats are left out."""
    plays = {page: play_of(page, lambda play: play["turn"]["number"] == turn) for page in pages}
    pair = plays[pages[0]]["turn"]["pair"]
    return sorted(pages, key=lambda page: [*pair, plays[page]["seat"]].index(plays[page]["seat"]))


def hand(page):
    return page.get_by_role("list", name="Your hand").last.get_by_role("button")


def play_button(page):
    return page.get_by_role("button", name="Play “")


def word_box(page):
    return page.get_by_label("Your secret word")


def play_card(page, index=0):
    hand(page).nth(index).click()
    play_button(page).click()
    expect(play_button(page)).to_have_count(0)


def lay(first, second):
    play_card(first)
    play_card(second)


def say(page, word):
    """Types a word as soon as one may, and waits until the server has it."""
    number = play_of(page, lambda play: "say" in play["may"])["attempt"]
    expect(page.locator(".md-word-box [type=submit]")).to_have_attribute("aria-busy", "false")
    word_box(page).fill(word)
    word_box(page).press("Enter")
    play_of(page, lambda play: play["word"] or play["attempt"] > number or play["scores"])


def attempt(*words_by_page):
    """Each (page, word) is said, and every speaker sees the reveal."""
    number = play_of(words_by_page[0][0], lambda play: "say" in play["may"])["attempt"]
    for page, word in words_by_page:
        say(page, word)
    for page, _ in words_by_page:
        play_of(page, lambda play: play["attempt"] > number)


def pass_turn(page):
    button(page, "Pass").click()
    button(page, "Say nothing").click()


def prompt(page):
    return page.locator(".prompt")
