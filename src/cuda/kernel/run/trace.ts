import type { FetchSite, Register } from '../program.ts';
import { type Launch, Machine } from './machine.ts';

const MAX_TRACED_FETCHES = 256;

export interface TracedFetch {
  site: FetchSite;
  /** As the kernel wrote them, after conversion to the parameters' types. */
  args: number[];
  /** One for each channel of the returned type. */
  words: Uint32Array;
}

export interface Trace {
  /** The first of the fetches, in order. */
  fetches: TracedFetch[];
  count: number;
  /** What the pixel returned. */
  words: Uint32Array;
}

export async function tracePixel(launch: Launch, x: number, y: number): Promise<Trace> {
  const trace: Trace = { fetches: [], count: 0, words: new Uint32Array(4) };
  const machine = new Machine(launch, (step, memory) => {
    if (step.kind !== 'fetch' || trace.count++ >= MAX_TRACED_FETCHES) return;
    const args = step.args.map((arg) => memory.cell(arg).values[0]);
    const words = Uint32Array.from(step.outs, (out: Register) => memory.cell(out).bits[0]);
    trace.fetches.push({ site: step.site, args, words });
  });
  await machine.run({ left: x, top: y, width: 1, height: 1 }, trace.words);
  return trace;
}
