/** @needs server */

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { countOf } from '../../../../schema/kinds/jigsaw/grid.ts';
import type { JigsawState } from '../../../../schema/kinds/jigsaw/state.ts';
import { backendPart } from '../../../backend/connect.ts';
import { report } from '../../../errors.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { NameField, takeName } from '../../../ui/fields.tsx';
import { rich, t } from '../../../ui/language/messages.ts';
import { hrefOf, navigate } from '../../../ui/route.ts';
import type { JigsawSession } from '../game.ts';
import { deal, SetupFields } from '../setup.tsx';
import { writeEntry } from './connection.ts';

interface Props {
  session: JigsawSession;
  /** The game as it stands, with no piece in a tray. */
  table: JigsawState;
}

/** The dialog, in a solo jigsaw, that makes a room. */
export function PlayTogether({ session, table, onClose }: Props & { onClose(): void }): VNode {
  return (
    <Dialog title={t.shell.playTogether} onClose={onClose}>
      {session.opened.fromDisk ? <NotOnSite /> : <NewRoomForm session={session} table={table} />}
    </Dialog>
  );
}

function NotOnSite(): VNode {
  return (
    <div class="stack">
      <p>{t.room.notOnSite}</p>
      <a class="button primary" href={hrefOf('make')}>
        {t.shell.makePuzzle}
      </a>
    </div>
  );
}

function NewRoomForm({ session: { opened, status, clock }, table }: Props): VNode {
  const { grid, rotation, drops } = table;
  const canGoOn = drops > 0 && status.peek() === 'playing';
  const [isFresh, setFresh] = useState(!canGoOn);
  const [setup, setSetup] = useState({ pieces: countOf(grid), rotation });
  const [isOpening, setOpening] = useState(false);

  async function open(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isOpening) return;
    const name = takeName(event.currentTarget as HTMLFormElement);
    setOpening(true);
    try {
      const start = isFresh ? await deal(opened, setup) : { ...table, at: clock.elapsed() };
      const id = await backendPart('rooms').create(opened, start);
      navigate(hrefOf('room', id));
      writeEntry({ name, invites: true });
    } catch (error) {
      report(error, t.room.notOpened);
      setOpening(false);
    }
  }

  return (
    <form class="stack" onSubmit={open}>
      <p>{t.room.intro}</p>
      <NameField />
      {canGoOn && (
        <fieldset class="choices">
          <legend>{t.room.startFrom}</legend>
          <label>
            <input type="radio" name="start" checked={!isFresh} onChange={() => setFresh(false)} />
            {rich(t.room.thisTable)}
          </label>
          <label>
            <input type="radio" name="start" checked={isFresh} onChange={() => setFresh(true)} />
            {rich(t.room.freshScatter)}
          </label>
        </fieldset>
      )}
      {isFresh && <SetupFields opened={opened} setup={setup} onChange={setSetup} />}
      <button type="submit" class="button primary" aria-busy={isOpening}>
        {isOpening ? t.room.openingRoom : t.room.open}
      </button>
    </form>
  );
}
