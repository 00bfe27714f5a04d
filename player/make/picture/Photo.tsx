import type { ComponentChildren, VNode } from 'preact';
import type { Picture } from './picture.ts';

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
        <img src={picture.url} alt={`Preview of ${picture.file.name}`} draggable={false} />
        {children}
      </div>
    </div>
  );
}
