"""Making a deck in the lobby."""

import io
import zipfile

import pillow_heif
from PIL import Image
from playwright.sync_api import expect

from tests.browser.party import axe, button, start, view_of

HTML = "<b>x<b>&amp;\"'"


def saved(size, kind, **settings):
    file = io.BytesIO()
    Image.new("RGB", size, "teal").save(file, kind, **settings)
    return file.getvalue()


def pick(page, files):
    payloads = [{"name": name, "mimeType": "application/octet-stream", "buffer": data} for name, data in files.items()]
    page.locator("input[accept]").set_input_files(payloads)


def test_pictures_are_kept_upright_and_the_rest_are_named(party):
    pillow_heif.register_heif_opener()
    turned = Image.Exif()
    turned[0x0112] = 6
    code, ann, ben = party.gather("mysterium", "Ann", "Ben", pace="instant")
    button(ann, "Add pictures").click()
    photos = {"portrait.jpg": saved((400, 300), "JPEG", exif=turned), "wide.jpg": saved((1600, 1200), "JPEG")}
    pick(ann, {**photos, "phone.heic": saved((64, 96), "HEIF"), f"{HTML}.jpg": b"only text"})
    expect(ann.locator(".op-faults")).to_have_text(f"{HTML}.jpg is not a JPEG, PNG, WebP, AVIF or HEIC picture.")
    expect(ben.locator(".op-row")).to_contain_text("My pictures: 3 visions")
    expect(ben.locator(".op-warning")).to_have_count(0)
    axe(ann)

    cards = ann.request.get(f"{party.url}/api/tables/{code}/cards").json().values()
    (portrait,) = (card for card in cards if card["description"] == "Portrait")
    for size in ("small", "large"):
        assert Image.open(io.BytesIO(ann.request.get(f"{party.url}/{portrait[size]}").body())).size == (300, 400)
    expect(ann.locator(".room")).to_contain_text("and the deck has 3")

    album = io.BytesIO()
    with zipfile.ZipFile(album, "w") as archive:
        for number in range(30):
            archive.writestr(f"trip/VISIONS/{number}.png", saved((40 + number, 60), "PNG"))
    pick(ann, {"trip.zip": album.getvalue()})
    expect(ben.locator(".op-row")).to_contain_text("33 visions")
    button(ann, "Done").click()
    start(ann, ben)
    (first, *_) = view_of(ann, lambda view: view["play"])["play"]["hand"]
    expect(ann.locator(f'img[src*="/cards/{first}/"]').first).to_be_visible()


def test_wide_photos_get_wide_places(party):
    _, ann, ben = party.gather("mysterium", "Ann", "Ben", pace="instant")
    button(ann, "Add pictures").click()
    pick(ann, {f"{number}.png": saved((120 + number, 80), "PNG") for number in range(9)})
    expect(ben.locator(".op-row")).to_contain_text("9 visions")
    button(ann, "Done").click()
    start(ann, ben)
    card = ann.locator(".mys-hand .mys-card:has(img)").first.bounding_box()
    assert card["width"] / card["height"] > 1.4


def test_an_upload_outlasts_a_cut_and_a_reload_and_start_waits_for_it(party):
    _, ann, ben = party.gather("mysterium", "Ann", "Ben", pace="instant")
    photos = {f"{number}.png": saved((40 + number, 60), "PNG") for number in range(10)}
    sent, held = [], []

    def network(route):
        sent.append(route.request.url.rpartition("=")[2])
        if sent[-1] == "8.png" and not held:
            held.append(route)
        elif sent[-1] == "3.png" and sent.count("3.png") == 1:
            route.abort()
        else:
            route.continue_()

    ann.route("**/decks/files?*", network)
    button(ann, "Add pictures").click()
    pick(ann, photos)
    expect(ann.locator(".op-progress")).to_contain_text("9 of 10")
    expect(ben.locator(".op-row")).to_contain_text("8 visions")
    expect(ann.locator(".start-dock button")).to_be_disabled()

    ann.reload()
    expect(ann.locator(".op-warning")).to_contain_text("Only 8 of 10 files arrived")
    sent.clear()
    button(ann, "Add the rest").click()
    pick(ann, photos)
    expect(ann.locator(".op-thumbnails img")).to_have_count(10)
    expect(ann.locator(".start-dock button")).to_be_enabled()
    assert sent == ["8.png", "9.png"]


def test_a_folder_is_sorted_and_remembered_for_another_table_until_it_is_removed(party, tmp_path):
    for number, path in enumerate(["Rêves/mill.png", "Rêves/pond.png", "armes/fork.png", "aunts/May.png"]):
        (tmp_path / "Our box" / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "Our box" / path).write_bytes(saved((30 + number, 30), "PNG"))
    _, ann = party.gather("mysterium", "Ann")
    button(ann, "Add pictures").click()
    ann.locator("input[webkitdirectory]").set_input_files(tmp_path / "Our box")
    expect(ann.locator(".op-warning")).to_contain_text("aunts")
    button(ann, "Characters").click()
    expect(ann.locator(".op-decks")).to_contain_text("2 visions, 1 character")
    button(ann, "Mill").click()
    axe(ann)
    button(ann, "Locations").click()
    expect(ann.locator(".op-thumbnails img")).to_have_count(1)
    button(ann, "Pond").click()
    button(ann, "Remove this picture").click()
    view_of(ann, lambda view: view["deck"]["counts"] == {"character": 1, "location": 1, "object": 1})

    party.join(party.open_table("mysterium"), "Ann", ann)
    button(ann, "Add pictures").click()
    button(ann, "Use").click()
    view_of(ann, lambda view: view["deck"])
    button(ann, "Remove Our box").click()
    button(ann, "Remove").click()
    view_of(ann, lambda view: not view["deck"])
    expect(ann.locator(".op-decks")).to_have_count(0)
