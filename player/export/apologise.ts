/** Replaces the page with a message, for when the player and its styles cannot load. */
export function apologise(message: string): void {
  const main = document.createElement('main');
  main.style.cssText = 'max-width: 30em; margin: 20vh auto; padding: 1em; font: 1.125rem/1.5 system-ui';
  main.innerHTML = '<h1>This puzzle cannot open</h1>';
  main.append(message);
  document.body.textContent = '';
  document.body.append(main);
}
