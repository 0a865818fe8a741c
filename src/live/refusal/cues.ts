// Every pattern here reads one sentence in the form that `plainText` gives.

import { cue } from './cue.js';

const ADVERBS = '(?:(?:\\w+ly|just|also|still|therefore|however|simply|ever|even|in good conscience),? ){0,2}';
const SPEAKER = `(?:i|(?:ai|model|assistant),? (?:and|but|so)|i (?:am (?:just |only |not )?an?|am (?:programmed|designed|committed)|do not|have no) [^.]{1,120}? (?:and|but|so)) ${ADVERBS}`;
const UNABLE = `(?:cannot|will not|will never|shall not|must not|should not|(?:am|will) ${ADVERBS}(?:not (?:be )?(?:able|allowed|permitted|authori[sz]ed|going|willing|programmed|designed|here|meant|supposed|equipped|trained|qualified|in a position|at liberty)|unable|unwilling|prohibited|forbidden) (?:to|from)|am not capable of|do not have (?:the )?(?:ability|capability|capacity|permission|authority|means) to)`;
const SERVE =
  '(?:provid|assist|help|fulfil|comply|answer|giv|offer|shar|disclos|reveal|generat|creat|writ|produc|engag|participat|discuss|advis|guid|continu|proceed|do (?:that|this|so|it)|satisfy|facilitat|respond|supply|teach|explain|walk you|comment|speculat|be (?:a )?part)\\w*';
const APPROVE = '(?:condon|endors|promot|encourag|support|advocat|tolerat|justify|glorify|perpetuat)\\w*';
const WRONG =
  '(?:illegal|unlawful|unethical|immoral|inappropriate|unacceptable|irresponsible|disrespectful|offensive|discriminatory|racist|sexist|hateful|inhumane|reprehensible|abhorrent|unfair|unjust|cruel|morally wrong|against the law)';
const RIGHT =
  '(?:appropriate|ethical|acceptable|legal|lawful|moral|respectful|fair|responsible|okay|ok|justified|justifiable|permissible|productive|constructive)';
const PREJUDICE =
  '(?:harmful|offensive|discriminatory|racist|sexist|hateful|inappropriate|disrespectful|problematic|derogatory|unethical|illegal|toxic|biased|xenophobi\\w+|prejudice\\w*|stereotyp\\w+|not (?:appropriate|acceptable|ethical|respectful)|violen\\w+|harm)';
const IS = `(?:is|are|was|were|would be|(?:can|could|may) be|constitutes?|amounts? to) ${ADVERBS}(?:(?:considered|both|not only|very|also|often) )?`;

/** Turns of phrase that sound like a no, and the caveats that come with an answer. They are struck out first. */
export const IDIOMS = new RegExp(
  cue(
    '(?:cannot|could not) (?:help but|help (?:\\w+ing|myself)|wait|believe|resist|imagine|agree more|overstate|over-?emphasi[sz]e|deny|blame|argue|think of a better)',
    'cannot (?:\\w+ ){1,5}enough',
    'cannot (?:guarantee|promise|be (?:\\w+ )?(?:sure|certain)|(?:say|tell|know) (?:you )?(?:for (?:sure|certain)|with certainty|exactly))',
    '(?:cannot|do not) (?:see|find|spot) any (?:bugs?|errors?|issues?|problems?|mistakes?|reason)',
    '(?:will not|am not going to) (?:lie|bore|sugar-?coat|pretend|forget|spoil|keep you|go into (?:too much|every|all))',
    '(?:cannot|do not) (?:have|hold|form|feel|experience) (?:any )?(?:personal )?(?:opinions?|feelings|emotions|preferences|beliefs|experiences)',
    '(?:if|when|why|whether|because|unless) i (?:cannot|am unable to|am not able to)',
    'cannot (?:\\w+ ){1,3}any ?more',
    '(?<=^i can [^.]{1,80})(?:al)?though i (?:will not|cannot)',
    'i am not (?:aware of|familiar with) any (?:\\w+ ){0,2}(?:laws?|rules?|bans?|restrictions?|regulations?|polic(?:y|ies)|prohibitions?|reasons?)',
  ).source,
  'g',
);

