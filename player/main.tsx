import { render } from 'preact';
import './ui/theme.css';
import './shell/shell.css';
import { backend, connect } from './backend/connect.ts';
import { logReportsTo, report } from './errors/report.ts';
import { App, isConnected } from './shell/App.tsx';
import { followOtherTabs, followRoutes } from './shell/game/current-game.ts';

addEventListener('error', (event) => report(event.error ?? event.message));
addEventListener('unhandledrejection', (event) => report(event.reason));
// The import that failed rejects with this very error, in words meant for programmers.
addEventListener('vite:preloadError', ({ payload }) => {
  payload.message = 'Part of the player did not load. Check the connection and reload: your game is saved.';
});

render(<App />, document.getElementById('app') as HTMLElement);

connect().then(
  () => {
    logReportsTo((entry) => backend.logError(entry));
    followRoutes();
    followOtherTabs();
    isConnected.value = true;
  },
  (error: unknown) => report(error, 'The player could not start'),
);
