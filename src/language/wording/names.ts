import type { WordingReader } from './reader.js';
import { meaningOf } from './thesaurus.js';
import { isVague } from './vague-names.js';
import { hasKind, type Word, type WordKind, without } from './words.js';

export type NameFault = 'placeholder' | 'copy' | 'code' | 'broad' | 'unrelated';

const BROAD_NOUNS: readonly WordKind[] = ['field', 'plumbing', 'user'];
export const NOUNS: readonly WordKind[] = [...BROAD_NOUNS, 'subject', 'unlisted'];
const WORDS_OF_A_TRY = 3;
const TELLING_VERBS = /^(?:export|import|delete|reset|book|download|convert|extract|populate|request)$/;
const OBJECTS = /^(?:demo|backup|trial|sample|draft|call)$/;
const ORDERING = /^(?:request|book|ask)$/;
/** A type of value, whatever it holds. */
const CONTAINERS = /^(?:item|record|table|row)$/;
/** With "test" these name a thing: a test plan, a test drive. */
const PARTS_OF_TESTING =
  /^(?:drive|connection|plan|status|script|location|site|date|time|environment|record|log|template)$/;
const CHANNELS = /^(?:adaptive|card|menu|option|form|carousel|button|http|api)$/;
/** A part of something else, which a number does not explain. */
const DIVISIONS =
  /^(?:unit|annex|appendix|chapter|section|article|art|level|macro|tier|version|variant|round|day|week)$/i;
/** What makers add to a name while they try something out. */
const TRIALS = /^(?:test|demo|old|temp|tmp|poc|wip|zzz|new|final)$/;
/** A longer word is a rare one, and names something whatever the description says. */
const MOST_LETTERS = { alone: 6, tagged: 8 };
const COPY = /^(?:c[oó]pi(?:e|a|es|as)|copy|kopi[ea]|コピー|사본|副本)$/i;
const RETIRED = /^z{2,}[ _-]|\bdo not use\b|^new topic\b|[ _(-]wip\)?$/i;
/** Whole subjects that are spelt with empty words. */
const SET_PHRASES = /^(?:returns|out[ -]of[ -]office|change management|backup (?:and|&) restore)$/i;
const ODDS_AND_ENDS = /^(?:stuff|misc|miscellaneous|thing)$/;
const NARROWING = /^(?:my|prompt|operation|skill)$/;

/** An abbreviation that no list knows, or letters that spell nothing. */
function isCryptic({ kind, text }: Word): boolean {
  return (
    kind === 'unlisted' && (/^[A-Z]{2,3}$/.test(text) || /^(?:[b-df-hj-np-tv-xz]+|[a-z]{2}|([a-z])\1+)$/i.test(text))
  );
}

/** `HRX_INT_01` and `cr4f2_main` are capitals and clipped words, joined by numbers or underscores. */
function isIdentifier(name: string, words: readonly Word[]): boolean {
  const isClipped = ({ kind, text }: Word): boolean =>
    kind !== 'subject' && /^(?:[A-Z]{2,5}|[A-Za-z][a-z]{1,2})$/.test(text);
  const nouns = words.filter(({ kind }) => NOUNS.includes(kind));
  return (
    /^[A-Za-z]\S*[\d_]/.test(name) && nouns.length > 0 && nouns.every(isClipped) && !hasKind(words, ['action', 'read'])
  );
}

function isNumberedDivision([first, second, ...more]: readonly Word[]): boolean {
  return DIVISIONS.test(first?.text ?? '') && second?.kind === 'mark' && more.length === 0;
}

/** After "a" comes a thing, whatever else the word can mean: "Log a call", "Make an offer". */
function namesItsObject(name: string, reader: WordingReader): boolean {
  const object = /^\w+ an? ([\w-]+)$/i.exec(name.trim())?.[1] ?? '';
  return hasKind(reader.words(object), ['filler', 'read', 'action']);
}

/** "Where should I go" is the very request that the topic serves. */
function isOwnQuestion(name: string): boolean {
  return /^(?:who|what|where|when|how|am|can|do|should)\b.*\b(?:i|my|on)\b/i.test(name);
}

