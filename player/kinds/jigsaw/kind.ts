import { t } from '../../ui/language/messages.ts';
import type { PlayerKind } from '../kind.ts';

export const jigsaw: PlayerKind = {
  translateName,
  loadBoard: async () => (await import('./board.tsx')).jigsawBoard,
  loadHelp: async () => (await import('./Help.tsx')).Help,
  loadForm: async () => (await import('./make/form.tsx')).jigsawForm,
  loadRoomPage: async () => (await import('./room/RoomPage.tsx')).RoomPage,
};

function translateName(name: string): string | undefined {
  if (name === 'Jigsaw') return t.jigsaw.label;
  const [, count, rotation] = /^(\d+) pieces(, with rotation)?$/.exec(name) ?? [];
  return count && (rotation ? t.jigsaw.rotatedPiecesName : t.jigsaw.piecesName)({ count: Number(count) });
}
