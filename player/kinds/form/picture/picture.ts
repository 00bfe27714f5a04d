import { type Signal, signal } from '@preact/signals';
import { InputError } from '../../../../schema/errors.ts';
import { type Size, sniffImage } from '../../../../schema/images/sniff.ts';
import { coded } from '../../../../schema/messages/coded.ts';
import { backendPart } from '../../../backend/connect.ts';
import { report } from '../../../errors.ts';
import { t } from '../../../ui/language/messages.ts';
import { announce } from '../../../ui/notices.tsx';
import type { KindForm, Submission } from '../fields.ts';
import { edited, type Field, field } from '../fields.ts';
import { holdFile, keepDraftFile, readDraftFile } from '../source-file.ts';

/** Its size is that of the upright picture at `url`, which may be a small copy of `file`. */
export interface Picture extends Size {
  file: File;
  url: string;
  /** What `url` holds. */
  shown: Blob;
}

const DRAFT_KEY = 'picture';

/** Shared by the kinds that are made from a picture, so that changing the kind keeps it. */
export const picture: Field<Picture | undefined> = field(signal<Picture>(), () => undefined);

/** The file that is about to become the picture. */
export const opening: Signal<File | undefined> = signal();

export async function choosePicture(file: File): Promise<void> {
  opening.value = file;
  const chosenFor = edited.value;
  try {
    const opened = await openPicture(await holdFile(file));
    // Another was chosen meanwhile, or the form has gone on to another puzzle.
    if (opening.value !== file || edited.value !== chosenFor) return URL.revokeObjectURL(opened.url);
    showPicture(opened);
    announce(t.make.fileReady({ file: file.name }));
  } catch (error) {
    if (opening.value === file) report(error, t.make.badPicture);
  } finally {
    if (opening.value === file) opening.value = undefined;
  }
}

/** Brings back the picture that was chosen before a reload, unless there is another by now. */
export async function restorePicture(): Promise<void> {
  const isEmpty = (): boolean => !edited.peek() && !picture.value && !opening.peek();
  const kept = isEmpty() && (await readDraftFile(DRAFT_KEY));
  if (kept && isEmpty()) await choosePicture(kept);
}

export function clearPicture(): void {
  showPicture(undefined);
}

function showPicture(next: Picture | undefined): void {
  if (picture.value) URL.revokeObjectURL(picture.value.url);
  picture.value = next;
  if (!edited.value) void keepDraftFile(DRAFT_KEY, next?.file);
}

/** A puzzle that is being edited may keep the picture that it has, and with it its crop. */
export function submitPicture(
  options: Submission['options'],
  cropOf: (chosen: Picture) => unknown,
): ReturnType<KindForm['submission']> {
  if (opening.value) return { missing: t.make.stillOpening };
  if (!picture.value) return edited.value ? { options } : { missing: t.make.pictureFirst };
  return { source: picture.value.file, options: { ...options, crop: cropOf(picture.value) } };
}

/**
 * Every browser turns a JPEG upright just as the server does. Other formats they cannot read, or they differ on
 * orientation, size or animation, and the crop would then land elsewhere: those the server draws.
 */
async function openPicture(file: File): Promise<Picture> {
  const head = new Uint8Array(await file.slice(0, 1024).arrayBuffer());
  const local = sniffImage(head) === 'JPEG' ? await display(file).catch(() => undefined) : undefined;
  return { file, ...(local ?? (await display(await backendPart('making').preview(file)))) };
}

function display(blob: Blob): Promise<Omit<Picture, 'file'>> {
  const image = new Image();
  image.src = URL.createObjectURL(blob);
  return new Promise((resolve, reject) => {
    image.onload = () =>
      resolve({ url: image.src, shown: blob, width: image.naturalWidth, height: image.naturalHeight });
    image.onerror = () => {
      URL.revokeObjectURL(image.src);
      reject(new InputError(coded('cannotShow')));
    };
  });
}
