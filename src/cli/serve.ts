import { once } from 'node:events';
import { realpathSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import sirv from 'sirv';
import { InputError } from '../sampler/input-error.ts';
import { CONTENT_POLICY } from './content-policy.ts';

/** Saved work belongs to an origin, so the port stays the same whenever it is free. */
export const USUAL_PORT = 4747;

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) {
    throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
  }
  return Number(text);
}

async function listen(port: number): Promise<number> {
  const page = join(dirname(realpathSync(process.argv[1])), '../page');
  const files = sirv(page, {
    etag: true,
    maxAge: 0,
    setHeaders: (response) => {
      response.setHeader('Content-Security-Policy', CONTENT_POLICY);
      // An embed in a sandboxed frame asks for these public files as a stranger.
      response.setHeader('Access-Control-Allow-Origin', '*');
    },
  });
  const server = createServer(files).listen(port, '127.0.0.1');
  await once(server, 'listening');
  return (server.address() as AddressInfo).port;
}

export function serveCommand(program: Command): void {
  program
    .option('--port <number>', `the port to serve on (${USUAL_PORT} if it is free)`, parsePort)
    .allowExcessArguments()
    .action(async ({ port }: { port?: number }) => {
      if (program.args.length > 0) {
        throw new InputError(`unknown command '${program.args[0]}': see texelscope --help`);
      }
      const bound = await (port === undefined
        ? listen(USUAL_PORT).catch(() => listen(0))
        : listen(port));
      console.log(`Texelscope is at http://127.0.0.1:${bound}/`);
    });
}
