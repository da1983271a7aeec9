import { actingMode } from '../../../sampler/axis.ts';
import { FETCH_ARGUMENTS } from '../../../sampler/fetches.ts';
import type { DivisionSite, FetchSite, Register } from '../program.ts';
import type { Values } from '../types.ts';
import { lengthOf } from './cell.ts';
import type { Observer } from './machine.ts';
import type { Mask } from './masks.ts';
import type { Memory } from './memory.ts';

/** What one coordinate of one fetch was, over all pixels. */
export interface AxisRecord {
  /** Its place among the written coordinates. */
  argument: number;
  name: string;
  texels: number;
  /** The coordinate of the texture's far edge. */
  end: number;
  /** How many of the texture's lengths outside it count as far. */
  reach: number;
  min: number;
  max: number;
  count: number;
  farCount: number;
  isAlwaysOnEdge: boolean;
}

export interface DivisionRecord {
  dropsRemainder: boolean;
  isAlwaysZero: boolean;
}

export interface Observations {
  fetches: Map<FetchSite, AxisRecord[]>;
  divisions: Map<DivisionSite, DivisionRecord>;
  observer: Observer;
}

/** A few periods of wrap or mirror are a common wish; a few lengths of clamp are not. */
const REACH = { wrap: 8, mirror: 8, clamp: 1, border: 1 };
/** Within this of an edge, in texels, the texture unit's 256ths are an even split. */
const HALF_STEP = 1 / 512;

function emptyRecords({ reading: { call, inputs, setup, layout } }: FetchSite): AxisRecord[] {
  if (layout.kind === 'zeros') return [];
  return setup.size.flatMap((texels, axis) => {
    const [name, argument] = [FETCH_ARGUMENTS[call.fetch][axis], inputs[axis]];
    if (argument === null || texels === 1) return [];
    const isNormalized = setup.normalizedCoords && name !== 'index';
    const reach = REACH[actingMode(setup.addressMode[axis], isNormalized)];
    const nothing = { min: Infinity, max: -Infinity, count: 0, farCount: 0, isAlwaysOnEdge: true };
    return { argument, name, texels, end: isNormalized ? 1 : texels, reach, ...nothing };
  });
}

/** The running lanes' values; one may stand for a whole row or column. */
function runningValues(memory: Memory, register: Register, { bits, count }: Mask): Values {
  const { values, varies } = memory.cell(register);
  if (!bits || !varies) return values.subarray(0, lengthOf(varies, memory.tile));
  const [all, running] = [memory.spread(register).values, new Float64Array(count)];
  for (let i = 0, next = 0; i < bits.length; i++) if (bits[i]) running[next++] = all[i];
  return running;
}

function record(axis: AxisRecord, values: Values, lanes: number): void {
  const [low, high] = [-axis.reach * axis.end, (axis.reach + 1) * axis.end];
  let { min, max } = axis;
  let far = 0;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (value < min) min = value;
    if (value > max) max = value;
    if (value < low || value > high) far++;
  }
  Object.assign(axis, { min, max });
  axis.count += lanes;
  axis.farCount += (far * lanes) / values.length;
  const scale = axis.texels / axis.end;
  axis.isAlwaysOnEdge &&= values.every(
    (v) => Math.abs(v * scale - Math.round(v * scale)) < HALF_STEP,
  );
}

/** Collects, during a run, what the warnings need. */
export function observe(): Observations {
  const fetches: Observations['fetches'] = new Map();
  const divisions: Observations['divisions'] = new Map();
  const observer: Observer = (step, memory, mask) => {
    if (step.kind === 'fetch') {
      const axes = fetches.get(step.site) ?? emptyRecords(step.site);
      fetches.set(step.site, axes);
      for (const axis of axes) {
        record(axis, runningValues(memory, step.args[axis.argument], mask), mask.count);
      }
      return;
    }
    const seen = divisions.get(step.site) ?? { dropsRemainder: false, isAlwaysZero: true };
    divisions.set(step.site, seen);
    seen.dropsRemainder ||= runningValues(memory, step.remainder, mask).some(Boolean);
    seen.isAlwaysZero &&= !runningValues(memory, step.quotient, mask).some(Boolean);
  };
  return { fetches, divisions, observer };
}
