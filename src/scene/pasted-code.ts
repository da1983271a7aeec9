import * as z from 'zod/mini';
import { countText } from '../sampler/count-text.ts';
import { archName, cudaVersion } from './binding.ts';
import { list, orNull, text, withDefault } from './fields.ts';

/** In all files together. */
export const MAX_CODE_LENGTH = 4_000_000;
const MAX_FILES = 500;
export const MAX_FILE_NAME_LENGTH = 255;

const fileSchema = z.object({ name: text(MAX_FILE_NAME_LENGTH), text: text(MAX_CODE_LENGTH) });
export type SourceFile = z.output<typeof fileSchema>;

/** CUDA source that is checked as one program. */
export const pastedCodeSchema = z.object({
  files: withDefault(list(fileSchema, MAX_FILES), []),
  cuda: orNull(cudaVersion),
  /** Null is the newest GPU that the toolkit supports. */
  arch: orNull(archName),
  /** The page shows the code in the place of the playground. */
  isShown: z.optional(z.boolean()),
});

export type PastedCode = z.output<typeof pastedCodeSchema>;

export const tooMuchCode = (subject: string): string =>
  `${subject} is too large: the checker reads up to ${countText(MAX_CODE_LENGTH)} characters.`;

/** Why these files can't be one program, if they can't. */
export function codeProblem(files: readonly SourceFile[]): string | null {
  if (files.length > MAX_FILES)
    return `There are too many files: the checker reads up to ${MAX_FILES}.`;
  if (files.reduce((sum, file) => sum + file.text.length, 0) > MAX_CODE_LENGTH)
    return tooMuchCode('The code');
  const twice = files.find(
    ({ name }, index) => files.findIndex((file) => file.name === name) < index,
  );
  return twice ? `Two files can't both be called ${twice.name}.` : null;
}

/** Adds a file, or replaces the one of its name. */
export function withFile(files: readonly SourceFile[], file: SourceFile): SourceFile[] {
  const index = files.findIndex(({ name }) => name === file.name);
  return index < 0 ? [...files, file] : files.with(index, file);
}
