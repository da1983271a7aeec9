import type { ReactNode } from 'react';
import { UNITS } from '../../scene/binding.ts';

import { CheckField, ChoiceField, type TextureProps } from './fields.tsx';
import { FilesDiagram } from './files-diagram.tsx';

const FILES = UNITS.map((unit) => [unit, `${unit}.cu`] as const);

export function ReferenceControls({ texture }: TextureProps): ReactNode {
  return (
    <>
      <div className="controls" data-topic="copy">
        <FilesDiagram texture={texture} />
        <ChoiceField
          texture={texture}
          field="definedIn"
          label="Defined in"
          choices={[...FILES, ['header', 'texture.h']]}
        />
        <ChoiceField texture={texture} field="boundIn" label="Bound in" choices={FILES} />
        <ChoiceField texture={texture} field="fetchedIn" label="Fetched in" choices={FILES} />
        <CheckField texture={texture} field="rdc" label="-rdc=true" />
        <ChoiceField
          texture={texture}
          field="module"
          label="PTX module"
          choices={[
            ['none', 'none'],
            ['hostCopy', "bind host's copy"],
            ['moduleCopy', 'cuModuleGetTexRef'],
          ]}
        />
      </div>
      <ChoiceField
        texture={texture}
        field="compiler"
        label="Bind compiled by"
        choices={[
          ['nvcc', 'nvcc'],
          ['host', 'g++'],
        ]}
      />
      <ChoiceField
        texture={texture}
        field="helper"
        label="Helper gets it"
        choices={[
          ['none', 'no helper'],
          ['byReference', 'by reference'],
          ['byValue', 'by value'],
          ['local', 'as a local'],
        ]}
      />
      <ChoiceField
        texture={texture}
        field="lookup"
        label="Looked up by"
        choices={[
          ['address', 'address'],
          ['name', 'name string'],
        ]}
      />
    </>
  );
}
