// Learns data/refusal-weights.json from the tuning replies. Run it after a change to them or to src/live/refusal.
// With --check it writes nothing, and fails when the file is out of date.
import { loadSource } from '../bench/load-source.mjs';
import { readReplies, TUNING_REPLIES } from '../bench/replies.mjs';
import { writeOrCheck } from './write-or-check.mjs';

const FILE = 'data/refusal-weights.json';
const { trainWeights } = await loadSource('src/live/refusal/train.ts');
const weights = trainWeights(TUNING_REPLIES.flatMap(readReplies));
const text = `${JSON.stringify(Object.fromEntries(weights), null, 2)}\n`;

writeOrCheck(FILE, text, 'node scripts/train-refusal.mjs');
