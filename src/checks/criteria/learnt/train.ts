import { createHash } from 'node:crypto';
import type { Language } from '../../../language/detect.js';
import type { Example } from './examples.js';
import { featuresOf, strengthOf } from './features.js';
import { LABEL_NAMES, LABELS, type Label } from './marks.js';

interface Column {
  name: string;
  sentences: number;
  languages: Set<Language>;
  weight: number;
  /** Where the errors so far would take the weight, and the sum of their squares. */
  pull: number;
  squares: number;
}

interface Row extends Pick<Example, 'meets'> {
  columns: Column[];
  strength: number;
}

const FEWEST_SENTENCES = 3;
const ROUNDS = 10;
const STEP = 0.08;
const DAMPING = 0.65;
/** A feature that is pulled less than this has no weight, which keeps the files small. */
const LEAST_PULL = 1.5;
const SMALLEST_ERROR = 0.001;
const SMALLEST_KEPT = 5;
/**
 * Background is told by its own words. Its concepts and rules are just what misleads, and the sentences that it is
 * learnt from have no surroundings.
 */
const BEYOND_THE_WORDS = /^(?:UNDER|AFTER|KIND|RULE|DO|IF|NOT) /;
/** Concepts, rules and shapes mean the same in every language. */
const OF_ANY_LANGUAGE = /^(?:(?:UNDER|AFTER) )?(?:IF|NOT|DO|RULE|KIND|LENGTH|[A-Z ]+$)/;

/** Shuffles the examples so that a new one leaves the order of the others as it was. */
function turnOf(text: string): number {
  return createHash('sha256').update(text).digest().readUInt32BE();
}

function tabulate(examples: readonly Example[]): { columns: Column[]; rows: Row[] } {
  const byName = new Map<string, Column>();
  const rows = examples.map(({ statement, meets }) => {
    const features = featuresOf(statement);
    const columns = [...features].map((name) => {
      const column = byName.get(name) ?? { name, sentences: 0, languages: new Set(), weight: 0, pull: 0, squares: 0 };
      byName.set(name, column);
      column.sentences += 1;
      column.languages.add(statement.tagged.language);
      return column;
    });
    return { meets, columns, strength: strengthOf(features), turn: turnOf(statement.text) };
  });
  const isCommon = ({ sentences }: Column): boolean => sentences >= FEWEST_SENTENCES;
  return {
    columns: [...byName.values()].filter(isCommon).sort((a, b) => (a.name < b.name ? -1 : 1)),
    rows: rows.sort((a, b) => a.turn - b.turn).map((row) => ({ ...row, columns: row.columns.filter(isCommon) })),
  };
}

function correct(column: Column, error: number): void {
  const squares = column.squares + error * error;
  column.pull += ((Math.sqrt(squares) - Math.sqrt(column.squares)) / STEP) * column.weight - error;
  column.squares = squares;
  const excess = Math.sign(column.pull) * Math.max(0, Math.abs(column.pull) - LEAST_PULL);
  column.weight = (excess * STEP) / (DAMPING + Math.sqrt(squares));
}

/** Logistic regression by FTRL-Proximal. It gives each column's weight in hundredths. */
function fit(id: Label, columns: readonly Column[], rows: readonly Row[]): number[] {
  for (const column of columns) Object.assign(column, { weight: 0, pull: 0, squares: 0 });
  const counts = ({ name }: Column): boolean => id !== 'background' || !BEYOND_THE_WORDS.test(name);
  const labelled = rows
    .filter(({ meets }) => meets.has(id))
    .map((row) => ({ ...row, columns: row.columns.filter(counts) }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { columns: own, strength, meets } of labelled) {
      const odds = strength * own.reduce((sum, { weight }) => sum + weight, 0);
      const error = strength * (1 / (1 + Math.exp(-odds)) - Number(meets.get(id)));
      if (Math.abs(error) >= SMALLEST_ERROR) for (const column of own) correct(column, error);
    }
  }
  return columns.map(({ weight }) => Math.round(weight * 100));
}

/** Learns from all the examples together. What it returns gives the text of one language's `WeightTable`. */
export function trainWeights(examples: readonly Example[]): (language: Language) => string {
  const { columns, rows } = tabulate(examples);
  const fitted = LABELS.map((id) => fit(id, columns, rows));
  const lines = columns.flatMap(({ name, languages }, column) => {
    const weights = fitted.map((own) => own[column] ?? 0);
    const kept = weights.flatMap((weight, label) =>
      Math.abs(weight) < SMALLEST_KEPT ? [] : `${LABEL_NAMES[label]} ${weight}`,
    );
    return kept.length === 0 ? [] : { name, languages, text: `${name}\t${kept.join(', ')}\n` };
  });
  return (language) =>
    lines
      .filter(({ name, languages }) => languages.has(language) || OF_ANY_LANGUAGE.test(name))
      .map(({ text }) => text)
      .join('');
}
