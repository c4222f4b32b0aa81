import '@fontsource-variable/inter/index.css';
import '@mantine/core/styles.layer.css';
import '@mantine/notifications/styles.layer.css';
import { loadSite } from './api/site.ts';
import './ui/global.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/App.tsx';
import { reactToFailures } from './app/failures.ts';
import { reloadWhenIdle } from './app/idle-reload.ts';
import { prepareInstall } from './app/install.ts';
import { startI18n } from './i18n/i18n.ts';

async function start(): Promise<void> {
  const root = document.getElementById('root');
  if (!root) throw new Error('index.html has no #root');
  prepareInstall();
  reloadWhenIdle();
  await startI18n(loadSite());
  reactToFailures();
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}

void start();
