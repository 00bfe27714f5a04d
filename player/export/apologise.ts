/** Replaces the page with a message, for when the player and its styles cannot load. */
export function apologise(title: string, message: string): void {
  const main = document.createElement('main');
  main.style.cssText = 'max-width: 30em; margin: 20vh auto; padding: 1em; font: 1.125rem/1.5 system-ui';
  main.append(Object.assign(document.createElement('h1'), { textContent: title }), message);
  document.body.textContent = '';
  document.body.append(main);
}
