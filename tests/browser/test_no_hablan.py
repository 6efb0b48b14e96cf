import asyncio

from msgspec.structs import replace
from playwright.async_api import expect

from ofrenda.games.no_hablan import moves
from ofrenda.games.no_hablan.cards import Card, Kind
from ofrenda.games.no_hablan.options import Mode
from ofrenda.games.no_hablan.pieces import Stage, Word
from tests.browser import no_hablan as game
from tests.browser.no_hablan import HELD_CLOCKS, catch, expect_lives, held, play_card, say, target
from tests.browser.screens import SMALL, broken_words, button, enlarge_text, look, tab_to
from tests.browser.taps import double_tap
from tests.games.no_hablan.scenes import Scene, card, start_from


async def test_a_game_at_a_table_with_an_interruption_a_dispute_and_two_cards_at_once(
    screens, party, monkeypatch
):
    room = await party(3, **HELD_CLOCKS)
    hands = {
        0: [Kind.STEAL_LIFE, Kind.REMEMBER, Kind.FREE_LIFE],
        1: [Kind.ETERNAL_REST, Kind.FREE_LIFE],
        2: [Kind.REMEMBER],
    }
    words = [(0, "yes"), (1, "zebra"), (0, "maybe")]
    await start_from(room, monkeypatch, Scene((6, 3, 1), hands, words))
    ana, beto = [await screens.phone_of(room, guest) for guest in room.guests[:2]]
    carmen = room.guests[2]
    tv = await screens.tv(room.server, room.code)

    await play_card(beto, "Instant free life")
    await expect_lives(tv, 6, 4, 1)

    # Two taps, even with a card half played.
    await held(ana, "Steal life").tap()
    await catch(ana, "yes", "Carmen")
    await carmen.until(lambda: carmen.view.calls)
    await carmen.play(moves.Plead(carmen.view.calls[0].id, guilty=False))
    await expect(tv.locator(".nh-matter")).to_contain_text("Carmen said “yes”")
    await look(tv, "no-hablan-tv-call")
    await expect(beto.locator(".waiting")).to_contain_text("Vote The vote on Carmen")
    await look(beto, "no-hablan-phone-vote")
    await button(beto, "Guilty").tap()
    await expect_lives(tv, 7, 4, 1)

    await target(ana, "Beto").tap()
    await expect(tv.locator(".nh-middle")).to_contain_text("Steal life")
    await look(tv, "no-hablan-tv-window")
    await button(beto.locator(".nh-answering"), "Eternal rest").tap()
    await expect_lives(tv, 8, 4, 1)
    await button(beto, "Carry on").tap()

    await held(ana, "I remember now").tap()
    other_card = moves.Play(card(Kind.REMEMBER), (1, 0))
    await expect(target(ana, "zebra")).to_be_visible()
    await asyncio.gather(target(ana, "zebra").tap(), carmen.play(other_card))
    await expect(tv.locator(".nh-word")).to_have_text(["maybe"])

    await play_card(ana, "Instant free life")
    await expect_lives(tv, 9, 4, 1)
    await catch(ana, "maybe", "Beto")
    await button(beto, "I admit it").tap()
    await expect(tv.get_by_role("heading", name="Ana comes back to life")).to_be_visible()
    await expect(tv.locator(".nh-risen")).to_contain_text("The tenth life: Beto said “maybe”!")
    await look(tv, "no-hablan-tv-ending")


def with_two_votes(scene):
    """Diego has denied two calls, and both wait for Ana."""
    scene.accuse(1, 3).plead(3, guilty=False).accuse(2, 3, word=2)
    return scene.do(3, moves.Plead(scene.calls[1].id, guilty=False))


