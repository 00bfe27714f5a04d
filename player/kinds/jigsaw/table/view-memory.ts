import type { Signal } from '@preact/signals';
import { setting } from '../../../storage/settings.ts';
import type { Table, TableView } from './table.ts';

const MOST_GAMES = 30;
/** A pan changes the view every frame. */
const SAVE_MILLISECONDS = 500;

interface Remembered extends TableView {
  game: string;
}

/** Read afresh each time, since another tab may have added a game. */
function stored(): Signal<(Remembered | null)[]> {
  return setting<(Remembered | null)[]>('jigsaw/views', [], Array.isArray);
}

/** How this browser last looked at a game. */
export function recallView(game: string): TableView | undefined {
  const view = stored()
    .peek()
    .find((entry) => entry?.game === game);
  const { x, y, scale } = view?.focus ?? { x: 0, y: 0, scale: 1 };
  return view && [x, y, scale].every(Number.isFinite) && scale > 0 ? view : undefined;
}

/** Keeps the table's view for the next visit, until the returned function is called. */
export function rememberView(table: Table): () => void {
  const game = table.session.key;
  let timer: number | undefined;

  function save(): void {
    clearTimeout(timer);
    const views = stored();
    const others = views.peek().filter((entry) => entry?.game !== game);
    views.value = [{ game, ...table.view.peek() }, ...others].slice(0, MOST_GAMES);
  }

  const unsubscribe = table.view.subscribe(() => {
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_MILLISECONDS);
  });
  addEventListener('pagehide', save);
  return () => {
    unsubscribe();
    removeEventListener('pagehide', save);
    save();
  };
}
