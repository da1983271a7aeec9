import type { ReactNode } from 'react';
import { look, useScene } from '../state/scene-store.ts';
import { ToggleButton } from '../widgets/toggles.tsx';

export const showCode = (isShown: boolean): void =>
  look(({ code }) => Object.assign(code, { isShown }));

export function PasteButton(): ReactNode {
  const isShown = useScene(({ code }) => !!code.isShown);
  return (
    <ToggleButton checked={isShown} onChange={showCode}>
      Paste CUDA
    </ToggleButton>
  );
}
