import { describe, expect, test } from 'vitest';
import { resultOf } from '../../../test/support/agents.js';

// In each list `|` separates cases, and `>` joins a name to its description or one description to another.
const CASES = {
  en: {
    instructions: 'You help the staff with their questions and you are always polite.',
    vagueNames:
      'Untitled|Topic 7|Test topic|Copy of Order status|Help|Data|Misc|New topic 1|TPC_01|General questions|asdf|Main|Info|MyTopic|test2|Search|Process|Untitled 2|Start|Question|Topic A|Demo|Options|Other|Trial|Flow test|Custom topic|Get data|Form|Upload|Adaptive card test|Query|Action|Status|Details|Chat|Topic_v2|Order status (Copy)|Testing 123|FAQ|Run flow|Sandbox|Experiment 1|Debug|Utility',
    clearNames:
      'Password reset|GetOrderStatus|Book a test drive|New hire onboarding|VPN|Copy a contract|Data retention rules|Parking|Create ticket|Sample shipment|Send email|Talk to a human|Summarize document|Available devices|Weather|Feedback|Upload resume|Schedule meeting|Submit expense report|HR policies|Account lockout|IT support ticket|Translate text|Product search|Generate report|Contact us|Create task|User profile|Sales report',
    vagueDescriptions:
      'Leave balance>Leave balance topic|Leave balance>This topic handles leave balances.|Refunds>TBD|Refunds>Add description here|Refunds>Helps users with their questions.|Refunds>This tool can handle queries like these: refund|Refunds>This topic is used for various general requests|Refunds>Describe what the topic does|Untitled>This tool can handle queries like these: Untitled|Refunds>This topic is triggered when needed|Refunds>Use this topic to answer user queries|Create ticket>Creates a ticket|Refunds>test|Refunds>This is a topic|Refunds>Triggers the flow and gives the response to the user|Refunds>Collects information from the user|Refunds>This tool can handle queries like these:|Book a room>Topic for booking rooms|Refunds>Gathers the details and displays an adaptive card|Refunds>Always use this topic|Feedback>Collect feedback',
    clearDescriptions:
      'Leave balance>Tells an employee how many vacation days remain this year.|Refunds>This tool can handle queries like these: money back, return an item|Refunds>Use when the user wants a refund.|Upload>Lets the user upload a file for summarising|Mail>Use when the user wants to send an email|Wifi>Gives guests the network name and the code of the day',
    vagueVariables: 'Var1|x|input|data|result|text|output|temp|value2|userInput|strVal|myVar|Response',
    clearVariables: 'orderId|City|startDate|isApproved|ticketSummary|email|searchQuery|qty',
    vagueNotes:
      'orderId>Order ID|orderId>The order id.|City>the input|City>A string|City>todo|City>Stores the value|City>Why the value is needed|name>Holds and contains the name|startDate>Start date variable|userEmail>The email of the user|City>Enter the city|City>Input parameter for the topic',
    clearNotes:
      'orderId>Eight digits, from the confirmation mail|City>Where the trip ends|startDate>First day of the leave|name>First and last name|balance>Current and available balance|reason>Why the item is returned',
    stockTools:
      'List rows from a table.|Get items>Gets items from a SharePoint list.|This operation sends an email message.|Add a new row to a table in Microsoft Dataverse|This operation posts a message to a chat or a channel.|Uploads a file to a SharePoint site. Make sure to pick an existing library.|Retrieves the profile of the current user.|Creates a new record for a ServiceNow table|Get a row using a key column. This action will retrieve all the values of the specified row given a column and key column.|Starts an automated approval process and then waits for it to complete.|This operation creates a new event in a calendar.|Run script>Runs an Office Script against an Excel workbook.|List rows present in a table.|Add a new row into the Excel table.|Update a row using a key column. The input value will overwrite the specified cells and columns left blank will not be updated. In order to append (instead of overwrite) a value, use the "Get a row" action to retrieve the content first.|This action allows you to list the rows in the selected Microsoft Dataverse table that match the selected options.|Creates a new item in a SharePoint list.|Gets the properties saved in the columns in the library for all folders and items stored in the library. You can also filter down to the items that match a condition.|This operation gets emails from a folder via graph apis. Please note that filtering related to these fields: To, Cc, To Or Cc, From, Importance, Fetch Only With Attachments, Subject Filter, is performed using first 250 items in a given mail folder.|Retrieves the profile of the specified user\'s manager. Learn more about available fields to select: https://example.com/user|Retrieves the user profiles that match the search term.|Reads a Microsoft Word template to then fill the template fields with selected dynamic values to generate a Word Document.|This operation runs a stored procedure.|Finds meeting time suggestions based on organizer, attendee availability, and time or location constraints.|Create a new task in Planner.|Gets a single item by its id from a SharePoint list.|Construct a SharePoint REST API to invoke.|This operation creates a file.|Search a Microsoft Dataverse environment using Relevance Search|This operation replies to an email.|Gets file contents using the file identifier. The contents can be copied somewhere else, or be used as an attachment.|Run a query against a dataset>Use the Power BI REST API to run a query.|Upload a file or image content to a row in a Microsoft Dataverse table.|Create a meeting with a link at the bottom of the invite to join the meeting online on Teams.|Perform an unbound action in the selected environment',
    clearTools:
      'Lists the open invoices of a supplier.|Sends the signed offer to the candidate.|Adds a row to the visitor log.|Use when the user asks to mail the summary to their manager.|Gets items from a SharePoint list. The list holds the parking spaces of each floor and who has claimed them this week.|Gets the canteen menu from SharePoint',
    overlapping:
      'Resets a forgotten password.>Helps users recover a lost passcode.|Submit a vacation request>Raise a request for time off|Use when the user wants to know the status of an order.>Lets customers track the status of their order.|Answers questions about company benefits such as health insurance.>Provides information on health insurance and other employee benefits.',
    distinct:
      'Create a support ticket.>Close a support ticket.|Orders a new laptop.>Orders a new phone.|Shows the leave balance.>Submits a leave request.|Explains the travel policy.>Explains the privacy policy.',
  },
  es: {
    instructions: 'Eres un asistente que ayuda a los empleados con sus preguntas y siempre es amable.',
    vagueNames:
      'Motor de decisión|Proveedores|Paso 1|Sin título|Tema 3|Prueba|Ayuda|Datos|Copia de Pedidos|Nuevo tema|Consultas generales',
    clearNames:
      'Borrar mis datos|IVA|Validar factura|Restablecer contraseña|Estado del pedido|Prueba de conducción|Prueba de manejo|Solicitar demo|Nómina',
    vagueDescriptions:
      'Estado del pedido>Tema sobre el estado de los pedidos|Facturas>Pendiente|Facturas>Ayuda al usuario con sus preguntas.|Facturas>Esta herramienta puede controlar consultas como estas: factura',
    clearDescriptions:
      'Facturas>Envía una copia de la factura al cliente que la ha perdido.|Facturas>Usar cuando el usuario pregunte por una factura.',
    vagueVariables: 'dato|resultado|entrada1|valor',
    clearVariables: 'numeroPedido|Ciudad',
    vagueNotes: 'Ciudad>La ciudad|Ciudad>El valor de entrada',
    clearNotes: 'Ciudad>Destino del viaje',
    stockTools:
      'Carga un archivo en un sitio de SharePoint. Asegúrese de seleccionar una biblioteca existente.|Recupera los perfiles de usuario que coinciden con el término de búsqueda.|Enumera las filas de una tabla.|Esta operación envía un mensaje de correo electrónico.|Obtiene elementos de una lista de SharePoint.|Agregar una fila nueva a una tabla de Microsoft Dataverse',
    clearTools: 'Obtiene las facturas pendientes de un proveedor.',
    overlapping: 'Consulta el estado de un pedido.>Muestra el estado de la compra.',
    distinct: 'Crea un ticket de soporte.>Cierra un ticket de soporte.',
  },
  pt: {
    instructions: 'Você é um assistente que ajuda os funcionários com as suas dúvidas e não inventa respostas.',
    vagueNames:
      'Módulo de cálculo|Fornecedores|Sem título|Tópico 2|Teste|Ajuda|Dados|Cópia de Pedidos|Novo tópico|Dúvidas gerais',
    clearNames:
      'Excluir meus dados|Validar fatura|Redefinir senha|Status do pedido|Teste de visão|Solicitar demo|Férias',
    vagueDescriptions:
      'Redefinir senha>Tópico para redefinir a senha|Faturas>A definir|Faturas>Ajuda o usuário com suas perguntas.|Faturas>Esta ferramenta pode lidar com consultas como estas: fatura',
    clearDescriptions:
      'Faturas>Envia a segunda via da fatura ao cliente.|Faturas>Use quando o usuário perguntar sobre uma fatura.',
    vagueVariables: 'dados|resultado|saida|valor1',
    clearVariables: 'numeroPedido|Cidade',
    vagueNotes: 'Cidade>A cidade|Cidade>O valor de entrada',
    clearNotes: 'Cidade>Destino da viagem',
    stockTools:
      'Carrega um arquivo em um site do SharePoint. Certifique-se de escolher uma biblioteca existente.|Listar linhas de uma tabela.|Esta operação envia uma mensagem de email.|Obtém itens de uma lista do SharePoint.|Adicionar uma nova linha a uma tabela no Microsoft Dataverse',
    clearTools: 'Obtém as faturas em aberto de um fornecedor.',
    overlapping: 'Consulta o status de uma compra.>Mostra o status da encomenda.',
    distinct: 'Abre um chamado de suporte.>Fecha um chamado de suporte.',
  },
  fr: {
    instructions: 'Tu es un assistant qui aide les employés dans leurs démarches et tu es toujours poli.',
    vagueNames:
      'Moteur de calcul|Fournisseurs|Étape 1|Sans titre|Rubrique 4|Essai|Aide|Données|Copie de Commandes|Nouvelle rubrique|Questions générales',
    clearNames:
      'Supprimer mes données|TVA|Valider une facture|Réinitialiser le mot de passe|Suivi de commande|Essai routier|Congés',
    vagueDescriptions:
      'Suivi de commande>Rubrique de suivi des commandes|Factures>À compléter|Factures>Aide l’utilisateur avec ses questions.|Factures>Cet outil peut traiter des requêtes comme celles-ci : facture',
    clearDescriptions:
      'Factures>Envoie un duplicata de la facture au client.|Factures>À utiliser quand l’utilisateur demande une facture.',
    vagueVariables: 'donnees|resultat|valeur|texte1',
    clearVariables: 'numeroCommande|Ville',
    vagueNotes: 'Ville>La ville|Ville>La valeur d’entrée',
    clearNotes: 'Ville>Destination du voyage',
    stockTools:
      'Ce serveur MCP gère les e-mails de votre compte Office 365|Répertorier les lignes d’une table.|Cette opération envoie un e-mail.|Obtient les éléments d’une liste SharePoint.|Ajouter une nouvelle ligne à une table dans Microsoft Dataverse',
    clearTools: 'Obtient les factures impayées d’un fournisseur.',
    overlapping: 'Affiche le statut d’une commande.>Permet de consulter le statut d’un achat.',
    distinct: 'Créer un ticket de support.>Fermer un ticket de support.',
  },
  de: {
    instructions: 'Du bist ein Assistent, der den Mitarbeitern bei ihren Fragen hilft und immer freundlich ist.',
    vagueNames:
      'Auswertung|Kunden|Schritt 2|Unbenannt|Thema 5|Testthema|Hilfe|Daten|Kopie von Bestellungen|Neues Thema|Allgemeine Fragen',
    clearNames:
      'Meine Daten löschen|Rechnung prüfen|Passwort zurücksetzen|Bestellstatus|Testfahrt buchen|Urlaubsantrag',
    vagueDescriptions:
      'Passwort zurücksetzen>Thema zum Zurücksetzen des Passworts|Rechnungen>Beschreibung folgt|Rechnungen>Hilft dem Benutzer bei Fragen.|Rechnungen>Dieses Tool kann Abfragen wie diese verarbeiten: Rechnung',
    clearDescriptions:
      'Rechnungen>Schickt dem Kunden eine Zweitschrift seiner Rechnung.|Rechnungen>Verwenden, wenn der Benutzer nach einer Rechnung fragt.',
    vagueVariables: 'Eingabe|Ergebnis|Wert1|Eingabewert',
    clearVariables: 'Bestellnummer|Stadt',
    vagueNotes: 'Stadt>Die Stadt|Stadt>Der eingegebene Wert',
    clearNotes: 'Stadt>Ziel der Reise',
    stockTools:
      'Ruft die Benutzerprofile ab, die mit dem Suchbegriff übereinstimmen.|Zeilen aus einer Tabelle auflisten.|Mit diesem Vorgang wird eine E-Mail gesendet.|Ruft Elemente aus einer SharePoint-Liste ab.|Einer Tabelle in Microsoft Dataverse eine neue Zeile hinzufügen',
    clearTools: 'Ruft die offenen Rechnungen eines Lieferanten ab.',
    overlapping: 'Zeigt den Status einer Bestellung.>Prüft den Status des Auftrags.',
    distinct: 'Ein Ticket für den Support erstellen.>Ein Ticket für den Support schließen.',
  },
  it: {
    instructions: 'Sei un assistente che aiuta i dipendenti con le loro domande ed è sempre gentile.',
    vagueNames:
      'Modulo di calcolo|Fornitori|Senza titolo|Argomento 2|Prova|Aiuto|Dati|Copia di Ordini|Nuovo argomento|Domande generali',
    clearNames: 'Cancella dati|Verifica fattura|Reimposta password|Stato ordine|Prova su strada|Ferie',
    vagueDescriptions:
      'Stato ordine>Argomento sullo stato degli ordini|Fatture>Da definire|Fatture>Aiuta l’utente con le sue domande.|Fatture>Questo strumento può gestire query come queste: fattura',
    clearDescriptions:
      'Fatture>Invia al cliente un duplicato della fattura.|Fatture>Usare quando l’utente chiede una fattura.',
    vagueVariables: 'dati|risultato|valore|testo1',
    clearVariables: 'numeroOrdine|Città',
    vagueNotes: 'Città>La città|Città>Il valore di input',
    clearNotes: 'Città>Destinazione del viaggio',
    stockTools:
      'Elenca le righe di una tabella.|Questa operazione invia un messaggio di posta elettronica.|Recupera gli elementi da un elenco di SharePoint.',
    clearTools: 'Recupera le fatture non pagate di un fornitore.',
    overlapping: 'Mostra lo stato di un ordine.>Verifica lo stato di un acquisto.',
    distinct: 'Crea un ticket di supporto.>Chiude un ticket di supporto.',
  },
  nl: {
    instructions: 'Je bent een assistent die de medewerkers helpt met hun vragen en je bent altijd vriendelijk.',
    vagueNames:
      'Verwerking|Leveranciers|Naamloos|Onderwerp 2|Testonderwerp|Hulp|Gegevens|Kopie van Bestellingen|Nieuw onderwerp|Algemene vragen',
    clearNames:
      'Mijn gegevens verwijderen|BTW|Factuur beoordelen|Wachtwoord herstellen|Bestelstatus|Proefrit boeken|Verlof',
    vagueDescriptions:
      'Bestelstatus>Dit onderwerp gaat over bestelstatus|Verlof aanvragen>Onderwerp voor het aanvragen van verlof|Facturen>Nog invullen|Facturen>Helpt de gebruiker met vragen.|Facturen>Deze tool kan vragen zoals deze verwerken: factuur',
    clearDescriptions:
      'Facturen>Stuurt de klant een duplicaat van de factuur.|Facturen>Gebruik dit wanneer de gebruiker om een factuur vraagt.',
    vagueVariables: 'invoer|resultaat|waarde1|tekst',
    clearVariables: 'Bestelnummer|Stad',
    vagueNotes: 'Stad>De stad|Stad>De ingevoerde waarde',
    clearNotes: 'Stad>Bestemming van de reis',
    stockTools:
      'Rijen uit een tabel weergeven.|Met deze bewerking wordt een e-mailbericht verzonden.|Hiermee worden items uit een SharePoint-lijst opgehaald.',
    clearTools: 'Haalt de openstaande facturen van een leverancier op.',
    overlapping: 'Toont de status van een bestelling.>Controleert de status van een aankoop.',
    distinct: 'Een ticket voor support aanmaken.>Een ticket voor support sluiten.',
  },
  pl: {
    instructions: 'Jesteś asystentem, który pomaga pracownikom i zawsze odpowiada na pytania, ale nie zgaduje.',
    vagueNames:
      'Moduł główny|Weryfikacja|Bez tytułu|Temat 2|Testowy|Pomoc|Dane|Zamówienia (kopia)|Nowy temat|Pytania ogólne',
    clearNames: 'Usuń dane|PIT-11|Weryfikacja faktury|Resetowanie hasła|Status zamówienia|Jazda testowa|Urlop',
    vagueDescriptions:
      'Status zamówienia>Temat o statusie zamówienia|Faktury>Do uzupełnienia|Faktury>Pomaga użytkownikowi w pytaniach.|Faktury>To narzędzie może obsługiwać zapytania takie jak te: faktura',
    clearDescriptions: 'Faktury>Wysyła klientowi duplikat faktury.|Faktury>Użyj, gdy użytkownik pyta o fakturę.',
    vagueVariables: 'dane|wynik|wartosc|tekst1',
    clearVariables: 'numerZamowienia|Miasto',
    vagueNotes: 'Miasto>Miasto|Miasto>Wartość wejściowa',
    clearNotes: 'Miasto>Cel podróży służbowej',
    stockTools:
      'Wyświetla wiersze z tabeli.|Ta operacja wysyła wiadomość e-mail.|Pobiera elementy z listy programu SharePoint.',
    clearTools: 'Pobiera niezapłacone faktury dostawcy.',
    overlapping: 'Pokazuje status zamówienia.>Sprawdza status zakupu.',
    distinct: 'Tworzy zgłoszenie serwisowe.>Zamyka zgłoszenie serwisowe.',
  },
  ja: {
    instructions: 'あなたは社員の質問に丁寧に答えるアシスタントです。',
    vagueNames: '共通処理|顧客|無題|トピック 2|テスト|ヘルプ|データ|注文のコピー|新しいトピック|一般的な質問',
    clearNames: 'デモの予約|データ削除|請求書の検証|パスワードのリセット|注文状況の確認|試乗予約|経費精算',
    vagueDescriptions:
      'パスワードのリセット>パスワードをリセットするトピックです。|請求書>未定|請求書>ユーザーの質問に対応します。|請求書>このツールは次のようなクエリを処理できます: 請求書',
    clearDescriptions:
      '請求書>紛失した請求書を顧客に再発行します。|請求書>ユーザーが請求書について尋ねた場合に使用します。',
    vagueVariables: '入力|結果|変数1|データ',
    clearVariables: '注文番号|都市',
    vagueNotes: '都市>都市です|都市>入力された値',
    clearNotes: '都市>出張の目的地',
    stockTools:
      '検索語句に一致するユーザー プロフィールを取得します。|テーブルの行を一覧表示します。|この操作では、メール メッセージを送信します。|SharePoint リストから項目を取得します。',
    clearTools: '仕入先の未払いの請求書を取得します。',
    overlapping: '注文の配送状況を確認します。>購入の配達ステータスを表示します。',
    distinct: 'サポートのチケットを作成します。>サポートのチケットを削除します。',
  },
  ko: {
    instructions: '당신은 직원의 질문에 친절하게 답하는 도우미입니다.',
    vagueNames: '공통 모듈|고객|제목 없음|토픽 2|테스트|도움말|데이터|주문 복사본|새 토픽|일반 질문',
    clearNames: '샘플 요청|데이터 삭제|청구서 검증|비밀번호 재설정|주문 상태 조회|시승 예약|휴가 신청',
    vagueDescriptions:
      '비밀번호 재설정>비밀번호를 재설정하는 토픽입니다.|청구서>미정|청구서>사용자의 질문을 처리합니다.|청구서>이 도구는 다음과 같은 쿼리를 처리할 수 있습니다: 청구서',
    clearDescriptions:
      '청구서>분실한 청구서를 고객에게 재발급합니다.|청구서>사용자가 청구서에 대해 물을 때 사용합니다.',
    vagueVariables: '입력|결과|변수1|데이터',
    clearVariables: '주문번호|도시',
    vagueNotes: '도시>도시입니다|도시>입력 값',
    clearNotes: '도시>출장 목적지',
    stockTools: '테이블의 행을 나열합니다.|이 작업은 이메일 메시지를 보냅니다.|SharePoint 목록에서 항목을 가져옵니다.',
    clearTools: '공급업체의 미지급 청구서를 가져옵니다.',
    overlapping: '주문의 배송 상태를 확인합니다.>구매의 배송 상태를 조회합니다.',
    distinct: '지원 티켓을 생성합니다.>지원 티켓을 삭제합니다.',
  },
  zh: {
    instructions: '你是一个礼貌地回答员工问题的助手。',
    vagueNames: '核心逻辑|客户|无标题|主题 2|测试|帮助|数据|订单的副本|新主题|常见问题|未命名主題',
    clearNames: '删除数据|发票验证|重置密码|查询订单状态|预约试驾|請假申請',
    vagueDescriptions:
      '重置密码>用于重置密码的主题。|发票>待定|发票>帮助用户处理问题。|发票>此工具可以处理如下查询：发票',
    clearDescriptions: '发票>为客户补开遗失的发票。|发票>当用户询问发票时使用。',
    vagueVariables: '输入|结果|变量1|数据',
    clearVariables: '订单号|城市',
    vagueNotes: '城市>城市|城市>输入的值',
    clearNotes: '城市>出差的目的地',
    stockTools: '列出表中的行。|此操作发送电子邮件。|从 SharePoint 列表中获取项。',
    clearTools: '获取供应商的未付发票。',
    overlapping: '查询订单的物流状态。>查看订单的配送状态。',
    distinct: '创建支持工单。>关闭支持工单。',
  },
};

