import type { ComponentType } from 'preact';
import type { PartName } from '../backend/backend.ts';
import { backend } from '../backend/connect.ts';
import { lazy } from '../ui/lazy.tsx';
import type { Route } from '../ui/route.ts';
import { PlayPage } from './game/PlayPage.tsx';

interface Page {
  title: string;
  needs?: PartName;
  View: ComponentType<{ route: Route }>;
}

const pages: Record<string, Page> = {
  play: { title: 'Play', View: PlayPage },
  gallery: {
    title: 'Gallery',
    View: lazy(async () => (await import('./gallery/GalleryPage.tsx')).GalleryPage),
  },
  leaderboards: {
    title: 'Leaderboards',
    View: lazy(async () => (await import('./leaderboards/LeaderboardsPage.tsx')).LeaderboardsPage),
  },
  help: { title: 'Help', View: lazy(async () => (await import('./HelpPage.tsx')).HelpPage) },
  credits: { title: 'Credits', View: lazy(async () => (await import('./CreditsPage.tsx')).CreditsPage) },
  log: { title: 'Error log', View: lazy(async () => (await import('./LogPage.tsx')).LogPage) },
  make: {
    title: 'Make a puzzle',
    needs: 'making',
    View: lazy(async () => (await import('../make/MakePage.tsx')).MakePage),
  },
  edit: {
    title: 'Edit a puzzle',
    needs: 'editing',
    View: lazy(async () => (await import('../make/EditPage.tsx')).EditPage),
  },
  site: {
    title: 'This site',
    needs: 'site',
    View: lazy(async () => (await import('../site/SitePage.tsx')).SitePage),
  },
  room: {
    title: 'Play together',
    needs: 'rooms',
    View: lazy(async () => (await import('./room/RoomPage.tsx')).RoomPage),
  },
};

export function findPage(name: string): Page | undefined {
  const page = Object.hasOwn(pages, name) ? pages[name] : undefined;
  return page?.needs && !backend[page.needs] ? undefined : page;
}
