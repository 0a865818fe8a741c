import { hasKind, type Word } from '../words.js';
import { actionsIn, MOST_TERMS_OF_A_CLAIM, type Profile, signatureOf } from './profile.js';

const SHARE_OF_SHORTER = 2 / 3;
const SHARE_OF_LONGER = 0.4;
const SHARE_DESPITE_A_DIFFERENCE = 0.8;
const FEWEST_SHARED_DESPITE_A_DIFFERENCE = 3;

/** Whether it has a term that the other lacks, and that matters: a verb, a number, or a part of its own name. */
function standsApart<Item>(one: Profile<Item>, other: Profile<Item>): boolean {
  return [...one.terms.values()].some(
    ({ concept, kind }) =>
      !other.terms.has(concept) &&
      !other.named.has(concept) &&
      (kind === 'action' || kind === 'mark' || one.named.has(concept)),
  );
}

function namesMore<Item>(one: Profile<Item>, other: Profile<Item>): boolean {
  return [...one.title.keys()].some((concept) => !other.terms.has(concept) && !other.title.has(concept));
}

/** Two fillings of one template, as in "orders for laptops" and "orders for phones". */
function differInOneSlot<Item>(one: Profile<Item>, other: Profile<Item>): boolean {
  const others = [...other.terms.keys()];
  const differing = [...one.terms.keys()].filter((concept, index) => concept !== others[index]);
  return one.terms.size === other.terms.size && differing.length === 1;
}

function sharedTerms<Item>(one: Profile<Item>, other: Profile<Item>): Word[] {
  return [...one.terms.values()].filter(({ concept }) => other.terms.has(concept));
}

function sayTheSame<Item>(one: Profile<Item>, other: Profile<Item>): boolean {
  const shared = sharedTerms(one, other).length;
  const shorter = Math.min(one.terms.size, other.terms.size);
  const longer = Math.max(one.terms.size, other.terms.size);
  if (shared === longer) return true;
  if (shared < 2 || shared < shorter * SHARE_OF_SHORTER || shared < longer * SHARE_OF_LONGER) return false;
  if (shared < shorter && shared < FEWEST_SHARED_DESPITE_A_DIFFERENCE) return false;
  const apart = [standsApart(one, other), standsApart(other, one)].filter(Boolean).length;
  if (apart === 2 || differInOneSlot(one, other)) return false;
  const areNamedApart = namesMore(one, other) && namesMore(other, one);
  return (apart === 0 && !areNamedApart) || shared >= longer * SHARE_DESPITE_A_DIFFERENCE;
}

/** Whether all that the other's name says is also said by this one's name or short description. */
function coversTitle<Item>(one: Profile<Item>, other: Profile<Item>): boolean {
  return (
    other.title.size > 1 &&
    one.terms.size <= MOST_TERMS_OF_A_CLAIM &&
    [...other.title.keys()].every((concept) => one.terms.has(concept) || one.title.has(concept))
  );
}

/** A subject that this one lists, and that the other is named for. */
function borrowedSubject<Item>(one: Profile<Item>, other: Profile<Item>): Word[] | undefined {
  const isNamedFor = ({ concept }: Word): boolean => other.title.has(concept) && !one.title.has(concept);
  const isWholeSubject = (words: readonly Word[]): boolean =>
    words.length > 1 || (other.title.size === 1 && other.actions === '');
  return one.subjects.find(
    (words) =>
      isWholeSubject(words) && words.some(isNamedFor) && words.every(({ concept }) => other.terms.has(concept)),
  );
}

/** Whether its description spells out the other's whole task, as "report a pothole or a drain" does "Report a pothole". */
function claimsTask<Item>(one: Profile<Item>, other: Profile<Item>): boolean {
  const task = [...other.title.keys()];
  const isNarrower = task.every((concept) => one.title.has(concept));
  if (isNarrower || !hasKind([...other.title.values()], ['action']) || !coversTitle(one, other)) return false;
  const places = task.map((concept) => [...one.terms.keys()].indexOf(concept));
  return Math.min(...places) >= 0 && Math.max(...places) - Math.min(...places) < task.length;
}

/** A word that its name and description both stress and the other never says, however small: "to" against "from". */
function hasOwnAccent<Item>(one: Profile<Item>, other: Profile<Item>): boolean {
  return [...one.stressed].some((concept) => !other.said.has(concept) && !other.named.has(concept));
}

export function differInVerb<Item>(one: Profile<Item>, other: Profile<Item>): boolean {
  const [verbs, otherVerbs] = [one, other].map(({ title }) => actionsIn([...title.values()]));
  return verbs !== '' && otherVerbs !== '' && verbs !== otherVerbs;
}

function areToldApart<Item>(one: Profile<Item>, other: Profile<Item>): boolean {
  if (differInVerb(one, other) && signatureOf(one) !== signatureOf(other)) return true;
  if (one.firstVerb && other.firstVerb && one.firstVerb !== other.firstVerb) return true;
  const accents = [hasOwnAccent(one, other), hasOwnAccent(other, one)];
  if (one.terms.size > 1 || other.terms.size > 1) return !accents.includes(false);
  // One word in common is too little to outweigh "Quiz results" against "Start quiz", or "Logout" against "Login".
  const isWordedApart = [...one.said].join() !== [...other.said].join();
  return accents.includes(true) || (isWordedApart && namesMore(one, other) && namesMore(other, one));
}

function haveOneTitle<Item>(one: Profile<Item>, other: Profile<Item>): boolean {
  if (!coversTitle(one, other) || !coversTitle(other, one) || differInOneSlot(one, other)) return false;
  const isSame = one.title.size === other.title.size && [...one.title.keys()].every((key) => other.title.has(key));
  return isSame || one.actions === other.actions;
}

/** The words of a claim that both make, however differently the rest is put. */
export function commonClaim<Item>(one: Profile<Item>, other: Profile<Item>): Word[] | undefined {
  if (!areToldApart(one, other)) {
    if (sayTheSame(one, other)) return sharedTerms(one, other);
    if (haveOneTitle(one, other)) return [...one.title.values()];
  }
  if (one.actions === other.actions && claimsTask(one, other)) return [...other.title.values()];
  if (one.actions === other.actions && claimsTask(other, one)) return [...one.title.values()];
  if (hasKind([...one.title.values(), ...other.title.values()], ['action'])) return undefined;
  return borrowedSubject(one, other) ?? borrowedSubject(other, one);
}
