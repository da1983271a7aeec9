import { type ReactNode, useCallback, useMemo, useRef } from 'react';
import { KERNEL_EXAMPLES } from '../../cuda/kernel/examples/all-examples.ts';
import { openExample } from '../../cuda/kernel/examples/example.ts';
import { kernelPaint } from '../../draw/kernel-paint.ts';
import { outputViewport, pixelIn, pixelMark } from '../../draw/kernel-view.ts';
import { isBlocked } from '../../draw/tiles.ts';
import type { Viewport } from '../../draw/viewport.ts';
import { edit, getScene } from '../state/scene-store.ts';
import { useShownScene } from '../state/shown-scene.ts';
import { useTheme } from '../state/theme.ts';
import { useSummaries } from '../texels/summaries.ts';
import { PaintControls } from '../views/paint-controls.tsx';
import { type Frame, rangeShown } from '../views/shown-tile.ts';
import { ViewModes } from '../views/view-modes.tsx';
import { ViewPair } from '../views/view-pair.tsx';
import type { Marks } from '../views/view-pane.tsx';
import { Guard } from '../widgets/guard.tsx';
import { Menu, MenuItem } from '../widgets/menu.tsx';
import { useSize } from '../widgets/use-size.ts';
import { KernelEditor } from './kernel-editor.tsx';
import { useKernelRuns } from './kernel-runs.ts';
import { editKernel, useKernel } from './kernel-store.ts';
import { LaunchControls } from './launch-controls.tsx';
import { fitOutput, outputInput, pinPixel, pixelAt } from './output-input.ts';
import { blockedTile, outputTile } from './output-tile.ts';
import './kernel.css';

const NO_PICTURE = { headline: 'No picture yet', detail: 'The kernel has an error.' };

function Examples(): ReactNode {
  return (
    <Menu label="Examples">
      {KERNEL_EXAMPLES.map((example) => (
        <MenuItem
          key={example.title}
          onPick={() => {
            useKernel.setState({ playing: null });
            edit((scene) => openExample(scene, example));
          }}
        >
          {example.title}
        </MenuItem>
      ))}
    </Menu>
  );
}

export default function KernelViews(): ReactNode {
  const scene = useShownScene();
  const theme = useTheme();
  const [size, sizeRef] = useSize();
  const cpuFrame = useRef<Frame<Viewport | null>>(undefined);
  const missing = useSummaries((all) => [...all.values()].filter(isBlocked).length);
  const isRunning = useKernelRuns(scene, missing);
  const good = useKernel((state) => state.good);
  const blocked = useKernel(
    ({ failed }) => failed && (failed.blocked ?? (good ? null : NO_PICTURE)),
  );
  const { kernel } = scene;
  const { camera, channel, range, colourMap } = kernel;
  const output = good?.result.output;

  const paint = useMemo(
    () => output && kernelPaint(output, { channel, range, colourMap }),
    [output, channel, range, colourMap],
  );
  const tiles = useMemo(() => {
    if (size && blocked) return [blockedTile(blocked, size)];
    if (!size || !good || !paint) return null;
    const viewport = outputViewport(good.result.output, size, camera);
    return [outputTile(good, { viewport, paint, size, theme })];
  }, [size, blocked, good, paint, camera, theme]);

  const [x, y] = pixelIn(kernel);
  const marks = useCallback<Marks<Viewport | null>>(
    (viewport, samples) => (viewport && samples ? pixelMark(viewport, [x, y]) : []),
    [x, y],
  );

  return (
    <div className="views kernel">
      <div className="toolbar row wrap spread">
        <div className="row wrap">
          <ViewModes />
          <Examples />
        </div>
        <div className="display-controls row wrap">
          {output && paint && (
            <PaintControls
              paint={paint}
              channels={output.channels}
              rangeInView={() => rangeShown(cpuFrame.current?.results[0])}
              onChange={editKernel}
            />
          )}
          <button type="button" className="quiet" onClick={fitOutput}>
            Fit
          </button>
        </div>
      </div>
      <Guard name="The editor">
        <KernelEditor />
      </Guard>
      <LaunchControls isRunning={isRunning} />
      <ViewPair
        {...{ size, sizeRef, marks, tiles }}
        isApproximate={good?.result.isApproximate}
        isStale={isRunning}
        cpuFrameRef={cpuFrame}
        input={
          output && size
            ? outputInput(() => outputViewport(output, size, getScene().kernel.camera))
            : {}
        }
        onProbe={(viewport, point) => viewport && pinPixel(pixelAt(viewport, point))}
      />
    </div>
  );
}
