/** Red, green and blue, each from 0 to 255. */
export type Rgb = readonly [number, number, number];

/** Lightness, green to red, and blue to yellow. Colours that look alike are close together here. */
export type Lab = readonly [number, number, number];

/** People sort a jigsaw by hue first: grass in the shade still goes with the grass. */
const HUE_WEIGHT = 3;

/** Björn Ottosson's Oklab, with hue stretched. */
export function toLab([red, green, blue]: Rgb): Lab {
  const [r, g, b] = [linear(red), linear(green), linear(blue)];
  const long = Math.cbrt(0.4122 * r + 0.5363 * g + 0.0514 * b);
  const medium = Math.cbrt(0.2119 * r + 0.6807 * g + 0.1074 * b);
  const short = Math.cbrt(0.0883 * r + 0.2817 * g + 0.63 * b);
  return [
    0.2105 * long + 0.7936 * medium - 0.0041 * short,
    HUE_WEIGHT * (1.978 * long - 2.4286 * medium + 0.4506 * short),
    HUE_WEIGHT * (0.0259 * long + 0.7828 * medium - 0.8087 * short),
  ];
}

function linear(part: number): number {
  return (part / 255) ** 2.2;
}

export function difference(a: Lab, b: Lab): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);
}

export function meanOf(colours: readonly (Rgb | Lab)[]): [number, number, number] {
  const mean = (part: 0 | 1 | 2): number =>
    colours.reduce((total, colour) => total + colour[part], 0) / colours.length;
  return [mean(0), mean(1), mean(2)];
}

export function nearest(colours: readonly Lab[], to: Lab): Lab {
  return colours.reduce((best, colour) => (difference(colour, to) < difference(best, to) ? colour : best));
}
