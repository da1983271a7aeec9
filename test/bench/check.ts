import { readFileSync } from 'node:fs';
import { median } from 'd3-array';
import { checkCode } from '../../src/cuda/report.ts';

/** Programs that are all texture code. Each copy gets its own names. */
const SOURCES = [
  'gradient-energy/good/energy.cu',
  'rod-stencil/bad/rod.cu',
  'torus-shift/bad/torus.cu',
];
const NAMES = /\b(energyKernel|energy|diffuse|oneStep|roll|rollField|SIDE)\b/g;
const RUNS = 5;

const unit = SOURCES.map((path) => readFileSync(`test/fixtures/mistakes/${path}`, 'utf8')).join('');

for (const lines of [5_000, 50_000]) {
  const copies = Math.ceil(lines / unit.split('\n').length);
  const text = Array.from({ length: copies }, (_, copy) => unit.replace(NAMES, `$1${copy}`)).join(
    '',
  );
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    const { findings } = await checkCode({
      files: [{ name: 'main.cu', text }],
      cuda: null,
      arch: null,
    });
    times.push(Math.round(performance.now() - start));
    if (findings.length !== 2 * copies)
      throw new Error(`${findings.length} findings in ${copies} copies`);
  }
  console.log(`${lines} lines: first run ${times[0]} ms, median ${median(times)} ms`);
}
