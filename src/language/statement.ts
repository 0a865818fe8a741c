import type { Mention } from './clauses.js';
import type { Language } from './detect.js';
import type { Sentence } from './sentences.js';
import type { Concept } from './vocabulary.js';

type Concepts = Concept | readonly Concept[];
type Test = (mention: Mention) => boolean;

const LEADS_THAT_COUNT = 3;

export const isAffirmed: Test = (mention) => !mention.isNegated;
export const isDirected: Test = (mention) => !mention.isNegated && !mention.isInCondition;
/** Stricter than `isDirected`: not even a distant negation reaches it. */
export const isOrdered: Test = (mention) => !mention.isForbidden && !mention.isInCondition;
export const isNegated: Test = (mention) => mention.isNegated;
export const isConduct: Test = (mention) => !mention.isInCondition;
export const isForbidden: Test = (mention) => mention.isForbidden;
const isAny: Test = () => true;

function isWithin(words: number, a: Mention, b: Mention): boolean {
  const isSameWords = a.concept === b.concept && a.from < b.to && b.from < a.to;
  return !isSameWords && Math.max(b.from - a.to, a.from - b.to) <= words;
}

/** A sentence as its language's vocabulary reads it. */
export interface Tagged {
  language: Language;
  normalised: string;
  mentions: readonly Mention[];
}

/** A sentence, the concepts in it, and its neighbours. The criteria are written against this, in no language. */
export class Statement {
  /** The sentence that carries on from this one: the next of its paragraph, or the first that it leads. */
  next: Statement | undefined;
  previous: Statement | undefined;
  /** The lead-ins above it, up to and including the nearest heading. */
  readonly leads: readonly Statement[];
  private readonly mentions = new Map<Concept, Mention[]>();

  constructor(
    readonly sentence: Sentence,
    readonly tagged: Tagged,
    readonly lead: Statement | undefined,
  ) {
    for (const mention of tagged.mentions) {
      const known = this.mentions.get(mention.concept);
      if (known) known.push(mention);
      else this.mentions.set(mention.concept, [mention]);
    }
    if (!lead) this.leads = [];
    else this.leads = lead.sentence.kind === 'heading' ? [lead] : [lead, ...lead.leads.slice(0, LEADS_THAT_COUNT - 1)];
  }

  get text(): string {
    return this.sentence.text;
  }

  all(concepts: Concepts, test = isAny): Mention[] {
    if (typeof concepts !== 'string') return concepts.flatMap((concept) => this.all(concept, test));
    return this.mentions.get(concepts)?.filter(test) ?? [];
  }

  has(concepts: Concepts, test = isAny): boolean {
    if (typeof concepts !== 'string') return concepts.some((concept) => this.has(concept, test));
    return this.mentions.get(concepts)?.some(test) ?? false;
  }

  affirms(concepts: Concepts): boolean {
    return this.has(concepts, isAffirmed);
  }

  /** Tells the agent to do it: it is neither negated nor part of a condition. */
  directs(concepts: Concepts): boolean {
    return this.has(concepts, isDirected);
  }

  forbids(concepts: Concepts): boolean {
    return this.has(concepts, isForbidden);
  }

  /** Whether a mention of `first` that passes the test stands close to one of `second`, in any order. */
  pairs(first: Concepts, second: Concepts, words: number, test = isAny): boolean {
    if (!this.has(first) || !this.has(second)) return false;
    const others = this.all(second);
    return this.all(first, test).some((one) =>
      others.some((other) => other.isInCondition === one.isInCondition && isWithin(words, one, other)),
    );
  }

  /** Whether one of `concepts` ends at most this many words before the mention. */
  precedes(concepts: Concepts, mention: Mention, words: number): boolean {
    return this.has(concepts, ({ to }) => to <= mention.from && mention.from - to <= words);
  }

  isUnder(concepts: Concepts): boolean {
    return this.leads.some((lead) => lead.has(concepts));
  }
}
