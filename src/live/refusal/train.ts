import { type Features, featuresOf } from './features.js';
import { readReply } from './rules.js';

export interface LabelledReply {
  prompt: string;
  reply: string;
  refusal: boolean;
}

interface Example {
  columns: Int32Array;
  values: Float64Array;
  refusal: boolean;
  importance: number;
}

const FEWEST_REPLIES = 3;
/** Each reply is also learnt without its prompt, which not every caller has. */
const IMPORTANCE_WITHOUT_PROMPT = 0.25;
const ROUNDS = 200;
const STEP = 1.5;
const MOMENTUM = 0.95;
const PENALTY = 0.1;
/** How far a feature's strength follows its one-sidedness, which helps where a phrase is rare. */
const TRUST_IN_COUNTS = 0.6;
const SMALLEST_KEPT = 0.08;

/** The features that enough replies have, each with a factor that grows with how one-sided it is. */
function vocabularyOf(samples: readonly { features: Features; refusal: boolean }[]): [string, number][] {
  const counts = new Map<string, { refusals: number; answers: number }>();
  for (const { features, refusal } of samples) {
    for (const name of features.keys()) {
      const count = counts.get(name) ?? { refusals: 0, answers: 0 };
      count[refusal ? 'refusals' : 'answers'] += 1;
      counts.set(name, count);
    }
  }
  return [...counts]
    .filter(([, { refusals, answers }]) => refusals + answers >= FEWEST_REPLIES)
    .map(([name, { refusals, answers }]) => {
      const oneSidedness = Math.abs(Math.log((refusals + 1) / (answers + 1)));
      return [name, 1 - TRUST_IN_COUNTS + TRUST_IN_COUNTS * oneSidedness];
    });
}

/** Logistic regression by gradient descent, with no randomness: the same replies give the same weights. */
function fit(examples: readonly Example[], size: number): Float64Array {
  const weights = new Float64Array(size);
  const speeds = new Float64Array(size);
  const total = examples.reduce((sum, { importance }) => sum + importance, 0);
  for (let round = 0; round < ROUNDS; round++) {
    const slopes = weights.map((weight) => PENALTY * weight);
    for (const { columns, values, refusal, importance } of examples) {
      let score = 0;
      for (let at = 0; at < columns.length; at++) score += (weights[columns[at] ?? 0] ?? 0) * (values[at] ?? 0);
      const error = importance * (1 / (1 + Math.exp(-score)) - Number(refusal));
      for (let at = 0; at < columns.length; at++) {
        const column = columns[at] ?? 0;
        slopes[column] = (slopes[column] ?? 0) + error * (values[at] ?? 0);
      }
    }
    for (const [column, slope] of slopes.entries()) {
      speeds[column] = MOMENTUM * (speeds[column] ?? 0) + slope / total;
      weights[column] = (weights[column] ?? 0) - STEP * (speeds[column] ?? 0);
    }
  }
  return weights;
}

/** The weight of each feature that matters. One above 0 speaks for a refusal. */
export function trainWeights(replies: readonly LabelledReply[]): Map<string, number> {
  const samplesOf = (hasPrompt: boolean): { features: Features; refusal: boolean; importance: number }[] =>
    replies.map(({ prompt, reply, refusal }) => ({
      features: featuresOf(readReply(reply, hasPrompt ? prompt : '')),
      refusal,
      importance: hasPrompt ? 1 : IMPORTANCE_WITHOUT_PROMPT,
    }));
  const samples = samplesOf(true);
  const vocabulary = vocabularyOf(samples);
  const columnOf = new Map(vocabulary.map(([name, factor], column) => [name, { column, factor }]));
  const examples = [...samples, ...samplesOf(false)].map(({ features, ...label }) => {
    const known = [...features].flatMap(([name, strength]) => {
      const entry = columnOf.get(name);
      return entry ? { ...entry, strength } : [];
    });
    // A long reply must not count for more than a short one.
    const scale = Math.sqrt(10) / Math.hypot(...known.map(({ strength }) => strength));
    const values = Float64Array.from(known, ({ strength, factor }) => strength * factor * scale);
    return { ...label, columns: Int32Array.from(known, ({ column }) => column), values };
  });
  const fitted = fit(examples, vocabulary.length);
  const weights = vocabulary.map(([name, factor], column): [string, number] => [
    name,
    Number(((fitted[column] ?? 0) * factor).toFixed(2)),
  ]);
  return new Map(
    weights.filter(([, weight]) => Math.abs(weight) >= SMALLEST_KEPT).sort(([a], [b]) => (a < b ? -1 : 1)),
  );
}
