/** Behind the logo in the icons, and behind the app while it starts. */
export const APP_COLOUR = '#2b2150';

export const APP_MANIFEST = 'manifest.webmanifest';

export const APP_ICONS = [192, 512].map((side) => ({ file: `icon-${side}.png`, side }));

/** With no `id`, an installed app is known by its start address, so two static sites on one origin stay two apps. */
export function appManifest(name: string): string {
  const icons = APP_ICONS.flatMap(({ file, side }) =>
    ['any', 'maskable'].map((purpose) => ({
      src: file,
      sizes: `${side}x${side}`,
      type: 'image/png',
      purpose,
    })),
  );
  const colours = { background_color: APP_COLOUR, theme_color: APP_COLOUR };
  return JSON.stringify({ name, start_url: './', scope: './', display: 'standalone', ...colours, icons });
}

export const APP_LINKS = [
  `<link rel="manifest" href="${APP_MANIFEST}" />`,
  `<link rel="apple-touch-icon" href="${APP_ICONS[0]?.file}" />`,
];