async def test_every_tap_of_a_game_is_made_twice_and_counts_once(screens, party, monkeypatch):
    room = await party(4, **HELD_CLOCKS)
    hands = {0: [Kind.TRANSFER_LIFE, Kind.STEAL_LIFE, Kind.GIANT_HEART], 1: [Kind.ELIMINATE_LIFE]}
    scene = Scene((8, 2, 2, 2), hands, [(1, "yes"), (2, "no")], stage=Stage.DRAW)
    await start_from(room, monkeypatch, with_two_votes(scene))
    ana = await screens.phone_of(room, room.host, size=SMALL)
    blow = moves.Play(card(Kind.ELIMINATE_LIFE), (0,))
    while not room.host.table.outcome:
        rival = room.awaited
        if room.host.is_awaited:
            await expect(ana.locator(".waiting-mine")).to_be_visible()
            await double_tap(await game.asked_of(ana))
        elif rival.view.you.can_pass:
            await rival.play(blow if rival.view.turns == 2 else moves.Pass())
        else:
            await rival.play(game.least_move(rival.view))
        await room.settle()
    await expect(ana.get_by_role("heading", name="Ana comes back to life")).to_be_visible()


async def test_what_cannot_be_undone_never_appears_under_the_thumb(screens, party, monkeypatch):
    room = await party(4, **HELD_CLOCKS)
    hands = {0: [Kind.TRANSFER_LIFE, Kind.GAIN_LIFE, "cat", Kind.BODY_SWAP]}
    scene = Scene((1, 2, 2, 2), hands, [(1, "yes"), (2, "no")])
    await start_from(room, monkeypatch, with_two_votes(scene))
    ana = await screens.phone_of(room, room.host, size=SMALL)

    await game.tap_twice_unguarded(button(ana, "Guilty"))
    await look(ana, "no-hablan-next-vote")
    # The host ends the vote that she means, and nobody's turn.
    await ana.locator(".waiting").tap()
    await look(ana, "no-hablan-skipping")
    await (
        ana.locator(".open-wait").filter(has_text="The vote on Diego").last.locator("button").tap()
    )
    await expect(ana.locator(".nh-feed")).to_contain_text("against Diego is not confirmed")

    await game.tap_twice_unguarded(button(ana, "Pass"))
    for name in ("Gain life", "cat", "Body swap", "Transfer life"):
        await game.tap_twice_unguarded(held(ana, name))
    await game.tap_twice_unguarded(target(ana, "Beto"))
    await target(ana, "Beto").tap()
    await look(ana, "no-hablan-aiming")
    await ana.emulate_media(forced_colors="active")
    await expect(ana.locator(".nh-card").first).to_have_css(
        "background-color", "rgb(255, 246, 227)"
    )
    await expect(target(ana, "Beto")).to_have_css("outline-style", "solid")
    await ana.emulate_media(forced_colors="none")
    await button(ana, "Back to my hand").tap()
    await button(ana, "Ask").tap()
    await game.tap_twice_unguarded(target(ana, "Beto"))
    await look(ana, "no-hablan-asking")
    await room.settle()
    assert (room.host.table.step, len(room.host.view.you.hand)) == (2, 4)


async def test_a_body_swap_clears_what_was_picked_and_refused(screens, party, monkeypatch):
    room = await party(3, **HELD_CLOCKS)
    hands = {0: [Kind.BODY_SWAP, Kind.MAZAZO], 1: [Kind.MAZAZO]}
    await start_from(room, monkeypatch, Scene((1, 1, 1), hands, marked=[2], expansion=False))
    beto = await screens.phone_of(room, room.guests[1])
    await held(beto, "Mazazo").tap()
    await target(beto, "Carmen").tap(force=True)
    await expect(beto.locator(".toast")).to_contain_text("already waiting")
    await room.host.play(moves.Play(card(Kind.BODY_SWAP), (1,)))
    await expect(beto.locator(".nh-aiming")).to_have_count(0)
    assert await beto.locator(".toast").count() == 0


