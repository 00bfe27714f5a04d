import { renderUnicodeCompact } from 'uqr';

const WHITE_ON_BLACK = '\x1b[97;40m';
const PLAIN = '\x1b[0m';

/** The part of `serve`'s banner that a tablet can scan. There is none for an address that only this computer reaches. */
export function qrBanner(url: string, hasColours: boolean): string | undefined {
  if (/^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname)) return undefined;
  // The blocks are the code's light parts, so a light terminal would show it reversed.
  const rows = renderUnicodeCompact(url, { border: 2 })
    .split('\n')
    .map((row) => `  ${hasColours ? WHITE_ON_BLACK + row + PLAIN : row}`);
  return [`Scan this to open ${url}`, ...rows].join('\n');
}
