// For tests that import the player's modules without starting it.
import { loadLanguage } from '../ui/language/messages.ts';

await loadLanguage('en');
