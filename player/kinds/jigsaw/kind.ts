import type { JigsawPuzzle } from '../../../schema/puz/puzzle.ts';
import type { PlayerKind } from '../kind.ts';

export const jigsaw: PlayerKind = {
  loadBoard: async (_readAsset, puzzle: JigsawPuzzle) => (await import('./board.ts')).loadJigsawBoard(puzzle),
  loadHelp: async () => (await import('./Help.tsx')).Help,
  loadForm: async () => (await import('./make/form.tsx')).jigsawForm,
  loadRoomPage: async (room) => (await import('./room/RoomPage.tsx')).loadRoomPage(room),
};
