import { firstFrom } from '../../../sorted.js';
import { LABEL_NAMES } from './marks.js';

/** The index of a label, and what a feature adds to its log odds. */
type Weight = readonly [label: number, weight: number];

const HUNDREDTHS = 100;
const NONE: readonly Weight[] = [];

function weightsIn(row: string): Weight[] {
  return row.split(', ').map((entry) => {
    const [name = '', weight] = entry.split(' ');
    return [LABEL_NAMES.indexOf(name), Number(weight) / HUNDREDTHS];
  });
}

/**
 * Sorted lines of a feature, a tab, and its weights in hundredths: "privacy 80, links -12". A review needs few of
 * them, and to parse them all would take a twentieth of its time.
 */
export class WeightTable {
  readonly #lines: readonly string[];
  readonly #found = new Map<string, readonly Weight[]>();

  constructor(text: string) {
    this.#lines = text.trimEnd().split('\n');
  }

  weightsOf(feature: string): readonly Weight[] {
    const known = this.#found.get(feature);
    if (known) return known;
    const opening = `${feature}\t`;
    const line = this.#lines[firstFrom(this.#lines, opening)];
    if (!line?.startsWith(opening)) return NONE;
    const weights = weightsIn(line.slice(opening.length));
    this.#found.set(feature, weights);
    return weights;
  }
}
