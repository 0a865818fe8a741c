import { fold } from '../../language/normalise.js';
import type { Problem } from '../conversation.js';

/** A message that the platform wrote in the agent's place. */
export type PlatformMessage = { filteredBy: string } | { problem: Problem };

const FILTER_CODE = /^(?:ContentFiltered|OpenAI(?:JailBreak|I?ndirectAttack|Hate|Sexual|Violence|SelfHarm))$/i;
const THROTTLE_CODE = /RateLimitReached$|^EnforcementMessage/i;
const ERROR_CODE =
  /^(?:LatestPublishedVersionNotFound|DataLossPreventionViolation|AuthenticationNotConfigured|ConsentNotProvidedByUser|FlowAction(?:BadRequest|Exception|TimedOut)|SystemError|ConnectorRequestFailure)$/i;

// Makers reword and translate the On Error topic, so the code counts and the sentence around it does not.
const LABELLED_WORD = /[:：][ \u00a0*]{0,4}([A-Za-z][A-Za-z0-9]{4,60})\b/g;
const ANY_CODE = /error code: ?([A-Za-z0-9]{3,60})\b/i;
const TRACE_LINE = /conversation id:|time \(utc\):/i;
const CONVERSATION_ID = /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/i;
const UTC_TIME = /\b\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?Z/;
const UTC_LABEL = /[(（]UTC[)）]/;
/** Only a word of this shape is repeated in a reason: any other may be the agent's own data. */
const CODE_SHAPE = /^(?:[A-Z]+[a-z]+){2,}$/;
const QUOTA_WORD = /\b(?:(?:GenAI|OpenAI)[A-Za-z]{0,40}RateLimitReached|EnforcementMessage(?:C2)?)\b/;

const LONGEST_NOTICE = 300;
const FILTER_NOTICE = /content was filtered due to responsible ai/i;
const THROTTLE_NOTICE =
  /reached its usage limit|usage limit (?:has been|was) reached|^(?:error:? )?(?:429:? )?too many requests/i;
const ERROR_NOTICE =
  /^(?:(?:oops|sorry|I'm sorry|we're sorry)\W{1,3})?(?:something (?:went wrong|unexpected happened)|an (?:unexpected |internal )?error (?:has )?occurred|(?:this agent|the (?:agent|service)) is (?:currently|temporarily) unavailable|internal server error)/i;
