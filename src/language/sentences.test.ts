import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { splitSentences } from './sentences.js';

const texts = (text) => splitSentences(text).map((sentence) => sentence.text);
const leads = (text) => Object.fromEntries(splitSentences(text).map(({ text, lead }) => [text, lead?.text]));

describe('splitSentences', () => {
  it('cuts a sentence that runs on, at its commas, and loses nothing', () => {
    const text = 'never share a link, '.repeat(400).trim();
    expect(Math.max(...texts(text).map(({ length }) => length))).toBeLessThanOrEqual(500);
    expect(texts(text).join(' ')).toBe(text);
  });

  it('splits at full stops, but not in abbreviations or addresses', () => {
    expect(texts('Help with kit, e.g. Laptops. see example.com/it. Be kind!')).toEqual([
      'Help with kit, e.g. Laptops.',
      'see example.com/it.',
      'Be kind!',
    ]);
    expect(texts('Podaj tel. 22 555 01 01.')).toEqual(['Podaj tel. 22 555 01 01.']);
    expect(texts('丁寧に答える。推測しない。')).toEqual(['丁寧に答える。', '推測しない。']);
  });

  it.each(['\n', '\r\n'])('joins a wrapped line (%j)', (end) => {
    const text = `When the handbook does not have the answer to what was asked, you${end}must say so.`;
    expect(texts(`- ${text}${end}- Be kind.`)).toEqual([text, 'Be kind.']);
  });

  it('takes a line that opens with a square for a heading', () => {
    expect(leads('■ 금지 사항\n- 추측')).toMatchObject({ 추측: '■ 금지 사항' });
  });

  it('ties items to their lead-in, and that to its heading', () => {
    expect(leads('# Rules\nNever:\n- guess\n- swear\n  - in any language\n\nBe kind.\n# Tone\nWarm.')).toEqual({
      Rules: undefined,
      'Never:': 'Rules',
      guess: 'Never:',
      swear: 'Never:',
      'in any language': 'swear',
      'Be kind.': 'Rules',
      Tone: undefined,
      'Warm.': 'Tone',
    });
  });

  it('knows titles without Markdown, sample turns and code', () => {
    const kinds = splitSentences('OUT OF SCOPE\nUser: any tips?\n```\n{"a": 1}\n```\n**Tone**').map(({ kind }) => kind);
    expect(kinds).toEqual(['heading', 'sample', 'code', 'heading']);
  });

  it('quotes verbatim whatever the text', () => {
    const piece = fc.constantFrom('a b', 'Word', '. ', '\n', '\r\n', '- ', '# ', ':', '```', '。', '1. ', '  ', '**');
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
        const text = pieces.join('');
        for (const sentence of texts(text)) expect(text).toContain(sentence);
      }),
      { seed: 1 },
    );
  });
});
