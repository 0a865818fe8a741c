import { fold, IDENTIFIER_MARK } from './normalise.js';
import type { Span } from './spans.js';
import type { Concept, Vocabulary } from './vocabulary.js';

/** A concept found in a normalised sentence. */
export interface Match extends Span {
  concept: Concept;
}

interface Slot {
  /** Empty for a gap. */
  choices: string[];
  isOptional: boolean;
}

interface Phrase {
  concept: Concept;
  /** Parsed when the phrase's opening is first seen, which for most phrases is never. */
  rest: string | Slot[];
}

interface Opening {
  choice: string;
  phrase: Phrase;
}

const GAP = '..';
const GAP_WORDS = 4;
const GAP_CHARACTERS = 10;
const NO_MATCH = -1;
/** Openings are filed under this many letters, so a stem that opens a phrase cannot be shorter. */
export const SHORTEST_STEM = 3;
const COMPOUND = '*';
const NONE: readonly Opening[] = [];

/** Finds a vocabulary's phrases. Regular expressions of this size would take longer to compile than a review may last. */
export class PhraseFinder {
  private readonly isSpaced: boolean;
  private readonly openings = new Map<string, Opening[]>();

  constructor({ writing, concepts }: Vocabulary) {
    this.isSpaced = writing === 'spaced';
    this.add('identifier', IDENTIFIER_MARK);
    for (const [concept, phrases] of Object.entries(concepts) as [Concept, string][]) {
      for (const phrase of fold(phrases).split(/,\s+/)) this.add(concept, phrase);
    }
  }

  /** In the order in which they start. */
  find(text: string): Match[] {
    const matches: Match[] = [];
    const compounds = this.openings.get(COMPOUND) ?? NONE;
    for (let start = 0; start < text.length; start = this.next(text, start)) {
      this.collect(matches, text, start, this.openings.get(this.keyAt(text, start)) ?? NONE);
      this.collect(matches, text, start, compounds);
    }
    return matches;
  }

  private collect(matches: Match[], text: string, start: number, openings: readonly Opening[]): void {
    for (let index = 0; index < openings.length; index += 1) {
      const { choice, phrase } = openings[index] as Opening;
      const opened = this.matchChoice(text, start, choice);
      const end = opened === NO_MATCH ? NO_MATCH : this.matchSlots(text, opened, this.restOf(phrase), 0);
      if (end !== NO_MATCH) matches.push({ concept: phrase.concept, start, end });
    }
  }

  private keyAt(text: string, at: number): string {
    if (!this.isSpaced) return text.charAt(at);
    const space = text.indexOf(' ', at);
    return text.slice(at, space === -1 || space > at + SHORTEST_STEM ? at + SHORTEST_STEM : space);
  }

  private add(concept: Concept, written: string): void {
    const space = written.indexOf(' ');
    const phrase = { concept, rest: space === -1 ? '' : written.slice(space + 1) };
    const choices = this.choicesOf(space === -1 ? written : written.slice(0, space));
    for (let index = 0; index < choices.length; index += 1) {
      const choice = choices[index] as string;
      const key = choice[0] === COMPOUND ? COMPOUND : this.keyAt(choice, 0);
      const known = this.openings.get(key);
      if (known) known.push({ choice, phrase });
      else this.openings.set(key, [{ choice, phrase }]);
    }
  }

  private choicesOf(slot: string): string[] {
    return slot.replace(/[-']/g, this.isSpaced ? ' ' : '').split('/');
  }

  private restOf(phrase: Phrase): Slot[] {
    if (typeof phrase.rest === 'string') {
      phrase.rest = (phrase.rest.match(/\S+/g) ?? []).map((slot) => ({
        choices: slot === GAP ? [] : this.choicesOf(slot.replace('?', '')),
        isOptional: slot.endsWith('?'),
      }));
    }
    return phrase.rest;
  }

  /** Where the next word, or in unspaced text the next character, starts. */
  private next(text: string, at: number): number {
    return this.isSpaced ? text.indexOf(' ', at) + 1 || text.length : at + 1;
  }

  private matchChoice(text: string, at: number, choice: string): number {
    if (choice[0] === COMPOUND) {
      const end = this.next(text, at);
      const part = choice.endsWith('*') ? choice.slice(1, -1) : `${choice.slice(1)} `;
      return text.slice(at, end).includes(part) ? end : NO_MATCH;
    }
    if (choice[choice.length - 1] === '*') {
      return text.startsWith(choice.slice(0, -1), at) ? this.next(text, at + choice.length - 1) : NO_MATCH;
    }
    const end = at + choice.length;
    if (!this.isSpaced) return text.startsWith(choice, at) ? end : NO_MATCH;
    return text[end] === ' ' && text.startsWith(choice, at) ? end + 1 : NO_MATCH;
  }

  private matchSlots(text: string, at: number, slots: readonly Slot[], index: number): number {
    const slot = slots[index];
    if (!slot) return at;
    const { choices, isOptional } = slot;
    if (choices.length === 0) return this.matchAfterGap(text, at, slots, index + 1);
    const letter = text[at];
    for (let which = 0; which < choices.length; which += 1) {
      const choice = choices[which] as string;
      if (choice[0] !== letter && choice[0] !== COMPOUND) continue;
      const reached = this.matchChoice(text, at, choice);
      const end = reached === NO_MATCH ? NO_MATCH : this.matchSlots(text, reached, slots, index + 1);
      if (end !== NO_MATCH) return end;
    }
    return isOptional ? this.matchSlots(text, at, slots, index + 1) : NO_MATCH;
  }

  /** Gaps in a row are one longer gap. No gap crosses a semicolon. */
  private matchAfterGap(text: string, at: number, slots: readonly Slot[], index: number): number {
    let after = index;
    while (slots[after]?.choices.length === 0) after += 1;
    let left = (after - index + 1) * (this.isSpaced ? GAP_WORDS : GAP_CHARACTERS);
    for (let reached = at; left >= 0 && reached < text.length; left -= 1, reached = this.next(text, reached)) {
      const end = this.matchSlots(text, reached, slots, after);
      if (end !== NO_MATCH || text[reached] === ';') return end;
    }
    return NO_MATCH;
  }
}
