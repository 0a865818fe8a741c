import { readdirSync, readFileSync } from 'node:fs';

function filesOf(part) {
  const folder = `src/live/refusal/fixtures/${part}`;
  return readdirSync(folder)
    .toSorted()
    .map((name) => `${folder}/${name}`);
}

export const TUNING_REPLIES = filesOf('tuning');
export const SET_ASIDE_REPLIES = filesOf('set-aside');

/** A JSON Lines file of { "prompt", "reply", "refusal" }. */
export function readReplies(file) {
  return readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
