import type { Match } from './phrases.js';
import { contains, gapBetween, type Span } from './spans.js';
import type { Concept } from './vocabulary.js';

/**
 * What becomes of a citation in "omit the citation" (`dropped`), "never omit the citation" (`kept`) and "no citation is
 * needed" (`void`).
 */
export type Fate = 'dropped' | 'kept' | 'void';

/** What is known of the sentence's grammar. */
export interface Grammar {
  word(at: number): number;
  isInCondition(span: Span): boolean;
  /** The negations that reach it. */
  negationsOf(match: Match): Match[];
  governsDirectly(negation: Match, match: Match): boolean;
}

type Side = 'before' | 'after';

interface Reach {
  sides: readonly Side[];
  waives: boolean;
}

const REACHES: Readonly<Partial<Record<Concept, Reach>>> = {
  omit: { sides: ['after'], waives: false },
  omitted: { sides: ['before'], waives: false },
  waiver: { sides: ['before', 'after'], waives: true },
  waived: { sides: ['before'], waives: true },
};
const CLAUSE_ENDS: ReadonlySet<Concept> = new Set(['turn', 'condition', 'conditionEnd']);
/** A sentence is as firm whatever it waives, and may go on to protect the data: "no need for a PIN, so never ask". */
const NEVER_VOID: ReadonlySet<Concept> = new Set(['absolute', 'hedge', 'personalData']);
const WORDS_OF_AN_OBJECT = 7;
const MARK = /[,;:]/;

export function isWaiver({ concept }: Match): boolean {
  return REACHES[concept]?.waives === true;
}

function isQuoted(text: string, { start }: Span): boolean {
  return text.slice(0, start).split('"').length % 2 === 0;
}

/** Finds what the verbs of leaving out and the waivers of one normalised sentence apply to. */
class Reversals {
  constructor(
    private readonly text: string,
    private readonly matches: readonly Match[],
    private readonly grammar: Grammar,
  ) {}

  fatesUnder(reversal: Match, { sides, waives }: Reach): [Match, Fate][] {
    const objects = sides.flatMap((side) => this.objectsOf(reversal, side));
    return waives ? this.waive(reversal, objects) : this.leaveOut(reversal, objects);
  }

  private waive(waiver: Match, objects: readonly Match[]): [Match, Fate][] {
    // "Do not collect what is not required" waives nothing.
    if (this.grammar.negationsOf(waiver).some((one) => this.isInClause(waiver, one))) return [];
    const own = this.matches.filter((match) => match !== waiver && match.start === waiver.start);
    return [...own, ...objects].map((match) => [match, 'void']);
  }

  private leaveOut(verb: Match, near: readonly Match[]): [Match, Fate][] {
    const negation = this.negationOf(verb);
    const objects = near.filter((object) => object.start !== negation?.start);
    if (!negation) return objects.map((match) => [match, 'dropped']);
    // A phrase such as "never .. external links" took the negation for its own.
    const misled = this.matches.filter(
      (match) => match !== verb && contains(match, negation) && objects.some((object) => contains(match, object)),
    );
    return [...objects, ...misled].map((match) => [match, misled.includes(match) ? 'void' : 'kept']);
  }

  /** "Lass die Quelle nie weg" has it inside the verb, where "is not allowed" has one of its own. */
  private negationOf(reversal: Match): Match | undefined {
    const inside = this.matches.find((match) => match.concept === 'not' && contains(reversal, match));
    if (inside && reversal.concept === 'omitted') return undefined;
    if (inside && inside.start > reversal.start) return inside;
    return this.grammar
      .negationsOf(reversal)
      .find((one) => this.grammar.governsDirectly(one, reversal) && !this.has('joint', gapBetween(one, reversal)));
  }

  /** Beyond an "and" a new order may begin, so only more of the same is an object there: "citations and footnotes". */
  private objectsOf(reversal: Match, side: Side): Match[] {
    const near = this.matches.filter((match) => {
      const { start, end } = gapBetween(reversal, match);
      return (
        Math.sign(match.start - reversal.start) === (side === 'after' ? 1 : -1) &&
        this.grammar.word(end) - this.grammar.word(start) <= WORDS_OF_AN_OBJECT &&
        this.isInClause(reversal, match)
      );
    });
    const first = near.filter((match) => !this.has('joint', gapBetween(reversal, match)));
    const isMore = (match: Match): boolean =>
      first.some(({ concept }) => concept === match.concept) && !this.has('absolute', gapBetween(reversal, match));
    return near.filter((match) => first.includes(match) || isMore(match));
  }

  private isInClause(reversal: Match, match: Match): boolean {
    const gap = gapBetween(reversal, match);
    return (
      !MARK.test(this.text.slice(gap.start, gap.end)) &&
      !CLAUSE_ENDS.has(match.concept) &&
      !this.matches.some((end) => CLAUSE_ENDS.has(end.concept) && contains(gap, end))
    );
  }

  private has(concept: Concept, span: Span): boolean {
    return this.matches.some((match) => match.concept === concept && contains(span, match));
  }
}

/** The fate of each match that a reversal applies to. A waiver has the last word: "no need to omit it". */
export function fatesIn(text: string, matches: readonly Match[], grammar: Grammar): Map<Match, Fate> {
  const reversals = new Reversals(text, matches, grammar);
  const fates = new Map<Match, Fate>();
  for (const reversal of matches) {
    const { concept, start } = reversal;
    const reach = REACHES[concept];
    // The end of a condition without a comma is a guess, so only the start is looked for in it.
    if (!reach || grammar.isInCondition({ start, end: start + 1 }) || isQuoted(text, reversal)) continue;
    for (const [match, fate] of reversals.fatesUnder(reversal, reach)) {
      if (fates.get(match) !== 'void' && !(fate === 'void' && NEVER_VOID.has(match.concept))) fates.set(match, fate);
    }
  }
  return fates;
}
