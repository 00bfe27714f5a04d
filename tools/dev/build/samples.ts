// Makes the sample puzzles again with the built CLI:  npx tsx tools/dev/build/samples.ts PHOTO_FOLDER
// Resources/CREDITS.md says where the photographs come from.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { packagePath } from '../../package-path.ts';

const [photos] = process.argv.slice(2);
if (!photos) {
  console.error('Give the folder that holds the photographs named in Resources/CREDITS.md.');
  process.exit(2);
}

const CC_BY = 'CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/)';
const CC0 = 'CC0 1.0 (https://creativecommons.org/publicdomain/zero/1.0/)';

type Sample = { source?: string } & Record<string, string | number>;

const photo = (file: string, author: string, licence: string): Sample => ({
  source: join(photos, file),
  credit: `Photo by ${author}, ${licence}, cropped and resized`,
});

/** A jigsaw keeps the whole picture. */
const whole = (sample: Sample): Sample => ({
  ...sample,
  credit: String(sample.credit).replace('cropped and ', ''),
});

const dandelion = photo('seeding_by_Clements_Engelhardt.jpg', 'Clemens Engelhardt', CC0);
const picos = photo('picosdeeuropa_by_Aitzol_Berasategi.jpg', 'Aitzol Berasategi', CC_BY);
const aitzgorri = photo('aitzgorri_by_Aitzol_Berasategi.jpg', 'Aitzol Berasategi', CC_BY);
const life = photo('life_by_Aitzol_Berasategi.jpg', 'Aitzol Berasategi', CC_BY);
const wine = photo('Wine_by_Jakkub_Mede.jpg', 'Jakub Mede', CC_BY);

/** Each key but `source` is an option of `make`. */
const samples: Sample[] = [
  { name: 'fifteen', source: packagePath('Resources/samples/fifteen.svg') },
  { name: 'wordless', kind: 'words', title: 'Wordless' },
  {
    name: 'space-words',
    kind: 'words',
    source: packagePath('Resources/words/space-words.txt'),
    title: 'Space words',
    message: 'Mission complete. Welcome back to Earth!',
  },
  {
    name: 'animal-search',
    source: packagePath('Resources/words/animals.csv'),
    title: 'Animal word search',
    message: 'You tracked them all down!',
  },
  {
    name: 'garden-crossword',
    kind: 'crossword',
    source: packagePath('Resources/words/garden-crossword.txt'),
    title: 'In the garden',
  },
  { name: 'aitzgorri', ...aitzgorri, title: 'Autumn on Aitzgorri', grid: 2, crop: '1000,0,1800' },
  { name: 'life', ...life, title: 'Forest stream', grid: 3, crop: '560,0,2056' },
  { name: 'picos', ...picos, title: 'Picos de Europa', grid: 4, crop: '100,0,2300' },
  { name: 'wine', ...wine, title: 'Wine and a drum', grid: 4, crop: '0,380,2560' },
  { name: 'dandelion', ...dandelion, title: 'Dandelion', grid: 3, crop: '560,0,2700' },
  { name: 'picos-jigsaw', ...whole(picos), title: 'Peaks of Europe', kind: 'jigsaw', pieces: 48 },
  { name: 'life-jigsaw', ...whole(life), title: 'Stream in the woods', kind: 'jigsaw', pieces: 150 },
];

for (const { source, ...options } of samples) {
  const flags = Object.entries(options).map(([option, value]) => `--${option}=${value}`);
  const args = ['make', ...(source ? [source] : []), ...flags, '--out', packagePath(''), '--force'];
  execFileSync(process.execPath, [packagePath('dist/cli.cjs'), ...args], { stdio: 'inherit' });
}
