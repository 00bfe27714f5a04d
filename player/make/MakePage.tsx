export function MakePage(): null {
  return null;
}
