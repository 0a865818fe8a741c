import { counted } from '../prose.js';
import type { Disagreement, JudgeRecord } from '../review/record.js';

export function judgeTally({ name, asked, decided, complete, disagreements }: JudgeRecord): string {
  const share = `${name} decided ${decided} of ${counted(asked, 'point')}`;
  const loss = complete ? '' : ' A call to it failed or time ran out; the notes give the cause.';
  if (disagreements.length === 0) return `${share}.${loss}`;
  return `${share}, and differs from the built-in engine on ${disagreements.length}. Its verdicts count.${loss}`;
}

export function subjectOf({ subject, childAgent }: Disagreement): string {
  return childAgent === null ? subject : `${subject}, in the child agent "${childAgent}"`;
}
