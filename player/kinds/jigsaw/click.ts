import { playsSound } from './preferences.ts';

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
