import { decodeLink, encodeFragment, MAX_FRAGMENT_LENGTH } from '../../scene/link.ts';
import type { Scene } from '../../scene/scene.ts';
import { isTyping } from '../shell/shortcuts.ts';
import { reportProblem } from '../state/notices.ts';
import { getScene, openScene, sceneStore, history as undoHistory } from '../state/scene-store.ts';

/** Browsers refuse a page that changes its address much more often than this. */
const LIMIT = { writes: 60, inMs: 10_000 };
/** A run of changes, such as a zoom, is written when it rests. */
const REST_MS = 150;

let written: Scene | null = null;
let writeTimes: number[] = [];

const UNWRITTEN_KEY = 'texelscope.unwritten';

/** A reload can come before the address has caught up, so the tab keeps what it would have said. */
function noteUnwritten(): void {
  try {
    if (written !== getScene())
      sessionStorage.setItem(UNWRITTEN_KEY, `${location.hash} ${encodeFragment(getScene())}`);
  } catch {
    // Without storage, the address is all there is.
  }
}

function newerThanAddress(): string | undefined {
  try {
    const [address, newer] = sessionStorage.getItem(UNWRITTEN_KEY)?.split(' ') ?? [];
    sessionStorage.removeItem(UNWRITTEN_KEY);
    return address === location.hash ? newer : undefined;
  } catch {
    return undefined;
  }
}

/** Undefined if the address holds no scene; a damaged one is reported. */
export function sceneInAddress(hash = location.hash): Scene | undefined {
  try {
    return hash ? decodeLink(newerThanAddress() ?? hash) : undefined;
  } catch (error) {
    reportProblem(error);
    return undefined;
  }
}

function write(): void {
  if (written === getScene()) return;
  written = getScene();
  writeTimes.push(performance.now());
  const fragment = encodeFragment(written);
  // A scene that no address can hold comes back from the autosave instead.
  const address =
    fragment.length > MAX_FRAGMENT_LENGTH ? location.pathname + location.search : `#${fragment}`;
  history.replaceState(history.state, '', address);
}

function writeIfAllowed(): void {
  writeTimes = writeTimes.filter((time) => performance.now() - time < LIMIT.inMs);
  if (writeTimes.length < LIMIT.writes) write();
}

export function keepSceneInAddress(isDamaged: boolean): void {
  let timer = 0;
  sceneStore.subscribe(() => {
    clearTimeout(timer);
    timer = window.setTimeout(write, REST_MS);
    if (undoHistory.getState().isTracking) setTimeout(writeIfAllowed);
  });
  addEventListener('pagehide', noteUnwritten);
  // The address may be copied right after any of these.
  for (const type of ['pointerup', 'click', 'change', 'focusout', 'drop'])
    addEventListener(type, writeIfAllowed);
  addEventListener('input', (event) => isTyping(event) && writeIfAllowed());
  addEventListener('hashchange', ({ newURL }) => {
    const scene = sceneInAddress(new URL(newURL).hash);
    if (scene) openScene(scene);
  });
  // A damaged link stays in the address until the next change, so that it can be looked at.
  if (isDamaged) written = getScene();
  else write();
}
