import { loadDictionary } from '../../../../schema/lists/dictionary.ts';
import { readAsset } from '../../../system/read-asset.ts';

// Run in a process of its own, so that the code is as cold as it is in a new page.
const start = performance.now();
await loadDictionary(readAsset);
process.stdout.write(String(performance.now() - start));
