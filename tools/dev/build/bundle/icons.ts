import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { ICON_SIDES, iconPath } from '../../../../schema/pack/contents.ts';
import { APP_COLOUR } from '../../../../schema/pack/static-site.ts';
import { packagePath } from '../../../package-path.ts';

export async function buildIcons(folder: string): Promise<void> {
  const logo = await readFile(packagePath('Resources/logo.svg'));
  for (const side of ICON_SIDES) {
    // Launchers cut any shape from an icon, but spare its middle.
    const margin = Math.round(side * 0.1);
    await sharp(logo, { density: 600 })
      .resize(side - 2 * margin, side - 2 * margin, { fit: 'contain', background: APP_COLOUR })
      .flatten({ background: APP_COLOUR })
      .extend({ top: margin, bottom: margin, left: margin, right: margin, background: APP_COLOUR })
      .png()
      .toFile(join(folder, iconPath(side)));
  }
}
