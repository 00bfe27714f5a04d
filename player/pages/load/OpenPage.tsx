import type { VNode } from 'preact';
import type { PuzzleCard } from '../../backend/backend.ts';
import { readGift } from '../../backend/disk/read-gift.ts';
import { keepGift, readContents } from '../../backend/disk/received.ts';
import { attempt } from '../../errors.ts';
import { useFileDrop } from '../../kinds/form/source-file.ts';
import { useBusy, useCurrent } from '../../ui/async.ts';
import { FileButton } from '../../ui/fields.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/language/messages.ts';
import { navigate, type Route } from '../../ui/route.ts';
import { hrefOfCard, PuzzleCards } from '../gallery/PuzzleCards.tsx';
import './load.css';

/** `#/open` takes a gift file or a pack. `#/open/<gift>` lists the puzzles of one that holds several. */
export function OpenPage({ route: { rest } }: { route: Route }): VNode {
  return rest ? <Contents key={rest} address={rest} /> : <Chooser />;
}

function Chooser(): VNode {
  const [isBusy, run] = useBusy();
  const show = (card: PuzzleCard): void => navigate(hrefOfCard(card));
  const open = (file: File | undefined): Promise<void> =>
    run(async () => file && attempt(readGift(file).then(keepGift).then(show), t.gift.notOpened));
  useFileDrop(open);
  return (
    <div class="page narrow">
      <div class="card stack open-gift">
        <span class="cover wrapped" />
        <h1>{t.gift.openGift}</h1>
        <p>{t.gift.openGiftNote}</p>
        {isBusy ? (
          <p class="busy-note" aria-busy="true">
            {t.casual.unwrapping}
          </p>
        ) : (
          // With no `accept`, since an iPhone would grey out a file that a chat program has renamed.
          <FileButton class="button primary" onFiles={([file]) => open(file)}>
            <Icon name="folder" /> {t.gift.chooseFile}
          </FileButton>
        )}
        <p class="muted">{t.gift.staysHere}</p>
      </div>
    </div>
  );
}

function Contents({ address }: { address: string }): VNode {
  const { value } = useCurrent(() => readContents(address), []);
  return (
    <div class="page">
      <h1 dir="auto">{value?.title ?? t.gift.someGift}</h1>
      {value && <PuzzleCards cards={value.cards} />}
    </div>
  );
}
