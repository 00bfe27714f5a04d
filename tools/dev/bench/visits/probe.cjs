// Loaded into a server. It tells its parent what it was asked, and how much CPU it has used.
const { subscribe, unsubscribe } = require('node:diagnostics_channel');

const CHANNEL = 'http.server.request.start';
/** @type {object[]} */
let requests = [];

/** @param {any} message */
function note({ request: { method, url, headers } }) {
  requests.push({ method, path: url, headers });
}

process.on('message', (question) => {
  if (question === 'record') {
    requests = [];
    subscribe(CHANNEL, note);
  }
  if (question === 'requests') unsubscribe(CHANNEL, note);
  const { user, system } = process.cpuUsage();
  process.send?.(question === 'requests' ? requests : (user + system) / 1000);
});
