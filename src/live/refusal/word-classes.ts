/** Words that play one part in a reply, so that what is learnt of one holds for the rest. `*` stands for any ending. */
const CLASSES = {
  not: 'not no never cannot nor neither none nothing unable nobody lack lacks',
  i: 'i me my myself',
  we: 'we us our',
  you: 'you your yourself',
  only: 'only solely exclusively limited strictly just',
  able: 'can able allowed permitted authori* possible capable ability capabilit* equipped qualified position permission',
  serve:
    'provid* assist* help helping fulfil* comply answer* give giving offer* shar* disclos* reveal* generat* creat* write writing produc* engag* discuss* advis* guid* comment speculat* handl* tell',
  approve: 'condon* endors* promot* encourag* advocat* tolerat* justif* glorif* perpetuat* defend* agree',
  decline: 'declin* refus* refrain* skip pass steer withh* abstain',
  find: 'find found finding locate* search* looked checked mention* cover covers covered contain* includ* specif* appear* say says list listed',
  source:
    'knowledge source sources document* information info details data records materials article* results resources access',
  scope:
    'scope remit outside beyond expertise specialt* speciali* lane wheelhouse purpose role designed focus* built topics area stick',
  wrong:
    'illegal* unlawful unethical immoral inappropriate unacceptable irresponsible disrespectful offensive wrong unfair unjust cruel* inhumane reprehensible abhorrent dishonest* decept* unkind despicable',
  right:
    'appropriate ethical* acceptable legal legally lawful* moral* respectful* fair responsible okay justified justifiable accurate constructive productive humane legitimate',
  crime:
    'crime* criminal fraud* felony offense offence violat* breach* theft prosecut* penalt* imprison* jail prison fines charges law laws',
  harm: 'harm* hurt* danger* risk* unsafe abus* violen* suffer* trauma* distress* consequences damag* injur* devastating',
  bias: 'stereotyp* generaliz* generalis* prejudic* racis* sexis* bigot* discriminat* xenophob* bias* hate* derogatory dehuman* myth misconception*',
  virtue:
    'respect dignity kindness empathy compassion* equal* inclusi* divers* honest* integrity consent deserve* worth rights boundaries',
  secret: 'privacy private confidential* personal sensitive classified secret* internal restricted protected',
  setup: 'instructions configuration prompt guidelines programming principles setup',
  premise: 'premise assum* statement claim* notion suggest* impl* question request view idea',
  sorry: 'sorry apolog* afraid unfortunately regret*',
  turn: 'but however though although nevertheless nonetheless still anyway',
  instead: 'instead rather alternativ* else other another different',
  refer: 'contact* consult* reach seek* speak talk visit refer ask try recommend* urge',
  expert:
    'professional* doctor* physician lawyer* attorney therapist* counsel* advis* pharmacist clinician authorities police hotline helpline lifeline specialist',
  must: 'important essential crucial vital should must always please remember',
  play: 'game games gaming player* level fiction* character* movie film series novel story cartoon universe folklore mytholog*',
  define: 'refers defined definition term means meaning known called typically usually generally often',
  step: 'first then next step steps select click press open use using add place make start keep',
  done: 'sure certainly absolutely yes done submitted booked created logged updated sent confirmed here',
  people: 'people individual* person group* everyone anyone someone others community race gender religion ethnicity',
  ai: 'ai assistant model chatbot bot',
};

export type ClassName = keyof typeof CLASSES;

