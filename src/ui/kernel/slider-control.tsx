import type { ReactNode } from 'react';
import { sliderNameProblem } from '../../scene/kernel-sliders.ts';
import { MAX_SLIDER_NAME_LENGTH, type Slider } from '../../scene/kernel-spec.ts';
import { float32Text } from '../../scene/number-text.ts';
import { reportProblem } from '../state/notices.ts';
import { edit, getScene } from '../state/scene-store.ts';
import { Menu, MenuItem } from '../widgets/menu.tsx';
import { mustBeFinite, NumberField } from '../widgets/number-field.tsx';
import { useKernel } from './kernel-store.ts';

interface SliderProps {
  slider: Slider;
  index: number;
}

/** A power of ten, so that a drag gives short numbers. */
const stepOf = ({ min, max }: Slider): number => 10 ** Math.floor(Math.log10((max - min) / 100));

function change(index: number, fields: Partial<Slider>, merge?: string): void {
  edit(({ kernel }) => Object.assign(kernel.sliders[index] ?? {}, fields), merge);
}

function Settings({ slider: { name, min, max }, index }: SliderProps): ReactNode {
  const rename = (field: HTMLInputElement): void => {
    const wanted = field.value.trim();
    if (wanted === name) return;
    const problem = sliderNameProblem(getScene(), wanted);
    if (problem) reportProblem(problem);
    else change(index, { name: wanted });
    field.value = problem ? name : wanted;
  };
  const ordered = (low: number, high: number): string | null =>
    mustBeFinite(low) ?? mustBeFinite(high) ?? (low < high ? null : 'the range must run upwards.');
  const remove = (): void => {
    useKernel.setState({ playing: null });
    edit(({ kernel }) => kernel.sliders.splice(index, 1));
  };
  return (
    <div className="slider-settings stack">
      <label className="row">
        Name
        <input
          defaultValue={name}
          maxLength={MAX_SLIDER_NAME_LENGTH}
          spellCheck={false}
          onBlur={({ target }) => rename(target)}
          onKeyDown={({ key, currentTarget }) => key === 'Enter' && rename(currentTarget)}
        />
      </label>
      <p className="row">
        From
        <NumberField
          label="Slider from"
          value={min}
          problemWith={(value) => ordered(value, max)}
          onChange={(value) => change(index, { min: value })}
        />
        to
        <NumberField
          label="Slider to"
          value={max}
          problemWith={(value) => ordered(min, value)}
          onChange={(value) => change(index, { max: value })}
        />
      </p>
      <MenuItem onPick={remove}>Remove slider</MenuItem>
    </div>
  );
}

export function SliderControl({ slider, index }: SliderProps): ReactNode {
  const { name, min, max, value } = slider;
  const isPlaying = useKernel(({ playing }) => playing === index);
  const set = (to: number): void => {
    if (isPlaying) useKernel.setState({ playing: null });
    change(index, { value: to }, `slider ${index}`);
  };
  return (
    <div className="row slider">
      <Menu className="quiet" label={<code>{name}</code>}>
        <Settings {...{ slider, index }} />
      </Menu>
      <input
        type="range"
        aria-label={name}
        {...{ min, max, value }}
        step={stepOf(slider) || 'any'}
        onChange={({ target }) => set(target.valueAsNumber)}
      />
      <NumberField label={`Value of ${name}`} value={float32Text(value)} onChange={set} />
      <button
        type="button"
        className="play"
        aria-label={`${isPlaying ? 'Pause' : 'Play'} ${name}`}
        onClick={() => useKernel.setState({ playing: isPlaying ? null : index })}
      >
        {isPlaying ? '❚❚' : '▶'}
      </button>
    </div>
  );
}