async def test_an_ignored_question_is_called_and_between_two_people_the_caller_decides(
    screens, party, monkeypatch
):
    room = await party(2, **HELD_CLOCKS)
    scene = Scene((1, 6, 1), bots=[2]).do(0, moves.Ask(1)).excuse("question")
    await start_from(room, monkeypatch, scene, bots=1, chatter=False)
    ana, beto = await screens.phone_of(room, room.host, size=SMALL), room.guests[1]
    await expect(ana.locator(".nh-matter")).to_contain_text("Beto has not answered Ana.")
    await look(ana, "no-hablan-ignored")
    await button(ana, "That’s no answer!").tap()
    await beto.until(lambda: beto.view.calls)
    await beto.play(moves.Plead(beto.view.calls[0].id, guilty=False))
    await expect(ana.locator(".waiting")).to_contain_text("Decide")
    await look(ana, "no-hablan-last-word")
    await button(ana, "I stand by it").tap()
    await expect(ana.locator(".nh-feed")).to_contain_text("those six lives are safe")


async def test_a_phone_and_a_tv_follow_a_game_with_the_expansion(screens, party, monkeypatch):
    room = await party(2, **HELD_CLOCKS)
    await start_from(room, monkeypatch, Scene((5, 5, 5), stage=Stage.DRAW), bots=1)
    pages = [await screens.phone_of(room, room.host), await screens.tv(room.server, room.code)]
    await room.finish("skilled")
    for page in pages:
        await expect(page.get_by_role("heading", name="comes back to life")).to_be_visible()


async def test_a_typed_game_in_spanish_on_a_small_phone(screens, party, monkeypatch):
    room = await party(4, **HELD_CLOCKS)
    hands = {0: [Kind.FREE_LIFE, Kind.MAZAZO], 2: [Kind.FREE_LIFE]}
    words = [(0, "sí"), (1, "#colour"), (0, Kind.TRIBE_CHIEF), (0, "azúcar")]
    scene = Scene((6, 1, 1, 1), hands, words, talk=Mode.TYPED, language="es")
    scene.arrange(turn=1)
    await start_from(room, monkeypatch, scene)
    ana = await screens.phone_of(room, room.host, size=SMALL, language="es")
    _, beto, carmen, diego = room.guests

    await expect(ana.get_by_role("list", name="No digas")).to_contain_text("un color")
    await beto.play(moves.Ask(0, "¿De qué color es el cielo?"))
    await expect(ana.locator(".nh-matter-mine")).to_contain_text("Beto te pregunta")
    await look(ana, "no-hablan-small-question")
    await say(ana, "💀 <b>AZULES</b>")
    await expect(ana.locator(".nh-bubble mark")).to_have_text("AZULES")
    await expect(ana.locator(".nh-bubble").last).to_contain_text("<b>")
    await expect_lives(ana, 6, 2, 1, 1)

    # What arrives while a guest types disturbs nothing.
    field = game.dock(ana).get_by_role("textbox")
    await field.fill("yo quiero")
    await carmen.play(moves.Say("pues s.í"))
    await expect_lives(ana, 7, 2, 1, 1)
    await expect(field).to_be_focused()
    await ana.reload()
    await expect(field).to_have_value("yo quiero")
    await field.press("Enter")
    await button(ana, "Lo niego").tap()
    for voter in (beto, carmen, diego):
        await voter.until(lambda v=voter: v.view.calls and v.view.calls[0].phase == "vote")
        await voter.play(moves.Vote(voter.view.calls[0].id, guilty=False))
    await expect(ana.locator(".nh-feed")).to_contain_text("Ana se salva")

    await held(ana, "Vida gratis").tap()
    await asyncio.gather(
        button(ana, "Jugarla").tap(), carmen.play(moves.Play(card(Kind.FREE_LIFE)))
    )
    await expect_lives(ana, 8, 2, 2, 1)

    await button(ana, "Preguntar").tap()
    await target(ana, "Diego").tap()
    await ana.get_by_role("dialog").get_by_role("textbox").fill("¿Tú tener miedo?")
    await button(ana.get_by_role("dialog"), "Preguntar").tap()
    await diego.until(lambda: diego.view.questions)
    await diego.play(moves.Say("sí"))
    await diego.play(moves.Say("¡que sí, azúcar!"))
    await expect(ana.get_by_role("heading", name="¡Ana vuelve a la vida!")).to_be_visible()
    await expect(ana.locator(".nh-risen")).to_contain_text("La décima vida: ¡Diego dijo «sí»!")
    await look(ana, "no-hablan-small-ending")


