import type { Unit } from '../../scene/binding.ts';
import { type CodeFile, type Lines, type Section, section } from './lines.ts';
import { type Group, groupsOf } from './modes.ts';
import { moduleName } from './module.ts';
import { createHelper } from './objects.ts';
import type { Plan } from './plan.ts';
import { modesHelper, referenceType } from './references.ts';
import { sampleHost, sampleKernel, samplePrototype } from './sample.ts';
import { pixelKernel, renderHost, type WrittenKernel } from './user-kernel.ts';

const MAIN_FILE = 'main.cu';

/** The files of a program, to which sections are added. A file holds each section once. */
class Files {
  private readonly sections = new Map<string, Map<string, Section>>([[MAIN_FILE, new Map()]]);

  add(file: string, id: string, lines: () => Lines): void {
    const sections = this.sections.get(file) ?? new Map<string, Section>();
    this.sections.set(file, sections);
    if (!sections.has(id)) sections.set(id, section(id, lines()));
  }

  list(): CodeFile[] {
    return Array.from(this.sections, ([name, sections]) => ({
      name,
      sections: [...sections.values()].filter(({ lines }) => lines.length > 0),
    })).filter(({ sections }) => sections.length > 0);
  }
}

function fileOf({ binding }: Plan, unit: Unit): string {
  return `${unit}.${binding.compiler === 'host' && unit === binding.boundIn ? 'cpp' : 'cu'}`;
}

function defineReference(plan: Plan): Lines {
  const type = referenceType(plan);
  return [
    `${type} ${plan.name};`,
    plan.fetchedName !== plan.name && [
      "// Stands for the copy that the kernel's own file or module has.",
      `${type} ${plan.fetchedName};`,
    ],
  ];
}

/** Makes a reference known in the files that use it. */
function declareReference(files: Files, plan: Plan, users: readonly string[]): void {
  const { binding, texture, stem, name } = plan;
  if (binding.api === 'object') return;
  const id = `reference ${texture.id}`;
  if (binding.module !== 'none') {
    const owners = binding.module === 'hostCopy' ? users : users.slice(1);
    for (const file of owners) files.add(file, id, () => defineReference(plan));
  } else if (binding.definedIn === 'header') {
    files.add(`${stem}.cuh`, id, () => ['#pragma once', '', defineReference(plan)]);
    for (const file of users) files.add(file, id, () => `#include "${stem}.cuh"`);
  } else {
    files.add(fileOf(plan, binding.definedIn), id, () => defineReference(plan));
    for (const file of users) files.add(file, id, () => `extern ${referenceType(plan)} ${name};`);
  }
}

function addSharedHelper(files: Files, file: string, group?: Group): void {
  if (!group) return;
  const helper = group.plans[0].binding.api === 'object' ? createHelper : modesHelper;
  files.add(file, group.helper, () => helper(group));
}

/** A kernel and the textures that it fetches, all in one file. */
export interface KernelPlan {
  kernel: WrittenKernel;
  plans: Plan[];
}

/** The code of each texture, in the files where its binding puts it; without includes and macros. */
export function codeFiles(sampled: readonly Plan[], rendered?: KernelPlan): CodeFile[] {
  const files = new Files();
  const groups = groupsOf([...(rendered?.plans ?? []), ...sampled]);
  if (rendered) {
    const { kernel, plans } = rendered;
    for (const plan of plans) declareReference(files, plan, [MAIN_FILE]);
    files.add(MAIN_FILE, 'kernel', () => pixelKernel(kernel, plans));
    for (const { texture } of plans) addSharedHelper(files, MAIN_FILE, groups.get(texture.id));
    const { helpers, host } = renderHost(kernel, plans, groups);
    files.add(MAIN_FILE, 'helpers', () => helpers);
    files.add(MAIN_FILE, 'render', () => host);
  }
  for (const plan of sampled) {
    const { binding, texture } = plan;
    const isModule = binding.module !== 'none';
    const hostFile = fileOf(plan, binding.boundIn);
    const kernelFile = isModule ? `${moduleName(plan)}.cu` : fileOf(plan, binding.fetchedIn);
    const { helpers, host } = sampleHost(plan, groups);
    addSharedHelper(files, hostFile, groups.get(texture.id));
    declareReference(files, plan, [hostFile, kernelFile]);
    files.add(kernelFile, `kernel ${texture.id}`, () => sampleKernel(plan, isModule));
    files.add(hostFile, `kernel ${texture.id}`, () => !isModule && samplePrototype(plan));
    files.add(hostFile, `helper ${texture.id}`, () => helpers);
    files.add(hostFile, `host ${texture.id}`, () => host);
  }
  return files.list();
}