/**
 * A nickname ("Jarvis", "Dana's flow", "Demo for Sam") is one word with nothing around it but a maker's tags, and the
 * topic's description and trigger phrases never come near that word.
 */
function isNickname(words: readonly Word[], about: string, reader: WordingReader): boolean {
  const isTag = ({ kind, concept }: Word): boolean =>
    TRIALS.test(concept) || kind === 'self' || kind === 'mark' || /^(?:for|s)$/.test(concept);
  const [word, ...others] = words.filter((each) => !isTag(each));
  if (word?.kind !== 'unlisted' || others.length > 0 || !/^[A-Za-z]+$/.test(word.text)) return false;
  const described = reader.words(about);
  const opensPlainly = words[0]?.concept === 'new' || words[0]?.kind === 'mark';
  if (words.some(({ text }) => /^\d{3}/.test(text))) return false;
  const isDescribed = hasKind(described, words.length > 1 ? NOUNS : ['subject', 'unlisted']);
  if (word.text.length > MOST_LETTERS[words.length > 1 ? 'tagged' : 'alone'] || opensPlainly || !isDescribed)
    return false;
  const start = word.text.slice(0, 4).toLowerCase();
  return !described.some((each) => meaningOf(each) === meaningOf(word) || each.text.toLowerCase().startsWith(start));
}

/** "Lesson 2 - A topic with a condition" tells how the topic is built, and not what it is for. */
function isNumberedSample(words: readonly Word[]): boolean {
  const opening = without(words, ['grammar']).slice(0, 2);
  return hasKind(opening, ['placeholder']) && hasKind(opening, ['mark']) && hasKind(words, ['self']);
}

/** "Anna test 2" is somebody's second try, whatever the first word is. */
function isNumberedTry(words: readonly Word[]): boolean {
  const [label, number] = words.slice(-2);
  return words.length <= WORDS_OF_A_TRY && label?.kind === 'placeholder' && /^\d{1,2}$/.test(number?.text ?? '');
}

/** "What can you do" and "About us" are made of small words, and are the very request that the topic serves. */
export function isPlainRequest(words: readonly Word[]): boolean {
  return words.length > 1 && words.every(({ kind, text }) => kind === 'grammar' && /^[a-zà-ž]/i.test(text));
}

/** In "Create sample data" and "Request a demo" the placeholder word is what the verb acts on. */
function actsOnSamples(words: readonly Word[]): boolean {
  const kinds = words.map(({ kind }) => kind).join(' ');
  return /^(?:action (?:placeholder value|value (?:grammar )?placeholder)|(?:action|request|filler) grammar placeholder)$/.test(
    kinds,
  );
}

/** A longer number is part of a name, as in "Form 16". A single digit counts tries. */
function isNumberedThing(words: readonly Word[]): boolean {
  return words.length === 2 && words[0]?.kind === 'plumbing' && /^[1-9]\d+$/.test(words[1]?.text ?? '');
}

/** "Export data" and "Schedule demo" have a verb that tells the task, which "Add data" and "Send test" have not. */
function hasTellingVerb(words: readonly Word[]): boolean {
  const [one, other, ...more] = without(words, ['grammar']);
  const isTelling = (word?: Word): boolean => TELLING_VERBS.test(word?.concept ?? '');
  const isObject = (word?: Word): boolean =>
    (word?.kind === 'value' && one?.kind !== 'request') || OBJECTS.test(word?.concept ?? '');
  if (more.length > 0) return false;
  const concepts = [one?.concept ?? '', other?.concept ?? ''];
  // Languages differ in which of the two comes first.
  if (concepts.some((word) => OBJECTS.test(word)) && concepts.some((word) => ORDERING.test(word))) return true;
  return (isTelling(one) && isObject(other)) || (one?.kind === 'value' && other?.kind === 'action' && isTelling(other));
}

function isTriedOut({ kind, concept }: Word): boolean {
  return kind === 'plumbing' && !PARTS_OF_TESTING.test(concept);
}

