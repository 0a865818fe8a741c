export interface Sentence {
  /** Verbatim, without its list marker or heading marks. */
  readonly text: string;
  /** `sample` is a turn of example dialogue; `code` is a line of a fenced block. */
  readonly kind: 'heading' | 'item' | 'prose' | 'sample' | 'code';
  /** Sentences of one line, or of one wrapped paragraph, share this number. */
  readonly block: number;
  /** The heading or lead-in ("Never do these:") that it stands under. */
  readonly lead: Sentence | undefined;
}

interface Block {
  start: number;
  end: number;
  kind: Sentence['kind'];
  /** A block stands under the nearest lead of a lower depth. */
  depth: number;
  afterBlankLine: boolean;
}

interface OpenLead {
  sentence: Sentence;
  depth: number;
}

/** Depths 1 to 6 are Markdown's headings. */
const DEPTH = { plainHeading: 7, prose: 8, item: 9 };

const LONGEST_SENTENCE = 500;
const PAUSES = [';', '；', ' - ', ',', '，', '、', ' '];

const FENCE = /^\s*(```|~~~)/;
const MARKDOWN_HEADING = /^\s*(#{1,6})\s*/;
const LIST_MARKER =
  /^(\s*)(?:[-*+>]\s+|-(?=[A-Za-z])|[•·●▪◦‣・–—]\s*|\(?\d{1,2}(?:[.)]\s+|[、）]\s*|\.(?=[^\d\s]))|[a-z]\)\s+)/;
const OPENING_TAG = /^<[A-Za-z][\w -]{0,40}>$/;
const DECORATED_TITLE =
  /^(?:\*\*[^*]{1,80}\*\*|__[^_]{1,80}__|\[[^\]]{1,60}\]|【[^】]{1,40}】|={2,}[^=]{1,60}={2,}|[■□▶◆][^.。]{1,20})$/;
const ENDS_WITH_COLON = /[:：][*_\s]{0,4}$/;
const ENDS_SENTENCE = /[.!?:;。！？：；][*_"'”’)」]{0,3}$/;
const SPEAKER =
  /^[*_]{0,2}(?:user|customer|employee|agent|assistant|bot|q|a|usuario|usuário|asistente|assistente|utilisateur|utente|benutzer|nutzer|gebruiker|użytkownik|ユーザー|사용자|用户|助手)[*_]{0,2} ?[:：]/i;
const SENTENCE_END = /[.!?][*_"'”’)]{0,3}\s+(?=[^a-z\s])|[.!?]\s+(?=[a-z])|[。！？][」』”）]?/g;
const ABBREVIATION =
  /(?:^|[\s(.])(?:[A-Za-z]|\d{1,2}|etc|vs|eg|ex|ej|es|rr|mr|mrs|ms|dr|no|nr|np|bzw|ggf|bijv|incl|tel|pkt|ust|\.)$/i;

function looksLikeTitle(line: string): boolean {
  if (OPENING_TAG.test(line) || DECORATED_TITLE.test(line)) return true;
  if (line.length > 40 || /[.!?,;:。！？：、，[]|^\|/.test(line)) return false;
  const words = line.split(' ');
  const isCapitalised = words.every((word) => word.length < 4 || !/^[a-z]/.test(word));
  return /[A-Z]/.test(line) && !/[\u3041-\ud7a3]/.test(line) && (words.length <= 2 || isCapitalised);
}

function classify(line: string): Pick<Block, 'kind' | 'depth'> & { skip: number } {
  const heading = MARKDOWN_HEADING.exec(line);
  if (heading?.[1]) return { kind: 'heading', depth: heading[1].length, skip: heading[0].length };
  const marker = LIST_MARKER.exec(line);
  const indent = line.length - line.trimStart().length;
  const skip = marker?.[0].length ?? indent;
  const content = line.slice(skip).trimEnd();
  const isBullet = marker !== null && !/\d/.test(marker[0]);
  const depth = marker ? DEPTH.item + 2 * indent + Number(isBullet) : DEPTH.prose + 2 * indent;
  if (SPEAKER.test(content) && !ENDS_WITH_COLON.test(content)) return { kind: 'sample', depth, skip };
  if (marker) return { kind: 'item', depth, skip };
  return looksLikeTitle(content)
    ? { kind: 'heading', depth: DEPTH.plainHeading, skip }
    : { kind: 'prose', depth, skip };
}

/** A line that goes on with the sentence of the line above. */
function continues(above: string, line: string): boolean {
  const ending = above.trimEnd().slice(-6);
  if (above.length <= 50 || ENDS_SENTENCE.test(ending)) return false;
  return /^\s*[a-zà-ÿ(]/.test(line) || / (?:the|an?|to|of|or|and|with|from)$/.test(ending);
}

function splitBlocks(text: string): Block[] {
  const blocks: Block[] = [];
  let isFenced = false;
  let above = '';
  for (const { 0: line, index } of text.matchAll(/^.*$/gm)) {
    const end = index + line.trimEnd().length;
    const afterBlankLine = above.trim() === '';
    const last = blocks.at(-1);
    if (FENCE.test(line)) isFenced = !isFenced;
    else if (/[^\s\-=*_|:#>]/.test(line)) {
      const { kind, depth, skip } = classify(line);
      if (last && last.kind !== 'heading' && kind !== 'item' && continues(above, line)) last.end = end;
      else if (isFenced) blocks.push({ start: index + skip, end, kind: 'code', depth: Infinity, afterBlankLine });
      else blocks.push({ start: index + skip, end, kind, depth, afterBlankLine });
    }
    above = line;
  }
  return blocks;
}

/** The grammar of a sentence costs more than linear time, so one that runs on is cut, at a pause where it has one. */
function cutRunOn(sentence: string): string[] {
  const parts: string[] = [];
  let start = 0;
  while (sentence.length - start > LONGEST_SENTENCE) {
    const window = sentence.slice(start, start + LONGEST_SENTENCE);
    const pause = PAUSES.map((mark) => window.lastIndexOf(mark) + 1).find((at) => at > LONGEST_SENTENCE / 2);
    parts.push(window.slice(0, pause));
    start += pause ?? LONGEST_SENTENCE;
  }
  return [...parts, sentence.slice(start)];
}

function splitBlock(content: string): string[] {
  const parts: string[] = [];
  let start = 0;
  for (const { 0: stop, index } of content.matchAll(SENTENCE_END)) {
    if (stop.startsWith('.') && ABBREVIATION.test(content.slice(Math.max(0, index - 6), index))) continue;
    parts.push(content.slice(start, index + stop.length));
    start = index + stop.length;
  }
  parts.push(content.slice(start));
  return parts
    .flatMap(cutRunOn)
    .map((part) => part.trim())
    .filter((part) => part !== '');
}

/** "Rules:" also governs the plain lines that follow it, until a blank line or the next such line. */
function stillLeads(lead: OpenLead, block: Block, isLeadIn: boolean, previous: Sentence | undefined): boolean {
  if (lead.depth !== block.depth) return lead.depth < block.depth;
  if (block.kind === 'heading' || block.kind === 'item' || isLeadIn) return false;
  return previous === lead.sentence || (!block.afterBlankLine && previous?.kind !== 'item');
}

/** Splits plain text or Markdown into sentences, each tied to the heading or lead-in that governs it. */
export function splitSentences(text: string): Sentence[] {
  const sentences: Sentence[] = [];
  const leads: OpenLead[] = [];
  // One fence around the whole text is wrapping, not code.
  const body = /^\s*```/.test(text) ? text.replace(/^\s*```.*/, '').replace(/```\s{0,9}$/, '') : text;
  splitBlocks(body.replaceAll('\r\n', ' \n')).forEach((block, number) => {
    const content = body.slice(block.start, block.end);
    const isLeadIn = ENDS_WITH_COLON.test(content);
    for (let lead = leads.at(-1); lead && !stillLeads(lead, block, isLeadIn, sentences.at(-1)); lead = leads.at(-1)) {
      leads.pop();
    }
    const lead = leads.at(-1)?.sentence;
    const parts = splitBlock(content);
    // A heading that runs on for sentences is a paragraph whose line ends were lost.
    const kind = block.kind === 'heading' && content.length > 100 ? 'prose' : block.kind;
    for (const part of parts) sentences.push({ text: part, kind, block: number, lead });
    const last = sentences.at(-1);
    const canLead = kind === 'heading' || kind === 'item' || (isLeadIn && kind !== 'code');
    if (last && canLead) leads.push({ sentence: last, depth: block.depth });
  });
  return sentences;
}
