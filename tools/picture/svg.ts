import { decodeHTMLStrict } from 'entities/decode';
import { decodeText } from '../../schema/decode.ts';
import type { Coded } from '../../schema/messages/coded.ts';
import { listOf } from '../../schema/messages/wording.ts';
import type { Source } from '../../schema/source.ts';
import { type Decoder, openInput, Unsupported } from './native.ts';
import { findUndrawn } from './svg-undrawn.ts';

const ZOOM = 100;
/** The XML parser's limit on one attribute, such as an embedded photo. */
const MAX_ATTRIBUTE_BYTES = 10_000_000;
/** An entity that is long or holds others can blow a file up, which the parser's limits are there to stop. */
const EXPANDING_ENTITY = /<!ENTITY(?!\s+[\w.-]+\s+("[^"&%]{0,200}"|'[^'&%]{0,200}'))/;
const SYNTAX_ERROR = /XML parse error: (Error domain|error code)|unsupported image format/;
const PARSER_LIMIT = /Excessive depth|XML_PARSE_HUGE|amplification/;
const EXPORT = 'Export it as PNG from the program that made it.';
const MAX_NAMED = 6;

/** Opens an SVG from memory, where it cannot pull neighbouring files into the picture. */
export async function openSvg(source: Source): Promise<Decoder> {
  const bytes = await source.read();
  const { text } = decodeText(bytes);
  const unlimited = bytes.length > MAX_ATTRIBUTE_BYTES && !EXPANDING_ENTITY.test(text);
  const drawing = await openDrawing(bytes, unlimited)
    .catch(() => openDrawing(Buffer.from(asXml(text)), unlimited))
    .catch(explainFailure);
  return { ...drawing, warnings: warnOfUndrawn(findUndrawn(text)) };
}

/** Sizes are rounded to whole pixels, which would stretch a drawing of 2.4 by 1.4 units. */
async function openDrawing(svg: Uint8Array, unlimited: boolean): Promise<Decoder> {
  const drawing = await openInput(svg, { unlimited });
  if (Math.max(drawing.width, drawing.height) >= ZOOM) return drawing;
  const { width, height, decode } = await openInput(svg, { unlimited, density: 72 * ZOOM });
  return { width: width / ZOOM, height: height / ZOOM, decode };
}

/**
 * An editor may have changed the encoding, or pushed the declaration off the first line.
 * A drawing copied from a web page may rely on HTML's entities and on its built-in "xlink" prefix.
 */
function asXml(text: string): string {
  const declared = new Set(Array.from(text.matchAll(/<!ENTITY\s+([\w.-]+)/g), ([, name]) => `&${name};`));
  const xml = text
    .replace(/^\s*<\?xml\s.*?\?>/s, '')
    .replace(/<!\[CDATA\[.*?(?:\]\]>|$)|&(?!#)(?:[\w.-]+;)?/gs, (found) =>
      found.startsWith('<') || declared.has(found)
        ? found
        : decodeHTMLStrict(found).replace(/./gsu, (character) => `&#${character.codePointAt(0)};`),
    );
  if (xml.includes('xmlns:xlink')) return xml;
  return xml.replace(/<svg(?=[\s>])/, '<svg xmlns:xlink="http://www.w3.org/1999/xlink"');
}

function explainFailure(error: Error): never {
  if (SYNTAX_ERROR.test(error.message) && !PARSER_LIMIT.test(error.message)) throw error;
  const cause = /dimensions/.test(error.message) ? 'is empty or has no size' : 'is too complex to draw';
  throw new Unsupported('unreadSvg', `this SVG ${cause}. ${EXPORT}`, { cause: error });
}

function warnOfUndrawn(parts: string[]): Coded[] {
  if (parts.length === 0) return [];
  const named =
    parts.length > MAX_NAMED ? [...parts.slice(0, MAX_NAMED), `${parts.length - MAX_NAMED} more`] : parts;
  const message = `this SVG has ${listOf(named, 'and')}, which cannot be drawn, so parts may be missing or black. ${EXPORT}`;
  return [{ code: 'undrawnSvg', message }];
}
