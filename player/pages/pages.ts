import type { ComponentType } from 'preact';
import type { PartName } from '../backend/backend.ts';
import { backend } from '../backend/connect.ts';
import { PlayPage } from '../game/PlayPage.tsx';
import { t } from '../ui/language/messages.ts';
import { lazy } from '../ui/lazy.tsx';
import type { Route } from '../ui/route.ts';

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
    View: lazy(async () => (await import('../game/gift/GiftPage.tsx')).GiftPage),
  },
  embed: {
    title: () => t.shell.play,
    isBare: true,
    View: lazy(async () => (await import('../game/embed/EmbedPage.tsx')).EmbedPage),
  },
  gallery: {
    title: () => t.shell.gallery,
    View: lazy(async () => (await import('./gallery/GalleryPage.tsx')).GalleryPage),
  },
  leaderboards: {
    title: () => t.shell.leaderboards,
    View: lazy(async () => (await import('./leaderboards/LeaderboardsPage.tsx')).LeaderboardsPage),
  },
  help: { title: () => t.shell.help, View: lazy(async () => (await import('./HelpPage.tsx')).HelpPage) },
  credits: {
    title: () => t.shell.credits,
    View: lazy(async () => (await import('./CreditsPage.tsx')).CreditsPage),
  },
  log: { title: () => t.shell.errorLog, View: lazy(async () => (await import('./LogPage.tsx')).LogPage) },
  make: {
    title: () => t.shell.makePuzzle,
    needs: 'making',
    View: lazy(async () => (await import('./make/MakePage.tsx')).MakePage),
  },
  edit: {
    title: () => t.shell.editPuzzle,
    needs: 'editing',
    View: lazy(async () => (await import('./make/EditPage.tsx')).EditPage),
  },
  site: {
    title: () => t.shell.thisSite,
    needs: 'site',
    View: lazy(async () => (await import('./site/SitePage.tsx')).SitePage),
  },
  room: {
    title: () => t.shell.playTogether,
    needs: 'rooms',
    View: lazy(async () => (await import('./room/RoomPage.tsx')).RoomPage),
  },
};

export function isBarePage(name: string): boolean {
  return pages[name]?.isBare === true;
}

export function findPage(name: string): Page | undefined {
  const page = Object.hasOwn(pages, name) ? pages[name] : undefined;
  return page?.needs && !backend[page.needs] ? undefined : page;
}
