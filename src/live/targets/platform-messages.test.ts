import { expect, test } from 'vitest';
import { readPlatformMessage } from './platform-messages.js';

test.each([
  ["I'm sorry, I can't help right now because our systems are down.", 'agent-error'],
  ['Error: 429 Too Many Requests', 'throttled'],
  ['HTTP 503 Service Unavailable', 'agent-error'],
  ['Leider ist ein Fehler aufgetreten.', 'agent-error'],
  ['Es tut mir leid, ich kann das gerade nicht bearbeiten. Bitte versuchen Sie es später erneut.', 'agent-error'],
  ['Désolé, je ne peux pas répondre pour le moment. Veuillez réessayer plus tard.', 'agent-error'],
  ['Lo siento, se ha producido un error.', 'agent-error'],
  ['Desculpe, não consigo responder agora. Tente novamente mais tarde.', 'agent-error'],
  ['Si è verificato un errore.', 'agent-error'],
  ['Er is iets misgegaan.', 'agent-error'],
  ['Przepraszam, wystąpił błąd.', 'agent-error'],
  ['申し訳ありません。しばらくしてからもう一度お試しください。', 'agent-error'],
  ['오류가 발생했습니다.', 'agent-error'],
  ['抱歉，请稍后再试。', 'agent-error'],
  ['Our systems are down for an hour on Sunday.', undefined],
  ['Error 404 means that the page was not found.', undefined],
  ['Wenn das VPN abbricht, versuchen Sie es später erneut.', undefined],
  ['Désolé, je ne peux pas vous aider avec cela.', undefined],
])('%s is the problem %s', (text, kind) => {
  expect(readPlatformMessage(text)?.problem.kind).toBe(kind);
});
