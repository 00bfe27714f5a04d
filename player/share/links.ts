import { linkPagePath } from '../../schema/pack/site-files.ts';
import { opensAsGift, type Puzzle } from '../../schema/puz/puzzle.ts';
import { backend } from '../backend/connect.ts';
import { absoluteUrl, hrefOf } from '../ui/route.ts';

/**
 * The link to give out for a puzzle of this library. Where the site has one, it is the page that chat programs
 * preview, which by itself opens as a gift whatever has a message or a mystery.
 */
export function linkTo(address: string, asGift?: boolean, puzzle?: Puzzle): string {
  const page = (backend.site || !backend.hasServer) && linkPagePath(address);
  if (!page) return playerLinkTo(address, asGift ?? false);
  const isUsual = asGift === undefined || (puzzle && opensAsGift(puzzle) === asGift);
  return absoluteUrl(isUsual ? page : `${page}#${asGift ? 'gift' : 'play'}`);
}

export function playerLinkTo(address: string, asGift: boolean): string {
  return absoluteUrl(hrefOf(asGift ? 'gift' : 'play', address));
}
