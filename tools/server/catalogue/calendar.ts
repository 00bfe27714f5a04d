import { basename } from 'node:path';
import { Calendar, TODAY } from '../../../schema/api/calendar.ts';
import type { Place } from '../../../schema/api/collection.ts';
import { cleanName, pathKey, stemOf } from '../../../schema/api/matching.ts';
import type { Day } from '../../../schema/api/responses.ts';
import { type Collection, pathIn } from '../../manifest/collection.ts';
import type { Catalogue, Catalogued, Lookup } from './catalogue.ts';

type Dated = { path: string; opens?: string };

const calendars = new WeakMap<Collection, Calendar<Dated>>();

export function calendarOf(collection: Collection): Calendar<Dated> {
  const calendar =
    calendars.get(collection) ??
    new Calendar(collection.paths.map((path) => ({ path, opens: collection.placeOf(path)?.opens })));
  calendars.set(collection, calendar);
  return calendar;
}

/** As `find`, but "today" is the newest open day. It goes by that puzzle's name, so a site gives it only if listed. */
export async function findOrToday(catalogue: Catalogue, name: string, lookup: Lookup): Promise<Catalogued> {
  if (pathKey(cleanName(name)) !== TODAY) return catalogue.find(name, lookup);
  const todays = calendarOf(await catalogue.collection()).todaysMember(Date.now());
  if (!todays) return catalogue.find(name, lookup);
  const named = await catalogue.find(name, lookup).catch(() => undefined);
  // `play` also finds by title, and "Today" is a likely one.
  return named && pathKey(stemOf(basename(named.file))) === TODAY
    ? named
    : catalogue.find(todays.path, lookup);
}

export async function placeOf(catalogue: Catalogue, found: Catalogued): Promise<Place | undefined> {
  return found.isSample
    ? undefined
    : (await catalogue.collection()).placeOf(pathIn(found.library, found.file));
}

export async function dayOf(catalogue: Catalogue, found: Catalogued): Promise<Day | undefined> {
  const opens = (await placeOf(catalogue, found))?.opens;
  return opens ? calendarOf(await catalogue.collection()).dayOf(opens, Date.now()) : undefined;
}
