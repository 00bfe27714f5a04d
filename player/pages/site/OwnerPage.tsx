import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useId } from 'preact/hooks';
import { backendPart } from '../../backend/connect.ts';
import { attempt } from '../../errors.ts';
import { useBusy, useCurrent } from '../../ui/async.ts';
import { Icon } from '../../ui/Icon.tsx';
import { rich, t } from '../../ui/language/messages.ts';
import { hrefOf, redirect } from '../../ui/route.ts';
import { ClassResults, forgetClassList } from './ClassResults.tsx';
import { Switch, useRefreshing } from './controls.tsx';
import { ManagedPuzzles } from './ManagedPuzzles.tsx';
import { Comments, Scores } from './Posts.tsx';

/** `secret` is the end of the owner's link. It is traded for a cookie, and leaves the address bar at once. */
export function OwnerPage({ secret, part }: { secret?: string; part: string | null }): VNode {
  const site = backendPart('site');
  useEffect(() => {
    if (!secret) return;
    redirect(hrefOf('site', 'owner'));
    void attempt(site.signIn(secret), t.site.badLink);
  }, [secret]);

  return site.isOwner.value ? <OwnerTools part={part} /> : <p class="card">{rich(t.site.ownerOnly)}</p>;
}

function OwnerTools({ part }: { part: string | null }): VNode {
  useRefreshing();
  const parts = [
    { name: 'results', label: t.results.results, View: Results },
    { name: 'puzzles', label: t.site.puzzles, View: Puzzles },
    { name: 'comments', label: t.site.comments, View: Messages },
    { name: 'settings', label: t.site.settings, View: Settings },
  ] as const;
  const shown = parts.find(({ name }) => name === part) ?? parts[0];
  return (
    <>
      <nav class="owner-parts" aria-label={t.site.manage}>
        {parts.map(({ name, label }) => (
          <a
            key={name}
            href={hrefOf('site', 'owner', { part: name })}
            aria-current={name === shown.name ? 'page' : undefined}
          >
            {label}
          </a>
        ))}
      </nav>
      <shown.View />
    </>
  );
}

function Results(): VNode {
  return (
    <>
      <Section title={t.results.whoDidWhat}>
        <ClassResults />
      </Section>
      <Section title={t.site.latestScores}>
        <p class="row">
          <a class="button" href={backendPart('site').scoresCsvUrl} download>
            <Icon name="download" />
            {t.site.downloadScores}
          </a>
        </p>
        <Scores linked />
      </Section>
    </>
  );
}

function Puzzles(): VNode {
  return (
    <Section title={t.site.puzzles}>
      <p class="muted">{t.site.listingForOwner}</p>
      <ManagedPuzzles empty={t.site.libraryEmpty} />
    </Section>
  );
}

function Messages(): VNode {
  const site = backendPart('site');
  return (
    <>
      <Section title={t.site.feedback}>
        <Comments feed={site.feedback} empty={t.site.noFeedback} />
      </Section>
      <Section title={t.site.latestComments}>
        <Comments feed={site.comments()} empty={t.site.noComments} linked />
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
  const { status, setOpenings, signOut } = backendPart('site');
  const { value: site } = useCurrent(status, []);
  const [isSigningOut, run] = useBusy();

  return (
    <Section title={t.site.settings}>
      {site && (
        <>
          <Switch answer={site} isOn={site.uploadsOpen} save={(uploadsOpen) => setOpenings({ uploadsOpen })}>
            {t.site.mayUpload}
          </Switch>
          <Switch
            answer={site}
            isOn={site.commentsOpen}
            save={(commentsOpen) => setOpenings({ commentsOpen })}
          >
            {t.site.mayComment}
          </Switch>
        </>
      )}
      {site?.usage && (
        <p class="muted">
          {t.site.usage({ used: megabytes(site.usage.bytes), limit: megabytes(site.usage.limit) })}
        </p>
      )}
      <p class="row">
        <a class="button" href={hrefOf('log')}>
          {t.shell.errorLog}
        </a>
        <button
          type="button"
          class="button"
          aria-busy={isSigningOut}
          onClick={() => run(() => attempt(signOut().then(forgetClassList), t.site.stillSignedIn))}
        >
          {t.site.signOut}
        </button>
      </p>
    </Section>
  );
}

function megabytes(bytes: number): number {
  return Math.round(bytes / 1e5) / 10;
}
