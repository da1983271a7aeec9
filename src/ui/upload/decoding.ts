import { proxy, type Remote, wrap } from 'comlink';
import type { DecodeWorker } from './decode-worker.ts';
import { type RawQuestion, setUploads, useUploads } from './upload-store.ts';

type Decode<T> = (decoder: Remote<DecodeWorker>) => Promise<T>;

/** Each job has a worker of its own: ending it is what cancels, and what frees a codec's memory. */
export async function inDecoder<T>(decode: Decode<T>, signal?: AbortSignal): Promise<T> {
  const worker = new Worker(new URL('./decode-worker.ts', import.meta.url), { type: 'module' });
  const stopped = new Promise<never>((_, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason));
    worker.onerror = () => reject(new Error("The file reader couldn't start. Reload the page."));
  });
  try {
    return await Promise.race([decode(wrap<DecodeWorker>(worker)), stopped]);
  } finally {
    worker.terminate();
  }
}

interface Load<T> {
  label: string;
  decode(decoder: Remote<DecodeWorker>, onProgress: (share: number) => void): Promise<T>;
  /** Changes the scene, as its last step. It can't be cancelled. */
  use(result: T): Promise<void> | void;
}

let queue = Promise.resolve();

/** Runs loads one at a time, showing their progress, and a refusal if there is one. */
export function runLoad<T>(load: Load<T>): Promise<void> {
  queue = queue.then(() => run(load));
  return queue;
}

async function run<T>({ label, decode, use }: Load<T>): Promise<void> {
  const job = new AbortController();
  const cancel = (): void => job.abort();
  const onProgress = (progress: number): void => {
    const { loading } = useUploads.getState();
    if (loading?.cancel === cancel) setUploads({ loading: { ...loading, progress } });
  };
  setUploads({ refusal: null, loading: { label: `Reading ${label}`, progress: 0, cancel } });
  try {
    const result = await inDecoder((decoder) => decode(decoder, proxy(onProgress)), job.signal);
    setUploads({ loading: { label: `Storing ${label}`, progress: 1, cancel: null } });
    await use(result);
  } catch (error) {
    if (!job.signal.aborted) refuse((error as Error).message);
  }
  setUploads({ loading: null });
}

export function refuse(message: string, question?: RawQuestion): void {
  setUploads({ refusal: { message, question } });
}
