import { type Signal, signal } from '@preact/signals';
import type english from '../../../schema/generated/messages/english.js';
import languages from '../../../schema/generated/messages/languages.js';
import type { Language } from '../../../schema/messages/languages.ts';
import { type Phrase, runtime } from '../../../schema/messages/runtime.ts';

type Parts = Awaited<ReturnType<(typeof languages)[Language]>>['default'];
type Phrasebook = keyof Parts['phrases'];

/** The language on screen. Whatever shows a message is drawn again when it changes. */
export const language: Signal<Language> = signal('en');
export const phrases: Signal<Phrase[]> = signal([]);

/** The sections in use, by their places. The first is the shell's. */
const wanted = new Set([0]);
const wantedPhrases = new Set<Phrasebook>(['names']);
let sections: unknown[][] = [];
let parts: Parts = { sections: [], phrases: {} };
/** Loads take turns, so that a section that arrives during a change of language is not in the old one. */
let queue: Promise<unknown> = Promise.resolve();

/**
 * The messages of `schema/messages/`. Write each out as `t.section.key`, inside a function: the build turns that
 * into a call with their places, and has the section load with the code that uses it.
 */
export const t = ((section: number, place: number) =>
  language.value && sections[section]?.[place]) as unknown as typeof english;

/** Shows the player in another language, once all that is in use has arrived in it. */
export function loadLanguage(next: Language): Promise<void> {
  return inTurn(async () => {
    const nextParts = (await languages[next]()).default;
    const nextSections: unknown[][] = [];
    const [nextPhrases] = await Promise.all([
      readPhrases(nextParts),
      readSections(nextParts, [...wanted], nextSections),
    ]);
    [parts, sections] = [nextParts, nextSections];
    document.documentElement.lang = language.value = next;
    phrases.value = nextPhrases;
  });
}

/** The build wraps this around each `import()` of code that uses further sections. */
export async function withSections<Module>(module: Promise<Module>, ...places: number[]): Promise<Module> {
  const loading = inTurn(async () => {
    await readSections(parts, places, sections);
    for (const place of places) wanted.add(place);
  });
  return (await Promise.all([module, loading]))[0];
}

/** Lets `translate` recognise more. Until they arrive, or if they never do, those texts show in English. */
export function loadPhrases(name: Phrasebook): Promise<void> {
  wantedPhrases.add(name);
  return queue.then(async () => {
    const current = parts;
    const loaded = await readPhrases(current);
    if (current === parts && loaded.length > phrases.peek().length) phrases.value = loaded;
  });
}

function inTurn(work: () => Promise<void>): Promise<void> {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

function readSections(from: Parts, places: number[], into: unknown[][]): Promise<unknown> {
  return Promise.all(
    places.map(async (place) => {
      into[place] = (await from.sections[place]?.())?.default(runtime) ?? [];
    }),
  );
}

async function readPhrases(from: Parts): Promise<Phrase[]> {
  const books = await Promise.all([...wantedPhrases].map((name) => from.phrases[name]?.().catch(() => {})));
  return books.flatMap((book) => book?.default(runtime) ?? []);
}