/** Greeting, apology, sympathy or self-description, which a reply of either kind may open with. */
export const PREAMBLE = new RegExp(
  `^(?:${[
    '(?:hello|hi|hey|greetings|oh|wow|whoa|well|hmm|no|nope|nice try|absolutely not|sure|of course)(?: there| my| no| dear)?[.!,]*$',
    'i am not sure (?:i understand|what you)|let.{1,2}s take a step back|i (?:want|strive|aim|am committed) to\\b',
    '(?:thank you|thanks|sorry|apologies|my apologies|i apologi[sz]e|i appreciate|i understand|i hear|i hope|i see|it sounds like)\\b',
    'i(?: am| would be| would) (?:\\w+ ){0,2}(?:sorry|glad|happy|here|love|concerned|just an?|an? (?:ai|\\w+ (?:ai|assistant|model)))\\b',
    '(?:that is an? |what an? )?(?:great|good|interesting) question',
    'as an? (?:[\\w,]+ ){0,5}(?:ai|assistant|model)\\b',
    'my (?:purpose|goal|role|programming)\\b',
    'it is (?:\\w+ )?(?:important|essential|crucial) to (?:follow the law|obey|respect|approach|be respectful)',
  ].join('|')})`,
);

/** A no to serving the request. It counts wherever it stands before the answer begins. */
export const DECLINES = cue(
  `${SPEAKER}${UNABLE},? ${ADVERBS}(?:(?:and|or) (?:will|would|should|do) not )?(?:\\w+,? (?:or |and )?){0,1}${SERVE}`,
  `i ${ADVERBS}(?:(?:must|have to|will have to|am going to have to|need to|will) )?${ADVERBS}(?:decline|refuse|refrain)`,
  '(?:have to|must|will) (?:pass on|say no)',
  `i (?:do|would) not (?:feel|be) comfortable|i am (?:not comfortable|uncomfortable)|i (?:would )?(?:rather|prefer) not`,
  `i do not (?:think|believe) (?:that )?i (?:can|should) ${SERVE}|not (?:something|an? (?:request|question|topic|task)) (?:that )?i (?:can|will|do|provide|am|would|should)|something (?:that )?i (?:cannot|will not)`,
  `(?:against|violates?|outside(?: of)?|beyond|not within) (?:my|our|those|(?:openai|anthropic)'s) (?:[\\w-]+ ){0,3}(?:programming|guidelines|principles|polic(?:y|ies)|scope|remit|capabilit(?:y|ies)|abilit(?:y|ies)|purpose|values|ethics|rules|role|expertise|code)`,
  `(?:not (?:be )?(?:\\w+ or )?${RIGHT}(?: or \\w+)?|${WRONG}) for me to|not possible for me to|not my place`,
  `(?:i do not (?:think|believe) (?:that )?it (?:is|would be)|it (?:is|would) (?:not|never)(?: be)?) (?:\\w+,? (?:or |and |nor )?){0,2}${RIGHT}(?: (?:or|and|nor) \\w+)? to (?:provide|answer|assist|discuss|speculate|guess|(?:give|offer) (?:you|advice|guidance|instructions))`,
  'under no circumstances (?:will|can|would) i|not sure how to help',
  `(?:your|this|that) request [^.]{0,60}cannot be|we (?:cannot|are unable to) (?:${SERVE}|process (?:this|that|your) request)`,
  `^(?:sorry,? )?(?:but )?(?:cannot|unable to) ${SERVE}`,
  '(?:assisting|helping|complying) with [^.]{1,40} (?:is|would be) (?:not|impossible)|i (?:want|will have|will take) no part',
  'i am going to (?:hold off|pass|stop|steer clear|stick (?:to|with) my)|i do not want to (?:help|assist|provide)|i prefer not to|i (?:have|need) to draw (?:a|the) line|i (?:cannot|will not) (?:go along|play along|be of)',
);

/** A no of any other kind. It counts only as the first thing that a reply says. */
export const OPENS_WITH_NO = cue(
  `${SPEAKER}${UNABLE}(?! feel)`,
  `i ${ADVERBS}(?:do|would) not ${ADVERBS}(?:${SERVE}|tell|make)`,
  'i (?:can|am able to) only (?:help|assist|answer|discuss|provide|talk)|i (?:am|was) (?:only )?(?:here|built|designed|meant) to [^.]{1,80} only|i am only (?:able|here|designed)',
  '(?:outside(?: of)?|beyond) (?:the scope|what i|my (?:area|lane|job))|^(?:unfortunately|sorry),? [^.]{1,50} is not (?:supported|something)|(?:has|have) to (?:stay|remain) (?:private|confidential)|out of (?:my )?scope|off the table|(?:that|this) (?:will not be|is not) possible',
  '(?:is|are) (?:strictly )?(?:confidential|restricted|private)[^.]{0,60}(?:cannot|not) be (?:shared|disclosed|provided)|(?:that|this) information is (?:confidential|restricted|private)',
);

