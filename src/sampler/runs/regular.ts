import { gatherStages } from './gather.ts';
import type { Job } from './job.ts';
import { channelOf, deliver, type Output, runStages } from './kernel.ts';
import { kernelFor } from './kernel-for.ts';
import { locateOne } from './locate-one.ts';
import { Located, RUN, scratch } from './scratch.ts';

const { slotOf, cellStart } = scratch;

/** An axis with one coordinate for each column, or for each row: where they fall, and its run. */
interface Line {
  all: Located;
  run: Located;
  at: number;
}

/**
 * A grid without per-sample arguments. Each row and column is located once. The grid is cut into
 * strips of columns, and those into bands of rows that read the same texels.
 */
export function fetchRegular(job: Job, output: Output, width: number, height: number): void {
  const lines: Record<string, Line[]> = { column: [], row: [], grid: [] };
  for (const { per, values, ruler, run, at } of job.inputs) {
    const length = per === 'column' ? width : per === 'row' ? height : 1;
    const all = new Located(length);
    for (let i = 0; i < length; i++) locateOne(ruler, values[i], all, i);
    lines[per].push({ all, run, at });
  }
  const { column: columns, row: rows } = lines;
  const gather = gatherStages(job);
  const isReal = job.request.model !== 'hardware';
  spreadTexels(lines.grid, 0, RUN);
  spreadFractions(lines.grid, 0, RUN, isReal);
  for (let start = 0; start < width; start += RUN) {
    const count = Math.min(RUN, width - start);
    const cells = layOutStrip(columns, start, count);
    const kernel = kernelFor(job, cells < 0.75 * count);
    for (let first = 0, end = 1; first < height; first = end++) {
      while (end < height && readSameTexels(rows, first, end)) end++;
      spreadTexels(rows, first, cells);
      for (let pass = 0; pass < job.passes; pass++) {
        job.channel = channelOf(job, pass);
        runStages(job, gather, cells);
        runStages(job, kernel.prepare, cells);
        for (let row = first; row < end; row++) {
          spreadFractions(rows, row, count, isReal);
          runStages(job, kernel.blend, count);
          deliver(job, output, row * width + start, count, pass);
        }
      }
    }
  }
}

function readSameTexels(lines: Line[], i: number, j: number): boolean {
  return lines.every(({ all }) => all.lower[i] === all.lower[j] && all.upper[i] === all.upper[j]);
}

/** Groups a strip's columns into cells, and returns how many there are. */
function layOutStrip(columns: Line[], start: number, count: number): number {
  let cells = 0;
  for (let i = 0; i < count; i++) {
    if (i === 0 || !readSameTexels(columns, start + i - 1, start + i)) cellStart[cells++] = i;
    slotOf[i] = 2 * (cells - 1);
    for (const { all, run, at } of columns) {
      run.lower[at + cells - 1] = all.lower[start + i];
      run.upper[at + cells - 1] = all.upper[start + i];
      run.fraction[at + i] = all.fraction[start + i];
      run.realFraction[at + i] = all.realFraction[start + i];
    }
  }
  cellStart[cells] = count;
  return cells;
}

function spreadTexels(lines: Line[], i: number, cells: number): void {
  for (const { all, run, at } of lines) {
    run.lower.fill(all.lower[i], at, at + cells);
    run.upper.fill(all.upper[i], at, at + cells);
  }
}

function spreadFractions(lines: Line[], i: number, count: number, isReal: boolean): void {
  for (const { all, run, at } of lines) {
    if (isReal) run.realFraction.fill(all.realFraction[i], at, at + count);
    else run.fraction.fill(all.fraction[i], at, at + count);
  }
}
