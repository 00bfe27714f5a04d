import { render } from 'preact';

import './ui/theme.css';
import './pages/shell.css';
import { connect } from './backend/connect.ts';
import { logReportsTo, report, show } from './errors/report.ts';
import { followRoutes } from './game/opening.ts';
import { additions, hasUnsent, queueReport } from './game/outbox/outbox.ts';
import { followOtherTabs } from './game/playing.ts';
import { App, hasLanguage, isConnected } from './pages/App.tsx';
import { preloadEndings } from './pages/preload.ts';
import { retryStorage } from './storage/store.ts';
import { loadFirstLanguage } from './ui/language/choice.ts';
import { loadPhrases, t } from './ui/language/messages.ts';
import { whenIdle } from './ui/when-idle.ts';

logReportsTo(queueReport);
addEventListener('error', (event) => report(event.error ?? event.message));
addEventListener('unhandledrejection', (event) => report(event.reason));
// The import that failed rejects with this very error, in words meant for programmers.
addEventListener('vite:preloadError', ({ payload }) => {
  payload.message = 'Part of the player did not load. Check the connection and reload: your game is saved.';
});
document.addEventListener('visibilitychange', retryStorage);

render(<App />, document.getElementById('app') as HTMLElement);

const speaking = loadFirstLanguage().then(() => {
  hasLanguage.value = true;
  whenIdle(() => loadPhrases('problems'));
});

// A failure to connect is told in the player's language, so it waits for that.
Promise.all([connect().finally(() => speaking), speaking]).then(
  () => {
    followRoutes();
    followOtherTabs();
    isConnected.value = true;
    preloadEndings();
    additions.subscribe(async () => {
      // Reported, a failure to load would add to the outbox, and so try again without end.
      if (await hasUnsent())
        import('./game/outbox/sending.ts').then(({ keepSending }) => keepSending(), show);
    });
  },
  (error: unknown) => report(error, t.shell.couldNotStart),
);
