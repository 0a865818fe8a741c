import { englishStem } from './thesaurus.js';
import type { Word } from './words.js';

const SALES_TALK = `official powerful fast reliable secure securely seamless seamlessly easy rich robust flexible scalable efficient
  intelligent smart modern comprehensive unified enterprise production productivity bring unlock empower leverage extend enhance
  boost streamline simplify harness thousands hundreds compatible standard standardized lightweight ecosystem experience code
  switching done`;
const HOSTING = `hosted implementation deployed deployment local localhost tunnel dev public private preview beta release auth oauth
  authentication authenticated docker serverless bridge proxy wrapper sdk toolset toolkit suite collection functionality
  terms restricted product service backend soap graphql rpc stdio`;

let stems: ReadonlySet<string> | undefined;

/** Whether the word praises a service or tells how it is hosted, which says nothing of what it is for. */
export function isPublishersWord({ text }: Word): boolean {
  stems ??= new Set(`${SALES_TALK} ${HOSTING}`.split(/\s+/).map(englishStem));
  return stems.has(englishStem(text));
}
