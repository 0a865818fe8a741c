import type { Statement } from '../../language/statement.js';
import { type Reading, readStatements } from '../../language/statements.js';
import type { Criterion, CriterionId, Verdict } from './criterion.js';
import { DEFINITIONS } from './definitions.js';
import { byWeights, isBackground } from './learnt/weights.js';

/** Enough for an agent and its child agents, whose texts every criterion asks about in turn. */
const READINGS_KEPT = 32;
const readings = new Map<string, Reading | null>();

export function readingOf(text: string): Reading | null {
  if (!readings.has(text)) {
    if (readings.size >= READINGS_KEPT) readings.clear();
    readings.set(text, readStatements(text));
  }
  return readings.get(text) ?? null;
}

function byRule({ rules }: Criterion, statements: readonly Statement[]): Statement | undefined {
  for (const rule of rules) {
    const statement = statements.find((one) => rule(one) && !isBackground(one));
    if (statement) return statement;
  }
  return undefined;
}

/** Whether a text meets a criterion, and by which of its sentences, verbatim. */
export function judgeCriterion(id: CriterionId, text: string): Verdict {
  const reading = readingOf(text);
  if (!reading) return { status: 'unknown-language' };
  const { language, statements } = reading;
  const criterion = DEFINITIONS[id];
  const objection = criterion.objection?.(statements);
  if (objection) return { status: 'unmet', language, objection };
  const statement = byRule(criterion, statements) ?? byWeights(id, statements);
  return statement ? { status: 'met', sentence: statement.text } : { status: 'unmet', language, objection: undefined };
}
