import type { CodeArray, CodeFacts, CodeFetch, CodeTexture } from '../../rules/code/code-facts.ts';
import type { Place, Quantity } from '../../rules/code/quantity.ts';
import type { FetchFacts } from '../../rules/facts.ts';
import type { Call, Frame, Machine } from '../evaluate/machine.ts';
import { dereference, read } from '../evaluate/places.ts';
import {
  type Cell,
  type Memory,
  type Moment,
  quantityOf,
  result,
  type Value,
  ZERO,
} from '../evaluate/values.ts';
import type { Syntax } from '../source/syntax.ts';
import type { ArrayHandle, Reference, TextureHandle } from './handles.ts';

export interface SeenFetch {
  facts: FetchFacts;
  site: CodeFetch;
  /** It is under a condition that all threads share, and that the checker couldn't decide. */
  isDoubtful: boolean;
}

/** One run of a kernel. */
export interface KernelRun {
  /** Undefined for a kernel that the pasted code never launches. */
  launch?: Place;
  isFromModule: boolean;
  /** How many values each index takes, by its name, as in `threadIdx.x`. */
  indexCounts?: Record<string, number | undefined>;
  /** How many unknown conditions were already open at the launch. */
  hostConditions: number;
  comparisons: { index: Quantity; limit: Quantity }[];
  objects: Set<TextureHandle>;
  textures: Set<CodeTexture>;
  references: Set<Reference>;
  /** For each memory, its writes by the key of their index. */
  written: Map<Memory, Map<string, { at: Place; offset?: Quantity }>>;
}

interface HostThread {
  id: number;
  /** Threads of one group run at the same time. */
  group: number;
  /** How many others are known to run beside it. */
  spawned: number;
  locks: number;
  hasOwnDevice: boolean;
  /** The reference that it has bound under a lock, and not yet launched with. */
  lockedBind?: string;
}

/** One that returns nothing returns `cudaSuccess`. */
type ApiFunction =
  ((trace: Trace, call: Call) => Cell | undefined) | ((trace: Trace, call: Call) => void);

/** A table's keys are lists of names. */
export type ApiTable = Record<string, ApiFunction>;

/** What the program has done with CUDA so far. */
export class Trace {
  readonly code: CodeFacts = {
    textures: [],
    copies: [],
    typedFetches: [],
    misplacedReferences: [],
    kernels: [],
    arraysAsPointers: [],
    pointersAsArrays: [],
    depthSlips: [],
    constSlips: [],
    lostHandles: [],
    leaks: [],
    threadBinds: [],
    guardedRules: new Set(),
  };
  readonly arrays: CodeArray[] = [];
  readonly unknownArrays = new Map<string, ArrayHandle>();
  readonly unknownObjects = new Map<string, TextureHandle>();
  readonly objects: TextureHandle[] = [];
  readonly references = new Map<string, Reference[]>();
  readonly fetches = new Map<CodeTexture, Map<string, SeenFetch>>();
  readonly memoryOf = new Map<CodeTexture, Memory>();
  /** Fetches of a reference that had no binding at the time. */
  readonly strays: {
    reference: Reference;
    fetch: SeenFetch;
    run: KernelRun;
    isSure: boolean;
    isFromMain: boolean;
  }[] = [];
  /** For each texture call that was run, by `file:line:name`: why it wasn't followed, or null. */
  readonly reached = new Map<string, string | null>();
  /** What has to wait for the end of the entry point. */
  atEnd: (() => void)[] = [];
  busy: TextureHandle[] = [];
  /** The objects that each function has destroyed under a launch of its own on the default stream. */
  readonly dropped = new Map<Frame, CodeTexture[]>();
  /** The variables that this run has declared outside any loop. */
  outerLocals: Cell[] = [];
  /** The objects that the next gap may destroy. */
  sinceLastGap: TextureHandle[] = [];
  /** The last object that each texture descriptor made. */
  readonly lastMade = new Map<Cell, TextureHandle>();
  kernel?: KernelRun;
  run = 0;
  isMain = false;
  /** This run went past code that can't be seen, and that may have set a texture up. */
  hasMissed = false;
  /** And past a call that may have destroyed the objects of an earlier call. */
  hasMissedRelease = false;
  hasAllocated = false;
  hasModuleLaunch = false;
  hasRuntimeLaunch = false;
  /** A handle that couldn't be traced was destroyed, or a module's reference of unknown name taken. */
  hasUnknownDestroy = false;
  hasUnknownBind = false;
  isCutShort = false;
  /** Null globals, which a function that wasn't pasted may set. */
  openGlobals: Cell[] = [];
  /** The variables whose arrays, left by some earlier call, this run has freed. */
  readonly oldArraysFreed = new Set<string>();
  objectsBeforeRun = 0;
  cutLoopsBeforeRun = 0;
  threadCount = 0;
  thread: HostThread = { id: 0, group: 0, spawned: 0, locks: 0, hasOwnDevice: false };

  constructor(readonly m: Machine) {}

  beginRun(isMain: boolean): void {
    this.run++;
    this.isMain = isMain;
    this.hasMissed = this.hasMissedRelease = this.hasAllocated = this.hasUnknownDestroy = false;
    this.objectsBeforeRun = this.objects.length;
    this.cutLoopsBeforeRun = this.m.cutLoops;
    this.oldArraysFreed.clear();
    this.kernel = undefined;
    this.busy = [];
    this.outerLocals = [];
    this.sinceLastGap = [];
    this.thread = { id: 0, group: ++this.threadCount, spawned: 0, locks: 0, hasOwnDevice: false };
  }

  now(at: Place): Moment {
    return { kind: 'moment', at, run: this.run };
  }

  /** When it happened, if that was in this run: entry points may run in any order. */
  happened(value?: Value): Place | undefined {
    return value?.kind === 'moment' && value.run === this.run ? value.at : undefined;
  }

  reach({ node, name }: Call, failure: string | null = null): void {
    const key = `${node.file}:${node.line}:${name}`;
    if (this.reached.get(key) !== null) this.reached.set(key, failure);
  }

  quantity(cell?: Cell): Quantity {
    return quantityOf(cell?.value) ?? this.m.store.unknown();
  }

  /** A member, as `a.b` names it. The struct is left as it is. */
  field(whole: Cell | undefined, path: string): Cell {
    return path
      .split('.')
      .reduce(
        (cell, key) =>
          (cell.value.kind === 'aggregate' && cell.value.parts.get(key)) ||
          result(this.m.store.peek(cell.value, key)),
        whole ?? this.m.unknown(),
      );
  }

  /** What a pointer argument points to. */
  target(pointer: Cell | undefined, at: Syntax): Cell {
    if (!pointer) return this.m.unknown();
    const isPointer = read(pointer).kind === 'pointer' || pointer.value.kind === 'number';
    if (pointer.value.kind === 'number' && !pointer.type && pointer.name)
      return this.m.store.pointerFrom(pointer.value)?.target ?? this.m.unknown();
    return isPointer ? dereference(this.m, pointer, at) : this.m.unknown();
  }

  struct(fields: Record<string, Value>, at: Syntax): Cell {
    const cell = result(this.m.store.aggregate(ZERO));
    for (const [key, value] of Object.entries(fields))
      Object.assign(this.m.store.part(cell, key), { value, at });
    return cell;
  }
}
