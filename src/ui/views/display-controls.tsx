import type { ReactNode } from 'react';
import type { Range } from '../../draw/display-range.ts';
import type { Picture } from '../../draw/picture.ts';
import type { TextureSpec } from '../../scene/texture-spec.ts';
import { edit, editTexture, useScene } from '../state/scene-store.ts';
import { Menu } from '../widgets/menu.tsx';
import { Checkbox, ToggleButton } from '../widgets/toggles.tsx';
import { PaintControls } from './paint-controls.tsx';
import { fitCamera } from './view-actions.ts';

function BesideChoices({ selected }: { selected: number }): ReactNode {
  const textures = useScene((scene) => scene.textures);
  const beside = useScene(({ view }) => view.beside);
  const show = (id: number, isShown: boolean): void =>
    edit(({ view }) => {
      const others = view.beside.filter((other) => other !== id && other !== selected);
      const shown = isShown ? [...others, id] : others;
      view.beside = shown.length > 0 ? [selected, ...shown] : [];
      view.mode = 'explore';
    });
  const others = textures.filter(({ id }) => id !== selected);
  if (others.length === 0) return <p className="muted">Add a second texture first.</p>;
  return others.map(({ id, name }) => (
    <Checkbox key={id} checked={beside.includes(id)} onChange={(isShown) => show(id, isShown)}>
      {name}
    </Checkbox>
  ));
}

interface DisplayControlsProps {
  texture: TextureSpec;
  picture: Picture | undefined;
  rangeInView(): Range | null;
}

export function DisplayControls({
  texture,
  picture,
  rangeInView,
}: DisplayControlsProps): ReactNode {
  const grid = useScene(({ view }) => view.grid);
  return (
    <div className="display-controls row wrap">
      {picture && (
        <PaintControls
          paint={picture.paint}
          channels={picture.reading.written.returns.channels}
          rangeInView={rangeInView}
          onChange={(change) => editTexture(texture.id, ({ view }) => Object.assign(view, change))}
        />
      )}
      <Menu className="quiet" label="Side by side">
        <BesideChoices selected={texture.id} />
      </Menu>
      <ToggleButton
        checked={grid}
        onChange={(isOn) => edit(({ view }) => Object.assign(view, { grid: isOn }))}
      >
        Grid
      </ToggleButton>
      <button type="button" className="quiet" onClick={fitCamera}>
        Fit
      </button>
    </div>
  );
}
