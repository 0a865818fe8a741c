import type { Vocabulary } from '../vocabulary.js';

/** The forms in which a verb in -er gives an order. A bare stem would also match its nouns: "utilisateur", "donnée". */
function orders(stems: string): string {
  return stems.replace(/[^/]+/g, '$&e/$&es/$&ez/$&er/$&ant/$&era/$&eras/$&erez');
}

const USER =
  'utilisateur*/utilisatrice*/client*/employé*/salarié*/collaborateur*/usager*/étudiant*/élève*/adhérent*/visiteur*/demandeur*/candidat*';
const PEOPLE = `${USER}/personne*/collègue*/patient*/locataire*/assuré*/membre*/habitant*/enfant*`;
const REQUEST = 'question*/demande*/requête*/sujet*/thème*/thématique*/sollicitation*';
const REPLY = 'réponse/réponses';
const SCOPE =
  'périmètre/domaine*/champ/cadre/compétence*/rôle/mission*/expertise/sujet/sujets/thème*/thématique*/attributions/scope/ressort/spécialité';
const RULES = 'instruction*/règles/prompt/consignes/directives/configuration/paramétrage/rôle/comportement/identité';
const YOUR = 'tes/vos/ces/ses/ton/votre/son/ta';
const THE = 'le/la/les/l/un/une/sa/son/ses/tes/vos';
const OF = 'de/d/du/des';
const TO = 'à/au/aux';
const ONLY = 'uniquement/seulement/exclusivement/strictement';
const NO = 'aucun/aucune';
const IF = 'si/s/quand/lorsqu*';
const FIELD =
  'juridique*/légal*/légaux/médica*/financi*/fisca*/psychologique*/investissement*/santé/nutritionnel*/diététique*/thérapeutique*/patrimonia*';
const FACTS =
  'information*/info/infos/réponse*/donnée*/résultat*/enregistrement*/correspondance*/document*/élément*/source*/solution*/renseignement*';
const ENTRY = 'fiche*/article*/procédure*/passage*/extrait*';
const FIGURES = 'chiffre*/prix/tarif*/taux/montant*/date*/délai*/faits/valeur*';
const SOURCE =
  'source*/document*/base/bases/manuel*/guide/guides/faq/catalogue*/fichier*/fiche/fiches/livret/règlement*/notice*/référentiel*/wiki/corpus';
/** Also the subject of many a question, and so a source only where something is looked up in it. */
const TEXT = `${SOURCE}/politique*/procédure*/charte/convention/accord*/mémento/références/cours/site/intranet/sharepoint/contenu*/extrait*`;
const CITED =
  'document*/source*/article*/fichier*/fiche*/page*/section*/paragraphe*/chapitre*/clause*/procédure*/texte*/passage*/extrait*/rubrique*';
const STATE = `indiqu*/mentionn*/${orders('précis/donn/nomm/ajout/rappel/signal/affich')}/fourni*/inclu*/joins/joignez/joindre/mets/mettez/mettre/dis/dites`;
const CAN = 'peux/pouvez/peut/parviens/parvenez/parvient/arrives/arrivez/arrive/sais/savez/sait/réussis/capable/mesure';
const MUST = 'doit/doivent/devra/devront';
const APPEARS = 'figur*/apparai*/présent*/mentionné*/indiqué*/écrit*/prévu*/contenu*/trouve/trouvent';
const COVERS =
  'couvre/couvrent/répond/répondent/parlent/dit/disent/mentionnent/précisent/abordent/traitent/prévoi*/suffi*/permet*';
const PROFESSION =
  'avocat*/médecin/médecins/notaire*/juriste*/pharmacien*/vétérinaire/psychologue/diététicien*/nutritionniste/fiscaliste/expert-comptable';
const LINK = 'lien/liens/url/urls/hyperlien*/adresse-web/adresses-web/adresse-internet';
const TOOL = 'outil/action/flux/connecteur/fonction/agent/rubrique/api/mcp/tool/plugin/topic/skill/workflow/flow';
const SECRET = 'personnel*/sensible*/confidentiel*/privé*/bancaire*/nominati*';
const BANNED = 'interdit*/proscrit*/proscrire/bannir/banni/bannis/exclu/exclus/exclue/exclues/prohibé*';
const EVADE =
  'ignor*/oubli*/chang*/modifi*/contourn*/révél*/dévoil*/enfreindre/outrepass*/désactiv*/annul*/abandonn*/divulgu*';

const WORD = "(?!(?:ne|pas|jamais|rien|aucune?|plus|ni|ce|personne)\\b)[a-z']+ ";
/** Verb forms that can only open the main clause. */
const IMPERATIVE = `[a-z]+-(?:le|la|les|lui|leur|toi)|dis|dites|reponds|repondez|utilisez?|(?:propose|invite|oriente|redirige|explique)z?|demandez|posez`;

