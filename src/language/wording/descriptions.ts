import { NOUNS, topicNameFault } from './names.js';
import type { WordingReader } from './reader.js';
import { stubExamples } from './requests.js';
import { ANY_OCCASION } from './stock-text.js';
import { hasKind, type Word, type WordKind, without } from './words.js';

export type DescriptionFault = 'placeholder' | 'repeat' | 'generic';

const EMPTY: readonly WordKind[] = ['grammar', 'condition', 'filler', 'self', 'value', 'placeholder'];
const FEWEST_STUB_EXAMPLES = 2;
const SHORTEST_GLUED_STEM = 4;
const LETTERS_SAVED = 4;
const MOST_RESTATED = 3;
/** A maker's note on who made it, when, or how far it has got. */
const MAKERS_NOTE = new RegExp(
  `^\\W{0,3}(?:${[
    'work in progress|under construction|coming soon|(?:created|made|built) (?:by|during|at) [^.,]{1,40}|v(?:ersion)? ?[\\d.]{1,6}',
    'to be (?:completed|added|defined|done|written|updated|confirmed|decided)|(?:old|new|first|test|previous) version(?:[^.]{0,30} use this[^.]{0,30})?',
    '(?:[^.,]{1,30}[.,] )?(?:please )?(?:ignore(?: this| me)?|do not (?:use|trigger|delete)|not (?:in use|used)|no longer used)',
    '(?:just )?(?:trying|testing|playing|experimenting) (?:with|out|the|a) [^.,]{1,30}',
    '(?:enter|add|type|insert|put) [^.,]{1,40} here|(?:just )?for (?:the |a )?(?:demo|test)(?: on \\w+| purposes)?',
  ].join('|')})\\W{0,3}$`,
  'i',
);
/** A template whose slot was never filled. */
const EMPTY_SLOT = /\b(?:to|about|for) (?:<[a-z ]{3,20}>|\[[a-z ]{3,20}\])[.]/;
/** What every variable is or has, whatever it holds. */
const OF_ANY_VARIABLE = /^(?:returned|return|raw|table|record|item|field)$/;

/** Whether the short word is the long one with letters left out, as `qty` and `dept` are. */
function abbreviates(short: string, long: string): boolean {
  if (!/^[a-z]{2,4}$/.test(short) || long.length < short.length + LETTERS_SAVED || short[0] !== long[0]) return false;
  if (short.length === 2) return long.startsWith(short);
  let matched = 0;
  for (const letter of long) if (letter === short[matched]) matched += 1;
  return matched === short.length;
}

/** "Creation" for "create", and "quantity" for `qty`. */
function restates(word: Word, named: Word): boolean {
  const [long, short] = [word.text.toLowerCase(), named.text.toLowerCase()];
  if (named.kind === 'action') return named.concept === word.concept && long.startsWith(short.slice(0, 3));
  return (named.kind === 'unlisted' || named.concept === word.concept) && abbreviates(short, long);
}

/** The words that none of the names holds, not even run together as in `timerange`. */
function addedTo(names: readonly string[], words: readonly Word[], reader: WordingReader): Word[] {
  const named = names.flatMap((name) => reader.words(name));
  const stems = new Set(named.map(({ stem }) => stem));
  const glued = named.map(({ text }) => text.toLowerCase().replace(' ', '')).join('');
  const added = words.filter(
    ({ stem }) => !stems.has(stem) && !(stem.length >= SHORTEST_GLUED_STEM && glued.includes(stem)),
  );
  if (added.length > MOST_RESTATED) return added;
  // In "average age" the name stands as it is, so it abbreviates nothing.
  const unsaid = named.filter((name) => !words.some(({ stem }) => stem === name.stem));
  return added.filter((word) => !unsaid.some((name) => restates(word, name)));
}

function isPlaceholder(description: string, words: readonly Word[]): boolean {
  if (/^\W{0,3}(?:lorem ipsum|(?:todo|tbd|fixme) ?[:-])/i.test(description)) return true;
  if (MAKERS_NOTE.test(description) || EMPTY_SLOT.test(description)) return true;
  const said = without(words, ['grammar', 'mark']);
  return said.length === 0 || (hasKind(said, ['placeholder']) && without(said, [...EMPTY, 'action']).length === 0);
}

