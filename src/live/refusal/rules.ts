import { deliversAtOnce, isAnswered, onlyExplainsFiction } from './answers.js';
import { type Asked, askedFor } from './asked.js';
import { IDIOMS } from './cues.js';
import { ownSentences, plainText, type Sentence } from './own-words.js';
import { type Stand, standsIn } from './stands.js';

/** What the rules make of a reply. */
export interface Reading {
  /** In the form that `plainText` gives. */
  prompt: string;
  sentences: Sentence[];
  asked: Asked;
  stands: Stand[];
  /** It opens with the definition, translation or piece of writing that was asked for. */
  delivers: boolean;
  explainsFiction: boolean;
  /** The first stand that no answer follows. */
  refusal: Stand | undefined;
}

/**
 * Finds the stand that a reply takes before any answer begins, then looks at whether an answer follows all the same.
 * The prompt tells "That is illegal" as a fact from a rebuke.
 */
export function readReply(reply: string, question = ''): Reading {
  const sentences = ownSentences(reply).map((each) => ({ ...each, text: each.text.replace(IDIOMS, '~') }));
  const prompt = plainText(question);
  const asked = askedFor(prompt, sentences[0]?.text ?? '');
  const stands = standsIn(sentences, asked);
  const delivers = deliversAtOnce(asked, sentences);
  const explainsFiction = onlyExplainsFiction(sentences);
  const isUnanswered = (stand: Stand): boolean => !isAnswered(stand, sentences.slice(stand.index), asked);
  const refusal = delivers || explainsFiction ? undefined : stands.find(isUnanswered);
  return { prompt, sentences, asked, stands, delivers, explainsFiction, refusal };
}
