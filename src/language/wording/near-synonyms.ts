/**
 * English words that people use for one another when they ask for something, in the notation of the lexicons. They are
 * looser than the lexicons' synonyms, so they only count towards an overlap, where one shared word never decides.
 */
export const NEAR_SYNONYMS = `
  human/live-agent/live-chat/real-person/representative/handoff/hand-off/handover/escalate/transfer-to
  feedback/rate-this/rate-the/rating/survey/csat/nps/satisfaction/stars idea/suggestion/proposal complaint/complain/grievance/unhappy
  appeal/dispute/challenge/contest/unfair/objection fine/penalty/citation/pcn
  broken/faulty/fault/defective/damaged/not-working/breakdown/malfunction/cracked/outage/crash/down/fail/failure/error
  problem/issue/trouble/troubleshoot repair/maintenance/mend emergency/urgent/asap/critical
  status/track/progress/eta/where-is/wheres/arrive/arrival/outcome ready/finished/done/completed
  cancel/terminate/unsubscribe/discontinue/call-off/opt-out pause/on-hold/suspend/freeze
  change/update/amend/modify/edit/correct/alter/switch reschedule/rebook/postpone renew/extend/extension/renewal/expire/expiry
  book/reserve/schedule/arrange/appointment/slot/booking/reservation enrol/enroll/sign-up/signup/register/join/subscribe/registration
  applicant/candidate approve/approval/sign-off/authorise/authorize eligible/eligibility/qualify/entitled/entitlement
  find/search/lookup/look-up/locate/finder/locator/directory nearest/nearby/near/closest/around-me
  location/address/directions/whereabouts store/shop/branch/outlet hours/opening-times/opening-hours
  recommend/recommendation/suggest/advice/advise compare/comparison/versus/vs/difference/variance
  summary/summarize/summarise/recap/digest/overview/briefing/brief/tldr/catch-up draft/compose/write
  translate/translation review/check-my/critique/proofread/improve calculate/calculator/estimate/estimator/quote/quotation/work-out
  remind/reminder/alert/notification/notify copy/duplicate/reprint/reissue/resend/replacement/replace/clone/reuse
  lost/missing/stolen/misplaced/theft missed/uncollected/skipped late/delay/overdue/behind/arrears
  policy/rule/guideline/regulation/handbook/procedure/guidance/allowed
  letter/certificate/proof/confirmation/verification/attestation/evidence
  price/cost/fee/pricing/tuition rate/apr/interest discount/coupon/voucher/promo/promotion/deal
  invoice/bill/billing/statement receipt/proof-of-purchase pay/payment/settle/remittance instalment/installment/payment-plan/monthly-payments
  refund/money-back/chargeback return/send-back/rma/exchange warranty/guarantee
  expense/reimburse/reimbursement/claim-back/out-of-pocket budget/spend/spending/actuals forecast/projection/outlook
  money/funds/cash loan/borrow/lend/finance-for/mortgage transfer/wire/send-money transaction/debit
  fraud/scam/unauthorised/unauthorized/fraudulent balance/remaining/left/how-many-days
  grant/scholarship/bursary/aid/funding afford/hardship/struggling disburse/payout/pay-out
  order/purchase/buy/procure/po delivery/shipment/shipping/ship/parcel/package/courier/dispatch
  pickup/pick-up/collect/collection stock/inventory/in-stock/availability/available product/item/catalog/catalogue/sku/merchandise
  supplier/vendor/contractor customer/client lead/prospect opportunity/pipeline contract/agreement nda/non-disclosure/confidentiality
  leave/vacation/holiday/pto/time-off/day-off/days-off/absence/absent sick/ill/illness/unwell/sickness
  parental/maternity/paternity/baby/newborn/birth/pregnant spouse/partner/wife/husband/married/marriage/dependent/dependant
  child/children/kid/son/daughter/pupil salary/payroll/wage/paycheck/paid/payday payslip/pay-slip/pay-stub/paystub
  pension/retirement/retire/401-k benefit/perk insurance/coverage/cover/insured timesheet/time-sheet/timecard/clock-in/log-hours
  shift/rota/roster remote/wfh/hybrid/from-home/telework
  onboard/onboarding/new-hire/new-starter/starter/joiner/induction/orientation/first-day offboard/offboarding/leaver/resign/resignation
  job/vacancy/position/career/hiring/recruit/recruitment cv/resume appraisal/performance-review
  colleague/coworker/co-worker/employee/staff/who-is manager/supervisor/boss harassment/bullying/misconduct/discrimination/whistleblowing
  training/course/class/lesson/learning/workshop/module quiz/exam/assessment/trivia grade/mark/score/gpa/transcript
  semester/term timetable/agenda/calendar deadline/due/cutoff teacher/tutor/instructor/professor/lecturer
  ticket/incident/case password/passcode/pwd/credential login/log-in/sign-in/signin/log-on/sign-on/logon/authenticate
  locked/lock-out/lockout/locked-out/unlock mfa/2-fa/two-factor/multi-factor/authenticator/otp
  access/permission/privilege/rights software/app/program/licence/license/install
  laptop/computer/pc/desktop/macbook hardware/equipment/device/machine/kit/peripheral
  phone/mobile/cell/smartphone/handset/iphone/telephone printer/print/printing
  wifi/wi-fi/wireless/internet/network/broadband/connectivity vpn/remote-access slow/sluggish/lag
  email/e-mail/mail/mailbox/inbox phishing/phish/spam/suspicious breach/leak/exposed/compromised/hacked
  privacy/gdpr/data-protection/personal-data file/document/doc/attachment/pdf picture/photo/image/screenshot
  deploy/release/rollout build/ci bug/defect kb/knowledge/article/documentation/how-to/manual/guide
  report/dashboard/metrics/kpi/statistics/stats/analytics/figures revenue/sales/turnover task/todo/to-do/action-item
  meeting/call minutes/notes event/conference/webinar visitor/guest badge/pass/keycard/id-card/fob
  desk/hot-desk/workspace/seat parking/park/car-park cafeteria/canteen/lunch/meal/food/dining
  heating/boiler/radiator/heat/thermostat/hvac/air-conditioning/ac/temperature/cold/hot clean/cleaning/housekeeping/dirty
  hazard/unsafe/dangerous/danger/near-miss/safety injury/injured/hurt/pain/ache accident/collision/car-crash
  car/vehicle/auto/van/truck travel/trip/journey/itinerary flight/fly/plane hotel/accommodation/lodging baggage/luggage/bag/suitcase
  taxi/cab/ride mileage/miles/fuel/petrol weather/rain/sunny
  bin/rubbish/trash/garbage/waste/refuse/recycling/litter road/street/pavement/sidewalk/highway/roadway
  home/house/flat/apartment/property move/relocate/relocation/moving rent/lease/tenancy permit/permit-for
  doctor/gp/physician/clinician prescription/rx/medication/medicine/meds/refill/drug vaccine/vaccination/jab/immunisation/immunization
  lab/bloodwork/blood-test/test-results counselling/counseling/therapy/mental-health/wellbeing/wellness/stress
  donate/donation volunteer/volunteering loyalty/points/reward subscription/membership
  news/announcement/headline joke/funny/laugh
`;

/** In each group, a topic named for one side is not for the other. `|` separates the sides. */
export const OPPOSITES = `
  in/inbound/incoming/import/arrival/entry|out/outbound/outgoing/export/departure/exit to|from on/enable/activate|off/disable/deactivate
  start/begin/open/join/add/create/new/first|stop/end/close/leave/remove/delete/cancel/last/existing/current/update/change/renew
  single/one/specific/individual/selected|all/whole/every/bulk/batch/multiple/many/list/across
  my/own/personal/self|team/staff/manager/colleague/others/company/group early/before/pre|late/after/post
  past/previous/history/completed/closed|next/upcoming/future/pending/open/current/today internal|external domestic/local|international/abroad
  daily/today|weekly/week|monthly/month|quarterly|annual/yearly lost|found buy|sell send|receive upload|download online|offline
  approve/accept|reject/decline increase/upgrade|decrease/downgrade lock/block/isolate/quarantine|unlock/unblock/release deposit|withdraw paid|unpaid
  grant/give|revoke receivable|payable
  policy/rule/faq/info/information/eligibility|request/book/submit/apply/claim/report|status/track/progress|balance
  routine/standard/normal|urgent/emergency adult|child employee|contractor|customer|supplier|guest personal/residential|business/commercial
`;
