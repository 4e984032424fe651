import { createSavedStore } from '../net/store.ts';

export const isMuted = createSavedStore('muster.muted', (saved) => saved === true);

interface Tune {
  wave: OscillatorType;
  /** One after another, in hertz. */
  notes: number[];
  noteSeconds: number;
  /** Each note slides to this fraction of its pitch. */
  slide: number;
}

const TUNES = {
  start: { wave: 'triangle', notes: [294, 392, 587], noteSeconds: 0.16, slide: 1 },
  hit: { wave: 'triangle', notes: [190], noteSeconds: 0.09, slide: 0.4 },
  bounce: { wave: 'square', notes: [260], noteSeconds: 0.03, slide: 1 },
  score: { wave: 'sine', notes: [660, 880], noteSeconds: 0.06, slide: 1 },
  fall: { wave: 'sawtooth', notes: [150], noteSeconds: 0.35, slide: 0.3 },
  victory: { wave: 'triangle', notes: [392, 494, 587, 784], noteSeconds: 0.16, slide: 1 },
  star: { wave: 'sine', notes: [1047, 1568], noteSeconds: 0.09, slide: 1 },
  defeat: { wave: 'triangle', notes: [330, 277, 220], noteSeconds: 0.26, slide: 0.97 },
} satisfies Record<string, Tune>;

const VOLUME = 0.09;

let audio: AudioContext | undefined;

// Browsers allow sound only once the visitor has done something.
for (const gesture of ['pointerup', 'keydown']) {
  window.addEventListener(gesture, () => {
    if (!isMuted.get()) void (audio ??= new AudioContext()).resume();
  });
}

export function playSound(name: keyof typeof TUNES): void {
  const context = audio;
  if (isMuted.get() || context?.state !== 'running') return;
  const { wave, notes, noteSeconds, slide } = TUNES[name];
  notes.forEach((pitch, index) => {
    const start = context.currentTime + index * noteSeconds;
    const end = start + noteSeconds * 1.5;
    const oscillator = new OscillatorNode(context, { type: wave });
    const gain = new GainNode(context);
    oscillator.frequency
      .setValueAtTime(pitch, start)
      .exponentialRampToValueAtTime(pitch * slide, end);
    gain.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, end);
    oscillator.connect(gain).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(end);
  });
}
