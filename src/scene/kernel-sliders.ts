import { clamp } from '../sampler/clamp.ts';
import { identifiers, isIdentifier, isReserved } from './identifiers.ts';
import type { Slider } from './kernel-spec.ts';
import type { Scene } from './scene.ts';

/** Why a slider can't take this name, if it can't. */
export function sliderNameProblem(scene: Scene, name: string): string | null {
  if (!isIdentifier(name)) {
    return "A slider's name is a C identifier: letters, digits and _, with no digit first.";
  }
  const taken = [
    ...identifiers(scene).values(),
    ...scene.kernel.sliders.map((slider) => slider.name),
  ];
  return isReserved(name) || taken.includes(name) ? `The name "${name}" is taken.` : null;
}

export function addSlider(scene: Scene): void {
  let name = 't';
  for (let count = 2; sliderNameProblem(scene, name); count++) name = `t${count}`;
  scene.kernel.sliders.push({ name, min: 0, max: 1, value: 0.5 });
}

/** Moves a slider on by a part of its range, from the end round to the start. */
export function advance(slider: Slider, part: number): void {
  const { min, max, value } = slider;
  if (!(min < max)) return;
  const place = (Math.max((value - min) / (max - min), 0) + part) % 1;
  const decimals = clamp(4 - Math.floor(Math.log10(max - min)), 0, 100);
  slider.value = Number((min + place * (max - min)).toFixed(decimals));
}