async def test_owners_of_the_box_tap_in_words_and_lives_and_catch_a_slip(screens, party):
    room = await party(3, **HELD_CLOCKS)
    ana = await screens.phone_of(room, room.host, size=SMALL)
    tv = await screens.tv(room.server, room.code)
    await ana.get_by_text("Los Muertos No Hablan").tap()
    await ana.get_by_role("radio", name="Real box").tap()
    await room.host.until(lambda: room.host.room.settings.options.get("cards") == "table")
    await room.host.request("start")
    beto = room.guests[1]

    await button(ana, "Lay a word").tap()
    await ana.get_by_label("The word").fill("pan de muerto")
    await look(ana, "no-hablan-box-word")
    await target(ana, "Me").tap()
    await expect(tv.locator("[data-seat='0'] .nh-word")).to_have_text("pan de muerto")
    await room.host.until(lambda: room.host.view.words)
    await room.host.request("skip", match=room.host.table.match, wait=room.host.table.waits[1].id)
    await catch(ana, "pan de muerto", "Beto")
    await beto.until(lambda: beto.view.calls)
    await beto.play(moves.Plead(beto.view.calls[0].id, guilty=True))
    await expect(tv.locator(".nh-gotcha")).to_contain_text("Beto slipped!pan de muerto+1")
    await look(tv, "no-hablan-tv-gotcha")

    await button(ana, "Other card").tap()
    await look(ana, "no-hablan-box-cards")
    for name in ("Body swap", "Carmen", "Beto"):
        await target(ana, name).tap()
    await expect(ana.locator(".nh-feed")).to_contain_text("Beto and Carmen have swapped bodies")
    await beto.play(moves.SetLives(0, 8))
    await expect_lives(ana, 8, 1, 1)
    await double_tap(button(ana, "One more life"))
    await expect_lives(tv, 9, 1, 1)
    await game.tap_twice_unguarded(button(ana, "One more life"))
    await look(ana, "no-hablan-box")
    await button(ana, "Tenth life: Ana wins").tap()
    await expect(tv.get_by_role("heading", name="Ana comes back to life")).to_be_visible()


async def test_a_child_who_reads_spanish_picks_answers_at_a_table_with_two_languages(
    screens, party, monkeypatch
):
    room = await party(3, **HELD_CLOCKS)
    ana, beto, _ = room.guests
    await ana.request("assist", guest=ana.id, assisted=True)
    scene = Scene((9, 1, 1), {0: [Kind.BLANK]}, talk=Mode.TYPED, bilingual=True)
    pairs = [(0, "dog", "perro"), (1, "yes", "sí")]
    laid = (Word(n, seat, Card(Kind.WORD, a, twin=b)) for n, (seat, a, b) in enumerate(pairs, 1))
    scene.arrange(words=tuple(laid), serial=2)
    await start_from(room, monkeypatch, scene)
    page = await screens.phone_of(room, ana, size=SMALL, language="es")
    await expect(page.get_by_role("list", name="No digas")).to_contain_text("yes / sí")
    await beto.until(lambda: beto.view.languages[0] == "es")

    await beto.play(moves.Ask(0, "¿Dónde vives?"))
    await page.locator(".nh-suggested").nth(2).tap()
    await expect(page.locator(".nh-hand, input")).to_have_count(0)
    await look(page, "no-hablan-helped-answer")
    await button(page, "Decirlo").tap()
    await held(page, "Carta en blanco").tap()
    await page.locator(".nh-suggested").first.tap()
    await look(page, "no-hablan-helped-blank")
    await target(page, "Carmen").tap()
    await beto.until(lambda: len(beto.view.words) == 3)
    await beto.play(moves.Say("qué bonitos perros"))
    await expect(page.get_by_role("heading", name="¡Ana vuelve a la vida!")).to_be_visible()


