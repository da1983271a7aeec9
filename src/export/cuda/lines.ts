import { float32Text } from '../../scene/number-text.ts';

/** Lines of code, nested freely. What is false is left out. */
export type Lines = string | false | undefined | readonly Lines[];

/** A function or declaration. Its id stays the same while controls change its lines. */
export interface Section {
  id: string;
  lines: string[];
}

export interface CodeFile {
  name: string;
  sections: Section[];
}

const LINE_LENGTH = 88;

function flatten(lines: Lines): string[] {
  if (typeof lines === 'string') return [lines];
  return lines ? lines.flatMap(flatten) : [];
}

export function section(id: string, ...lines: Lines[]): Section {
  return { id, lines: flatten(lines) };
}

export function indent(lines: Lines, by = '  '): string[] {
  return flatten(lines).map((line) => line && by + line);
}

/** The parts that aren't empty, with a blank line between them. */
export function paragraphs(...parts: Lines[]): string[] {
  const filled = parts.map(flatten).filter((part) => part.length > 0);
  return filled.flatMap((part, index) => (index > 0 ? ['', ...part] : part));
}

/** `head` ends with an opening bracket; items that don't fit go on further lines. */
export function listed(head: string, items: readonly string[], tail: string): string[] {
  const lines = [head];
  for (const [index, item] of items.entries()) {
    const piece = item + (index < items.length - 1 ? ',' : tail);
    const joined = lines[lines.length - 1] + (index > 0 ? ' ' : '') + piece;
    if (index === 0 || joined.length <= LINE_LENGTH) lines[lines.length - 1] = joined;
    else lines.push(`    ${piece}`);
  }
  return items.length > 0 ? lines : [head + tail];
}

export function definition(head: string, parameters: readonly string[], body: Lines): string[] {
  return [...listed(`${head}(`, parameters, ') {'), ...indent(body), '}'];
}

/** A call of the runtime or the driver, whose status is checked. */
export function checked(name: string, ...args: (string | number)[]): string[] {
  const macro = name.startsWith('cuda') ? 'CHECK' : 'CHECK_DRIVER';
  return listed(`${macro}(${name}(`, args.map(String), '));');
}

/** `cudaFilterMode` and `linear` make `cudaFilterModeLinear`. */
export function enumName(prefix: string, value: string): string {
  return prefix + value[0].toUpperCase() + value.slice(1);
}

export function floatLiteral(value: number): string {
  const text = float32Text(value);
  if (text.endsWith('Infinity')) return text.replace('Infinity', 'INFINITY');
  return /[.e]/.test(text) ? `${text}f` : `${text}.0f`;
}

export function fileText({ sections }: Pick<CodeFile, 'sections'>): string {
  return `${sections.map(({ lines }) => lines.join('\n')).join('\n\n')}\n`;
}