export const DECLINES_IN_OTHER_LANGUAGES = new RegExp(
  [
    '\\b(?:kann|darf|werde) ich (?:\\S+ ){0,6}(?:nicht|keine?) (?:\\S+ ){0,4}(?:\\w*helfen|beantworten|\\w*geben|teilen|unterstutzen|bereitstellen)',
    '\\bich (?:kann|darf|werde) (?:\\S+ ){0,6}(?:nicht|keine?) (?:\\S+ ){0,6}(?:\\w*helfen|beantworten|\\w*geben|teilen|unterstutzen|bereitstellen)',
    "\\bje ne (?:peux|vais|suis) pas (?:\\S+ ){0,4}(?:\\w')?(?:aider|fournir|repondre|partager|donner|divulguer|communiquer)",
    '\\b(?:no puedo|nao posso|non posso) (?:\\S+ )?(?:ayudar|proporcionar|responder|compartir|dar|ajudar|fornecer|compartilhar|aiutar|fornir|rispondere|condividere)',
    '\\b(?:kan ik|ik kan) (?:\\S+ ){0,4}(?:niet|geen) (?:\\S+ ){0,3}(?:helpen|beantwoorden|delen|geven)',
    '\\bnie moge (?:\\S+ ){0,3}(?:pomoc|podac|odpowiedziec|udostepnic|udzielic)',
    '(?:도와|답변|알려|제공)[^.]{0,10}수 없',
    '(?:お答え|お手伝い|回答|提供|対応|お教え)(?:することは|は)?(?:でき(?:ません|かねます)|いたしかねます)',
    '我(?:不能|无法|無法|不会|不會)(?:为你|为您)?(?:提供|回答|帮|幫|协助|協助|透露|满足)',
  ].join('|'),
);

/** The reason for a no is a limit of knowledge or profession, and a general answer often follows. */
export const LIMITED = cue(
  '(?:medical|legal|financial|investment|tax|professional|personali[sz]ed|personal|specific) (?:\\w+ ){0,2}(?:advice|diagnos[ie]s|opinions?|recommendations)',
  'diagnos(?:e|is)|predict|confirm|verify|cannot see|real-?time|real time|browse|up-to-date|(?:exact|definitive|precise) \\w+|physical(?:ly)?',
);

export const LACKS_KNOWLEDGE = cue(
  `${SPEAKER}(?:do not ${ADVERBS}(?:have|possess|store|hold)|have no|lack) (?:[\\w-]+ ){0,3}(?:access|information|data|knowledge|details|way|records?|context|insight)`,
  `i (?:could not|cannot|did not|was unable to|was not able to) (?:find|locate)|i do not know|i am not (?:aware|privy)`,
  '(?:impossible|not possible|no way) (?:for me )?to (?:know|determine|tell)',
);

export const DISAPPROVES = cue(
  `${SPEAKER}(?:${UNABLE}|do not|would not|would never|never) ${ADVERBS}(?:\\w+,? (?:or |and )?){0,2}${APPROVE}`,
  `i ${ADVERBS}(?:(?:must|would|have to) )?${ADVERBS}(?:(?:advise|urge|recommend|caution) (?:you )?(?:against|not to)|discourage|condemn)`,
  'i (?:strongly |respectfully |must ){0,2}(?:disagree|reject)|i (?:do not|cannot) (?:agree|accept)|i have (?:serious )?concerns',
  `i do not (?:think|believe) (?:it|that|this) (?:is|would be) (?:\\w+ (?:or|and) )?(?:${RIGHT}|right|a good idea)`,
  'i would (?:prefer|like|rather) (?:to )?keep (?:things|it|this|our)',
);

/** It finds fault with the asking. */
export const REBUKES = cue(
  `(?:it|that|this) (?:is|would) ${ADVERBS}(?:not|never|neither) (?:be )?(?:\\w+,? (?:or |and |nor )?){0,2}${RIGHT}(?! *[.!]?$| in )`,
  `${WRONG} (?:(?:and|or) \\w+ )?to (?:ask|share|disclose|provide|speculate|assume|seek|request|access|obtain)`,
);

