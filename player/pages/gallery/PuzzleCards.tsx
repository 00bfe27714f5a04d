import { isReceived } from '../../backend/open-address.ts';
import { showScore, translateName } from '../../kinds/registry.ts';
import { formatDate, rich, t } from '../../ui/language/messages.ts';
import { lazy } from '../../ui/lazy.tsx';
import './gallery.css';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { type Door, startOf } from '../../../schema/api/doors.ts';

import { factsOf } from '../../../schema/kinds/kinds.ts';
import type { PuzzleCard } from '../../backend/backend.ts';
import { backend } from '../../backend/connect.ts';
import { unfinished } from '../../game/saves.ts';
import { Cover } from '../../ui/Cover.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { hrefOf, navigate } from '../../ui/route.ts';

const ShareCard = lazy(async () => (await import('../../share/ShareDialog.tsx')).ShareCard);

interface Choices {
  /** Without it, each card is a link. */
  onChoose?(address: string): void;
  /** With it, each link has a button that takes its puzzle out of the gallery. */
  onRemove?(address: string): void;
}

export function PuzzleCards({
  cards,
  ...choices
}: { cards: readonly (PuzzleCard | Door)[] } & Choices): VNode {
  return (
    <ul class="puzzle-cards">
      {cards.map((card, index) =>
        'opens' in card ? (
          <ClosedDoor key={index} opens={card.opens} />
        ) : (
          <Card key={card.address} card={card} {...choices} />
        ),
      )}
    </ul>
  );
}

export function hrefOfCard({ address, count }: PuzzleCard): string {
  // A received gift of several puzzles opens on a list of them.
  if (isReceived(address)) return hrefOf(address.split('/').length > 2 ? 'gift' : 'open', address);
  return hrefOf(count || backend.launch.gift ? 'gift' : 'play', address);
}

function Card({ card, onChoose, onRemove }: { card: PuzzleCard } & Choices): VNode {
  const { address, best, count } = card;
  const [isSharing, setSharing] = useState(false);
  const isOwn = !onRemove && !isReceived(address) && !backend.launch.gift;
  const titleId = useId();
  const face = (
    <>
      <Cover url={card.thumbnailUrl} isMystery={card.isMystery} />
      <strong id={titleId} dir="auto">
        {card.title || t.parcel.hunt}
      </strong>
      <small class="muted">
        {count
          ? t.gift.puzzles({ count })
          : `${translateName(factsOf(card.kind).label)} · ${translateName(card.shape)}`}
      </small>
      {unfinished.value.includes(address) && <span class="puzzle-badge">{t.gallery.inProgress}</span>}
    </>
  );
  if (onChoose) {
    return (
      <li class="card">
        <button
          type="button"
          class="puzzle-card"
          onClick={() => (count ? navigate(hrefOfCard(card)) : onChoose(address))}
        >
          {face}
        </button>
      </li>
    );
  }
  return (
    <li class="card">
      <a class="puzzle-card" href={hrefOfCard(card)}>
        {face}
        {best && (
          <small class="puzzle-best">
            <Icon name="trophy" />{' '}
            {rich(
              t.gallery.best({
                player: best.player,
                score: showScore(best.score),
                division: translateName(best.division),
              }),
              { span: { class: 'muted' } },
            )}
          </small>
        )}
      </a>
      <div class="puzzle-links">
        {!count && (
          <a href={hrefOf('leaderboards', address)} aria-describedby={titleId}>
            {t.shell.leaderboards}
          </a>
        )}
        {isOwn && (
          <button
            type="button"
            class="button quiet square"
            aria-label={t.shell.share}
            aria-describedby={titleId}
            onClick={() => setSharing(true)}
          >
            <Icon name="share" />
          </button>
        )}
        {onRemove && (
          <button
            type="button"
            class="button quiet square"
            aria-label={t.gallery.remove}
            aria-describedby={titleId}
            onClick={() => onRemove(address)}
          >
            <Icon name="trash" />
          </button>
        )}{' '}
      </div>
      {isSharing && <ShareCard card={card} onClose={() => setSharing(false)} />}
    </li>
  );
}

/** With its year, unless that is this one. */
export function showDay(opens: string): string {
  const day = startOf(opens);
  const year = day.getFullYear() === new Date(Date.now()).getFullYear() ? undefined : 'numeric';
  return formatDate(day, { day: 'numeric', month: 'long', year });
}

/** In a puzzle's place until its day, with that day's number on it, as in an advent calendar. */
function ClosedDoor({ opens }: Door): VNode {
  return (
    <li class="card">
      <div class="puzzle-card closed">
        <span class="cover door" aria-hidden="true">
          {startOf(opens).getDate()}
        </span>
        <strong>{t.gallery.closed}</strong>
        <small class="muted">
          {rich(t.gallery.opensOn({ day: showDay(opens) }), { time: { dateTime: opens } })}
        </small>
      </div>
    </li>
  );
}
