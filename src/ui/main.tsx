import './base.css';
import './widgets/widgets.css';
import { createRoot } from 'react-dom/client';
import { startWork } from './saving/start-work.ts';
import { App } from './shell/app.tsx';
import { keepForOffline } from './shell/offline.ts';
import { listenForShortcuts } from './shell/shortcuts.ts';
import { followTheme } from './state/theme.ts';
import { startGpu } from './views/gpu-store.ts';

followTheme();
keepForOffline();
listenForShortcuts();
void startGpu();
void startWork().then(() =>
  createRoot(document.getElementById('root') as HTMLElement).render(<App />),
);
