/**
 * The one script that a gift runs as it is. The player's code follows it gzipped, which more than halves its
 * share of the file; this unpacks it and maps each module's name to a `data:` URL.
 */

import type { GiftCode } from '../../schema/pack/catalogue.ts';
import type { PageText } from '../../schema/pack/html.ts';
import { apologise } from './apologise.ts';

async function start(): Promise<void> {
  const { entry, scripts, styles } = await unpack(document.getElementById('code')?.textContent ?? '');
  const imports = Object.fromEntries(
    Object.entries(scripts).map(([name, source]) => [
      name,
      `data:text/javascript;charset=utf-8,${encodeURIComponent(`${source}\n//# sourceURL=${name}`)}`,
    ]),
  );
  document.head.append(
    Object.assign(document.createElement('style'), { textContent: styles }),
    Object.assign(document.createElement('script'), { type: 'importmap', text: JSON.stringify({ imports }) }),
  );
  if (!location.hash) history.replaceState(null, '', '#/gift');
  await import(entry);
}

function unpack(text: string): Promise<GiftCode> {
  const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream('gzip'))).json();
}

// Hides the parcel that stands in where no script runs, while the rest of a large file is read.
document.documentElement.dataset.runs = '';

document.addEventListener('DOMContentLoaded', () => {
  document.getElementById('parcel')?.remove();
  start().catch((error: unknown) => {
    const text: PageText = JSON.parse(document.getElementById('apologies')?.textContent ?? '');
    apologise(text.cannotOpen, 'DecompressionStream' in window ? text.damaged : text.oldBrowser);
    throw error;
  });
});
