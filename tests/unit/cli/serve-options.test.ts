import { expect, test } from 'vitest';
import { parseServeOptions } from '../../../src/cli/serve';

test('listens on loopback unless told otherwise', () => {
  expect(parseServeOptions([])).toMatchObject({ port: 4173, host: '127.0.0.1' });
  expect(parseServeOptions(['--port=80', '--host', '::1'])).toMatchObject({
    port: 80,
    host: '::1',
  });
});

test('the last of two ports counts', () => {
  expect(parseServeOptions(['--port=80', '-v', '--port=81'])).toMatchObject({
    port: 81,
    version: true,
  });
});

test.each([
  [['--prot', '80'], 'Unknown option "--prot"'],
  [['--constructor'], 'Unknown option "--constructor"'],
  [['slove'], 'Unknown command "slove"'],
  [['--port'], '--port needs a value'],
  [['--host='], '--host needs a value'],
  [['--host', '--port=80'], '--host needs a value'],
  [['--port', 'abc'], 'from 0 to 65535, not "abc"'],
  [['--port', '-1'], 'from 0 to 65535, not "-1"'],
  [['--port', '65536'], 'from 0 to 65535, not "65536"'],
])('refuses %j', (args, message) => {
  expect(() => parseServeOptions(args)).toThrow(message);
});