async def test_with_ears_the_carrier_is_asked_who_spoke(screens, party, monkeypatch):
    room = await party(3, **HELD_CLOCKS)
    scene = Scene((9, 1, 1), words=[(0, "yes")], talk=Mode.LISTEN)
    scene.hear(None, "oh yes indeed", (1, 2))
    await start_from(room, monkeypatch, scene)
    ana = await screens.phone_of(room, room.host)
    await expect(ana.locator(".nh-quote mark")).to_have_text("yes")
    await look(ana, "no-hablan-phone-blame")
    await target(ana, "Carmen").tap()
    carmen = room.guests[2]
    await carmen.until(lambda: carmen.view.calls[0].phase == "plea")
    await carmen.play(moves.Plead(carmen.view.calls[0].id, guilty=True))
    await expect(ana.get_by_role("heading", name="Ana comes back to life!")).to_be_visible()


async def test_a_blank_card_is_sketched_and_reaches_the_tv(screens, party, monkeypatch):
    room = await party(3, **HELD_CLOCKS)
    hands = {0: [Kind.BLANK, Kind.MAZAZO, Kind.STEAL_LIFE], 1: ["secret"]}
    await start_from(room, monkeypatch, Scene((1, 6, 1), hands, [(1, "cat")]))
    ana = await screens.phone_of(room, room.host, reduced_motion="no-preference")
    tv = await screens.tv(room.server, room.code)

    await held(ana, "Mazazo").tap()
    await expect(ana.locator(".nh-why")).to_have_text("Interruptions are for other people’s turns.")
    await button(ana, "Back to my hand").tap()
    await held(ana, "Steal life").tap()
    await target(ana, "Beto").tap(force=True)
    await expect(ana.locator(".toast")).to_contain_text("cannot lose a life")
    await button(ana, "Back to my hand").tap()

    await held(ana, "Blank card").tap()
    await ana.get_by_label("Your word").fill("cats")
    await ana.locator(".nh-pad-paper").hover(position={"x": 20, "y": 20})
    await ana.mouse.down()
    await ana.mouse.move(0, 0, steps=4)
    await ana.mouse.up()
    await target(ana, "Carmen").tap()
    await expect(ana.locator(".toast")).to_have_text("“cats” is already in play.")
    await ana.get_by_label("Your word").fill("Otorrinolaringologia")
    await ana.reload()
    await expect(ana.get_by_label("Your word")).to_have_value("Otorrinolaringologia")
    await look(ana, "no-hablan-phone-blank")
    await ana.evaluate("addEventListener('animationstart', (e) => { window[e.animationName] = 1 })")
    await target(ana, "Carmen").tap()

    laid = tv.locator("[data-seat='2'] .nh-word")
    await expect(laid).to_have_text("otorrinolaringologia")
    await expect(laid.locator(".nh-sketch path")).to_have_count(1)
    await look(tv, "no-hablan-tv-blank")
    await game.until(ana, "() => window['nh-fly']")
    assert "secret" not in await tv.content()


