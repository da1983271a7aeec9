import type { PastedCode } from '../scene/pasted-code.ts';
import { type CodeFinding, checkProgram } from './check.ts';
import { readProgram } from './read-program.ts';
import { type OpenedProgram, planScene, sceneFromProgram } from './scene-from-program.ts';
import { type Understood, understood } from './understood.ts';

export interface CodeReport {
  findings: CodeFinding[];
  textures: Understood[];
  /** What opening the code as a scene would assume; missing if it has no texture to open. */
  assumptions?: string[];
}

/** Checks source files as one program. Throws an `InputError` for text that can't be read at all. */
export async function checkCode(code: PastedCode): Promise<CodeReport> {
  const program = await readProgram(code);
  return {
    findings: checkProgram(program),
    textures: understood(program),
    assumptions: planScene(program, code)?.assumptions,
  };
}

export async function openCode(code: PastedCode): Promise<OpenedProgram> {
  return sceneFromProgram(await readProgram(code), code);
}
