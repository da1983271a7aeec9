import type { ReactNode } from 'react';

/** Text in which backticks mark code. */
export function CodeText({ text }: { text: string }): ReactNode {
  // biome-ignore lint/suspicious/noArrayIndexKey: the parts of one text never move
  return text.split('`').map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part));
}
