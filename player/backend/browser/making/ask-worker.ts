import { coded } from '../../../../schema/messages/coded.ts';
import type { Catalogue } from '../../../../schema/pack/catalogue.ts';
import { PlayerError } from '../../../errors.ts';
import type { Step } from '../../backend.ts';
import { startWorker } from '../../start-worker.ts';
import type { Input, Question, Reply, Tasks } from './tasks.ts';

export type MakerCatalogue = Required<Pick<Catalogue, 'maker' | 'assets'>>;

type Result<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

const LOCATION = 'maker';

/** Each task has a worker to itself, since ending it is the only sure way to get a decoded photo's memory back. */
export function askWorker<Name extends keyof Tasks>(
  { maker, assets }: MakerCatalogue,
  task: Name,
  input: Input<Name>,
  onStep?: (step: Step) => void,
): Promise<Result<Name>> {
  const worker = startWorker(maker.worker);
  const urls = { ...inFull(maker), assets: inFull(assets) };
  return new Promise<Result<Name>>((resolve, reject) => {
    function fail(cause: string): void {
      reject(new PlayerError(coded('makerStopped', { cause }), LOCATION));
    }
    worker.onerror = (event) => {
      event.preventDefault();
      if (event.message) fail(event.message);
      else reject(new PlayerError(coded('makerMissing'), LOCATION));
    };
    worker.onmessage = ({ data }: MessageEvent<Reply<Result<Name>>>) => {
      if ('step' in data) onStep?.(data.step);
      else if ('result' in data) resolve(data.result);
      else if ('refusal' in data) reject(new PlayerError(data.refusal, LOCATION));
      else fail(data.fault);
    };
    worker.postMessage({ task, input, urls } satisfies Question<Name>);
  }).finally(() => worker.terminate());
}

/** A worker would take these as relative to its own script. */
function inFull<Urls extends object>(urls: Urls): Urls {
  return Object.fromEntries(
    Object.entries(urls).map(([name, url]) => [name, new URL(url, location.href).href]),
  ) as Urls;
}
