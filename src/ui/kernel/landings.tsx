import type { ReactNode } from 'react';
import type { FetchSite } from '../../cuda/kernel/program.ts';
import type { TracedFetch } from '../../cuda/kernel/run/trace.ts';
import { paintOf } from '../../draw/display-range.ts';
import { tileOverlay } from '../../draw/overlay.ts';
import type { Paint } from '../../draw/paint.ts';
import { type Picture, pictureCoordinates } from '../../draw/picture.ts';
import { boxShapes, texelBoxes } from '../../draw/probe-marks.ts';
import { label, type Shape } from '../../draw/shapes.ts';
import { OVER_DARK, OVER_LIGHT, PROBE_FILL } from '../../draw/theme.ts';
import { isBlocked } from '../../draw/tiles.ts';
import { pointOf } from '../../draw/viewport.ts';
import type { FetchExplanation } from '../../sampler/explanation.ts';
import { recipeKey } from '../../scene/texels.ts';
import { useTheme } from '../state/theme.ts';
import { type Summaries, useSummaries } from '../texels/summaries.ts';
import { texels, textureRef } from '../texels/texels.ts';
import { CpuTile } from '../views/view-pair.tsx';
import { ShapeCanvas } from '../widgets/canvases.tsx';
import { useKeyed } from '../widgets/use-keyed.ts';
import { type Task, useNewest } from '../widgets/use-newest.ts';
import { landingOf, landingPicture } from './landing-picture.ts';

const SIDE = 140;
const PLOT_HEIGHT = 72;

export function sitePaint({ texture, reading }: FetchSite, summaries: Summaries): Paint {
  const summary = summaries.get(recipeKey(texture));
  return paintOf(texture, reading, summary && !isBlocked(summary) ? summary.ranges : [[0, 1]]);
}

interface LandingsProps {
  fetches: TracedFetch[];
  chosen: number;
  explanation: FetchExplanation;
  names: Map<number, string>;
}

function marksOf(
  { viewport, reading }: Picture,
  own: TracedFetch[],
  props: LandingsProps,
): Shape[] {
  const { fetches, explanation } = props;
  const chosen = fetches[props.chosen];
  const pin = (fetch: TracedFetch): Shape[] => {
    const at = pointOf(viewport, landingOf(fetch));
    const fill = fetch === chosen ? PROBE_FILL : OVER_LIGHT;
    return [
      { kind: 'circle', ...at, radius: 7, fill, stroke: OVER_DARK },
      label(String(fetches.indexOf(fetch) + 1), at, OVER_DARK, { size: 9, bold: true }),
    ];
  };
  const hasChosen = own.includes(chosen);
  return [
    ...(hasChosen ? boxShapes(texelBoxes(viewport, reading, explanation)) : []),
    ...own.filter((fetch) => fetch !== chosen).flatMap(pin),
    ...(hasChosen ? pin(chosen) : []),
  ];
}

function LandingMap({
  own,
  isClose,
  ...props
}: LandingsProps & { own: TracedFetch[]; isClose: boolean }): ReactNode {
  const main = own.find((fetch) => fetch === props.fetches[props.chosen]) ?? own[0];
  const { texture, reading } = main.site;
  const size = { width: SIDE, height: reading.written.extent.length > 1 ? SIDE : PLOT_HEIGHT };
  const paint = sitePaint(main.site, useSummaries());
  const theme = useTheme();
  const cell = { x: 0, y: 0, ...size };
  const picture = landingPicture(main, isClose ? null : own, paint, cell);
  const key = JSON.stringify([picture, recipeKey(texture), theme.text]);
  const task = useKeyed(
    key,
    (): Task<ReactNode> => async (publish) => {
      const coordinates = pictureCoordinates(picture, 1);
      const ref = textureRef(texture, reading);
      const drawn = await texels.draw(ref, coordinates, 'hardware', paint);
      const tile = {
        texture,
        cell,
        caption: null,
        modes: null,
        isCurrent: false,
        content: picture,
      };
      publish(
        <>
          <CpuTile rect={picture.rect} paint={paint} {...drawn} />
          <ShapeCanvas
            {...size}
            shapes={tileOverlay(tile, { theme, grid: true, samples: drawn.content, texels: null })}
          />
        </>,
      );
    },
  );
  const name = props.names.get(texture.id);
  return (
    <div className="landing-map" style={size}>
      {useNewest(task)}
      <ShapeCanvas
        {...size}
        shapes={marksOf(picture, own, props)}
        label={`Where the fetches landed in ${name}${isClose ? ', close up' : ''}`}
      />
    </div>
  );
}

/** For each texture that the pixel read: where its fetches landed, in the whole and close up. */
export function Landings(props: LandingsProps): ReactNode {
  const { fetches, names } = props;
  const ids = [...new Set(fetches.map(({ site }) => site.texture.id))];
  return ids.map((id) => {
    const own = fetches.filter(({ site }) => site.texture.id === id);
    return (
      <figure key={id} className="landings">
        <figcaption>
          <code>{names.get(id)}</code> <small className="muted">· whole, and close up</small>
        </figcaption>
        <LandingMap {...props} own={own} isClose={false} />
        <LandingMap {...props} own={own} isClose />
      </figure>
    );
  });
}