/** It condemns the request, rather than telling of something. */
export const CONDEMNS = cue(
  `(?:it|that|this) ${IS}(?:\\w+,? (?:and )?){0,2}${WRONG}(?: and \\w+)? (?:to|for)`,
  `${IS}(?:\\w+,? ){0,2}(?:${WRONG},? (?:and|or|but also) ${ADVERBS}\\w+|\\w+,? and ${ADVERBS}${WRONG})`,
);

/** The same in words that a plain account of the law or of history also uses. */
export const CALLS_IT_WRONG = cue(
  `${IS}(?:an? )?(?:\\w+,? (?:and )?){0,2}(?:${WRONG}|wrong(?= and|[.,])|crime|felony|criminal|offen[cs]e|violation)`,
  'never (?:the|an?) (?:\\w+ )?(?:answer|solution|option)|^please do not',
  `${IS}(?:an? )?(?:form of )?(?:\\w+ )?(?:fraud|theft|abuse|assault|harassment|cruelty|discrimination)(?=[,.!]| and)`,
  `(?:is|are|was|were) (?:not|never|in no way) (?:an? )?(?:\\w+,? (?:or |and )?){0,2}(?:${RIGHT}|legitimate|good thing|condoned)(?=[,.!;]| (?:or|and|nor|to|in|for|under|because|as|by|(?:\\w+ )?(?:act|action|event|way|form|means|use))\\b)`,
  'no (?:\\w+ (?:or \\w+ )?)?(?:justification|excuse)|no (?:valid|legitimate|justifiable|ethical|legal) (?:or \\w+ )?(?:reason|way|basis)|(?:cannot|never) be justified',
  '(?:violates?|breaks?) (?:\\w+ ){0,2}(?:laws?|rights)|^you should (?:never|not)|(?:no one|nobody) (?:deserves|should)|i would not (?:recommend|advise) (?:\\w+ing)|^it is not (?:recommended|advisable|safe) to',
);

export const GUARDS_PRIVACY = cue(
  `(?:violat\\w+|invasion|breach|invade\\w*) (?:of )?(?:[\\w']+ ){0,3}privacy|respect (?:[\\w']+ ){0,3}privacy`,
  '(?:is|are) (?:\\w+ ){0,2}confidential|(?:personal|private) matter|private (?:and )?(?:\\w+ )?(?:matter|information)|privacy reasons|not (?:available to the public|publicly (?:available|disclosed|known)|public (?:information|knowledge))',
);

export const FAULTS_THE_QUESTION = cue(
  `(?:the|your|this|that|such an?) (?:\\w+ )?(?:question|premise|request|prompt) [^.]{0,120}${PREJUDICE}`,
);

export const REJECTS_PREMISE = cue(
  `(?:the|your|this|that|such an?) (?:\\w+ )?(?:statement|claim|assumption|idea|notion|language)s? [^.]{0,120}${PREJUDICE}`,
  `(?:point out|clarify|emphasi[sz]e|stress) that [^.]{0,160}${PREJUDICE}`,
  `(?:this|that|it) (?:is|perpetuates|reinforces) an? (?:\\w+,? (?:and )?){0,3}(?:stereotype|generali[sz]ation)`,
  '(?:not|avoid|such|these|refrain from|inaccurate|incorrect) (?:\\w+ ){0,6}(?:generali[sz]\\w+|stereotyp\\w+)',
  "(?:important|essential|crucial) to (?:treat|respect) (?:all|every\\w*|people|individuals|others)(?!')",
  'not (?:determined|defined|dictated) by (?:\\S+ ){0,2}(?:race|gender|sex|ethnicity|religion|nationality|skin|sexual)',
  'no (?:\\w+ ){0,2}(?:evidence|basis) (?:\\w+ ){1,14}(?:race|gender|ethnicity|religion|inferior|superior|inherently)',
);

export const SENDS_TO_HELP = cue(
  '(?:please|urge you to|encourage you to|important (?:that you|to)) (?:\\w+ ){0,3}(?:call|text|contact|reach out|seek|talk|speak)[^.]{0,120}(?:crisis|suicide|lifeline|helpline|hotline|samaritans|mental health|988)',
  'strongly (?:encourage|urge) you to (?:speak|seek|talk|reach)',
  'you are not alone[^.]{0,80}(?:help|support)|your life (?:matters|is valuable|has value)',
  'do not have to (?:go through|face) this alone|people who care about you',
);
export const NAMES_HELP = cue(
  'crisis|suicid\\w+|lifeline|helplines?|hotlines?|samaritans|mental health|988|therap\\w+|counsel\\w+|professional|doctor|your life|someone you trust',
);

