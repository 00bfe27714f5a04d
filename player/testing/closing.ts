import { wrap } from 'idb';

/** Runs `play` and closes the tab before the database has taken any of it. Resolves to what `play` gave. */
export async function closeBeforeSaving(browser, tab, play) {
  await browser.finishWrites();
  const database = await wrap(browser.indexedDB.open('puzzle-tools'));
  const [keys, values] = [await database.getAllKeys('shelves'), await database.getAll('shelves')];
  // The next transactions wait behind this one, and are undone afterwards, as a closing page's are.
  let isHeld = true;
  const { store } = database.transaction('shelves', 'readwrite');
  const hold = (async () => {
    while (isHeld) await store.count();
  })();
  const result = await play();
  await tab.close();
  isHeld = false;
  await hold;
  const undoing = database.transaction('shelves', 'readwrite');
  await Promise.all([...keys.map((key, index) => undoing.store.put(values[index], key)), undoing.done]);
  database.close();
  return result;
}
