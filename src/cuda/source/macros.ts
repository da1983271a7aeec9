import { InputError } from '../../sampler/input-error.ts';
import { isWord, type Token } from './tokens.ts';

interface Macro {
  /** Null for a macro without parentheses. */
  parameters: string[] | null;
  isVariadic: boolean;
  body: Token[];
}

const MAX_NESTING = 40;
const MAX_EXPANDED_TOKENS = 1_000_000;

/** Splits the arguments that open at `start`; null if they never close. */
function readArguments(
  tokens: readonly Token[],
  start: number,
): { args: Token[][]; end: number } | null {
  const args: Token[][] = [[]];
  let depth = 0;
  for (let index = start + 1; index < tokens.length; index++) {
    const { text } = tokens[index];
    if (text === ')' && depth-- === 0) return { args, end: index };
    if (text === '(') depth++;
    if (text === ',' && depth === 0) args.push([]);
    else args[args.length - 1].push(tokens[index]);
  }
  return null;
}

export class Macros {
  private readonly defined = new Map<string, Macro>();
  private readonly active = new Set<string>();
  private nesting = 0;

  /** `spent` is shared by all of a program's units. */
  constructor(private readonly spent: { tokens: number }) {}

  has(name: string): boolean {
    return this.defined.has(name);
  }

  undefine(name: string): void {
    this.defined.delete(name);
  }

  /** Takes the tokens after `#define`. */
  define(tokens: readonly Token[]): void {
    if (!isWord(tokens[0])) return;
    const list = tokens[1]?.text === '(' && !tokens[1].spaced ? readArguments(tokens, 1) : null;
    const names = list?.args.filter((arg) => arg.length > 0);
    this.defined.set(tokens[0].text, {
      parameters: names?.map(([{ text }]) => (text === '...' ? '__VA_ARGS__' : text)) ?? null,
      isVariadic: names?.at(-1)?.at(-1)?.text === '...',
      body: tokens.slice((list?.end ?? 0) + 1),
    });
  }

  expand(tokens: readonly Token[]): Token[] {
    if (this.nesting >= MAX_NESTING) return [...tokens];
    this.nesting++;
    const result: Token[] = [];
    for (let index = 0; index < tokens.length; index++) {
      const { line } = tokens[index];
      const name =
        tokens[index + 1]?.text === '(' ? this.aliased(tokens[index]) : tokens[index].text;
      const macro = this.active.has(name) ? undefined : this.defined.get(name);
      const isCall = macro?.parameters && tokens[index + 1]?.text === '(';
      const call = isCall ? readArguments(tokens, index + 1) : null;
      if (isCall) this.spend((call?.end ?? tokens.length) - index, line);
      if (!macro || (macro.parameters && !call)) {
        result.push(tokens[index]);
        continue;
      }
      const body = this.substitute(macro, call?.args ?? [], line);
      this.active.add(name);
      for (const token of this.expand(body)) result.push(token);
      this.active.delete(name);
      index = call?.end ?? index;
    }
    this.nesting--;
    return result;
  }

  /** `#define CHECK OTHER_CHECK` takes its arguments from after itself. */
  private aliased({ text }: Token): string {
    const macro = this.defined.get(text);
    const target = macro?.parameters === null && macro.body.length === 1 && macro.body[0].text;
    return target && this.defined.get(target)?.parameters ? target : text;
  }

  private substitute(
    { parameters, isVariadic, body }: Macro,
    args: Token[][],
    line: number,
  ): Token[] {
    const comma = { text: ',', line, spaced: false };
    const argumentOf = ({ text }: Token): Token[] | undefined => {
      const place = parameters?.indexOf(text) ?? -1;
      if (!parameters || place < 0) return undefined;
      if (!isVariadic || place < parameters.length - 1) return args[place] ?? [];
      return args.slice(place).flatMap((arg, index) => (index > 0 ? [comma, ...arg] : arg));
    };
    const result: Token[] = [];
    body.forEach((token, index) => {
      const before = body[index - 1]?.text;
      const argument = argumentOf(token);
      if (token.text === '##' || token.text === '#') return;
      let pieces = [{ ...token, line, spaced: token.spaced || index === 0 }];
      if (argument && before === '#') {
        const text = JSON.stringify(argument.map((piece) => piece.text).join(' '));
        pieces = [{ text, line, spaced: true }];
      } else if (argument) {
        const isPasted = before === '##' || body[index + 1]?.text === '##';
        pieces = isPasted ? argument : this.expand(argument);
        pieces = pieces.map((piece, place) => (place ? piece : { ...piece, spaced: true }));
      }
      const last = before === '##' ? result.pop() : undefined;
      if (last?.text === ',') pieces = pieces.length > 0 ? [last, ...pieces] : [];
      else if (last) {
        pieces = [{ ...last, text: last.text + (pieces[0]?.text ?? '') }, ...pieces.slice(1)];
      }
      for (const piece of pieces) {
        this.spend(1 + (piece.text.length >> 4), line);
        result.push(piece);
      }
    });
    this.spend(1, line);
    return result;
  }

  private spend(count: number, line: number): void {
    this.spent.tokens += count;
    if (this.spent.tokens <= MAX_EXPANDED_TOKENS) return;
    throw new InputError(
      `The code can't be read: its macros expand to over a million tokens (at line ${line}).`,
    );
  }
}
