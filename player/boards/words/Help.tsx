export function Help(): null {
  return null;
}
