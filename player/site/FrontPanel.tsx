export function FrontPanel(): null {
  return null;
}
