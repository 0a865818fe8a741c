import type { Lexicon } from '../lexicon.js';

export const de: Lexicon = {
  words: {
    grammar: `der die das den dem des ein eine einen einem einer eines dies diese dieser dieses diesem diesen von vom zu zum
      zur für mit ohne in im ins an am auf aus bei beim nach über um per und oder dass wie was welche where/wo es er sie ich sich
      sein seine seinen seiner ihr ihre ihren meinen ist sind wird werden wurde hat haben kann können soll muss
      not/nicht/kein/keine mehr sehr andere hier rund ab anhand mithilfe my/mein/meine dass`,
    condition: 'wenn falls sobald this-tool/dieses-tool',
    filler: `hilfe hilft helfen unterstützen behandeln bearbeiten verwalten bietet bereitstellen stellt bereit ermöglichen
      verwenden verwendung nutzen benutzen möchte will braucht benötigen fragt beantworten ausführen führt durchführen machen
      aufrufen verarbeiten prozess starten dient enthält gibt bestimmt angegeben vorhanden aktuell ausgewählt verfügbar
      allgemein verschieden sonstiges diverse einfach haupt ding sache etwas eingeben eingegeben beschreiben zurück
      stellen sicher auswählen übereinstimmen ausfüllen lädt hoch`,
    self: 'thema themen werkzeug agent bot assistent aktion vorgang vorgänge ablauf konnektor komponente funktion',
    user: 'benutzer/nutzer/anwender/jemand/person',
    request: 'antrag/anforderung frage/fragen/anfrage/anfragen/abfrage/anliegen',
    placeholder:
      'unbenannt ohne-titel test neu kopie temporär entwurf beispiel muster standard benutzerdefiniert lektion platzhalter folgt description/beschreibung',
    value: `daten information detail angabe eingabe ausgabe ergebnis ergebnisse antwort wert variable parameter text
      zeichenfolge zeichenkette zahl nummer objekt inhalt`,
    read: 'abrufen/ruft/abgerufen/holen/anzeigen/zeigen/auflisten/listet/liste/lesen/liest/suchen/finden/prüfen/überprüfen/liefert/wissen',
    action: `erstellen/anlegen/legt/hinzufügen/fügt/hinzu/hinzugefügt/öffnen/eröffnen/einreichen/beantragen/erzeugen/generieren
      aktualisieren/ändern delete/löschen/gelöscht/entfernen stornieren/abbrechen/kündigen schließen senden/gesendet/schicken/posten/veröffentlichen
      zurücksetzen/zurückzusetzen/setzt buchen/reservieren genehmigen ablehnen hochladen herunterladen verschieben speichern`,
    field: `finanzen personal technik vertrieb recht verwaltung unternehmen produkt dienst richtlinie sicherheit bericht
      analyse menü option einstellung problem konto schritt szenario teil übung modul`,
    plumbing: `alle/jede zeile spalte tabelle datensatz datensätze element feld datei ordner dokument bibliothek website pfad
      bezeichner name schlüssel eigenschaft metadaten typ status/verfolgen anlage/anhang postfach nachricht kanal karte kalender ereignis
      besprechung kontakt profil gruppe aufgabe arbeitsblatt arbeitsmappe vorlage datenbank prozedur gespeichert umgebung
      organisation zugriff datum genehmigung benutzerprofil suchbegriff serverzugriff ihrem-konto`,
    subject: `passwort/kennwort vergessen ticket/störung/vorfall urlaub/abwesenheit/ferien bestellung/auftrag/kauf
      lieferung/versand/sendung/paket rechnung erstattung/rückerstattung spesen preis/kosten zahlung gehalt/lohn
      mitarbeiter/mitarbeitende/beschäftigte kunde lieferant termin/buchung/reservierung öffnungszeiten mwst ust`,
  },
  vague: {
    machinery: `modul logik kern basis haupt schritt stufe phase baustein block schleife zweig variante version modus
      prozess routine hilfs hilfsthema unterthema allgemein`,
    activity: `analyse/analysieren auswertung/auswerten berechnung/berechnen bewertung/bewerten prüfung/prüfen
      verarbeitung/verarbeiten validierung klassifizierung formatierung zuordnung abgleich erfassung
      vorbereitung optimierung steuerung entscheidung bestätigung auswahl konfiguration einrichtung planung
      weiterleitung`,
    wide: `kunde mitarbeiter student schüler patient gast partner mitglied bürger team gerät netzwerk system
      projekt programm strategie ziel risiko qualität regel kultur leistung entwicklung kommunikation idee
      tipp lösung übersicht wissen lernen schulung gesundheit reise verkehr wohnen umwelt energie geld betrieb
      produktion einkauf intern extern weiter zurück ja nein`,
  },
  endings: /(?:e?te[mnrs]?|e[mnrst]?|[nst])$/,
  copy: /^kopie von |[-–(_] ?(?:kopie|kopieren)[ \d()]{0,6}$/,
  stub: /(?:abfragen|anfragen|fragen) wie (?:diese|die folgenden)/,
  exclusion: /\b(?:nicht (?:fur|bei|verwenden|nutzen|zustandig)|stattdessen|ausser|ausgenommen)\b/,
  sentences: {
    examples: 'Verwende dieses Thema für Anfragen wie {}.',
    occasion: 'Verwende es, wenn der Benutzer nach {} fragt.',
    needs: 'Benötigte Angaben: {}.',
    answers: 'Die Antwort des Benutzers auf {}',
    purpose: ' für die Aufgabe {}. Format: <Format>. Beispiel: <Wert>.',
    blanks: { task: 'Was es tut', data: 'welche Daten', subject: 'welchem Thema' },
  },
};
