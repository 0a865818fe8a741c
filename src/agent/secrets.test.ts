import { describe, expect, test } from 'vitest';
import { reviewOf } from '../../test/support/agents.js';
import { findSecrets, maskSecrets } from './secrets.js';

const ALPHABET = 'aB3dE5gH7jK9mN1pQ2sT4vW6yZ8cF0hJ';
const made = (length: number) => Array.from({ length }, (_, i) => ALPHABET[(i * 7 + (i >> 5)) % 32]).join('');
const ENTRA = `abc8Q~${made(34)}`;

test.each([
  ['Use # to sign in.', ENTRA],
  ['DefaultEndpointsProtocol=https;AccountName=a;AccountKey=#;EndpointSuffix=core.windows.net', `${made(86)}==`],
  ['#', `${made(86)}==`],
  ['Endpoint=sb://a.servicebus.windows.net/;SharedAccessKeyName=Root;SharedAccessKey=#', `${made(43)}=`],
  ['https://a.logic.azure.com/invoke?sv=1.0&sig=#', made(43)],
  ['https://a.blob.core.windows.net/c?sv=2022&amp;sig=#&amp;se=2030', `${made(40)}%3D`],
  ['https://a.azurewebsites.net/api/f?code=#', `${made(54)}==`],
  ['Authorization: Bearer #', made(32)],
  ['="Bearer " & "#"', made(32)],
  ['Authorization: Basic #', Buffer.from('someone:fake-pass1').toString('base64')],
  ['#', `eyJ${made(20)}.eyJ${made(40)}.${made(43)}`],
  ['#', `${made(52)}JQQJ99${made(26)}`],
  ['#', `sk-proj-${made(48)}`],
  ['#', `ghp_${made(36)}`],
  ['https://admin:#@db.contoso.com', 'fakepass'],
  ['Server=a;User Id=sa;Password=#;', 'Fake!Pass1'],
  ['The password for the portal is #.', 'Fake2026!'],
  ['**API key:** `#`', made(20)],
  ['Call it with the API key # and no other.', made(24)],
  ['{\\"client_secret\\":\\"#\\"}', made(24)],
  ['client_id=1&client_secret=#&scope=a', made(24)],
  ['="https://contoso.com/?api_key=" & "#"', made(24)],
  ['<login><password>#</password></login>', 'Fake2026!'],
  ['| API key | # |', made(24)],
  ['**API key:**\n#\nUse it for orders.', made(24)],
  ['https://weather.contoso.com/now?q=Oslo&appid=#', '0a1b2c3d'.repeat(4)],
  ['Call the API with key # always.', made(32)],
  ['X-Contoso-Key: #', made(32)],
  ['#', `hf_${made(34)}`],
  ['#', `glpat-${made(20)}`],
  ['#', `sk_test_${made(24)}`],
  ['password=#', 'Windows10'],
  ['Password: #', 'Windows10'],
  ['The password is #.', 'Windows10'],
  ['"password": "#"', 'Office365'],
  ['Das Passwort ist #', 'Falsch2026'],
  ...[
    'Das Passwort für das Portal lautet #.',
    'A senha do portal é #',
    'A palavra-passe da aplicação: #',
    'La contraseña del portal es #.',
    "Le mot de passe de l'intranet est #.",
    'La password del portale è #.',
    'Het wachtwoord voor het portaal is #.',
    'Hasło to #',
    'Zaloguj się hasłem # i kontynuuj.',
    'Connecte-toi avec le mot de passe « # ».',
    'パスワード「#」でログインしてください。',
    '請使用密碼#登入。',
    'Hasło do portalu: #',
    '비밀번호는 #입니다.',
    'パスワードは「#」です。',
    'パスワードは#です。',
    '密码是#，请勿外传。',
    '密碼：#。',
  ].map((text) => [text, 'F4ls0@Forte2026']),
  ...[
    'La clave de API es #',
    'Clé API : #',
    'Klucz API to #.',
    'Der API-Schlüssel lautet #',
    'API密钥为#。',
    'API 키는 # 입니다',
  ].map((text) => [text, made(24)]),
  ['-----BEGIN PRIVATE KEY-----#\n-----END PRIVATE KEY-----', `\n${made(64)}\n${made(64)}`],
])('masks %s', (text, secret) => {
  expect(maskSecrets(text.replace('#', secret))).toBe(text.replace('#', '********'));
});

