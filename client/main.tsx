import '@fontsource-variable/inter/wght.css';
import '@fontsource/alegreya-sc/cyrillic-700.css';
import '@fontsource/cinzel/700.css';
import './ui/tokens.css';
import './ui/base.css';
import './compat/fallbacks.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { WaitingForFiles } from './ui/WaitingForFiles.tsx';

const root = document.getElementById('root');
// The startup script shows a notice if the page cannot work.
if (root && !document.documentElement.hasAttribute('data-notice')) {
  createRoot(root).render(
    <StrictMode>
      <App />
      <WaitingForFiles />
    </StrictMode>,
  );
}
