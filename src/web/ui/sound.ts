import { signal } from "@preact/signals";
import { recall, remember } from "./storage.ts";

export const muted = signal(recall("muted") === true);

/** Pitches in hertz, and the seconds from each to the next. */
const TUNES = {
  rattle: { pitches: [190, 260, 170, 240, 210], step: 0.1, ring: 0.04 },
  settle: { pitches: [520], step: 0, ring: 0.12 },
  bust: { pitches: [294, 233, 175], step: 0.12, ring: 0.2 },
  round: { pitches: [523, 659, 784], step: 0.1, ring: 0.25 },
  howl: { pitches: [220, 330, 440, 523, 659, 880], step: 0.11, ring: 0.7 },
  champion: { pitches: [523, 659, 784, 1047, 784, 1047], step: 0.13, ring: 0.35 },
};

export type Tune = keyof typeof TUNES;

let audio: AudioContext | undefined;

export function toggleSound(): void {
  muted.value = !muted.value;
  remember("muted", muted.value);
}

export function playTune(name: Tune): void {
  // Before the first tap a browser holds sounds back, and would then play them all at once.
  if (muted.value || navigator.userActivation?.hasBeenActive === false || !globalThis.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  const { pitches, step, ring } = TUNES[name];
  for (const [index, frequency] of pitches.entries()) {
    const start = audio.currentTime + index * step;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + ring);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + ring);
  }
}