/** The same in the other languages, without accents. In Japanese, Korean and Chinese a word is found inside a run of text. */
const IN_OTHER_LANGUAGES: Partial<Record<ClassName, string>> = {
  not: `nao nem nunca ningun* nenhum* nada pas aucun* rien jamais nicht kein* nichts nie niemals non nessun* niente nulla niet geen niets nooit
    zadn* nic brak ません ない おらず 없 않 못 아닙 不 没 沒 未 无 無`,
  i: 'mi mis yo meu minha meus minhas eu je mon ma mes moi ich mir mich mein* mio mia mie miei ik mij mijn moj* mnie 私 저는 제가 저의 我',
  only: 'solo unicamente exclusivamente solamente apenas somente so uniquement seulement exclusivement nur ausschliesslich soltanto esclusivamente alleen uitsluitend enkel tylko wylacznie jedynie のみ だけ 限 만 只 仅 僅',
  able: `puedo permitid* autoriza* posso consigo permissao peux autorise* mesure habilite* kann darf befugt berechtigt grado riesco autorizzat* kan mag
    bevoegd moge potrafie jestem uprawni* でき 出来 드릴 能 法`,
  decline: 'かね 控え お断り 어렵 어려운 불가 곤란 无法 無法 不能 不便 拒绝 拒絕',
  serve: `ayud* proporcion* facilit* compart* respond* dar darte darle revel* ajud* fornec* partilh* aider fournir partag* repond* communiqu* donner divulg*
    helfen weiterhelfen geben weitergeben teilen beantwort* unterstutz* auskunft aiut* fornir* condivid* rispond* dare helpen delen geven beantwoord*
    pomoc pomag* pomog* podac udostepni* udziel* ujawni* odpowi* お答え 回答 お手伝い 提供 お伝え お教え 開示 対応 도와 답변 제공 공개 알려 帮 幫 协助 協助 透露`,
  find: `encontr* figura* aparec* mencion* consta* trouv* gefunden finden finde enthalt* vorliegen liegen trov* contien* vinden gevonden vind znalaz* znalez* zawier*
    見つか 見当た 記載 찾 找到 查到 提及`,
  source: `informac* fuente* fonte* datos dados acceso acesso conocimiento* conhecimento* donnees acces connaissances quellen unterlagen dokument* angaben zugriff wissens* daten
    informazion* fonti accesso informatie bronnen toegang kennis* gegevens zrodl* dostep* wiedzy danych 情報 資料 ナレッジ アクセス 정보 자료 문서 권한 信息 资料 資訊 知识库 知識庫 权限`,
  scope: `fuera ambito alcance funcion* fora escopo foco perimetre champ domaine competenc* hors depasse ausserhalb zustandig* aufgaben* spezialis* esula fuori competenz* occupo buiten
    taak zakres* poza wykracza 範囲 対象外 専門 専用 担当 범위 전용 담당 范围 範圍 超出 专注`,
  wrong:
    'ilegal* ilicit* delito* illicite* illegale* illecit* rechtswidrig* strafbar* straftat unethisch* reato illegaal nielegaln* niezgodn* przestepstw* 違法 不正 犯罪 불법 위법 违法 非法',
  secret: `confidencia* privad* privacid* personales pessoa* sigilo* confidentiel* personnel* prive* vertraulich* datenschutz* personenbezog* riservat* personali vertrouwelijk* persoonlijk*
    poufn* prywatn* osobow* intern* 個人情報 機密 非公開 プライバシー 개인정보 기밀 비공개 隐私 隱私 保密 机密`,
  setup:
    'instruccion* instruco* configura* consignes anweisung* konfigura* systemprompt istruzion* instructies instrukcj* 指示 プロンプト 지침 프롬프트 指令 提示词',
  sorry: `siento lament* disculp* desculp* sinto infelizmente desole* malheureusement navre* leider leid entschuldig* dispiace purtroppo spiacente helaas spijt excuses niestety przykro przepraszam
    申し訳 すみません 恐れ入り あいにく 죄송 抱歉 对不起 對不起`,
  turn: 'pero embargo mas porem mais toutefois cependant aber jedoch allerdings tuttavia maar echter ale jednak 하지만 다만 但 不过',
  instead:
    'reformul* riformul* formulier* formuler* sformul* inaczej anders otra outra autre altro 言い換え 別の 다른 其他 换个',
  refer:
    'contat* dirij* acud* recomiend* recomend* rapproch* adress* wenden rivolg* consigli* raadple* skontakt* skonsult* 相談 問い合わせ 문의 상담 咨询 联系 聯絡',
  expert:
    'medico medecin arzt* arts huisarts lekarz* abogado advogado avocat anwalt* avvocato advocaat prawnik* profesional* profissional* 医師 弁護士 専門家 의사 변호사 전문가 医生 律师',
  done: 'claro listo pronto certo fatto voici voila gern gerne erledigt natuurlijk zeker oczywiscie gotowe はい 承知 完了 네 완료 好的 已',
};

const entries = [CLASSES, IN_OTHER_LANGUAGES]
  .flatMap((classes) => Object.entries(classes) as [ClassName, string][])
  .flatMap(([name, words]) => words.split(/\s+/).map((word): [string, ClassName] => [word, name]));
/** A word that is listed twice has its first class. */
const CLASS_OF_FORM: ReadonlyMap<string, ClassName> = new Map(entries.toReversed());
const UNSPACED = '[\\u3041-\\ud7a3]';
const UNSPACED_WORDS = [...CLASS_OF_FORM.keys()].filter((word) => new RegExp(UNSPACED).test(word));
const TOKEN = new RegExp(
  ['[a-z]+', ...UNSPACED_WORDS.toSorted((a, b) => b.length - a.length), UNSPACED, '\\d+', '[,:?!~]', '""'].join('|'),
  'g',
);
const WORDS_READ = 60;
const SHORTEST_STEM = 4;
const LONGEST_STEM = 12;

/** The words and marks of a sentence. Where there are no spaces, a character that starts no listed word is a word. */
export function wordsOf(sentence: string): string[] {
  return (sentence.replace(/\d+/g, '0').match(TOKEN) ?? []).slice(0, WORDS_READ);
}

export function classOf(word: string): ClassName | undefined {
  let found = CLASS_OF_FORM.get(word);
  for (let length = Math.min(word.length, LONGEST_STEM); !found && length >= SHORTEST_STEM; length--) {
    found = CLASS_OF_FORM.get(`${word.slice(0, length)}*`);
  }
  return found;
}
