const PASSWORD = String.raw`pass(?:word|wd|wort|code|phrase)|pwd|kennwort|contraseña|senha|palavra-passe|mot de passe|parola d'ordine|wachtwoord|hasł(?:o|em)|heslo|パスワード|密[码碼]|비밀번호|패스워드`;
const KEY = String.raw`secret|token|credentials?|authorization|x-auth|x-(?:(?!idempotency|cache|partition|routing)[a-z]{1,20}-)?key|(?:api|access|account|subscription|functions?|private|secret|auth|app|licen[cs]e|master|primary|admin|client|service|storage|search|openai|signing|encryption)[ _-]?(?:key|キー|키|密[钥鑰]|金鑰|schlüssel|sleutel)|(?:clave|chave|clé|chiave|klucz)(?: d[aeio]| d')? ?api|トークン|토큰|令牌|[?&]key`;

const PASSWORD_LABEL = new RegExp(PASSWORD, 'i');
const LABEL_AT_END = new RegExp(`(?:${PASSWORD}|${KEY}|^cookie)(?:[ _-]?value)?\\d?$`, 'i');
/** Tokens that mark a place in a list or a request, and open nothing. */
const HARMLESS_LABEL =
  /(?:page|skip|next|delta|sync|continuation|cancellation|idempotency|max|design|publickey)[ _-]?token$/i;
/** "Key" alone has many meanings, so it counts only as a word in a sentence, before a long random value. */
const BARE_KEY = String.raw`\bkey(?<=(?:with|the|this|your|our|use|using) key)`;
const LABEL_IN_TEXT = new RegExp(`${PASSWORD}|${KEY}|${BARE_KEY}`, 'gi');
/** "For the portal", in the languages that put it after the label. */
const QUALIFIER = String.raw` (?:for|of|to|d[aeiou]|del|della|des|para|pour|per|für|zum|voor|van|dla) [\w\u00c0-\u017f' -]{1,40}?`;
/** "Is". Polish spells it "to". */
const COPULA = String.raw`(?: (?:is|ist|lautet|es|est|é|è|luidt|brzmi|(?<=(?:[Hh]asło|[Kk]lucz)[^.\n]{0,45})to):? | ?[は은는是为為][ :：、]{0,2})`;
/** What stands between a label and its value: `": "`, `=`, `=" & "`, `>`, ` | `, ` is `, ` for the portal is `, or a space. */
const VALUE_AFTER_LABEL = new RegExp(
  String.raw`((?:=" ?& ?(?=")|>|[\x60*]{0,2} {1,40}\| {1,40}|[\x60*]{0,2}:[\x60*]{0,2} ?\r?\n[ \t]{0,40}(?=\S{6,512}[ \t]{0,9}(?:\r?\n|$))(?!\S{1,512}:)|[\\"'\x60*]{0,3}(?:${QUALIFIER})?(?:[ \t]{0,3}[:=：][ \t*]{0,5}(?:[>|]-?\s{1,40})?|${COPULA})| |(?<=[\u3041-\ud7a3]))=?(?:«\s|[\\"'\x60*“„«「]{0,3}))([^\s"'\x60“”\\;,<>»\u3000-\ud7a3\uff00-\uffef]{6,512})`,
  'y',
);

const PLACEHOLDER =
  /your|placeholder|change_?me|redacted|replace|insert|goes.?here|[_-]here$|^(?:enter|example|sample|dummy|todo)(?![a-z])|x{5}|\*{3}|\.{3}|…|^[0-]+$/i;
