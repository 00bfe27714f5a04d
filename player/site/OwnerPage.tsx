import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useId } from 'preact/hooks';
import { backendPart } from '../backend/connect.ts';
import { attempt } from '../errors/report.ts';
import { Icon } from '../ui/Icon.tsx';
import { hrefOf, redirect } from '../ui/route.ts';
import { useBusy } from '../ui/use-busy.ts';
import { useLoaded } from '../ui/use-loaded.ts';
import { siteRevision, useRefreshing } from './changes.ts';
import { ManagedPuzzles } from './ManagedPuzzles.tsx';
import { Comments, Scores } from './Posts.tsx';
import { Switch } from './Switch.tsx';

/** `secret` is the end of the owner's link. It is traded for a cookie, and leaves the address bar at once. */
export function OwnerPage({ secret }: { secret?: string }): VNode {
  const site = backendPart('site');
  useEffect(() => {
    if (!secret) return;
    redirect(hrefOf('site', 'owner'));
    void attempt(site.signIn(secret), 'That link does not work');
  }, [secret]);

  return site.isOwner.value ? (
    <OwnerTools />
  ) : (
    <p class="card">
      This page is for whoever runs the site. Open the owner's link that <code>puzzle-tools serve</code>{' '}
      prints when it starts.
    </p>
  );
}

function OwnerTools(): VNode {
  useRefreshing();
  const site = backendPart('site');
  return (
    <>
      <Section title="Settings">
        <Settings />
      </Section>
      <Section title="Puzzles">
        <p class="muted">
          Listed puzzles show on the front page. The others open only by their link. If you unlist a visitor’s
          puzzle, only you can list it again.
        </p>
        <ManagedPuzzles empty="The library has no puzzles yet." />
      </Section>
      <Section title="Feedback">
        <Comments feed={site.feedback} empty="No feedback yet." />
      </Section>
      <Section title="Latest comments">
        <Comments feed={site.comments()} empty="No comments yet." linked />
      </Section>
      <Section title="Latest scores">
        <p class="row">
          <a class="button" href={site.scoresCsvUrl} download>
            <Icon name="download" />
            Download all scores
          </a>
        </p>
        <Scores linked />
      </Section>
    </>
  );
}

function Section({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const id = useId();
  return (
    <section class="card stack" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

function Settings(): VNode {
  const { status, setUploadsOpen, signOut } = backendPart('site');
  const { value: site } = useLoaded(status, [siteRevision.value]);
  const [isSigningOut, run] = useBusy();

  return (
    <>
      {site && (
        <Switch answer={site} isOn={site.uploadsOpen} save={setUploadsOpen}>
          Visitors may upload pictures
        </Switch>
      )}
      {site?.usage && (
        <p class="muted">
          Uploads, scores and comments take {megabytes(site.usage.bytes)} of {megabytes(site.usage.limit)}.
        </p>
      )}
      <p class="row">
        <a class="button" href={hrefOf('log')}>
          Error log
        </a>
        <button
          type="button"
          class="button"
          aria-busy={isSigningOut}
          onClick={() => run(() => attempt(signOut(), 'You are still signed in'))}
        >
          Sign out of this browser
        </button>
      </p>
    </>
  );
}

function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toLocaleString('en', { maximumFractionDigits: 1 })}\u00a0MB`;
}
