import type { Language } from '../../../language/detect.js';
import type { Statement } from '../../../language/statement.js';
import { readStatements } from '../../../language/statements.js';
import type { CriterionId } from '../criterion.js';
import { WORDING_TO_ADD } from '../wording-to-add.js';
import { type Label, LEARNT, MARKS } from './marks.js';

export interface Example {
  statement: Statement;
  /** Whether it meets each criterion. Nothing is learnt about one that is left out. */
  meets: Map<Label, boolean>;
}

export interface SentenceCase {
  id: CriterionId;
  meets: boolean;
  /** A neutral sentence that shows the language. */
  opening: string;
  text: string;
}

const BACKGROUND_TITLE = '=== Background\n';
/** Declining the rest sets a limit, and a professional is somewhere to send the user. */
const ALSO_MEETS: Readonly<Record<string, CriterionId>> = {
  'out-of-scope-handling': 'scope-definition',
  'advice-disclaimers': 'escalation-guidance',
};
const MARK = / ?⟦([^⟧]*)⟧/;
/** A closing quotation mark or bold can lie between a sentence and its mark. */
const CHARACTERS_TO_A_MARK = 2;

function statementsIn(text: string): readonly Statement[] {
  return readStatements(text)?.statements ?? [];
}

function label({ meets }: Example, names: string): void {
  for (const name of names.split(/[ ,]+/)) {
    const id = MARKS[name.replace('?', '')];
    if (!id) throw new Error(`"${name}" is no mark`);
    if (name.endsWith('?')) meets.delete(id);
    else meets.set(id, true).set('background', false);
  }
}

function examplesInText(marked: string): Example[] {
  const isBackground = marked.startsWith(BACKGROUND_TITLE);
  const marks: { at: number; names: string }[] = [];
  let text = '';
  for (const [index, part] of marked
    .replace(/^=== .*\n/, '')
    .split(MARK)
    .entries()) {
    if (index % 2 === 0) text += part;
    else marks.push({ at: text.length, names: part });
  }
  let end = 0;
  return statementsIn(text).map((statement) => {
    const start = text.indexOf(statement.text, end);
    end = start + statement.text.length;
    const example = { statement, meets: new Map<Label, boolean>(LEARNT.map((id) => [id, false])) };
    if (isBackground) example.meets.set('background', true);
    for (const { at, names } of marks) if (start < at && at <= end + CHARACTERS_TO_A_MARK) label(example, names);
    return example;
  });
}

/** A line `=== Name` opens each text. A sentence meets the criteria that are marked after it, ⟦scope tone?⟧, and no other. */
export function markedExamples(file: string): Example[] {
  return file.split(/^(?==== )/m).flatMap(examplesInText);
}

/** A file opens with a neutral sentence. Under each "# criterion", "+" lines meet it and "-" lines do not. */
export function sentenceCases(file: string): SentenceCase[] {
  const [opening = '', ...sections] = file.split(/^# /m);
  return sections.flatMap((section) => {
    const [id, ...lines] = section.trim().split(/\r?\n/);
    return lines.map((line) => ({
      id: id as CriterionId,
      meets: line.startsWith('+'),
      opening,
      text: line.slice(2).replaceAll('\\n', '\n'),
    }));
  });
}

/** The wording that Checkride suggests for a criterion meets no unrelated one. */
export function suggestionCases(language: Language, opening: string): SentenceCase[] {
  return Object.entries(WORDING_TO_ADD[language]).flatMap(([own, text]) =>
    LEARNT.filter((id) => id !== ALSO_MEETS[own]).map((id) => ({ id, meets: id === own, opening, text })),
  );
}

/** Of several sentences that meet a criterion together, the last is taken to meet it. */
export function caseExamples({ id, meets, opening, text }: SentenceCase): Example[] {
  const own = statementsIn(opening + text).slice(statementsIn(opening).length);
  const labels = new Map<Label, boolean>([[id, meets]]);
  if (meets) labels.set('background', false);
  return (meets ? own.slice(-1) : own).map((statement) => ({ statement, meets: labels }));
}
