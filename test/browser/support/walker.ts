// These run in the page.

/** Counts live WebGL objects, and notes any moment at which the two exact back ends disagree. */
export function watchPage() {
  const live = new Set();
  const { prototype } = WebGL2RenderingContext;
  const kinds = ['Texture', 'Buffer', 'Framebuffer', 'Renderbuffer', 'VertexArray'];
  for (const [create, remove] of [
    ...kinds.map((kind) => [`create${kind}`, `delete${kind}`]),
    ['fenceSync', 'deleteSync'],
  ]) {
    const [make, drop] = [prototype[create], prototype[remove]];
    prototype[create] = function (...args) {
      const entry = { object: make.apply(this, args), context: this };
      live.add(entry);
      return entry.object;
    };
    prototype[remove] = function (object) {
      for (const entry of live) if (entry.object === object) live.delete(entry);
      drop.call(this, object);
    };
  }
  window.gpuObjects = () => [...live].filter(({ context }) => !context.isContextLost()).length;

  new MutationObserver(() => {
    const setting = (label) => document.querySelector(`select[aria-label="${label}"]`)?.value;
    const text = document.querySelector('[aria-label="Difference"] .differs')?.textContent;
    if (text && setting('GPU mode') === 'exact' && setting('CPU model') === 'hardware') {
      console.error(`The exact views disagree: ${text} at ${location.hash}`);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

/** Uses whichever control the first number picks, in a way that the second picks. Returns what it did. */
export function useAnyControl([which, how]) {
  const NUMBERS = [
    '0',
    '1',
    '2',
    '3',
    '5',
    '16',
    '33',
    '-1',
    '0.5',
    '-0.25',
    '1e30',
    'nan',
    'two',
    '',
  ];
  const pick = (list, by) => list[Math.floor(by * list.length)];
  const scope =
    document.querySelector(':popover-open') ?? document.querySelector('dialog[open]') ?? document;
  const nameOf = (control) =>
    (control.ariaLabel ?? control.labels?.[0]?.textContent ?? control.textContent).trim();
  const controls = [...scope.querySelectorAll('button, select, summary, input:not([type="file"])')]
    .filter((control) => !control.disabled && !control.readOnly && control.checkVisibility())
    // An animation never comes to rest, and the table's cells would crowd everything else out.
    .filter(
      (control) => !/^Play/.test(nameOf(control)) && !/^texel \[(?!0,0\])/.test(nameOf(control)),
    );
  const control = pick(controls, which);
  if (!control) return 'nothing';
  const setValue = (value) => {
    Object.getOwnPropertyDescriptor(Object.getPrototypeOf(control), 'value').set.call(
      control,
      value,
    );
    for (const type of ['input', 'change'])
      control.dispatchEvent(new Event(type, { bubbles: true }));
    return `${nameOf(control)} = ${value}`;
  };
  control.focus();
  if (control.matches('select')) return setValue(pick([...control.options], how).value);
  if (control.type === 'range')
    return setValue(Number(control.min) + how * (control.max - control.min));
  if (control.type === 'text' || control.type === 'search') {
    const done = setValue(pick(NUMBERS, how));
    control.blur();
    return done;
  }
  control.click();
  return nameOf(control);
}

/** What is wrong with the panes, once they are at rest. */
export function blankPanes() {
  const failures = [...document.querySelectorAll('.failure[role="alert"]')].map(
    (pane) => pane.textContent,
  );
  const isDrawn = (canvas) => {
    const copy = new OffscreenCanvas(16, 16).getContext('2d', { willReadFrequently: true });
    if (canvas.width > 0 && canvas.height > 0) copy.drawImage(canvas, 0, 0, 16, 16);
    return copy.getImageData(0, 0, 16, 16).data.some((value) => value > 0);
  };
  const blank = [...document.querySelectorAll('.view-pair > .view')].filter(
    (view) =>
      !view.querySelector('.tile-message, .empty:not(:empty)') &&
      ![...view.querySelectorAll('canvas')].some(isDrawn),
  );
  return [...failures, ...blank.map((view) => `${view.ariaLabel} is blank`)];
}
