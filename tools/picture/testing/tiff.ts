const SETTERS = { 1: 'setUint', 2: 'setInt', 3: 'setFloat' };

/**
 * An uncompressed TIFF of one picture or several. Each has `colours`, the samples of its four quarters, and `tags`
 * by number. The first picture's tag 330 makes the second its sub-directory and not its next page.
 */
export function tiff(...pages) {
  const parts = [Buffer.from('II*\0\0\0\0\0')];
  const end = () => parts.reduce((sum, part) => sum + part.length, 0);
  let link = { buffer: parts[0], at: 4 };
  for (const { colours, width = 96, height = 64, bits = 8, format = 1, tags = {} } of pages) {
    const samples = colours[0].length;
    const data = new DataView(new ArrayBuffer((width * height * samples * bits) / 8));
    for (let sample = 0; sample < width * height * samples; sample++) {
      const [x, y] = [Math.floor(sample / samples) % width, Math.floor(sample / samples / width)];
      const colour = colours[(y < height / 2 ? 0 : 2) + (x < width / 2 ? 0 : 1)];
      data[SETTERS[format] + bits]((sample * bits) / 8, colour[sample % samples], true);
    }
    const layout = {
      256: width,
      257: height,
      258: bits,
      259: 1,
      262: samples < 3 ? 1 : 2,
      273: end(),
      277: samples,
    };
    const entries = Object.entries({ ...layout, 278: height, 279: data.byteLength, 339: format, ...tags });
    parts.push(Buffer.from(data.buffer));
    const directory = Buffer.alloc(6 + 12 * entries.length);
    directory.writeUInt16LE(entries.length);
    let next = directory.length - 4;
    entries.forEach(([tag, value], index) => {
      const isRational = tag === '282' || tag === '283';
      const at = 2 + 12 * index;
      directory.writeUInt16LE(Number(tag), at);
      directory.writeUInt16LE(isRational ? 5 : 4, at + 2);
      directory.writeUInt32LE(1, at + 4);
      directory.writeUInt32LE(isRational ? end() : value, at + 8);
      if (isRational) parts.push(Buffer.from(Uint32Array.of(value, 1).buffer));
      if (tag === '330') next = at + 8;
    });
    link.buffer.writeUInt32LE(end(), link.at);
    parts.push(directory);
    link = { buffer: directory, at: next };
  }
  return Buffer.concat(parts);
}
