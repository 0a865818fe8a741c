import type { Lexicon } from '../lexicon.js';

export const nl: Lexicon = {
  words: {
    grammar: `de het een dit deze dat die van voor met zonder in op aan bij uit naar over om te door via en of wat welke hoe
      where/waar er hij zij ze ik je u zijn haar hun jouw uw is wordt worden heeft hebben kan kunnen kunt moet not/niet/geen meer
      andere hier nog zoals hiermee af toe my/mijn`,
    condition: 'wanneer als indien zodra this-tool/deze-tool',
    filler: `hulp helpen ondersteunen behandelen afhandelen beheren beheer bieden geeft geven gebruiken gebruik wil willen
      nodig vraagt beantwoorden uitvoeren voert uitgevoerd doen doet aanroepen verwerken proces starten dient bevat bepaald
      specifiek opgegeven bestaand huidig geselecteerd beschikbaar algemeen algemene diverse overig eenvoudig hoofd ding
      iets invoeren ingevoerd beschrijven zorg kiezen gaat betreft overeenkomen`,
    self: 'onderwerp hulpmiddel hulpprogramma agent bot assistent actie bewerking stroom onderdeel functie',
    user: 'gebruiker/iemand/persoon',
    request: 'verzoek/aanvraag vraag/vragen',
    placeholder:
      'naamloos zonder-titel test nieuw kopie tijdelijk concept voorbeeld standaard aangepast les volgt invullen description/beschrijving/omschrijving',
    value:
      'gegevens informatie detail invoer uitvoer resultaat resultaten antwoord waarde variabele parameter tekst tekenreeks getal nummer inhoud',
    read: 'ophalen/haalt/opgehaald/tonen/toont/weergeven/bekijken/lijst/lezen/leest/zoeken/vinden/controleren/controle/opvragen/weten',
    action: `maken/maakt/gemaakt/aanmaken/toevoegen/voegt/toegevoegd/openen/indienen/aanvragen/genereren
      bijwerken/bijgewerkt/wijzigen/aanpassen/veranderen delete/verwijderen/verwijderd/wissen annuleren/annuleert sluiten
      verzenden/verzonden/versturen/verstuurt/sturen/stuurt/plaatsen resetten/herstellen/herstelt boeken/reserveren/plannen
      goedkeuren afwijzen uploaden downloaden verplaatsen opslaan`,
    field: `financiën personeelszaken techniek verkoop juridisch administratie ondersteuning bedrijf product dienst beleid
      beveiliging rapport analyse menu optie instellingen probleem stap deel fase oefening`,
    plumbing: `alle/elke/iedere rij kolom tabel veld bestand map mappen document bibliotheek pad naam sleutel eigenschap
      metagegevens status/volgen koppeling bijlage postvak bericht e-mailbericht kanaal kaart agenda gebeurtenis vergadering contactpersoon
      profiel groep taak taken werkblad werkmap sjabloon opgeslagen omgeving organisatie toegang extern datum goedkeuring
      zoekterm gebruikersprofiel`,
    subject: `wachtwoord vergeten/kwijt ticket/melding/incident verlof/vakantie/afwezigheid bestelling/order/aankoop
      levering/bezorging/verzending/pakket factuur/facturen terugbetaling declaratie prijs/kosten betaling salaris/loon
      medewerker/werknemer klant leverancier afspraak/reservering/boeking openingstijden saldo btw bsn`,
  },
  vague: {
    machinery: `module logica kern basis hoofd stap fase blok lus tak variant versie modus proces routine hulp algemeen`,
    activity: `analyse/analyseren berekening/berekenen beoordeling/beoordelen evaluatie validatie controle
      verwerking/verwerken classificatie opmaak voorbereiding optimalisatie beslissing bevestiging selectie
      configuratie planning verkennen routering`,
    wide: `klant medewerker student leerling patiënt gast partner leverancier inwoner apparaat netwerk systeem
      project programma strategie doel risico kwaliteit regel regeling cultuur ontwikkeling communicatie idee
      tip advies oplossing overzicht kennis opleiding gezondheid zorg reizen vervoer wonen werk geld productie
      inkoop volgende terug ja nee`,
  },
  endings: /(?:t?en|[est])$/,
  copy: /^kopie van |[-–(_] ?(?:kopie|kopieren)[ \d()]{0,6}$/,
  stub: /(?:query's|vragen|verzoeken) (?:zoals|als) deze/,
  exclusion: /\b(?:niet (?:voor|gebruiken|bedoeld)|in plaats (?:daarvan|van)|behalve|uitgezonderd)\b/,
  sentences: {
    examples: 'Gebruik dit onderwerp voor vragen zoals {}.',
    occasion: 'Gebruik dit wanneer de gebruiker vraagt naar {}.',
    needs: 'Benodigde gegevens: {}.',
    answers: 'Het antwoord van de gebruiker op {}',
    purpose: ' voor de taak {}. Notatie: <notatie>. Voorbeeld: <waarde>.',
    blanks: { task: 'Wat het doet', data: 'welke gegevens', subject: 'welk onderwerp' },
  },
};
