"""A host makes, keeps and prints the family's own decks from the lobby."""

import pypdfium2
import pytest
from playwright.async_api import expect

from ofrenda.decks import read_file
from ofrenda.engine import OwnCard
from tests.browser.screens import SMALL, button, enlarge_text, look, tab_to
from tests.decks.samples import CARDS, ROWS, as_text, as_xlsx
from tests.party import gather
from tests.printing.pages import text_of

MARKUP = "<img src=x onerror=alert(1)> 👵🏽 " + "W" * 45


def sheet(page):
    return page.get_by_role("dialog").last


async def upload(page, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    await page.locator("input[type=file]").set_input_files(file)


async def downloaded(page, control):
    async with page.expect_download() as download:
        await control.click()
    return (await (await download.value).path()).read_bytes()


@pytest.fixture
async def lobby(party, screens):
    async def enter(game="fiesta", **options):
        room = await party(4)
        await room.host.request("configure", game=game)
        return room, await screens.phone_of(room, room.host, **options)

    return enter


async def test_a_deck_is_typed_pasted_and_uploaded_then_played(lobby):
    room, page = await lobby()
    await button(page, "Your own deck").click()
    await button(page, "New deck").click()

    await button(page, "Type a card").click()
    await page.get_by_label("Name", exact=True).fill("x" * 10_000)
    await page.keyboard.press("Enter")
    await expect(sheet(page)).to_contain_text("over 80 characters")
    await page.get_by_label("Name", exact=True).fill("Doña Lupe")
    await page.get_by_label("Hint").fill('Sang "La Llorona", loudly')
    await page.get_by_label("Traits").fill("canto, pan de muerto")
    await page.get_by_role("switch", name="Yellow flower").check()
    await look(page, "decks-card")
    await sheet(page).get_by_role("button", name="Done").click()

    await button(page, "Paste a list").click()
    await page.get_by_label("One name to a line").fill(f"Frida: painter\nfrida\n{MARKUP}\nדוד שרה")
    await expect(sheet(page)).to_contain_text("Row 2. “frida” is left out: it repeats row 1.")
    await expect(sheet(page)).to_contain_text(MARKUP)
    await look(page, "decks-paste")
    await button(page, "Add 3 cards").click()

    await upload(page, "Los García.xlsx", as_xlsx(deck=[*ROWS, ["Frida", "painter"]]))
    await expect(sheet(page)).to_contain_text("One is in the deck already.")
    await button(page, "Add 3 cards").click()

    await page.reload()  # loses nothing
    await button(page, "Your own deck").click()
    await expect(page.get_by_role("heading", name="7 cards")).to_be_visible()
    await look(page, "decks-editor")
    await expect(sheet(page).get_by_role("img", name="Yellow flower")).to_have_count(3)
    await button(page, "Give them all").click()
    await button(page, "Save").click()
    await expect(sheet(page)).to_contain_text("It lacks 1 card for this many players.")
    await look(page, "decks-shelf")
    await page.get_by_role("radio", name="Mixed").click()
    await expect(sheet(page)).not_to_contain_text("It lacks")

    guest = room.guests[1]
    await guest.until(lambda: guest.room.settings.deck and guest.room.settings.deck.mixed)
    assert (guest.room.settings.deck.name, guest.room.settings.deck.size) == ("Los García", 7)
    assert "Lupe" not in repr(guest.heard)

    await button(page, "Edit Los García").click()
    cards = read_file(await downloaded(page, button(page, "Export"))).cards
    lupe = OwnCard("Doña Lupe", 'Sang "La Llorona", loudly', ("canto", "pan de muerto"), True)
    assert (cards[0], cards[2].name, cards[4]) == (lupe, MARKUP, CARDS[0])
    assert [card.young for card in cards] == [True] * 7

    # The export comes back corrected, with a header of the family's own.
    edited = [
        ["Our person", "Town", "Known for"],
        ["Frida", "Coyoacán", "murals"],
        ["Abuela Rosa", "", "Mole"],
    ]
    await upload(page, "edited.csv", as_text(edited).encode("cp1252"))
    await expect(sheet(page)).to_contain_text("“Our person” was read as a card")
    await page.get_by_role("switch", name="The first row is a header").check()
    await page.get_by_label("Column 2").select_option("Skip")
    await page.get_by_label("Column 3").select_option("Hint")
    await expect(sheet(page).locator("ins")).to_have_text(["murals", "Mole"])
    await look(page, "decks-columns")
    await button(page, "Make 2 changes").click()
    await expect(sheet(page)).to_contain_text("Moletamalescocinajardín")
    await button(page, "Save").click()

    await button(page, "New deck").click()
    await button(page, "Paste a list").click()
    for hint in ("pinter", "painter"):
        await page.get_by_label("One name to a line").fill(f"Diego: {hint}")
        await expect(sheet(page).locator(".deck-card")).to_have_text(f"Diego{hint}")
    await button(page, "Add 1 card").click()
    await button(page, "Save").click()
    await expect(page.get_by_role("radio", name="Our family")).not_to_be_checked()
    await button(page, "Done").click()
    await expect(page.get_by_text("7 cards, mixed with Ofrenda’s")).to_be_visible()


async def test_words_are_kept_for_another_evening_printed_and_deleted_in_spanish(lobby, screens):
    room, page = await lobby("no-hablan", size=SMALL, language="es-MX")
    await tab_to(page, button(page, "Tu propio mazo"))
    await page.keyboard.press("Enter")
    for name in ("Mazo nuevo", "Pegar lista"):
        await tab_to(page, button(page, name))
        await page.keyboard.press("Enter")
    await expect(page.get_by_label("Una palabra o frase por renglón")).to_be_focused()
    await page.keyboard.type("ahorita, ni modo\n:)\ncena")
    await expect(sheet(page)).to_contain_text("Fila 2. «:)» se queda fuera")
    await look(page, "decks-paste-words")
    await button(page, "Agregar 3 cartas").click()
    await upload(page, "foto.pdf", b"%PDF-1.7")
    await expect(sheet(page)).to_contain_text("No se pueden leer archivos PDF")
    await page.keyboard.press("Escape")
    await button(page, "Editar cena").click()
    await page.get_by_label("Palabra prohibida").fill("mole")
    await page.keyboard.press("Enter")
    await expect(button(page, "Editar mole")).to_be_visible()
    await look(page, "decks-words")
    await button(page, "Guardar").click()
    await expect(page.get_by_role("radio", name="Nuestras palabras")).to_be_checked()

    later = await gather(room.server, 0)
    host = await later.connect(room.host.token)
    await host.join("Ana")
    await host.request("configure", game="no-hablan", language="es")
    page = await screens.phone_of(later, host, size=SMALL, language="es-MX")
    await button(page, "Imprime y juega").click()
    await page.get_by_role("radio", name="Nuestras palabras").check()
    await page.get_by_role("radio", name="Solo una parte").check()
    await page.get_by_role("switch", name="Palabras prohibidas").check()
    await expect(button(page, "Descargar el PDF")).to_contain_text("2 páginas")
    await look(page, "decks-print")
    pdf = pypdfium2.PdfDocument(await downloaded(page, button(page, "Descargar el PDF")))
    assert pdf[0].get_size() == pytest.approx((612, 792))
    assert len(pdf) == 2
    assert "mole" in text_of(pdf[0]) and "ni modo" in text_of(pdf[0])
    await page.keyboard.press("Escape")

    await button(page, "Tu propio mazo").click()
    await page.get_by_role("radio", name="Nuestras palabras").click()
    await host.until(lambda: host.room.settings.deck)
    await enlarge_text(page)
    await button(page, "Editar Nuestras palabras").click()
    await expect(button(page, "Editar mole")).to_be_visible()
    await look(page, "decks-editor-large")
    await button(page, "Borrar").click()
    await button(page, "Sí, borrarlo").click()
    await expect(page.get_by_role("radio", name="El mazo de Ofrenda")).to_be_checked()
    await expect(page.get_by_role("radio", name="Nuestras palabras")).to_have_count(0)
    await later.close()
