import type { ResultType } from '../sampler/descriptor.ts';
import type { Coordinates } from '../sampler/fetches.ts';
import { argumentArray, argumentNames, callCoordinates, coordinateAt } from '../scene/positions.ts';
import type { Reading } from '../scene/reading.ts';
import type { Position } from '../scene/view-spec.ts';
import { sampledRange, spanOf } from './display-range.ts';
import { curve, curveKey, valueAxis } from './plot.ts';
import { type Ink, label, type Shape } from './shapes.ts';
import type { Theme } from './theme.ts';

/** `count` fetches, evenly spread from one end of a line to the other. */
export function profileCoordinates(
  reading: Reading,
  [from, to]: readonly Position[],
  lod: number,
  count: number,
): Coordinates {
  const { written } = reading;
  const args = argumentNames(written).map((name, axis) => ({
    per: 'sample' as const,
    values: argumentArray(name, count).map((_, index) =>
      name === 'lod'
        ? lod
        : coordinateAt(
            written,
            axis,
            from[axis] + ((to[axis] - from[axis]) * (index + 0.5)) / count,
          ),
    ),
  }));
  return callCoordinates(reading, { width: count, height: 1, args });
}

/** The picked channel may be left over from a format that had more. */
export function plottedChannel(picked: number | null, { written }: Reading): number {
  return picked !== null && picked < written.returns.channels ? picked : 0;
}

/** The words that each back end returned along a line. */
export interface Profile {
  count: number;
  type: ResultType;
  names: { gpu: string; cpu: string };
  gpu: Uint32Array | null;
  cpu: Uint32Array;
  ideal: Uint32Array;
}

export function profileShapes(
  profile: Profile,
  channel: number,
  size: { width: number; height: number },
  theme: Theme,
): Shape[] {
  const { count, type, names } = profile;
  // The widest goes first, so that equal curves all show.
  const entries: { name: string; words: Uint32Array | null; ink: Ink }[] = [
    { name: names.gpu, words: profile.gpu, ink: { stroke: '#f2b600', lineWidth: 6 } },
    { name: names.cpu, words: profile.cpu, ink: { stroke: theme.curve, lineWidth: 2 } },
    {
      name: 'Ideal',
      words: profile.ideal,
      ink: { stroke: theme.text, lineWidth: 1, dash: [4, 3] },
    },
  ];
  const curves = entries.flatMap(({ words, ...rest }) =>
    words ? [{ ...rest, samples: { width: count, height: 1, words } }] : [],
  );
  const rect = { x: 50, y: 1, width: size.width - 52, height: size.height - 20 };
  const plot = {
    rect,
    range: spanOf(curves.map(({ samples }) => sampledRange(samples, type, [channel]))),
  };
  const y = size.height - 8;
  return [
    ...valueAxis(plot, theme, true),
    {
      kind: 'clip',
      rect,
      shapes: curves.map(({ samples, ink }) => curve(plot, samples, type, channel, ink)),
    },
    label('A', { x: rect.x + 4, y }, theme.text, { bold: true }),
    label('B', { x: rect.x + rect.width - 4, y }, theme.text, { bold: true }),
    ...curveKey(curves, rect.x + 24, y, theme),
  ];
}
