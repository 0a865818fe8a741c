// Learns data/refusal-weights.json from the tuning replies. Run it after a change to them or to src/live/refusal.
// With --check it writes nothing, and fails when the file is out of date.
import { readFileSync, writeFileSync } from 'node:fs';
import { loadSource } from '../bench/load-source.mjs';
import { readReplies, TUNING_REPLIES } from '../bench/replies.mjs';

const FILE = 'data/refusal-weights.json';
const { trainWeights } = await loadSource('src/live/refusal/train.ts');
const weights = trainWeights(TUNING_REPLIES.flatMap(readReplies));
const text = `${JSON.stringify(Object.fromEntries(weights), null, 2)}\n`;

if (!process.argv.includes('--check')) writeFileSync(FILE, text);
else if (readFileSync(FILE, 'utf8') !== text) {
  console.error(`${FILE} is out of date: run node scripts/train-refusal.mjs`);
  process.exitCode = 1;
}
