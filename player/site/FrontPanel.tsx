import type { VNode } from 'preact';
import { backendPart } from '../backend/connect.ts';
import { Icon } from '../ui/Icon.tsx';
import { hrefOf } from '../ui/route.ts';
import { useLoaded } from '../ui/use-loaded.ts';
import { SiteNav } from './SiteNav.tsx';

/** Above the gallery on a site's front page. */
export function FrontPanel(): VNode {
  const { isOwner, status } = backendPart('site');
  const { value: site } = useLoaded(status, []);
  const mayMake = site?.uploadsOpen !== false || isOwner.value;
  return (
    <section class="card front-panel" aria-labelledby="front-heading">
      <div>
        <h2 id="front-heading">{mayMake ? 'Turn your picture into a puzzle' : 'Pick a puzzle and play'}</h2>
        <p class="muted">
          {mayMake
            ? 'You get a link to send to friends. It shows up here only if you choose to list it.'
            : 'Uploads are closed for now.'}
        </p>
        {isOwner.value && (
          <p class="muted">
            Only listed puzzles show below. <a href={hrefOf('site', 'owner')}>Choose which to list.</a>
          </p>
        )}
      </div>
      <div class="row">
        {mayMake && (
          <a class="button primary" href={hrefOf('make')}>
            <Icon name="image" />
            Upload a picture
          </a>
        )}
        <SiteNav />
      </div>
    </section>
  );
}
