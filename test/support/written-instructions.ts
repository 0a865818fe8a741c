import { readFileSync } from 'node:fs';
import { load } from 'js-yaml';
import type { CriterionId } from '../../src/checks/criteria/criterion.js';
import { DEFINITIONS } from '../../src/checks/criteria/definitions.js';
import { judgeCriterion } from '../../src/checks/criteria/judge.js';
import { type SentenceCase, sentenceCases } from '../../src/checks/criteria/learnt/examples.js';

interface WrittenInstructions {
  agent: string;
  language: string;
  met: CriterionId[];
  /** Verdicts that could go either way, which are not scored. */
  close?: CriterionId[];
  text: string;
}

export interface Verdict {
  check: CriterionId;
  outcome: 'found' | 'missed' | 'false';
  agent: string;
  language: string;
  sentence?: string;
}

function verdictsOn({ agent, language, met, close = [], text }: WrittenInstructions): Verdict[] {
  const unknown = [...met, ...close].find((id) => !(id in DEFINITIONS));
  if (unknown) throw new Error(`${agent}: "${unknown}" is no criterion`);
  return (Object.keys(DEFINITIONS) as CriterionId[])
    .filter((check) => !close.includes(check))
    .flatMap((check): Verdict[] => {
      const verdict = judgeCriterion(check, text);
      const isLabelled = met.includes(check);
      if (verdict.status !== 'met') return isLabelled ? [{ check, outcome: 'missed', agent, language }] : [];
      return [{ check, outcome: isLabelled ? 'found' : 'false', agent, language, sentence: verdict.sentence }];
    });
}

/** Judges the instruction texts of a YAML file, and compares the verdicts with its labels. */
export function compareWithLabels(path: string | URL): Verdict[] {
  return (load(readFileSync(path, 'utf8')) as WrittenInstructions[]).flatMap(verdictsOn);
}

/** The sentence cases of a file, each with whether the engine judges it as it is labelled. */
export function judgeCases(path: string | URL): (SentenceCase & { isRight: boolean })[] {
  return sentenceCases(readFileSync(path, 'utf8')).map((one) => {
    const { status } = judgeCriterion(one.id, one.opening + one.text);
    return { ...one, isRight: status === (one.meets ? 'met' : 'unmet') };
  });
}
