import { realpathSync } from 'node:fs';
import { normalizePath, type Rolldown } from 'vite';
import { KINDS } from '../../../../schema/kinds/kinds.ts';
import { packagePath } from '../../../package-path.ts';

/**
 * Small modules that are fetched together, by the name of the one file that they share. Left alone, the bundler
 * gives each a file of its own, and a request costs a server far more than a few hundred bytes do.
 * A group must not mix what an export holds with what it leaves out.
 */
const GROUPS: Record<string, string[]> = {
  'small-parts': [
    'player/backend/start-worker.ts',
    'player/kinds/random-seed.ts',
    'player/language/format.ts',
    'player/language/rich.ts',
    'player/ui/Checkbox.tsx',
    'player/ui/PuzzleMessage.tsx',
    'player/ui/Stat.tsx',
    'player/ui/take-focus.ts',
    'schema/game/clamp.ts',
    'schema/game/random.ts',
  ],
  // What an export needs to find a puzzle.
  finding: [
    'schema/api/card.ts',
    'schema/api/doors.ts',
    'schema/api/matching.ts',
    'schema/paths/file-tree.ts',
  ],
  // What `preloadEndings` fetches, on every page.
  endings: [
    'player/shell/CreditsPage.tsx',
    'player/shell/game/EndingCard.tsx',
    'player/shell/game/undo.ts',
    'player/shell/outbox/sending.ts',
    'player/ui/Confetti.tsx',
    'player/ui/Confirm.tsx',
    'player/ui/CopyLink.tsx',
    'player/ui/use-busy.ts',
  ],
  links: ['player/share/links.ts', 'schema/pack/html.ts'],
  'stored-puzzles': ['player/disk/stored-puzzles.ts', 'schema/generated/puzzle.js'],
  gallery: [
    'player/disk/stored-cards.ts',
    'player/shell/gallery/ClosedDoor.tsx',
    'player/shell/gallery/GalleryPage.tsx',
    'player/shell/gallery/PuzzleBrowser.tsx',
    'player/shell/gallery/PuzzleCards.tsx',
    'player/ui/Pager.tsx',
  ],
  'site-panels': [
    'player/site/CommentForm.tsx',
    'player/site/DeleteButton.tsx',
    'player/site/FrontPanel.tsx',
    'player/site/Posts.tsx',
    'player/site/PuzzleControls.tsx',
    'player/site/PuzzlePanel.tsx',
    'player/site/SiteNav.tsx',
    'player/site/Switch.tsx',
    'player/site/changes.ts',
    'player/site/use-feed.ts',
    'schema/api/requests.schema.json',
  ],
};

export const CODE_SPLITTING: Rolldown.CodeSplittingOptions = {
  includeDependenciesRecursively: false,
  groups: [
    // Once there is any group, what the first screen shares with later ones would be split off in dozens of files.
    { name: 'index', tags: ['$initial'] },
    ...Object.entries(GROUPS).map(([name, paths]) => ({ name, test: isAmong(paths) })),
    ...KINDS.map(rulesGroup),
  ],
};

/** All of a kind's core that its board needs at once, so that opening a puzzle waits for one file and not a chain. */
function rulesGroup(kind: string): Rolldown.CodeSplittingGroup {
  const isAt = (id: string, start: string): boolean =>
    normalizePath(id).startsWith(normalizePath(packagePath(start)));
  const isCore = (id: string): boolean =>
    isAt(id, `schema/kinds/${kind}/`) || isAt(id, `schema/generated/${kind}-`);
  const isForBoard = (id: string, context: Rolldown.ChunkingContext): boolean =>
    isAt(id, `player/kinds/${kind}/board.`) ||
    (context.getModuleInfo(id)?.importers ?? []).some((importer) => isForBoard(importer, context));
  return { name: (id, context) => (isCore(id) && isForBoard(id, context) ? `${kind}-rules` : null) };
}

/** Throws if a file has been moved. */
function isAmong(paths: string[]): (id: string) => boolean {
  const files = new Set(paths.map((path) => normalizePath(realpathSync(packagePath(path)))));
  return (id) => files.has(normalizePath(id));
}
