import { render } from 'preact';
import { letGoWhenFrozen } from './storage/database.ts';
import { checkBeforeFetching } from './ui/lazy.tsx';
import { keepRefreshing } from './ui/refresh.ts';
import { route } from './ui/route.ts';
import { guardTaps } from './ui/taps.ts';
import { followScheme, wearTheme } from './ui/theme.ts';

import './ui/theme.css';
import './pages/shell.css';
import { backend, connect } from './backend/connect.ts';
import { failedImports, logReportsTo, report } from './errors.ts';
import { recordDays } from './game/daily/days.ts';
import { followRoutes } from './game/opening.ts';
import { keepSending, queueReport } from './game/outbox.ts';
import { App, hasLanguage, isConnected } from './pages/App.tsx';
import { expectBlockedStorage, retryStorage } from './storage/store.ts';
import { loadFirstLanguage } from './ui/language/choice.ts';
import { t } from './ui/language/messages.ts';

logReportsTo(queueReport);
addEventListener('error', (event) => report(event.error ?? event.message));
addEventListener('unhandledrejection', (event) => report(event.reason));
addEventListener('vite:preloadError', ({ payload }) => failedImports.add(payload));
document.addEventListener('visibilitychange', retryStorage);

guardTaps();
letGoWhenFrozen();
followScheme();
// Browsers often keep a frame in another site's page from storing anything, and its reader can do nothing about that.
if (route.peek().page === 'embed') expectBlockedStorage();

render(<App />, document.getElementById('app') as HTMLElement);

const speaking = loadFirstLanguage().then(() => {
  hasLanguage.value = true;
});

const dressed = connect().then(async () => {
  const { launch, site } = backend;
  await Promise.all([
    wearTheme(launch.theme),
    site && import('./game/recording.ts').then(({ recordGames }) => recordGames(site)),
  ]);
});

// A failure to connect is told in the player's language, so it waits for that.
Promise.all([dressed.finally(() => speaking), speaking]).then(
  () => {
    checkBeforeFetching(backend.ping);
    followRoutes();
    keepRefreshing();
    if (backend.launch.isCalendar) recordDays();
    isConnected.value = true;
    keepSending();
  },
  (error: unknown) => report(error, t.shell.couldNotStart),
);
