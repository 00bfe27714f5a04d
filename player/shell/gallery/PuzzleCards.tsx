import type { VNode } from 'preact';
import './gallery.css';
import { describeScore } from '../../../schema/game/score.ts';
import { factsOf } from '../../../schema/kinds/kinds.ts';
import type { PuzzleCard } from '../../backend/backend.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Cover } from '../game/PuzzleSummary.tsx';
import { unfinished } from '../game/saves.ts';
import { hrefOf } from '../route.ts';

interface PuzzleCardsProps {
  cards: readonly PuzzleCard[];
  onChoose?(address: string): void;
}

export function PuzzleCards({ cards, onChoose }: PuzzleCardsProps): VNode {
  return (
    <ul class="puzzle-cards">
      {cards.map((card) => (
        <li key={card.address}>
          {onChoose ? (
            <button type="button" class="card puzzle-card" onClick={() => onChoose(card.address)}>
              <CardFace card={card} />
            </button>
          ) : (
            <a class="card puzzle-card" href={hrefOf('play', card.address)}>
              <CardFace card={card} />
              {card.best && (
                <small class="puzzle-best">
                  <Icon name="trophy" /> <bdi>{card.best.player}</bdi>: {describeScore(card.best.score)}
                  <span class="muted"> ({card.best.division})</span>
                </small>
              )}
              {unfinished.value.includes(card.address) && <span class="puzzle-badge">In progress</span>}
            </a>
          )}
        </li>
      ))}
    </ul>
  );
}

function CardFace({ card }: { card: PuzzleCard }): VNode {
  return (
    <>
      <Cover url={card.thumbnailUrl} />
      <strong dir="auto">{card.title}</strong>
      <small class="muted">
        {factsOf(card.kind).label} · {card.shape}
      </small>
    </>
  );
}
