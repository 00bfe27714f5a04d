/** @needs server */

import type { VNode } from 'preact';
import { backend, backendPart } from '../../backend/connect.ts';
import { useCurrent } from '../../ui/async.ts';
import { Icon } from '../../ui/Icon.tsx';
import { rich, t } from '../../ui/language/messages.ts';
import { hrefOf } from '../../ui/route.ts';
import { SiteNav } from './controls.tsx';

/** Above the gallery on a site's front page. */
export function FrontPanel(): VNode {
  const { isOwner, status } = backendPart('site');
  const { value: site } = useCurrent(status, []);
  // A collection's visitors came for its puzzles, and do not miss uploads.
  if (backend.launch.title && !site?.uploadsOpen && !isOwner.value) return <SiteNav />;
  const mayMake = site?.uploadsOpen !== false || isOwner.value;
  return (
    <section class="card front-panel" aria-labelledby="front-heading">
      <div>
        <h2 id="front-heading">{mayMake ? t.site.invitation : t.site.pickPuzzle}</h2>
        <p class="muted">{mayMake ? t.site.invitationNote : t.site.uploadsClosed}</p>
        {isOwner.value && (
          <p class="muted">
            {rich(t.site.onlyListed, { a: { href: hrefOf('site', 'owner', { part: 'puzzles' }) } })}
          </p>
        )}
      </div>
      <div class="row">
        {mayMake && (
          <a class="button primary" href={hrefOf('make')}>
            <Icon name="image" />
            {t.site.upload}
          </a>
        )}
        <SiteNav />
      </div>
    </section>
  );
}
