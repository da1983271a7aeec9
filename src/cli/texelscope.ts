#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { checkCommand } from './check.ts';
import { exportCommand } from './export.ts';
import { inspectCommand } from './inspect.ts';
import { replayCommand } from './replay.ts';
import { serveCommand } from './serve.ts';

const BAD_INPUT = 2;

const program = new Command('texelscope')
  .description('CUDA texture sampling, bit for bit. With no command, serves the playground.')
  .showSuggestionAfterError(false)
  .exitOverride();

serveCommand(program);
inspectCommand(program);
replayCommand(program);
checkCommand(program);
exportCommand(program);

// A reader that stops early, such as `head`, is no failure.
process.stdout.on('error', () => process.exit());

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else {
    console.error(`texelscope: ${(error as Error).message.replace(/\s+/g, ' ')}`);
    process.exitCode = BAD_INPUT;
  }
}
