import type { VNode } from 'preact';
import { hrefOf } from '../../../shell/route.ts';
import type { Connection } from './connection.ts';

/** Says over the table what is wrong with the connection, or why a piece went back. It is empty while all is well. */
export function Banner({ connection, hasJoined }: { connection: Connection; hasJoined: boolean }): VNode {
  const phase = connection.phase.value;
  const text = textOf(connection, hasJoined);
  return (
    <div class="room-banner" role="status">
      {text && (
        <div class={`card ${phase.step}`}>
          <p>{text}</p>
          {phase.step === 'ended' &&
            (phase.final ? (
              <a class="button" href={hrefOf('gallery')}>
                See the puzzles
              </a>
            ) : (
              <button type="button" class="button primary" onClick={() => connection.open()}>
                Join again
              </button>
            ))}
        </div>
      )}
    </div>
  );
}

function textOf(
  { phase: { value: phase }, isSlow, notice }: Connection,
  hasJoined: boolean,
): string | undefined {
  if (phase.step === 'ended') return phase.message;
  if (phase.step === 'connecting') return hasJoined ? 'Connection lost. Reconnecting…' : 'Joining the room…';
  return isSlow.value ? 'Waiting for the network…' : notice.value;
}
