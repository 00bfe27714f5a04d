import { t } from '../../../ui/language/messages.ts';

/** Each name with the hue, in degrees, at which it ends. */
const HUES = {
  red: 15,
  orange: 45,
  yellow: 68,
  green: 165,
  turquoise: 195,
  blue: 255,
  purple: 295,
  pink: 345,
};

/** An everyday name for a colour whose parts run from 0 to 255. */
export function nameColour(red: number, green: number, blue: number): string {
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  const lightness = (most + least) / 2;
  const shade = lightness < 70 ? 'dark' : lightness > 185 ? 'light' : '';
  if (most < 30) return t.jigsaw.colour({ hue: 'black', shade: '' });
  if (least > 230) return t.jigsaw.colour({ hue: 'white', shade: '' });
  if (most - least < 22) return t.jigsaw.colour({ hue: 'grey', shade });
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const hue = ((angle * 180) / Math.PI + 360) % 360;
  const name = Object.entries(HUES).find(([, end]) => hue < end)?.[0] ?? 'red';
  return t.jigsaw.colour({ hue: name === 'orange' && most < 180 ? 'brown' : name, shade });
}
