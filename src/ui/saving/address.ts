import { decodeLink, encodeFragment, MAX_FRAGMENT_LENGTH } from '../../scene/link.ts';
import { reportProblem } from '../state/notices.ts';
import { getScene, replaceScene, sceneStore, startWith } from '../state/scene-store.ts';

export function followAddress(): void {
  const open = (show: typeof startWith): void => {
    try {
      if (location.hash) show(decodeLink(location.hash));
    } catch (error) {
      reportProblem(error);
    }
  };
  const write = (): void => {
    const fragment = encodeFragment(getScene());
    history.replaceState(
      null,
      '',
      fragment.length > MAX_FRAGMENT_LENGTH ? location.pathname : `#${fragment}`,
    );
  };
  open(startWith);
  addEventListener('hashchange', () => open(replaceScene));
  let timer = 0;
  sceneStore.subscribe(() => {
    clearTimeout(timer);
    timer = window.setTimeout(write, 100);
  });
}
