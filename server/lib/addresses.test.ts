import { expect, test } from 'vitest';
import { addressesOf } from './addresses.ts';

const v4 = (address, internal = false) => ({ address, family: 'IPv4', internal });
const interfaces = {
  lo: [v4('127.0.0.1', true)],
  docker0: [v4('172.17.0.1')],
  eth0: [v4('169.254.3.4')],
  wlan0: [{ address: 'fe80::1', family: 'IPv6', internal: false }, v4('192.168.1.20')],
};

test('the address that phones most likely reach comes first', () => {
  expect(addressesOf('0.0.0.0', 3000, interfaces)).toEqual({
    local: 'http://localhost:3000',
    lan: ['http://192.168.1.20:3000', 'http://169.254.3.4:3000', 'http://172.17.0.1:3000'],
  });
});

test.each([
  ['127.0.0.1', 'http://127.0.0.1:80', []],
  ['::1', 'http://[::1]:80', []],
  ['192.168.1.20', 'http://192.168.1.20:80', ['http://192.168.1.20:80']],
])('a server bound to %s offers no other address', (host, local, lan) => {
  expect(addressesOf(host, 80, interfaces)).toEqual({ local, lan });
});
