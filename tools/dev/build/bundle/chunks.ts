import { realpathSync } from 'node:fs';
import { normalizePath, type Rolldown } from 'vite';
import { KINDS } from '../../../../schema/kinds/kinds.ts';
import { packagePath } from '../../../package-path.ts';

/** The first move of a game needs these, so they join what loads first. */
const COMMON = [
  'player/backend/start-worker.ts',
  'player/kinds/random-seed.ts',
  'player/ui/language/format.ts',
  'player/ui/language/rich.ts',
  'player/ui/Checkbox.tsx',
  'player/ui/PuzzleMessage.tsx',
  'player/ui/Stat.tsx',
  'player/ui/take-focus.ts',
  'schema/game/clamp.ts',
  'schema/game/random.ts',
  'schema/images/look-alikes.ts',
];

/**
 * Small modules that are fetched together, by the name of the one file that they share. Left alone, the bundler
 * gives each a file of its own, and a request costs a server far more than a few hundred bytes do.
 * A group must not mix what an export holds with what it leaves out.
 */
const GROUPS: Record<string, string[]> = {
  // What an export needs to find a puzzle.
  finding: [
    'schema/api/card.ts',
    'schema/api/doors.ts',
    'schema/api/matching.ts',
    'schema/puz/paths/file-tree.ts',
  ],
  // What `preloadEndings` fetches on every page, and the links that a site's pages show.
  endings: [
    'player/pages/share/links.ts',
    'player/pages/CreditsPage.tsx',
    'player/game/EndingCard.tsx',
    'player/game/undo.ts',
    'player/game/outbox/sending.ts',
    'player/ui/Confetti.tsx',
    'player/ui/Confirm.tsx',
    'player/ui/CopyLink.tsx',
    'player/ui/use-busy.ts',
    'schema/pack/html.ts',
  ],
  gallery: [
    'player/backend/disk/stored-cards.ts',
    'player/backend/disk/stored-puzzles.ts',
    'player/pages/gallery/ClosedDoor.tsx',
    'player/pages/gallery/GalleryPage.tsx',
    'player/pages/gallery/PuzzleBrowser.tsx',
    'player/pages/gallery/PuzzleCards.tsx',
    'player/ui/Pager.tsx',
    'schema/generated/puzzle.js',
  ],
  'site-panels': [
    'player/pages/site/CommentForm.tsx',
    'player/pages/site/DeleteButton.tsx',
    'player/pages/site/FrontPanel.tsx',
    'player/pages/site/Posts.tsx',
    'player/pages/site/PuzzleControls.tsx',
    'player/pages/site/PuzzlePanel.tsx',
    'player/pages/site/SiteNav.tsx',
    'player/pages/site/Switch.tsx',
    'player/pages/site/changes.ts',
    'player/pages/site/use-feed.ts',
    'schema/api/requests.schema.json',
  ],
};

const isCommon = isAmong(COMMON);

export const CODE_SPLITTING: Rolldown.CodeSplittingOptions = {
  includeDependenciesRecursively: false,
  groups: [
    // Once there is any group, what the first screen shares with later ones would be split off in dozens of files.
    { name: (id, context) => (isCommon(id) || loadsWith('player/index.html', id, context) ? 'index' : null) },
    ...Object.entries(GROUPS).map(([name, paths]) => ({ name, test: isAmong(paths) })),
    ...KINDS.map(rulesGroup),
  ],
};

/** All of a kind's core that its board needs at once, so that opening a puzzle waits for one file and not a chain. */
function rulesGroup(kind: string): Rolldown.CodeSplittingGroup {
  const isCore = (id: string): boolean =>
    isAt(`schema/kinds/${kind}/`, id) || isAt(`schema/generated/${kind}-`, id);
  return {
    name: (id, context) =>
      isCore(id) && loadsWith(`player/kinds/${kind}/board.`, id, context) ? `${kind}-rules` : null,
  };
}

/** Whether static imports lead to a module from one whose path begins with `start`. */
function loadsWith(start: string, id: string, context: Rolldown.ChunkingContext): boolean {
  const reached = new Set([id]);
  for (const module of reached) {
    if (isAt(start, module)) return true;
    for (const importer of context.getModuleInfo(module)?.importers ?? []) reached.add(importer);
  }
  return false;
}

function isAt(start: string, id: string): boolean {
  return normalizePath(id).startsWith(normalizePath(packagePath(start)));
}

/** Throws if a file has been moved. */
function isAmong(paths: string[]): (id: string) => boolean {
  const files = new Set(paths.map((path) => normalizePath(realpathSync(packagePath(path)))));
  return (id) => files.has(normalizePath(id));
}
