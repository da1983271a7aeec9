import { countText } from '../../../sampler/count-text.ts';
import type { Coordinates } from '../../../sampler/fetches.ts';
import { KernelError, type Span } from '../kernel-error.ts';
import type { Block, FetchSite, Instruction, Program, Register } from '../program.ts';
import { type Tile, UNIFORM, WITH_X, WITH_Y } from './cell.ts';
import { firstLane, join, type Mask, NOBODY } from './masks.ts';
import { Memory } from './memory.ts';
import { coordinatesOf, putWords, takeWords } from './transfer.ts';

/** How often one pixel may go round its loops, all counted together. */
const MAX_ROUNDS = 20_000;
const FIRST_SCOUTED_ROUND = 128;

export interface Launch {
  program: Program;
  width: number;
  height: number;
  sliders: readonly number[];
  /** The back end: words laid out as `fetchGrid` lays them out. The arrays are only lent. */
  fetch(site: FetchSite, coordinates: Coordinates): Uint32Array | Promise<Uint32Array>;
  /** Awaited after each batch and each round of a loop. It stops the run by throwing. */
  pause?(): void | Promise<void>;
}

type Observed = Extract<Instruction, { kind: 'fetch' | 'divided' }>;
/** Called just after each fetch and integer division. */
export type Observer = (instruction: Observed, memory: Memory, mask: Mask) => void;

/** The lanes that wait at the end of the enclosing loop or switch, and at the loop's next round. */
interface Waiting {
  break: { mask: Mask; whole: Mask };
  continue: { mask: Mask; whole: Mask };
}

/** Runs a kernel on one batch of pixels at a time, all in step, as a warp does. */
export class Machine {
  private readonly launch: Launch;
  private readonly observer?: Observer;
  private readonly memory: Memory;
  private output: Uint32Array = new Uint32Array(0);
  private rounds = 0;
  /** How many of `rounds` each lane has sat out. */
  private skipped: Int32Array | null = null;

  constructor(launch: Launch, observer?: Observer) {
    this.launch = launch;
    this.observer = observer;
    this.memory = new Memory(launch.program.registers);
  }

  /** `output` holds the tile's pixels, zeroed. */
  async run(tile: Tile, output: Uint32Array): Promise<void> {
    const { memory } = this;
    const { program, width, height, sliders } = this.launch;
    Object.assign(memory, { tile, returned: 0 });
    Object.assign(this, { output, rounds: 0, skipped: null });
    const count = (register: Register, varies: number, first: number): void => {
      const cell = memory.cell(register);
      const length = cell.reshape(varies, tile);
      for (let i = 0; i < length; i++) cell.values[i] = i ? first + i : first;
    };
    const { inputs } = program;
    count(inputs.x, tile.width > 1 ? WITH_X : UNIFORM, tile.left);
    count(inputs.y, tile.height > 1 ? WITH_Y : UNIFORM, tile.top);
    count(inputs.width, UNIFORM, width);
    count(inputs.height, UNIFORM, height);
    for (const [index, slider] of inputs.sliders.entries()) count(slider, UNIFORM, sliders[index]);
    const all = { bits: null, count: memory.size };
    const nobody = { mask: NOBODY, whole: all };
    await this.block(program.body, all, { break: nobody, continue: nobody });
  }

  /** Returns the lanes that reach the end of the block. */
  private async block(block: Block, entering: Mask, waiting: Waiting): Promise<Mask> {
    const { memory } = this;
    let mask = entering;
    for (const step of block) {
      if (!mask.count) break;
      switch (step.kind) {
        case 'compute':
          memory.compute(step.loop, step.out, step.args);
          break;
        case 'declare':
          memory.declare(step.variable, mask);
          break;
        case 'assign':
          memory.assign(step.variable, step.value, mask);
          break;
        case 'load':
          memory.load(step.out, step.elements, step.index);
          break;
        case 'store':
          memory.store(step.elements, step.index, step.value, mask);
          break;
        case 'require': {
          const [, failing] = memory.split(mask, step.condition);
          if (failing.count) throw this.failure(step.span, step.message, firstLane(failing));
          break;
        }
        case 'fetch': {
          const words = await this.launch.fetch(
            step.site,
            coordinatesOf(memory, step.site, step.args),
          );
          takeWords(memory, words, step.args, step.outs);
          this.observer?.(step, memory, mask);
          break;
        }
        case 'divided':
          this.observer?.(step, memory, mask);
          break;
        case 'if': {
          const [yes, no] = memory.split(mask, step.condition);
          const first = await this.block(step.whenTrue, yes, waiting);
          mask = join(first, await this.block(step.whenFalse, no, waiting), mask);
          break;
        }
        case 'loop':
          mask = await this.loop(step, mask);
          break;
        case 'switch': {
          const left = { mask: NOBODY, whole: mask };
          const through = await this.block(step.body, mask, { ...waiting, break: left });
          mask = join(through, left.mask, mask);
          break;
        }
        case 'return':
          putWords(memory, this.output, this.launch.program.returns, step.values, mask);
          memory.returned += mask.count;
          return NOBODY;
        default: {
          const group = waiting[step.kind];
          group.mask = join(group.mask, mask, group.whole);
          return NOBODY;
        }
      }
    }
    return mask;
  }

  private async loop(loop: Extract<Instruction, { kind: 'loop' }>, whole: Mask): Promise<Mask> {
    const left = { mask: NOBODY, whole };
    for (let mask = whole; mask.count; ) {
      const waiting = { break: left, continue: { mask: NOBODY, whole: mask } };
      const through = await this.block(loop.body, mask, waiting);
      mask = await this.block(loop.step, join(through, waiting.continue.mask, mask), waiting);
      if (mask.count) await this.countRound(loop.span, mask);
    }
    return left.mask;
  }

  private async countRound(span: Span, mask: Mask): Promise<void> {
    const { size } = this.memory;
    const rounds = ++this.rounds;
    const { bits } = mask;
    if (bits) {
      this.skipped ??= new Int32Array(size);
      for (let i = 0, { skipped } = this; i < size; i++) skipped[i] += 1 - bits[i];
    }
    if (rounds > MAX_ROUNDS) {
      const lane = this.skipped?.findIndex((skipped) => rounds - skipped > MAX_ROUNDS) ?? 0;
      const problem = `Stopped after ${countText(MAX_ROUNDS)} rounds of loops`;
      if (lane >= 0) throw this.failure(span, problem, lane);
    }
    // One pixel alone reaches the limit far sooner than a whole batch would.
    if (size > 1 && rounds >= FIRST_SCOUTED_ROUND && (rounds & (rounds - 1)) === 0) {
      await new Machine(this.launch).run(this.pixelOf(firstLane(mask)), new Uint32Array(4));
    }
    await this.launch.pause?.();
  }

  private pixelOf(lane: number): Tile {
    const { left, top, width } = this.memory.tile;
    return {
      left: left + (lane % width),
      top: top + Math.floor(lane / width),
      width: 1,
      height: 1,
    };
  }

  private failure(span: Span, problem: string, lane: number): KernelError {
    const { left, top } = this.pixelOf(lane);
    return new KernelError(span, `${problem}, at pixel (${left}, ${top}).`);
  }
}
