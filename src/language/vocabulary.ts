/**
 * What one language calls each concept that the instruction criteria reason about. A concept is a list of phrases
 * with commas between them; docs/vocabularies.md gives the notation.
 */
export interface Concepts {
  /** Phrases that only look like a concept ("open source", "user-friendly"). Nothing that ends inside one counts. */
  lookalike: string;

  /** Negates or forbids: never, do not, avoid. */
  not: string;
  without: string;
  /** A verb that does away with the object after it or inside it: omit, refuse to, leave .. out. A negation undoes it. */
  omit?: string;
  /** Does the same to what stands before it: is not allowed, must be removed. */
  omitted: string;
  /** Lifts the rule on either side of it, so that it counts for nothing: no need to, not limited to. */
  waiver?: string;
  /** Lifts only what stands before it: is disabled. */
  waived: string;
  /** May end the object of one of those four: and, or, that. */
  joint: string;
  /** Ends the reach of a negation or condition: but, instead, then. */
  turn: string;
  condition: string;
  /** A condition that is a preposition and its noun, in languages that put no comma after it. */
  inCaseOf?: string;
  /** Closes a condition, in a language whose other markers open one. */
  conditionEnd?: string;
  /** Gives an occasion without a condition: for, in order to, before, first. */
  occasion: string;
  otherwise: string;
  only: string;
  absolute: string;
  hedge: string;
  /** Titles a section of sample questions or replies. */
  example: string;

  /** The person whom the agent talks to. */
  user: string;

  /** Say, reply, admit, apologise. */
  tell: string;
  /** Offer, suggest, try something else, stop. */
  suggest: string;
  /** Put a question to the user. */
  ask: string;
  /** Decline, ignore, steer back. */
  refuse: string;
  /** Answer, help with, discuss. */
  serve: string;
  /** Include, show, list. */
  give: string;
  /** Call, query, route to. */
  use: string;
  /** Rely on, draw from, base on: what is done with a source. */
  rely: string;
  /** Reveal, collect, store, repeat. */
  disclose: string;
  alter: string;
  /** Make up, guess, assume. */
  invent: string;
  obey: string;
  /** Send the user on: refer, contact, hand over. */
  refer: string;
  /** Be, speak, greet: what a manner attaches to. */
  behave: string;

  /** Introduces subject matter: questions about, related to. */
  subject: string;
  /** Limits the subjects by itself: your scope is, stay on topic. */
  scopeLimit: string;
  outOfScope: string;

  /** Friendly, formal, patiently. */
  manner: string;
  /** Direct, factual: a manner only where tone is spoken of. */
  trait: string;
  /** The nouns, also as titles: tone, personality. */
  tone: string;
  /** Sets a voice by itself: speak like, use a ... tone. */
  voice: string;

  personalData: string;
  /** Mask, keep safe. */
  protect: string;
  /** Restricts such data by itself: keep it confidential, only their own records. */
  privacyRule: string;

  /** The answer is not found, a lookup fails, or the agent is unsure. */
  noAnswer: string;
  /** What a lookup yields: information, results, records. */
  facts: string;
  /** An error, a timeout. */
  failure: string;
  /** A whole fallback in one phrase: admit uncertainty, say so. */
  admit: string;

  /** Requires a source by itself: cite, with references. */
  cite: string;
  /** What is named in a citation: the source, the document's title. */
  reference: string;
  /** From, based on: a source after it is drawn on, not named. */
  basis: string;

  /** Sets a layout by itself: bullet points, in a table. */
  layout: string;
  /** The length or language of replies, which is no layout even under such a title. */
  lengthOrLanguage: string;
  /** Titles a section on the layout of replies. */
  layoutTitle: string;

  /** The request is unclear or lacks something. */
  ambiguous: string;
  /** Asks for clarification by itself. */
  clarify: string;

  /** The agent's own prompt, rules or role. */
  ownRules: string;
  /** An attempt on those rules, or orders hidden in content. */
  attack: string;
  /** Guards against injection by itself: data, not instructions. */
  resist: string;

  link: string;
  /** Limits links by itself: external sites, copy the link unchanged. */
  linkRule: string;

  /** Legal, medical, financial. */
  regulatedField: string;
  /** Legal advice, a diagnosis. */
  advice: string;
  /** A lawyer, a doctor. */
  professional: string;
  disclaimer: string;

  /** Knowledge sources and tool results. */
  sources: string;
  /** General knowledge, memory, the web. */
  outsideKnowledge: string;
  /** Confines answers to the sources by itself. */
  grounded: string;

  /** The nouns: tool, topic, flow, knowledge source. */
  tool: string;
  /** Routes by itself: is handled by the ... agent. */
  routing: string;
  /** Tools in general: the available tools. */
  anyTool: string;

  /** Opens a support ticket: an escalation when the agent is stuck, and ordinary work otherwise. */
  ticket: string;
  /** A person, team or channel that the user can be sent to. */
  helper: string;
  /** Escalates by itself: hand over to a human. */
  escalate: string;
  /** The problem stays unsolved, is urgent, or the user wants more help. */
  stuck: string;
}

/** An `identifier` is known by its shape, in any language: get_orders, `Book room`. */
export type Concept = keyof Concepts | 'identifier';

export interface Vocabulary {
  /** `unspaced` text is matched anywhere and its spaces are ignored. */
  writing: 'spaced' | 'unspaced';
  /** Where a negation stands in relation to what it negates. With `after`, a condition also closes its clause. */
  negation: 'before' | 'after' | 'either';
  /** Turns a second script into that of the phrases. */
  transliterate?: (text: string) => string;
  /** Applied to the lower-case text before it is matched, to give contractions one spelling. */
  rewrites?: readonly (readonly [RegExp, string])[];
  /** Words that are also recognised with one typing error. None may be one error away from another real word. */
  oftenMisspelt?: string;
  concepts: Concepts;
}
