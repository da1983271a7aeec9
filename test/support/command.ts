import { spawnSync } from 'node:child_process';

/** Runs the built `texelscope` command. */
export function texelscope(...args) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['dist/cli/texelscope.js', ...args],
    { encoding: 'utf8', maxBuffer: 2 ** 28 },
  );
  return { status, stdout, stderr };
}
