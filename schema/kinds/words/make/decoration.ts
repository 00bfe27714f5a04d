/** Any symbol may be a bullet, and Word's are private characters. A lost letter and markup stay, to be warned of. */
const SYMBOLS = '(?:(?![\\ufffd<]|(?<=\\p{L})>)[\\s\\p{S}\\p{P}\\p{Co}\\p{No}\\ufe0f])';
const NUMBERING =
  '(?:\\d+(?:\\.\\d+)*(?:[.):]|\\ufe0f?\\u20e3|(?=\\s|$))|(?:[a-z]|[ivx]+)[.)](?=\\s|$)|o(?=\\s|$))';
const BEFORE = new RegExp(`^${SYMBOLS}*(?:${NUMBERING}${SYMBOLS}*)?`, 'iu');
const AFTER = new RegExp(`(?<!${SYMBOLS})${SYMBOLS}+$`, 'u');
const PART_OF_SPEECH = /(^|\s)(n|v|vb|adj|adv|prep|conj|pron|pl)\.$/i;

/** A word without the bullet, number, quotation marks, punctuation and part of speech around it. */
export function undecorated(text: string): string {
  return text.replace(PART_OF_SPEECH, '').replace(BEFORE, '').replace(AFTER, '');
}

/** Splits "brave - bold, fearless" at its dash, colon or equals sign. Undefined if there is none after a word. */
export function splitDefinition(text: string): { term: string; definition: string } | undefined {
  const bare = text.replace(BEFORE, '');
  const mark = /\s-|-\s|--|[:：=–—―→]/.exec(bare);
  return mark
    ? { term: bare.slice(0, mark.index).trim(), definition: bare.slice(mark.index + 1) }
    : undefined;
}

export function countWords(text: string): number {
  return undecorated(text).match(/\S+/g)?.length ?? 0;
}
