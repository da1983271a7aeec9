import type { Scene } from '../../scene/scene.ts';

/** What Present mode and an embed can show besides the view and the probe. Links hold these ids. */
export const CONTROLS = {
  filterMode: 'filterMode',
  'addressMode[0]': 'addressMode[0]',
  'addressMode[1]': 'addressMode[1]',
  'addressMode[2]': 'addressMode[2]',
  borderColor: 'borderColor',
  readMode: 'readMode',
  normalizedCoords: 'normalizedCoords',
  textures: 'The list of textures',
  data: 'Pattern, format and size',
  binding: 'How it is bound',
  display: 'View modes and colours',
  comparison: 'The GPU beside the CPU',
  volume: 'A volume in 3D',
  working: "The probe's working",
  warnings: 'What is wrong with the setup',
};

export type ControlId = keyof typeof CONTROLS;
export const CONTROL_IDS = Object.keys(CONTROLS) as ControlId[];

export type Setting = 'present' | 'embed';

const USUAL: ControlId[] = ['filterMode', 'addressMode[0]', 'addressMode[1]', 'addressMode[2]'];

/** Ids from a later release are left out. A built-in lesson brings its own control with each step. */
export function chosenControls(
  { controls, lesson }: Pick<Scene, 'controls' | 'lesson'>,
  setting: Setting,
): ControlId[] {
  const wanted = controls ?? [
    ...(lesson?.kind === 'builtIn' ? [] : USUAL),
    ...(setting === 'present' ? ['working'] : []),
  ];
  return CONTROL_IDS.filter((id) => wanted.includes(id));
}
