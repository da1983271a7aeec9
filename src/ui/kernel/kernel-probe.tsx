// biome-ignore-all lint/suspicious/noArrayIndexKey: a fetch is known by its place in the order
import { type ReactNode, useMemo, useState } from 'react';
import { lineOf } from '../../cuda/kernel/kernel-error.ts';
import type { KernelOutput } from '../../cuda/kernel/run/run.ts';
import type { Trace } from '../../cuda/kernel/run/trace.ts';
import { pixelIn } from '../../draw/kernel-view.ts';
import { callText, resultNames, resultTexts } from '../../draw/walkthrough.ts';
import { counted } from '../../sampler/count-text.ts';
import type { FetchExplanation } from '../../sampler/explanation.ts';
import { valuesOf } from '../../sampler/words.ts';
import { identifiers } from '../../scene/identifiers.ts';
import { bitsText, valueText } from '../../scene/number-text.ts';
import { callArguments } from '../../scene/positions.ts';
import { FetchSteps, NumberTable } from '../probe/fetch-steps.tsx';
import { useScene } from '../state/scene-store.ts';
import { useSummaries } from '../texels/summaries.ts';
import { texels, textureRef } from '../texels/texels.ts';
import { mustBeWhole, NumberField } from '../widgets/number-field.tsx';
import { type Task, useNewest } from '../widgets/use-newest.ts';
import type { Failed, KernelJob } from './kernel-runner.ts';
import { cancellable } from './kernel-runs.ts';
import { useKernel } from './kernel-store.ts';
import { Landings, sitePaint } from './landings.tsx';
import { pinPixel } from './output-input.ts';
import './kernel.css';

interface Probed {
  job: KernelJob;
  output: KernelOutput;
  trace: Trace;
  /** The fetch that is explained. */
  chosen: number;
  explanation?: FetchExplanation;
}

function useProbed(x: number, y: number, wanted: number): Probed | undefined {
  const good = useKernel((state) => state.good);
  const task = useMemo((): Task<Probed> | null => {
    if (!good) return null;
    const { job, result } = good;
    return async (publish, signal) => {
      const pixel = pixelIn(job.scene.kernel, [x, y]);
      const trace = await cancellable<Trace | Failed>(signal, (id) =>
        texels.traceKernel(id, job, job.scene.view.model, pixel),
      );
      if ('kind' in trace) return;
      const chosen = Math.min(wanted, trace.fetches.length - 1);
      const { site, args } = trace.fetches[chosen] ?? {};
      const explanation =
        site &&
        (await texels.explain(
          textureRef(site.texture, site.reading),
          callArguments(site.reading, args),
        ));
      publish({ job, output: result.output, trace, chosen, explanation });
    };
  }, [good, x, y, wanted]);
  return useNewest(task);
}

function Returned({ output: { type, channels }, trace }: Probed): ReactNode {
  const values = valuesOf(trace.words, type);
  const rows = resultNames(channels).map((name, channel) => [
    name,
    valueText(values[channel], type),
    bitsText(trace.words[channel]),
  ]);
  return (
    <NumberTable
      label="Pixel value"
      className="result"
      table={{ head: ['', 'returns', 'bits'], rows }}
    />
  );
}

function Fetches({
  probed,
  onChoose,
}: {
  probed: Probed;
  onChoose(index: number): void;
}): ReactNode {
  const { job, trace, chosen, explanation } = probed;
  const summaries = useSummaries();
  const names = identifiers(job.scene);
  const { count, fetches } = trace;
  if (!explanation) return <p className="probe-part muted">This pixel makes no fetch.</p>;
  const { site } = fetches[chosen];
  return (
    <>
      <div className="probe-part">
        <h3>
          {counted(count, 'fetch', 'fetches')}
          {count > fetches.length && `: the first ${fetches.length}`}
        </h3>
        <div className="traced-fetches">
          {fetches.map(({ site: { reading, texture }, args, words }, index) => (
            <button
              key={index}
              type="button"
              className="quiet"
              aria-current={index === chosen}
              onClick={() => onChoose(index)}
            >
              <strong>{index + 1}</strong>{' '}
              <code>
                {callText(reading.written, names.get(texture.id) ?? '', args)}{' '}
                <span className="muted">= {resultTexts(reading.written, words).join(', ')}</span>
              </code>
            </button>
          ))}
        </div>
      </div>
      <Landings {...{ fetches, chosen, explanation, names }} />
      <h3 className="probe-part">
        Fetch {chosen + 1}, on line {lineOf(job.source, site.span)}
      </h3>
      <div className="stack">
        <FetchSteps
          reading={site.reading}
          explanation={explanation}
          paint={sitePaint(site, summaries)}
        />
      </div>
    </>
  );
}

export default function KernelProbe(): ReactNode {
  const kernel = useScene((scene) => scene.kernel);
  const hover = useKernel((state) => state.hover);
  const failed = useKernel((state) => state.failed);
  const [wanted, setWanted] = useState(0);
  const pixel = hover ?? pixelIn(kernel);
  const probed = useProbed(...pixel, wanted);
  const field = (axis: number, length: number): ReactNode => (
    <NumberField
      label={`Pixel ${'xy'[axis]}`}
      isLive
      value={pixel[axis]}
      problemWith={mustBeWhole(0, length - 1)}
      onChange={(value) => pinPixel(pixelIn(kernel, pixel.with(axis, value)), 'typed')}
    />
  );
  if (failed && (failed.blocked || !probed))
    return <p className="muted">The kernel doesn't run.</p>;
  return (
    <>
      <code className="probe-call">
        x = {field(0, kernel.width)}, y = {field(1, kernel.height)}
      </code>
      <small className="muted">
        {hover
          ? 'Under the pointer: click to pin it.'
          : 'Pinned: click a pixel, use arrow keys, or type.'}
        {failed && ' This is the last kernel that ran.'}
      </small>
      {probed && <Returned {...probed} />}
      {probed && <Fetches probed={probed} onChoose={setWanted} />}
    </>
  );
}
