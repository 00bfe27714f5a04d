// A collection's own look, over that of theme.css.
import { effect, type Signal, signal } from '@preact/signals';
import { SCHEMES, type Theme } from '../../schema/api/collection.ts';
import { route } from './route.ts';

/** Its `logo` is a URL. */
export const theme: Signal<Theme | undefined> = signal();

let colours: CSSStyleSheet | undefined;

/** Resolves once the page has the look. Without a theme, it goes back to our own. */
export async function wearTheme(next: Theme | undefined): Promise<void> {
  const colour = next?.color?.match(/^#[\da-f]{6}$/i)?.[0];
  const rules = colour && (await rulesFor(colour));
  // A server's content policy allows no <style> element.
  if (rules && !colours) {
    colours = new CSSStyleSheet();
    document.adoptedStyleSheets = [colours];
  }
  colours?.replaceSync(rules ?? '');
  theme.value = next;
}

/** Light or dark: as the page around an embedded board asks, else as the theme says, else as the device is set. */
export function followScheme(): void {
  effect(() => {
    const { page, query } = route.value;
    const asked = page === 'embed' ? SCHEMES.find((scheme) => scheme === query.get('scheme')) : undefined;
    document.documentElement.dataset.scheme = asked ?? theme.value?.scheme ?? 'auto';
  });
}

async function rulesFor(colour: string): Promise<string> {
  const { paletteOf } = await import('./palette.ts');
  const [light, dark] = (['light', 'dark'] as const).map((scheme) =>
    Object.entries(paletteOf(colour, scheme))
      .map(([name, value]) => `--${name}:${value}`)
      .join(';'),
  );
  const whenDark = `@media(prefers-color-scheme:dark){:root[data-scheme=auto]{${dark}}}`;
  return `:root{${light}}:root[data-scheme=dark]{${dark}}${whenDark}`;
}
