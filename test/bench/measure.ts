import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({
  options: { rounds: { type: 'string', default: '3' } },
  allowPositionals: true,
});
export const ROUNDS = Number(values.rounds);
export const isWanted = (name) => !positionals.length || positionals.some((p) => name.includes(p));

const REPORT = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;
/** A child's peak memory starts at its parent's, so a small process stands in between. */
const LAUNCHER = `const { status, output } = child_process.spawnSync(process.execPath, process.argv.slice(1),
    { stdio: Array(4).fill('pipe'), encoding: 'utf8', maxBuffer: 2 ** 30 });
  console.log(JSON.stringify([status, output[1].slice(0, 1000), output[2], output[3]]));`;

export async function leastOf(measure) {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) rounds.push(await measure());
  const least = (key) => Math.min(...rounds.map((round) => round[key]));
  return { ...rounds[0], ms: least('ms'), peak: least('peak') };
}

/** Runs the built command in a folder that holds `files`. */
export async function timeCommand(files, args) {
  const cwd = mkdtempSync(join(tmpdir(), 'texelscope-bench-'));
  const line = [
    '-e',
    LAUNCHER,
    '--',
    '--import',
    REPORT,
    resolve('dist/cli/texelscope.js'),
    ...args,
  ];
  try {
    for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
    return await leastOf(() => {
      const [status, stdout, stderr, usage] = JSON.parse(
        execFileSync(process.execPath, line, { cwd }),
      );
      // 1 stands for findings.
      if (status !== 0 && !(status === 1 && stdout)) throw new Error(stderr);
      const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(usage);
      return { stdout, ms: (userCPUTime + systemCPUTime) / 1000, peak: 1024 * maxRSS };
    });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** Repeats a call until the clock's steps don't matter. */
export function timeCall(call) {
  return leastOf(async () => {
    const start = process.cpuUsage();
    for (let calls = 1; ; calls++) {
      await call();
      const { user, system } = process.cpuUsage(start);
      if (user + system > 200_000) return { ms: (user + system) / 1000 / calls };
    }
  });
}
