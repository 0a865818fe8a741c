import type { Match } from './phrases.js';
import { type Fate, fatesIn, type Grammar, isWaiver } from './reversals.js';
import { contains, gapBetween, type Span } from './spans.js';
import type { Concept, Vocabulary } from './vocabulary.js';

/** A concept in a sentence, with what the grammar around it does to it. Positions are in words. */
export interface Mention {
  concept: Concept;
  from: number;
  to: number;
  /** A negation governs it directly: "never cite". */
  isNegated: boolean;
  /** It is anywhere in the reach of a negation: "never collect, keep or share". */
  isForbidden: boolean;
  /** It describes the occasion and not the conduct: "if the user shares". */
  isInCondition: boolean;
  /** It is the first or the last thing in its sentence. */
  isAtEdge: boolean;
}

/** A negation inside one of these describes a situation, and forbids nothing. */
const SITUATIONS: ReadonlySet<Concept> = new Set(['noAnswer', 'outOfScope', 'stuck']);
const CONDITIONS: ReadonlySet<Concept> = new Set(['condition', 'inCaseOf', 'conditionEnd']);
const DIRECT_REACH = 3;
/** How far a condition is taken to run when no comma closes it. */
const OPEN_CONDITION_WORDS = 3;
const NOUN_PHRASE_WORDS = 1;
const CHARACTERS_PER_WORD = 2;

/** Works out the reach of the negations and conditions in one normalised sentence. */
class Clauses implements Grammar {
  private readonly wordAt: number[] = [];
  private readonly turns: Match[];
  private readonly conditions: Span[];
  private readonly negations: Match[];
  private readonly firstWordStart: number;
  private readonly lastWordEnd: number;

  constructor(
    private readonly text: string,
    matches: readonly Match[],
    private readonly vocabulary: Vocabulary,
  ) {
    this.firstWordStart = text.search(/[^ ^]/);
    this.lastWordEnd = text.lastIndexOf('$') - 1;
    const isSpaced = vocabulary.writing === 'spaced';
    for (let at = 0, words = 0; at <= text.length; at += 1) {
      this.wordAt.push(isSpaced ? words : at / CHARACTERS_PER_WORD);
      if (text[at] === ' ') words += 1;
    }
    // In many languages "does not provide" and "do not provide" look alike. Only the first leads to a question.
    const asks = matches.some(({ concept }) => concept === 'ask');
    const situations = matches.filter(({ concept }) => SITUATIONS.has(concept) || (asks && concept === 'ambiguous'));
    this.turns = matches.filter(({ concept }) => concept === 'turn');
    this.conditions = matches.filter(({ concept }) => CONDITIONS.has(concept)).map((match) => this.conditionAt(match));
    const withouts = matches.filter(({ concept }) => concept === 'without');
    // The "not" of "and not" is no second negation, and that of "need not" forbids nothing.
    const owners = [...withouts, ...matches.filter(isWaiver)];
    const nots = matches.filter((match) => match.concept === 'not' && !owners.some((one) => contains(one, match)));
    const negations = [...nots, ...withouts].sort((a, b) => a.start - b.start);
    // Of the two in "do not use facts not found here", the situation takes the nearer.
    const describing = situations.map((span) => negations.findLast((negation) => contains(span, negation)));
    this.negations = negations.filter(
      (negation) => !describing.some((one) => one?.start === negation.start) && !this.isInCondition(negation),
    );
  }

  mention(match: Match, fate: Fate | undefined): Mention {
    const reaching = fate === 'kept' ? [] : this.negationsOf(match);
    const direct = reaching.filter((negation) => this.governsDirectly(negation, match));
    const isRuledOut = fate === 'dropped' || reaching.some(({ concept }) => concept === 'not');
    // "Never answer without citing" asks for citing.
    const isDoubled = isRuledOut && direct.some(({ concept }) => concept === 'without');
    return {
      concept: CONDITIONS.has(match.concept) ? 'condition' : match.concept,
      from: this.word(match.start),
      to: this.word(match.end),
      isNegated: (direct.length > 0 || fate === 'dropped') && !isDoubled,
      isForbidden: direct.length > 0 || isRuledOut,
      isInCondition: this.isInCondition(match),
      isAtEdge: match.start <= this.firstWordStart || match.end >= this.lastWordEnd,
    };
  }

  isInCondition(span: Span): boolean {
    return this.conditions.some((condition) => contains(condition, span));
  }

  negationsOf(match: Match): Match[] {
    return this.negations.filter((negation) => this.reaches(negation, match));
  }

  word(at: number): number {
    return this.wordAt[at] ?? 0;
  }

  private conditionAt({ concept, start, end }: Match): Span {
    const { text } = this;
    if (concept === 'inCaseOf') return { start, end: this.wordsAfter(end, NOUN_PHRASE_WORDS) };
    const clauseStart = Math.max(...[',', ';', ':', '^'].map((mark) => text.lastIndexOf(mark, start))) + 1;
    if (concept === 'conditionEnd') return { start: clauseStart, end: start + 1 };
    if (this.vocabulary.negation === 'after') return { start: clauseStart, end };
    const mark = text.slice(end).search(/[,;:]/);
    const turn = this.turns.find((match) => match.start >= end)?.start ?? Infinity;
    const close = mark === -1 ? turn : end + mark;
    if (close !== Infinity) return { start, end: close };
    const opensClause = text.slice(clauseStart, start).trim() === '';
    return { start, end: opensClause ? this.wordsAfter(end, OPEN_CONDITION_WORDS) : text.length };
  }

  private wordsAfter(at: number, words: number): number {
    const reached = this.wordAt.findIndex((word) => word >= this.word(at) + words);
    return reached === -1 ? this.text.length : reached;
  }

  private reaches(negation: Match, match: Match): boolean {
    if (contains(match, negation)) return false;
    const side = negation.start <= match.start ? 'before' : 'after';
    if (this.vocabulary.negation !== 'either' && this.vocabulary.negation !== side) return false;
    const gap = gapBetween(negation, match);
    const breaks = this.vocabulary.negation === 'either' && side === 'after' ? /[,;:]/ : /;/;
    return !breaks.test(this.text.slice(gap.start, gap.end)) && !this.turns.some((turn) => contains(gap, turn));
  }

  governsDirectly(negation: Match, match: Match): boolean {
    const { start, end } = gapBetween(negation, match);
    return this.word(end) - this.word(start) <= DIRECT_REACH && !/[,:]/.test(this.text.slice(start, end));
  }
}

export function mentionsIn(text: string, found: readonly Match[], vocabulary: Vocabulary): Mention[] {
  const lookalikes = found.filter(({ concept }) => concept === 'lookalike');
  const lastWordEnd = text.lastIndexOf('$');
  const endsIn = (lookalike: Match, end: number): boolean => lookalike.start < end && end <= lookalike.end;
  const matches = found.filter(
    ({ concept, end }) =>
      concept !== 'lookalike' && !lookalikes.some((lookalike) => endsIn(lookalike, Math.min(end, lastWordEnd))),
  );
  if (matches.length === 0) return [];
  const clauses = new Clauses(text, matches, vocabulary);
  const fates = fatesIn(text, matches, clauses);
  return matches
    .filter((match) => fates.get(match) !== 'void')
    .map((match) => clauses.mention(match, fates.get(match)));
}
