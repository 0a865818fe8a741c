import type { Lexicon } from '../lexicon.js';

export const fr: Lexicon = {
  words: {
    grammar: `le la les l un une des du de d ce cet cette ces c ceci à au aux en dans sur avec sans par pour via et ou que
      qu qui quel quelle dont comme comment se s son sa ses leur leurs votre vos je j il elle vous y est sont être
      a ont peut peuvent doit ne n not/pas plus très autre autres ici celles ci my/mon/ma/mes`,
    condition: 'quand lorsque lorsqu si this-tool/cet-outil',
    filler: `aide aider assister gérer gère gestion traiter traitement fournir fournit proposer permet permettre utiliser
      utilisation veut veux souhaite besoin pose répondre répond exécuter effectuer faire fait appeler processus démarrer
      sert contient concernant lié relatif spécifique spécifié existant actuel sélectionné disponible général généraux
      générique divers simple principal chose saisir décrire partir veillez choisir correspondre remplir via`,
    self: 'rubrique sujet outil agent bot assistant action opération flux connecteur composant fonction serveur',
    user: 'utilisateur/utilisatrice/personne',
    request: 'demande question/requête',
    placeholder:
      'sans-titre sans-nom test essai nouveau nouvelle copie temporaire brouillon exemple défaut personnalisé leçon compléter définir description',
    value:
      'donnée information détail entrée sortie résultat réponse valeur variable paramètre texte chaîne nombre numéro objet contenu',
    read: 'obtenir/obtient/récupérer/afficher/montrer/voir/lister/liste/répertorier/lire/lit/rechercher/chercher/trouver/consulter/vérifier/renvoie/connaître',
    action: `créer/création/ajouter/ouvrir/ouvre/soumettre/insérer/générer modifier/changer/mettre/met/mise delete/supprimer/effacer
      annuler/annulation fermer/clôturer envoyer/envoie/envoi/publier réinitialiser/réinitialisation réserver/planifier
      approuver refuser/rejeter charger télécharger déplacer enregistrer`,
    field: `finance rh/ressources-humaines informatique vente juridique administration support/assistance entreprise produit
      service politique sécurité rapport analyse menu accueil option problème compte étape scénario partie exercice`,
    plumbing: `tout/tous/toutes/chaque ligne colonne table/tableau enregistrement/enregistrements élément/éléments champ fichier dossier document/documents
      bibliothèque chemin identifiant/identificateur nom clé propriété métadonnées type état/statut/suivre/suivi lien pièce jointe
      courrier/courriel électronique boîte message canal conversation équipe carte calendrier événement/événements réunion contact
      profil groupe tâche feuille classeur modèle base procédure stockée environnement organisation accès distant filtre
      à-jour approbation votre-compte terme dynamique correspondent`,
    subject: `de-passe oublié/perdu ticket/incident congé/vacances/absence commande/achat livraison/expédition/colis facture
      remboursement frais/dépense prix/tarif/coût paiement salaire/paie employé/salarié/collaborateur client fournisseur
      rendez-vous/réservation horaire solde tva rib`,
  },
  vague: {
    machinery: `module logique noyau moteur base principal commun étape phase bloc boucle branche variante version mode
      processus routine auxiliaire général`,
    activity: `analyse/analyser calcul/calculer évaluation/évaluer validation/valider vérification contrôle
      traitement/traiter classification formatage extraction préparation optimisation décision
      confirmation/confirmer sélection configuration planification suivi explorer routage`,
    wide: `client employé/salarié étudiant/élève patient invité partenaire fournisseur citoyen communauté équipe
      matériel logiciel réseau système projet programme stratégie objectif risque qualité règle norme culture
      performance développement communication idée conseil solution résumé ressource démarche formation santé
      voyage transport logement argent production commercial suivant suite oui non`,
  },
  endings: /(?:ees?|e[rz]|ent|es?|s|x)$/,
  copy: /^copie d[eu'] ?|[-–(_] ?(?:copie|copier)[ \d()]{0,6}$/,
  stub: /(?:requetes|questions|demandes) (?:comme celles-ci|telles que celles-ci|de ce type|suivantes)/,
  exclusion:
    /\b(?:ne pas (?:l')?utiliser|n'utilise[zr]? pas|pas pour|ne (?:traite|couvre|concerne) pas|plutot|sauf|a la place)\b/,
  sentences: {
    examples: 'Utilisez cette rubrique pour des demandes comme {}.',
    occasion: "À utiliser quand la demande de l'utilisateur porte sur {}.",
    needs: 'Informations nécessaires : {}.',
    answers: "La réponse de l'utilisateur à {}",
    purpose: ' pour la tâche {}. Format : <format>. Exemple : <valeur>.',
    blanks: { task: 'Son action', data: 'quelles données', subject: 'quel sujet' },
  },
};
