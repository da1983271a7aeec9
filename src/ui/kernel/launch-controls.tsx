// biome-ignore-all lint/suspicious/noArrayIndexKey: a slider keeps its place while it is renamed
import { type ReactNode, useEffect, useRef } from 'react';
import { addSlider, advance } from '../../scene/kernel-sliders.ts';
import { MAX_KERNEL_SIDE, MAX_SLIDERS } from '../../scene/kernel-spec.ts';
import { edit, look, useScene } from '../state/scene-store.ts';
import { mustBeWhole, NumberField } from '../widgets/number-field.tsx';
import { editKernel, useKernel } from './kernel-store.ts';
import { SliderControl } from './slider-control.tsx';

/** How long a playing slider takes from one end to the other. */
const SWEEP_MS = 5000;
/** A slow kernel plays slowly rather than in leaps. */
const LONGEST_STEP_MS = 250;

/** Moves the playing slider on whenever the last picture is done. */
function usePlayback(isRunning: boolean): void {
  const playing = useKernel((state) => state.playing);
  const last = useRef(0);
  useEffect(() => {
    if (playing === null || isRunning) return;
    let frame = requestAnimationFrame(function step(now) {
      const elapsed = Math.min(now - last.current, LONGEST_STEP_MS);
      last.current = now;
      look(
        ({ kernel }) =>
          kernel.sliders[playing] && advance(kernel.sliders[playing], elapsed / SWEEP_MS),
      );
      frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing, isRunning]);
}

/** The output's size, and the sliders. */
export function LaunchControls({ isRunning }: { isRunning: boolean }): ReactNode {
  const kernel = useScene((scene) => scene.kernel);
  usePlayback(isRunning);
  const side = (name: 'width' | 'height'): ReactNode => (
    <NumberField
      label={`Output ${name}`}
      value={kernel[name]}
      problemWith={mustBeWhole(1, MAX_KERNEL_SIDE)}
      onChange={(length) => editKernel({ [name]: length })}
    />
  );
  return (
    <div className="launch-controls row wrap">
      <div className="row">
        <code>width</code> {side('width')} <code>height</code> {side('height')}
      </div>
      {kernel.sliders.map((slider, index) => (
        <SliderControl key={index} {...{ slider, index }} />
      ))}
      <button
        type="button"
        disabled={kernel.sliders.length >= MAX_SLIDERS}
        onClick={() => edit(addSlider)}
      >
        Add slider
      </button>
    </div>
  );
}
