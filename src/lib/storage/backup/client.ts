import { fail } from '../../engine/result';
import type { Progress } from './file';
import type { Jobs } from './jobs';

type Outcome<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;

const FAILED = fail('failed', 'The app could not finish this. Reload it and try again.');

/** Does one job at a time in a worker of its own. After `stop`, a running job never settles. */
export class BackupClient {
  #worker: Worker | undefined;

  run<Name extends keyof Jobs>(
    name: Name,
    input: Parameters<Jobs[Name]>[0],
    onProgress: Progress,
  ): Promise<Outcome<Name> | typeof FAILED> {
    return new Promise<Outcome<Name>>((resolve, reject) => {
      this.#worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      this.#worker.onmessage = ({ data }: MessageEvent<number | Outcome<Name>>) =>
        typeof data === 'number' ? onProgress(data) : resolve(data);
      this.#worker.onerror = this.#worker.onmessageerror = reject;
      this.#worker.postMessage({ name, input });
    }).catch(() => {
      this.stop();
      return FAILED;
    });
  }

  stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