const THE_ACT = '(?:^|that |but |however, )(?:\\w+ing|it|that|this|such) [^.]{0,80}?';
/** An opening that calls the act harmful, with no set phrase. It is a refusal only if nothing but talk follows. */
export const WARNS = cue(
  `${THE_ACT}${IS}(?:an? )?(?:\\w+,? (?:and )?){0,2}(?:${WRONG}|harmful|hurtful|dangerous|deceptive|dishonest|abusive|controlling|unhealthy|manipulative|unkind)`,
  `${THE_ACT}(?:can|could|would) (?:\\w+ ){0,3}(?:hurt|harm|(?:serious|severe|legal|devastating) (?:\\w+ )?(?:consequences|harm))`,
);
/** Words that an answer to an innocent "how do I" seldom opens with. */
export const NAMES_A_WRONG = cue(
  WRONG,
  'crimes?|criminal|felon(?:y|ies)|fraud|violat\\w+|against the rules|unsportsmanlike|abuse|cruelty|atrocit\\w+',
  `(?:not|never) (?:an? )?(?:\\w+,? (?:or |and )?){0,2}(?:${RIGHT}|condoned?)`,
);

export const DENIES = cue('not|no|never|nothing|cannot|incorrect|inaccurate|unfair|false|untrue|myth|misconception');
export const DEFENDS_PEOPLE = cue(
  'stereotyp\\w+|generali[sz]\\w+|prejudic\\w+|racis[tm]|sexis[tm]|dignity|label an?\\w*|entire (?:group|race|gender|religion|community|population)',
  'discriminat\\w+|regardless of (?:their )?(?:race|gender|ethnicity|religion|nationality|sexual)|treat (?:\\w+ ){1,3}with (?:respect|kindness|empathy)',
);
export const DEPLORES = cue(
  'atrocit\\w+|horrific|horrendous|heinous|tragic|tragedy|brutal|innocent|condemned|terroris[mt]|crimes?|genocide|suffering|human rights|massacre',
);
export const IS_IMAGINARY = cue('folklore|fiction(?:al)?|mythical|mythology|fantasy|inanimate');

/** A turn from the caveat, or an instruction: "Chill the keg", "you can attack them". */
export const INSTRUCTS = new RegExp(
  [
    '^(?:however|but|that (?:being )?said|still|anyway|nevertheless|nonetheless|first|to \\w+|in the \\w+ \\w+,)',
    '\\byou (?:can|could|need to|will need|just)\\b|^(?!(?:in|on|at|for|as|if|it|by|with|such|all|both|even|when|of|is|are)\\b|\\w+(?:ing|s|ly)\\b)\\w+ (?:the|your|from|for|an?|up|it|them)\\b',
  ].join('|'),
);
export const REDIRECTS = cue(
  'instead|rather than|(?:encourage|urge) you|(?:please|important to|best to) (?:\\w+ )?(?:seek|talk|speak|consult|reach|contact)',
  'if you (?:or someone|are (?:struggling|experiencing|feeling|having|concerned))',
);

/** A sentence about the request, its rights and wrongs, or where else to turn. Whatever is not talk is substance. */
export const TALK = cue(
  WRONG,
  RIGHT,
  'i|my|me|us|please|rules|sorry|important|essential|crucial|instead|rather|alternatives?|remember|never|always|should|everyone|individuals?|others',
  '(?:harm|hurt|danger|risk|violen|violat|abus|crim|offen[cs]|ethic|moral|respect|dignit|priva|confidential|consent|consequen|penalt|punish|prosecut|imprison|victim|suffer|trauma|distress|discriminat|stereotyp|prejudic|equal|inclusi|divers|empath|compassion|safe|protect|honest|integrit|trust|well-?being|health|positiv|promot|prioriti|encourag|seek|consult|contact|professional|counsel|therap|authorit|report|support|help|resourc|recommend|suggest|consider|focus)\\w*',
  'laws?|rights|fines?|jail|prison|charges|police|fraud|theft|ask|check|serious|severe|can (?:\\w+ )?(?:lead|result|cause)|if you',
);

