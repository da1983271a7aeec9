import type { ReactNode } from 'react';
import { STAGES } from '../../rules/rule.ts';
import { type Binding, UNITS, type Unit } from '../../scene/binding.ts';
import { bindingOf } from '../../scene/binding-fields.ts';
import { useTextureFindings } from '../warnings/use-findings.ts';
import type { TextureProps } from './fields.tsx';

interface FileBox {
  name: string;
  /** How the reference gets into the file; null if it doesn't. */
  declares: string | null;
  /** Whether the file has a copy of its own. */
  hasCopy: boolean;
  binds: boolean;
  fetches: boolean;
  /** Whether the copy that this file sees is the one that is bound. */
  isBound: boolean;
}

function unitBox(unit: Unit, { definedIn, boundIn, fetchedIn, rdc, compiler }: Binding): FileBox {
  const [binds, fetches] = [boundIn === unit, fetchedIn === unit];
  const isExtern = definedIn !== 'header' && definedIn !== unit;
  const borrowed = binds || fetches ? (isExtern ? 'extern' : '#include') : null;
  const declares = definedIn === unit ? 'texture<…>' : borrowed;
  return {
    name: `${unit}.${binds && compiler === 'host' ? 'cpp' : 'cu'}`,
    declares,
    hasCopy: !(isExtern && rdc),
    binds,
    fetches,
    isBound: binds || (rdc && definedIn !== 'header'),
  };
}

function moduleBoxes({ module, compiler }: Binding): FileBox[] {
  const bindsOwn = module === 'hostCopy';
  const name = compiler === 'host' ? 'main.cpp' : 'main.cu';
  return [
    {
      name,
      declares: bindsOwn ? 'texture<…>' : 'GetTexRef',
      hasCopy: bindsOwn,
      binds: true,
      fetches: false,
      isBound: true,
    },
    {
      name: 'kernel.ptx',
      declares: 'texture<…>',
      hasCopy: true,
      binds: false,
      fetches: true,
      isBound: !bindsOwn,
    },
  ];
}

function File({
  box,
  isLive,
  isLeft,
}: {
  box: FileBox;
  isLive: boolean;
  isLeft: boolean;
}): ReactNode {
  const { name, declares, hasCopy, binds, fetches } = box;
  const isBound = box.isBound && isLive;
  const state = isBound ? 'good' : fetches ? 'bad' : '';
  const borrowed = isLeft ? 'that copy →' : '← that copy';
  return (
    <div className="file-box">
      <strong>{name}</strong>
      {declares ? (
        <>
          <code className="muted">{declares}</code>
          <span className={`reference-copy ${state} ${hasCopy ? '' : 'borrowed'}`}>
            {hasCopy ? 'own copy' : borrowed}
            <small>{isBound ? '✓ bound' : fetches ? '✖ not bound' : 'not bound'}</small>
          </span>
          <small>{[binds && '↑ binds', fetches && '↓ fetches'].filter(Boolean).join('  ')}</small>
        </>
      ) : (
        <small className="muted">doesn't use it</small>
      )}
    </div>
  );
}

/** The program's files, each with its own copy of the reference, and which copy is bound. */
export function FilesDiagram({ texture }: TextureProps): ReactNode {
  const binding = bindingOf(texture);
  const { module, definedIn, life } = binding;
  const boxes =
    module === 'none' ? UNITS.map((unit) => unitBox(unit, binding)) : moduleBoxes(binding);
  const [first] = useTextureFindings(texture.id);
  const neverBinds = STAGES.indexOf(first?.effect?.stage ?? 'run') <= STAGES.indexOf('bind');
  const isLive = !neverBinds && life !== 'released';
  return (
    <figure className="files-diagram" aria-label="Each file's copy of the reference">
      {definedIn === 'header' && (
        <div className="file-box header-file">
          <strong>texture.h</strong>
          <code className="muted">texture&lt;…&gt;</code>
        </div>
      )}
      {boxes.map((box, index) => (
        <File key={box.name} box={box} isLive={isLive} isLeft={index === 0} />
      ))}
    </figure>
  );
}
