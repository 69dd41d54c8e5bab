"""Whole games of Medium, played by clicking."""

import pytest
from playwright.sync_api import expect

from tests.browser.medium_moves import attempt, hand, in_turn_order, lay, pass_turn, play_of, prompt, say, word_box
from tests.browser.party import axe, button, expect_phase, from_menu, small_targets, start

HTML = "<b>x</b>&amp;\"'"


def clear_mind(page, count):
    button(page, "Clear Mind").click()
    for index in range(count):
        hand(page).nth(index).click()
    page.get_by_role("button", name=f"Swap {count} card").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.timeout(900)  # Five pages at once crawl on a busy machine.
def test_four_people_and_a_tv_play_until_the_deck_runs_out(party):
    code = party.open_table("medium", esp=True, short=True, pace="instant")
    devices = {HTML: party.phone(), "שועל": party.laptop(), "ثعلب 7": party.phone(320, 640), "D\u202eee": party.phone()}
    pages = [party.join(code, name, page) for name, page in devices.items()]
    host, laptop, small, _ = pages
    tv = party.tv(code)
    tv.set_viewport_size({"width": 960, "height": 540})
    host.get_by_text("Card sets").click()
    button(host, "By the Sea").click()
    laptop.get_by_text("Card sets").click()
    expect(button(laptop, "By the Sea")).to_have_attribute("aria-pressed", "true")
    host.get_by_role("switch", name="Guests’ words").click()
    small.get_by_label("A word of your own").fill(HTML)
    button(small, "Add").click()
    expect(host.get_by_text("1 word has been added")).to_be_visible()
    button(small, f"Remove “{HTML}”").click()
    expect(host.get_by_text("1 word has been added")).to_have_count(0)
    axe(host)
    start(*pages)
    assert small_targets(small) == []

    # A miss in HTML, won on appeal.
    first, second, *voters = in_turn_order(*pages)
    axe(second)
    clear_mind(second, 6)
    lay(first, second)
    attempt((first, HTML), (second, "settee"))
    axe(first)
    button(first, "Same thing? Appeal").click()
    for page in (*voters, tv):
        expect(page.get_by_text(f"Do {HTML} and settee count as the same?")).to_be_visible()
    axe(voters[0])
    axe(tv)
    button(voters[0], "They don’t").click()
    button(voters[1], "They match").click()

    # A banned word is refused in private, and two spellings match without a vote.
    first, second, *_ = in_turn_order(*pages, turn=1)
    expect_scores_beside_their_pairs(tv)
    clear_mind(second, 4)
    lay(first, second)
    card = play_of(first, lambda play: len(play["prompt"]) == 2)["prompt"][0]
    word_box(first).fill(f"{card.title()} ")
    button(first, "Seal it").click()
    expect(first.get_by_text("You can’t say")).to_contain_text(card)
    expect(second.get_by_text("You can’t say")).to_have_count(0)
    attempt((first, "baker’s dozen"), (second, "Baker's Dozen"))

    # One card is left to draw, and the turn is lost.
    first, second, *_ = in_turn_order(*pages, turn=2)
    button(second, "Clear Mind").click()
    expect(second.get_by_text("The deck can replace only 1 card")).to_be_visible()
    hand(second).nth(0).click()
    hand(second).nth(1).click()
    expect(button(second, "Swap 2 cards")).to_be_disabled()
    axe(second)
    hand(second).nth(0).click()
    button(second, "Swap 1 card").click()
    lay(first, second)
    for one, other in (("alpha", "beta"), ("gamma", "delta"), ("sigma", "a very long phrase, " * 3)):
        attempt((first, one), (second, other))
    expect(tv.get_by_text("No meld")).to_be_visible()
    axe(small)
    for page in (first, second):
        button(page, "Next turn").click()

    # A short hand, which a reload keeps, and three minds as one.
    first, second, linker, _ = in_turn_order(*pages, turn=3)
    second.reload()
    expect(hand(second)).to_have_count(5)
    expect(button(second, "Clear Mind")).to_have_count(0)
    lay(first, second)
    button(linker, "Psychic Link").click()
    button(linker, "Join in").click()
    attempt((linker, "café"), (first, "cafe\u0301"), (second, "Cafe"))

    for page in (*pages, tv):
        expect_phase(page, "over")
    scores = play_of(tv, lambda play: play["scores"])["scores"]
    assert sum(len(score["tokens"]) for score in scores) == 5
    totals = sorted((score["total"] for score in scores), reverse=True)
    expect(tv.locator(".md-rank > b")).to_have_text([str(total) for total in totals])
    expect(tv.locator(".md-rank", has_text=HTML)).to_have_count(2)
    axe(small)
    axe(tv)
    button(laptop, "Recap").click()
    expect(laptop.locator(".md-story")).to_have_count(4)
    expect(laptop.locator(".md-story-meld").first).to_have_text(f"{HTML}=settee")
    axe(laptop)


def expect_scores_beside_their_pairs(page):
    """Right-to-left names must not swap places with a score, nor reverse the sentence around them."""
    expect(page.locator(".md-pair")).to_have_count(4)
    for pair in page.locator(".md-pair").all():
        score = pair.locator("b").bounding_box()
        for name in pair.locator("bdi").all():
            box = name.bounding_box()
            assert box["x"] + box["width"] <= score["x"]
    lefts = prompt(page).evaluate(
        """(line) => [..."Clear Mind"].map((_, index) => {
            const range = new Range(), at = line.textContent.indexOf("Clear Mind") + index;
            range.setStart(line.firstChild, at);
            range.setEnd(line.firstChild, at + 1);
            return range.getBoundingClientRect().left;
        })"""
    )
    assert lefts == sorted(lefts)