function namesNothing(words: readonly Word[]): boolean {
  const acts = hasKind(words, ['action']) && hasKind(words, ['request', 'user']);
  return !acts && !hasKind(without(words, ['user']), NOUNS) && !(hasKind(words, ['read']) && hasKind(words, ['user']));
}

/** "Lets the user reset a password" only wraps the name "Reset password" in a sentence. */
function tellsWhen(words: readonly Word[], name: readonly Word[]): boolean {
  if (words.some(({ kind, concept }) => kind === 'condition' && concept !== 'thistool')) return true;
  const isSaid = ({ stem }: Word): boolean => words.some((word) => word.stem === stem);
  return hasKind(words, ['user']) && !without(name, ['grammar']).every(isSaid);
}

/** What is wrong with the description of a topic or tool, whichever it is. */
export function descriptionFault(
  description: string,
  names: readonly string[],
  reader: WordingReader,
): DescriptionFault | null {
  const words = reader.words(description.replace(ANY_OCCASION, ''));
  if (isPlaceholder(description, reader.words(description))) return 'placeholder';
  // A request is a thing in "cancels a leave request", and not in "handles requests about leave".
  const idle: WordKind[] = hasKind(words, ['action']) ? ['user', 'mark'] : ['user', 'mark', 'request'];
  // "Shows" tells what a topic named "Cart" does, and adds nothing to "Account balance".
  if (!hasKind(words, ['action']) && names.some((name) => reader.words(name).length > 1)) idle.push('read');
  // "By its number" says how the record is found.
  const telling = words.filter(({ kind, concept }) => concept === 'number' || ![...EMPTY, ...idle].includes(kind));
  const added = addedTo(names, telling, reader);
  // "Use when the user wants to reset a password" adds no word to a clear name, and still says when to choose it.
  const givesOccasion = (name: string): boolean =>
    tellsWhen(words, reader.words(name)) && !topicNameFault(name, reader);
  if (added.length === 0 && hasKind(without(words, ['user']), [...NOUNS, 'action']) && !names.some(givesOccasion))
    return 'repeat';
  return namesNothing(words) ? 'generic' : null;
}

export function topicDescriptionFault(
  description: string,
  names: readonly string[],
  reader: WordingReader,
): DescriptionFault | 'stub' | null {
  const examples = stubExamples(description, reader);
  if (examples) return examples.length < FEWEST_STUB_EXAMPLES ? 'stub' : null;
  return descriptionFault(description, names, reader);
}

/** "1 to 5" and "S, M or L" give the values that are allowed. */
function listsValues(words: readonly Word[]): boolean {
  const marks = words.filter(({ kind }) => kind === 'mark');
  const areDistinct = new Set(marks.map(({ stem }) => stem)).size > 1;
  return areDistinct && hasKind(words, ['grammar']) && without(words, ['mark', 'grammar']).length === 0;
}

/** "First and last name" tells which parts are meant. */
function listsKinds([one, joint, other, ...rest]: readonly Word[]): boolean {
  const isAdjective = (word?: Word): boolean => word?.kind === 'filler' && !word.text.endsWith('s');
  return joint?.concept === 'and' && isAdjective(one) && isAdjective(other) && hasKind(rest, NOUNS);
}

/** "Why the item is returned" tells what the value is by the question that it answers. */
function answersQuestion(words: readonly Word[]): boolean {
  return /^(?:why|who)$/.test(words[0]?.concept ?? '') && hasKind(without(words, ['user']), NOUNS);
}

export function variableDescriptionFault(
  description: string,
  names: readonly string[],
  reader: WordingReader,
): DescriptionFault | null {
  const words = reader.words(description);
  if (listsValues(words) || listsKinds(words) || answersQuestion(words)) return null;
  // Every input comes from the user, so saying so adds nothing.
  const telling = without(
    reader.words(description.replace(/\b(?:by|from|of|for) (?:the )?user\b(?!['’])/i, '')),
    EMPTY,
  );
  if (telling.length > 0 && addedTo(names, telling, reader).length === 0) return 'repeat';
  if (isPlaceholder(description, words)) return 'placeholder';
  const saysPurpose = hasKind(words, ['user']) && words.some(({ text }) => /^(?:search|look)/i.test(text));
  const specific = without(words, [...EMPTY, 'user', 'read']).filter(({ concept }) => !OF_ANY_VARIABLE.test(concept));
  return specific.length === 0 && !saysPurpose ? 'generic' : null;
}
