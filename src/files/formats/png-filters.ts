import { damaged } from '../bytes/reader.ts';

type Filter = (row: Uint8Array, above: Uint8Array, step: number) => void;

function sub(row: Uint8Array, _above: Uint8Array, step: number): void {
  for (let i = step; i < row.length; i++) row[i] += row[i - step];
}

function up(row: Uint8Array, above: Uint8Array): void {
  for (let i = 0; i < row.length; i++) row[i] += above[i];
}

function average(row: Uint8Array, above: Uint8Array, step: number): void {
  for (let i = 0; i < step; i++) row[i] += above[i] >> 1;
  for (let i = step; i < row.length; i++) row[i] += (row[i - step] + above[i]) >> 1;
}

/** Picks by masks: on noisy data, branches would be mispredicted half the time. */
function paeth(row: Uint8Array, above: Uint8Array, step: number): void {
  for (let i = 0; i < step; i++) row[i] += above[i];
  for (let i = step; i < row.length; i++) {
    const left = row[i - step];
    const top = above[i];
    const corner = above[i - step];
    const toLeft = Math.abs(top - corner);
    const toTop = Math.abs(left - corner);
    const toCorner = Math.abs(left + top - 2 * corner);
    const notLeft = ((toTop - toLeft) | (toCorner - toLeft)) >> 31;
    const other = top ^ ((top ^ corner) & ((toCorner - toTop) >> 31));
    row[i] += left ^ ((left ^ other) & notLeft);
  }
}

const FILTERS: Filter[] = [() => {}, sub, up, average, paeth];

/** Undoes a row's filter in place. `step` is the bytes of a pixel, at least 1. */
export function unfilter(filter: number, row: Uint8Array, above: Uint8Array, step: number): void {
  if (filter >= FILTERS.length) throw damaged('PNG', 'a row has an unknown filter');
  FILTERS[filter](row, above, step);
}
