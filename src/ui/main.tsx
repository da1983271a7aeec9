import './base.css';
import './widgets/widgets.css';
import './widgets/layers.css';
import { createRoot } from 'react-dom/client';
import { startWork } from './saving/start-work.ts';
import { App } from './shell/app.tsx';
import { keepForOffline } from './shell/offline.ts';
import { listenForShortcuts } from './shell/shortcuts.ts';
import { followTheme } from './state/theme.ts';
import { startGpu } from './views/gpu-store.ts';

const root = createRoot(document.getElementById('root') as HTMLElement);

followTheme();
if (new URLSearchParams(location.search).has('embed')) {
  void import('./embed/embed.tsx').then(({ embedPage }) => root.render(embedPage()));
} else {
  keepForOffline();
  listenForShortcuts();
  void startGpu();
  void startWork().then(() => root.render(<App />));
}
