import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '../../../language/detect.js';
import type { Statement } from '../../../language/statement.js';
import { PACKAGE_ROOT } from '../../../package-info.js';
import type { CriterionId } from '../criterion.js';
import { featuresOf, strengthOf } from './features.js';
import { LABEL_NAMES, LABELS } from './marks.js';

/** By feature, what it adds to the log odds of each mark, in hundredths: "privacy 80 links -12". */
export type Weights = Readonly<Record<string, string>>;

/** Well above even: a real text has more sentences that merely sound like a safeguard than the marked texts have. */
const LEAST_LOG_ODDS = 1;
/** A rule's pass is lost only to a sentence that is plainly background. */
const LOG_ODDS_OF_BACKGROUND = 1;
const HUNDREDTHS = 100;
const weightsByLanguage = new Map<Language, Weights>();
const oddsByStatement = new WeakMap<Statement, number[]>();

function weightsOf(language: Language): Weights {
  const file = join(PACKAGE_ROOT, 'data', 'criteria-weights', `${language}.json`);
  const weights = weightsByLanguage.get(language) ?? (JSON.parse(readFileSync(file, 'utf8')) as Weights);
  weightsByLanguage.set(language, weights);
  return weights;
}

function weigh(statement: Statement): number[] {
  const weights = weightsOf(statement.tagged.language);
  const features = featuresOf(statement);
  const sums = LABELS.map(() => 0);
  for (const feature of features) {
    const row = Object.hasOwn(weights, feature) ? (weights[feature]?.split(' ') ?? []) : [];
    for (let at = 0; at < row.length; at += 2) {
      const mark = LABEL_NAMES.indexOf(row[at] ?? '');
      sums[mark] = (sums[mark] ?? 0) + Number(row[at + 1]);
    }
  }
  const scale = strengthOf(features) / HUNDREDTHS;
  return sums.map((sum) => sum * scale);
}

function oddsOf(statement: Statement): number[] {
  const odds = oddsByStatement.get(statement) ?? weigh(statement);
  oddsByStatement.set(statement, odds);
  return odds;
}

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
