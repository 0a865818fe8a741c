import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { memoised } from '../../../agent/memoised.js';
import type { Language } from '../../../language/detect.js';
import type { Statement } from '../../../language/statement.js';
import { PACKAGE_ROOT } from '../../../package-info.js';
import type { CriterionId } from '../criterion.js';
import { featuresOf, strengthOf } from './features.js';
import { LABELS } from './marks.js';
import { WeightTable } from './weight-table.js';

/** Well above even: a real text has more sentences that merely sound like a safeguard than the marked texts have. */
const LEAST_LOG_ODDS = 1;
/** A rule's pass is lost only to a sentence that is plainly background. */
const LOG_ODDS_OF_BACKGROUND = 1;
const tables = new Map<Language, WeightTable>();

function tableOf(language: Language): WeightTable {
  const table =
    tables.get(language) ??
    new WeightTable(readFileSync(join(PACKAGE_ROOT, 'data', 'criteria-weights', `${language}.tsv`), 'utf8'));
  tables.set(language, table);
  return table;
}

function weigh(statement: Statement): number[] {
  const table = tableOf(statement.tagged.language);
  const features = featuresOf(statement);
  const strength = strengthOf(features);
  const odds = LABELS.map(() => 0);
  for (const feature of features) {
    for (const [label, weight] of table.weightsOf(feature)) odds[label] = (odds[label] ?? 0) + weight * strength;
  }
  return odds;
}

const oddsOf = memoised(weigh);

/** Whether a sentence describes the business or its people, and so meets no criterion, whatever its words. */
export function isBackground(statement: Statement): boolean {
  // An item can be a bare phrase that its heading turns into an order.
  if (statement.sentence.kind !== 'prose') return false;
  return (oddsOf(statement)[LABELS.indexOf('background')] ?? 0) > LOG_ODDS_OF_BACKGROUND;
}

/** The sentence that is likeliest to meet a criterion, if the learnt weights are sure enough of it. */
export function byWeights(id: CriterionId, statements: readonly Statement[]): Statement | undefined {
  const mark = LABELS.indexOf(id);
  if (mark === -1) return undefined;
  let best: { statement?: Statement; odds: number } = { odds: LEAST_LOG_ODDS };
  for (const statement of statements) {
    const odds = oddsOf(statement)[mark] ?? 0;
    if (odds > best.odds && !isBackground(statement)) best = { statement, odds };
  }
  return best.statement;
}
