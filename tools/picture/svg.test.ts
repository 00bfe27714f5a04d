import { expect, test } from 'vitest';
import { bmp } from './testing/bmp.ts';
import { expectQuarters, quarters } from './testing/pictures.ts';
import { read } from './testing/read.ts';

const svg = (content, root = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 6 4" ${root}>${content}</svg>`;
const box = (attributes) => `<rect width="6" height="4" ${attributes}/>`;
const image = (type, bytes, link = 'href') =>
  `<image width="6" height="4" ${link}="data:image/${type};base64,${bytes.toString('base64')}"/>`;
const encoded = (format) => quarters().toFormat(format).toBuffer();
const png = await encoded('png');

test.each([
  ['embedded WebP', svg(image('webp', await encoded('webp')))],
  ['embedded GIF', svg(image('png', await encoded('gif')))],
  ['embedded BMP', svg(image('bmp', await bmp(quarters())))],
  ['JPEG picture that is labelled PNG', svg(image('png', await encoded('jpeg')))],
  ['PNG picture that is damaged', svg(image('png', png.subarray(0, 60)))],
  ['lab()', svg(image('svg+xml', Buffer.from(svg(box('fill="lab(50 0 0)"')))))],
  ['link to "cat.png"', svg('<image xlink:href="../photos/cat.png"/>')],
  ['link to "icons.svg#cat"', svg("<use href='icons.svg#cat'/>")],
  ['textPath', svg('<text><textPath href="#p">Hello</textPath></text>')],
  ['foreignObject', svg('<switch><foreignObject width="6" height="4"/><text>Hello</text></switch>')],
  ['flowed text', svg('<flowRoot><flowPara>Hello</flowPara></flowRoot>')],
  ['flowed text', svg('<text style="inline-size:3px">Hello there</text>')],
  ['background', svg('', 'style="background: #123"')],
  ['background', svg('<style><![CDATA[ a, #top { background-color: navy } ]]></style>', 'id="top"')],
  ['var()', svg(box('fill="var(--a)"'))],
  ['var()', svg(`<style>:root{--a:red} rect{fill:var(--a, blue)}</style>${box('')}`)],
  ['oklch()', svg(box('data-note="a > b" style="fill: oklch(60% .2 30)"'))],
  ['color-mix()', svg('<style>rect{fill:color-mix(in srgb, red, blue)}</style>')],
  ['inset()', svg(box('style="clip-path:inset(10%)"'))],
  ['@media rules', svg('<style>@media screen{rect{fill:red}}</style>')],
  ['style sheet', svg('<style>@import "theme.css";</style>')],
  ['@font-face', svg('<style>@font-face{font-family:A;src:url(a.woff)}</style>')],
])('warns of %s', async (part, text) => {
  expect((await read(text)).warnings).toEqual([expect.stringContaining(part)]);
});

test.each(
  Object.entries({
    'an embedded PNG': svg(image('png', png)),
    'a comment': svg('<!-- <textPath/> <image href="a.png"/> -->'),
    'words about CSS': svg('<text>fill="var(--a)" oklch(1 0 0)</text>'),
    'a hyperlink and a reused shape': svg('<a href="page.html"><use href="#a"/></a>'),
    'a white background': svg(
      '',
      'style="background-color: rgb(255, 255, 255); enable-background:new 0 0 6 4"',
    ),
    'an empty text frame': svg('<flowRoot><flowRegion/><flowPara></flowPara></flowRoot>'),
    'a colour with a fallback': svg(box('fill="red" style="fill:color(display-p3 1 0 0)"')),
    'the default of a variable': svg(box('fill="var(--a, red)"')),
    'HTML with a fallback': svg('<switch><foreignObject requiredExtensions="x"/><g/></switch>'),
    'a dark theme': svg('<style>@media (prefers-color-scheme: dark){rect{fill:red}}</style>'),
  }),
)('is silent about %s', async (_, text) => {
  expect((await read(text)).warnings).toEqual([]);
});

test('many missing parts make one short warning', async () => {
  const links = Array.from({ length: 50 }, (_, index) => `<image href="${index}.png"/>`);
  expect((await read(svg(links.join('')))).warnings).toEqual([
    expect.stringMatching(/^a: .*"5.png" and 44 more/),
  ]);
});

test.each(
  Object.entries({
    'an embedded photo over 10 MB': () => svg(image('png', Buffer.concat([png, Buffer.alloc(8e6)]))),
    "HTML's entities": () => svg(`<title>&copy;&nbsp;A & B &lt; &unknown;</title>${image('png', png)}`),
    'its own entities beside those': () =>
      `<!DOCTYPE svg [<!ENTITY w "6">]>${svg(`<title>&eacute;</title>${image('png', png).replace('"6"', '"&w;"')}`)}`,
    'a long licence': () => `<!--${'licence '.repeat(4000)}-->${svg(image('png', png))}`,
    'an undeclared xlink prefix': () => svg(image('png', png, 'xlink:href')),
  }),
)('draws %s', async (_, text) => {
  expectQuarters((await read(text())).pixels);
});

test('an SVG with nothing in it is not called damaged', async () => {
  await expect(read('<svg xmlns="http://www.w3.org/2000/svg" width="0" height="0"/>')).rejects.toThrow(
    /empty or has no size/,
  );
});

test('nor is one that is nested too deeply', async () => {
  await expect(read(svg('<g>'.repeat(400) + '</g>'.repeat(400)))).rejects.toThrow(/too complex/);
});
