import type { VNode } from 'preact';
import { factsOf } from '../../schema/kinds/kinds.ts';
import { isMystery, titleOf } from '../../schema/puz/puzzle.ts';
import type { OpenedPuzzle } from '../backend/backend.ts';
import { thumbnailUrl } from '../backend/backend.ts';
import { translateName } from '../kinds/registry.ts';
import { Cover } from '../ui/Cover.tsx';
import { t } from '../ui/language/messages.ts';

export function PuzzleSummary({ opened }: { opened: OpenedPuzzle }): VNode {
  const { puzzle } = opened;
  const facts = factsOf(puzzle.kind);
  return (
    <div class="puzzle-summary">
      <Cover url={thumbnailUrl(opened)} isMystery={isMystery(puzzle)} />
      <div>
        <strong>{titleOf(puzzle)}</strong>
        <p class="muted">
          {translateName(facts.label)} · {translateName(facts.shape(puzzle))}
        </p>
        {puzzle.author && <p class="muted">{t.shell.byAuthor({ author: puzzle.author })}</p>}
      </div>
    </div>
  );
}
