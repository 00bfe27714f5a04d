const MAX_QUOTED_LENGTH = 120;

/** Spells out whatever could move a cursor, start a line or reverse the text. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Someone's text as it appears inside a message. */
export function quote(value: unknown): string {
  const text = String(value);
  return `"${printable(text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text)}"`;
}

/** What went wrong, in the words of whatever was thrown. */
export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** "1 file", "1,200 files" */
export function counted(amount: number, noun: string): string {
  return `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;
}

/** "4, 9 or 16" */
export function listOf(items: readonly unknown[], conjunction: 'and' | 'or'): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}` : items.join();
}

/** The choice that `typed` is most likely a slip for, if any is near enough. */
export function nearest<Choice extends string>(typed: string, choices: Iterable<Choice>): Choice | undefined {
  let best: Choice | undefined;
  let fewest = typed.length > 5 ? 3 : 2;
  for (const choice of choices) {
    if (Math.abs(choice.length - typed.length) >= fewest) continue;
    const edits = editDistance(typed.toLowerCase(), choice.toLowerCase());
    if (edits < fewest) [best, fewest] = [choice, edits];
  }
  return best;
}

export function didYouMean(choice: string | undefined): string {
  return choice === undefined ? '' : ` Did you mean ${quote(choice)}?`;
}

/** Swapping two neighbours counts as one edit, being the commonest slip. */
function editDistance(a: string, b: string): number {
  let twoAbove: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, column) => column);
  const cell = (row: number[], column: number): number => row[column] ?? Number.POSITIVE_INFINITY;
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const replace = cell(above, j) + (a[i] === b[j] ? 0 : 1);
      const swap = a[i] === b[j - 1] && a[i - 1] === b[j] ? cell(twoAbove, j - 1) + 1 : replace;
      row.push(Math.min(replace, swap, cell(above, j + 1) + 1, cell(row, j) + 1));
    }
    [twoAbove, above] = [above, row];
  }
  return cell(above, b.length);
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** XML has no way to write most control characters, half a surrogate pair, U+FFFE or U+FFFF, so each becomes a space. */
export function escapeXml(text: string): string {
  return escapeHtml(text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' '));
}
