import { resolve } from 'node:path';
import { type Selectable, type SelectQueryBuilder, sql } from 'kysely';
import { cleanName, pathKey, searchTerms, stemOf } from '../../../schema/api/matching.ts';
import type { Landing } from '../../../schema/api/responses.ts';
import type { LibraryPuzzle } from '../../library/open.ts';
import { HttpError } from '../http/http-error.ts';
import { randomToken, type Visitor } from '../http/visitors.ts';
import { describe, scanLibrary } from '../site/scan.ts';
import type { Store } from '../store/store.ts';
import type { Tables } from '../store/tables.ts';
import {
  type Catalogue,
  type Catalogued,
  PAGE_SIZE,
  type Page,
  type PageQuery,
  pageOf,
  type Upload,
} from './catalogue.ts';
import { PuzzleFiles } from './puzzle-files.ts';

export type PuzzleRow = Selectable<Tables['puzzles']>;
type Rows = SelectQueryBuilder<Tables, 'puzzles', PuzzleRow>;
type Listed = Catalogued & { listed: boolean };

/** A link on its own, or at the end of a pasted address. */
const LINK = /(?:^|#\/play\/)([0-9a-f]{32})(?:$|[/?])/;

/**
 * `serve`'s catalogue. A puzzle is reached by its random link, and by name or search only once it is listed.
 * Visitors' pages come from the database, so their cost does not grow with the library.
 */
export class SiteCatalogue implements Catalogue {
  private readonly files: PuzzleFiles;
  private readonly store: Store;
  private scanning: Promise<void> | undefined;

  constructor(library: string, store: Store) {
    this.files = new PuzzleFiles(library);
    this.store = store;
  }

  async landing(): Promise<Landing> {
    return {};
  }

  page(query: PageQuery): Promise<Page<Listed>> {
    return this.select(query, (rows) => rows.where('listed', '=', 1));
  }

  /** What a visitor may list and delete: their own uploads or, for the owner, the whole folder as it is now. */
  async managedBy({ id, isOwner }: Visitor, query: PageQuery): Promise<Page<Listed>> {
    if (!isOwner) return this.select(query, (rows) => rows.where('maker', '=', id));
    this.scanning ??= scanLibrary(this.files, this.store).finally(() => {
      this.scanning = undefined;
    });
    await this.scanning;
    return this.select(query, (rows) => rows);
  }

  async open(name: string): Promise<Catalogued> {
    const typed = cleanName(name);
    const link = typed.match(LINK)?.[1];
    const row = await this.row((rows) =>
      link
        ? rows.where('link', '=', link)
        : rows
            .where('name', '=', pathKey(stemOf(typed)))
            .where('listed', '=', 1)
            .where('present', '=', 1),
    );
    return catalogued(row, await this.files.read(row.file));
  }

  async find(address: string): Promise<Catalogued> {
    const row = await this.rowOf(address);
    return catalogued(row, await this.files.recall(row.file));
  }

  rowOf(link: string): Promise<PuzzleRow> {
    return this.row((rows) => rows.where('link', '=', link));
  }

  async admit(file: string, { maker, listed, bytes }: Upload): Promise<string> {
    const path = this.files.pathOf(resolve(this.files.library, file));
    const upload = {
      ...describe(path, await this.files.read(path)),
      maker,
      bytes,
      listed: listed ? 1 : 0,
    } as const;
    const { link } = await this.store.write(async (db) => {
      await db
        .insertInto('puzzles')
        .values({ ...upload, link: randomToken() })
        // A scan may have met the file first. A repeat must not undo what its maker has chosen since.
        .onConflict((conflict) =>
          conflict.column('file').doUpdateSet(upload).where('puzzles.maker', 'is', null),
        )
        .execute();
      return db.selectFrom('puzzles').select('link').where('file', '=', path).executeTakeFirstOrThrow();
    });
    return link;
  }

  /** An unlisted puzzle and one that never was get the same answer. */
  private async row(narrow: (rows: Rows) => Rows): Promise<PuzzleRow> {
    const row = await this.store.read((db) =>
      narrow(db.selectFrom('puzzles').selectAll()).executeTakeFirst(),
    );
    if (row) return row;
    throw new HttpError(
      404,
      'This site has no such puzzle. The link may be cut short, or the puzzle deleted.',
      'Load',
    );
  }

  private async select({ search, page }: PageQuery, narrow: (rows: Rows) => Rows): Promise<Page<Listed>> {
    const rows = await this.store.read((db) => {
      let query = narrow(db.selectFrom('puzzles').selectAll()).where('present', '=', 1);
      for (const term of searchTerms(search))
        query = query.where(
          sql<boolean>`search_text like ${`%${term.replace(/[!%_]/g, '!$&')}%`} escape '!'`,
        );
      return query
        .orderBy('modified', 'desc')
        .orderBy('link', 'desc')
        .limit(PAGE_SIZE + 1)
        .offset((page - 1) * PAGE_SIZE)
        .execute();
    });
    const { items, hasMore } = pageOf(rows);
    const sound = await this.files.recallSound(items.map(({ file }) => file));
    const puzzles = items.flatMap((row) => {
      const puzzle = sound.get(row.file);
      return puzzle ? [{ ...catalogued(row, puzzle), listed: row.listed === 1 }] : [];
    });
    return { items: puzzles, hasMore };
  }
}

function catalogued({ link }: PuzzleRow, puzzle: LibraryPuzzle): Catalogued {
  return { ...puzzle, address: link, link };
}
