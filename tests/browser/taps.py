"""Tap twice, as guests do, and steer the page's tap guard, so that no test has to wait for it."""

INSTALL = """{
  const taps = (window.taps = { real: %s, frozen: false, pauses: [], frames: null, acts: [] });

  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames, options) {
    if (options?.id !== "tap-guard" || (taps.real && !taps.frozen)) {
      return animate.call(this, frames, options);
    }
    return { finished: new Promise((end) => (taps.frozen ? taps.pauses.push(end) : end())) };
  };

  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (frame) {
    if (!taps.frozen || !/^{"type":"(?!ask|ping|hello|reading)/.test(frame)) {
      return send.call(this, frame);
    }
    taps.acts.push(frame);
    if (taps.frames) taps.frames.push(() => send.call(this, frame));
    else send.call(this, frame);
  };

  // The guard stops a dropped tap at the window, before it gets this far.
  document.addEventListener("click", ({ target }) => {
    const control = target.closest("button, label, a");
    if (taps.frozen && control) taps.acts.push(control.outerHTML.slice(0, 200));
  }, true);
}"""
"""The guard's pauses take no time, or with `taps.frozen` do not end. `frames` is a slow link."""

_DRAWN = """async () => {
  const frame = () => new Promise(requestAnimationFrame);
  while (document.querySelector("[data-sending], .tap-ring-sending")) await frame();
  await frame();
}"""
_FREEZE = "() => { Object.assign(taps, { frozen: true, frames: [], acts: [] }); }"
_DELIVER = "() => { taps.frames.forEach((send) => send()); taps.frames = null; }"
_THAW = """() => {
  taps.frames?.forEach((send) => send());
  Object.assign(taps, { frozen: false, frames: null });
  taps.pauses.splice(0).forEach((end) => end());
}"""
_FREEZE_AT_TOUCH = f"""() => addEventListener("pointerdown", (event) => {{
  taps.spot = [event.clientX, event.clientY];
  ({_FREEZE})();
}}, {{ capture: true, once: true }})"""


async def settled(page):
    """The last tap has been answered and drawn, so a raw touch or key press will count."""
    await page.evaluate(_DRAWN)


async def double_tap(control):
    """Tap it, again while that is on its way, and again once it is answered. Only one counts."""
    page = control.page
    await page.evaluate(_FREEZE_AT_TOUCH)

    async def again():
        await page.touchscreen.tap(*await page.evaluate("taps.spot"))

    await _thrice(page, control.tap, again)


async def double_tap_at(page, x, y):
    """As `double_tap`, on a canvas."""
    await settled(page)
    await page.evaluate(_FREEZE_AT_TOUCH)
    await _thrice(page, *[lambda: page.touchscreen.tap(x, y)] * 2)


async def double_press(page, key="Enter"):
    """As `double_tap`, on whatever has the focus."""
    await settled(page)
    await page.evaluate(_FREEZE)
    await _thrice(page, *[lambda: page.keyboard.press(key)] * 2)


async def _thrice(page, first, again):
    try:
        await first()
        await _does_nothing(page, again, "while the first was on its way")
        await page.evaluate(_DELIVER)
        await settled(page)
        await _does_nothing(page, again, "once the first was answered")
    finally:
        await page.evaluate(_THAW)


async def _does_nothing(page, tap, when):
    await page.evaluate("taps.acts = []")
    await tap()
    acts = await page.evaluate("taps.acts")
    assert not acts, f"a second tap, {when}, reached {acts}"
