// What browsers and editors show of an SVG, and sharp's renderer, librsvg, passes over without a word.
import { unescape as percentDecode } from 'node:querystring';
import { decodeXML } from 'entities/decode';
import { inspectImage } from '../../schema/images/inspect.ts';
import { sniffImage } from '../../schema/images/sniff.ts';
import { quote } from '../../schema/messages/wording.ts';

interface Element {
  name: string;
  attributes: Map<string, string>;
}

type Declaration = [property: string, value: string];

const ELEMENTS = new Map([
  ['textPath', 'text on a path (textPath)'],
  ['meshgradient', 'a mesh gradient'],
  ['hatch', 'a hatch fill'],
  ['script', 'a script'],
]);

const CSS_FUNCTIONS =
  /(?<![\w-])((?:ok)?l(?:ab|ch)|color|color-mix|light-dark|calc|clamp|(?:linear|radial|conic)-gradient|(?:rgb|hsl)(?=\(from))\(/i;
const SHAPES = /^(inset|circle|ellipse|polygon)\(/;
/** Attributes that hold no CSS. */
const PLAIN_ATTRIBUTE = /^(d|points|href|id|class|style|content|alt|title|(data|aria)-.*|on.*|.*:.*)$/;
const NO_BACKGROUND = /^(none|transparent|white|#f{3,8}|rgba?\(255\W+255\W+255\b.*|rgba\(.*,\s*0\))$/i;

/** Names each kind of thing in a well-formed SVG that will not be drawn. */
export function findUndrawn(svg: string): string[] {
  const text = svg.replace(/<!--.*?(?:-->|$)/gs, '');
  const elements = readElements(text);
  const sheet = Array.from(
    text.matchAll(/<(?:\w+:)?style(?:\s[^<>]*)?(?<!\/)>(.*?)(?:<\/(?:\w+:)?style|$)/gs),
    ([, css]) => css,
  )
    .join('\n')
    .replace(/<!\[CDATA\[|\]\]>|\/\*.*?(?:\*\/|$)/gs, '');
  const rules = sheet.split('}').map((rule) => {
    const [body = '', selector = ''] = rule.split('{').reverse();
    return {
      selectors: selector.split(/[,;]/).map((one) => one.trim()),
      declarations: readDeclarations(body),
    };
  });
  const blocks = [...elements.map(declarationsOf), ...rules.map(({ declarations }) => declarations)];
  const variables = new Set(blocks.flat().map(([property]) => property));
  const [root] = elements;
  const rootSelectors = new Set(root ? selectorsOf(root) : []);
  const rootStyle = [
    ...rules
      .filter((rule) => rule.selectors.some((one) => rootSelectors.has(one)))
      .flatMap((rule) => rule.declarations),
    ...readDeclarations(root?.attributes.get('style') ?? ''),
  ];
  const found = [
    ...elements.map(undrawnElement),
    hasFlowedText(text) && 'flowed text',
    rootStyle.some(isBackground) && 'a CSS background',
    ...blocks.flatMap((block) => undrawnCss(block, variables)),
    (/@import\b/.test(sheet) || text.includes('<?xml-stylesheet')) && 'a linked style sheet',
    /@font-face\b/.test(sheet) && 'a font of its own (@font-face)',
    // Rules for print or a dark theme are rightly left out.
    sheet.match(/@(media(?!\s*(print|\(\s*prefers-))|layer|supports|container)\b/)?.[0].concat(' rules'),
  ];
  return [...new Set(found.filter((part) => typeof part === 'string'))];
}

function readElements(text: string): Element[] {
  return Array.from(text.matchAll(/<(?:\w+:)?([a-z][\w-]*)([^<]*)/gi), ([, name = '', rest = '']) => {
    const attributes = new Map<string, string>();
    // The sticky flag stops at the end of the tag.
    for (const [, key = '', value = ''] of rest.matchAll(/\s+([\w:.-]+)\s*=\s*("[^"]*"|'[^']*')/gy)) {
      attributes.set(key.replace(/^\w+:href$/, 'href'), value.slice(1, -1).trim());
    }
    return { name, attributes };
  });
}

function readDeclarations(css: string): Declaration[] {
  return css.split(';').map((declaration) => {
    const colon = declaration.indexOf(':');
    return [
      declaration.slice(0, Math.max(colon, 0)).trim(),
      declaration
        .slice(colon + 1)
        .replace('!important', '')
        .trim(),
    ];
  });
}

function declarationsOf({ attributes }: Element): Declaration[] {
  const presentation = [...attributes].filter(([name]) => !PLAIN_ATTRIBUTE.test(name));
  return [...presentation, ...readDeclarations(attributes.get('style') ?? '')];
}

function selectorsOf({ attributes }: Element): string[] {
  const classes = attributes.get('class')?.split(/\s+/) ?? [];
  const names = [`#${attributes.get('id')}`, ...classes.map((name) => `.${name}`)];
  return ['svg', ':root', 'svg:root', '*', ...names, ...names.map((name) => `svg${name}`)];
}

function isBackground([property, value]: Declaration): boolean {
  return /^background(-color|-image)?$/i.test(property) && !NO_BACKGROUND.test(value);
}

/** Inkscape leaves empty frames behind, and today writes each line out as a "tspan" for other programs. */
function hasFlowedText(text: string): boolean {
  if (/<(\w+:)?(flow(Para|Span|Div)|textArea)\b[^<>]*(?<!\/)>\s*[^<\s]/.test(text)) return true;
  return /\b(shape-inside|inline-size)\s*:/.test(text) && !/<(\w+:)?tspan/.test(text);
}

function undrawnElement({ name, attributes }: Element): string | undefined {
  if (name === 'foreignObject') {
    // With a condition, it is one branch of a "switch", and the next is drawn in its place.
    const hasFallback = attributes.has('requiredExtensions') || attributes.has('requiredFeatures');
    return hasFallback ? undefined : 'HTML (foreignObject)';
  }
  const href = attributes.get('href');
  if (!href || href.startsWith('#') || !['image', 'feImage', 'use'].includes(name)) return ELEMENTS.get(name);
  return href.startsWith('data:')
    ? undrawnData(href)
    : `a link to ${quote(href.split(/[/\\]/).at(-1) || href)}`;
}

function undrawnData(url: string): string | undefined {
  const comma = url.indexOf(',');
  const [header, content] = [url.slice(0, comma), url.slice(comma + 1)];
  const bytes = header.endsWith(';base64')
    ? Buffer.from(content.replace(/&#\w+;|%\w\w/g, ''), 'base64')
    : Buffer.from(percentDecode(decodeXML(content)));
  if (header.includes('svg')) return findUndrawn(bytes.toString())[0];
  const format = sniffImage(bytes);
  if (format !== 'PNG' && format !== 'JPEG') return `an embedded ${format ?? 'unknown'} picture`;
  if (!('format' in inspectImage(bytes))) return `an embedded ${format} picture that is damaged or too large`;
  const labelled = header.match(/image\/(png|jpeg|gif|webp|avif)\b/)?.[1]?.toUpperCase() ?? format;
  return labelled === format ? undefined : `an embedded ${format} picture that is labelled ${labelled}`;
}

function undrawnCss(block: Declaration[], variables: Set<string>): string[] {
  // Editors put a plain colour before a modern one, for renderers such as this.
  const withFallback = new Set<string>();
  return block.flatMap(([property, value]) => {
    if (/^(--|background|$)/.test(property)) return [];
    // The value after a variable's name is drawn, which is right only if the variable is not set.
    const [, variable, fallback] = value.match(/\bvar\(\s*(--[^\s,)]+)\s*(,)?/) ?? [];
    if (variable && (!fallback || variables.has(variable))) return ['CSS variables (var())'];
    const name = value.match(property === 'clip-path' ? SHAPES : CSS_FUNCTIONS)?.[1];
    if (!name) withFallback.add(property);
    return name && !withFallback.has(property) ? [`CSS ${name}()`] : [];
  });
}
