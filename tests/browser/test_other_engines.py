"""A turn of each game and its recap, in WebKit and in Firefox. `--basetemp FOLDER` keeps the screenshots."""

import base64
from io import BytesIO

import pytest
from PIL import Image

from tests.browser import engines
from tests.browser.company import HOST, Company
from tests.browser.mysterium_script import GHOST, Script
from tests.browser.party import Party

pytestmark = pytest.mark.ci

# WebKit's own browser would ask where to put the file, so the file is taken as the page hands it over.
SAVE = """
    const [button, done] = arguments;
    const [files, address] = [{}, URL.createObjectURL];
    URL.createObjectURL = (file) => { const made = address(file); files[made] = file; return made; };
    HTMLAnchorElement.prototype.click = function () {
        const reader = new FileReader();
        reader.onload = () => done(reader.result);
        reader.readAsDataURL(files[this.href]);
    };
    button.click();
"""


@pytest.fixture(scope="module", params=[engines.webkit, engines.firefox])
def phone(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param.__name__)
    with request.param(folder) as session:
        yield engines.Phone(session, folder)


@pytest.fixture
def party(server):
    return Party(None, server.url)


def sit(phone, company, seat):
    phone.open(f"{company.party.url}/licences.txt")
    phone.run(company.storage(seat))
    phone.open(f"{company.party.url}/{company.code}")
    catch_up(phone, company)


def catch_up(phone, company):
    phone.until(lambda: int(phone.find("[data-version]").get_attribute("data-version")) >= company.version)


def skip_show(phone):
    phone.until(lambda: phone.run("const s = document.querySelector('.mys-show button'); s?.click(); return !s"))


def save_recap(phone, company):
    company.let_bots_finish()
    catch_up(phone, company)
    skip_show(phone)
    game = company.view()["game"]
    phone.look(f"{game}-7-ending")
    phone.press("Recap")
    phone.find(".recap-tools")
    phone.look(f"{game}-8-recap")
    phone.press("Save as pictures")
    phone.find(".recap-pictures a:nth-child(2)")
    phone.look(f"{game}-9-pictures")
    save = phone.find(".recap-pictures + .recap-tools button:last-child")
    if phone.session.name == "firefox":
        save.click()
        count = len(phone.session.find_elements("css selector", ".recap-pictures a"))
        phone.until(lambda: sum(file.stat().st_size > 0 for file in phone.folder.glob(f"*{game}*.jpg")) == count)
        saved = next(phone.folder.glob(f"*{game}*-1.jpg"))
    else:
        saved = BytesIO(base64.b64decode(phone.session.execute_async_script(SAVE, save).partition(",")[2]))
    with Image.open(saved) as picture:
        assert picture.size == (1080, 1350)
        assert picture.crop((100, 100, 980, 1250)).convert("L").getextrema()[1] > 200


def test_a_guest_sits_down(phone, party):
    phone.open(party.url)
    phone.find(".game-card")
    assert phone.run("return innerWidth") == engines.WIDTH
    phone.look("home")
    phone.open(f"{party.url}/{party.open_table('mysterium')}")
    phone.enter("form input", "Ann")
    phone.press("Add a bot")
    phone.find(".members li:nth-child(2)")
    phone.look("lobby")
    phone.press("Table menu")
    phone.find("dialog[open]")
    phone.look("menu")


def test_medium(phone, party):
    with Company(party, "medium", ["Ann", "Ben"], pace="instant", short=True) as company:
        company.act(HOST, "start")
        other = next(seat for seat in (0, 1) if "play_card" in company.view(seat)["play"]["may"])
        company.act(other, "play_card", turn=0, card=company.view(other)["play"]["hand"][0])
        sit(phone, company, 1 - other)
        phone.tap(".md-hand button")
        phone.look("medium-1-card")
        phone.press("Play “")

        for attempt, words in enumerate([("xylophonist", "quagmire"), ("zeppelins", "zeppelins")]):
            play = company.wait(lambda view: "say" in view["play"]["may"], other)["play"]
            company.act(other, "say", attempt=play["attempt"], word=words[0])
            catch_up(phone, company)
            phone.look(f"medium-2-attempt-{attempt}")
            rows = phone.session.find_elements("css selector", ".md-attempt")
            assert [row.is_displayed() and row.size["height"] > 10 for row in rows] == [True] * 3
            phone.enter(".md-word-box input", words[1])
            company.wait(lambda view, before=play["attempt"]: view["play"]["attempt"] > before, other)
        assert company.view()["play"]["pairs"][0]["most"] > 0
        catch_up(phone, company)
        phone.look("medium-3-next")
        save_recap(phone, company)


def test_mysterium(phone, party):
    with Script(party, ["Ann", "Ben", "Cy", "Dot"], pace="instant") as script:
        sit(phone, script, GHOST)
        phone.press("Pick card 1")
        phone.look("mysterium-1-ghost")
        phone.tap(".mys-dock .button-primary")
        script.wait(lambda view: len(view["play"]["may"]["give_vision"]) == 2)
        script.give(2)

        seat, answer = script.play["psychics"][0]["seat"], script.play["answers"][0][0]
        sit(phone, script, seat)
        phone.tap(f'.mys-candidates [data-card="{answer}"] .mys-pick')
        script.wait(lambda view: view["play"]["psychics"][0]["pawn"] == answer)
        script.guess(wrong=[1])
        catch_up(phone, script)
        phone.look("mysterium-2-psychic")
        phone.press("Ready")
        script.wait(lambda view: seat not in view["play"]["waiting_for"])
        script.get_ready()
        script.knock()
        assert script.play["psychics"][0]["found"] == [answer]
        phone.find(".mys-show")
        phone.look("mysterium-3-verdict")
        save_recap(phone, script)
