import type { VNode } from 'preact';
import { backend, useMayMake } from '../backend/connect.ts';
import { currentGame } from '../game/current-game.ts';
import { Icon, type IconName } from '../ui/Icon.tsx';
import { LanguageSwitch } from '../ui/language/LanguageSwitch.tsx';
import { t } from '../ui/language/messages.ts';
import { hrefOf, route } from '../ui/route.ts';
import { theme } from '../ui/theme.ts';
import { findPage } from './pages.ts';
import { lastRoom } from './room/last-room.ts';

/** The collection's title, or else ours. */
export function siteName(): string {
  return backend.launch.title ?? 'Puzzle Tools';
}

export function Header(): VNode {
  const mayMake = useMayMake();
  const logo = theme.value?.logo;
  const room = findPage('room') && lastRoom.value;
  const game = currentGame.value?.opened.address;
  return (
    <header class="header">
      <a class="brand" href={hrefOf('gallery')} aria-label={siteName()}>
        {logo && <img src={logo} alt="" />}
        <span dir="auto">{siteName()}</span>
      </a>
      {backend.isReadyOffline && (
        <small class="offline-ready" aria-live="polite">
          {backend.isReadyOffline.value && t.shell.readyOffline}
        </small>
      )}
      <nav aria-label={t.shell.mainNavigation}>
        {game && <PageLink page="play" rest={game} icon="play" label={t.shell.game} />}
        {room && <PageLink page="room" rest={room} icon="users" label={t.shell.room} />}
        <PageLink page="gallery" icon="gallery" label={t.shell.gallery} />
        {mayMake && <PageLink page="make" icon="plus" label={t.shell.makePuzzle} short={t.shell.make} />}
        <PageLink page="help" icon="help" label={t.shell.help} />
        <LanguageSwitch />
      </nav>
    </header>
  );
}

interface PageLinkProps {
  page: string;
  rest?: string;
  icon: IconName;
  label: string;
  /** What a phone has room for. */
  short?: string;
}

function PageLink({ page, rest, icon, label, short = label }: PageLinkProps): VNode {
  return (
    <a
      class="button quiet"
      href={hrefOf(page, rest)}
      aria-label={label}
      aria-current={route.value.page === page ? 'page' : undefined}
    >
      <Icon name={icon} />
      <span class="on-wide">{label}</span>
      <span class="on-narrow">{short}</span>
    </a>
  );
}