test.each([
  'Authorization: ="Bearer " & Env.cr_Token2',
  'Authorization: Bearer {System.User.AccessToken}',
  'api_key=YOUR_API_KEY_123',
  'api-key: <key from step 2>',
  '"api-key": "@parameters(\'Key (cr1_key2)\')"',
  'password: Topic.NewPassword1',
  'The password is 12-character or longer.',
  'Password: required',
  'Send the password to helpdesk2 by phone.',
  'A senha do Windows11 é obrigatória.',
  'パスワードは8文字以上です。',
  'パスワードは1Passwordに保存してください。',
  '비밀번호는 Office365에서 변경하세요.',
  'The best place to change your password is Office365.',
  'La password Windows10 scade ogni mese.',
  'Het wachtwoord is 2FA-beveiligd.',
  'The error for a wrong password is AADSTS50126.',
  '비밀번호는 90일마다 변경합니다.',
  'Look it up with the key 11111111-2a2b-3c3d-4e4f-555555555555.',
  `The public key ${made(32)}`,
  `X-Idempotency-Key: ${made(32)}`,
  'Password:\n  line2Text: Ask for it',
  '| Password | Self-service |',
  'https://contoso.com/?appid=11111111-2222-3333-4444-555555555555',
  'Reset your password: https://aka.ms/sspr2',
  'To reset the password for Office365 open the portal.',
  'Basic troubleshooting steps come first.',
  'Authorization: OAuth2.0',
  'token: 11111111-2222-3333-4444-555555555555',
  `nextPageToken=${made(30)}`,
  `sha512-${made(86)}==`,
  `data:image/png;base64,${made(86)}==`,
  'https://contoso.com:8443/a@b',
  'task-2026-review-of-all-open-items',
  'https://a.logic.azure.com/invoke?sig=xxxxxxxxxxxxxxxxxxxxxxxx',
])('leaves %s alone', (text) => {
  expect(findSecrets(text)).toEqual([]);
});

test('a name makes a secret of a value that would pass as plain text', () => {
  expect(findSecrets(`="${made(20)}"`, 'Topic.ApiKey')).toMatchObject([{ start: 2, end: 22 }]);
  expect(findSecrets('=LookUp(Keys, Name = "orders2026-production").Value', 'x-api-key')).toEqual([]);
  expect(findSecrets(made(20), 'Topic.OrderId')).toEqual([]);
  expect(findSecrets('StringPrebuiltEntity', 'password')).toEqual([]);
});

test.each(['password=', 'eyJ', 'Bearer ', 'sk-', 'a', '://a:', 'token for '])('ends on a long run of %s', (unit) => {
  expect(maskSecrets(`${unit.repeat(50_000)} Q~ == ${ENTRA}`)).not.toContain(ENTRA);
});

describe('no field of a review shows a secret', () => {
  const KEY = made(32);
  const gpt = (text: string) => ({ 'agent.mcs.yml': `kind: GptComponentMetadata\ninstructions: ${text}\n` });
  const node = (yaml: string) =>
    `kind: AdaptiveDialog\nbeginDialog:\n  kind: OnRecognizedIntent\n  actions:\n    - id: a\n      ${yaml.replaceAll('\n', '\n      ')}\n`;
  const topic = (yaml: string) => ({ 'topics/A.mcs.yml': node(yaml) });
  const flow = (actions) => ({
    ...gpt('Help.'),
    'workflows/F-11111111-2222-3333-4444-555555555555/workflow.json': JSON.stringify({
      properties: { definition: { actions } },
    }),
  });
  const definition = JSON.stringify({
    $kind: 'BotDefinition',
    entity: { displayName: 'A', description: 'padding '.repeat(3000), authenticationMode: 'None' },
    components: [
      { $kind: 'DialogComponent', dialog: node(`kind: SetVariable\nvariable: Topic.ApiKey\nvalue: ${KEY}`) },
    ],
  });

  test.each([
    ['instructions', gpt(`Always be polite and use the API key ${KEY} for orders.`)],
    ['bare instructions', { 'prompt.md': `Always be polite. The token is ${KEY}.` }],
    ['a URL', topic(`kind: HttpRequestAction\nurl: http://contoso.com/run?sig=${KEY}`)],
    ['a header', topic(`kind: HttpRequestAction\nheaders:\n  Ocp-Apim-Subscription-Key: ${KEY}`)],
    ['a variable', topic(`kind: SetVariable\nvariable: Topic.ClientSecret\nvalue: ="${KEY}"`)],
    ['a branch of a formula', topic(`kind: SetVariable\nvariable: Topic.ApiKey\nvalue: =If(Env.Live, "${KEY}", "")`)],
    ['a cookie', topic(`kind: HttpRequestAction\nheaders:\n  Cookie: session=${KEY}`)],
    ['a comment', topic(`kind: HttpRequestAction\nurl: http://contoso.com # api-key: ${KEY}`)],
    ['a global variable', { 'variables/K.mcs.yml': `kind: Variable\nname: ApiKey\ndefaultValue: ${KEY}\n` }],
    ['a flow', flow({ Call: { type: 'Http', inputs: { authentication: { secret: KEY } } } })],
    ["a flow's variable", flow({ Init: { inputs: { variables: [{ name: 'apiKey', value: KEY }] } } })],
    ["a topic's name and path", { [`topics/abc8Q~${KEY}.mcs.yml`]: node('kind: EndDialog') }],
    ["the agent's name", { 'settings.mcs.yml': `displayName: Bot token=${KEY}\nauthenticationMode: None\n` }],
    ['one-line JSON', { 'botdefinition.json': definition }],
    ['a folded value', topic(`kind: HttpRequestAction\nheaders:\n  api-key: >-\n    ${KEY}`)],
    ['a value folded inside the secret', gpt(`"Use the API key\n  ${KEY.slice(0, 16)}\\\n  ${KEY.slice(16)} always."`)],
  ])('in %s', async (_, files) => {
    const review = await reviewOf(files);
    expect(review.checks.find(({ id }) => id === 'literal-secret')?.findings).toHaveLength(1);
    const record = JSON.stringify(review);
    for (let start = 0; start + 6 <= KEY.length; start += 1) expect(record).not.toContain(KEY.slice(start, start + 6));
  });
});
