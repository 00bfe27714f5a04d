import { render } from 'preact';
import './ui/theme.css';
import './shell/shell.css';
import { backend, connect } from './backend/connect.ts';
import { logReportsTo, report } from './errors/report.ts';
import { App, isConnected } from './shell/App.tsx';
import { followRoutes } from './shell/game/stage.ts';

addEventListener('error', (event) => report(event.error ?? event.message));
addEventListener('unhandledrejection', (event) => report(event.reason));

render(<App />, document.getElementById('app') as HTMLElement);

connect().then(
  () => {
    logReportsTo((entry) => backend.logError(entry));
    followRoutes();
    isConnected.value = true;
  },
  (error: unknown) => report(error, 'The player could not start'),
);
