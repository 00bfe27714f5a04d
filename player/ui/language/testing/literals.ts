import { parseAst } from 'rolldown/parseAst';

const SHOWN_ATTRIBUTE =
  /^(aria-(label|description|valuetext|roledescription)|alt|label|note|placeholder|title)$/;
/** A capitalised word, or two words in a row. */
const PROSE = /^\W*\p{Lu}\p{Ll}+(?![\w-])|\p{L}{2}[,.:]? \p{L}{2}|\{\} \p{L}{3}/u;
/** HTML, CSS, or a row of language tags. */
const CODE = /^<\w+ |^[a-z-]+: .*;|^(\w\w ){4}/;
const KEY_NAME = /^(Enter|Escape|Backspace|Shift|Dead|Tab|Home|End|Delete|Space|Control|Alt|Meta)$/;

/** Calls `visit` with each node of a source file and those above it, the nearest first. */
export function walk(source, file, visit) {
  function descend(node, above) {
    if (!node || typeof node !== 'object') return;
    if (node.type) visit(node, above);
    for (const child of Object.values(node)) descend(child, node.type ? [node, ...above] : above);
  }
  descend(parseAst(source, { lang: file.endsWith('x') ? 'tsx' : 'ts' }), []);
}

/** The text in a source file that reads as if it were for people, with `{}` for each value in it. */
export function literalsIn(source, file) {
  const found = [];
  walk(source, file, (node, above) => {
    const text = textOf(node);
    if (!text || !/\p{L}{2}/u.test(text) || above.some(isForMachines)) return;
    const attribute = above.find(({ type }) => type !== 'JSXExpressionContainer');
    const isShown =
      node.type === 'JSXText' ||
      (attribute.type === 'JSXAttribute' && SHOWN_ATTRIBUTE.test(attribute.name.name));
    if (isShown || (PROSE.test(text) && !KEY_NAME.test(text) && !CODE.test(text)))
      found.push({ text, node, above });
  });
  return found;
}

function textOf(node) {
  if (node.type === 'JSXText') return node.value.replace(/\s+/g, ' ').trim();
  if (node.type === 'TemplateLiteral') return node.quasis.map(({ value }) => value.cooked).join('{}');
  return node.type === 'Literal' && typeof node.value === 'string' ? node.value : undefined;
}

function isForMachines(node) {
  if (node.type === 'JSXAttribute') return /^(class|style|d|transform|viewBox|rel)$/.test(node.name.name);
  if (node.type === 'CallExpression') {
    return /^(closest|matches|matchMedia|querySelector(All)?|openStore|setting)$/.test(
      (node.callee.property ?? node.callee).name,
    );
  }
  return /^(Import|ExportAll|TSLiteralType)/.test(node.type);
}
