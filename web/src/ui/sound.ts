/** Every sound, synthesised on the spot: a marimba, and filtered noise. */

import { createStore, remembered } from "../state";

export const muted = remembered("muted", false);

/** A TV can turn these off and keep its music and voice. */
export const effects = remembered("effects", true);

/** Whether a sound made now would be heard, as far as a page can know. */
export const audible = createStore(false);

let audio: AudioContext | undefined;

/** Cues sent to a suspended context would all sound at once when it woke. */
export const audioContext = (): AudioContext | undefined =>
  audio?.state === "running" && !muted.get() ? audio : undefined;

const noteAudible = () => audible.set(!!audioContext());

// Browsers keep a page silent until a tap, and phones suspend it again when they lock.
function wake() {
  if (window.AudioContext && !muted.get()) {
    audio ??= Object.assign(new AudioContext(), { onstatechange: noteAudible });
    if (audio.state !== "running") audio.resume().catch(() => undefined);
  }
  noteAudible();
}

// The sound's own button must find things as it showed them, or its press would turn sound off.
function onGesture({ target }: Event) {
  if (!(target instanceof Element && target.closest("[data-sound]"))) wake();
}

for (const gesture of ["click", "touchend", "keydown"]) addEventListener(gesture, onGesture, true);
muted.subscribe(wake);

/** A gain that jumps up after `delay` seconds, then dies away. */
function envelope(context: AudioContext, delay: number, length: number, volume: number) {
  const start = context.currentTime + delay;
  const level = context.createGain();
  level.gain.setValueAtTime(0, start);
  level.gain.linearRampToValueAtTime(volume, start + 0.004);
  level.gain.exponentialRampToValueAtTime(0.0005, start + length);
  level.connect(context.destination);
  return { level, start, end: start + length };
}

// A marimba's bar is tuned to ring at 1, 4 and 10 times its pitch: [ratio, volume, length].
const PARTIALS = [
  [1, 1, 1],
  [4, 0.3, 0.3],
  [10, 0.08, 0.08],
] as const;

/** Strikes the bar that lies `note` semitones above middle C. */
function strike(context: AudioContext, note: number, delay = 0, length = 0.6, volume = 0.22) {
  for (const [ratio, share, lasts] of PARTIALS) {
    const { level, start, end } = envelope(context, delay, length * lasts, volume * share);
    const tone = context.createOscillator();
    tone.frequency.value = 261.63 * 2 ** (note / 12) * ratio;
    tone.connect(level);
    tone.start(start);
    tone.stop(end);
  }
}

function run(context: AudioContext, notes: number[], gap: number, delay = 0) {
  for (const [index, note] of notes.entries()) strike(context, note, delay + index * gap);
}

function rustle(context: AudioContext, hertz: number, delay: number, length: number, volume = 0.5) {
  const { level, start } = envelope(context, delay, length, volume);
  const noise = context.createBufferSource();
  const buffer = context.createBuffer(1, context.sampleRate * length, context.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  noise.buffer = buffer;
  const filter = context.createBiquadFilter();
  filter.type = "bandpass";
  filter.frequency.value = hertz;
  noise.connect(filter).connect(level);
  noise.start(start);
}

const CUES = {
  tap: (context) => strike(context, 12, 0, 0.14, 0.09),
  turn: (context) => run(context, [7, 12, 16], 0.11),
  card: (context) => {
    rustle(context, 3200, 0, 0.14, 0.3);
    rustle(context, 900, 0.07, 0.08);
  },
  good: (context) => run(context, [12, 16, 19, 24], 0.07),
  bad: (context) => run(context, [3, -1, -5], 0.14),
  reveal: (context) => run(context, [0, 2, 4, 7, 9, 12, 14, 16, 19], 0.045),
  dice: (context) => {
    for (const delay of [0, 0.06, 0.14, 0.2, 0.31, 0.44, 0.5]) {
      rustle(context, 1500 + Math.random() * 1500, delay, 0.05, 0.8);
    }
  },
  // In thirds and ending on a roll, as a marimba band would play it.
  fanfare: (context) => {
    run(context, [7, 12, 16, 19, 17, 16, 14, 19], 0.13);
    run(context, [4, 7, 12, 16, 14, 12, 11, 11], 0.13);
    run(context, [24, 16, 24, 16, 24, 16, 24, 12], 0.06, 1.1);
    strike(context, -12, 1.1, 1.6);
  },
  thunder: (context) => {
    rustle(context, 1400, 0, 0.35, 0.7);
    rustle(context, 260, 0.04, 1.8, 2);
    rustle(context, 90, 0.3, 2.8, 3);
  },
} satisfies Record<string, (context: AudioContext) => void>;

export type Cue = keyof typeof CUES;

export function play(cue: Cue): void {
  const context = audioContext();
  if (context && effects.get()) CUES[cue](context);
}
