import type { Platform } from '../../schema/make/maker.ts';
import { readAsset } from '../system/read-asset.ts';
import { sha256 } from '../system/sha256.ts';
import { pictures } from './pictures.ts';

export const platform: Platform = { pictures, readAsset, sha256 };
