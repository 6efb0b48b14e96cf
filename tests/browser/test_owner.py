"""A year later, on a browser that the server has never met."""

import shutil

from msgspec.structs import replace
from playwright.async_api import expect

from ofrenda.family import Family
from ofrenda.store import open_store
from tests.browser.screens import address, button, look
from tests.browser.taps import double_tap
from tests.harness import ThreadServer
from tests.store.formats import DECK, SQLITE


async def test_the_owners_link_brings_back_the_decks_and_a_locked_room(screens, tmp_path, request):
    store = open_store(str(db := shutil.copy(SQLITE, tmp_path / "ofrenda.db")))
    await store.save_deck("lost", replace(DECK, name="<b>Los primos de " + "Oaxaca" * 6))
    await store.families.create(Family("f", name="Los Pérez"))
    secret = await store.new_owner_secret()
    await store.close()
    request.addfinalizer((server := ThreadServer(db, public=True)).close)

    page = await screens.open(address(server, "owner", "stale"), size=(320, 640), language="es")
    await expect(page.get_by_text("Ese enlace ya no sirve")).to_be_visible()
    await look(page, "owner-stale")
    await page.goto(address(server, "owner", secret))
    await expect(page).to_have_url(address(server, "owner"))
    await page.reload()
    await expect(page.get_by_text("Los Pérez")).to_be_visible()
    await look(page, "owner")

    await double_tap(button(page, "Traer los 2"))
    await expect(page.get_by_text("En este navegador", exact=True)).to_have_count(2)
    await button(page.get_by_role("listitem").filter(has_text="Fiesta"), "Entrar").tap()
    await expect(page.get_by_role("textbox")).to_be_visible()
    await expect(page.locator(".bar")).to_be_visible()
