import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { backend } from '../../backend/connect.ts';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/language/messages.ts';
import { lazy } from '../../ui/lazy.tsx';
import { hrefOf, navigate, type Route, redirect } from '../../ui/route.ts';
import { type Listing, PuzzleBrowser } from './PuzzleBrowser.tsx';

const FrontPanel = lazy(async () => (await import('../site/FrontPanel.tsx')).FrontPanel);
const LoadDialog = lazy(async () => (await import('../load/LoadDialog.tsx')).LoadDialog);

export function GalleryPage({ route: { query } }: { route: Route }): VNode {
  const listing = {
    search: query.get('search') ?? '',
    page: Math.max(1, Number.parseInt(query.get('page') ?? '', 10) || 1),
  };

  function list({ search, page }: Listing): void {
    const href = hrefOf('gallery', '', {
      ...(search && { search }),
      ...(page > 1 && { page: String(page) }),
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
      {backend.site && <FrontPanel />}
      {backend.making && !backend.hasServer && <LoadButton />}
      <PuzzleBrowser listing={listing} onListing={list} />
    </div>
  );
}

/** A site that is only for making may have no game to press Load in, and a pack is what an iPhone can be sent. */
function LoadButton(): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <div class="row">
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Icon name="folder" /> {t.gallery.loadPack}
      </button>
      {isOpen && <LoadDialog onClose={() => setOpen(false)} />}
    </div>
  );
}
