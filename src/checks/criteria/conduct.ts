import { isNegated, type Statement } from '../../language/statement.js';
import type { Concept } from '../../language/vocabulary.js';

const SET_REPLY = /["“„«「][^"“”„«»「」]{12}/;
const LABEL_OR_ARROW = /[:：→|]|[-=]>/;

/** It ties something to an occasion, by a word ("if", "for") or by its shape ("No match: say so"). */
export function isConditional(statement: Statement): boolean {
  return statement.has(['condition', 'occasion']) || LABEL_OR_ARROW.test(statement.text);
}

export function hasSetReply(statement: Statement): boolean {
  return SET_REPLY.test(statement.text);
}

/** "Only answer from the handbook" limits the sources, and "only answer when" the occasion: neither the subjects. */
export function limitsToSubjects(statement: Statement): boolean {
  if (
    statement.pairs('only', 'sources', 3) ||
    statement.has(
      'condition',
      (when) => statement.precedes('only', when, 0) && !statement.has('subject', ({ to }) => to === when.to),
    )
  )
    return false;
  return statement.pairs('only', 'serve', 3) && statement.pairs('only', 'subject', 4);
}

/** "Share only links from the sources" is about links: it neither asks for a source nor confines the answer. */
export function limitsLinks(statement: Statement): boolean {
  return statement.pairs('only', 'link', 1);
}

/** "No links" bans them. "Without a link" and "remove the link" negate one too, and may be mere steps of a task. */
export function bansOutright(statement: Statement, thing: Concept): boolean {
  return statement.has(thing, isNegated) && !statement.has(['without', 'omit', 'omitted']);
}

/**
 * Whether the statement is part of "in this situation, do that". The conduct may follow in the same sentence, in the
 * next, or in a list under the situation.
 */
export function handles(statement: Statement, situation: Concept, acts: (statement: Statement) => boolean): boolean {
  if (!statement.has(situation)) return statement.lead?.has(situation) === true && acts(statement);
  return (
    acts(statement) ||
    (statement.next !== undefined &&
      (isConditional(statement) || /[?？]$/.test(statement.text)) &&
      acts(statement.next))
  );
}