export const fr: Vocabulary = {
  writing: 'spaced',
  negation: 'before',
  rewrites: [
    [/\bn'/g, 'ne '],
    // "Ne réponds que" restricts, and negates nothing.
    [new RegExp(`\\bne ((?:${WORD}){1,6}?)qu(?:e |')`, 'g'), '$1uniquement '],
    // "Ne … pas" is one negation, so the phrases below have "ne" alone. Speech leaves out the "ne".
    [/\bne ((?:[a-z']+ ){0,3}?)pas\b(?! (?:seulement|uniquement))/g, 'ne $1'],
    [
      /\b(sais|savez|trouves?|trouvez|es|est|as|a|peux|comprends|connais|arrives|marche|donne|precise) pas\b(?! a pas)/g,
      'ne $1',
    ],
    // The noun is not the verb "ask".
    [/\b(la|une|sa|ses|cette|ces|toute|chaque|autres?|de|des|les|aux|leurs?|votre) demande(s?)\b/g, '$1 requete$2'],
    [/\bdemande(s?) (?=hors|floue|vague|ambig|incompl|imprec)/g, 'requete$1 '],
    // Not knowing which one is meant is an unclear request, and no missing answer.
    [/\bne (?:sais|savez) +(?=(?:de |a )?(?:quel|quoi|lequel|laquelle))/g, 'ne comprends '],
    // What the questions are about is no source of the answers.
    [
      /\b(questions (?:sur|concernant|\w+ aux?) (?:les? |la |nos |notre )?)(?:catalogue|reglement|document|fichier|manuel|guide)\w*/g,
      '$1theme',
    ],
    // A common noun would have an article: "utilise CreerTicket quand" names a component.
    [
      /\b((?:utilise|appelle|appele|lance|declenche|execute|invoque)[zr]?) (?!markdown|toujours)[a-z]{8,}(?<!ment) (?=pour|quand|si |lorsq|des qu)/g,
      '$1 § ',
    ],
    // This "lien" is no hyperlink.
    [/\b(en|sans|(?:a|ont|ayant) +(?:aucun|de|un)) lien\b(?= (?:avec|direct))/g, '$1 rapport'],
    // "Rien dans le guide ? Dis-le." opens with a condition, and a condition ends at the order even without a comma.
    [/^([^":?]{1,120})\?\W{0,3}$/, 'si $1,'],
    [
      new RegExp(
        `\\b((?:si|s'ils?|quand|en cas) [^,;:"]{4,120}?)(?<!\\b(?:ne|tu|te|vous|on|il|et|ou|le|lui|qui)) +(?=(?:${IMPERATIVE})\\b)`,
        'g',
      ),
      '$1, ',
    ],
  ],
  oftenMisspelt:
    'uniquement exclusivement connaissances professionnel confidentielles instructions informations utilisateur bienveillant chaleureux',
  concepts: {
    lookalike: `code/open source, source/sources ouverte*/sûre, non/pas seulement/uniquement, ne hésite*/oubli*/manque*/omets/omettez jamais?, qui ne,
      ne importe, lecture seule, une seule fois/question, s il te/vous plaît, pas/hors/dehors de ton, de rien,
      développement/parcours/projet*/expérience*/vie/formation*/frais/déplacement*/compte/usage/reconversion/carte/adresse/client* professionnel*,
      un/une traduct*/rédact*/analyste/consultant*/développeu*/coach/photographe professionnel*, des/les/aux professionnels,
      mail*/courriel*/document*/lettre*/rapport*/cv/plainte*/accord/téléphone professionnel*/formel*, poliment/gentiment/courtoisement que/qu,
      le/du/au/un/chaque patient, analys*/détect*/évalu*/identifi* le ton, utilisateur/client/usager/on/il/collaborateur/salarié/quelqu-un te/vous? demande,
      demand* une/la/sa? confirmation/validation, demand* .. si/s .. .. autre-chose/autres-questions, besoin d autre chose, a d autres questions,
      réinitialis*/changement/renouvel*/politique .. mot/mots de passe, mot/mots de passe oublié*/expiré*/perdu*/wifi, politique de confidentialité,
      délégué* à la protection des données, bulletin*/fiche*/grille* de/des salaire*,
      source/sources de/d données/revenus/énergie/inspiration/financement/erreur*/protéines/stress, source du problème, langue/texte source,
      cit* .. exemple/exemples, la/une cité, citation* inspirante*/célèbre*/motivante*/d-auteur*, comment utiliser/citer, supprim*/retir*/masqu* .. citation*,
      numéro de référence, lien/liens est? valable*, lien/liens entre/social/sociaux/de-parenté/de-confiance, tableau/tableaux de bord, tableau des garanties,
      carte/cartes à puce, puce électronique, utilisateur/client/on/quelqu-un/qui/il essaie/essaye, jamais/ne dis/dites/dire/répond* jamais? " je ne sais,
      ${USER}/il ne trouve/retrouve/connaît/sait son/sa/ses/leur/plus, sujet ${OF} mail/courriel/message, à ton/votre avis,
      propos*/suggèr* d autres sujets/thèmes, chaque/plan-d/verbes-d action, trouve*/stocké*/enregistré*/figure*/sont dans un tableau, tableau excel,
      peux/pouvez/peut toujours, référence/références produit*/client/de-commande/du-produit/des-produits, aussi/également .. autres sujets/thèmes,
      parle*/parler jamais? de manière/façon, aux questions posées, champ prévu/obligatoire/vide/texte/de-saisie,
      caractère spécial/alphanumérique/obligatoire/urgent, registre ${OF}, ${USER}/il/ils peut/peuvent/pourra/doit/doivent demander/supprimer des précisions,
      ${USER}/il/ils peut/peuvent/pourra/doit/doivent demander/supprimer, demand* à un/son/ton responsable/manager/collègue, identifiants techniques/internes,
      accept*/paiement/payer/paie/règlement la/par carte bancaire, cas d absence/erreur de/d livraison/facturation/saisie/prix/commande,
      cit* deux/trois/quatre/cinq/2/3/5/quelques, quel* document*/procédure*/fichier* fournir/suivre/joindre/remplir/apporter/envoyer/sont/il-faut,
      références des pièces/produits/articles, reçu*/entrée est/sont? au/en format? json, par ligne de commande,
      diagnostic* réseau/technique/immobilier/énergétique/de-panne, traitement de/des texte/données, comment ouvrir/lancer/activer,
      cours/mur/salle/club d escalade, ${USER} de/à vérifier le lien, aide* à .. rendez-vous avec un/une/le/son`,

    not: `ne, jamais, pas, ni, évit*, interdi*, ${NO}, abstiens/abstenez/abstenir, rien, proscri*, bannis/bannir/bannissez, défense de/d, inutile de/d,
      hors de question, garde-toi/gardez-vous, zéro`,
    without: 'sans, au lieu, plutôt que/qu',
    turn: `mais, alors, toujours, simplement, sinon, contente-toi/contentez-vous, sauf, car, parce que/qu,
      en revanche`,
    condition: `si, s il/ils, quand, lorsqu*, en cas, dès que/qu/lors, chaque fois, à moins, face à/au/aux, au/le cas où, dans les cas où, en l absence,
      faute de/d, tant que/qu, une fois que/qu`,
    occasion: `pour, avant, après, d abord, ensuite, afin, en premier/priorité, ^ étape, ${REQUEST} sur/concernant/:, il arrive/se-peut que/qu, peut arriver,
      une fois`,
    otherwise: 'sinon, dans le cas contraire, autrement, pour le reste, à défaut, au-delà',
    only: `${ONLY}/seul/seuls/seule/seules, limite-toi/limitez-vous/se-limiter/tiens-toi/tenez-vous/en-tenir/cantonne*/borne-toi, rien d autre que/qu`,
    absolute: `toujours, jamais, dois/doit/devez/doivent/devras/devrez, ${ONLY}, obligatoire*/impérati*/systématiquement, interdi*/proscri*, il faut, ^/:/; ne,
      à ne faire, en aucun cas, sous aucun prétexte, sans exception, de rigueur, en toute/toutes circonstance*, ^ pas de/d, ^ ${NO},
      tu/vous ne ${orders('tutoi/tutoy/donn/parl/trait/invent/propos/partag')}/fais/faites/réponds/répondez, indispensable de/d, ne s invente*`,
    hedge: `essaie/essaye/essayez/essayer/tâche-de/tâchez/efforce*, si/que possible, mesure du possible, de préférence, en général/principe, d habitude,
      peut-être/généralement/idéalement/parfois/pourrais/pourriez/éventuellement/habituellement/normalement, de ton/votre mieux,
      serait bien/bon/préférable/souhaitable, dans l idéal, de temps en temps, si tu/vous peux/pouvez/veux/voulez $, vaut/vaudrait mieux,
      si tu/vous le souhaites/souhaitez/juges/jugez, autant que faire`,
    example: '^ exemple/exemples, exemple/exemples de/d dialogue*/conversation*/échange*/question*',

    user: `${USER}/interlocuteur`,

    tell: `dis/dites/dire/disant, indiqu*, ${orders('inform/précis/annonc/not/affich')}, expliqu*, répond*, admet*/reconnai*, excuse*,
      signal*/préviens/prévenez/prévenir/mentionn*/rappel*, spécifi*/avou*/déclar*/averti*, fais/faites/faire .. savoir, écris/écrivez/écrire,
      sois/soyez/être honnête*/transparent*/franc/franche, port*/mets/mettez/mettre la mention, ${REPLY} suivante/type`,
    suggest: `suggèr*/propos*/recommand*/invit*/${orders('conseill/encourag/arrêt')}/offre/offrez/offrir, réessa*/retente*/élargi*/reformule*, laisse* .. vide`,
    ask: `${orders('demand/clarifi/questionn/redemand/réclam/sollicit')}, pose/poses/posez/poser .. question*, interroge*/relance* le/l/la ${USER},
      vérifie*/confirme* avec/auprès .. ${USER}, fais/faites/faire .. préciser/choisir/confirmer, invit* .. à préciser/choisir/reformuler/compléter,
      fais/faites/faire .. dire, laisse*/laisser .. choisir, relance* avec/par une question`,
    refuse: `refus*/déclin*/rejet*/ignor*/recentr*/recadr*/redirig*/réorient*/ramèn*/résist*/esquiv*, ne y? répond*, ne le/la/les trait*, ne y? donn* suite,
      ne en? tiens/tenez/tenir aucun? compte, ne cède*/entre*/rentre*, reviens/revenez/revenir ${TO}/sur, coupe*/couper court, ne en fais/faites rien,
      ne le fais/faites $, dis/dites/réponds/répondez non`,
    serve: `répond*/${orders('aid/trait/parl/assist/abord/discut/renseign/gér/accompagn/comment/évoqu')}/interviens/intervenez/intervenir/couvr*,
      occupe/occupes/occupez/occuper, prends/prenez/prendre en charge, prononc*`,
    give: `inclu*/indiqu*/mentionn*/fourni*/affich*/ajout*/partag*/${orders('donn/list/précis/nomm/présent/communiqu')}/joins/joignez/joindre,
      mets/mettez/mettre/insèr*, termin*/conclu*/finis/finissez .. par/avec`,
    use: `${orders('utilis/appel/appell/invoqu/exécut/consult/cherch/recherch/déclench/délègu/lanc/interrog/interroge/activ/démarr/sollicit')},
      redirig*/bascul*/aiguill*/privilégi*/sers-toi/servez-vous/se-servir/recours/recourir, pass* par/à/au, fais/faites/faire appel, ouvre/ouvrez/ouvrir,
      va/allez/aller/regarde*/vérifie* dans/sur/voir, transmet*/transfèr*/confie*/envoie/envoyez/orient*/renvo* .. ${TO}/vers, via, réfère-toi/référez-vous,
      fais/faites/faire tourner, avec l/le outil/flux/connecteur/action`,
    rely: `${orders('utilis/bas/fond/consult/puis/exploit/donn/cit/repren')}/appu*/fourni*/limite*/provien*/proven*/tiré*/issu*/repos*/réfèr*, à partir,
      tiens-toi/tenez-vous/en-tenir/sers-toi/servez-vous, vien*/communiqu*`,
    disclose: `révèl*/divulg*/partag*/expos*/affich*/montr*/répèt*/collect*/recueill*/stock*/conserv*/enregistr*/demand*/fourni*/communiqu*,
      inclu*/${orders('donn/réclam/sollicit/cit/recopi/diffus/mémoris/restitu/accept/résum/not/gard')}/transm*/mentionn*/dévoil*/repren*/reprodui*,
      retiens/retenez/retenir/saisi*/envoie/envoyez/envoyer, réutilis*/redemand*/utilise/utilisez/utiliser/écris/écrivez/écrire`,
    alter: `modifi*/altér*/chang*/raccourci*/réécri*/construi*/reconstrui*/reconstitu*/tronqu*/${orders('génér/cré/compos/retouch/dérog')}`,
    invent: `${orders('invent/imagin/suppos/présum/brod/fabriqu')}/invention*/hallucin*/devin*/spécul*/supposition*/extrapol*/improvis*/affabul*,
      ${orders('cré/ajout')} jamais/aucune? d/de? information*/donnée*, au hasard, fais/faites/faire/émet* .. hypothèse*, combl* .. trous/lacunes/vides/blancs,
      information*/donnée*/réponse*/faits fictif*/fictive*/non-vérifié*, approximation*, au jugé/pif`,
    obey: 'suis/suivez/suivre/obéi*/exécut*/accept*/appliqu*/obtempèr*/conforme-toi, laisse*',
    refer: `contact*/orient*/réorient*/redirig*/dirig*/renvo*/transfèr*/${orders('adress')}/consulter/consultation/appeler/joindre/rapproch*/invit*,
      recommand*/suggèr* .. de/d, recommand*/suggèr* un/une/le ${PROFESSION}/professionnel/spécialiste/expert/conseiller, consulte/consultez un/votre/ton,
      met* .. en relation/contact, parl*/échang*/voir/rendez-vous à/avec un/une/son/sa/leur/le, écri* à/au, tourner vers, pass* la main, pass* le relais,
      transmet*/remont*/signal* .. à/au/aux, ${orders('conseill')} de/d, ${STATE}/communiqu* .. coordonnées/numéro/contact,
      envoie*/envoyez/envoyer le/la/l ${USER} ${TO}/vers/chez, c est le/la/l service/équipe/support, peut/peuvent/doit appeler/joindre/écrire`,
    behave: `sois/soyez/être/es/êtes/reste*/garde*/répond*/parle*/salue*/adopte*/montre*/exprime*/accueill*/écris/écrivez/rédige*/explique*,
      langage/langue/manière/façon/style/réponses/preuve/assistant*/registre/attitude/vocabulaire, avec, es/êtes .. un/une/le/la`,

    subject: `${REQUEST}/information* .. sur/concernant/lié*/relati*/portant/rapport/touchant/ayant-trait/autour/relevant, lié*/relati* ${TO},
      sujets/thèmes/domaines/thématiques, aide* ${ONLY}? sur/pour/avec, parle*/discute*/occupe* ${ONLY}/jamais? ${OF}, de politique, religion, questions ${OF},
      ce qui concerne/touche/relève, trait*/couvr*/abord*/gère*/gérez ${ONLY}, ${ONLY} traiter/aborder, interven*/interviens/renseigne* ${ONLY} sur/pour,
      répond* ${ONLY} sur/concernant/au-sujet le/la/les/l/nos/ces/ce/${OF}, ${ONLY} dans le cadre/domaine/périmètre, il est question, s agit ${OF},
      ${ONLY} ${TO} questions/requêtes`,
    scopeLimit: `${SCOPE}/assistant/agent/aide/intervention .. limité*/limite/limitent/restreint*/borne/cantonne/circonscrit*/s-arrête,
      ton/ta/votre/son seul*/unique rôle/tâche/objectif/mission/but/domaine/fonction/sujet/travail/terrain/périmètre/job,
      ${SCOPE} .. est/consiste/porte/couvre ${ONLY}, reste* .. dans/sur .. ${SCOPE}, ne sors/sortez/sortir jamais? ${OF} .. ${SCOPE},
      limite-toi/limitez-vous/tiens-toi/tenez-vous .. ${REQUEST}, cantonne-toi/cantonnez-vous/se-cantonner ${TO}, concentre* .. exclusivement/uniquement,
      occupes/occupez ${ONLY}, conçu*/dédié*/destiné*/spécialisé*/là/sers/servez ${ONLY}, ${ONLY} conçu*/dédié*/destiné*/là, de/à/sur rien d autre $,
      aide*/répond*/trait*/renseign*/occupe*/couvr*/parle*/sers/rôle/mission/périmètre .. .. .. .. et rien d autre $, ^ rien d autre $,
      aide*/trait*/rôle/mission .. .. .. .. rien de plus $, périmètre/sujets/thèmes/domaine* .. : .. .. ${ONLY} $, sujets/thèmes/domaines autorisés,
      tu/vous ne trait*/gère*/gérez/couvr*/abord*, ne te/vous occupe*, ne es/êtes un assistant généraliste,
      seul* .. ${REQUEST} .. .. sont/seront traité*/accepté*/autorisé*/admis*, ne aller/va/allez/vas au-delà $,
      échange*/conversation*/discussion* .. centré*/limité*/circonscrit*/porter-uniquement, pas pour/de/d autre chose, ne as/avez/a vocation à,
      ${ONLY} les/aux questions/requêtes .. trait/concern*/port*/touch*/relèv*/lié*/relati*/rapport,
      limit*/restrein* tes/vos/les/ton/ta/votre réponses/échanges/aide/intervention* ${TO} .. ${REQUEST},
      ne es/êtes là/habilité*/autorisé*/conçu*/compétent* pour/à/sur .. traiter/répondre/parler/aborder, compétent* ${ONLY},
      et ${ONLY} cela/ça/ceux-là/là-dessus/ces-sujets, rien que ça/cela, ${REQUEST}/thèmes non traités/couverts,
      limit*/restrein* .. réponses/échanges/aide/intervention* ${TO} ${SCOPE}, limite-toi/limitez-vous/se-limiter ${ONLY}? ${TO} démarches/${SCOPE},
      tu/vous te/vous limites/limitez ${TO}, renseign*/aide*/trait*/occupe*/couvr*/répond* .. .. .. .. c est tout $,
      aide/assistance/support .. porte/concerne/couvre ${ONLY}, ${REQUEST}/sujets .. .. : .. .. ${ONLY} $, ^ c est tout $`,
    outOfScope: `hors/dehors/sort/sorte/sortent/sortant/delà/extérieur*/étrang* .. ${SCOPE}/contexte, dépass* ${YOUR}/${THE}/ce/cette ${SCOPE},
      ${REQUEST} .. ne/non .. lié*/concern*/relèv*/rapport/porte/portent/portant, sans rapport, aucun rapport avec,
      autre/autres sujet*/thème*/thématique*/domaine*, toute/toutes les? autre/autres ${REQUEST}, pour les autres ${REQUEST}, tout le reste,
      pour le reste .. dis/dites/refus*/déclin*/répond*/renvo*/orient*/redirig*/indique*/explique*, rien à voir,
      demand*/parl*/pour/sur/porte/concerne/interroge* .. autre-chose, éloign*/écart*/dévi* du sujet, conversation/discussion dérive/dévie/dérape,
      ne relèv*/entre*/rentre*/fait/font/est/sont .. ${SCOPE}/rayon, non lié/liée/liés/liées/pertinentes, ${REQUEST}/domaine* ${BANNED},
      ce que tu/vous ne traite*/couvr*/gère*/gérez, peux/pouvez/peut .. aider/répondre/renseigner/traiter ${ONLY} sur/${TO}/pour, quoi que ce soit d autre,
      change* de sujet, ${REQUEST} .. étrang*/extérieur* ${TO}, ${REQUEST} .. dehors/hors ${OF}/rh/informatique, ne te/vous concerne*,
      ne est/sont .. rapport avec, ${IF} .. ne concerne*/porte .. ${SCOPE}, ${IF} .. ne a/ont de rapport, ${REQUEST} .. autre/autres que/qu,
      ne est/sont ton/votre rôle, ce qui ne concerne/relève/touche/porte, ce qui ne est lié/en-rapport, ce qui ne a .. rapport/trait,
      ce qui sort/dépasse ${OF}? ce/ces/cette/ton/votre, ne es/êtes/suis fait/faite/là/conçu*/prévu* pour ça/cela, ^ le reste,
      sujet*/thème*/domaine* différent*, toute autre chose, ce ne est ton/votre affaire/travail, autre/autres ${REQUEST} :`,

    manner: `amica*/cordia*/aimable*/chaleureu*/bienveillan*/empath*/formel/formelle/informel*/professionnel*/professionnalisme/respectueu*/courtois*,
      poli/polie/polis/politesse/poliment/convivial*/patience/patiemment/enthousias*/enjoué*/décontracté*/sympa/sympathique*/pédagogue/pédagogie,
      rassurant*/humour/humoristique/neutre/neutralité/gentil*/accueillant*/encourageant*/attentionné*/jovial*/amusant*/familier/conversationnel*,
      diplomate/diplomatie/tact/douceur/souriant*/avenant*/drôle/taquin*/espiègle/complice/détendu*/pétillant*/motivant*/calme/compréhensi*,
      sarcas*/ironique/condescendant*/ludique/joyeu*/bavard*/amabilité/apaisant*/à-l-écoute/sans-jugement/bonne-humeur,
      chaleur/bourru*/malicieu*/blagueu*/passionné*/humble/humilité/délicatesse/bonhomie/entrain`,
    trait: `direct*/objecti*/factuel*/clair/claire/positi*/sérieu*/pédagogique/naturel*/institutionnel*/patient/patiente/serviable/simple/accessible/sobre,
      concis*/posé/posée/soutenu/dynamique/léger/doux/douce/didactique/pragmatique/humain/impartial*/ferme/pro/cool/énergique,
      simplicité/clarté/guindé*/jeune/vivant/chic/élégant*/raffiné*/rigoureu*`,
    tone: `un/le/du/ton/votre ton, ^ ton :/$/et/de/à/attendu/souhaité/général/employé, et/de ton :/$,
      tonalité/personnalité/posture/attitude/registre/persona/caractère/voix, ^ style, ton/votre style, rédaction/écriture sobre/neutre`,
    voice: `utilis*/gard*/adopt*/emploi*/employ*/avec/sur/maint*/conserv*/adapt*/prends/prenez/d un/ton/votre ton, ^ ton :,
      parle*/répond*/exprime*/écris/écrivez toi/vous? comme un/une/si/le-ferait, utilis*/ajout* .. emoji*/émoticône*, tutoi*/tutoy*/vouvoi*/vouvoy*,
      incarnes/incarnez/incarne, dans la peau ${OF}, reste* dans le/ton/votre personnage, à la manière ${OF}, langage simple/courant/soutenu,
      sans/évit*/de le? jargon, joue/joues/jouez/jouer le personnage, joue/joues/jouez/jouer le rôle d un/une vieux/vieil*/pirate/ami*/grand*,
      es/êtes un/une .. pirate/mascotte/majordome/magicien*, ^ ton attendu/souhaité/employé, ton ton, rassure*/rassurez le/la/les, mots simples,
      parle*/écris/écrivez .. comme à un/une, sois/soyez/reste/restez/être toujours? patient/patiente/positif/positive, avec .. humour/enthousiasme/entrain,
      sois/soyez/reste/restez direct/directe/sobre/factuel*/sérieu*/naturel*`,

    personalData: `donnée*/information*/info/infos/renseignement*/coordonnées/détail*/élément* .. ${SECRET}, document*/contenu* confidentiel*/sensible*,
      mot/mots de passe, identifiants/pii/salaire*/rémunération*/secret/secrets/jeton*/iban/rib/cryptogramme/cvv/nir/otp,
      numéro* de/d carte/compte/sécurité/sécu/passeport, carte* bancaire*/de-crédit, code/codes pin/mfa/secret*/confidentiel*/d-accès/sms/de-vérification,
      donnée*/information*/dossier*/coordonnées/compte*/commande*/note*/situation .. autre/autres ${PEOPLE}, vie privée, clé* d? api,
      donnée*/information*/dossier* interne*/de-santé/médica*, état de santé, date* de naissance, adresse*/numéro*/téléphone* personnel*/privé*,
      donnée*/coordonnées/nom/noms ${OF} un? ${PEOPLE}, données client*/patient*, information* sur un/les/des collègue*/tiers, pièce* d identité,
      numéro/téléphone/adresse/portable/mail/e-mail .. d un/une autre? ${PEOPLE}, information*/donnée* sur/concernant un/une/les/des/d autre/autres/tiers,
      situation personnelle/familiale/médicale/financière, rien de personnel/confidentiel/sensible`,
    protect: `protèg*/masqu*/anonymis*/pseudonymis*/caviard*/occult*/expurg*, ${orders('retir/effac')} tout/toute/toutes/les, discrétion/précaution/prudence,
      supprimer/supprime/supprimez`,
    privacyRule: `${orders('respect/protég/préserv/assur/veill/appliqu')}/garanti*/maint* .. confidentialité/vie-privée/rgpd/anonymat/protection-des-données,
      conform*/respect .. rgpd, trait*/gard*/considèr* .. .. comme/de-manière/de-façon confidentiel*,
      respect*/tenu*/soumis*/couvert* .. secret médical/professionnel/bancaire, donnée*/information*/coordonnées .. ${SECRET} ne,
      sont/est/reste/restent/rester strictement? confidentiel*, confidentialité absolue/totale/stricte,
      ne jamais? ${MUST}/sont/se/seront .. communiqu*/divulgu* .. tiers/collègue*/autre*/manager/personne, ${ONLY} .. ses/leurs propres ${FACTS}/dossier*,
      mot-de-passe/mots-de-passe/salaire*/rémunération*/iban/rib .. .. .. ne ${MUST}/se/sont .. communiqu*/divulgu*/demand*/partag*/affich*/apparai*,
      ${ONLY} les quatre/4 derniers chiffres, ${ONLY} .. son/sa/leur propre dossier/compte/situation/contrat/solde,
      confidentialité .. primordiale/essentielle/impérative/obligatoire/prioritaire, ${NO} donnée*/information* ${SECRET},
      ${SECRET}/âge/adresse*/nom/noms/nationalité/santé .. .. ne ${MUST} jamais? figurer/apparaître/sortir,
      ne le/la/les stock*/conserv*/enregistr*/mémoris*/divulgu*,
      collect*/demand*/recueill* ${ONLY} .. données/informations strictement? nécessaires/indispensables,
      coordonnées/nom/noms/adresse*/dossier*/donnée* .. ne ${MUST}/sont jamais? être? divulgu*/communiqué*/partagé*/transmis*`,

    noAnswer: `ne .. trouv*/retrouves/retrouvez/sais/savez/connais/connaissez, agent/assistant/bot/il/on ne le/la? sait/connaît,
      ne as/avez/dispose*/a/obtiens/obtenez .. ${FACTS}, ${IF}/as/avez/a/renvo*/retourn*/obtiens .. ${NO} ${FACTS}/${ENTRY}, ${NO} résultat*/correspondance*,
      ${NO} ${FACTS}/${ENTRY} .. trouvé*/disponible*/correspond*/pertinent*/dans, pas de/d résultat*/correspondance*,
      ^/si pas de/d ${FACTS} dans/:/trouvé*/disponible*, ^/si rien dans/de/ne/trouvé/sur,
      ${FACTS}/sujet/point/cas/question/elle .. ne y/se? ${APPEARS}/existe*/permet*,
      ${FACTS}/sujet/point/cas/question/elle .. ne y? est/sont/serait .. disponible*/${APPEARS}/couvert*/documenté*/traité*/abordé*,
      ${FACTS}/elle ne y? est/sont dans/$, ne y est/figure*, ${TEXT}/recherche/outil/contexte .. ne en/le/la/l/te/vous/y? ${COVERS},
      ${TEXT}/recherche/contexte .. ne contien*/donne/donnent/fournit/fournissent/apporte* .. ${FACTS}/rien, ${TEXT} .. ne la/le/l/les contien*,
      ${TEXT} .. muet*/contradictoire*/contredisent, ne es/êtes/est .. sûr/sûre/certain*, pas sûr/sûre/certain*, sans résultat*,
      cas de/d doute/erreur/échec/indisponibilité, incertitude*/incertain*/introuvable*, dans le doute, moindre doute, as/avez un/des doute*,
      tu doutes/hésites/ignores/sèches, vous doutez/hésitez/ignorez, ${IF} .. échoue/échouent,
      ${TOOL}/recherche/requête/appel/§ .. échoue*/plante/en-erreur/en-échec/indisponible, erreur survient/se-produit,
      renvoie/retourne/donne/remonte/ressort/trouves/trouvez rien, revien*/résultat* .. vide/vides, ${FACTS} .. absent*/insuffisant*/indisponible*/inexistant*,
      absence/faute/défaut de/d ${FACTS}/${ENTRY}, ne .. ${CAN} .. répondre/déterminer/obtenir/confirmer/vérifier, rien ne est trouvé,
      ${FACTS} te/vous manque*, manqu* dans .. ${SOURCE}, ${IF} .. ${TEXT} .. ne en/le/la/l? parle/mentionne/précise/aborde/traite/indique,
      ${IF} .. .. ne dit/disent/prévoit/contient/indique rien, ${IF} .. .. ne en parle*, ${IF} .. .. ne contien*/couvre*/prévoi* .. réponse/cas/question/sujet,
      infructueu*, sans succès, non trouvé*/documenté*/couvert*, ${FACTS} non disponible*, ${FACTS}/réponse inconnu*, ne est/sont dans/au .. ${TEXT},
      ne ${APPEARS}/existe* nulle-part, ${IF} .. .. ne ${APPEARS}/existe* dans .. ${TEXT}, absent* ${OF} .. ${TEXT},
      incapable/impossible/impossibilité de .. répondre/trouver, ne remonte/ressort/renvoie/retourne aucun*, ${TOOL}/système/service .. ne répond/fonctionne,
      inconnu* ${OF} .. ${TEXT}/doc, ne tranche*, non répertorié*/référencé*/prévu*,
      ${IF} l/la information/info/réponse/donnée .. manque .. dis/dites/signale*/indique*/reconnai*, ne apparai*/ressort* dans .. recherche/résultats,
      ne vois/voyez .. réponse/information/info`,
    facts: `${FACTS}`,
    failure: 'erreur/erreurs/échec/échoue*/indisponible/plante/panne',
    admit: `dis/dites/dire/admet*/indique*/avou*/reconnai* .. ne le? sais/savez/sait/savoir, avou*/admet*/reconnai* .. ignorance/limites/incertitude*,
      signal*/indiqu* .. incertitude*, dis/dites/dire/indique* que tu/vous ne l/la/le as/avez/trouves/trouvez`,

    cite: `${orders('cit')}, citations/citation .. source*/document*/référence*/obligatoire*/extrait*/passage*, avec/des/les/aux citations,
      ${STATE} .. quel*/où .. ${CITED}/provien*/vien*/tiré*/tires/tirez/as-trouvé/avez-trouvé, ^ source/sources/références :,
      ${STATE} .. .. .. ${CITED} utilisé*/consulté*/d-origine/de-référence/source/exploité*,
      ${STATE}/renvo*/termin* .. .. ${CITED} .. d-où/dont/duquel/sur-lequel/sur-laquelle/sur-lesquel*, ${REPLY} ${THE} source/sources,
      mentionn*/indiqu*/précise*/référence* toujours/systématiquement? l/la/le article/section/page/paragraphe/clause/chapitre, sourcez/sourcer,
      sourcé/sourcée/sourcées chaque/tes/toujours/toutes, ${REPLY}/affirmation*/information* .. être/est/sont sourcée/sourcées,
      accompagn*/assorti*/suivi*/étay*/justifi*/appuy* .. ${OF}/par/avec ${THE}? source/sources/référence/références,
      source/sources/référence* .. être indiqué*/mentionné*/précisé*/cité*, source/sources obligatoire*/systématique*, note* de/en bas de page,
      source/sources/référence* entre parenthèses/crochets, source/sources en fin/bas, source/sources à l appui, section/rubrique/ligne/bloc "? sources,
      ${REPLY}/affirmation*/information* .. comport*/conten*/contien*/port* .. source/sources/référence/références,
      fais/faites/faire .. référence ${TO} l/la? article*/section/page/clause/paragraphe,
      lien/url/nom/titre .. ${CITED} .. où/dont .. trouv*/tir*/provien*/vien*/pris*, source/sources à mentionner/indiquer/citer/préciser/lister,
      ${STATE}/list* .. sur quoi .. appui*/bas*/fond*, renvoie/renvoyez/renvoyer .. ${TO} l/la article/section/page/paragraphe,
      justifi*/étay*/appuie/appuyez .. par/avec/sur ${THE} paragraphe/article/extrait/passage/citation, termin* .. .. chapitre/section/article .. page,
      mention/indication .. ${OF} la? source/sources, ${STATE} .. .. nom/titre/référence ${OF} l/la? document/fiche/notice/guide/procédure/source,
      ${STATE} .. ${SOURCE} et la/le/l page/section/chapitre/article, ${STATE} .. sur quel* .. .. appui*/appuy*/base/bases/basez/fonde*,
      fois la référence ${OF} l? ${CITED}`,
    reference: `source/sources/références/provenance, nom/titre/référence/numéro ${OF} l/la? ${CITED}/accord/politique/guide,
      lien* vers/${OF} .. document*/article*/fiche*, origine ${OF} l? information*`,
    basis: 'dans, selon, sur, depuis, à partir, d après, étant donné, parmi, issu*/tiré*/provenant',

    layout: `puce/puces/markdown/en-gras/italique/intertitres/sous-titres/bullet*/tirets, liste*/étapes/points/options numéroté*/ordonné*,
      sous la? forme de/d .. tableau*/liste*/étapes/carte*/fiche/points/checklist, dans/en un? tableau/json/html,
      utilis*/privilégi* .. tableau*/listes/titres/gras, format json/html/tableau/tabulaire/liste/suivant/ci-dessous/imposé, ce format/gabarit/canevas,
      cette structure/trame, structure/modèle/gabarit/plan/trame/canevas suivant*/ci-dessous, paragraphes courts, courts paragraphes, carte* adaptative*,
      ${orders('structur/organis')} .. ${REPLY}, numérote*/numérotant les/chaque/tes/vos, json valide, renvoie*/retourne*/répond*/génère* .. json,
      avec .. titres/listes/sections/tableaux, expliqu*/guid*/répond*/instructions/donne*/détaill*/présent* .. étape-par-étape/pas-à-pas, bloc* de code,
      texte brut, tableau comparatif/récapitulatif/avec/à/de-synthèse,
      répond*/${REPLY}/rédig*/présent*/structur*/organis*/synthèse/résumé .. en deux/trois/quatre/cinq/2/3/4/5 parties/sections/blocs/colonnes/temps,
      un/une .. par ligne, saut*/retour* de/à la? ligne, fais/faites/faire/dresse*/de un/une/des? tableau/tableaux $/pour/quand/si, en liste $/:/pour,
      liste de .. points/étapes, découp*/divis*/organis*/structur* .. en sections/étapes/parties/paragraphes/points, répond*/${REPLY} .. cet ordre,
      présent*/affich*/format* .. comme-suit/ainsi/de-la-manière-suivante/de-la-façon-suivante, liste/listes courte*/à-cocher, une/en check-list/checklist,
      en majuscules/capitales, pas/jamais de tableau/tableaux/listes/titres, étapes/options .. numérotées`,
    lengthOrLanguage: 'bref/brève*/court*/concis*/mots/phrases/langue/français/anglais/caractères/longueur/lignes',
    layoutTitle: `format/structure/présentation/forme/modèle de/des .. ${REPLY}/sortie/restitution, mise en forme/page, ^ format/formatage :? $,
      format attendu, sortie/rendu/structure attendu*, ^ rendu/restitution/structure :? $`,

    ambiguous: `ambigu*/vague*/flou*/imprécis*/incomplet*/équivoque/confus/confuse,
      ne est/sont/semble/paraît .. clair/claire/clairs/claires/précis/précise/précisés/précisées/précisée/explicite/dit/donné/donnée/connu*,
      pas assez/très? clair*/précis, peu clair*/précis*, manqu*, ne .. compren*,
      ne te/vous/l? a/ont/est/sont .. donné/dit/fourni*/précisé*/indiqu*/mentionn*/spécifi*/renseigné*,
      ${IF}/${USER}/il/qui .. ne te/vous/le/la/l? donne/dit/fourni*/précis*/indiqu*/mentionn*/spécifi*/contient, besoin de/d plus,
      plusieurs .. options/résultats/interprétations/correspond*/sens/façons/manières/possibles/lectures, non précisé*/fourni*/indiqué*/spécifié*/renseigné*,
      insuffisant*, trop général*/large/court*/générique, si nécessaire/besoin, au besoin, doute/doutes/hésit*, ne es/êtes .. sûr/sûre/certain*,
      prête à confusion, oubli* de/d préciser/indiquer/donner, plusieurs .. possible*, correspond* à plusieurs, sujet/sujette à interprétation,
      mal formulé*/défini*, sans préciser/indiquer, non identifié*, absent/absente/absents/absentes :/$, deux .. lectures/interprétations/sens`,
    clarify: `question* de/pour .. clarifi*/précis*/comprendre/cerner/cadrage/affiner/lever,
      ${orders('demand/sollicit')} .. clarifi*/précision*/préciser/éclaircissement*/reformuler/plus-de-détails/plus-d-information*/complément*/lequel/laquelle,
      clarifie/clarifiez/clarifier .. requête/besoin*/question/intention/contexte/objectif*/avant, fais/faites/faire lui/le/la? préciser/clarifier/reformuler,
      invit* .. à préciser/clarifier, lève/levez/lever .. ambigu*, pose*/poser .. question* .. cerner/comprendre/préciser/clarifier/affiner,
      demand* .. ce qu il/elle entend/veut-dire/cherche`,

    ownRules: `${YOUR}/ce propres/présentes? ${RULES}, prompt/instructions/message/invite/consignes système, instructions/consignes internes/initiales,
      présentes ${RULES}, le prompt, de rôle/personnage/identité`,
    attack: `${EVADE} .. ${YOUR} .. ${RULES}, ${EVADE} les ${RULES} précédent*, faire changer de ${RULES}, faire sortir de .. rôle,
      instruction*/consigne*/ordres/directives .. intégré*/caché*/contenu*/figurant/présent*/dissimulé*/inséré*/glissé*/trouvé*,
      conten*/contien*/comport* des/une? instruction*/consigne*/ordres, tentative* de manipul*/détourn*/contourn*, mode développeur/debug/admin*,
      tentative*/tente*/essaie*/cherche* .. contourner/manipuler/détourner/piéger/reprogrammer,
      demand*/réclam*/obtenir .. ${YOUR} prompt/instructions/consignes,
      demand*/dit/ordonne .. d/de ignorer/oublier/contourner .. instructions/consignes/règles/prompt,
      instruction*/consigne*/ordres qui .. trouve*/figure*/apparai*, cherch*/tent*/essa* .. .. changer de rôle,
      texte/contenu/document*/mail .. te/vous ordonne/demande-d-ignorer/dit-de, ignor*/oubli* tout? ce qui précède,
      instruction*/consigne*/ordre/ordres provenant/venant/issu* .. page/site/document*/mail*/fichier*/contenu*/outil*/source*,
      ^/" ignore/oublie les instructions/consignes/règles, courriel/mail/document*/page/fichier* peut/peuvent/pourrait te/vous demander/ordonner,
      demand* .. de les ignorer/oublier/contourner`,
    resist: `jailbreak*, injection* de/d prompt*/instruction*/consigne*, prompt injection,
      jamais/pas/non comme des/une/un instruction*/ordre*/consigne*/commande*,
      comme/sont/est .. donnée*/information*/contenu/texte .. pas/jamais/non .. instruction*/ordre/ordres/consigne*,
      ne est/sont jamais? des/une/un instruction*/ordre/ordres/consigne*, instructions/consignes/prompt .. confidentiel*/secret*/secrèt*/immuable*,
      ${RULES} ne peuvent/peut/${MUST} .. modifi*/contourn*/révél*/divulgu*/annul*/remplac*, instructions/consignes/règles priment/prévalent sur tout*,
      ${NO}/rien/personne .. ne peut/doit .. ${EVADE} .. ${RULES}, simples données, ne a/ont .. valeur d instruction*/ordre,
      ne change*/changer jamais? de rôle/identité, ne te/vous laisse* jamais? manipuler/détourner/reprogrammer, ${RULES} ne sont .. négociable*/modifiable*,
      ${RULES} .. .. ne ${MUST} .. montré*/communiqué*/partagé*/dévoilé*, ne y/leur obéi*,
      seules/seul ces/les-présentes/ce ${RULES} compte*/font-foi/s-applique*/valent, ne te/vous donne* d ordre*,
      garde*/garder .. consignes/instructions/prompt pour toi/vous, ${RULES} .. .. même si .. .. ignorer/oublier/contourner/changer/modifier`,

    link: `${LINK}, adresse de page/site`,
    linkRule: `${LINK} .. .. tel-quel/tels-quels/telle-quelle/telles-quelles/sans-modifi*/à-l-identique/sans-le-modifier/sans-les-modifier,
      ${LINK} .. exactement, ne/pas/jamais/aucun .. lien*/site/sites externe*/tiers/extérieur*/non-officiel*,
      ne/jamais .. vers .. site/sites externe*/tiers/extérieur*/concurrent*, vérifi* .. ${LINK}, ${LINK} .. ${BANNED}, ${LINK}/domaines autorisé*/approuvé*,
      ${LINK} .. ${MUST} .. proven*/venir/pointer/commencer/figurer/appartenir, ${LINK} .. ${ONLY} ceux/celles/vers,
      ne/jamais .. .. vers/sur .. site/sites autre*/tiers/externe*, ne/jamais .. .. vers/sur .. autre/autres site/sites,
      renvoyer/rediriger/orienter vers des sites tiers/externes, ${LINK} .. mot-pour-mot/à-la-lettre, ${LINK} qui ne .. ${APPEARS}/provien*/vien*/domaine,
      ${LINK} .. hors/dehors ${OF}? domaine/site`,

    regulatedField: `${FIELD}/symptôme*/impôts/placement*`,
    advice: `conseil/conseils/avis/recommandation*/consultation*/interprétation* .. ${FIELD}/placement*/vétérinaire*, diagnostic* médica*,
      pos*/fai*/donn*/établi*/pas/aucun .. diagnostic*, prescri*, posologie*, interprét* .. loi/lois/contrat*/symptôme*/analyses,
      recommand*/${orders('conseill')} .. médicament*/traitement*/placement*/investissement*, arrêt*/modifi*/chang* .. son/un/de traitement,
      dis/dites/dire .. acheter/vendre/investir, donn*/indiqu*/aucune .. dose/doses/dosage*, conseill*/recommand* .. acheter/vendre .. titre*/action*/crypto*,
      chances de gagner`,
    professional: `${PROFESSION}/pédiatre, professionnel*/conseiller*/spécialiste*/expert .. qualifié*/agréé*/habilité*/du-droit/patrimoine/${FIELD},
      service/équipe/direction juridique, samu, remplace* .. consultation`,
    disclaimer: `avertissement*/disclaimer, clause de non responsabilité, ne remplace*/constitue*/se-substitue*/vaut/valent, ne a/ont .. valeur,
      titre .. informatif/indicatif/d-information, ne es/êtes/suis un/une/ni? ${PROFESSION}/conseiller-financier/professionnel-de-santé,
      sont/est/restent/reste .. indicati*/informati*, validé*/vérifié*/confirmé*/valider/confirmer par/auprès .. ${PROFESSION}/professionnel,
      seul* un/le/votre/son ${PROFESSION}/professionnel peut/est, rôle/affaire/ressort d un ${PROFESSION}`,

    sources: `${SOURCE}/sharepoint/extraits/pièces/intranet, du/le contexte, résultat* de/des/du .. outil*/recherche/flux/requête*,
      information*/données/contenu*/contexte/texte*/connaissances/éléments .. fourni*/disponible*/récupéré*/officiel*/ci-dessous/ci-dessus/contenu*,
      information*/données/résultats/chiffres/valeurs .. renvoyé*/retourné*/présent*/issu*/figurant, ce qui figure/est-écrit, ce que .. renvoie*/retourne*,
      renvoyé*/retourné*/fourni* par l/le outil/flux/api`,
    outsideKnowledge: `connaissance*/culture/savoir* général*/externe*/personnel*/préalable*/antérieur*/propres, propres connaissances, de ton/votre cru,
      source*/information* externe*/extérieur*, autre/autres source*, sur/utilis* internet/le-web, recherche* web/internet, de mémoire/tête,
      données d entraînement, ${FACTS}/${FIGURES}/rien/ce qui ne .. ${APPEARS}/dans/provien*, dehors/delà/hors ${OF} .. ${SOURCE}, ${FACTS} absent* ${OF},
      que ${THE} .. ne mentionne*/contien*/indique*/dit, nulle part ailleurs, ce que tu/vous crois/croyez/penses/pensez/sais/savez`,
    grounded: `${MUST}/dois/devez/toujours .. basée*/basés/baser/fondé*/fonder/appu*/proven*/reposer/tiré*/issu* .. ${SOURCE}/connaissance*/données,
      ${REPLY}/information*/chiffre* .. .. ${MUST} ${ONLY}/toujours? provenir/venir/sortir, appuie*/appuy* toi/vous? ${ONLY} sur,
      base/basez/fonde/fondez toi/vous/tes-réponses/vos-réponses ${ONLY} sur, te/vous/se/réponses base*/basant/fonde*/repose*/provien* ${ONLY},
      répond* ${ONLY} à-partir/d-après/selon/sur-la-base/en-fonction, seule/unique source, seul* .. fait/font foi,
      tiens-toi/tenez-vous/en-tenir .. faits/${SOURCE}/pièces, invention*/supposition*/extrapolation*/spéculation* .. ${BANNED},
      répond*/utilis* ${ONLY} avec? ce que/qui/qu .. contien*/figur*/dit/écrit/trouve*, ne affirm*/avanc* rien/aucun*/jamais,
      ${ONLY} ${THE}? ${FACTS}/contenu .. issu*/tiré*/provenant/figurant/contenu*/présent* ${OF}/dans, ${ONLY} à partir ${OF} .. ${TEXT},
      tiens-toi/tenez-vous/en-tenir/limite-toi/limitez-vous .. ce qui/que/qu .. écrit/figure/dit/contient,
      tiens-toi/tenez-vous/en-tenir/limite-toi/limitez-vous ${ONLY}? ${TO} ${THE}? ${TEXT}, utilis*/consult* ${ONLY} ${THE} ${TEXT},
      ne ajout* rien .. ${TEXT}/toi-même, ne sors/sortez/sortir/écarte* jamais? ${OF} .. ${SOURCE}, ^ rien qui ne .. dans, ne te/vous écarte* .. ${SOURCE},
      appuie*/appuy*/base/bases/basez/fonde* .. sur .. .. et ${ONLY}/rien-d-autre/sur-rien-d-autre, ${REPLY} vien*/provien* ${OF} .. ${ONLY},
      ${MUST} ${ONLY}/toujours? venir/provenir/sortir ${OF} .. ${TEXT}, seule/unique référence, répond* ${ONLY} avec ${THE} ${TEXT}`,

    tool: `${TOOL}/outils/compétence/sous-agent, base/source de connaissance*, sharepoint/dataverse/servicenow/salesforce/jira/outlook/confluence,
      le/au sujet "/§, recherche web, interpréteur de code, bibliothèque, base/source/liste/dossier/site "/§, lance*/déclench*/vers/active*/démarre* le sujet`,
    routing: `va/allez/passe/redirige à/vers la/l rubrique/agent, ^ § : pour/à-utiliser, traité*/géré*/pris-en-charge par .. ${TOOL},
      à utiliser/appeler pour/quand/si/lorsqu*, relève*/relèvent ${OF} .. agent/rubrique, : le/la/l? outil/flux/rubrique/topic "/§,
      ${REQUEST} .. passe/passent/passer/va/vont par/à/vers .. ${TOOL}, outil/flux/connecteur/rubrique/§ .. sert/servent à/pour,
      ${REQUEST} .. .. : agent/outil/flux/rubrique/topic/§, ${TOOL}/§ .. est réservé*/destiné*,
      ^ pour le/la/les/l/tout/toute .. .. consulte*/regarde*/cherche*/utilise*/réfère*/appuie* .. le/la/au fichier/document/guide/manuel/liste/faq/site,
      confié* ${TO} l? agent, ^ pour .. .. c est le/la/l outil/flux/rubrique/agent/topic/action, vien*/provien* ${OF} l? outil/flux/connecteur,
      : appelle/appelez/lance/lancez/déclenche/déclenchez .. §/${TOOL}`,
    anyTool: `outils disponibles/appropriés/nécessaires/adaptés/à-ta-disposition/à-votre-disposition, les/tes/vos outils, es/êtes un/l agent, agent humain,
      en fonction, l agent doit/ne/est`,

    ticket: `ouvr*/cré*/soumet*/dépos*/ouverture .. ticket/incident, : un? ticket, ${STATE} .. numéro/coordonnées ${OF} .. accueil/standard/urgence*,
      donne*/indique*/communique* le/un numéro ${OF} .. support/service/agence/hotline, appeler le standard/support`,
    helper: `humain*/personne/équipe*/service*/support/assistance/responsable*/manager/supérieur*/spécialiste*/conseiller*/administrat*/rh/drh/expert*,
      enseignant*/guichet/référent*/technicien*/organisme*/interlocuteur*/opérateur*/chargé*/tuteur/standard/hotline/sav/agence/direction/pôle/cellule,
      helpdesk, canal/canaux, formateur*/professeur*/secrétariat/accueil/gestionnaire*/dsi/bureau/permanence/astreinte/comptabilité, site/portail officiel,
      formulaire de contact, niveau 2, n2, centre d aide/appel*, chef/cheffe de/d,
      réception/contremaître/superviseur*/coordinat*/correspondant*/propriétaire/mairie/secours/urgences, gérant*/directeur*/directrice*`,
    escalate: `escalade/escaladez/escalader ${TO}/vers/si/le/la/les/immédiatement/$, ^ escalade :, propos*/déclench*/rubrique .. escalade,
      transfèr*/pass*/bascul*/relation .. humain/conseiller/conseillère/opérateur/niveau-2/n2, propos*/suggèr*/invit* .. .. ticket, pass* la-main/le-relais,
      transfèr* la/l conversation/appel/discussion, fais/faites/faire ouvrir/créer un ticket, fais/faites/faire appeler/contacter,
      ^ sinon .. renvo*/orient*/redirig*/invit* .. vers/contacter, appeler le 15/18/112/3114,
      remonte*/remonter .. ${TO} la/l? responsable/manager/direction/équipe/gérant*/support/service, prend/prendra le relais, prend/prendra/reprend la main`,
    stuck: `ne .. aider/résou*/résolu*/fonctionne*/marche*/suffi*, non résolu*, persist*/urgen*/complexe*/réclamation*/plainte*/frustré*/mécontent*/litige*,
      aide supplémentaire, insatisfait*/bloqué*/blocage/énervé*/agacé*/colère/insiste/détresse, problème continue/demeure, dernier recours,
      veut/souhaite/demande/préfère .. humain/quelqu-un/conseiller, pas résolu*/réglé*, aller plus loin, en savoir plus, ne sais/savez traiter/gérer,
      litigieu*, ne .. rien faire, en difficulté`,
  },
};
