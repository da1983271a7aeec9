import type { ReactNode } from 'react';
import { newestArch } from '../../cuda/toolkits.ts';
import { MAX_FILE_NAME_LENGTH, type PastedCode } from '../../scene/pasted-code.ts';
import { GENERATIONS } from '../binding/platform-controls.tsx';
import { reportProblem } from '../state/notices.ts';
import { edit } from '../state/scene-store.ts';
import { pickFiles } from '../widgets/hand-over.ts';
import { Select } from '../widgets/select.tsx';
import { addEmptyFile, addFiles, closeFile, renameFile } from './code-actions.ts';

const TOOLKITS = [
  '2.0',
  '3.2',
  '4.2',
  '5.5',
  '6.5',
  '7.5',
  '8.0',
  '9.2',
  '10.2',
  '11.0',
  '11.8',
  '12.0',
  '12.8',
  '13.0',
];

const set = (change: Partial<PastedCode>): void => edit(({ code }) => Object.assign(code, change));

export function FileControls({
  name,
  onShow,
}: {
  name: string;
  onShow(name?: string): void;
}): ReactNode {
  const rename = (input: HTMLInputElement): void => {
    const wanted = input.value.trim();
    if (wanted && wanted !== name && renameFile(name, wanted)) onShow(wanted);
    else input.value = name;
  };
  return (
    <div className="row wrap">
      <input
        key={name}
        className="file-name"
        aria-label="File name"
        title="The name that #include lines use. A .cpp file goes to the host compiler."
        defaultValue={name}
        maxLength={MAX_FILE_NAME_LENGTH}
        spellCheck={false}
        onBlur={({ currentTarget }) => rename(currentTarget)}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && rename(currentTarget)}
      />
      <button type="button" className="quiet" onClick={() => closeFile(name)}>
        Close file
      </button>
      <button type="button" className="quiet" onClick={() => onShow(addEmptyFile())}>
        New file
      </button>
      <button
        type="button"
        className="quiet"
        onClick={() => pickFiles({ multiple: true }).then(addFiles).then(onShow, reportProblem)}
      >
        Add files…
      </button>
    </div>
  );
}

export function PlatformChoice({ code: { cuda, arch } }: { code: PastedCode }): ReactNode {
  const newest = newestArch(cuda === null ? undefined : Number(cuda));
  const toolkits = [...new Set([...TOOLKITS, cuda ?? TOOLKITS[0]])];
  const gpus = { ...(arch && { [arch]: 'GPU' }), ...GENERATIONS };
  return (
    <div className="row wrap">
      <Select
        label="CUDA version"
        value={cuda ?? ''}
        options={[
          { value: '', label: 'CUDA version unknown' },
          ...toolkits.map((value) => ({ value, label: `CUDA ${value}` })),
        ]}
        onChange={(value) => set({ cuda: value || null })}
      />
      <Select
        label="Architecture"
        value={arch ?? ''}
        options={[
          { value: '', label: `Newest GPU, sm_${newest}` },
          ...Object.entries(gpus).map(([value, name]) => ({ value, label: `${name}, ${value}` })),
        ]}
        onChange={(value) => set({ arch: value || null })}
      />
    </div>
  );
}
