import type { ComponentType, VNode } from 'preact';
import { Icon } from '../../ui/Icon.tsx';
import { FileButton } from '../FileButton.tsx';
import { choosePicture, opening, type Picture, picture } from './picture.ts';

/** Desktop systems do not all count these as images. */
const PICTURES = 'image/*,.heic,.heif,.avif,.webp,.tif,.tiff';

/** Asks for a picture, then shows it through a kind's `Preview`. */
export function PictureSource({ Preview }: { Preview: ComponentType<{ picture: Picture }> }): VNode {
  const shown = opening.value ? undefined : picture.value;
  // The one button changes its look, so that it keeps the keyboard's focus.
  return (
    <>
      {shown && <Preview picture={shown} />}
      <FileButton
        key="choose"
        class={shown ? 'button' : 'drop-zone'}
        accept={PICTURES}
        onFile={choosePicture}
      >
        {shown ? (
          <>
            <Icon name="image" /> Choose another picture
          </>
        ) : opening.value ? (
          <>
            <span class="shuffling" />
            <span>Opening {opening.value.name}…</span>
          </>
        ) : (
          <>
            <Icon name="image" />
            <span class="button primary">Choose a picture</span>
            <span class="muted for-mouse">or drop or paste one here</span>
          </>
        )}
      </FileButton>
    </>
  );
}
