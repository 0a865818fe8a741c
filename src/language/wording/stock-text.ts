import { isPublishersWord } from './publishers-words.js';
import type { WordingReader } from './reader.js';
import { hasKind, type Word, without } from './words.js';

/** A publisher's small print: release status and where to read more. */
const SMALL_PRINT =
  /aka\.ms\/|(?:learn|docs|go)\.microsoft\.com|learn more|en savoir plus|m[aá]s informaci[oó]n|saiba mais|weitere informationen|詳細については|자세한 내용|详细了解|了解详细|(?:altre|ulteriori) informazioni|meer informatie|dowiedz się więcej|more (?:info|details)|\bin preview\b|\bexperimental\b|\bdeprecated\b|subject to change|may change|terms of use/i;
/** A later sentence on what the service can and cannot do. A maker writes of what to use it for. */
const LIMITATION =
  /\b(?:(?:is|are|be) (?:not |only )?(?:supported|required|returned|limited|enabled|subject|used|set|included|followed)|maximum|limits?|requires?|permissions?|administrator|cannot|must be|depends? on|by default|may|times out)\b/i;
const PUBLISHERS_VOICE = /(?:^|\. )\s*(?:this (?:operation|action|connector|mcp server)|operation to)\b/i;
/** No list holds every word of every connector, so a long line in a publisher's voice may have one in this many. */
const WORDS_PER_STRAY = 12;
/** So may the line of a tool that the maker has not renamed, if the instructions never use the word. */
const WORDS_PER_STRAY_UNTOUCHED = 9;
/** A text this long that opens with nothing of the agent's own is a publisher's manual. */
const WORDS_OF_A_MANUAL = 20;

/** What a publisher adds to illustrate: `like 'Leads'`, or an aside in brackets that goes on in lower case. */
const ILLUSTRATION =
  /\b(?:like|such as|e\.g\.,?|for example,?) ['"‘“][^'"’”]{1,40}['"’”]|\((?:including|instead|e\.g|i\.e)[^()]{0,80}\)/g;
/** It reads like an occasion, and names none. */
export const ANY_OCCASION: RegExp = /\b(?:when|whenever|if) (?:needed|required|necessary|appropriate)\b/i;
/** An English participle, adverb or adjective says how, and names no data. */
const MODIFIER = /^[a-z]{3,}(?:[^e]ed|[^bip]ly|[^rv]able|ous)$/i;

/** "The Access Requests list". A publisher cannot know what a list is called. */
const NAMED_STORE =
  /\bthe ["'“‘]?((?:[A-Z]\w{1,30} ){0,3}[A-Z]\w{1,30})["'”’]? (?:list|table|library|folder|channel|sheet)\b/;
const PRODUCT =
  /Microsoft|SharePoint|Excel|Dataverse|Teams|OneDrive|Outlook|SQL|Azure|Google|Salesforce|ServiceNow|Inbox/;

function namesStore(description: string): boolean {
  const name = NAMED_STORE.exec(description)?.[1];
  return name !== undefined && !PRODUCT.test(name);
}

/** What Copilot Studio knows a tool by, apart from its description. */
export interface Origin {
  /** Such as `shared_zendesk`. */
  connector: string;
  operationId: string;
  /** The component's name, which is "Connector - Operation" until the maker changes it. */
  name: string;
  /** The name that the orchestrator sees, which is the operation's until the maker changes it. */
  displayName: string;
}

/** Whether the maker left both names as they came. Such a tool seldom has a description of the maker's. */
function isUntouched({ name, displayName }: Origin): boolean {
  return displayName.trim() !== '' && name.trim().endsWith(` - ${displayName.trim()}`);
}

/** A connector for any business, such as SharePoint, names no business in its operations. */
function isGeneral({ connector, name }: Origin, reader: WordingReader): boolean {
  const [product = '', ...operation] = name.split(' - ');
  const isVendor = ({ text }: Word): boolean => connector.replaceAll('-', '') === `shared_${text.toLowerCase()}`;
  const productWords = reader.words(product.replace(/\([^()]*\)/, ''));
  return (
    operation.length > 0 &&
    productWords.some((word) => word.kind === 'plumbing' || isVendor(word)) &&
    productWords.every((word) => isVendor(word) || !hasKind([word], ['subject', 'unlisted']))
  );
}

/** The stems that come with the tool. */
function publishersStems(origin: Origin, general: boolean, reader: WordingReader): Set<string> {
  const given = general ? reader.words(`${origin.name} ${origin.operationId}`) : [];
  const vendor = reader.words(/^shared_([a-z]+)$/.exec(origin.connector)?.[1] ?? '');
  return new Set([...given, ...vendor].map(({ stem }) => stem));
}

/** An MCP server's text that adds to its name only what any server could say of itself. */
function describesServerOnly(words: readonly Word[], { name }: Origin, reader: WordingReader): boolean {
  if (!/mcp/i.test(name)) return false;
  const named = new Set(reader.words(name).map(({ stem }) => stem));
  const added = words.filter((word) => !named.has(word.stem) && !isPublishersWord(word));
  return !hasKind(added, ['subject', 'unlisted', 'field']);
}

/**
 * Whether a connector's or MCP server's description is of the kind that it ships with: it speaks of rows, files and
 * messages, and neither of the agent's own data nor of when to use it.
 */
export function isStockText(description: string, origin: Origin, reader: WordingReader): boolean {
  const sentences = description
    .replace(ILLUSTRATION, '')
    .replace(ANY_OCCASION, '')
    .split(/(?<=[.!])\s|(?<=。)/);
  const untouched = isUntouched(origin);
  const isSmallPrint = (sentence: string): boolean =>
    SMALL_PRINT.test(sentence) || (untouched && LIMITATION.test(sentence) && !reader.echoesInstructions(sentence));
  const kept = sentences.filter((sentence, index) => index === 0 || !isSmallPrint(sentence));
  const words = reader.words(kept.join(' '));
  const givesOccasion = hasKind(words, ['condition']) && hasKind(words, ['user']);
  const opening = reader.words(sentences[0] ?? '');
  // A publisher cannot know the moment: "after the request is approved".
  const namesMoment = !PUBLISHERS_VOICE.test(description) && hasKind(opening.slice(1), ['condition']);
  const general = isGeneral(origin, reader);
  const given = publishersStems(origin, general, reader);
  const namesSubject = words.some(({ kind, stem }) => kind === 'subject' && !given.has(stem));
  if (givesOccasion || namesMoment || namesStore(description) || namesSubject) return false;
  if (describesServerOnly(words, origin, reader)) return true;
  const isOwn = ({ kind, text, stem }: Word): boolean =>
    (kind === 'unlisted' || kind === 'field') && !given.has(stem) && !MODIFIER.test(text);
  const own = words.filter(isOwn);
  const isStray = ({ text }: Word): boolean => !/^[A-Z][a-z]/.test(text) && !reader.echoesInstructions(text);
  if (untouched && general && own.every(isStray) && own.length <= words.length / WORDS_PER_STRAY_UNTOUCHED) return true;
  const isManual = words.length >= WORDS_OF_A_MANUAL && !opening.some(isOwn);
  const isPublishers = isManual || PUBLISHERS_VOICE.test(description) || SMALL_PRINT.test(description);
  return own.length <= (isPublishers ? without(reader.words(description), ['mark']).length / WORDS_PER_STRAY : 0);
}
