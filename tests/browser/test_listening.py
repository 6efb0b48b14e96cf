"""Microphones in a real browser, where Chromium's fake one plays a sentence."""

import wave

import numpy as np
import pytest
from playwright.async_api import expect

from ofrenda.speech import RATE
from tests.browser.screens import SMALL, Screens, button, look
from tests.speech.sounds import pcm, sentence, tiny_model
from tests.speech.table import Deaf, Mic, lay_word

# Keeps every stream that the page opens, to show what the microphone is really doing.
SPY = """() => {
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  window.tracks = [];
  navigator.mediaDevices.getUserMedia = async (wanted) => {
    const stream = await open(wanted);
    tracks.push(...stream.getTracks());
    return stream;
  };
}"""
TRACKS = "tracks.map((track) => track.readyState)"


@pytest.fixture
async def hearing(request, launch, serve, tmp_path):
    """Screens whose microphone offers chocolate again and again, if its prompt is allowed."""
    with wave.open(str(recording := tmp_path / "talk.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(pcm(np.pad(sentence("chocolate-en"), RATE)))
    browser = await launch(
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={recording}",
        f"--use-fake-ui-for-media-stream={getattr(request, 'param', 'allow')}",
    )
    async with Screens(browser) as screens:
        yield screens
    await browser.close()


async def secure_phone(screens, party, guest, **options):
    """Browsers count loopback as secure, like https."""
    return await screens.open(f"{party.server.url}/#/{party.code}", token=guest.token, **options)


async def test_a_forbidden_word_spoken_aloud_wins_its_carrier_a_life(hearing, party, monkeypatch):
    lay_word(monkeypatch, "chocolate", carrier=2)
    table = await party(3, speech_model=tiny_model(), clock_tempo=10)
    _, beto, carmen = table.guests
    phone = await secure_phone(hearing, table, beto, size=SMALL)
    await phone.evaluate(SPY)
    await table.host.request("configure", game="no-hablan", options={"talk": "listen"})
    await expect(button(phone, "Turn it on")).to_be_visible()
    await look(phone, "listening-consent")
    assert await phone.evaluate(TRACKS) == []
    await button(phone, "Turn it on").click()
    await expect(button(phone, "Mic on")).to_be_visible()

    await table.start("no-hablan", talk="listen")
    await carmen.until(lambda: carmen.view.calls)
    [call] = carmen.view.calls
    assert (call.caller, call.suspects) == (None, (1,))
    await expect(phone.locator("mark", has_text="chocolate").first).to_be_visible()
    await beto.play({"type": "plead", "call": call.id, "guilty": True})
    assert beto.view.lives == (1, 1, 2)

    tv = await hearing.tv(table.server, table.code)
    await expect(tv.locator(".microphones")).to_contain_text("Muted: Ana and Carmen")
    await button(phone, "Mic on").click()
    await expect(tv.locator(".microphones")).to_contain_text("Muted: Ana, Beto, and Carmen")
    assert await phone.evaluate(TRACKS) == ["ended"]
    await look(tv, "listening-tv")


@pytest.mark.parametrize("hearing", ["deny"], indirect=True)
async def test_a_microphone_that_cannot_open_says_why(hearing, party, monkeypatch):
    monkeypatch.setattr("ofrenda.server.listening.referee.Listener", Deaf)
    table = await party(3, speech_model="unused")
    ana, beto, _ = table.guests
    await table.host.request("configure", game="no-hablan", options={"talk": "listen"})
    refusing = await secure_phone(hearing, table, ana, language="es")
    await button(refusing, "Encender").click()
    await expect(refusing.get_by_role("dialog")).to_contain_text("bloqueó el micrófono")
    await look(refusing, "listening-refused")
    await refusing.keyboard.press("Escape")
    await expect(button(refusing, "Micro apagado")).to_be_visible()

    on_http = await hearing.phone_of(table, beto)
    await button(on_http, "Mic off").click()
    await expect(on_http.get_by_role("dialog")).to_contain_text("--listen --https")

    await table.start("no-hablan", talk="listen")
    await table.step()
    watcher = await Mic.open(table)
    assert watcher.of("ears")[-1]["live"] == []
    await watcher.socket.close()


async def test_the_lobby_says_how_to_get_the_referee_and_past_the_warning(screens, party):
    table = await party(3, addresses=["https://192.168.1.20:8000/"])
    await table.host.request("configure", game="no-hablan", options={"talk": "listen"})
    tv = await screens.open(f"{table.server.url}/#/{table.code}/tv", size=(1280, 720))
    await expect(tv.get_by_text("scripts/run --listen --https")).to_be_visible()
    await expect(tv.get_by_text("A warning is expected")).to_be_visible()
    await look(tv, "listening-absent-tv")

    phone = await secure_phone(screens, table, table.host, size=SMALL)
    await expect(phone.get_by_text("scripts/run --listen --https")).to_be_visible()
    await button(phone, "Invite").click()
    await phone.get_by_text("Does the browser warn you?").click()
    await expect(phone.get_by_text("Tap “Show Details”.")).to_be_visible()
    await phone.get_by_text("Tap “Show Details”.").scroll_into_view_if_needed()
    await look(phone, "listening-warning")
