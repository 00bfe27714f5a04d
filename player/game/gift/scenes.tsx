// The screens before and after a board, which a single gift and a hunt share.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { factsOf } from '../../../schema/kinds/kinds.ts';
import { backend } from '../../backend/connect.ts';
import type { Ending } from '../../kinds/board.ts';
import { useLoaded } from '../../ui/async.ts';
import { Confetti } from '../../ui/Confetti.tsx';
import { NameField, takeName } from '../../ui/fields.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { rich, t } from '../../ui/language/messages.ts';
import { Linked } from '../../ui/PuzzleMessage.tsx';
import { hrefOf, redirect, route } from '../../ui/route.ts';
import { takeFocus } from '../../ui/take-focus.ts';
import { theme } from '../../ui/theme.ts';
import type { Playable } from '../saves.ts';
import './gift.css';

/** A message with more characters than this is set smaller, so that it leaves the picture room. */
const LONG_MESSAGE = 110;

export function Parcel({
  title,
  author,
  children,
}: {
  title: string;
  author?: string;
  children: ComponentChildren;
}): VNode {
  const logo = theme.value?.logo;
  return (
    <div class="gift-opening">
      {logo && <img class="gift-logo" src={logo} alt="" />}
      <span class="cover wrapped" />
      <h1 dir="auto">{title}</h1>
      {author && <p>{rich(t.casual.from({ author }))}</p>}
      {children}
    </div>
  );
}

/** Stands in for the button that opens a parcel, where games are recorded. */
export function NameForm({
  action,
  note,
  onName,
}: {
  action: string;
  note?: string;
  onName(name: string): void;
}): VNode {
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onName(takeName(event.currentTarget as HTMLFormElement));
  }
  return (
    <form class="hunt-answer" onSubmit={submit}>
      <NameField isRecorded note={note} />
      <button type="submit" class="button primary">
        {action}
      </button>
    </form>
  );
}

/** What the sender wrote, as large as its length allows. It takes the focus. */
export function Words({
  message = t.casual.youDidIt,
  author,
  children,
}: {
  message?: string;
  author?: string;
  children?: ComponentChildren;
}): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => takeFocus(heading.current), []);
  return (
    <div class="finale-words">
      <h1 ref={heading} class={message.length > LONG_MESSAGE ? 'long' : undefined} dir="auto" tabIndex={-1}>
        <Linked text={message} />
      </h1>
      {author && (
        <p>
          — <bdi>{author}</bdi>
        </p>
      )}
      {children}
    </div>
  );
}

interface FinaleProps {
  playable: Playable;
  /** Absent when the sender's preview skips the game. */
  ending?: Ending;
  /** The button that leads on, in a hunt. */
  next?: ComponentChildren;
  /** The small links at the end. */
  children?: ComponentChildren;
}

/** The picture and the message have the screen. All else comes after them. */
export function Finale({ playable: { opened, board }, ending, next, children }: FinaleProps): VNode {
  const { message, author, credit } = opened.puzzle;
  const thumbnail = factsOf(opened.puzzle.kind).thumbnail(opened.puzzle);
  return (
    <section class="finale" aria-label={t.casual.result}>
      {thumbnail && <img class="finale-glow" src={opened.imageUrl(thumbnail)} alt="" />}
      <div class="finale-stage">
        {board.Finished && (
          <div class="finale-picture">
            <board.Finished opened={opened} />
          </div>
        )}
        <Words message={message} author={next ? undefined : author} />
        {next && <div class="finale-next">{next}</div>}
      </div>
      <div class="finale-after">
        {!board.Finished && ending && (
          <div class="card stack">
            <h2>{ending.title}</h2>
            {ending.body}
          </div>
        )}
        {credit && <p dir="auto">{credit}</p>}
        {children && <div class="row">{children}</div>}
      </div>
      <Confetti />
    </section>
  );
}

/** The ways out of a gift, to the rest of the player and to a site that makes gifts. An embedded board and a lesson have none. */
export function WaysOut({ address }: { address: string }): VNode | null {
  const { value: maker } = useLoaded(findMaker, []);
  if (route.value.page === 'embed' || route.value.page === 'lesson') return null;
  return (
    <>
      {maker && <a href={maker}>{t.gift.makeYourOwn}</a>}
      <a href={hrefOf('credits', address)}>{t.shell.credits}</a>
    </>
  );
}

async function findMaker(): Promise<string | undefined> {
  const { making, site, launch } = backend;
  if (!making) return launch.makerUrl && launch.makerUrl + hrefOf('make');
  // Nobody asked, so a failure to find out is not reported.
  const status = await site?.status().catch(() => ({ uploadsOpen: false }));
  return status?.uploadsOpen === false ? undefined : hrefOf('make');
}

/** Stands above the sender's preview, with the controls that choose what it shows. */
export function PreviewBar({ children }: { children: ComponentChildren }): VNode {
  const close = (): void => (history.length > 1 ? history.back() : redirect(hrefOf('gallery')));
  return (
    <nav class="gift-preview" aria-label={t.casual.preview}>
      <strong>{t.casual.preview}</strong>
      {children}
      <button type="button" class="button quiet square" aria-label={t.casual.closePreview} onClick={close}>
        <Icon name="close" />
      </button>
    </nav>
  );
}
