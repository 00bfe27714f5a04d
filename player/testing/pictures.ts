import sharp from 'sharp';

/** A picture with a different colour in every part, so that no two tiles look alike. */
export function writePicture(path, seedText, { width = 800, height = 600 } = {}) {
  const shift = [...seedText].reduce((sum, letter) => sum * 31 + letter.codePointAt(0), 0) % 360;
  const cells = Array.from({ length: 100 }, (_, cell) => {
    const colour = `hsl(${(shift + cell * 137) % 360} 70% ${30 + ((cell * 7) % 45)}%)`;
    return `<rect x="${cell % 10}" y="${Math.floor(cell / 10)}" width="1" height="1" fill="${colour}"/>`;
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 10 10" preserveAspectRatio="none">${cells.join('')}</svg>`;
  return sharp(Buffer.from(svg)).toFile(path);
}
