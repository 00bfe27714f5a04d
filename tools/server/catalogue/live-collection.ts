import { type Door, doorAt, whyClosed } from '../../../schema/api/doors.ts';
import { type Collection, readCollection, stampOfCollection } from '../../manifest/collection.ts';
import { MANIFEST } from '../../manifest/lock-file.ts';
import { HttpError } from '../http/http-error.ts';

/** A library's collection as it is now. It is the same object until the manifest or its lock file changes. */
export class LiveCollection {
  private readonly library: string;
  private reading: { stamp: string; collection: Promise<Collection> } | undefined;

  constructor(library: string) {
    this.library = library;
  }

  current(): Promise<Collection> {
    const stamp = stampOfCollection(this.library);
    if (this.reading?.stamp !== stamp) this.reading = { stamp, collection: readCollection(this.library) };
    return this.reading.collection;
  }

  /** Rejects with the day on which the .puz file at this path opens, if that is yet to come. */
  async checkOpen(path: string): Promise<void> {
    const door = doorOf(await this.current(), path);
    if (door) throw new HttpError(403, whyClosed(door), MANIFEST);
  }
}

/** By the server's clock and time zone. */
export function doorOf(collection: Collection, path: string): Door | undefined {
  return doorAt(Date.now(), collection.placeOf(path)?.opens);
}
