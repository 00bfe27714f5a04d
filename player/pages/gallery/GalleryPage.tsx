import type { VNode } from 'preact';
import { backend } from '../../backend/connect.ts';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/language/messages.ts';
import { lazy } from '../../ui/lazy.tsx';
import { hrefOf, navigate, type Route, redirect } from '../../ui/route.ts';
import { CalendarView } from './CalendarView.tsx';
import { type Listing, PuzzleBrowser, ReceivedGifts } from './PuzzleBrowser.tsx';

const FrontPanel = lazy(async () => (await import('../site/FrontPanel.tsx')).FrontPanel);

export function GalleryPage({ route: { query } }: { route: Route }): VNode {
  const listing = {
    search: query.get('search') ?? '',
    page: Math.max(1, Number.parseInt(query.get('page') ?? '', 10) || 1),
  };

  const { isCalendar } = backend.launch;
  const showsCalendar = isCalendar && !query.has('page') && !query.has('search');

  function list({ search, page }: Listing): void {
    const href = hrefOf('gallery', '', {
      ...(search && { search }),
      ...((page > 1 || isCalendar) && { page: String(page) }),
    });
    // Back steps through pages, but not through every letter of a search.
    if (search === listing.search) {
      navigate(href);
      scrollTo(0, 0);
    } else redirect(href);
  }

  return (
    <div class="page">
      <h1 dir="auto">{backend.launch.title ?? t.shell.gallery}</h1>
      {showsCalendar && <CalendarView query={query} />}
      {backend.site && <FrontPanel />}
      {!backend.launch.gift && (
        <div class="row">
          <a class="button" href={hrefOf('open')}>
            <Icon name="gift" /> {t.gift.openGift}
          </a>
        </div>
      )}
      {showsCalendar && <ReceivedGifts />}
      {isCalendar && !showsCalendar && <a href={hrefOf('gallery')}>{t.calendar.back}</a>}
      {!showsCalendar && <PuzzleBrowser listing={listing} onListing={list} />}
    </div>
  );
}
