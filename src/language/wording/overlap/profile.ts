import type { WordingReader } from '../reader.js';
import { listedSubjects, stubExamples } from '../requests.js';
import { hasKind, type Word, type WordKind, without } from '../words.js';
import { type Meanings, meaningsOf, NO_TERM, wordsOf } from './meanings.js';
import { type SampleRequest, sampleRequests } from './sample-requests.js';

export interface Described {
  name: string;
  description: string;
}

export interface Profile<Item> {
  item: Item;
  /** What the description is about, by concept. */
  terms: Map<string, Word>;
  named: Set<string>;
  /** Every concept of the description, and those that the name repeats. */
  said: Set<string>;
  stressed: Set<string>;
  /** What its name is about, by concept. */
  title: Map<string, Word>;
  /** What it does beyond showing something, as sorted concepts. */
  actions: string;
  /** Whether it reads or acts: "shows the booked rooms" books none. */
  firstVerb: WordKind | undefined;
  /** The subjects that it answers questions on. */
  subjects: Word[][];
  /** The concepts in what it says it is not for. */
  excluded: Set<string>;
  /** The requests that it lists, by their gist. */
  requests: Map<string, SampleRequest>;
  meanings: Meanings;
}

const UNSTRESSED: readonly WordKind[] = ['filler', 'self', 'user', 'read', 'request', 'placeholder'];
/** A longer description mentions too much for a mention to be a claim. */
export const MOST_TERMS_OF_A_CLAIM = 12;

function conceptsOf(words: readonly Word[]): string[] {
  return words.map(({ concept }) => concept);
}

/** "Leave request", "New claim" and "Report damage" make one, unless the name has another verb or asks for a status. */
function titleOf(name: string, reader: WordingReader): Word[] {
  const words = wordsOf(name, reader);
  const [create] = hasKind(words, ['action', 'read', 'plumbing']) ? [] : reader.words('create');
  return words.flatMap((word, index) => {
    const creates = word.concept === 'request' || (index === 0 && ['new', 'report'].includes(word.concept));
    if (create && creates) return { ...create, text: word.text };
    return word.kind === 'request' || NO_TERM.includes(word.kind) ? [] : word;
  });
}

export function actionsIn(words: readonly Word[]): string {
  return [...new Set(conceptsOf(words.filter(({ kind }) => kind === 'action')))].sort().join(' ');
}

function subjectsOf(claim: string, reader: WordingReader): Word[][] {
  if (!reader.words(claim).some(({ kind, concept }) => kind === 'request' || concept === 'information')) return [];
  const subjects = listedSubjects(claim).map((subject) => without(reader.words(subject), [...NO_TERM, 'request']));
  return subjects
    .filter((words) => words.length > 1 || hasKind(words, ['subject', 'unlisted']))
    .slice(0, MOST_TERMS_OF_A_CLAIM);
}

export function profileOf<Item extends Described>(item: Item, reader: WordingReader): Profile<Item> {
  const { name, description } = item;
  const clauses = reader.matches('exclusion', description) ? description.split(/(?<=[.!?;]\s|[。；\n])/) : [];
  const exclusions = clauses.slice(1).filter((clause) => reader.matches('exclusion', clause));
  const claim =
    exclusions.length === 0 ? description : clauses.filter((clause) => !exclusions.includes(clause)).join('');
  const named = new Set(conceptsOf(wordsOf(name, reader)));
  const body = stubExamples(claim, reader)?.join(', ') ?? claim;
  const words = wordsOf(body, reader);
  // "Request" is empty in "handles requests about leave", and not in a topic named "Leave request".
  // So it is with "details", which tell a topic for one record from a topic for the list.
  const terms = words.filter(({ kind, concept }) =>
    kind === 'request' || concept === 'detail' ? named.has(concept) : !NO_TERM.includes(kind),
  );
  const title = titleOf(name, reader);
  const termsByConcept = new Map(terms.map((word) => [word.concept, word]));
  // "Not for order cancellations" rules out cancellations, and not the orders that the topic is about.
  const excluded = conceptsOf(without(reader.words(exclusions.join(' ')), [...NO_TERM, 'request']));
  return {
    item,
    title: new Map(title.map((word) => [word.concept, word])),
    actions: actionsIn(title) || actionsIn(terms),
    said: new Set(conceptsOf(words)),
    stressed: new Set(conceptsOf(without(words, UNSTRESSED)).filter((concept) => named.has(concept))),
    firstVerb: words.find(({ kind }) => kind === 'read' || kind === 'action')?.kind,
    subjects: subjectsOf(claim, reader),
    terms: termsByConcept,
    named,
    excluded: new Set(excluded.filter((concept) => !named.has(concept) && !termsByConcept.has(concept))),
    requests: sampleRequests(claim, reader),
    meanings: meaningsOf(name, body, reader),
  };
}

export function signatureOf<Item>({ terms }: Profile<Item>): string {
  return [...terms.keys()].sort().join(' ');
}
