import { InputError } from '../../sampler/input-error.ts';

/** Offsets into the kernel's text. */
export interface Span {
  from: number;
  to: number;
}

/** A kernel that can't be compiled or run, and the place that is to blame. */
export class KernelError extends InputError {
  readonly span: Span;

  constructor({ from, to }: Span, message: string) {
    super(message);
    this.span = { from, to };
  }
}

/** A piece of source, short enough for a one-line message. */
export function quote(text: string): string {
  const line = text.replace(/\s+/g, ' ').trim();
  return `\`${line.length > 48 ? `${line.slice(0, 47)}…` : line}\``;
}
