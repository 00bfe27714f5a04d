import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import schema from '../../../schema/api/upload-requests.schema.json' with { type: 'json' };
import type { EditAnswer, SettingsAnswer } from '../../../schema/api/uploads.ts';
import type { Requests } from '../../../schema/generated/requests.js';
import type { UploadRequests } from '../../../schema/generated/upload-requests.js';
import { factsOf, loadMaker } from '../../../schema/kinds/kinds.ts';
import { DEDICATION_KEYS } from '../../../schema/make/maker.ts';
import type { Order, Result } from '../../../schema/make/recipe.ts';
import { type Settings, settingsOf } from '../../../schema/make/revise.ts';
import { coded, warned, warningsOf } from '../../../schema/messages/coded.ts';
import type { Puzzle } from '../../../schema/puz/puzzle.ts';
import { editFile } from '../../commands/edit/edit.ts';
import { SourceNeededError } from '../../commands/edit/outcome.ts';
import { openExisting } from '../../library/open.ts';
import { STATE_FOLDER } from '../../library/state.ts';
import { fileSource } from '../../system/file-source.ts';
import { type Catalogued, mayChange } from '../catalogue/catalogue.ts';
import { HttpError, schemaOf } from '../http/requests.ts';
import { perMinute } from '../limits.ts';
import { planInstall } from './install-plan.ts';
import type { UploadContext } from './make-upload.ts';
import { labelOf } from './order.ts';
import { receive } from './receive.ts';
import type { SourceFile } from './workers.ts';

type AtPuzzle = { Params: Requests['puzzlePath'] };

/** Editing a puzzle in the page. An edit is one swap of files and safe to repeat, so it needs no place in the queue. */
export function editRoutes(app: FastifyInstance, context: UploadContext): void {
  const { catalogue, inbox, limits, visitors } = context;
  const params = schemaOf('puzzlePath');

  async function findOwn(
    request: FastifyRequest<AtPuzzle>,
    reply: FastifyReply,
  ): Promise<Catalogued | undefined> {
    const found = await catalogue.find(request.params.address, { lately: true });
    return mayChange(visitors.identify(request, reply), found) ? found : undefined;
  }

  app.get<AtPuzzle>(
    '/api/puzzles/:address/settings',
    { schema: { params } },
    async (request, reply): Promise<SettingsAnswer> => {
      const own = await findOwn(request, reply);
      if (!own) return {};
      return { options: settingsOf(await openExisting(own.file), await loadMaker(own.puzzle.kind)) };
    },
  );

  app.post<AtPuzzle & { Querystring: UploadRequests['editQuery'] }>(
    '/api/puzzles/:address/edits',
    {
      config: perMinute(limits.uploadsPerMinute),
      schema: { params, querystring: schema.properties.editQuery },
    },
    async (request, reply): Promise<EditAnswer> => {
      const own = await findOwn(request, reply);
      if (!own) throw new HttpError(403, coded('notYoursToEdit'));
      const changes = readChanges(request.query.changes);
      checkLengths(changes, own.puzzle);
      return receive(context, request, async (file, bytes) => {
        const label = labelOf(request.query);
        if (bytes === 0 && request.query.file) throw new HttpError(422, coded('emptyFile', { file: label }));
        const upload = bytes > 0 ? { path: inbox.pathOf(file), label } : undefined;
        // While the file was arriving, the puzzle may have been renamed or removed.
        const latest = await catalogue.find(own.address);
        const answer = await editOwn(context, latest, {
          changes,
          upload,
          isOwner: visitors.isOwner(request),
        });
        await inbox.remove(file);
        return answer;
      });
    },
  );
}

function readChanges(json = '{}'): Settings {
  try {
    const changes: unknown = JSON.parse(json);
    if (changes instanceof Object && !Array.isArray(changes)) return changes as Settings;
  } catch {
    // Refused below.
  }
  throw new HttpError(400, '"changes" must be a JSON object, such as {"title":"Tom"}.');
}

/** An upload's limits. A longer text that a puzzle has from the command line may stay as it is. */
function checkLengths(changes: Settings, puzzle: Puzzle): void {
  for (const key of DEDICATION_KEYS) {
    const text = changes[key];
    const { maxLength } = schema.properties.order.properties[key];
    if (typeof text === 'string' && text !== puzzle[key] && [...text].length > maxLength)
      throw new HttpError(400, coded('textTooLong', { key, limit: maxLength }));
  }
}

async function editOwn(
  context: UploadContext,
  { address, file, puzzle }: Catalogued,
  { changes, upload, isOwner }: { changes: Settings; upload: SourceFile | undefined; isOwner: boolean },
): Promise<EditAnswer> {
  async function makeAgain({ source: remembered, ...order }: Order): Promise<Result> {
    // The file that a puzzle was made from is the owner's own, and so is its path.
    const source =
      upload ??
      (isOwner && remembered?.path ? { path: remembered.path, label: remembered.label } : undefined);
    if (!source && !order.list)
      throw new SourceNeededError(coded('sourceNeeded', { source: factsOf(puzzle.kind).source }));
    const made = await context.workers.run({ work: 'make', source, order });
    await context.ensureSpace(planInstall(made).bytes);
    return made;
  }

  // Without its path, which would be remembered as the puzzle's source.
  const source = upload && { label: upload.label, read: fileSource(upload.path, upload.label).read };
  const { crop } = changes;
  if (crop instanceof Object && (!upload || Object.values(crop).some((share) => share > 1)))
    throw new HttpError(400, 'A part of the picture is given in shares from 0 to 1, along with the picture.');
  const edit = { source, changes, cropIsInShares: true };
  const edited = await editFile(file, edit, makeAgain).catch((error: unknown) => {
    if (!(error instanceof SourceNeededError)) throw error;
    const type = factsOf(puzzle.kind).source;
    throw new HttpError(422, coded('sourceNeeded', { source: type }));
  });
  // A site learns of the edit here, and counts the space that it takes.
  await context.catalogue.find(address);
  const told = warningsOf(edited).filter(({ message }) => isOwner || !message.includes(STATE_FOLDER));
  return { ...warned(told), newLeaderboard: edited.newLeaderboard };
}
