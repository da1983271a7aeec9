import type { ReactNode } from 'react';
import { Checkbox } from '../widgets/toggles.tsx';
import { CONTROL_IDS, CONTROLS, type ControlId } from './chosen-controls.ts';

interface ControlPickerProps {
  chosen: readonly ControlId[];
  onChange(chosen: ControlId[]): void;
}

export function ControlPicker({ chosen, onChange }: ControlPickerProps): ReactNode {
  return CONTROL_IDS.map((id) => (
    <Checkbox
      key={id}
      checked={chosen.includes(id)}
      onChange={(isOn) => onChange(isOn ? [...chosen, id] : chosen.filter((other) => other !== id))}
    >
      {CONTROLS[id] === id ? <code>{id}</code> : CONTROLS[id]}
    </Checkbox>
  ));
}