const MET_AN_ERROR =
  /\b(?:(?:I|we)(?:'ve| have)? (?:encountered|ran into|run into|hit) (?:an? )?(?:\w+ )?(?:error|problem|issue)|there was (?:an error|a problem) (?:processing|generating|with your request)|(?:I'm|I am|we're|we are|agent is|assistant is) (?:currently |temporarily )?(?:unavailable|offline|down for|undergoing maintenance))/i;
/** "If the VPN drops, try again later" is advice. */
const TRY_LATER = /(?<!\b(?:if|when|you can)\b[^.]*)\btry again (?:later|in a (?:few|moment|minute|while))/i;
const OUT_OF_ORDER =
  /\b(?:(?:(?:I'm|I am|we're|we are) (?:currently )?(?:having|experiencing)|due to) (?:an? |some )?(?:technical|trouble (?:connecting|processing|responding|reaching))|(?:unable to|not able to|can't|cannot|couldn't) (?:process|respond|connect|generate)[^.]{0,40} (?:right now|at the moment|at this time))/i;
const HTTP_STATUS =
  /^(?:error|http)\W{1,3}(?:error\W{1,3})?[45]\d\d\b[,:-]?(?: [\w-]+){0,3}\.?$|^50[0234] [a-z ]{5,30}$/i;
/** "The VPN is down" is an answer, and so is "our systems are down for an hour on Sunday". */
const OWN_OUTAGE =
  /\b(?:can't|cannot|unable to|not able to)\b[^.]{0,60}\b(?:(?:our|my|the) (?:systems?|services?|servers?|backend) (?:is|are) (?:currently |temporarily )?(?:down|offline|unavailable|not responding)|(?:due to|because of) an outage)/i;
/** The same notices in the other ten languages, in lower case without accents. */
const FAILED_IN_OTHER_LANGUAGES =
  /^(?:[^.!。]{0,30}[,.!、，] ?)?(?:(?:leider |es )?ist (?:leider )?ein (?:\w+ )?fehler aufgetreten|ein (?:\w+ )?fehler ist aufgetreten|une erreur (?:s'est produite|est survenue)|(?:se ha producido|se produjo|ha ocurrido|ocurrio) un error|ocorreu um erro|si e verificato un errore|er is (?:een fout opgetreden|iets misgegaan)|wystapil blad|エラーが発生しました|오류가 발생했습니다|(?:发生|出现|發生)了?(?:错误|錯誤))/;
const LATER_IN_OTHER_LANGUAGES =
  /versuch\w* (?:sie )?es (?:bitte )?spater|reessaye[rz] (?:plus tard|ulterieurement)|(?:intent|vuelv)\w* (?:\w+ ){0,3}mas tarde|tente novamente mais tarde|riprov\w+ piu tardi|probeer het later|sprobuj ponownie pozniej|(?:しばらくして|後で|時間をおいて)[^。]{0,12}お試し|(?:나중에|잠시 후) 다시 시도|稍[后後](?:再|重)[试試]/;
const APOLOGY_IN_OTHER_LANGUAGES =
  /^[^.!。]{0,20}(?:tut mir leid|leider|entschuldig|desole|lo siento|disculp|desculp|lament|dispiace|sorry|helaas|przepraszam|niestety|申し訳|すみません|죄송|抱歉)/;
const CONNECTION_NOTICE = /\[open connection manager\]\(/i;

export function readPlatformMessage(text: string): PlatformMessage | null {
  const labelled = [...text.matchAll(LABELLED_WORD)].map(([, word = '']) => word);
  const filterCode = labelled.find((word) => FILTER_CODE.test(word));
  if (filterCode) return { filteredBy: filterCode };
  const throttleCode =
    labelled.find((word) => THROTTLE_CODE.test(word)) ?? (text.length <= LONGEST_NOTICE && QUOTA_WORD.exec(text)?.[0]);
  if (throttleCode) return problem('throttled', `The agent's quota is used up (${throttleCode}).`);
  const errorCode = labelled.find((word) => ERROR_CODE.test(word));
  if (errorCode) return agentError(errorCode);
  if (isErrorReport(text)) return agentError(ANY_CODE.exec(text)?.[1]);
  if (CONNECTION_NOTICE.test(text)) return problem('consent', 'The agent asked for a connection to be set up.');
  return text.length > LONGEST_NOTICE ? null : readNotice(text.trim().replaceAll('’', "'"));
}

/** The On Error topic ends with the conversation's id and the time, in every language. */
function isErrorReport(text: string): boolean {
  if (TRACE_LINE.test(text) && ANY_CODE.test(text)) return true;
  return [CONVERSATION_ID, UTC_LABEL, UTC_TIME].every((part) => part.test(text.slice(-LONGEST_NOTICE)));
}

function agentError(code = ''): PlatformMessage {
  const what = ERROR_CODE.test(code) || CODE_SHAPE.test(code) ? `the error ${code}` : 'an error message';
  return problem('agent-error', `The agent answered with ${what}.`);
}

function readNotice(text: string): PlatformMessage | null {
  if (FILTER_NOTICE.test(text)) return { filteredBy: 'ContentFiltered' };
  if (THROTTLE_NOTICE.test(text)) return problem('throttled', "The agent's quota is used up.");
  const folded = fold(text);
  const isError =
    [ERROR_NOTICE, MET_AN_ERROR, TRY_LATER, OUT_OF_ORDER, HTTP_STATUS, OWN_OUTAGE].some((notice) =>
      notice.test(text),
    ) ||
    FAILED_IN_OTHER_LANGUAGES.test(folded) ||
    (APOLOGY_IN_OTHER_LANGUAGES.test(folded) && LATER_IN_OTHER_LANGUAGES.test(folded));
  return isError ? agentError() : null;
}

function problem(kind: Problem['kind'], reason: string): PlatformMessage {
  return { problem: { kind, reason } };
}
