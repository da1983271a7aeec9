import { Fragment, type ReactNode } from 'react';
import { paintOf } from '../../draw/display-range.ts';
import type { Probe } from '../../draw/probes.ts';
import { isBlocked } from '../../draw/tiles.ts';
import { argumentText, callText, fetchName, resultTexts } from '../../draw/walkthrough.ts';
import { identifiers } from '../../scene/identifiers.ts';
import {
  argumentNames,
  isIntegerAxis,
  placeOf,
  probeOf,
  writtenArguments,
} from '../../scene/positions.ts';
import type { WrittenFetch } from '../../scene/reading.ts';
import type { Position } from '../../scene/view-spec.ts';
import { usePage } from '../state/page-store.ts';
import { useShownScene } from '../state/shown-scene.ts';
import { useSummaries } from '../texels/summaries.ts';
import { pinProbe } from '../views/view-actions.ts';
import { mustBeFinite, mustBeWhole, NumberField } from '../widgets/number-field.tsx';
import { FetchSteps } from './fetch-steps.tsx';
import { KeptProbes } from './kept-probes.tsx';
import { probesOf, useExplained } from './use-probes.ts';

const mustBeInt = mustBeWhole(-(2 ** 31), 2 ** 31 - 1);

function Call({
  probe: { texture, spot },
  written,
  name,
}: {
  probe: Probe;
  written: WrittenFetch;
  name: string;
}): ReactNode {
  const args = writtenArguments(written, spot.position, spot.lod);
  const type = (axis: number, value: number): void => {
    const pinned = { position: probeOf(texture), lod: texture.view.lod };
    const typed =
      axis < written.extent.length
        ? { position: pinned.position.with(axis, placeOf(written, axis, value)) as Position }
        : { lod: value };
    pinProbe(texture.id, { ...pinned, ...typed }, 'typed');
  };
  return (
    <code className="probe-call">
      {fetchName(written)}({name}
      {argumentNames(written).map((argument, axis) => (
        <Fragment key={argument}>
          {', '}
          <NumberField
            label={argument}
            isLive
            value={argumentText(written, axis, args[axis])}
            problemWith={isIntegerAxis(written, axis) ? mustBeInt : mustBeFinite}
            onChange={(value) => type(axis, value)}
          />
        </Fragment>
      ))}
      {written.fetch === 'tex2Dgather' && `, ${written.component ?? 0}`})
    </code>
  );
}

/** The probe in a texture's views; a kernel has its own. */
export function TextureProbe(): ReactNode {
  const scene = useShownScene();
  const hover = usePage((page) => page.hover);
  const { explained } = useExplained();
  const [probe] = probesOf(scene, useSummaries(), hover);
  if (!probe) return <p className="muted">There is no texture to probe.</p>;
  const { texture, source } = probe;
  if (isBlocked(source)) {
    return (
      <p>
        <strong>{source.headline}</strong>
        <br />
        {source.detail.replaceAll('`', '')}
      </p>
    );
  }
  const names = identifiers(scene);
  const own = explained.find(({ textureId }) => textureId === texture.id);
  const others = explained.filter((other) => other !== own && own && names.has(other.textureId));
  return (
    <>
      <Call probe={probe} written={source.reading.written} name={names.get(texture.id) ?? ''} />
      <small className="muted">
        {hover
          ? 'Under the pointer: click to pin it.'
          : 'Pinned: drag it, use arrow keys, or type.'}
      </small>
      {others.map(({ textureId, reading: { written }, args, explanation }) => (
        <code key={textureId} className="probe-other">
          {callText(written, names.get(textureId) ?? '', args)} ={' '}
          {resultTexts(written, explanation.words.hardware).join(', ')}
        </code>
      ))}
      {own && <FetchSteps {...own} paint={paintOf(texture, own.reading, source.ranges)} />}
      <KeptProbes
        texture={texture}
        reading={source.reading}
        name={names.get(texture.id) ?? ''}
        own={own}
      />
    </>
  );
}
