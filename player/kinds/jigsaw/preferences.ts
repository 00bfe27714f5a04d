import type { Signal } from '@preact/signals';
import { setting } from '../../storage/settings.ts';

export type FinishName = 'Felt' | 'Slate' | 'Night' | 'Wine' | 'Oak' | 'Linen';

export interface TableFinish {
  /** Six hex digits after a #. */
  colour: string;
  material: 'felt' | 'cloth' | 'stone' | 'wood';
  /** For what is written on it. */
  ink: string;
}

export const FINISHES: Record<FinishName, TableFinish> = {
  Felt: { colour: '#2f6650', material: 'felt', ink: '#fff' },
  Slate: { colour: '#4c5a78', material: 'stone', ink: '#fff' },
  Night: { colour: '#2a2740', material: 'felt', ink: '#fff' },
  Wine: { colour: '#6b3544', material: 'felt', ink: '#fff' },
  Oak: { colour: '#c79a63', material: 'wood', ink: '#21160a' },
  Linen: { colour: '#e6dfd1', material: 'cloth', ink: '#21160a' },
};

export function rgbOf(colour: string): [red: number, green: number, blue: number] {
  const part = (at: number): number => Number.parseInt(colour.slice(at, at + 2), 16);
  return [part(1), part(3), part(5)];
}

/** `auto` is whichever the picture stands out from. */
export const tableFinish: Signal<FinishName | 'auto'> = setting<FinishName | 'auto'>(
  'jigsaw/table',
  'auto',
  (stored) => Object.hasOwn(FINISHES, String(stored)),
);
export const showsGuide: Signal<boolean> = setting('jigsaw/guide', false);
export const playsSound: Signal<boolean> = setting('jigsaw/sound', true);

let audio: AudioContext | undefined;

/** The sound and the feel of two pieces going together. */
export function playClick(): void {
  if (!playsSound.value) return;
  navigator.vibrate?.(12);
  audio ??= new AudioContext();
  const now = audio.currentTime;
  const tone = new OscillatorNode(audio, { type: 'triangle', frequency: 1100 });
  const volume = new GainNode(audio);
  tone.frequency.exponentialRampToValueAtTime(220, now + 0.03);
  volume.gain.setValueAtTime(0.25, now).exponentialRampToValueAtTime(0.001, now + 0.06);
  tone.connect(volume).connect(audio.destination);
  tone.start(now);
  tone.stop(now + 0.07);
}
