import { runOnDevice } from './api/launches.ts';
import { findLeaks } from './api/leaks.ts';
import { cudaLibrary } from './api/library.ts';
import { Trace } from './api/trace.ts';
import { callGraph } from './call-graph.ts';
import { anyValue } from './evaluate/arithmetic.ts';
import { methodsOf } from './evaluate/functions.ts';
import { CUDA_CPP } from './evaluate/language.ts';
import { assignedIn } from './evaluate/loops.ts';
import { type Call, Machine, OutOfSteps } from './evaluate/machine.ts';
import { declaredName } from './evaluate/names.ts';
import { decayed } from './evaluate/places.ts';
import type { FunctionDefinition, Unit } from './evaluate/scope.ts';
import { defineUnit } from './evaluate/top-level.ts';
import { fullType } from './evaluate/types.ts';
import { type Cell, type CType, isEmpty, namedType, reachable } from './evaluate/values.ts';

const BASE_STEPS = 300_000;
const STEPS_PER_CHARACTER = 6;
const LEAST_STEPS = 5_000;

/** Runs `main`, and then whatever bears on textures and hasn't run yet, on unknown arguments. */
class ProgramRun {
  private readonly m = new Machine(CUDA_CPP);
  readonly trace = new Trace(this.m);
  private readonly instances = new Map<string, Cell>();
  private stepsLeft: number;

  constructor(private readonly units: readonly Unit[]) {
    const length = units.flatMap(({ trees }) => trees).reduce((sum, { end }) => sum + end, 0);
    this.stepsLeft = BASE_STEPS + STEPS_PER_CHARACTER * length;
  }

  run(): void {
    const { m, trace, units } = this;
    m.library = cudaLibrary(trace, () => true);
    const fragments = units.map((unit) => defineUnit(m, unit, (step) => this.guarded(step)));
    const { matters, entries } = callGraph(m.functions);
    m.library = cudaLibrary(trace, matters);
    const variables = m.globals.filter(({ type }) => !type?.isConst && type?.name !== 'texture');
    trace.openGlobals = variables.filter(({ value }) => isEmpty(value));
    const mains = entries.filter(({ name }) => name === 'main');
    if (mains.length !== 1) this.loosen(variables);
    for (const steps of fragments)
      if (steps.length > 0)
        this.entry(true, () => {
          for (const step of steps) step();
          return m.globals;
        });
    for (const main of mains) this.call(main, mains.length === 1);

    const assigned = new Set(
      units.flatMap(({ trees }) => trees.flatMap((tree) => [...assignedIn(tree)])),
    );
    const others = entries.filter(({ node }) => !m.executed.has(node));
    if (others.length > 0)
      for (const cell of variables)
        if (assigned.has(cell.name ?? '') && cell.value.kind === 'number')
          cell.value = anyValue(m.store, cell.name ?? '', cell.type);
    for (const definition of others)
      if (!m.executed.has(definition.node)) this.call(definition, false);
  }

  /** Bounds a piece of work, so that what is left of the program still gets its turn. */
  private guarded(work: () => void): boolean {
    const { m } = this;
    if (m.frames.length > 0) {
      work();
      return true;
    }
    const allowed = Math.max(Math.floor(this.stepsLeft * 0.7), LEAST_STEPS);
    m.begin(allowed);
    try {
      work();
      return true;
    } catch (error) {
      if (!(error instanceof OutOfSteps)) throw error;
      this.trace.isCutShort = true;
      return false;
    } finally {
      this.stepsLeft -= allowed - m.steps;
      m.begin(Number.POSITIVE_INFINITY);
      m.frames = [];
    }
  }

  /** Entry points may run in any order, so a null that one of them leaves says nothing. */
  private loosen(cells: Iterable<Cell>): void {
    const { store } = this.m;
    for (const cell of reachable(cells)) {
      const { value, type, name } = cell;
      if (!type || type.isConst || /^(texture|cudaTextureDesc|CUDA_TEXTURE_DESC)$/.test(type.name))
        continue;
      if (isEmpty(value)) cell.value = anyValue(store, name ?? '?', type);
      else if (value.kind === 'aggregate' && isEmpty(value.fill)) value.fill = store.unknown(name);
    }
  }

  private entry(runsOnce: boolean, work: () => Cell[], isMain = false): void {
    const { m, trace } = this;
    trace.beginRun(isMain);
    const finish = m.store.watch();
    let kept: Cell[] = [];
    const isWhole = this.guarded(() => {
      kept = work();
    });
    const written = [...finish(false).keys()];
    for (const step of trace.atEnd.splice(0)) step();
    if (isWhole) findLeaks(trace, [...kept, ...written], runsOnce);
    this.loosen(written);
  }

  private unknownArguments({ parameters, scope }: FunctionDefinition): Cell[] {
    const { m } = this;
    return parameters.map((parameter) => {
      const name = declaredName(parameter);
      const type = decayed({ ...fullType(m, parameter, scope), isReference: false });
      return m.store.cell(name, anyValue(m.store, name, type), type);
    });
  }

  /** One object for each class, on which its methods are called in turn. */
  private instanceFor(definition: FunctionDefinition): Cell | undefined {
    const { m } = this;
    const { owner, scope, node } = definition;
    if (!definition.isMethod || !owner) return undefined;
    const known = this.instances.get(owner);
    if (known) return known;
    const entry = scope.find(owner);
    const type = entry && 'record' in entry ? (entry as CType) : namedType(owner);
    const self = { ...m.store.cell(owner, m.store.unknown(owner), type), born: 0 };
    this.instances.set(owner, self);
    const isCopy = ({ parameters }: FunctionDefinition) => parameters[0]?.text.includes(owner);
    const own = methodsOf(m, type, owner).find(
      (each) => each.body && !isCopy(each) && m.library.matters(owner),
    );
    if (definition.name !== owner && own) {
      m.invoke(
        { kind: 'function', name: owner, candidates: [own] },
        { name: owner, node, scope, self, args: this.unknownArguments(own), templateArgs: [] },
      );
      this.loosen([self]);
    }
    return self;
  }

  private call(definition: FunctionDefinition, isMain: boolean): void {
    const { m, trace } = this;
    const { name, node, scope } = definition;
    this.entry(
      name === 'main',
      () => {
        const call: Call = {
          name,
          node,
          scope,
          templateArgs: [],
          args: this.unknownArguments(definition),
          self: this.instanceFor(definition),
        };
        const kept = [...call.args];
        const invoke = () =>
          void kept.push(
            m.invoke({ kind: 'function', name, candidates: [definition] }, call) ?? m.unknown(),
          );
        if (!definition.isDeviceOnly) invoke();
        else {
          const handles = call.args.filter(
            ({ type }) => type?.name === 'cudaTextureObject_t' && !type.pointers,
          );
          // A fragment often leaves the launch out. With one object and one parameter, they belong together.
          if (
            handles.length === 1 &&
            trace.objects.length === 1 &&
            trace.fetches.size === 0 &&
            definition.isKernel
          )
            handles[0].value = trace.objects[0];
          runOnDevice(trace, name, node, { isFromModule: false }, invoke);
        }
        return [
          ...kept,
          ...call.args.flatMap(({ value }) => m.store.pointerFrom(value)?.target ?? []),
        ];
      },
      isMain,
    );
  }
}

export function runProgram(units: readonly Unit[]): Trace {
  const program = new ProgramRun(units);
  program.run();
  return program.trace;
}
