import type { Lexicon } from '../lexicon.js';

export const pl: Lexicon = {
  words: {
    grammar: `ten ta to te tego tej tym tych w we z ze na do od dla o po przez przy za bez i oraz lub albo a że aby jak co
      który która które where/gdzie się jego jej ich swoje swój swojego mojego jest są być ma może można musi not/nie więcej
      inne innych takie tutaj tu my/mój/moja/moje`,
    condition: 'gdy kiedy jeśli jeżeli this-tool/to-narzędzie/tego-narzędzia',
    filler: `pomoc pomocą pomaga pomagać obsługa obsługuje obsługiwać zarządza zarządzanie zapewnia udostępnia umożliwia
      pozwala użyj używa używaj używany użyciu chce chcę potrzebuje pyta prosi odpowiada wykonuje wykonaj uruchamia uruchom
      robi wywołuje przetwarza proces służy zawiera dotyczy dotyczące związane określony podany istniejący bieżący wybrany
      dostępny ogólny różne prosty główny rzecz coś wpisz opisz`,
    self: 'temat temacie narzędzie agent bot asystent akcja operacja przepływ łącznik składnik funkcja serwer',
    user: 'użytkownik/ktoś/osoba',
    request: 'wniosek/wniosku/prośba/żądanie pytanie/pytań/zapytanie/zapytań',
    placeholder:
      'bez-tytułu bez-nazwy test testowy nowy kopia tymczasowy roboczy przykład przykładowy domyślny niestandardowy lekcja uzupełnienia description/opis',
    value:
      'dane danych informacja szczegóły wejście wejściowy wyjście wyjściowy wynik odpowiedź wartość zmienna parametr tekst ciąg liczba numer obiekt treść zawartość',
    read: 'pobierz/pobiera/pobieranie/pokaż/pokazuje/wyświetl/lista/odczytaj/odczytuje/szukaj/wyszukaj/wyszukuje/wyszukiwanie/znajdź/sprawdź/sprawdza/sprawdzić/sprawdzanie/zwraca',
    action: `utwórz/tworzy/utworzyć/tworzenie/dodaj/dodaje/dodać/dodawanie/otwórz/otwiera/złóż/złożyć/generuj
      aktualizuj/zaktualizuj/zmień/zmienia/zmienić/zmiana/edytuj delete/usuń/usuwa/usunąć/usuwanie anuluj/anulować/anulowanie
      zamknij/zamyka/zamknąć/zamknięcie wyślij/wysyła/wysłać/wysyłanie/wysłanie/opublikuj/publikuje
      resetuj/zresetuj/zresetować/resetowanie/reset zarezerwuj/zarezerwować zatwierdź odrzuć przekaż przenieś zapisz`,
    field: `finanse kadry technika sprzedaż prawo administracja wsparcie firma produkt usługa polityka bezpieczeństwo raport analiza menu opcja ustawienia problem konto
      krok etap scenariusz część ćwiczenie`,
    plumbing: `wszystkie/każdy wiersz kolumna tabela rekord element pole plik folder folderze dokument biblioteka witryna
      ścieżka identyfikator nazwa klucz właściwość metadane typ stan/status/śledzenie/statusie załącznik poczta skrzynka wiadomość czat czacie
      kanał zespół karta kalendarz zdarzenie/wydarzenie spotkanie kontakt profil grupa zadanie arkusz skoroszyt szablon baza
      procedura składowana środowisko organizacja dostęp zdalny filtr program`,
    subject: `hasło zapomniał/zapomniane/zapomniałem zgłoszenie/incydent urlop/wolne/nieobecność zamówienie/zamówień/zakup
      dostawa/przesyłka/paczka faktura zwrot wydatek cena/koszt płatność wynagrodzenie/pensja pracownik klient dostawca
      wizyta/rezerwacja godziny saldo pit zus`,
  },
  vague: {
    machinery: `moduł logika rdzeń silnik baza główny wspólny krok etap faza blok pętla gałąź wariant wersja tryb proces
      pomocniczy ogólny`,
    activity: `analiza obliczenia/oblicz ocena walidacja weryfikacja sprawdzenie przetwarzanie klasyfikacja
      formatowanie przygotowanie optymalizacja decyzja potwierdzenie wybór konfiguracja planowanie
      monitorowanie`,
    wide: `klient pracownik student uczeń pacjent gość partner dostawca zespół sprzęt sieć system projekt program
      strategia cel ryzyko jakość zasady kultura rozwój komunikacja pomysł porada rozwiązanie przegląd wiedza
      szkolenia zdrowie podróże transport pieniądze produkcja pomoc sprawy dalej wstecz tak`,
  },
  endings: /(?:i?(?:ami|ach|ego|emu|owi|ow|om|em|ej)|[iy](?:ch|mi?)|i?[aeiouy])$/,
  copy: /^kopia (?:tematu|elementu) |[-–(_] ?(?:kopia|kopiuj)[ \d()]{0,6}$/,
  stub: /(?:zapytania|pytania),? (?:takie jak|podobne do)|(?:takie|nastepujace) zapytania/,
  exclusion: /\b(?:nie (?:uzywaj|uzywac|dla|dotyczy|sluzy|obejmuje)|zamiast|z wyjatkiem|oprocz)\b/,
  sentences: {
    examples: 'Użyj tego tematu przy prośbach takich jak {}.',
    occasion: 'Użyj, gdy użytkownik pyta o: {}.',
    needs: 'Potrzebne dane: {}.',
    answers: 'Odpowiedź użytkownika na pytanie {}',
    purpose: ' do zadania {}. Format: <format>. Przykład: <wartość>.',
    blanks: { task: 'Co robi', data: 'jakie dane', subject: 'jaki temat' },
  },
};
