import { countText } from '../../../sampler/count-text.ts';
import { KernelError, type Span } from '../kernel-error.ts';
import { LOOPS, type Loop, saturating } from '../loops.ts';
import type { Block, DivisionSite, Instruction, Register } from '../program.ts';
import { isFloating, SCALARS, type Scalar, type Values } from '../types.ts';

const MAX_REGISTERS = 10_000;
const SIGN_BIT = 2 ** 31;

/** Writes a program's instructions, and computes what is constant on the spot. */
export class Builder {
  readonly registers: Register[] = [];
  /** The statement that is being compiled. */
  statement: Span = { from: 0, to: 0 };
  /** The integer division that each quotient came from. */
  readonly divisions = new Map<Register, DivisionSite>();
  private block: Block = [];

  register(scalar: Scalar, constant?: number): Register {
    if (this.registers.length >= MAX_REGISTERS) {
      const limit = countText(MAX_REGISTERS);
      throw new KernelError(this.statement, `The kernel is too long: over ${limit} operations.`);
    }
    const register = { id: this.registers.length, scalar, constant };
    this.registers.push(register);
    return register;
  }

  constant(scalar: Scalar, value: number): Register {
    return this.register(scalar, holding(scalar, value)[0]);
  }

  emit(instruction: Instruction): void {
    this.block.push(instruction);
  }

  /** Collects what `write` emits, at the end of `block`. */
  into<Result>(block: Block, write: () => Result): Result {
    const outer = this.block;
    this.block = block;
    const result = write();
    this.block = outer;
    return result;
  }

  blockOf(write: () => void): Block {
    const block: Block = [];
    this.into(block, write);
    return block;
  }

  compute(scalar: Scalar, loop: Loop, ...args: Register[]): Register {
    if (args.every(({ constant }) => constant !== undefined)) {
      const out = holding(scalar, 0);
      const [a, b, c] = args.map((arg) => holding(arg.scalar, arg.constant as number));
      loop(1, out, a, b, c);
      // A JavaScript number can't keep a NaN's bits.
      if (!Number.isNaN(out[0])) return this.register(scalar, out[0]);
    }
    const out = this.register(scalar);
    this.emit({ kind: 'compute', loop, out, args });
    return out;
  }

  /** Stops the kernel with an error if a running pixel fails the condition. */
  require(condition: Register, { from, to }: Span, message: string): void {
    if (!condition.constant) this.emit({ kind: 'require', condition, span: { from, to }, message });
  }

  /** Requires 0 ≤ `integer` < `limit`. */
  requireBelow(integer: Register, limit: number, span: Span, message: string): void {
    const unsigned = this.convert(integer, 'uint');
    const isBelow = this.compute('bool', LOOPS.less, unsigned, this.constant('uint', limit));
    this.require(isBelow, span, message);
  }

  convert(value: Register, to: Scalar): Register {
    const from = value.scalar;
    if (from === to) return value;
    if (to === 'bool') return this.compute(to, LOOPS.unequal, value, this.constant(from, 0));
    if (isFloating(to)) {
      const division = this.divisions.get(value);
      if (division) division.feedsFloat = true;
      return this.compute(to, LOOPS.copy, value);
    }
    const { bits, kind } = SCALARS[to];
    const isSigned = kind === 'signed';
    if (isFloating(from)) {
      // As nvcc does it, a char or short is the low bits of the saturated 32-bit integer.
      const low = isSigned ? -SIGN_BIT : 0;
      const loop = saturating(low, low + 2 ** 32 - 1, from === 'double' ? SIGN_BIT : 0);
      return this.convert(this.compute(isSigned ? 'int' : 'uint', loop, value), to);
    }
    if (bits === 32) return this.compute(to, LOOPS.copy, value);
    const spare = this.constant('int', 32 - bits);
    const raised = this.compute('int', LOOPS.shiftLeft, value, spare);
    const lower = isSigned ? LOOPS.shiftRightSigned : LOOPS.shiftRightUnsigned;
    return this.compute(to, lower, raised, spare);
  }
}

function holding(scalar: Scalar, value: number): Values {
  return new SCALARS[scalar].Array(1).fill(value);
}
