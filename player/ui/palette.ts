// Every colour of the pages, derived from one. Lightness gives way wherever contrast would be too low.
import { clampChroma, formatHex, modeLrgb, modeOklch, modeRgb, useMode, wcagContrast } from 'culori/fn';

/** By the names of theme.css, without their dashes. */
export type Palette = Record<string, string>;

/** WCAG's least contrasts, for text and for the edge of a control. */
const TEXT = 4.5;
const EDGE = 3;
const LIGHTNESS_STEP = 0.01;

/** Lightness, and the most chroma, of the colours that only take on the hue. */
const TINTS = {
  light: {
    page: [0.97, 0.005],
    surface: [0.997, 0.001],
    sunken: [0.92, 0.012],
    'accent-soft': [0.935, 0.04],
    line: [0.875, 0.025],
    'field-line': [0.62, 0.03],
    muted: [0.47, 0.03],
    ink: [0.26, 0.04],
    tray: [0.28, 0.06],
  },
  dark: {
    page: [0.2, 0.02],
    surface: [0.26, 0.025],
    sunken: [0.16, 0.015],
    'accent-soft': [0.33, 0.06],
    line: [0.36, 0.03],
    'field-line': [0.6, 0.03],
    muted: [0.78, 0.03],
    ink: [0.96, 0.012],
    tray: [0.14, 0.015],
  },
};

const VERDICTS = { light: { good: '#12714a', bad: '#b92d25' }, dark: { good: '#5fdca6', bad: '#ff9088' } };

const [toOklch] = [useMode(modeOklch), useMode(modeRgb), useMode(modeLrgb)];

/** `colour` is #rrggbb. It is kept exactly wherever it can be read. */
export function paletteOf(colour: string, scheme: 'light' | 'dark'): Palette {
  const { c: chroma = 0, h: hue } = toOklch(colour) ?? {};
  const tints: Palette = Object.fromEntries(
    Object.entries(TINTS[scheme]).map(([name, [l = 0, most = 0]]) => [
      name,
      hexOf(l, Math.min(chroma, most), hue),
    ]),
  );
  const grounds = ['page', 'surface', 'sunken', 'accent-soft'].map((name) => tints[name] as string);

  function readable(wanted = '', least = TEXT): string {
    let { l, c, h } = toOklch(wanted) ?? { l: 0.5, c: 0, h: undefined };
    let hex = wanted;
    // This ends by black or white at the latest, since the grounds are all near the other.
    while (grounds.some((ground) => wcagContrast(hex, ground) < least)) {
      l += scheme === 'light' ? -LIGHTNESS_STEP : LIGHTNESS_STEP;
      hex = hexOf(l, c, h);
    }
    return hex;
  }

  return {
    ...tints,
    accent: readable(colour),
    'on-accent': tints.surface as string,
    muted: readable(tints.muted),
    'field-line': readable(tints['field-line'], EDGE),
    good: readable(VERDICTS[scheme].good),
    bad: readable(VERDICTS[scheme].bad),
    // A gift's backdrop is dark in either scheme.
    stage: hexOf(0.39, Math.min(chroma, 0.14), hue),
    'stage-deep': hexOf(0.24, Math.min(chroma, 0.07), hue),
    'on-stage': hexOf(0.88, Math.min(chroma, 0.06), hue),
    splash: colour,
    'on-splash': wcagContrast(colour, '#fff') >= TEXT ? '#fff' : '#000',
  };
}

function hexOf(l: number, c: number, h: number | undefined): string {
  return formatHex(clampChroma({ mode: 'oklch', l, c, h }, 'oklch'));
}
