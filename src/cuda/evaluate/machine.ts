import type { Quantity } from '../../rules/code/quantity.ts';
import type { Syntax } from '../source/syntax.ts';
import type { FunctionDefinition, RecordDefinition, Scope } from './scope.ts';
import { Store, type Writes } from './store.ts';
import { type Callable, type Cell, type CType, isPlain, result, type Value } from './values.ts';

/** How a statement ends. `abort` is an exit, a throw or a goto: a path that isn't followed. */
export type Flow = 'next' | 'break' | 'continue' | 'return' | 'abort';

export interface Call {
  name: string;
  node: Syntax;
  scope: Scope;
  args: Cell[];
  templateArgs: CType['args'];
  /** The object of a method. */
  self?: Cell;
}

export interface Frame {
  definition?: FunctionDefinition;
  call?: Syntax;
  returns?: CType;
  results: Cell[];
  /** What the paths that left early had written. */
  returned: Writes[];
  broken: Writes[];
}

export interface Declared {
  cell: Cell;
  node: Syntax;
  scope: Scope;
  kind: 'global' | 'local' | 'member' | 'parameter';
  specifiers: string;
  args: Cell[];
}

/** All that the evaluator leaves to its owner: the meaning of CUDA's names. */
export interface Library {
  constant(name: string, at: Syntax): Value | undefined;
  /** Undefined for a function that it doesn't know. */
  call(call: Call): Cell | undefined;
  launch(kernel: Callable, call: Call, configuration: Cell[]): void;
  declared(variable: Declared): void;
  passed(argument: Cell, parameter: CType, call: Call): void;
  assigned(cell: Cell, at: Syntax, scope: Scope): void;
  /** A value is cast to a pointer, indexed or followed. */
  usedAsPointer(cell: Cell, at: Syntax, type?: CType): void;
  /** Runs the statement after an OpenMP pragma, which opens a parallel part or a serial one. */
  parallel(opens: boolean, at: Syntax, run: () => Flow): Flow;
  compared(left: Quantity, operator: string, right: Quantity): void;
  /** Code ran that can't be seen: a gap, or a function that wasn't pasted. */
  missed(call?: Call): void;
  /** Whether a function leads to any texture call. */
  matters(name: string): boolean;
}

export type Evaluate = (m: Machine, node: Syntax, scope: Scope) => Cell;

export interface Language {
  evaluate(machine: Machine, node: Syntax, scope: Scope): Cell;
  execute(machine: Machine, node: Syntax, scope: Scope): Flow;
  invoke(machine: Machine, callee: Callable, call: Call): Cell | undefined;
}

export class OutOfSteps extends Error {}

const MAX_DEPTH = 400;

/** Runs a program on values that may be unknown. */
export class Machine {
  readonly store = new Store(() => this.spend());
  readonly functions = new Map<string, FunctionDefinition[]>();
  /** Variables that units share, and names that are used but never declared. */
  readonly shared = new Map<string, Cell>();
  /** The template arguments of explicit instantiations, by the name of the function or class. */
  readonly instantiations = new Map<string, CType['args'][]>();
  readonly records: RecordDefinition[] = [];
  readonly globals: Cell[] = [];
  readonly executed = new Map<Syntax, number>();
  frames: Frame[] = [];
  /** The unknown conditions of the branches that are being tried. */
  conditions: Value[] = [];
  library!: Library;
  steps = 0;
  /** Counts the library's calls that are worth another turn of a loop. */
  effects = 0;
  loopDepth = 0;
  /** Counts the loops that may have had more turns than were run. */
  cutLoops = 0;
  isOnDevice = false;
  isAborting = false;
  /** The temporary objects of the statement that is running. */
  temporaries: Cell[] = [];
  /** The results of unseen functions, with their arguments. Each may refer to what lives on. */
  readonly unseenResults = new Map<Cell, Cell[]>();
  private depth = 0;

  constructor(private readonly language: Language) {}

  /** Starts afresh at an entry point, even after the last one ran out of steps. */
  begin(steps: number): void {
    this.frames = [{ results: [], returned: [], broken: [] }];
    this.conditions = [];
    this.temporaries = [];
    this.unseenResults.clear();
    this.steps = steps;
    this.depth = this.loopDepth = 0;
    this.isOnDevice = this.isAborting = false;
  }

  get frame(): Frame {
    return this.frames[this.frames.length - 1];
  }

  spend(): void {
    if (--this.steps < 0 || this.depth > MAX_DEPTH) throw new OutOfSteps();
  }

  unknown(name?: string, type?: CType): Cell {
    return result(this.store.unknown(name), type);
  }

  evaluate(node: Syntax | undefined, scope: Scope): Cell {
    if (!node) return this.unknown();
    this.spend();
    this.depth++;
    const cell = this.language.evaluate(this, node, scope);
    this.depth--;
    return cell;
  }

  execute(node: Syntax | undefined, scope: Scope): Flow {
    if (!node) return 'next';
    const flow = this.nested(() => this.language.execute(this, node, scope));
    if (!this.isAborting) return flow;
    this.isAborting = false;
    return 'abort';
  }

  /** Undefined if none of the function's definitions fits. */
  invoke(callee: Callable, call: Call): Cell | undefined {
    return this.language.invoke(this, callee, call);
  }

  /** Has a temporary object destroyed when its statement ends. */
  endsWithStatement(cell: Cell): void {
    if (cell.name !== undefined || cell.isMoved || !cell.type?.record || !isPlain(cell.type))
      return;
    // With a name, it is copied from like any variable.
    this.temporaries.push(Object.assign(cell, { name: cell.type.name }));
  }

  nested<T>(run: () => T): T {
    this.spend();
    this.depth++;
    const outcome = run();
    this.depth--;
    return outcome;
  }

  /** Runs `body` in a scope of its own, and then that scope's destructors. */
  inScope<T>(outer: Scope, body: (scope: Scope) => T): T {
    const scope = outer.inner();
    const outcome = body(scope);
    for (const cleanup of scope.cleanups.reverse()) cleanup();
    return outcome;
  }

  /** Tries each path from the same state, and keeps what they agree on. */
  branch(condition: Value, paths: readonly (() => Flow)[]): Flow {
    this.conditions.push(condition);
    const tried = paths.map((path) => {
      const finish = this.store.watch();
      const flow = path();
      return { flow, writes: finish(true) };
    });
    this.conditions.pop();
    const order = ['next', 'continue', 'break', 'return', 'abort'] as const;
    const flow = order.find((each) => tried.some((path) => path.flow === each)) ?? 'next';
    for (const path of tried) {
      if (path.flow === flow || path.flow === 'abort') continue;
      this.frame[path.flow === 'return' ? 'returned' : 'broken'].push(path.writes);
    }
    this.store.join(tried.filter((path) => path.flow === flow).map((path) => path.writes));
    return flow;
  }

  /** Lets the paths that left early meet the one that went on. */
  rejoin(paths: readonly Writes[]): void {
    for (const writes of paths) this.store.join([new Map(), writes]);
  }
}
