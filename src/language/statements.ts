import { type Mention, mentionsIn } from './clauses.js';
import { detectLanguage, detectSentenceLanguage, type Language } from './detect.js';
import { normaliser } from './normalise.js';
import { PhraseFinder } from './phrases.js';
import { type Sentence, splitSentences } from './sentences.js';
import { composedSituations } from './situations.js';
import { Statement, type Tagged } from './statement.js';
import { VOCABULARIES } from './vocabularies/index.js';
import type { Concept } from './vocabulary.js';

export interface Reading {
  language: Language;
  /** What the text tells the agent: no bare title, sample dialogue or example. */
  statements: readonly Statement[];
}

type Tagger = (text: string) => Tagged;

const VERBS: readonly Concept[] = ['tell', 'ask', 'refuse', 'use', 'give', 'cite', 'behave', 'refer'];
/** A lead-in forbids its list when no more than this follows its negation: "Never do any of these:". */
const WORDS_AFTER_NEGATION = 5;
const LONGEST_EXAMPLE_TITLE = 50;

const taggers = new Map<Language, Tagger>();

function taggerFor(language: Language): Tagger {
  let tagger = taggers.get(language);
  if (!tagger) {
    const vocabulary = VOCABULARIES[language];
    const normalise = normaliser(vocabulary);
    const finder = new PhraseFinder(vocabulary);
    tagger = (text) => {
      const normalised = normalise(text);
      const mentions = mentionsIn(normalised, finder.find(normalised), vocabulary);
      return { language, normalised, mentions: [...mentions, ...composedSituations(mentions)] };
    };
    taggers.set(language, tagger);
  }
  return tagger;
}

/** "You must never:" and "Don'ts" forbid what is listed under them. */
export function forbidsItsList(lead: Statement | undefined): boolean {
  if (!lead || lead.has(['condition', 'noAnswer', 'turn'])) return false;
  if (lead.sentence.kind !== 'heading' && !/[:：]\W{0,4}$/.test(lead.text)) return false;
  return lead.has('not') && !lead.has(['invent', 'tell']) && lead.text.split(' ').length <= 2 * WORDS_AFTER_NEGATION;
}

export function isForbiddenItem({ sentence, lead }: Pick<Statement, 'sentence' | 'lead'>): boolean {
  return sentence.kind === 'item' && forbidsItsList(lead);
}

function statementOf(sentence: Sentence, language: Language, lead: Statement | undefined): Statement {
  const tagged = taggerFor(detectSentenceLanguage(sentence.text, language))(sentence.text);
  if (!isForbiddenItem({ sentence, lead })) return new Statement(sentence, tagged, lead);
  const forbid = (mention: Mention): Mention => ({ ...mention, isForbidden: true, isNegated: mention.from < 2 });
  return new Statement(sentence, { ...tagged, mentions: tagged.mentions.map(forbid) }, lead);
}

function isSample({ sentence, leads }: Statement): boolean {
  const titlesExamples = (lead: Statement): boolean => lead.has('example') && lead.text.length <= LONGEST_EXAMPLE_TITLE;
  return sentence.kind === 'sample' || leads.some(titlesExamples);
}

/** A short or emphasised line looks like a heading even when it is an order. */
function isBareTitle(statement: Statement): boolean {
  // The titles under "Output format" are the format.
  if (statement.sentence.kind !== 'heading' || statement.isUnder('layoutTitle')) return false;
  const isOrder = statement.has(['absolute', 'not']) || statement.has(VERBS, ({ from }) => from === 1);
  return !isOrder || !/\S[ \u3041-\ud7a3]\S/.test(statement.text);
}

/** Reads instructions into statements. Null when they are in a language that has no vocabulary. */
export function readStatements(text: string): Reading | null {
  const language = detectLanguage(text);
  if (!language) return null;
  const statements = new Map<Sentence | undefined, Statement>();
  let previous: Statement | undefined;
  for (const sentence of splitSentences(text)) {
    const statement = statementOf(sentence, language, statements.get(sentence.lead));
    if (previous && (previous === statement.lead || previous.sentence.block === sentence.block)) {
      previous.next = statement;
      statement.previous = previous;
    }
    statements.set(sentence, statement);
    previous = statement;
  }
  return { language, statements: [...statements.values()].filter((one) => !isSample(one) && !isBareTitle(one)) };
}
