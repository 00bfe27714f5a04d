/** Runs beside the player on a static site. Not a module, so that it also runs where modules are refused. */
import { apologise } from './apologise.ts';

if (location.protocol === 'file:') {
  apologise(
    'This puzzle cannot open',
    'This folder is a web site: put it on a web host to play it. For one file that opens with a double-click, export with --out gift.html.',
  );
}
