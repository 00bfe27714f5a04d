export function SitePage(): null {
  return null;
}
