import { runOnDevice } from './api/launches.ts';
import { findLeaks, findSurvivors } from './api/leaks.ts';
import { cudaLibrary } from './api/library.ts';
import { findMemberArrays } from './api/references.ts';
import { Trace } from './api/trace.ts';
import { forgetAssigned, loosen } from './between-entries.ts';
import { callGraph } from './call-graph.ts';
import { anyValue } from './evaluate/arithmetic.ts';
import { methodsOf } from './evaluate/functions.ts';
import { CUDA_CPP } from './evaluate/language.ts';
import { destroy } from './evaluate/lifetimes.ts';
import { Machine, OutOfSteps } from './evaluate/machine.ts';
import { declaredName } from './evaluate/names.ts';
import { decayed } from './evaluate/places.ts';
import type { FunctionDefinition, Unit } from './evaluate/scope.ts';
import { defineUnit } from './evaluate/top-level.ts';
import { typeKey } from './evaluate/type-text.ts';
import { bindTemplate, fullType } from './evaluate/types.ts';
import {
  type Cell,
  type CType,
  isEmpty,
  markEscaped,
  namedType,
  reachable,
} from './evaluate/values.ts';

const BASE_STEPS = 150_000;

const STEPS_PER_CHARACTER = 3;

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
    const { matters, entries } = callGraph(m.functions, m.records, m.globals);
    findMemberArrays(trace);
    m.library = cudaLibrary(trace, matters);
    const variables = m.globals.filter(({ type }) => !type?.isConst && type?.name !== 'texture');
    trace.openGlobals = variables.filter(({ value }) => isEmpty(value));
    const mains = entries.filter(({ name }) => name === 'main');
    if (mains.length !== 1) loosen(m.store, variables);
    for (const steps of fragments)
      if (steps.length > 0)
        this.entry('main', () => {
          for (const step of steps) step();
          return [];
        });
    for (const main of mains) this.entry('main', () => this.call(main, []), mains.length === 1);

    const others = entries.filter(({ node }) => !m.executed.has(node));
    if (others.length > 0 && variables.length > 0) forgetAssigned(m.store, units, variables);
    for (const definition of others) {
      if (m.executed.has(definition.node)) continue;
      for (const args of m.instantiations.get(
        definition.isMethod ? (definition.owner ?? '') : definition.name,
      ) ?? [[]])
        this.entry(definition.name, () => this.call(definition, args));
    }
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

  private entry(name: string, work: () => Cell[], isMain = false): void {
    const { m, trace } = this;
    trace.beginRun(isMain);
    const [finish, known] = [m.store.watch(), m.globals.length];
    let handedOn: Cell[] = [];
    const isWhole = this.guarded(() => {
      handedOn = work();
      markEscaped(m.unseenResults.keys());
    });
    const written = [...finish(false).keys()];
    for (const step of trace.atEnd.splice(0)) step();
    const kept = [...written, ...m.globals.slice(known)];
    if (isWhole) findLeaks(trace, { name, runsOnce: name === 'main', handedOn, kept });
    loosen(m.store, written);
  }

  private unknownArguments(
    definition: FunctionDefinition,
    templateArgs: CType['args'] = [],
  ): Cell[] {
    const { m } = this;
    const { parameters, templateParameters } = definition;
    const scope = definition.scope.inner();
    bindTemplate(m, templateParameters, templateArgs, scope);
    return parameters.map((parameter) => {
      const name = declaredName(parameter);
      const type = decayed({ ...fullType(m, parameter, scope), isReference: false });
      return m.store.cell(name, anyValue(m.store, name, type), type);
    });
  }

  /** One object for each class, on which its methods are called in turn. */
  private instanceFor(definition: FunctionDefinition, args: CType['args']): Cell | undefined {
    const { m, trace } = this;
    const { owner, scope, node } = definition;
    if (!definition.isMethod || !owner) return undefined;
    const key = [owner, ...args.map(typeKey)].join();
    const known = this.instances.get(key);
    if (known) return known;
    const entry = scope.find(owner);
    const type = entry && 'record' in entry ? { ...(entry as CType), args } : namedType(owner);
    const self = { ...m.store.cell(owner, m.store.unknown(owner), type), born: 0 };
    this.instances.set(key, self);
    const isCopy = ({ parameters }: FunctionDefinition) => parameters[0]?.text.includes(owner);
    const own = methodsOf(m, type, owner).find(
      (each) => each.body && !isCopy(each) && m.library.matters(owner),
    );
    if (definition.name !== owner && own) {
      m.invoke(
        { kind: 'function', name: owner, candidates: [own] },
        { name: owner, node, scope, self, args: this.unknownArguments(own), templateArgs: [] },
      );
      loosen(m.store, [self]);
      // The constructor made these, and not the method that is about to be called.
      for (const made of trace.objects.slice(trace.objectsBeforeRun)) made.isUnconditional = false;
    }
    return self;
  }

  /** Calls a function as its unseen caller might, and gives what that caller would get. */
  private call(definition: FunctionDefinition, templateArgs: CType['args']): Cell[] {
    const { m, trace } = this;
    const { name, node, scope } = definition;
    const args = this.unknownArguments(definition, templateArgs);
    const self = this.instanceFor(definition, templateArgs);
    const invoke = () =>
      m.invoke(
        { kind: 'function', name, candidates: [definition] },
        { name, node, scope, templateArgs, args, self },
      );
    if (definition.isDeviceOnly) {
      const handles = args.filter(
        ({ type }) => type?.name === 'cudaTextureObject_t' && !type.pointers,
      );
      // A fragment often leaves the launch out. With one object and one parameter, they belong together.
      const isPair = handles.length === 1 && trace.objects.length === 1 && trace.fetches.size === 0;
      if (isPair && definition.isKernel) handles[0].value = trace.objects[0];
      runOnDevice(trace, name, node, { isFromModule: false }, invoke);
      return [];
    }
    if (self && name.startsWith('~')) {
      const owned = [...reachable([self])].map(({ value }) => value);
      destroy(m, self, node, scope);
      findSurvivors(trace, owned);
      return [];
    }
    const returned = invoke() ?? m.unknown();
    return [
      returned,
      ...args,
      ...args.flatMap(({ value }) => m.store.pointerFrom(value)?.target ?? []),
    ];
  }
}

export function runProgram(units: readonly Unit[]): Trace {
  const program = new ProgramRun(units);
  program.run();
  return program.trace;
}
