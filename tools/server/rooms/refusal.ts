import type { Refusal } from '../../../schema/api/rooms.ts';

export function refusal(code: Refusal['code'], message: string): Refusal {
  return { ok: false, code, message };
}
