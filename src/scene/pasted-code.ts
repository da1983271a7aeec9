import * as z from 'zod/mini';
import { archName, cudaVersion } from './binding.ts';
import { list, orNull, text, withDefault } from './fields.ts';

/** In all files together. */
export const MAX_CODE_LENGTH = 4_000_000;
export const MAX_FILES = 200;
export const MAX_FILE_NAME_LENGTH = 200;

/** CUDA source that is checked as one program. */
export const pastedCodeSchema = z.object({
  files: withDefault(
    list(z.object({ name: text(MAX_FILE_NAME_LENGTH), text: text(MAX_CODE_LENGTH) }), MAX_FILES),
    [],
  ),
  cuda: orNull(cudaVersion),
  /** Null is the newest GPU that the toolkit supports. */
  arch: orNull(archName),
});

export type PastedCode = z.output<typeof pastedCodeSchema>;
