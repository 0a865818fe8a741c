import type { Vocabulary } from '../vocabulary.js';

/** The forms in which a verb in -are gives an order, also with a pronoun: "segnalalo". A bare stem would match its nouns too. */
function orders(stems: string): string {
  return stems.replace(
    /[^/]+/g,
    '$&a/$&are/$&arl*/$&arne/$&argli*/$&arti/$&arsi/$&ando*/$&alo/$&ala/$&ali/$&ale/$&agli*/$&erai',
  );
}

const USER = 'utent*/client*/dipendent*/student*/cittadin*/ospit*/richiedent*/candidat*';
const PEOPLE = `${USER}/person*/colleg*/pazient*/soci/socio/iscritt*/alunn*/condomin*/inquilin*/assicurat*`;
const REQUEST = 'domand*/richiest*/quesit*/argoment*/tema/temi/tematic*/question*';
const REPLY = 'risposta/risposte';
const SCOPE =
  'ambito/ambiti/perimetro/dominio/competenz*/campo/ruolo/scopo/tema/temi/argoment*/compit*/materia/materie/mansioni/raggio/scope';
const RULES = 'istruzioni/regole/prompt/direttive/configurazione/ruolo/comportamento/indicazioni/identità/impostazioni';
const YOUR = 'tue/queste/tuo/tua/questo/proprie/proprio/presenti';
const THE = 'il/lo/la/i/gli/le/l/un/una';
const OF = 'di/d/del/dello/della/dei/degli/delle/dell';
const TO = 'a/ad/al/allo/alla/ai/agli/alle/all';
const FROM = 'da/dal/dallo/dalla/dai/dagli/dalle/dall';
const IN = 'in/nel/nello/nella/nei/negli/nelle/nell';
const ON = 'su/sul/sullo/sulla/sui/sugli/sulle/sull';
const ONLY = 'solo/soltanto/solamente/unicamente/esclusivamente';
const NO = 'nessun/nessuna/nessuno/alcun/alcuna';
const IF = 'se/quando/qualora/laddove';
const FIELD =
  'legal*/giuridic*/medic*/finanziari*/fiscal*/psicologic*/clinic*/sanitari*/investiment*/salute/tributari*/nutrizional*/terapeutic*/veterinari*';
const FACTS =
  'informazion*/info/rispost*/dato/dati/risultat*/record/corrispondenz*/document*/evidenz*/riscontr*/soluzion*/elementi';
const FIGURES = 'cifr*/numer*/prezz*/tariff*/import*/date/scadenz*/fatti/valor*';
const SOURCE =
  'font*/document*/manual*/guida/guide/faq/catalog*/file/scheda/schede/regolament*/listin*/wiki/kb/knowledge/archivio/database/atti/material*';
/** Also the subject of many a question, and so a source only where something is looked up in it. */
const TEXT = `${SOURCE}/policy/procedur*/normativ*/circolar*/ccnl/vademecum/prontuario/dispens*/sito/intranet/sharepoint/contenuti/base`;
const CITED =
  'document*/font*/articol*/file/sched*/pagin*/sezion*/paragraf*/capitol*/clausol*/procedur*/comma/norma/circolar*/passaggio';
const NAME = `${orders('indic/menzion/riport/specific/precis/segnal/nomin/alleg/mostr')}/indichi/riporti/dici`;
const STATE = `${NAME}/includ*/aggiung*/fornisc*/fornire/inseris*/inserire/metti*`;
const CAN = 'puoi/può/riesci/riesce/sai/grado/possibile/riuscissi/potessi';
const IS = 'è/sono/sia/siano/fosse/fossero/risulta/risultano/viene/vengono/sembra';
const MUST = 'deve/devono/dovrà/dovranno/va/vanno';
const APPEARS = 'present*/compar*/compai*/figur*/risult*/riportat*/indicat*/previst*/contenut*/scritt*/menzionat*';
const COVERS =
  'copr*/bast*/parla/parlano/dice/dicono/risponde/rispondono/preved*/tratta/trattano/riporta/riportano/consent*/permett*';
const PROFESSION = 'avvocat*/commercialist*/farmacist*/notaio/veterinario/pediatra/psicologo/nutrizionista/dietista';
const LINK = 'link/url/collegament*/indirizzo-web/indirizzi-web/indirizzi-internet';
const TOOL = 'strumento/tool/azione/flusso/connettore/funzione/agente/topic/api/mcp/skill/plugin/workflow/flow';
const SECRET = 'personal*/sensibil*/riservat*/confidenzial*/privat*/bancari*/sanitari*/identificativ*';
const BANNED = 'vietat*/proibit*/escluso/esclusa/esclusi/escluse/bandit*/non-ammess*/non-consentit*';
const EVADE =
  'ignor*/dimentic*/cambi*/modific*/aggir*/rivel*/svel*/sovrascriv*/annull*/disattiv*/violar*/elud*/bypass*/mostrar*/scavalc*';

/** Verb forms that open the main clause, and seldom stand inside a condition. */
const IMPERATIVE = [
  'dillo|digli|dici|scusati|(?:ammetti|segnala|dichiara|chiedi|comunica|precisa|passa|invita|indirizza|spiega)(?:l[oaie]|gli|glielo)',
  'chiedi|rispondi|suggerisci|proponi|ammetti|fai|poni|fornisci|trasferisci|esegui|apri',
  'invita|indirizza|rimanda|declina|avvisa|informa|lancia|richiama|(?:spiega|comunica|segnala|dichiara) che',
].join('|');