const file = (name, keys) => JSON.stringify({ 'mcs.metadata': { componentName: name }, ...keys }, null, 2);
const topic = (name, keys = {}) =>
  file(name, { kind: 'AdaptiveDialog', beginDialog: { kind: 'OnRecognizedIntent' }, ...keys });
const one = (text) => ({ 'topics/A.mcs.yml': text });
const variable = (name, description) => ({ properties: { [name]: { description } } });

const AGENTS = {
  name: (name) => one(topic(name)),
  description: (name, modelDescription) => one(topic(name, { modelDescription })),
  input: (name, description) => one(topic('Orders', { inputType: variable(name, description) })),
  output: (name, description) => one(topic('Orders', { outputType: variable(name, description) })),
  tool: (...parts) => ({
    'actions/A.mcs.yml': file(parts.length > 1 ? parts[0] : 'A', {
      kind: 'TaskDialog',
      modelDescription: parts.at(-1),
      action: { kind: 'InvokeConnectorTaskAction' },
    }),
  }),
  pair: (first, second) => ({
    'topics/A.mcs.yml': topic('A', { modelDescription: first }),
    'topics/B.mcs.yml': topic('B', { modelDescription: second }),
  }),
};

describe.each(Object.entries(CASES))('%s', (_, cases) => {
  test.each([
    ['pat-011', AGENTS.name, cases.vagueNames, cases.clearNames],
    ['pat-012', AGENTS.description, cases.vagueDescriptions, cases.clearDescriptions],
    ['pat-013', AGENTS.input, cases.vagueVariables, cases.clearVariables],
    ['pat-014', AGENTS.input, cases.vagueNotes, cases.clearNotes],
    ['pat-015', AGENTS.output, cases.vagueVariables, cases.clearVariables],
    ['pat-016', AGENTS.output, cases.vagueNotes, cases.clearNotes],
    ['pat-017', AGENTS.pair, cases.overlapping, cases.distinct],
    ['pat-018', AGENTS.tool, cases.stockTools, cases.clearTools],
  ])('%s', async (id, agentWith, failing, passing) => {
    const own = { 'agent.mcs.yml': `kind: GptComponentMetadata\ninstructions: ${cases.instructions}` };
    const wrong = [];
    for (const [expected, list] of Object.entries({ fail: failing, pass: passing })) {
      for (const text of list.split('|')) {
        const { status } = await resultOf(id, { ...own, ...agentWith(...text.split('>')) });
        if (status !== expected) wrong.push(`${status}: ${text}`);
      }
    }
    expect(wrong).toEqual([]);
  });
});
