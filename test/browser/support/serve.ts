import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Serves the built page with the real command, on a free port. */
export default async function serve() {
  const server = spawn(process.execPath, ['dist/cli/texelscope.js', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [line] = await once(server.stdout, 'data');
  process.env.TEXELSCOPE_URL = String(line).match(/http\S+/)[0];
  return () => server.kill();
}
