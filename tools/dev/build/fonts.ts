import { copyFile, mkdir } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { PRINT_FONTS } from '../../../schema/print/printer.ts';
import { packagePath } from '../../package-path.ts';

const SOURCES = { regular: '500Medium/Manrope_500Medium.ttf', bold: '800ExtraBold/Manrope_800ExtraBold.ttf' };

export async function buildFonts(): Promise<void> {
  const inPackage = (file: string): string =>
    createRequire(import.meta.url).resolve(`@expo-google-fonts/manrope/${file}`);
  await mkdir(packagePath('dist/data'), { recursive: true });
  for (const weight of ['regular', 'bold'] as const) {
    const file = packagePath(`dist/data/${PRINT_FONTS[weight]}`);
    await copyFile(inPackage(SOURCES[weight]), file);
    await copyFile(inPackage('LICENSE_FONT'), `${file}.LICENSE.txt`);
  }
}
