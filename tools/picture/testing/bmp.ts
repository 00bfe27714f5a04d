/** Writes a sharp pipeline as a 24-bit BMP, or with four channels as a 32-bit one. Rows must need no padding. */
export async function bmp(image, { topDown = false } = {}) {
  const { data, info } = await image.flip(!topDown).raw().toBuffer({ resolveWithObject: true });
  for (let red = 0; red < data.length; red += info.channels) data.subarray(red, red + 3).reverse();
  const hasAlpha = info.channels === 4;
  const header = Buffer.alloc(14 + (hasAlpha ? 108 : 40));
  header.write('BM');
  header.writeUInt32LE(header.length + data.length, 2);
  header.writeUInt32LE(header.length, 10);
  header.writeUInt32LE(header.length - 14, 14);
  header.writeInt32LE(info.width, 18);
  header.writeInt32LE(topDown ? -info.height : info.height, 22);
  header.writeUInt16LE(1, 26);
  header.writeUInt16LE(info.channels * 8, 28);
  if (hasAlpha) {
    header.writeUInt32LE(3, 30);
    header.write('0000ff00 00ff0000 ff000000 000000ff'.replaceAll(' ', ''), 54, 'hex');
  }
  return Buffer.concat([header, data]);
}