def test_a_linkers_token_shows_while_the_partners_try_again(party):
    _, *pages = party.gather("medium", "Ann", "Ben", "Cat", esp=True, pace="instant")
    start(*pages)
    first, second, linker = in_turn_order(*pages)
    button(second, "Keep my hand").click()
    lay(first, second)
    button(linker, "Psychic Link").click()
    button(linker, "Join in").click()
    attempt((linker, "alpha"), (first, "alpha"), (second, "beta"))
    expect(linker.locator(".md-pair:has(.md-pair-tokens > span)")).to_have_count(2)
    shown = linker.locator(".md-pair-score b").all_inner_texts()
    pass_turn(first)
    for page in (second, linker):
        button(page, "Go on").or_(button(page, "Next turn")).click()
    play_of(linker, lambda play: play["last"])
    expect(linker.locator(".md-pair-score b")).to_have_text(shown)


def test_alone_with_a_bot_the_reveal_is_counted_down_and_explained(party):
    _, ann = party.gather("medium", "Ann", bots=1)
    start(ann)
    hand(ann).first.click()
    ann.get_by_role("button", name="Play “").click()
    ann.evaluate(
        """() => new MutationObserver(() => {
            if (document.querySelector(".md-beats") && !document.querySelector(".md-slip-up")) window.counted = true;
        }).observe(document.body, { childList: true, subtree: true })"""
    )
    say(ann, "quorum")
    expect(ann.locator(".md-slip-up")).to_have_count(2)
    assert ann.evaluate("window.counted")
    (reason,) = [said["reason"] for said in play_of(ann)["turn"]["attempts"][0]["said"] if said["reason"]]
    ann.get_by_role("button", name="Why ").click()
    expect(ann.get_by_role("dialog")).to_contain_text(reason["runners_up"][0])
    axe(ann)
    button(ann, "Close").click()
    pass_turn(ann)
    button(ann, "See the last turn").click()
    expect(ann.get_by_role("dialog")).to_contain_text("quorum")
    expect(ann.get_by_role("dialog").get_by_text("silence")).to_have_count(1)
    axe(ann)


def test_said_aloud_one_tap_records_what_happened_and_another_takes_it_back(party):
    _, ann, ben = party.gather("medium", "Ann", "Ben", aloud=True, pace="instant")
    start(ann, ben)
    lay(*in_turn_order(ann, ben))
    button(ann, "Count us in").click()
    expect(word_box(ann)).to_have_count(0)
    button(ben, "A miss").click()
    expect(prompt(ann)).to_have_text("Now find the word between the two you just said")
    button(ben, "Count us in").click()
    expect(prompt(ann)).to_have_text("Did you say the same word?")
    axe(ann)
    button(ann, "Mind meld!").click()
    scores = ben.get_by_role("region", name="Scores")
    expect(scores).to_contain_text("3–4")
    button(ben, "Take that meld back").click()
    expect(scores).not_to_contain_text("3–4")
    button(ben, "A partner said nothing").click()
    button(ben, "Ann said nothing").click()
    button(ben, "See the last turn").click()
    expect(ben.get_by_role("dialog").get_by_text("silence")).to_have_count(1)
    button(ben, "Close").click()
    from_menu(ann, "Leave the table", "Leave the table")
    expect(ben.get_by_text("Ann left, and a bot plays on. You are the host now.")).to_be_visible()


def test_a_changed_word_a_guess_and_a_close_pair_fit_the_smallest_phone_with_doubled_text(party):
    code = party.open_table("medium", pace="instant")
    pages = [party.join(code, name, party.phone(320, 568)) for name in ("Ann", "Ben", "Cat")]
    start(*pages)
    for page in pages:
        page.evaluate("document.documentElement.style.fontSize = '200%'")
    first, second, guesser = in_turn_order(*pages)
    lay(first, second)
    say(first, "pneumonoultramicroscopicsilicovolcanoconiosis")
    expect(button(first, "Change")).to_be_enabled()
    change = button(first, "Change").bounding_box()
    assert change["x"] + change["width"] <= 320
    axe(first)

    from_menu(pages[0], "Pause the game")
    word_box(second).fill("abbreviation")
    word_box(second).press("Enter")
    expect(second.locator(".md-refusal")).to_contain_text("paused")
    button(pages[0], "Resume").click()

    word_box(first).fill("abbreviate")
    button(first, "Change").click()
    expect(first.get_by_text("Your word is abbreviate")).to_be_visible()
    guesser.get_by_label("Your private guess").fill("Abbreviations")
    button(guesser, "Guess").click()
    expect(guesser.get_by_text("Your guess is Abbreviations")).to_be_visible()
    say(second, "abbreviation")
    expect(guesser.get_by_text("Close enough?", exact=True)).to_be_visible()
    expect(guesser.get_by_text("Your Abbreviations would have melded with")).to_be_visible()
    expect(second.get_by_text("would have melded")).to_have_count(0)
    expect(button(guesser, "They match")).to_be_in_viewport(ratio=1)
    axe(guesser)
    button(guesser, "They match").click()
    expect(first.get_by_role("region", name="Scores")).to_contain_text("5–6")


def test_the_rules_page(party):
    page = party.phone(320, 640)
    page.goto(f"{party.url}/rules/medium")
    expect(page.get_by_role("heading", name="What you may say")).to_be_visible()
    axe(page)
