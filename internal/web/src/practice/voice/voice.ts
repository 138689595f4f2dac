// Prompts read aloud. They hold children's names, so only a voice that runs on this device is ever given one.

import { useEffect, useState } from "preact/hooks";
import { operations } from "../../shared/game/signs";
import { browserStore } from "../../shared/storage";

const key = "contig.practice.aloud";
const speech: SpeechSynthesis | undefined = window.speechSynthesis;

function offlineVoice(): SpeechSynthesisVoice | undefined {
  const voices = speech
    ?.getVoices()
    .filter((voice) => voice.localService && /^en\b/i.test(voice.lang.replace("_", "-")));
  return (
    voices?.find((voice) => voice.default) ?? voices?.find((voice) => voice.lang === navigator.language) ?? voices?.[0]
  );
}

/** After a tap, what is still being said is about the step before. */
let outdated = false;
document.addEventListener("click", () => (outdated = true), true);

function inWords(text: string): string {
  const words = Object.values(operations).reduce((done, { sign, said }) => done.replaceAll(sign, ` ${said} `), text);
  return words.replaceAll("=", " makes ").replace(/\s+/g, " ").trim();
}

export function say(text: string): void {
  const voice = offlineVoice();
  if (!speech || !voice || !browserStore.get(key, false)) return;
  if (outdated) speech.cancel();
  outdated = false;
  speech.speak(Object.assign(new SpeechSynthesisUtterance(inWords(text)), { voice, lang: voice.lang, rate: 0.9 }));
}

const changes = new Set<() => void>();
const changed = () => {
  for (const follow of changes) follow();
};
// A browser may list its voices some time after the page loads.
if (speech) speech.onvoiceschanged = changed;

function turn(on: boolean): void {
  browserStore.set(key, on || undefined);
  // Said within the tap, since a tablet may keep a page silent until one.
  if (on) say("I will read to you.");
  else speech?.cancel();
  changed();
}

/** Whether this device can read aloud, and whether it has been asked to. */
export function useVoice(): { able: boolean; on: boolean; turn(on: boolean): void } {
  const [, setSeen] = useState(0);
  useEffect(() => {
    const follow = () => setSeen((seen) => seen + 1);
    changes.add(follow);
    follow();
    return () => void changes.delete(follow);
  }, []);
  const able = offlineVoice() !== undefined;
  return { able, on: able && browserStore.get(key, false), turn };
}
