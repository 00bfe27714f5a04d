const NOT_LOADED = /^(Could not load the "sharp" module|Cannot find (module|package) '(sharp'|@img\/))/;

/** sharp's binary is an optional dependency, one for each platform, so an install can succeed without it. */
export function explainMissingSharp(error: unknown): string | undefined {
  if (!(error instanceof Error) || !NOT_LOADED.test(error.message)) return undefined;
  return (
    `Pictures cannot be read, because the image library sharp has no working binary for ${process.platform}-${process.arch}. ` +
    'Install puzzle-tools again on this computer, adding --include=optional to the npm command. ' +
    'If that fails, see https://sharp.pixelplumbing.com/install'
  );
}
