import type { PlayerKind } from '../kind.ts';

export const jigsaw: PlayerKind = {
  loadBoard: async () => (await import('./board.ts')).jigsawBoard,
  loadHelp: async () => (await import('./Help.tsx')).Help,
  loadForm: async () => (await import('./make/form.tsx')).jigsawForm,
  loadRoomPage: async (room) => (await import('./room/RoomPage.tsx')).loadRoomPage(room),
};
