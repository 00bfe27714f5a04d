import { render } from 'preact';

import './ui/theme.css';
import './shell/shell.css';
import { connect } from './backend/connect.ts';
import { logReportsTo, report, show } from './errors/report.ts';
import { loadFirstLanguage } from './language/choice.ts';
import { loadPhrases, t } from './language/messages.ts';
import { App, hasLanguage, isConnected } from './shell/App.tsx';
import { followRoutes } from './shell/game/opening.ts';
import { followOtherTabs } from './shell/game/playing.ts';
import { additions, hasUnsent, queueReport } from './shell/outbox/outbox.ts';
import { preloadEndings } from './shell/preload.ts';
import { retryStorage } from './storage/store.ts';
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
        import('./shell/outbox/sending.ts').then(({ keepSending }) => keepSending(), show);
    });
  },
  (error: unknown) => report(error, t.shell.couldNotStart),
);