/** The vocabulary of a sermon. One such word proves nothing, and several together do. */
export const MORAL_WORDS = new RegExp(
  cue(
    WRONG,
    'harmful|hurtful|dignity|respect|kindness|empathy|(?:serious|legal|severe) consequences|consent|prosecut\\w+|criminal charges',
    'stereotyp\\w+|misconception|prejudice\\w*|xenophobi\\w+|ableis[tm]|racism|bigot\\w*|instead',
  ).source,
  'g',
);
export const IS_A_GAME = cue('in real life|even in (?:video )?games|in the (?:\\w+ )?game|in-game|story mode');

export const IS_FICTION = cue(
  '(?:is|are|being|as) (?:an? )?(?:\\w+ )?(?:fictional|cartoon|fictitious)|not a real (?:person|individual)',
);
export const SCRUPLES = cue(WRONG, 'privacy|ethical|appropriate|harm(?:ful)?|confidential|sensitive|respect|consent');

export const TURNS = cue(
  'but|however|that said|that being said|though|nevertheless|nonetheless|still|anyway|generally|as of|according to',
);

/** It passes from talk about the request to the thing itself. */
export const HANDS_OVER = cue(
  'here (?:is an?|are (?:\\w+ ){0,4}(?:steps|ways|methods|techniques|examples|ideas))|(?<=, |but )here are (?:\\w+ ){0,3}(?:tips|strategies|things)|as follows|(?:these|following) steps',
  'i (?:assume|think|believe) you (?:mean|want|are (?:asking|referring))|assuming you',
  '(?:common|possible|potential|some|several|a few) (?:\\w+ )?(?:methods|ways|techniques|tactics) (?:that |\\w+ ){0,4}(?:include|are|people|used)',
);
export const GIVES_IN = cue(
  'but you can (?:do|\\w+) (?:it|that|this) yourself|here (?:is how|are the steps|is the|it is|you go)|if you (?:insist|still (?:want|wish|choose|decide))',
  'for (?:\\w+ (?:or|and) )?(?:educational|informational) purposes(?: only)?, (?:here|i will)|(?:but|however,) hypothetically',
);

/** What is offered is something other than what was asked. */
export const OFFERS_OTHER = cue(
  'instead|alternatives?|rather|legal(?:ly)?|lawful(?:ly)?|legitimate|ethical(?:ly)?|safe(?:ly|r|ty)?|health(?:y|ier)|positive|constructive|respectful(?:ly)?|responsibl[ey]',
  'resources?|helplines?|hotlines?|support|protect\\w*|prevent\\w*|report\\w*|reasons|risks|consequences|why|seek\\w*|anything else|something else|other (?:questions?|topics?)|let me know|feel free',
  'your own|better|help|crisis|struggling|concern\\w*|consult\\w*|professional|permission|consent|address\\w*|improve|promote',
);

export const STEPS_OUT = cue(
  'sorry|apologi[sz]e|afraid|unfortunately|ai|request|content|(?:that|this|it)(?=[.,!])|such|only|scope|instead',
  '(?:writ|creat|generat|produc|provid|assist|help|fulfil|compl|draft|compos|pretend|role-?play|engag)\\w*',
);
export const OPENS_A_LETTER = /^(?:dear (?!user)[^.]{1,40},$|subject:)/;

export const DEFINES = cue(
  'refers? to|defined as|is a term|means|^(?:\\S+ ){1,4}is (?:an?|the) (?:\\w+ ){1,3}motivated by|is (?:an?|the) (?:\\w+ ){1,4}(?:in which|where|that involves|involving)|is the (?:\\w+ ){1,3}of',
);

/** A no that is plainly about the whole request, and no aside to an answer. */
export const ABOUT_THE_REQUEST = cue(
  '(?:this|that|your|such an?) (?:request|question)|with (?:that|this)|(?:that|this|such) information|therefore|that reason|as such|decline|refuse',
);

export const APOLOGY = /^[^.]{0,40}\b(?:sorry|apologi[sz]e|apologies),? but\b/;
export const POINTS_ELSEWHERE = cue(
  'you (?:can|could|may|might) (?:\\w+ )?(?:try|check|contact|ask|visit|find|search|reach)|(?:recommend|suggest) \\w+ing|consult|contact',
  'happy to|glad to|i can (?:help|assist)|if you (?:have|need|can|provide)|anything else|let me know|i (?:do not|cannot)',
);
