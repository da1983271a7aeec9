import { InputError } from '../../sampler/input-error.ts';

/** Offsets into the kernel's text. */
export interface Span {
  from: number;
  to: number;
}

export const lineOf = (source: string, { from }: Span): number =>
  source.slice(0, from).split('\n').length;

/** A kernel that can't be compiled or run, and the place that is to blame. */
export class KernelError extends InputError {
  readonly span: Span;

  constructor({ from, to }: Span, message: string) {
    super(message);
    this.span = { from, to };
  }
}

/** The text is fine, but a texture that it fetches from can't be set up or read on a real GPU. */
export class SetupError extends KernelError {
  readonly outcome: { headline: string; detail: string };

  constructor(span: Span, outcome: SetupError['outcome']) {
    super(span, `${outcome.headline}: ${outcome.detail}`);
    this.outcome = outcome;
  }
}

/** A piece of source, short enough for a one-line message. */
export function quote(text: string): string {
  const line = text.replace(/\s+/g, ' ').trim();
  return `\`${line.length > 48 ? `${line.slice(0, 47)}…` : line}\``;
}
