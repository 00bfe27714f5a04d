export function RoomPage(): null {
  return null;
}
