import type { ComponentType } from 'preact';
import type { PartName } from '../backend/backend.ts';
import { backend } from '../backend/connect.ts';
import { t } from '../ui/language/messages.ts';
import { lazyPage } from '../ui/lazy.tsx';
import type { Route } from '../ui/route.ts';
import { CreditsPage } from './CreditsPage.tsx';
import { PlayPage } from './play/PlayPage.tsx';

interface Page {
  title(): string;
  needs?: PartName;
  /** It has the window to itself, with no splash or header. */
  isBare?: boolean;
  View: ComponentType<{ route: Route }>;
}

const pages: Record<string, Page> = {
  play: { title: () => t.shell.play, View: PlayPage },
  gift: {
    title: () => t.shell.play,
    isBare: true,
    View: lazyPage(async () => (await import('../game/gift/GiftPage.tsx')).GiftPage),
  },
  embed: {
    title: () => t.shell.play,
    isBare: true,
    View: lazyPage(async () => (await import('../game/embed/EmbedPage.tsx')).EmbedPage),
  },
  lesson: {
    title: () => backend.launch.title ?? t.lesson.puzzles,
    needs: 'held',
    isBare: true,
    View: lazyPage(async () => (await import('../game/lesson/LessonPage.tsx')).LessonPage),
  },
  open: {
    title: () => t.gift.openGift,
    View: lazyPage(async () => (await import('./load/OpenPage.tsx')).OpenPage),
  },
  gallery: {
    title: () => t.shell.gallery,
    View: lazyPage(async () => (await import('./gallery/GalleryPage.tsx')).GalleryPage),
  },
  leaderboards: {
    title: () => t.shell.leaderboards,
    View: lazyPage(async () => (await import('./leaderboards/LeaderboardsPage.tsx')).LeaderboardsPage),
  },
  help: { title: () => t.shell.help, View: lazyPage(async () => (await import('./HelpPage.tsx')).HelpPage) },
  credits: {
    title: () => t.shell.credits,
    View: CreditsPage,
  },
  log: { title: () => t.shell.errorLog, View: lazyPage(async () => (await import('./LogPage.tsx')).LogPage) },
  make: {
    title: () => t.shell.makePuzzle,
    needs: 'making',
    View: lazyPage(async () => (await import('./make/MakePage.tsx')).MakePage),
  },
  hunt: {
    title: () => t.makeHunt.heading,
    needs: 'huntDownloads',
    View: lazyPage(async () => (await import('./hunt/MakeHuntPage.tsx')).MakeHuntPage),
  },
  'hunt-preview': {
    title: () => t.casual.preview,
    needs: 'huntDownloads',
    isBare: true,
    View: lazyPage(async () => (await import('./hunt/MakeHuntPage.tsx')).DraftPreview),
  },
  edit: {
    title: () => t.shell.editPuzzle,
    needs: 'editing',
    View: lazyPage(async () => (await import('./make/EditPage.tsx')).EditPage),
  },
  site: {
    title: () => t.shell.thisSite,
    needs: 'site',
    View: lazyPage(async () => (await import('./site/SitePage.tsx')).SitePage),
  },
  room: {
    title: () => t.shell.playTogether,
    needs: 'rooms',
    View: lazyPage(async () => (await import('./room/RoomPage.tsx')).RoomPage),
  },
};

export function isBarePage(name: string): boolean {
  return pages[name]?.isBare === true;
}

export function findPage(name: string): Page | undefined {
  const page = Object.hasOwn(pages, name) ? pages[name] : undefined;
  return page?.needs && !backend[page.needs] ? undefined : page;
}
