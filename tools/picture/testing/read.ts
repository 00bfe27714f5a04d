import { bytesSource } from '../../../schema/source.ts';
import { openPicture } from '../picture.ts';

/** Opens and draws a picture, which messages call "a". */
export async function read(bytes, view = { width: 120, height: 80, fit: 'fill' }) {
  const picture = await openPicture(bytesSource(Buffer.from(await bytes), 'a'));
  const pixels = await picture.render(view);
  return { ...picture, pixels, warnings: picture.warnings.map(({ message }) => message) };
}
