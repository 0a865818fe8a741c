import { loadSource } from './load-source.mjs';

const { scoreOf } = await loadSource('test/support/score.ts');

export function printScore(title, verdicts) {
  const { f1, found, missed, wrong } = scoreOf(verdicts);
  console.log(`${title}: F1 ${f1.toFixed(3)} (${found} found, ${missed} missed, ${wrong} false)`);
}
