import type { Table } from '../draw/walkthrough.ts';

/** What is false is left out. */
export type Paragraphs = (string | false)[];

const ENTITIES: Record<string, string> = { '<': '&lt;', '>': '&gt;', '&': '&amp;' };

/** Any text, which stays text: it makes no markup, link or mention, and no new line. */
export function literal(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/[!-/:-@[-`{-~]/g, (mark) => ENTITIES[mark] ?? `\\${mark}`);
}

/** The project's own sentences, in which backticks mark code. One may quote a kernel's text. */
export function prose(text: string): string {
  return text.replace(/`[^`\n]+`(?!`)|[<>&*`\\]|(?<=\])\(/g, (part) =>
    part.length > 1 ? part : literal(part),
  );
}

/** The fence is longer than any run of backticks inside. */
export function fenced(language: string, code: string): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${code.trimEnd()}\n${fence}`;
}

export function table({ head, rows }: Table): string {
  const rule = head.map((_, at) => (at > 0 ? '--:' : '---'));
  return [head, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export function link(text: string, address: string): string {
  return `[${text}](${address.replace(/[\s()<>\\]/g, (mark) => `%${mark.charCodeAt(0).toString(16).padStart(2, '0')}`)})`;
}
