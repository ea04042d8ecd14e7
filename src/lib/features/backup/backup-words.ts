import * as t from '$catalogue';
import type { Fault } from '$lib/engine/result';
import { sayFault } from '$lib/words/catalogue';
import type { JobFault } from './jobs';

/** Why a backup was not restored. `file` is its name, or empty for pasted text. */
export function describeRefusedBackup({ code, params }: Fault<JobFault>, file: string): string {
  const cause = sayFault(t.backup.fault[code], params);
  const reason = params.game
    ? t.backup.inGame({ game: Number(params.game), list: String(params.list), cause })
    : cause;
  return file ? t.backup.fileRefused({ file, reason }) : t.backup.textRefused({ reason });
}
