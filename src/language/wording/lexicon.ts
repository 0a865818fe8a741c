import { fold } from '../normalise.js';

/**
 * The words of one language that say little by themselves. Any word that is not listed is taken to name something.
 * Spaces separate words, `/` joins synonyms, and `-` joins the halves of a two-word term. Accents and regular endings
 * do not matter, except in `grammar` and `condition`, which list every form.
 */
export interface WordLists {
  /** Articles, pronouns, prepositions, auxiliaries. */
  grammar: string;
  /** Opens an occasion: when, if. The words for "this tool" are listed as synonyms of the English ones. */
  condition: string;
  /** What any description could say: helps, handles, provides, wants. */
  filler: string;
  /** What a component calls itself: topic, tool, flow. */
  self: string;
  user: string;
  /** Question, request. */
  request: string;
  /** Untitled, test, to do. The word for a description is listed as a synonym of the English one. */
  placeholder: string;
  /** What any value could be called: data, input, result. */
  value: string;
  /** To read or show something, which is what a topic does unless it says otherwise. */
  read: string;
  /** The other common verbs: create, delete, send. Those for deleting are listed as synonyms of the English one. */
  action: string;
  /** A whole field of work, too broad for a name: finance, sales. */
  field: string;
  /** What connectors deal in, whatever the business: rows, files, messages. */
  plumbing: string;
  /** Names of things, listed for their synonyms or because they resemble a word above. */
  subject: string;
}

/** Words that tell something in a sentence, and too little in a topic's name. They are written like `WordLists`. */
export interface VagueLists {
  /** How a thing is built, whatever it is for: engine, module, step. */
  machinery: string;
  /** Says what is done, and not to what: classifier, scoring. */
  activity: string;
  /** Needs a second word to narrow it: students, risk. */
  wide: string;
}

/** The patterns are matched against lower case without accents. */
export interface Lexicon {
  words: WordLists;
  vague: VagueLists;
  /** The regular endings. Null for Japanese, Korean and Chinese, whose words are found inside runs of text. */
  endings: RegExp | null;
  /** How the name of a copy is marked. */
  copy: RegExp;
  /** The heart of the description that Copilot Studio generates from trigger phrases. */
  stub: RegExp;
  /** Marks a clause that says what a topic is not for. */
  exclusion: RegExp;
  /** Sentences for suggested descriptions. `{}` takes the component's own words. */
  sentences: {
    examples: string;
    occasion: string;
    needs: string;
    answers: string;
    /** Follows a variable's name. */
    purpose: string;
    /** What the maker is to fill in. */
    blanks: { task: string; data: string; subject: string };
  };
}

export type ListedKind = keyof WordLists | keyof VagueLists;

export interface Entry {
  kind: ListedKind;
  /** Shared by synonyms. */
  concept: string;
}

export interface Dictionary {
  /** By folded form. */
  forms: ReadonlyMap<string, Entry>;
  stems: ReadonlyMap<string, Entry>;
  stemOf: (form: string) => string;
}

const SHORTEST_STEM = 3;
const dictionaries = new Map<WordLists | VagueLists, Dictionary>();

function compile(words: WordLists | VagueLists, endings: RegExp | null): Dictionary {
  const stemOf = (form: string): string => {
    const stem = endings ? form.replace(endings, '') : form;
    return stem.length < SHORTEST_STEM ? form : stem;
  };
  const forms = new Map<string, Entry>();
  const stems = new Map<string, Entry>();
  for (const [kind, list] of Object.entries(words) as [ListedKind, string][]) {
    const isInflected = kind !== 'grammar' && kind !== 'condition';
    for (const group of fold(list).replaceAll('-', '').split(/\s+/)) {
      const synonyms = group.split('/');
      const entry = { kind, concept: synonyms[0] ?? group };
      for (const form of synonyms) {
        forms.set(form, entry);
        if (!isInflected) continue;
        stems.set(stemOf(form), entry);
        // A listed word can end in what only looks like an ending, as "allgemein" does, and be its own stem.
        if (!stems.has(form)) stems.set(form, entry);
      }
    }
  }
  return { forms, stems, stemOf };
}

export function dictionaryOf(lexicon: Lexicon, part: 'words' | 'vague'): Dictionary {
  const dictionary = dictionaries.get(lexicon[part]) ?? compile(lexicon[part], lexicon.endings);
  dictionaries.set(lexicon[part], dictionary);
  return dictionary;
}