async def test_eight_seats_full_of_words_fit_the_tv_and_a_phone_with_large_text(
    screens, party, monkeypatch
):
    room = await party(8, **HELD_CLOCKS)
    faces = ["espantapájaros", "#name", "ornitorrinco"]
    words = [(seat, face) for seat in range(8) for face in faces]
    words[4] += (Kind.WORD_MIRROR, Kind.MEMORIES)
    words[9:11] = [(3, "otorrinolaringología"), (3, "tamales de rajas con queso")]
    hand = [Kind.TRANSFER_LIFE, "pan de muerto", "otorrinolaringología"]
    scene = Scene([5] * 8, {0: hand}, words, stage=Stage.DRAW, language="es")
    scene.arrange(
        words=tuple(
            replace(word, sketch=((9, 9, 90, 90),) * (word.id == 10)) for word in scene.words
        )
    )
    await start_from(room, monkeypatch, scene.accuse(1, 0, word=4).accuse(2, 3, word=7))
    tv = await screens.tv(room.server, room.code, language="es")
    await look(tv, "no-hablan-tv-eight")
    assert await game.smallest_type(tv, ".nh-slots .nh-spelt") >= 13
    ana = await screens.phone_of(room, room.host, size=SMALL, language="es")
    await held(ana, "otorrino").tap()
    await look(ana, "no-hablan-small-crowd")
    assert await broken_words(ana) == []
    await button(ana, "Volver a mi mano").tap()
    await enlarge_text(ana)
    await target(ana, "Acción").tap()
    await look(ana, "no-hablan-large-text")
    await play_card(ana, "Transferir vida", "Hugo", "Gloria")
    await expect_lives(ana, 5, 5, 5, 5, 5, 5, 6, 4)


async def test_a_newcomer_finishes_a_game_with_bots_by_keyboard_alone(screens, party, monkeypatch):
    room = await party(1, **HELD_CLOCKS)
    scene = Scene((8, 7, 7), {0: [Kind.STEAL_LIFE]}, stage=Stage.DRAW, talk=Mode.TYPED)
    await start_from(room, monkeypatch, scene, bots=2)
    page = await screens.phone_of(room, room.host, newcomer=True)

    async def press(control):
        await tab_to(page, control)
        await page.keyboard.press("Enter")

    await expect(page.get_by_role("heading", name="Mind your tongue")).to_be_visible()
    await press(page.locator(".sheet-actions button"))
    await expect(page.get_by_role("note")).to_contain_text("Draw until you hold four")
    await look(page, "no-hablan-phone-first")
    await game.finish(page, press)
    await expect(page.locator("body > [data-announcer]")).to_contain_text("comes back to life")

    await press(button(page, "Replay"))
    await expect(page.locator(".projector .nh-phone")).to_be_visible()
    await look(page, "no-hablan-replay")


async def test_the_chat_stays_in_sight_above_a_keyboard(screens, party, monkeypatch):
    room = await party(3, **HELD_CLOCKS)
    await start_from(room, monkeypatch, Scene((1, 1, 1), words=[(1, "yes")], talk=Mode.TYPED))
    page = await screens.phone_of(room, room.host, size=(360, 400))
    for line in ("first", "second", "third"):
        await say(page, line)
    await expect(page.locator(".nh-bubble").first).to_be_in_viewport(ratio=1)
    await expect(page.locator(".nh-prompt")).to_be_hidden()
    await look(page, "no-hablan-keyboard")


async def test_three_people_are_offered_talk_aloud_and_two_are_warned_of_it(screens, party):
    room = await party(3)
    page = await screens.phone_of(room, room.host)
    await page.get_by_text("Los Muertos No Hablan").tap()
    await expect(page.get_by_role("radio", name="Aloud")).to_be_checked()
    warning = page.get_by_text("has the last word")
    await expect(warning).to_have_count(0)
    await room.host.request("sit", guest=room.guests[2].id, plays=False)
    await expect(warning).to_be_visible()

    await page.get_by_role("switch", name="Seven wilder cards").tap()
    await page.get_by_text("Playing with 7 of its 7 cards").tap()
    await page.get_by_role("switch", name="Tribe chief Its carrier").tap()
    await expect(page.get_by_text("Playing with 6 of its 7 cards")).to_be_visible()
    await look(page, "no-hablan-options")
