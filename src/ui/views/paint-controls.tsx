import type { ReactNode } from 'react';
import type { Range } from '../../draw/display-range.ts';
import type { Paint } from '../../draw/paint.ts';
import { CHANNEL_NAMES } from '../../sampler/formats.ts';
import { rangeTexts } from '../../scene/number-text.ts';
import { COLOUR_MAPS, type TextureView } from '../../scene/view-spec.ts';
import { Menu, MenuItem } from '../widgets/menu.tsx';
import { NumberField } from '../widgets/number-field.tsx';
import { Select } from '../widgets/select.tsx';

type Display = Pick<TextureView, 'channel' | 'range' | 'colourMap'>;

const ALL = -1;

interface PaintControlsProps {
  /** As it is shown now. */
  paint: Paint;
  channels: number;
  rangeInView(): Range | null;
  onChange(change: Partial<Display>): void;
}

/** Channel, display range and colour map. */
export function PaintControls({
  paint,
  channels,
  rangeInView,
  onChange,
}: PaintControlsProps): ReactNode {
  const [low, high] = rangeTexts(paint.range);
  const channelOptions = CHANNEL_NAMES.slice(0, channels).map((name, value) => ({
    value,
    label: `.${name} (${'RGBA'[value]})`,
  }));
  const fitView = (): void => {
    const range = rangeInView();
    if (range) onChange({ range: [...range] });
  };
  return (
    <>
      {channels > 1 && (
        <Select
          label="Channel"
          isQuiet
          options={[{ value: ALL, label: channels === 2 ? 'RG' : 'RGB' }, ...channelOptions]}
          value={paint.channel ?? ALL}
          onChange={(channel) => onChange({ channel: channel === ALL ? null : channel })}
        />
      )}
      {paint.channel !== null && (
        <Select
          label="Colour map"
          isQuiet
          options={COLOUR_MAPS.map((value) => ({
            value,
            label: value === 'blueRed' ? 'blue to red' : value,
          }))}
          value={paint.colourMap}
          onChange={(colourMap) => onChange({ colourMap })}
        />
      )}
      <Menu className="quiet" label={`Range ${low} – ${high}`}>
        <p className="row">
          <NumberField
            label="Range from"
            value={low}
            onChange={(value) => onChange({ range: [value, paint.range[1]] })}
          />
          to
          <NumberField
            label="Range to"
            value={high}
            onChange={(value) => onChange({ range: [paint.range[0], value] })}
          />
        </p>
        <MenuItem hint="Follows the values as they change" onPick={() => onChange({ range: null })}>
          Auto-fit to the data
        </MenuItem>
        <MenuItem hint="Brings out the 1/256 steps when zoomed in" onPick={fitView}>
          Fit to what is in view
        </MenuItem>
      </Menu>
    </>
  );
}
