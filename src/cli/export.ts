import { type Command, InvalidArgumentError, Option } from 'commander';
import { isWebAddress } from './web-address.ts';

const FORMS = ['cuda', 'svg', 'markdown'] as const;

export interface ExportOptions {
  as: (typeof FORMS)[number];
  baseUrl?: string;
  output?: string;
}

function webAddress(text: string): string {
  if (isWebAddress(text)) return new URL(text).href;
  throw new InvalidArgumentError('It must start with http:// or https://.');
}

export function exportCommand(program: Command): void {
  program
    .command('export')
    .description('print a scene as a CUDA program, a figure, or an answer for a forum')
    .argument('<scene>', 'a link, in quotes, or a scene file')
    .allowExcessArguments(false)
    .addOption(new Option('--as <form>', 'what to print').choices(FORMS).makeOptionMandatory())
    .option('--base-url <url>', "the page that an answer's link opens", webAddress)
    .option('-o, --output <file>', 'write to a file; a .zip holds a program with its data')
    .action(async (scene: string, options: ExportOptions) => {
      const { exportScene } = await import('./export-scene.ts');
      await exportScene(scene, options);
    });
}
