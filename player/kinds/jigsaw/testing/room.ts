import { EventEmitter } from 'node:events';
import { signal } from '@preact/signals';
import { roomRules } from '../../../../schema/kinds/jigsaw/room.ts';
import { createRoomGame } from '../room/room-game.ts';
import { sitDown } from './seat.ts';

/** The real referee and room games, on lines that carry a player's messages only on `deliver`, or `cut` loses them. */
export function openRoom(start) {
  const sockets = [];
  const listener = {
    onChange(change) {
      for (const socket of sockets) socket.emit('update', { changes: [change], motions: [] });
    },
    onTaken() {},
  };
  const referee = roomRules.createReferee([{ table: start }], 0, listener);

  function join(options) {
    const [seat, socket, told] = [sockets.length, new EventEmitter(), []];
    const waiting = [];
    const post = (...message) => waiting.push(message);
    const connection = {
      socket,
      isLive: true,
      isAnswering: true,
      phase: signal({ step: 'live' }),
      hasLostMoves: signal(false),
      request: post,
      send: (name) => name === 'release' && post(name),
      notify: (text) => told.push(text),
    };
    function snapshot() {
      const { table, tidies, number } = referee;
      return { seat, table, tidies, number, elapsed: 0, changes: [], motions: [] };
    }
    const room = { id: `room ${seat}`, opened: { puzzle: {} } };
    const { session, multiplayer } = createRoomGame(room, connection, snapshot());
    sockets.push(socket);
    const save = {};
    const own = {
      ...session,
      notes: () => save.notes,
      keepNotes: (notes) => (save.notes = JSON.parse(JSON.stringify(notes))),
    };
    const line = {
      told,
      deliver() {
        for (const [name, message, onRefused] of waiting.splice(0)) {
          if (!referee[name](seat, message, 0)?.ok) onRefused?.();
        }
      },
      cut() {
        waiting.length = 0;
        referee.release(seat);
        socket.emit('snapshot', snapshot());
      },
      sitAgain: () => ({ ...sitDown(own, { multiplayer, ...options }), ...line }),
    };
    return line.sitAgain();
  }
  return { referee, join };
}
