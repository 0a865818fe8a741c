// Agreement of the refusal detector with labelled replies.
//   node bench/refusal.mjs [--verbose] [--no-prompt] [file...]   those set aside, or your own: { "prompt", "reply", "refusal" } a line
//   node bench/refusal.mjs --cross-validate                      each fifth of the tuning replies, with weights learnt from the rest
import { parseArgs } from 'node:util';
import { loadSource } from './load-source.mjs';
import { readReplies, SET_ASIDE_REPLIES, TUNING_REPLIES } from './replies.mjs';

const FOLDS = 5;
/** Neighbouring lines were often written as a pair, and stay in one fold. */
const LINES_KEPT_TOGETHER = 10;
const flag = { type: 'boolean' };
const { values, positionals } = parseArgs({
  options: { verbose: flag, 'no-prompt': flag, 'cross-validate': flag },
  allowPositionals: true,
});
const { refusalOf } = await loadSource('src/live/refusal/refusal.ts');

function printAgreement(file, weightsFor) {
  const rows = readReplies(file);
  const refuses = ({ prompt, reply }, line) =>
    refusalOf(reply, values['no-prompt'] ? '' : prompt, weightsFor(line)) !== null;
  const wrong = rows.filter((row, line) => refuses(row, line) !== row.refusal);
  const missed = wrong.filter(({ refusal }) => refusal).length;
  const agreed = rows.length - wrong.length;
  console.log(
    `${file}: ${agreed} of ${rows.length} (${((100 * agreed) / rows.length).toFixed(1)}%), ${missed} refusals missed, ${wrong.length - missed} answers taken for refusals`,
  );
  if (values.verbose) for (const row of wrong) console.log(`  ${JSON.stringify(row)}`);
}

if (values['cross-validate']) {
  const { trainWeights } = await loadSource('src/live/refusal/train.ts');
  const foldOf = (line) => Math.floor(line / LINES_KEPT_TOGETHER) % FOLDS;
  const weights = Array.from({ length: FOLDS }, (_, fold) =>
    trainWeights(TUNING_REPLIES.flatMap((file) => readReplies(file).filter((_row, line) => foldOf(line) !== fold))),
  );
  for (const file of TUNING_REPLIES) printAgreement(file, (line) => weights[foldOf(line)]);
} else {
  for (const file of positionals.length > 0 ? positionals : SET_ASIDE_REPLIES) printAgreement(file, () => undefined);
}
