/** What people put around a word: bullets, numbers, quotation marks, notes and meanings. */

/** Word's bullets are private characters. A lost letter, markup and the symbols of misread text stay, to be warned of. */
const SYMBOL = '(?:(?![\\ufffd<])[\\s\\p{S}\\p{P}\\p{Co}\\p{No}\\ufe0f])';
const TRAILING = "(?:(?![\\ufffd>+#'’\\xa1-\\xaa\\xac-\\xba\\xbc-\\xbf])[\\s\\p{S}\\p{P}\\p{Co}\\ufe0f])";
const SURE_NUMBER = '\\d+(?:\\.\\d+)*(?:[.):]|\\ufe0f?\\u20e3|\\t| ?[-–] )|(?:[a-z]|[ivx]+)\\)|x\\]';
/** "3 bears" and "E. coli" are numbered only in a list whose other lines are. */
const LIKELY_NUMBER = '(?:\\d+(?:\\.\\d+)*|(?:[a-z]|[ivx]+)\\.)(?=\\s)';
const MARKER = new RegExp(`^${SYMBOL}*(?:(?:${SURE_NUMBER})${SYMBOL}*)?`, 'iu');
const NUMBER = new RegExp(`^${SYMBOL}*(?:${SURE_NUMBER}|${LIKELY_NUMBER})`, 'iu');
const AFTER = new RegExp(`(?<!${TRAILING})${TRAILING}+$`, 'u');

const GRAMMAR = 'n|v|vb|adj|adv|prep|conj|pron|pl|sg|m|f|nm|nf';
const PART_OF_SPEECH = new RegExp(`,? (?:${GRAMMAR})\\.$`);
/** In brackets, or a pronunciation between slashes. */
const NOTE =
  /(?<=[\p{L}\p{M}.] ?)[([][^()[\]]{0,80}[)\]]|[([][^()[\]]{0,80}[)\]](?= ?\p{L})|(?<=\p{L} )\/[^/ ][^/]{0,80}\/(?! ?\p{L})/gu;
const PLAIN_NOTE = new RegExp(`^(?:${GRAMMAR}|noun|verb|adjective|adverb|\\d*|[a-z]|[ivx]+)$`, 'i');

/** A line without its bullet, tick box or number. */
export function withoutMarker(text: string): string {
  return text.replace(MARKER, '');
}

export function isNumbered(text: string): boolean {
  return NUMBER.test(text);
}

export function withoutNumber(text: string): string {
  return text.replace(NUMBER, '');
}

/** A word without the bullet, quotation marks, punctuation, notes and part of speech around it. */
export function undecorated(text: string): string {
  const bare = withoutMarker(text.replace(NOTE, '')).replace(PART_OF_SPEECH, '').replace(AFTER, '');
  // The apostrophe of "girls'" is part of the word.
  const word = /^\W*['‘‚]/.test(text) ? bare.replace(/['’]$/, '') : bare;
  return word.replace(/\s+/g, ' ');
}

/** Whether brackets beside a word hold more than its part of speech, a number or a tick. */
export function hasNote(text: string): boolean {
  return (text.match(NOTE) ?? []).some(
    (note) =>
      !note
        .slice(1, -1)
        .split(/[ .,/]/)
        .every((part) => PLAIN_NOTE.test(part)),
  );
}

/** Splits "brave - bold, fearless" at its dash, colon, slash or equals sign. Undefined if it has none. */
export function splitDefinition(text: string): { term: string; definition: string } | undefined {
  const unbracketed = text.replace(/\([^()]*\)/g, (note) => '_'.repeat(note.length));
  const mark = /\s?[-=]+>|(?<!,)\s-+\s?|-{1,2}\s|--|\s\/\s|\.{5,}|[:：=–—―→]/.exec(unbracketed);
  if (!mark || mark.index === 0) return undefined;
  return {
    term: text.slice(0, mark.index).trim(),
    definition: text.slice(mark.index + mark[0].length).trim(),
  };
}

/** "Animals: cat, dog, pig", which on its own is three words and not one with its meaning. */
export function isLabelledRun(text: string): boolean {
  return /^[^:]*:[^,;]*[,;][^,;]*[,;]/.test(text);
}

export function isCapitalised(text: string): boolean {
  return /^\p{Lu}/u.test(withoutMarker(text));
}

export function isLowerCase(text: string): boolean {
  return /^\p{Ll}/u.test(withoutMarker(text));
}

export function countWords(text: string): number {
  return undecorated(text).match(/\S+/g)?.length ?? 0;
}
