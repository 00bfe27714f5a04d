// A SCORM 1.2 package: one page that plays as a lesson, and the manifest that tells a learning system of it.
import { strToU8, zipSync } from 'fflate';
import { InputError } from '../errors.ts';
import { loadMessages } from '../messages/load.ts';
import { escapeXml } from '../messages/wording.ts';
import { languageOf, titleOf } from '../puz/puzzle.ts';
import { aboutExport, type PuzzleToPack } from './contents.ts';
import { type GiftPlatform, packGift } from './gift.ts';
import { MAX_LESSON_PUZZLES } from './limits.ts';
import { FILE_TIME } from './zip.ts';

const PAGE = 'index.html';
/** In characters. SCORM allows no more. */
const LONGEST_TITLE = 200;

export async function packScorm(puzzles: PuzzleToPack[], platform: GiftPlatform): Promise<Uint8Array> {
  checkLessonSize(puzzles.length);
  const about = aboutExport(puzzles);
  if (about.sequence && puzzles.some(({ place }) => !place))
    throw new InputError(
      'huntMixed',
      'A SCORM package holds a hunt by itself. Export the other puzzles apart.',
    );
  const [{ puzzle }] = puzzles as [PuzzleToPack];
  const { lesson } = await loadMessages(languageOf(puzzle));
  const title = about.title ?? (puzzles.length > 1 ? lesson.puzzles : titleOf(puzzle));
  return zipSync(
    {
      'imsmanifest.xml': strToU8(manifestOf(title)),
      [PAGE]: await packGift(puzzles, platform, { lessonTitle: title }),
    },
    { mtime: FILE_TIME },
  );
}

export function checkLessonSize(puzzles: number): void {
  if (puzzles <= MAX_LESSON_PUZZLES) return;
  throw new InputError(
    'packTooLarge',
    `A SCORM package holds up to ${MAX_LESSON_PUZZLES} puzzles, and these are ${puzzles}. Export them in several packages.`,
  );
}

/** Its identifiers never change, since a system keeps the grades of a replaced package by them. */
function manifestOf(title: string): string {
  const element = `<title>${escapeXml([...title].slice(0, LONGEST_TITLE).join(''))}</title>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="puzzle-tools" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="lesson">
    <organization identifier="lesson">
      ${element}
      <item identifier="puzzles" identifierref="player" isvisible="true">
        ${element}
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="player" type="webcontent" adlcp:scormtype="sco" href="${PAGE}">
      <file href="${PAGE}"/>
    </resource>
  </resources>
</manifest>
`;
}