/** "Test SharePoint" tries out the plumbing, where "Test drive" and "Blood test" name something. */
function triesPlumbing(words: readonly Word[]): boolean {
  const said = without(words, ['grammar', 'self', 'mark']);
  return said.length === 2 && said.some(({ concept }) => concept === 'test') && said.some(isTriedOut);
}

/** "Main menu", "Test card" and "User query" say how the agent and the user talk, and not about what. */
function namesChannelOnly(words: readonly Word[]): boolean {
  const nouns = words.filter(({ kind }) => NOUNS.includes(kind));
  if (nouns.length === 0 || hasKind(words, ['action', 'read'])) return false;
  return nouns.every(({ kind, concept }) => CHANNELS.test(concept) || (kind === 'user' && hasKind(words, ['request'])));
}

/** "Get items" and "Save record" could be about any business. A table can be a restaurant's. */
function actsOnContainer([verb, object, ...more]: readonly Word[]): boolean {
  if (!verb || !object || more.length > 0) return false;
  return hasKind([verb], ['read', 'action']) && CONTAINERS.test(object.concept) && object.concept !== 'table';
}

/** In "My tasks" and "Prompt library" the first word narrows the broad one. */
function isNarrowed([first]: readonly Word[]): boolean {
  return NARROWING.test(first?.concept ?? '');
}

/** "Copy of invoice" is no duplicate when the topic hands out copies. */
function isAboutCopies(about: string, reader: WordingReader): boolean {
  const copy = reader.words(about).some(({ text }) => COPY.test(text));
  return copy && !reader.matches('copy', about);
}

/** `about` is the topic's description and trigger phrases. */
export function topicNameFault(name: string, reader: WordingReader, about = ''): NameFault | null {
  const words = reader.words(name);
  if (reader.matches('copy', name)) return isAboutCopies(about, reader) ? null : 'copy';
  if (isNumberedSample(words) || isNumberedTry(words) || triesPlumbing(words)) return 'placeholder';
  if (isNumberedDivision(words) || RETIRED.test(name)) return 'placeholder';
  if (SET_PHRASES.test(name.trim()) || namesItsObject(name, reader) || isOwnQuestion(name)) return null;
  if (isPlainRequest(words) || actsOnSamples(words) || hasTellingVerb(words) || isNumberedThing(words)) return null;
  const meaningful = without(words, ['grammar', 'self', 'mark']).filter(({ concept }) => !ODDS_AND_ENDS.test(concept));
  if ((meaningful.length > 0 && meaningful.every(isCryptic)) || isIdentifier(name, words)) return 'code';
  if (namesChannelOnly(words) || actsOnContainer(words)) return 'broad';
  if (meaningful.length > 0 && isVague(name, reader) && !isNarrowed(words)) return 'broad';
  if (isNickname(words, about, reader)) return 'unrelated';
  const isOneBroadNoun = meaningful.length === 1 && hasKind(words, BROAD_NOUNS) && !isNarrowed(words);
  if (hasKind(words, NOUNS)) return isOneBroadNoun ? 'broad' : null;
  if (words.length > 0 && without(words, ['grammar']).length === 0) return 'broad';
  if (meaningful.length === 0 || hasKind(words, ['placeholder'])) return 'placeholder';
  if (words[0]?.concept === 'my' && hasKind(words, ['request'])) return null;
  return hasKind(words, ['action']) && hasKind(words, ['request', 'self']) ? null : 'broad';
}

export function variableNameFault(name: string, reader: WordingReader): NameFault | null {
  const words = reader.words(name);
  // As a text it is a placeholder, but as a name it is a field of most records.
  if (words.some(({ concept }) => concept === 'description')) return null;
  const telling = without(words, ['grammar', 'filler', 'mark', 'placeholder', 'value']);
  if (telling.length === 0) return hasKind(words, ['value', 'filler']) ? 'broad' : 'placeholder';
  if (words.length === 1 && CONTAINERS.test(words[0]?.concept ?? '')) return 'broad';
  // `user` and `prompt` say what a value is; `userInput` and `flowOutput` only say where it comes from.
  const namesOriginOnly = without(telling, ['user', 'self']).length === 0 && hasKind(words, ['value']);
  return namesOriginOnly ? 'broad' : null;
}