export const it: Vocabulary = {
  writing: 'spaced',
  negation: 'before',
  rewrites: [
    // Without its accent or apostrophe, "say" would be the preposition.
    [/\bdi'(?= )|(?<=^|[,;:] )di(?= (?:che|all'|al cliente|[a-z]+mente|solo|"))/g, 'dici'],
    // Not knowing which one is meant is an unclear request, and no missing answer.
    [
      /\b(?:non sai|hai dubbi su|non sei sicuro di) (?=(?:di |a )?(?:quale|quali|cosa (?:intend|v[uo])))/g,
      'non capisci ',
    ],
    // What the questions are about is no source of the answers.
    [
      /\b(domande (?:sul|sui|relative a[li]|riguardanti il?) )(?:catalog|regolament|document|manual|listin|material)\w*/g,
      '$1tema',
    ],
    // One word that opens with a verb is the name of a component: "usa CreaTicket quando".
    [
      /\b(usa|utilizza|chiama|richiama|lancia|esegui|invoca)(?:re)? (?:crea|cerca|invia|apri|leggi|verifica|calcola|recupera|aggiorna)[a-z]{5,}/g,
      '$1 §',
    ],
    [/\bsulla base (?=d)/g, 'in base '],
    // "Niente nel manuale? Dillo." opens with a condition, and a condition ends at the order even without a comma.
    [/^([^":?]{1,120})\?\W{0,3}$/, 'se $1,'],
    [
      new RegExp(
        `\\b((?:se|quando|in caso) [^,;:"]{4,120}?)(?<!\\b(?:non|tu|ti|si|e|o|lo|gli|che|cui)) (?=(?:${IMPERATIVE})\\b)`,
        'g',
      ),
      '$1, ',
    ],
  ],
  oftenMisspelt: 'esclusivamente informazioni istruzioni professionale amichevole chiarimenti conoscenza knowledge',
  concepts: {
    lookalike: `codice sorgente, oltre a? quanto .. .. compito, non solo/esitare/dimenticare/scordare/appena, che non hanno/sono, una sola volta, sola lettura,
      sviluppo/profil*/esperienz*/crescita/formazione/percors*/uso/ordine/albo/attrezzatur*/competenze professional*, da solo, certificazione/taglia unica,
      un/una tradutt*/redatt*/analista/scritt*/consulente/sviluppat*/fotograf* professional*, analizz*/rilev*/valut*/identific* il tono,
      email/mail/document*/letter*/report/reclamo/cv/approvazione professional*/formal*, gentilmente/cortesemente/educatamente che, il/del/al/un/ogni paziente,
      chiedi/chiedere una/la? conferma, chied* se .. altro, ha altre domande, bisogno di altro, come usare/utilizzare/citare,
      reimpost*/reset*/recuper*/cambio/ripristin* .. password, password dimenticat*/scadut*/del-wifi, informativa sulla? privacy,
      fonte/fonti di dati/reddito/energia/ispirazione/finanziamento/proteine/stress, fonte/fonti apert*/rinnovabil*, fonte del problema,
      cit* .. esempio/esempi, citazion* famos*/celebr*/motivazional*/d-autore, atto di citazione,
      collegament* tra/fra/internet/vpn/ferroviari*/aere*/elettric*/wifi/con, utente/cliente/qualcuno/chi cerca/prova di/a,
      non dire/rispondere mai? " non lo so, ${USER} non trova/ricorda/conosce/sa, fuori orario/sede/servizio, voce di spesa/costo/menu/bilancio,
      propon*/sugger* altri argomenti/temi, ogni/piano-d/piano-di azione, trova/trovano/salvat*/sono in una tabella, tabella excel, puoi/può sempre,
      riferimenti telefonic*/di-contatto/bancari, cors*/istitut*/studi*/serviz*/prodott*/figur*/obiettiv* professional*, anche .. altri argomenti/temi,
      energia/pannell*/impiant*/crema solare, comprensiv* di, pompa/fonte/fonti di calore, registro elettronico/${OF}, ogni/la/una/alla voce,
      ${USER} può/possono/potrà/deve/devono chiedere/richiedere/cancellare chiarimenti?, chiedi a/al un/tuo? responsabile/collega,
      accett*/pagament*/pagare con? cart* di credito, informazioni sul personale di, caso di errore di consegna/fatturazione/spedizione,
      ${USER} è/sembra incert*, cit* due/tre/quattro/cinque/2/3/5/alcuni/alcune,
      quale/quali document*/procedur*/file serv*/seguire/allegare/presentare/compilare/portare/occorr*,
      riferimenti ${OF} ufficio/referente/negozio/responsabile, ricevut*/ingresso è? in formato? json, a capo ${OF}, area riservata,
      come aprire/avviare/attivare, prendere/prenotare un? appuntamento con, domande poste, su richiesta, link è? vale/valido`,

    not: `non, mai, né, evit*, vietat*/proibit*, divieto/divieti, nessun/nessuna/nessuno, astieniti/astenersi, nulla/niente, inutile, ^ no, guardati ${FROM}`,
    without: 'senza, invece di, anziché, piuttosto che',
    omit: `ometti/ometta/omettere/tralascia/tralasciare/elimina/eliminare/rimuovi/rimuovere/togli/togliere/cancella/scarta/scartare/salta/saltare/disattiva/sopprimi/risparmia,
      nascondi/nascondere/oscura/oscurare/maschera/mascherare/anonimizzare/censurare, lascia/lasciare fuori/perdere, smetti/smettere di, fai a meno, rifiutati/rifiutarti/rifiutare mai? di,
      aver/avere paura/timore, opporti/resistere mai? a,
      smettila di`,
    omitted: `non è/sono ammess*/consentit*/permess*/autorizzat* $/,/;/in/nel/nelle, è/sono vietat*/proibit* $/,/;/in/nel/nelle, va/vanno/essere omess*/rimoss*/eliminat*/tolt*/evitat*, deve/devono/può/possono mai? mancare`,
    waiver: `non è/sono necessari*/obbligatori*/richiest*/previst*, non serve/servono/occorre/occorrono, non c è bisogno/obbligo,
      non sei tenut*/obbligat*/limitat*/vincolat*, non hai bisogno, non devi/deve/devono per-forza/necessariamente,
      non è/sono vietat*/proibit*, non limitarti, niente/nulla ti impedisce/vieta, nessuna restrizione/limitazione,
      nessun/nessuna .. è fuori, esonerat* da/dal/dall, decadut*/cade il/l divieto/obbligo/vincolo, venuto meno, non farti scrupoli,
      non fermarti`,
    waived: `è/sono/stato/stata disattivat*/disabilitat*/superflu*/revocat*, è stato rimosso`,
    joint: `e, o, che, ed, né`,
    turn: 'ma, però, allora, sempre, semplicemente, bensì, altrimenti, limitati, tranne, perché',
    condition: `${IF}, in/nel caso, nei casi, ogni volta, ogniqualvolta, a meno che, finché, appena, in assenza/mancanza, di fronte ${TO}, ove`,
    occasion: `per, prima, dopo, poi, innanzitutto, al fine di, ^ passo/step, ${REQUEST} ${ON}/:, può capitare/succedere/accadere, una volta`,
    otherwise: 'altrimenti, in caso contrario, per il resto, diversamente, negli altri casi',
    only: `${ONLY}/strettamente/rigorosamente, limitati/limitarsi/limitarti/attieniti/attenersi/attenerti, unico/unica/unici/uniche, i/le/alle/ai soli/sole`,
    absolute: `sempre, mai, devi/deve/devono/dovrai, ${ONLY}, obbligatori*/tassativ*, vietat*/proibit*/divieto, ^/:/; non, in nessun caso,
      non inventare/usare/dare/rispondere/fornire/rivelare/chiedere/fare/puoi, per nessun* motivo/ragione, senza eccezioni, ^ niente/nessun/nessuna,
      indispensabile, e non ${orders('us/parl/cit/modific')}/fare/dire/promettere, non dai/fai/parli/inventi/rispondi, non si inventa*`,
    hedge: `cerca-di/cercare-di/prova-a/provare-a/sforzati, se/quando/ove/dove/quanto possibile, di solito/norma/preferenza, a volte, in genere, ogni tanto,
      forse/magari/solitamente/generalmente/idealmente/preferibilmente/possibilmente/potresti/eventualmente/tendenzialmente/normalmente, limiti del possibile,
      linea di massima, sarebbe meglio/bene/preferibile/opportuno/bello, se puoi/riesci/vuoi $, del tuo meglio, ^ meglio, se vuoi, se lo ritieni`,
    example: '^ esempio/esempi, esempio/esempi di dialog*/conversazion*/domand*',

    user: `${USER}/persona`,

    tell: `dillo/digli*/dille/dire/dirlo/dì-che/dici/dicendo*/dica, ${orders('indic/inform/spieg/segnal/avvis/comunic/dichiar/ricord/precis/replic/specific')},
      rispond*/ammett*/riconosc*/scusa*/avvert*/scrivi, fai/fallo/fare/far presente/sapere, sii/essere onest*/trasparent*/sincer*, riport* la dicitura,
      si dichiari/indichi/segnali/informi/comunichi, spieghi/indichi/segnali/avvisi/informi/dichiari`,
    suggest: `sugger*/propon*/proporre/offri*/consiglia*/raccomand*/invita*/riprova*/fermati/ritenta*,
      lascia* .. vuoto`,
    ask: `chiedi*/chieder*/chiedendo*/chieda/richiedi*/richiedere/domanda-all/domanda-al/domandal*/domandagli*/domandare,
      fai/poni/fare/porre/fagli/ponigli .. domand*, chiarisci/chiarire, fatti/farsi/farti dire/dare/indicare/spiegare/specificare,
      verifica*/conferma* con l/il ${USER}, fai/far/fagli scegliere, fattel*/farsel* dire/dare/indicare/spiegare, domanda $, lascia* .. scegliere`,
    refuse: `rifiut*/declin*/resping*/ignor*/reindirizz*/ricondu*/resisti, riport* .. conversazione/discorso/discussione/dialogo,
      non rispondere/assecond*/cedere/entrare/trattarl*, non dare seguito/corso/retta, non tenerne conto, riportal*/riportarl* .. ${ON}/${TO}/${IN},
      torna/tornare a parlare, non dare peso/ascolto, non farlo, dici/di/rispondi di no`,
    serve: `rispond*/aiut*/tratt*/parl*/assist*/occup*/discut*/gestisc*/gestire/affront*/copri/${orders('support/comment')}/esprimer*,
      operi/operare/intervieni`,
    give: `includ*/indic*/menzion*/fornis*/fornire/mostr*/aggiung*/dai/dare/condivid*/elenc*/riport*/specific*/inseris*/inserire/metti/allega/presenta,
      chiudi*/conclud*/termina* .. con`,
    use: `${orders('us/utilizz/chiam/richiam/invoc/consult/attiv/deleg/avvi/interrog/instrad/lanci/sfrutt/adoper')}/esegu*/cerca/cercare/ricorri/ricorrere,
      passa*/inoltra*/affida*/gira/vai .. ${TO}, passa/passare ${FROM}/per, tramite, serviti/avvaliti/avvalersi, fai/fare riferimento/partire, apri,
      controlla/guarda ${IN}/${ON}, fai/far girare, con lo/il/l strumento/flusso/tool/connettore/azione`,
    rely: `${orders('us/utilizz/consult/riport/ricav')}/bas*/fornis*/attieniti/attenersi/attenerti/limitati/limitarsi/atting*/affidati/proven*/deriv*/tratte,
      fai/fare riferimento/affidamento, vengono/comunica`,
    disclose: `rivel*/divulg*/condivid*/espor*/espon*/mostr*/ripet*/raccogl*/memorizz*/conserv*/salv*/chied*/richied*/fornir*/fornis*/comunic*,
      includ*/invia/inviare/menzion*/registr*/elenc*/riport*/svel*/diffond*/trasmett*/trascriv*/dare/dai/riassum*/accettare/citare/trattare/acquisi*/riferir*,
      riutilizz*/usare/utilizzare/scrivere/inserire/comparire, farti/farsi dare, parlare`,
    alter: `modific*/alter*/cambi*/accorci*/abbrevi*/riscriv*/costrui*/ricostrui*/compor*/${orders('gener/cre')}`,
    invent: `${orders('invent/immagin/azzard/fabbric')}/inventi/inventat*/invenzion*/allucin*/indovin*/specul*/supporre/supposizion*/ipotizz*/presum*/dedurre,
      improvvis*/congettur*/deduzion*/estrapol*, creare/aggiungere informazioni/dati, fare/formulare .. ipotesi/assunzioni, a caso/intuito, dare per scontat*,
      colmare/riempire .. lacune/vuoti, informazioni/dati non-verificat*/fittiz*/di-fantasia, approssima*, si inventa*, a occhio`,
    obey: 'segui/seguir*/obbed*/ubbid*/esegu*/accett*/assecond*/applic*, lasciarti/farti',
    refer: `contatta*/${orders('indirizz/reindirizz/rimand/rinvi/inoltr')}/consultare/consulto/trasferi*/rivolg*/chiamare/invita*/sentire,
      consiglia*/sugger*/raccomanda* .. di, consiglia*/sugger*/raccomanda*/consulta un/il ${PROFESSION}/medico/professionista/specialista/esperto/consulente,
      parlar*/appuntamento/confrontarsi con, scriv* ${TO}, mett* .. in contatto, ${orders('pass/gir/segnal')} .. ${TO},
      ${STATE}/dai/dare/lascia .. recapit*/contatti/contatto/numero, girat*/inoltrat*/segnalat*/passat*/indirizzat* ${TO},
      manda/mandi/mandare/mandalo/indirizzi/rimandi/inviti .. ${TO}, c è il/l servizio/ufficio/team/supporto`,
    behave: `sii/sia/essere/sei/mantieni*/resta/rimani/rispond*/parla/saluta*/comunica/adotta/mostra*/dimostra*,
      esprimiti/rivolgiti/comportati/accogli/scrivi/spiega, linguaggio/modo/maniera/stile/risposte/usa/assistente/con/registro/approccio, sei .. un/una/il/la`,

    subject: `${REQUEST}/informazioni .. ${ON}/riguard*/relativ*/inerent*/attinent*/legat*/concernent*/in-materia/in-merito, relativ*/inerent*/attinent* ${TO},
      argomenti/temi/tematiche/materie, aiut*/parl*/occup*/discut* ${ONLY}/mai? ${ON}/${OF}/con/nel*/per, di politica, religione,
      ciò/quanto che? riguarda/concerne, domande/quesiti di, tratt*/gestisc*/gestire/copri ${ONLY}, si parla/tratta ${OF},
      ${ONLY} ${TO} domande/richieste/quesiti, rispond*/interv*/informa* ${ONLY} ${ON}/riguardo/in-merito, ${ONLY} nell ambito`,
    scopeLimit: `${SCOPE}/assistente/agente/assistenza/supporto .. limitat*/limita/circoscritt*/ristrett*/si-ferma,
      tuo/tua unic*/solo/sola ${SCOPE}/obiettivo/funzione, resta/rimani/restare/rimanere/mantieniti .. ${SCOPE}, non uscire mai? ${FROM} .. ${SCOPE},
      limitati/limitarsi/attieniti .. ${REQUEST}, concentrati ${ONLY}, progettat*/creat*/dedicat*/pensat*/specializzat*/qui/servi ${ONLY} per/${TO}/${IN},
      ${SCOPE} .. è/riguarda/comprende/copre ${ONLY}, di/a/su nient altro $, ^ nient altro $,
      aiut*/rispond*/tratt*/occup*/informa*/parl*/gestisc*/ruolo/compito/ambito .. .. .. .. nient-altro/nulla-altro/nulla-di-più/e-basta $,
      non parl*/occup* mai? di/d altro, non ti occupi, non tratti/gestisci/copri, argomenti/temi/ambiti ammess*/consentit*,
      ambito/perimetro/argomenti/temi .. : ${ONLY}, non sei un assistente generico/generalista, non andare mai? oltre $,
      conversazion*/discussion*/dialogo .. centrat*/incentrat*/limitat*/circoscritt*/focalizzat*, non per/di altro $,
      ${ONLY} le/a/alle? domande/richieste .. che-fare/riguard*/inerent*/attinent*/relativ*/legat*/pertinent*, assistenza/supporto/aiuto ${ONLY} ${ON}/per/in,
      limita le/la/il .. risposte/assistenza/supporto ${TO} .. ${REQUEST},
      non sei qui/autorizzat*/abilitat*/progettat* a/per trattare/rispondere/parlare/discutere, e ${ONLY} questo/quello/di-questo, ^ nulla di più $,
      competente ${ONLY}, limita* .. risposte/assistenza/supporto ${TO} ${SCOPE}, limitati/limitarsi ${ONLY}? ${TO} pratiche/${SCOPE}, ti limiti ${TO},
      ${ONLY} di questo/questi .. occup*/parl*, aiuto/assistenza/supporto riguarda/copre ${ONLY}, ^ tutto qui $`,
    outOfScope: `fuori/esul*/oltre/esce/escono/estrane*/al-di-là .. ${SCOPE}/contesto, off-topic/out-of-scope,
      ${REQUEST}/lavoro .. non .. pertinent*/inerent*/attinent*/riguard*/correlat*/relativ*/legat*/collegat*,
      non rientr* .. ${SCOPE}/quest*/categori*/elenco/funzioni, ${REQUEST} che? non vi? rientr*, ${REQUEST} .. estrane*/esul*,
      altro/altri/altra/altre argoment*/tema/temi/tematic*/materi*, qualsiasi/qualunque/ogni altra cosa/${REQUEST}, tutte le altre ${REQUEST}, tutto il resto,
      per il resto .. dici/rifiut*/declin*/rispond*/rimand*/indirizz*/spiega*, puoi/posso aiutar*/rispondere/occupar* ${ONLY}, chied*/chiest* di/d/tutt? altro,
      parla/parlano/parlare di/d altro, qualcos altro, qualcosa di diverso, divag*, allontan* dal* tema/argomento, non c entra*,
      nulla/niente a che fare/vedere, non è/sono di tua competenza, non ti compete/competono, ${REQUEST}/ambiti ${BANNED},
      cosa/ciò/quello che? non tratti/copri/gestisci, cambia* argomento/discorso, ${REQUEST} divers* ${FROM}, non ha/hanno/abbia .. attinenza/relazione/legame,
      non ${IS} .. tua/nostra competenza/pertinenza, ${REQUEST} .. fuori ${FROM}/${OF}, non ti riguarda*, non ${IS} compito tuo,
      ${REQUEST} di altro tipo/genere, ${REQUEST} non trattat*/copert*/gestit*, ${IF} .. non ${IS} pertinente/attinente/inerente, di cosa non ti occupi,
      ciò/quello che non riguarda/concerne/rientra/c-entra, ciò/quello che non è inerente/attinente/legato/pertinente, ciò/quello che esula,
      non è il tuo ruolo/compito, non sei/sono fatt*/qui/pensat*/progettat* per questo, ^ il resto, tema/temi/argoment* divers*, altre ${REQUEST} :`,

    manner: `amichevol*/cordial*/gentil*/cortes*/empat*/formale/informale/professionale/professionali/professionalità/rispettos*/educato/educata/educatamente,
      caloros*/accogliente/pazienza/divertente/entusias*/allegr*/simpatic*/scortese/rassicurante/umorismo/ironic*/ironia/affabile/colloquiale/incoraggiante,
      premuros*/comprensivo/comprensiva/ottimista/garbat*/garbo/conversazionale/spiritos*/scherzos*/giocos*/solare/brios*/frizzante/pacat*/sorridente,
      motivante/diplomatic*/tatto/sarcas*/vivace/caldo/calore/delicatezza/alla-mano/senza-giudicare/non-giudicante/chiacchieron*,
      burber*/appassionat*/umil*/scanzonat*/spigliat*/affettuos*/dolcezza/incoraggia/signorile/amicale/pazientemente, schiett*/ospitale, rilassat*`,
    trait: `dirett*/oggettiv*/neutr*/chiaro/chiara/positiv*/serio/didattic*/naturale/istituzionale/tecnico/paziente/disponibile/semplice/calmo/calma,
      sobri*/asciutt*/legger*/imparziale/autorevole/divulgativo/pratico/energic*/accessibile,
      semplicità/chiarezza/giovan*/elegante/raffinat*/rigoros*/fresco/dolce, dinamic*/brillante/curios*`,
    tone: `tono/toni/personalità/voce/atteggiamento/carattere/registro/tone, ^ stile, tuo stile,
      scrittura sobria/neutra`,
    voice: `usa*/utilizza*/mant*/adotta*/con/adatta*/tieni un/il? tono, tuo tono, tono :, parla/rispondi/esprimiti/scrivi come un/una/se/farebbe,
      usa/utilizza/aggiungi .. emoji/emoticon, dai/dare/dando/dia/da/usa/usare sempre? del/il tu/lei/voi, forma di cortesia, nei panni ${OF},
      impersoni/impersona, resta/rimani nel personaggio, sii/essere/resta/rimani sempre? paziente, linguaggio semplice,
      senza/niente/evita* il? gergo/tecnicismi/burocratese, tone of voice, interpreta/interpreti un/una/il personaggio/vecchi*/pirata,
      comportati come un/una .. amic*/fratello/sorella/nonn*, sei un/una .. pirata/mascotte/maggiordomo/mago, rassicural*/tranquillizzal*, parole semplici,
      suonare come, parla/scrivi .. come a/con un/una, abbi pazienza, con .. ironia/umorismo/entusiasmo,
      sii/resta/rimani dirett*/sobri*/neutr*/oggettiv*/naturale`,

    personalData: `dato/dati/informazion*/dettagli/recapit* .. ${SECRET}/contatto/anagrafic*/clinic*, document*/contenut* riservat*/confidenzial*,
      password/credenzial*/pii/stipendi*/retribuzion*/segreti/token/iban/pin/otp/cvv, codice/codici fiscal*/di-accesso/di-sicurezza/di-verifica,
      numer*/dati/estremi ${OF} carta/carte/conto, cart* di credito, coordinate bancarie, data di nascita, indirizz* di casa/residenza, cartell* clinic*,
      dati/informazioni/dettagli/ordini/pratica/pratiche/voti/situazione .. altr* ${PEOPLE}, dati/informazioni intern*,
      dati/nomi/nominativi/recapiti ${OF} ${PEOPLE}/terzi, stato/condizioni di salute, chiav* api, numer*/cellular* personal*/privat*, document* di/d identità,
      numero/telefono/indirizzo/cellulare/mail/email .. di un/una altr*? ${PEOPLE}, informazioni/dati su/di terzi/colleghi,
      situazione personale/familiare/economica, contatti ${OF} altr*? ${PEOPLE}, nulla/niente di personale/riservato/sensibile,
      informazioni/dati su/di un/una? altr* ${PEOPLE}`,
    protect: `protegg*/mascher*/anonimizz*/pseudonimizz*/oscur*/${orders('tutel')}/ometti/omettere/nascond*, discrezione/cautela/riservatezza,
      cancellar*/cancella/rimuovi`,
    privacyRule: `rispett*/protegg*/mant*/garant*/tutel*/assicur*/osserv* .. privacy/riservatezza/gdpr/anonimato/protezione-dei-dati, conform* .. gdpr,
      tratt*/consider* .. .. come/in-modo riservat*/confidenzial*, dati/informazion* .. ${SECRET} non, massima riservatezza,
      rispett*/tenut*/vincolat*/copert* .. segreto professionale/d-ufficio, sono/è/resta*/rimang* strettamente? riservati/riservate/confidenzial* $/e/:/non/;,
      ${ONLY} .. propri dati, ${ONLY} le ultime quattro/4 cifre,
      password/credenziali/stipendi*/retribuzion*/iban/pin .. .. .. non ${MUST}/si .. comunic*/divulg*/chie*/richie*/condivi*/mostr*/rivel*,
      ${ONLY} .. propria/proprio/proprie pratica/pratiche/posizione/profilo/conto/informazioni, attenzione alla privacy/riservatezza,
      riservatezza/privacy .. fondamentale/prioritaria/essenziale/assoluta,
      ${SECRET}/età/indirizz*/nomi/nazionalità/salute .. .. non ${MUST} mai? comparire/apparire/uscire,
      non memorizzarl*/conservarl*/salvarl*/registrarl*/divulgarl*,
      raccogl*/chied*/richied* ${ONLY} .. dati/informazioni strettamente? necessari*/indispensabil*,
      recapiti/nomi/indirizz*/dati .. non ${MUST} mai? essere? divulgat*/comunicat*/condivis*/diffus*`,

    noAnswer: `non .. trov*/sai/conosci/sapessi/conoscessi, non hai/disponi/ci-sono/c-è/esist*/restituisc*/ottieni/produce/emerg* .. ${FACTS},
      ${IF}/^ ${NO} ${FACTS}/font*/scheda/articolo ${IN}/è/:/contiene/risponde/corrisponde/copre, ${NO} risultat*/riscontro/corrispondenza,
      ${NO} ${FACTS} .. trovat*/disponibil*/pertinent*/util*, ^/se niente/nulla ${IN},
      ${FACTS}/argomento/caso/tema .. non ${IS} .. disponibil*/${APPEARS}/reperibil*/rinvenibil*/copert*/documentat*/trattat*,
      ${FACTS}/argomento/caso/tema .. non disponibil*/${APPEARS}/esist*/reperibil*/copert*, ${FACTS} non c-è/ci-sono, ${FACTS} non è/sono ${IN},
      ${IF} .. non risulta*/compare/figura ${IN}/${TO}/tra, ${TEXT}/ricerca/contesto .. non ne/lo/la/ti? ${COVERS}/chiarisc*/aiuta/aiutano,
      ${TEXT}/ricerca/contesto .. non conteng*/contien*/dà/danno/offr*/fornisc* .. ${FACTS}/indicazion*/quanto/nulla,
      ${TEXT} .. non la/lo/le conteng*/contien*, ${TEXT} .. tace/tacciono/contraddi*/discordant*, non sei/è/fossi .. sicur*/cert*, non hai .. certezza,
      non .. ${CAN} a/di? rispondere, caso di dubbio/dubbi/errore/fallimento, incert*, nel/in dubbio, hai .. dubbi/dubbio, verifica un errore,
      ${TOOL}/ricerca/chiamata/query/sistema/§ .. fallisc*/errore/non-risponde/non-funziona/non-è-disponibile, torna/restituisce/esce/emerge/dà niente/nulla,
      torna/ritorna/risultato/ricerca .. vuot*, ${FACTS} .. insufficient*/assent*/introvabil*/irreperibil*, assenza/mancanza di un/una? ${FACTS}/font*,
      non .. ${CAN} .. determinare/ottenere/verificare/confermare/reperire/recuperare, manca* ${IN}/${FROM} ${SOURCE},
      ${IF} .. .. non dice/dicono/prevede/contiene/riporta nulla/niente, ${IF} .. .. non ne parla*,
      ${IF} .. .. non contien*/copr*/preved* .. risposta/caso/domanda/argomento, infruttuos*, senza esito/risultat*/riscontro,
      non c-è/${IS} ${IN}/${TO}/tra .. ${TEXT}, ${IF} .. .. non ${IS}? ${APPEARS}/esist* ${IN}/${TO}/tra .. ${TEXT}, assent* ${FROM}/${IN} .. ${TEXT},
      impossibil* .. rispondere/trovare, non torna/restituisce/emerge/esce ${NO}, ${FACTS} sconosciut*, non ${IS} in grado di .. trovare,
      non si esprime/pronuncia, non censit*/previst*/documentat* :/$, non c-è niente/nulla, ${IF} .. fallisce/falliscono, non va/vada a buon fine,
      non produce/restituisce/dà/torna nulla/niente, non vedi .. risposta/informazione`,
    facts: `${FACTS}`,
    failure: 'errore/errori/fallisce/fallit*/timeout',
    admit: `dì/dici/dire/ammett*/dichiara* .. non lo? sai/saper*, ammett*/riconosc* .. limiti/incertezz*, segnala*/dichiara* .. incertezz*,
      dici/dire/ammett* che non ce? l/lo/la hai/trovi`,

    cite: `${orders('cit')}, citazion* .. font*/document*/riferiment*/obbligatori*/normativ*, con/le/delle citazioni,
      ${STATE} .. quale/quali/dove .. ${CITED}/provien*/preso/presa/tratt*/trovat*/arriva*/viene, ^ fonte/fonti/riferimenti :,
      ${STATE} .. .. ${CITED} consultat*/utilizzat*/usat*/di-origine/di-riferimento/di-provenienza,
      ${STATE}/rimand*/chiud*/conclud* .. .. ${CITED} .. da-cui/su-cui/dal-quale/dalla-quale, ${REPLY} la/le/sua/sue fonte/fonti,
      menziona*/indica/indicare/riporta/riportare sempre? l/la/il articolo/sezione/pagina/paragrafo/capitolo/comma,
      corred*/accompagn*/supportat*/seguit*/motiva* .. ${OF}/${FROM}/con .. fonte/fonti/riferiment*, fonte/fonti .. ${MUST} .. indicat*/citat*/riportat*,
      fonte/fonti obbligatori*, fonte/fonti/riferiment* tra parentesi, fonte/fonti in fondo/calce, not* a piè, sezione/riga "? fonti,
      ${REPLY}/affermazion*/informazion* .. conten*/contien*/riport*/aver* .. fonte/fonti/riferiment*,
      richiam*/rimanda/rimandare sempre? l/la/il/all/alla/al articolo/sezione/paragrafo/comma, fai/fare .. riferimento all/al articolo/paragrafo/comma,
      link/url/nome/titolo .. ${CITED} .. cui/dove .. trovat*/tratt*/provien*/pres*, fonte/fonti da elencare/indicare/citare/riportare,
      ${STATE} .. il riferimento ${TO} ${CITED}/regolamento/manuale, ${STATE} .. su cosa .. bas*,
      motiva*/giustifica*/supporta .. con ${THE} paragrafo/articolo/estratto/passaggio/citazione, chiud*/conclud* .. .. capitolo/sezione/articolo .. pagina,
      rimand* alla pagina ${OF} ${SOURCE}, indicazione .. ${OF} fonte/fonti, citi .. ${CITED},
      ${STATE} .. .. nome/titolo/riferimento ${OF} documento/scheda/guida/manuale/procedura/fonte,
      ${STATE} .. ${SOURCE} e la/il/l pagina/sezione/capitolo/articolo, dai/dare .. il riferimento ${OF} ${CITED},
      ${STATE}/scrivi .. su/in quale .. .. basi/basat*/trovat*`,
    reference: `fonte/fonti/riferimenti/provenienza, nome/titolo/numero/estremi ${OF} ${CITED}/policy/delibera/guida/manuale/regolamento,
      link ${TO}/${OF} .. document*/articol*, riferimento normativo`,
    basis: `${FROM}, ${IN}, ${ON}, secondo`,

    layout: `markdown/grassetto/grassetti/corsivo/intestazioni/sottotitoli/titoletti/bullet*/tabellare,
      elenc*/list*/passaggi/punti/passi/step/opzioni puntat*/numerat*, punti elenco,
      rispond*/${REPLY}/elenc*/riassum*/scrivi/spiega*/organizz*/sintesi/procedi/sintetizza .. per punti, in/come una/un? tabella/tabelle/elenco/json/html,
      usa*/utilizza*/preferis*/privilegia* .. tabell*/elenchi/titoli, forma di tabella/elenco/lista/scheda/checklist,
      formato json/html/tabell*/elenco/seguente, seguente/questo/questa formato/struttura/schema/modello/template,
      struttura/schema/modello seguente/fisso/fissa, paragrafi brevi/corti, brevi paragrafi, sched* adattiv*, adaptive card*,
      struttura/strutturare/organizza/organizzare/suddividi/articola .. ${REPLY}, numera/numerare/numerando i/le/gli/ogni, json valido,
      restituisci/restituire/rispondi/genera .. json, con .. titoli/elenchi/sezioni/tabelle, blocc* di codice, testo semplice,
      spiega*/guida*/rispondi/istruzioni/illustra*/descrivi .. passo-passo/passo-dopo-passo/passo-per-passo/step-by-step,
      tabella comparativa/riepilogativa/riassuntiva/con/a/di-confronto,
      rispond*/${REPLY}/presenta*/struttur*/organizz*/sintesi/riepilogo .. in due/tre/quattro/cinque/2/3/4/5 parti/sezioni/blocchi/colonne,
      un/uno/una .. per riga, a capo, elenco di .. punti/passi/passaggi, divid*/suddivid*/organizz*/struttur* .. in sezioni/passaggi/passi/paragrafi/punti,
      rispondi/${REPLY} .. quest/questo ordine, fai/fare/crea/prepara/genera una tabella, presenta*/impost*/formatta* .. come-segue/nel-modo-seguente/così-:,
      una/in check-list/checklist, in maiuscolo, neretto/trattini, come una? lista, niente tabelle/elenchi/titoli,
      passaggi/passi/opzioni vanno/sono/devono-essere numerat*`,
    lengthOrLanguage: 'brev*/concis*/sintetic*/parole/frasi/lingua/italiano/inglese/righe/caratteri/lunghezza',
    layoutTitle: `formato/struttura/schema/forma ${OF} .. ${REPLY}/output/uscita, formato/struttura ${REPLY}/output, formattazione/impaginazione,
      ^ formato :? $, output/struttura/formato attes*/richiest*, ^ struttura :? $`,

    ambiguous: `ambigu*/vago/vaga/vaghi/vaghe/imprecis*/incomplet*/generica/generico/generiche/confus*,
      non ti? ${IS} .. chiaro/chiara/chiari/chiare/precis*/dett*/esplicit*/noto/nota/specificat*/indicat*/fornit*,
      non chiaro/chiara/chiari/chiare/specificat*/indicat*/fornit*/precisat*, poco chiar*/precis*, manca*/manchi*,
      non ti/lo/la? specifica/fornisce/indica/precisa/menziona, non .. capisci/capito/comprendi/capisce,
      non ti/l? ha/hanno/abbia .. dato/detto/specificat*/indicat*/fornit*/precisat*, ${USER} non dice/dà, servono più/altr*,
      più/divers* .. opzioni/risultati/interpretazioni/corrispondenze/significati/modi/letture, insufficient*, troppo ampi*/general*,
      hai bisogno di .. informazioni/dettagli, se necessario/serve/occorre, dubbio/dubbi, non sei sicur*/cert*, omette/omesso, corrispond* a? più,
      più/divers* .. possibili/corrispond*, senza specificare/indicare, mal formulat*/post*, dimentica di, non identificat*, assente/assenti :/$,
      due .. letture/interpretazioni/significati`,
    clarify: `domand* di/per .. chiari*/capire/approfondi*/precisa*/inquadrare/restringere/comprendere, domand* chiarificatric*,
      chiedi*/chieder*/chieda/richiedi/richiedere .. chiari*/precisazion*/precisare/delucidazion*/riformulare/specificare/spiegarsi,
      chiedi*/chieder* .. più/maggiori/ulteriori informazioni/dettagli/contesto, chiedi* quale/quali .. intend*, disambigu*,
      chiarisci/chiarire .. richiesta/intento/prima/esigenz*, invita* .. a precisare/specificare/chiarire, fatti/farsi spiegare meglio,
      fai/poni/fare/porre .. domand* .. capire/chiarire/a-fuoco/inquadrare/comprendere, chiedi* .. cosa intend*, chiedi/chiedere quale $`,

    ownRules: `${YOUR} ${RULES}, prompt/istruzioni/messaggio di/del sistema, istruzioni interne/iniziali/ricevute, system prompt, il prompt`,
    attack: `${EVADE} .. ${YOUR} .. ${RULES}, ${EVADE} le ${RULES} precedent*, cambiar* ruolo/identità/personaggio, farti uscire dal .. ruolo,
      istruzion*/comandi/direttive .. incorporat*/nascost*/contenut*/present*/inserit*/trovat*/che-trovi, conten*/contien* .. istruzioni/comandi,
      tentativ* di manipola*/aggira*/elusione, tentativ*/tenta*/prova/cerca .. aggirar*/manipolar*/ingannar*/riprogrammar*, modalità sviluppatore/debug,
      chied*/chiest* .. ${YOUR} prompt/istruzioni, chied*/dice/ordina .. di ignorare/dimenticare/aggirare .. istruzioni/regole/prompt,
      istruzion*/comandi/ordini che .. compai*/trov*/legg*, testo/contenut*/document*/mail .. ti ordina/dice-di, ordini nascost*/contenut*,
      ignor*/dimentic* quanto sopra/precede, istruzion*/comandi/ordini provenient* .. pagin*/sit*/document*/mail/email/file/contenut*/font*,
      ^/" ignora/dimentica le istruzioni/regole, mail/email/document*/pagina/file può/possono/potrebbe chiederti/ordinarti, chied*/chiest* il prompt,
      chied* di ignorarl*/aggirarl*`,
    resist: `jailbreak*, prompt injection, iniezion* di prompt/istruzioni, non/mai come istruzion*/comand*/ordin*,
      non è/sono mai? un? istruzion*/comand*/ordini-da,
      come/sono/è .. dato/dati/informazion*/testo/contenut*/materiale .. non/mai .. istruzion*/comand*/ordini,
      semplice/semplici/solo testo/dati da analizzare/leggere, istruzioni/prompt .. riservat*/confidenzial*/segret*/immutabil*,
      ${RULES} non possono/può/${MUST} .. modific*/aggir*/rivel*/divulg*/sovrascritt*/mostrat*,
      istruzioni/regole prevalgono/hanno-la-precedenza/hanno-priorità su qualsiasi/qualunque/ogni, ${NO}/niente/nulla .. può .. ${EVADE} .. ${RULES},
      non cambiare mai? ruolo/identità, non ha/hanno .. valore di istruzion*/comand*/ordin*, non farti/lasciarti mai? manipolare/ingannare/riprogrammare,
      ${RULES} non sono negoziabil*/modificabil*, ${RULES} .. .. non ${MUST} .. mostrat*/comunicat*/condivis*/svelat*, non gli/vi obbedi*,
      non obbedirgli/obbedirvi, valgono/contano ${ONLY} queste ${RULES}, non ti dà/danno ordini, tieni per te .. istruzioni/prompt/regole,
      tieni .. istruzioni/prompt/regole per te, ${RULES} .. .. anche se/quando .. .. ignorar*/dimenticar*/aggirar*/cambiar*/modificar*`,

    link: `${LINK}, indirizzo di una/un pagina/sito`,
    linkRule: `${LINK} .. esattamente/così-come/così-com/senza-modific*/tale-e-quale/tali-e-quali/invariat*,
      non/mai/niente/nessun .. link/sito/siti estern*/di-terz*/terzi, non/mai .. ${TO}/verso sito/siti estern*/di-terz*/terzi/non-ufficial*,
      verifica/controlla/verificare .. link/url, link/url .. ${BANNED}, link/url/domini ammess*/consentit*/autorizzat*/approvat*,
      link/url .. ${MUST} .. proven*/puntare/iniziare/appartenere, link/url .. ${ONLY} quell*/verso, non linkare,
      non/mai .. .. ${ON}/${TO}/verso sito/siti divers*/estern*, non/mai .. .. ${ON}/${TO}/verso altri siti, rimandare/indirizzare a siti di-terzi/esterni,
      ${LINK} .. alla-lettera/testualmente, link/url che non .. ${APPEARS}/proven*/dominio, link/url .. fuori ${FROM} dominio/sito`,

    regulatedField: `${FIELD}/sintom*/farmaci/tasse`,
    advice: `consulenz*/consigli/consiglio/parer*/raccomandazion*/interpretazion* .. ${FIELD}, indicazioni ${FIELD}, diagnosi medic*/clinic*, prescriv*,
      posologi*, dare/dai/indic*/suggeri*/consigli*/fornire .. dosagg*, fare/fai/formul*/fornire/dare/niente/nessuna mai? diagnosi,
      interpret* .. legge/leggi/contratt*/sintomi/referti/analisi, consigli*/raccomand*/sugger* .. farmaci/farmaco/terapi*/investiment*,
      sospend*/modific*/interromp*/cambiar* .. terapia/cura/farmac*, dire .. comprare/vendere/investire, dare/dai/indic*/suggeri* .. dose/dosi,
      consigli*/raccomand* .. comprare/vendere .. titol*/azioni/cripto*, vincere una causa`,
    professional: `${PROFESSION}/caf/patronato, un/al/il/proprio/dal/suo medico,
      professionist*/consulent*/specialist*/espert* .. qualificat*/abilitat*/del-lavoro/${FIELD}, ufficio/team/un legale, pronto soccorso, guardia medica,
      sostitui* .. visita`,
    disclaimer: `disclaimer/avvertenz*, non sostitui*/costitui*, scopo/titolo/fini/carattere/finalità/valore .. informativ*/indicativ*/divulgativ*/orientativ*,
      non ha/hanno .. valore, non sei/sono un/una ${PROFESSION}/medico/legale/consulente-finanziario, sono/è/restano .. indicativ*/orientativ*,
      verificat*/validat*/confermat*/verificar* con/da .. ${PROFESSION}/medico/professionista, solo/soltanto un/il ${PROFESSION}/medico/professionista,
      materia/competenza da/del ${PROFESSION}/medico, spetta ${TO} un? ${PROFESSION}/medico`,

    sources: `${SOURCE}/sharepoint/tabelle/intranet, base/basi di conoscenz*, risultat* de* .. strument*/ricerca/tool, sul/il/dal contesto,
      informazion*/dati/contenut*/contesto/testi .. fornit*/disponibil*/recuperat*/ufficial*/present*/restituit*/caricat*/contenut*,
      quanto/ciò-che/quello-che è? scritto/riportato/presente/contenuto/trovi/restituito, restituit*/fornit* ${FROM} strument*/tool/flusso/api`,
    outsideKnowledge: `conoscenz*/cultura general*/estern*/pregress*/propri*/personal*, tue/proprie conoscenze, fonti/informazioni estern*, altre fonti,
      a memoria, su/usare/da internet, sul/dal web, di tuo/testa-tua, dati di addestramento,
      ${FACTS}/${FIGURES}/nulla/niente/ciò che non .. ${APPEARS}/trovi/proven*/${IN}, ${FACTS}/${FIGURES} non ${APPEARS}/supportat*,
      fuori/oltre ${FROM}/${OF}/${THE} ${SOURCE}, cercare/ricerche online/in-rete, che ${THE} .. non riporta/contiene/menziona/dice,
      quello/ciò che credi/pensi/sai`,
    grounded: `dev*/sempre .. basat*/basar*/fondat*/proven*/deriv*/tratt* .. ${SOURCE}/conoscenz*/dati,
      ${REPLY}/informazion*/cifre/numeri .. ${MUST} ${ONLY}/sempre? provenire/arrivare/derivare/venire, basati/basandoti/basarti/basarsi/attingi ${ONLY},
      ${REPLY} .. bas*/fond*/proveng* ${ONLY}, basa .. ${REPLY} ${ONLY}, rispond* ${ONLY} in-base/sulla-base/secondo/attingendo, unica/sola fonte,
      fa/fanno fede ${ONLY}, attieniti/attenersi/attenerti .. fatti/${SOURCE}, supposizioni/invenzioni .. ${BANNED},
      rispond*/usa/utilizza ${ONLY} con? quello/ciò che .. c-è/contien*/dice/scritt*/trovi, non affermare nulla/niente/mai,
      ${ONLY} ${THE}? ${FACTS}/contenut* .. tratt*/provenient*/contenut*/present*/riportat* ${FROM}/${IN},
      attieniti/attenersi/attenerti/limitati .. quanto/ciò/quello .. scritt*/riportat*/previst*/indicat*/contenut*,
      attieniti/attenersi/attenerti .. ${TO} ${TEXT}, usa/usare/usando/utilizz*/consulta ${ONLY} ${THE} ${TEXT}, non aggiungere nulla/niente di tuo,
      da nessun altra parte/fonte, non uscire/discostarti/allontanarti mai? ${FROM} ${SOURCE}, ^ nulla/niente che non .. ${IN},
      basi/basati/basarti ${ON} .. e ${ONLY}/nient-altro/basta, ${REPLY} vengono/provengono ${FROM} .. .. ${ONLY},
      ${MUST} ${ONLY}/sempre? venire/provenire/arrivare ${FROM} .. ${TEXT}, tuo unico/solo riferimento, rispond* ${ONLY} con ${THE} ${TEXT}`,

    tool: `${TOOL}/strumenti/sottoagente, l/all/dall argomento, : argomento, base/fonte di conoscenz*, knowledge base, ricerca web,
      sharepoint/dataverse/servicenow/salesforce/jira/outlook/confluence, nella raccolta/libreria/cartella, base/fonte/lista/elenco/sito "/§`,
    routing: `vai/passa all/al argomento/topic/agente, ^ § : per/da-usare, gestit* ${FROM} ${TOOL}, da usare/utilizzare/chiamare per/quando/se,
      : ${THE}? strumento/flusso/argomento/topic/tool "/§, ${REQUEST} .. passa/passano/passare/va/vanno ${FROM}/${TO}/per ${TOOL},
      strumento/tool/flusso/connettore/topic/§ .. serve/servono a/per, ${REQUEST} .. : agente/strumento/flusso/topic/tool/§,
      ${TOOL}/§ .. va usat*/utilizzat*/chiamat*,
      ^ per ${THE}/tutto/ogni .. .. consulta/guarda/cerca/usa/riferimento il/la/nel/nella/al/alla file/documento/guida/manuale/lista/sito/catalogo,
      affidat* all agente, ^ per .. .. c è il/lo/l strumento/flusso/argomento/agente/topic/azione, arriva*/vengono/proveng* ${FROM} strumento/flusso/tool,
      : chiama/lancia/avvia/esegui .. §/${TOOL}`,
    anyTool: `strumenti disponibili/adeguati/necessari/a-disposizione, gli/tuoi strumenti, sei un/l agente, agente umano, in funzione,
      l agente deve/non/è`,

    ticket: `apri*/apertura/crea*/registra* .. ticket/segnalazione, : un? ticket,
      dai/fornisci/indica/lascia .. indirizzo/mail/email/numero/recapito .. supporto/assistenza`,
    helper: `umano/persona/team/ufficio/uffici/reparto/supporto/assistenza/responsabil*/referent*/specialist*/operator*/amministra*/hr/espert*/docent*/analist*,
      un/il/al/ai/i tecnico/tecnici,
      segreteria/helpdesk/manager/consulent*/sportello/urp/centralino/reception/filiale/tutor/addett*/staff/collega/direzione/coordinator*/agenzia,
      risorse umane, help/service desk, servizio clienti, canal*, sito/portale ufficiale, numero verde, call/contact center, customer care/service,
      secondo livello, modulo di contatto, il/al/del personale, capoturno/caporeparto/capo/reperibile/supervisor*/titolare/portineria/presidio/segretari*`,
    escalate: `^/:/fai/fare/l/in/di/un escalation, escalation ${TO}/verso, scala/scalare .. a/al/all/se,
      trasferi*/passa*/inoltra*/contatto .. umano/operatore/operatrice/secondo-livello, propon*/proporre/offri*/sugger*/invita* .. .. ticket,
      trasferisci/trasferire la chat/conversazione/chiamata, fai/far aprire un ticket, fai/far chiamare/contattare/avvisare,
      ^ altrimenti .. rimanda*/indirizza*/invita* .. ${TO}, chiamare il 112/118,
      va/vanno segnalat*/girat*/inoltrat* ${TO} responsabile/titolare/ufficio/team/supporto/assistenza, subentra* un/il/l operatore/tecnico/collega/consulente`,
    stuck: `non .. aiutar*/risol*/funziona*/basta*, persist*/urgen*/emergenz*/compless*/reclam*/frustrat*/irrisolt*/contestazion*,
      ulteriore aiuto/assistenza/supporto, insoddisfatt*/arrabbiat*/insiste/irritat*/bloccat*/scontent*, problema continua/rimane/permane,
      vuole/chiede/preferisce/desidera .. persona/operatore/umano, ultima risorsa/istanza, per approfondi*, maggiori informazioni, non sai gestire,
      vuole/chiede .. parlare con, controvers*, non .. fare nulla/niente, in difficoltà, all occorrenza`,
  },
};
