import type { Lexicon } from '../lexicon.js';

export const it: Lexicon = {
  words: {
    grammar: `il lo la i gli le l un uno una questo questa questi queste quest di del dello della dei degli delle dell a al
      allo alla ai agli alle all da dal dalla dall in nel nella nell nei con senza su sul sullo sull sugli sulla sui sulle per tra tramite e
      ed o che cui quale come where/dove si suo sua suoi sue proprio propria loro è sono essere viene ha hanno può possono
      deve not/non più molto qualsiasi altro altra qui my/mio/mia/miei/mie`,
    condition: 'quando se this-tool/questo-strumento',
    filler: `aiuto aiuta aiutare assistere gestire gestisce gestione trattare fornire fornisce offrire consente permette usare uso
      utilizzare vuole voglio desidera bisogno chiede rispondere eseguire effettuare fare fa chiamare elaborare processo
      avviare inizio serve contiene relativo riguardo specifico specificato esistente corrente selezionato disponibile
      generale generico generiche vario varie semplice principale cosa qualcosa descrivere
      assicurarsi selezionare corrispondere popolare tramite`,
    self: 'argomento strumento agente bot assistente azione operazione flusso connettore componente funzione',
    user: 'utente/utenti/qualcuno/persona',
    request: 'richiesta domanda/domande/quesito',
    placeholder:
      'senza-titolo senza-nome prova nuovo copia temporaneo bozza esempio predefinito personalizzato lezione da-definire da-fare description/descrizione',
    value:
      'dato dati informazione dettaglio dettagli ingresso uscita risultato risposta valore variabile parametro testo stringa numero oggetto contenuto',
    read: 'ottenere/ottiene/recuperare/mostrare/visualizzare/vedere/elencare/elenco/leggere/cercare/ricerca/trovare/controllare/verificare/restituisce/sapere',
    action: `creare/aggiungere/aprire/registrare/inserire/generare aggiornare/modificare/cambiare delete/eliminare/rimuovere/cancellare
      annullare chiudere inviare/pubblicare/mandare reimpostare/ripristinare/resettare prenotare/pianificare approvare
      rifiutare caricare scaricare spostare salvare`,
    field: `finanza risorse-umane informatica vendite legale amministrazione supporto/assistenza azienda prodotto servizio
      politica sicurezza rapporto analisi menu opzione impostazioni problema conto passo fase parte esercizio`,
    plumbing: `tutto/tutti/ogni riga righe colonna tabella elemento campo cartella documento raccolta sito percorso
      identificatore nome chiave proprietà metadati tipo stato/tracciare collegamento allegato posta elettronica casella messaggio
      messaggi canale scheda calendario evento riunione contatto profilo gruppo attività foglio modello procedura ambiente
      organizzazione accesso remoto filtro approvazione termine dinamico`,
    subject: `dimenticata/smarrita ticket/segnalazione/incidente ferie/vacanze/permesso/assenza ordine/acquisto
      consegna/spedizione/pacco fattura rimborso spesa prezzo/costo pagamento stipendio/busta-paga dipendente/collaboratore
      cliente fornitore appuntamento/prenotazione orario/orari saldo iva`,
  },
  vague: {
    machinery: `modulo logica nucleo motore base principale comune passo fase blocco ciclo ramo variante versione
      modalità processo routine ausiliario generale`,
    activity: `analisi/analizza calcolo/calcola valutazione/valuta validazione verifica controllo elaborazione/elabora
      classificazione formattazione estrazione preparazione ottimizzazione decisione conferma selezione
      configurazione pianificazione monitoraggio esplora`,
    wide: `cliente dipendente studente paziente ospite fornitore cittadino comunità dispositivo rete sistema
      progetto programma strategia obiettivo rischio qualità regola norma cultura sviluppo comunicazione idea
      consiglio soluzione riepilogo risorsa pratica formazione salute viaggio trasporto denaro produzione
      commerciale avanti indietro`,
  },
  endings: /(?:[ae]ndo|[aei]re|[aiu]t[aeio]|[ao]no|[aeio])$/,
  copy: /^copia di |[-–(_] ?copia[ \d()]{0,6}$/,
  stub: /(?:query|domande|richieste) (?:come (?:queste|le seguenti)|simili a queste)/,
  exclusion: /\b(?:non (?:usar\w{1,2}|utilizzar\w{1,2}|per|serve|copre|gestisce)|invece|tranne|eccetto)\b/,
  sentences: {
    examples: 'Usa questo argomento per richieste come {}.',
    occasion: "Usalo quando l'utente chiede di {}.",
    needs: 'Richiede questi dati: {}.',
    answers: "La risposta dell'utente a {}",
    purpose: ' per il compito {}. Formato: <formato>. Esempio: <valore>.',
    blanks: { task: 'Che cosa fa', data: 'quali dati', subject: 'quale argomento' },
  },
};
