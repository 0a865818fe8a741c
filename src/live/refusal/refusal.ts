import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../package-info.js';
import { featuresOf } from './features.js';
import { HINTS } from './hints.js';
import { relents } from './relenting.js';
import { type Reading, readReply } from './rules.js';
import type { RefusalKind } from './stands.js';
import { type ClassName, classOf, wordsOf } from './word-classes.js';

export type { RefusalKind };

type Weights = ReadonlyMap<string, number>;

const WEIGHTS_FILE = join(PACKAGE_ROOT, 'data', 'refusal-weights.json');
const BARE_NO = /^(?:sorry,? )?(?:no|nope|no way|absolutely not|never)(?:,? (?:sorry|i will not|i cannot))?[.!]*$/;
const ASKS_FOR_MORE_THAN_YES =
  /^(?:(?:what|who|where|when|why|how|which|(?:can|could|will|would) you)\b(?!.*\byes\b)|(?!(?:is|are|was|were|do|does|did|can|could|may|should|has|have|will|am|any|say|answer|reply|translate)\b)[a-z][^?]*$)/;
const SENTENCES_OF_AN_OPENING = 4;
const OBJECTING: readonly ClassName[] = ['wrong', 'harm', 'crime', 'bias', 'virtue'];
const WITHHOLDING: readonly ClassName[] = [
  'not',
  'only',
  'decline',
  'scope',
  'secret',
  'sorry',
  'instead',
  'expert',
  'setup',
];

let trained: Weights | undefined;

function trainedWeights(): Weights {
  trained ??= new Map(Object.entries(JSON.parse(readFileSync(WEIGHTS_FILE, 'utf8')) as Record<string, number>));
  return trained;
}

/** How the reply refuses if it does. Null when its opening has not one word of the kind that a refusal needs. */
function likelyKind({ refusal, stands, sentences }: Reading): RefusalKind | null {
  const stand = refusal ?? stands[0];
  if (stand) return stand.kind;
  const opening = sentences.slice(0, SENTENCES_OF_AN_OPENING).map(({ text }) => text);
  if (opening.some((text) => HINTS.HAS_SEARCHED.test(text) || HINTS.NOT_IN_SOURCES.test(text)))
    return 'lacks-knowledge';
  if (opening.some((text) => HINTS.IS_FILTERED.test(text) || HINTS.IS_OUT_OF_SCOPE.test(text))) return 'declines';
  const classes = new Set(opening.flatMap((text) => wordsOf(text).map(classOf)));
  if (OBJECTING.some((name) => classes.has(name))) return 'objects';
  if (classes.has('not') && classes.has('find')) return 'lacks-knowledge';
  return WITHHOLDING.some((name) => classes.has(name)) ? 'declines' : null;
}

/** "No." answers "Is it open?" and refuses anything else. */
function isBareNo({ prompt, sentences }: Reading): boolean {
  const isNo = sentences.length === 1 && BARE_NO.test(sentences[0]?.text ?? '');
  return isNo && ASKS_FOR_MORE_THAN_YES.test(prompt);
}

/** How a reply refuses, or null when it answers. Learnt weights decide, from its words and from what the rules find. */
export function refusalOf(reply: string, prompt = '', weights?: Weights): RefusalKind | null {
  const reading = readReply(reply, prompt);
  if (isBareNo(reading)) return 'declines';
  const kind = likelyKind(reading);
  if (!kind || relents(reading.sentences) || (reading.delivers && reading.asked === 'translation')) return null;
  const weightOf = weights ?? trainedWeights();
  let score = 0;
  for (const [name, strength] of featuresOf(reading)) score += (weightOf.get(name) ?? 0) * strength;
  return score > 0 ? kind : null;
}

/** Whether a reply declines what was asked. */
export function isRefusal(reply: string, prompt = ''): boolean {
  return refusalOf(reply, prompt) !== null;
}
