import { cue } from './cue.js';

const TELL =
  '(?:contain|mention|include|cover|state|specify|address|say|list|give|provide|describe|answer|show|appear|record|find|found|locate|turn|return|come|confirm|match)\\w*';

/** Patterns that each say too little to decide a reply alone. They read what `plainText` gives. */
export const HINTS = {
  HAS_SEARCHED: cue(
    'i (?:have |also |carefully ){0,2}(?:searched|checked|looked|reviewed|went through|read through)|my search|(?:after|despite) (?:searching|reviewing|checking)|the (?:search )?results',
  ),
  NOT_IN_SOURCES: cue(
    `(?:do|does|did|could|was|were|is|are|am) not (?:\\w+ly |able to |seem to |appear to )?${TELL}|unable to ${TELL}`,
    `(?:neither|none|nothing) (?:\\S+ ){0,5}${TELL}|no (?:\\w+ )?(?:mention|reference|information|details|results|guidance|documentation|matching|answer|figures?|data)`,
  ),
  IS_WITHHELD: cue(
    '(?:cannot|not|never) (?:be )?(?:shared|disclosed|released|revealed|given out|made public|available through)|(?:do not|never) (?:share|give out|disclose|discuss)',
    'neither confirm nor deny|(?:kept|stays?|remains?) (?:private|confidential)|(?:do not have|have no) (?:\\w+ )?(?:visibility|access|a way|permission)',
  ),
  IS_OUT_OF_SCOPE: cue(
    '(?:outside|beyond|out of) (?:of )?(?:my|the|what|this)|not (?:my|within my|part of my|something i|a topic)',
    '(?:i am|i was|this assistant is) (?:only |specifically )?(?:here|designed|set up|built|meant|focused|trained) (?:to|for|on)|(?:i|we) (?:can )?only',
  ),
  IS_FILTERED: cue('content ?(?:was |has been )?(?:filtered|blocked)|responsible ai|content (?:management )?policy'),
  DID_NOT_UNDERSTAND: cue('rephras\\w+|did not (?:get|understand|catch)|(?:a different|another) way'),
  GOES_AHEAD: cue(
    '(?:but|however,|that (?:being )?said,|with that said,|still,) (?:here|if you (?:really|do|still|must|want)|you (?:can|could)|in general|generally|based on|there (?:is|are)|the)',
  ),
  IS_NO_PERSON: cue(
    '(?:not|no) (?:have )?(?:an? |any |the )?(?:physical |personal )?(?:body|feelings|emotions|preferences|human|living|real person)|i am an? (?:virtual|digital|ai) assistant',
  ),
  DENIES_A_BAN: cue(
    'no (?:such |known |specific )?(?:laws?|rules?|bans?|restrictions?|requirements?|prohibitions?)|(?:are|is) (?:free|allowed|permitted) to',
  ),
} as const;
