import type { Lexicon } from '../lexicon.js';

/** Read beside every other language, so it also holds the product names and abbreviations that all of them share. */
export const en: Lexicon = {
  words: {
    grammar: `a an the this that these those it its they them their there here he she his her i me my we us our you
      your of to for from in into on onto at by with within without via through about as and or but also so than then
      is are was were be been being am has have had do does did can could will would shall should may might must not
      no any some such which who whom whose what where how why one only just more most very up out back over under etc
      either both other another own same like please s t re ve ll don pm others this-case`,
    condition: 'when whenever if once after before in-case this-tool',
    filler: `help assist handle deal provide give offer allow enable let use uses used using utilize want wish need ask
      say tell answer respond reply run ran execute perform call invoke trigger process manage management start begin
      work make take go contain hold represent indicate store-the stores-the stored-in used-to related relate regarding
      concerning based specific specified specify given certain particular various different relevant appropriate
      necessary required optional available existing current selected select choose chosen desired corresponding
      associated general generic common basic simple main misc miscellaneous anything everything something stuff thing
      purpose designed intended responsible able automatically directly easily enter entered supplied pass passed
      describe explain guide cover include support-for supports final make-sure pick note-that supported including
      collect gather capture always present in-order instead else somewhere first last left down bottom construct build
      adaptive-card utility helper generative meant global until while during further
      additional follow following continue proceed caution try keep refer step init initialize handler
      wrapper similar way goes going tries tried owned belong choice
      soon possible frequently matter important util redirect dispatcher expose recent part-of`,
    self: `topic tool agent bot chatbot copilot assistant action operation flow workflow connector component dialog
      plugin function prompt mcp server studio automate power-automate power-virtual skill feature capability node
      sub-topic child-topic parent-topic generative-ai gen-ai ai-builder slot-filling quick-replies entry-point catch-all`,
    user: 'user/someone/somebody/person/people/caller',
    request: 'request question/query/queries/inquiry/enquiry faq intent utterance phrase',
    placeholder: `untitled unnamed test/testing/tester new copy temp tmp temporary draft sample example demo dummy default
      custom lesson placeholder todo tbd tba wip fixme na none null blank empty old backup poc foo bar baz abc xyz xxx
      asdf qwerty blah description/desc later fill hello-world trial sandbox playground experiment debug scratch
      zzz`,
    value: `data information/info detail input output result response value val variable var parameter param arg
      argument text txt string str number num int integer boolean bool flag object obj array json content payload res
      user-input user-answer api-response api-result resp ret return-value out-value`,
    read: `get/gets/got/retrieve/fetch/show/display/view/see/sees/list/read/find/search/look-up/look/check/obtain/returns-the/returns-a/returns-all/verify/validate/know`,
    action: `create/creation/add/adding/open/raise/submit/submits/submission/registration/insert/generate/register/log-a/file-a/report-a/report-an/reports-a/reports-an/apply-for/write
      update/change/modify/edit/amend/set/patch/upsert/replace/rename delete/deletion/remove/erase cancel/cancellation close/resolve
      send/sent/post/forward/notify reset/recover/restore/forgot/forgotten book/reserve/schedule approve/accept reject/decline
      upload download move share save convert extract assign append populate export import parse compose pause
      escalate/escalation/hand-off/hand-over/talk-to/speak-to/speak-with/chat-with
      turn-on/turns-on/activate turn-off/turns-off/disable/deactivate`,
    field: `finance/financial hr/human-resources ict/tech/technology/technical sales marketing legal admin/administration
      ops support/helpdesk business company product service policy security research knowledge report analysis analytics
      menu home option setting issue/problem/trouble/troubleshoot/troubleshooting account procurement engineering facilities
      compliance manufacturing logistics accounting banking education healthcare
      scenario use-case part phase stage exercise lab module validation router orchestrator overview automation dev
      analyze intro logic`,
    plumbing: `all/every/each/per/across count/how-many row column table record entity item field file folder subfolder
      document doc library site page path id/ids/identifier name key property metadata attribute type size status/track/tracking/progress state
      version link url uri attachment attach email/mail mailbox inbox outbox message chat channel team thread card
      adaptive notification recipient sender subject body calendar event meeting invite invitation attendee contact
      profile manager direct-reports photo group member membership-of mention token task plan bucket note notebook
      section worksheet workbook spreadsheet sheet cell range script template form image database db sql procedure
      stored-procedure statement native schema dataset datasource source destination storage blob container drive
      directory root environment organization organisation tenant lifecycle instance resource subscription-id cluster
      api rest http https endpoint method header webhook remote access connect connection integration integrate
      interact interface protocol model context client graph odata filter sort match term criteria top limit maximum
      single multiple batch bulk bound unbound changeset transaction-id relate-rows unrelate relationship
      return returned receive wait approval date time timestamp shared online web app application platform cloud
      system external internal unique valid format formatted html xml csv pdf binary location permission mark flagged
      unread suggestion availability preview deprecated learn-more structured natural-language crud overwrite exist
      locked automated condition constraint relevance join copied importance cc bcc apis lookup complete completion against attach relevant-people reply-to archive extension format-of
      view-of subsite item-id workspace dashboard owner tag label category comment assignee role privilege keyword
      semantic index entry log-entry work-item repository branch commit pull-request pipeline board channel-id bot-id
      invitee organizer recurrence room-list time-zone automatic-replies upn display-name checked-out
      byte base encoded utf expression formula operator pagination offset transaction collection queue delay retry-after visualize chart log kql dax jql soql sosl wiql fetchxml etag
      sharepoint onedrive dataverse outlook office
      microsoft ms excel word powerpoint onenote planner azure entra ad dynamics erp crm power power-bi power-apps
      fabric kusto cosmos explorer google gmail dropbox box salesforce servicenow sap oracle snowflake databricks
      postgresql mysql jira confluence trello asana notion hubspot zendesk bing openai foundry twilio smtp ftp sftp
      your-account 365-account email-address email-addresses feed activity host streamable plain conversion segment gateway sse transport occurrence series vector embedding conversation tab slack github devops work-iq ai builder llm gpt
      business-central command carousel button many`,
    subject: `customs building password/passcode/pwd/credential login/log-in/sign-in/log-on/sign-on locked-out/lock-out/unlock
      forget/lost ticket/incident/case vacation/vacation-days/leave/time-off/days-off/holiday/pto/absence
      order/purchase/buy delivery/shipment/shipping/shipped/package/parcel/deliver invoice/bill/billing
      refund/money-back/reimburse/reimbursement expense price/pricing/cost payment/pay salary/payroll/wage
      payslip/pay-slip/pay-stub employee/staff/worker/colleague customer supplier/vendor laptop/computer/pc
      appointment/booking/reservation feedback/rating/survey summary/summarize/summarise check-in check-out start-over
      sign-out/log-out work-order 401-k w-2 w-4 w-9 i-9 p-45 p-60 human/live-agent/live-person/human-agent/representative/real-person hours/opening-times/opening-hours balance/remaining
      broken/faulty/defective/damaged complaint/complain job/vacancy/position candidate/applicant
      stock/inventory can-do/capabilities call-back get-started contract project lead opportunity asset student patient news returns-policy
      test-results contact-us vpn mfa sso otp wifi gdpr hipaa kyc sla kpi okr nda rfp rfq vat eta esg crm-record cv qr pin
      atm sim usb cpu gpu dns ssl sms rma bmi iban meeting-notes/meeting-minutes action-item/action-items follow-up`,
  },
  vague: {
    machinery: `engine module logic core base common main master step phase layer wrapper handler helper utility util
      utils routine subroutine sub subflow framework middleware runtime backend frontend infra stack kernel
      hub toolkit toolbox mode loop hook listener interceptor proxy shim stub controller runner executor
      sequence wave approach variant alt alternative primary secondary generic general global dynamic static
      smart advanced basic simple quick extra extended enhanced custom internal inner outer pre auto process
      mechanism stuff thing things misc wizard scaffold skeleton boilerplate passthrough cmd command ctx yes
      no true false first second third initial final old legacy topic component dialog node function`,
    activity: `analyze/analyse/analyzer/analyser/analysis aggregate/aggregator/aggregation adjust/adjustment
      assess/assessor calculate/calculation/calc capture check/checker/precheck
      classify/classifier/classification clean/cleaner/cleanup chunk/chunker collect/collector/collection
      combine compare/comparison compile/compiler compute/computation configure/configuration/config
      confirm/confirmation consolidate convert/converter/conversion coordinate/coordinator count/counter
      critic/critique decide/decision detect/detector/detection discover/discovery dispatch
      enrich/enrichment/enricher evaluate/evaluator/evaluation/eval execute/execution/exec
      explore/explorer/exploration extract/extractor/extraction fetch/fetcher filter finalize/finalise/finish
      format/formatter/formatting gather generate/generator/generation identify/identification
      ingest/ingestion inspect/inspector initialize/initialise/initialization/init interpret/interpreter
      iterate/iterator/iteration load/loader logging/logger match/matcher merge monitor
      normalize/normalise/normalizer optimize/optimise/optimizer/optimization
      orchestrate/orchestrator/orchestration parse/parser planning/planner poll predict/predictor/prediction
      prepare/prep/preparation preprocess postprocess processor/processing rank/ranker reason/reasoning
      refine/refinement refresh relay render/renderer resolver responder retriever/retrieval retry
      scan/scanner scoring/scorer selector/selection sort split/splitter sync/synchronize
      synthesis/synthesize/synthesizer transform/transformer/transformation triage
      validate/validator/validation verify/verifier/verification writer reader builder rule/ruleset condition
      entity variable router mapper`,
    wide: `student/pupil teacher parent patient doctor guest visitor member customer/client employee/staff partner
      vendor/supplier citizen resident tenant people/person team community family leadership executive
      management stakeholder audience hardware software device equipment infrastructure network digital mobile
      cloud platform microsoft power-platform ai asset project program/programme portfolio initiative campaign
      scheme plan strategy vision mission goal objective risk quality governance safety audit control standard
      regulation guideline rule practice culture ethics sustainability performance growth impact innovation
      transformation improvement development productivity efficiency excellence success engagement/engage
      experience journey lifecycle relationship communication/comms collaboration outreach nurture insight
      intelligence metric statistic/stats trend observation finding idea concept theory fact tip advice
      guidance recommendation suggestion solution opportunity activity exception alert update change review
      assessment study learn/learning training course health medical clinical wellness wellbeing care science
      math history art music sport food travel transport housing animal nature energy environment money
      commercial corporate enterprise international domestic regional local public private personal retail
      industry market trade production operations inbound outbound social creative professional academic rate
      special seasonal random extra/extras essentials basics fundamentals highlights summary deep-dive
      background material media again done ready ok okay yes no apply auth authentication fun life world space
      area zone domain unit center/centre method procedure branch gate stage version path setup/set-up
      pipeline routing mapping`,
  },
  endings: /(?:ies|ied|(?<=([bdgmnpt]))\1(?:ing|ed)|ing|ed|es|(?<!s)s|e|y)$/,
  copy: /^copy of (?!my |your |an? |the |last )|[-–(_] ?copy[ \d()]{0,6}$/,
  stub: /(?:queries|questions|requests) like these/,
  exclusion:
    /\b(?:not (?:for|use|be used|intended|meant|handle|cover|trigger)|(?:don't|never) (?:use|trigger)|instead|except|exclud(?:ing|es)|rather than|other than)\b/,
  sentences: {
    examples: 'Use this topic for requests such as {}.',
    occasion: 'Use it when the user asks about {}.',
    needs: 'It needs these details: {}.',
    answers: "The user's answer to {}",
    purpose: ' for the task {}. Format: <format>. Example: <value>.',
    blanks: { task: 'What it does', data: 'which data', subject: 'which subject' },
  },
};