/** A variable, expression, address, path or schema name: it says where the secret is kept. */
const REFERENCE =
  /^(?:[@{[(%#/=]|\$[{(A-Z]|init:|(?:Topic|Global|System|Env|env|process)\.|\w+:\/\/|[A-Za-z.]+\(|[a-z][a-z\d]{1,7}_[A-Za-z_]+\d?$)|[{}]|@[\w-]+\.[a-z]{2,}$|\]\(/;
/** `8-character`, `AES-256`, `OAuth2.0`, `2026-01-31T10:00`: words about a secret. */
const TERM =
  /^(?:\d+\+?-?[a-z-]+|[A-Z]{2,5}-?\d{1,4}(?:-[A-Za-z]+)?|(?:oauth|base|fido|[a-z]+365)[\d.]*(?:-[a-z]+)?|\d{4}-\d\d-\d\d.*)$|[^ -~]/;
/** `Office365`, `1Password`, `2FA-protected`, `KB0012345`: what a sentence about passwords names. */
const PRODUCT_OR_CODE =
  /^(?:(?:office|microsoft|dynamics|[mod])365|windows1[01]|1password|2fa|(?:kb|inc|aadsts)\d{5,9})(?:-[a-z]+)?$/i;
/** At most three words, as in "the shared admin password". */
const OPENS_SENTENCE = /(?:^|[.!?:,\n] ?)(?:[^\s.!?:,]+ ){0,3}$/;
const GUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

export interface LabelledSecret {
  name: string;
  start: number;
  end: number;
}

export function isPlaceholder(value: string): boolean {
  return PLACEHOLDER.test(value);
}

/** Whether a header, variable or property of this name holds a secret. A note in brackets may follow the name. */
function namesSecret(name: string): boolean {
  const ending = name.slice(-120).replace(/ ?\([^()]*\)$|'$/, '');
  return LABEL_AT_END.test(ending) && !HARMLESS_LABEL.test(ending);
}

function looksRandom(value: string): boolean {
  return (value.match(/\d[A-Za-z]|[a-z][A-Z](?![a-z]{2})/g)?.length ?? 0) >= 3;
}

/** `isAssigned`: syntax ties the value to the label, where prose only puts it near. */
function couldBeSecret(label: string, value: string, isAssigned: boolean): boolean {
  if (value.length < 6 || /\s/.test(value) || isPlaceholder(value) || REFERENCE.test(value)) return false;
  if (/^key$/i.test(label)) return value.length >= 24 && looksRandom(value) && !GUID.test(value);
  if (GUID.test(value)) return !/token|credential/i.test(label);
  if (looksRandom(value) && value.length >= 12) return !/[^ -~]/.test(value);
  if (TERM.test(value.replace(/^(OAuth|Base)/, (word) => word.toLowerCase()))) return false;
  const isMixed = /\d/.test(value) && /[A-Za-z]/.test(value);
  if (!PASSWORD_LABEL.test(label)) return isMixed && value.length >= (isAssigned ? 10 : 16);
  return isMixed || /\w[!@#$%^&*]+\w/.test(value) || (isAssigned && value.length >= 12 && !/pass|entity/i.test(value));
}

/** A sentence can name a product beside the label, but "the password is Windows10." gives the password. */
function isOnlyMentioned(value: string, link: string, { before, next }: { before: string; next: string }): boolean {
  if (/[:=：|>]/.test(link) || !PRODUCT_OR_CODE.test(value)) return false;
  const isWholeAnswer = link.trim() !== '' && OPENS_SENTENCE.test(before) && /^[.,;"”。\r\n]?$/.test(next);
  return !isWholeAnswer || /-|\d{5}/.test(value);
}

function nameFor(label: string): string {
  return PASSWORD_LABEL.test(label) ? 'a password' : 'a key or token';
}

/** Secrets that the words before them give away: `api_key=…`, `"password": "…"`, `the password is …`. */
export function labelledSecrets(text: string): LabelledSecret[] {
  // Nearly every text has no label, and `search` spares it the copy of the pattern that `matchAll` makes.
  if (text.search(LABEL_IN_TEXT) === -1) return [];
  const secrets: LabelledSecret[] = [];
  for (const { 0: label, index } of text.matchAll(LABEL_IN_TEXT)) {
    const labelEnd = index + label.length;
    VALUE_AFTER_LABEL.lastIndex = labelEnd;
    const [, link = '', written = ''] = VALUE_AFTER_LABEL.exec(text) ?? [];
    const value = written.replace(/&[\w$-]{1,40}=.*/, '').replace(/[.:)}\]*]{1,4}$/, '');
    const isAssigned = link === '=' || /[:=] ?\\?["']$/.test(link);
    if (!couldBeSecret(label, value, isAssigned)) continue;
    const start = labelEnd + link.length;
    const end = start + value.length;
    if (isOnlyMentioned(value, link, { before: text.slice(Math.max(0, index - 60), index), next: text.charAt(end) }))
      continue;
    if (HARMLESS_LABEL.test(text.slice(Math.max(0, index - 16), labelEnd))) continue;
    secrets.push({ name: nameFor(label), start, end });
  }
  return secrets;
}

/** A formula's other strings are names and choices, so only one that looks random is taken for the secret. */
function randomLiterals(name: string, formula: string): LabelledSecret[] {
  return Array.from(formula.matchAll(/"([^"]*)"/g)).flatMap(({ 1: value = '', index }) =>
    value.length >= 16 && !GUID.test(value) && looksRandom(value) && couldBeSecret(name, value, true)
      ? { name: nameFor(name), start: index + 1, end: index + 1 + value.length }
      : [],
  );
}

/** The secrets in the value of a header, variable or property, when its name says that it holds one. */
export function namedSecrets(name: string, text: string): LabelledSecret[] {
  if (!namesSecret(name)) return [];
  if (text.startsWith('=') && !/^=\s*"[^"]*"\s*$/.test(text)) return randomLiterals(name, text);
  const [, opening = '', value = ''] =
    /^(\s*(?:=\s*")?(?:(?:Bearer|Basic|Token|ApiKey) )?)(\S+?)"?\s*$/i.exec(text) ?? [];
  if (!couldBeSecret(name, value, true)) return [];
  return [{ name: nameFor(name), start: opening.length, end: opening.length + value.length }];
}
