import { render } from 'preact';

import './ui/theme.css';
import './pages/shell.css';
import { connect } from './backend/connect.ts';
import { followRoutes } from './game/opening.ts';
import { queueReport } from './game/outbox/outbox.ts';
import { keepSending } from './game/outbox/sending.ts';
import { followOtherTabs } from './game/playing.ts';
import { App, hasLanguage, isConnected } from './pages/App.tsx';
import { retryStorage } from './storage/store.ts';
import { failedImports, logReportsTo, report } from './ui/errors.ts';
import { loadFirstLanguage } from './ui/language/choice.ts';
import { t } from './ui/language/messages.ts';

logReportsTo(queueReport);
addEventListener('error', (event) => report(event.error ?? event.message));
addEventListener('unhandledrejection', (event) => report(event.reason));
addEventListener('vite:preloadError', ({ payload }) => failedImports.add(payload));
document.addEventListener('visibilitychange', retryStorage);

render(<App />, document.getElementById('app') as HTMLElement);

const speaking = loadFirstLanguage().then(() => {
  hasLanguage.value = true;
});

// A failure to connect is told in the player's language, so it waits for that.
Promise.all([connect().finally(() => speaking), speaking]).then(
  () => {
    followRoutes();
    followOtherTabs();
    isConnected.value = true;
    keepSending();
  },
  (error: unknown) => report(error, t.shell.couldNotStart),
);
