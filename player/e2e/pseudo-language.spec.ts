import { readdirSync } from 'node:fs';
import { packagePath } from '../../tools/package-path.ts';
import { expect, PHONE, test } from './fixtures.ts';
import { findClippedText, makeTourPuzzles, OWN_WORDS, tour } from './testing/tour.ts';

/** Names of products, languages and files, which no language changes, and the browser's own word in a list. */
const SAME_EVERYWHERE =
  /Puzzle Tools|Wordless|English|Español|Français|Deutsch|5001_puzzle\.err|fifteen\.puz|\bA[34]\b|\bund\b/g;

/**
 * Runs in the page, as the German module. Each message is the English with every vowel doubled and accented, which
 * is two fifths longer. So a plain vowel on screen is one that came from no message.
 */
function pseudoLanguage(english, german) {
  const ACCENTED = { a: 'á', e: 'é', i: 'í', o: 'ó', u: 'ú', A: 'Á', E: 'É', I: 'Í', O: 'Ó', U: 'Ú' };
  // Between its marks, a tag has a name and then a text.
  const lengthen = (text, times) =>
    text
      .split('\x01')
      .map((part, at) => (at % 3 === 1 ? part : part.replace(/[aeiou]/gi, (v) => ACCENTED[v].repeat(times))))
      .join('\x01');
  // A private-use character stands in for each value while the message around it is changed. As the key of a choice,
  // the value is itself.
  function convert(message, times) {
    if (message.length === 0) return () => lengthen(message(), times);
    return (values) => {
      const hidden = [];
      const hide = (value) => ({
        [Symbol.toPrimitive]: (hint) =>
          hint === 'string' ? value : String.fromCharCode(0xdfff + hidden.push(value)),
      });
      const marks = mapped(values, (value) => (typeof value === 'string' ? hide(value) : value));
      return lengthen(message(marks), times).replace(
        /\p{Co}/gu,
        (mark) => hidden[mark.charCodeAt(0) - 0xe000],
      );
    };
  }
  const mapped = (record, change) =>
    Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
  return {
    ...mapped(english, (topic) => mapped(topic, (message) => convert(message, 2))),
    // The English module lacks most errors, and German is long enough as it is.
    errors: mapped(german.errors, (message) => convert(message, 1)),
  };
}

/** Runs in the page: all that a person or a screen reader is given, but for the letters of a word game. */
function readTexts() {
  const texts = [document.title];
  for (const element of document.body.querySelectorAll('*')) {
    if (
      element.closest(
        'script, noscript, pre, svg, time, .words-face, .words-summary ol, .words-targets strong',
      )
    )
      continue;
    // The browser names these languages.
    if (element.matches('.make-source option')) continue;
    const names = ['aria-label', 'aria-valuetext', 'alt', 'title', 'placeholder', 'data-empty'];
    texts.push(...names.map((name) => element.getAttribute(name) ?? ''));
    texts.push(...[...element.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.data : '')));
  }
  return texts;
}

test.use({ locale: 'de-DE', viewport: PHONE, hasTouch: true });

test('in a lengthened pseudo-language, no screen of a phone has untranslated or clipped text', async ({
  page,
  library,
  cli,
  make,
  launch,
}) => {
  await makeTourPuzzles({ library, cli, make });
  const { url, output } = await launch('serve');
  const english = readdirSync(packagePath('dist/player/assets')).find((name) => /^en-.*\.js$/.test(name));
  await page.route(/\/assets\/de-[^/]+\.js$/, (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: `import english from './${english}';
        import german from '${route.request().url()}?real';
        export default (${pseudoLanguage})(english, german);`,
    }),
  );

  const ownWords = new RegExp(OWN_WORDS.join('|'), 'gi');
  const faults = [];
  await tour(page, { url, ownerLink: output.stdout.match(/\S+owner\/\w+/)[0] }, async (screen) => {
    const untranslated = (await page.evaluate(readTexts))
      .filter((text) =>
        /[aeiou]|[AEIOU]\p{Lu}/u.test(text.replace(SAME_EVERYWHERE, '').replace(ownWords, '')),
      )
      .map((text) => `Untranslated: ${text}`);
    const found = new Set([...untranslated, ...(await page.evaluate(findClippedText))]);
    faults.push(...[...found].map((fault) => `${screen}. ${fault}`));
  });
  expect(faults).toEqual([]);
});
