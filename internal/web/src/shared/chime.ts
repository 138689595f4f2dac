let audio: AudioContext | undefined;

/** Call from a tap: browsers keep a page silent until one. */
export function allowSound(): void {
  if (typeof AudioContext === "undefined") return;
  // An iPad in silent mode mutes a page's tones, unless the page says that it is playing media. Safari has this from 16.4.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = "playback";
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => undefined);
}

function ring(pitches: number[], seconds: number, volume: number): void {
  if (!audio) return;
  for (const [i, pitch] of pitches.entries()) {
    const at = audio.currentTime + i * 0.18;
    const tone = audio.createOscillator();
    const fade = audio.createGain();
    tone.frequency.value = pitch;
    fade.gain.setValueAtTime(volume, at);
    fade.gain.exponentialRampToValueAtTime(0.001, at + seconds);
    tone.connect(fade).connect(audio.destination);
    tone.start(at);
    tone.stop(at + seconds);
  }
}

/** One soft note: time is nearly up. */
export function warn(): void {
  ring([660], 0.25, 0.15);
}

/** Three falling notes: time is up. */
export function chime(): void {
  ring([1047, 784, 523], 0.9, 0.35);
}
