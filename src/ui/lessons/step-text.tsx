import type { ReactNode } from 'react';
import { CodeText } from '../warnings/code-text.tsx';

/** A teacher's text is shown as it was typed. */
export function StepText({ text, isOwn }: { text: string; isOwn: boolean }): ReactNode {
  return isOwn ? text : <CodeText text={text} />;
}
