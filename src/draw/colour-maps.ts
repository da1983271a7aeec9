import { rgb } from 'd3-color';
import {
  interpolateMagma,
  interpolateRdBu,
  interpolateTurbo,
  interpolateViridis,
} from 'd3-scale-chromatic';
import type { ColourMap } from '../scene/view-spec.ts';

const INTERPOLATORS: Record<ColourMap, (t: number) => string> = {
  grey: (t) => rgb(255 * t, 255 * t, 255 * t).formatHex(),
  viridis: interpolateViridis,
  magma: interpolateMagma,
  turbo: interpolateTurbo,
  blueRed: (t) => interpolateRdBu(1 - t),
};

const tables = new Map<ColourMap, Uint8Array>();

/** 256 opaque RGBA entries, from the low end of the range to the high end. */
export function colourTable(map: ColourMap): Uint8Array {
  let table = tables.get(map);
  if (!table) {
    table = new Uint8Array(256 * 4);
    for (let step = 0; step < 256; step++) {
      const { r, g, b } = rgb(INTERPOLATORS[map](step / 255));
      table.set([r, g, b, 255], 4 * step);
    }
    tables.set(map, table);
  }
  return table;
}
