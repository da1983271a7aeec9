// biome-ignore-all lint/suspicious/noArrayIndexKey: a place in the list keeps its canvas
import { createContext, type ReactNode, type Ref, use, useState } from 'react';
import type { Point } from '../../draw/shapes.ts';
import { isBlocked } from '../../draw/tiles.ts';
import { MODEL_NAMES } from '../../draw/walkthrough.ts';
import { MODELS } from '../../sampler/fetches.ts';
import { edit, useScene } from '../state/scene-store.ts';
import { PixelCanvas } from '../widgets/canvases.tsx';
import { Select } from '../widgets/select.tsx';
import type { Size } from '../widgets/use-size.ts';
import { DifferencePane } from './difference-pane.tsx';
import { gpuCanvas, useGpu } from './gpu-store.ts';
import { Legend } from './legend.tsx';
import type { CpuPainted, Frame, ShownTile } from './shown-tile.ts';
import { useCpuFrame, useGpuFrame } from './use-frames.ts';
import type { ViewInput } from './use-gestures.ts';
import { type Marks, placed, ViewPane } from './view-pane.tsx';
import './views.css';
import './difference.css';

const GPU_MODE_OPTIONS = [
  { value: 'exact', label: 'CUDA arithmetic' },
  { value: 'native', label: "Your GPU's sampler" },
] as const;

const MODEL_OPTIONS = MODELS.map((value) => ({ value, label: MODEL_NAMES[value] }));

/** The panes besides the CPU reference. Present mode and an embed show only those that are chosen. */
export const ShowsGpu = createContext(true);
export const ShowsThirdPane = createContext(true);

export function CpuTile({ rect, content, pixels }: CpuPainted): ReactNode {
  return (
    <PixelCanvas
      width={content.width}
      height={content.height}
      pixels={pixels}
      style={placed(rect)}
    />
  );
}

const mountGpuCanvas = (element: HTMLElement | null): void => element?.replaceChildren(gpuCanvas);

export interface ViewPairProps<Data> {
  /** From `useSize`: both views have this size. */
  size: Size | null;
  sizeRef: Ref<HTMLDivElement>;
  /** Both views draw again when this array changes. Null keeps the last picture. */
  tiles: readonly ShownTile<Data>[] | null;
  /** Newer tiles are on their way. */
  isStale?: boolean;
  /** The CPU reference is in the corner where it isn't bit-exact. */
  isApproximate?: boolean;
  /** Drawn over both views. */
  marks: Marks<Data>;
  input: ViewInput;
  /** Probes exactly the sample whose centre is at this point. */
  onProbe(data: Data, point: Point): void;
  /** Picks the tile that the legend is for; the first by default. */
  isMain?(data: Data): boolean;
  /** Hears of each picture of the CPU reference, as it is shown. */
  cpuFrameRef?: { current: Frame<Data> | undefined };
  /** A third pane. */
  children?: ReactNode;
}

/** The GPU view, the CPU reference, and their difference. */
export function ViewPair<Data>(props: ViewPairProps<Data>): ReactNode {
  const { size, tiles, marks, input } = props;
  const model = useScene(({ view }) => view.model);
  const gpuMode = useScene(({ view }) => view.gpuMode);
  const status = useGpu((state) => state.status);
  const [isEnlarged, setEnlarged] = useState(false);
  const cpu = useCpuFrame(tiles, model);
  const showsGpu = use(ShowsGpu);
  const third = use(ShowsThirdPane) && props.children;
  const gpu = useGpuFrame(showsGpu ? tiles : null, gpuMode, size);
  if (props.cpuFrameRef) props.cpuFrameRef.current = cpu;

  const isCurrent = (frame: Frame<Data> | undefined, setting: string): boolean =>
    !props.isStale && frame?.tiles === tiles && frame.setting === setting && frame.isFinished;
  const [isCpuDone, isGpuDone] = [isCurrent(cpu, model), isCurrent(gpu, gpuMode)];
  const noGpu = status?.kind === 'unable' ? { headline: 'No GPU view', detail: status.why } : null;
  const isNative = gpuMode === 'native' && status?.kind === 'ready';
  const main =
    cpu?.results[
      Math.max(
        cpu.tiles.findIndex(({ data }) => props.isMain?.(data)),
        0,
      )
    ];
  const models = props.isApproximate
    ? MODEL_OPTIONS.with(0, { value: 'hardware', label: 'H100, approximate' })
    : MODEL_OPTIONS;

  const legend = main && !isBlocked(main) && <Legend paint={main.paint} />;
  const cpuPane = (
    <ViewPane
      title="CPU reference"
      control={
        <Select
          label="CPU model"
          isQuiet
          options={models}
          value={model}
          onChange={(value) => edit(({ view }) => Object.assign(view, { model: value }))}
        />
      }
      frame={cpu}
      isBusy={!isCpuDone}
      sizeRef={props.sizeRef}
      {...{ size, marks, input }}
    >
      {cpu?.results.map(
        (result, index) => !isBlocked(result) && <CpuTile key={index} {...result} />,
      )}
    </ViewPane>
  );
  if (!showsGpu)
    return (
      <div className="view-pair solo">
        {cpuPane}
        {third}
        {legend}
      </div>
    );

  return (
    <div className={isEnlarged ? 'view-pair enlarged' : 'view-pair'}>
      <ViewPane
        title="GPU view"
        control={
          <Select
            label="GPU mode"
            isQuiet
            options={GPU_MODE_OPTIONS}
            value={gpuMode}
            onChange={(value) => edit(({ view }) => Object.assign(view, { gpuMode: value }))}
          />
        }
        frame={gpu}
        isBusy={!noGpu && !isGpuDone}
        blocked={noGpu}
        notes={isNative ? [status.renderer, ...(gpu?.standIns ?? [])] : []}
        {...{ size, marks, input }}
      >
        <div className="gpu-canvas" ref={mountGpuCanvas} hidden={!gpu} style={size ?? undefined} />
      </ViewPane>
      {cpuPane}
      {!isEnlarged && third}
      <DifferencePane
        cpu={isCpuDone ? cpu : undefined}
        gpu={isGpuDone ? gpu : undefined}
        hasGpu={!noGpu}
        isEnlarged={isEnlarged}
        onEnlarge={setEnlarged}
        onProbe={props.onProbe}
        size={size}
      >
        {legend}
      </DifferencePane>
    </div>
  );
}
