import type { ComponentChildren, ComponentType, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { thumbnailUrl } from '../../../backend/backend.ts';
import { Cover } from '../../../ui/Cover.tsx';
import { FileButton, Toggle } from '../../../ui/fields.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { t } from '../../../ui/language/messages.ts';
import { mystery } from '../draft.ts';
import { edited } from '../fields.ts';
import { choosePicture, opening, type Picture, picture, restorePicture } from './picture.ts';

/** Desktop systems do not all count these as images. */
const PICTURES = 'image/*,.heic,.heif,.avif,.webp,.tif,.tiff';

/** Asks for a picture, then shows it through a kind's `Preview`. */
export function PictureSource({ Preview }: { Preview: ComponentType<{ picture: Picture }> }): VNode {
  useEffect(() => void restorePicture(), []);
  const shown = opening.value ? undefined : picture.value;
  const current = !shown && !opening.value && edited.value?.opened;
  const thumbnail = current ? thumbnailUrl(current) : undefined;
  // The one button changes its look, so that it keeps the keyboard's focus.
  return (
    <>
      {shown && <Preview picture={shown} />}
      {current && (
        <>
          <div class="photo-tray">
            {thumbnail ? (
              <img class="edit-picture" src={thumbnail} alt={t.make.currentPicture} />
            ) : (
              <Cover url={undefined} isMystery />
            )}
          </div>
          <p class="muted photo-hint">{t.make.chooseAgain}</p>
        </>
      )}
      <FileButton
        key="choose"
        class={shown || current ? 'button' : 'drop-zone'}
        accept={PICTURES}
        onFiles={([file]) => file && choosePicture(file)}
      >
        {shown || current ? (
          <>
            <Icon name="image" /> {shown ? t.make.anotherPicture : t.make.choosePicture}
          </>
        ) : opening.value ? (
          <>
            <span class="shuffling" />
            <span>{t.make.openingFile({ file: opening.value.name })}</span>
          </>
        ) : (
          <>
            <Icon name="image" />
            <span class="button primary">{t.make.choosePicture}</span>
            <span class="muted for-mouse">{t.make.orDrop}</span>
          </>
        )}
      </FileButton>
    </>
  );
}

interface PhotoProps {
  picture: Picture;
  /** Pads it to a square with white. */
  padded?: boolean;
  /** Drawn over it. */
  children: ComponentChildren;
}

/** The picture, as large as fits. */
export function Photo({ picture, padded, children }: PhotoProps): VNode {
  return (
    <div class="photo-tray">
      <div class="photo" style={{ '--ratio': padded ? 1 : picture.width / picture.height }}>
        <img src={picture.url} alt={t.make.previewOf({ file: picture.file.name })} draggable={false} />
        {children}
      </div>
    </div>
  );
}

export function MysteryToggle(): VNode {
  return <Toggle state={mystery} label={t.make.mystery} note={t.make.mysteryNote} />;
}
