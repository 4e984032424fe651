// Bare `ws`, which builds each snapshot once. No heartbeat, no storage.
import { writeSync } from 'node:fs';
import { Sender, WebSocketServer } from 'ws';
import { reportUsage } from '../report-usage.js';
import { MinimalMatch } from './minimal-match.js';

const TEXT_FRAME = { fin: true, opcode: 1, mask: false, readOnly: false, rsv1: false };
const matches = new Map();

const SEND_METHODS = {
  frame(sockets, message) {
    const frame = Buffer.concat(Sender.frame(message, TEXT_FRAME));
    for (const socket of sockets) socket._socket.write(frame);
  },
  descriptor(sockets, message) {
    const frame = Buffer.concat(Sender.frame(message, TEXT_FRAME));
    for (const { _socket: tcp } of sockets) {
      try {
        if (tcp.writable) writeSync(tcp._handle.fd, frame);
      } catch {
        // The load generator fails the run if this frame was still wanted.
      }
    }
  },
  send(sockets, message) {
    for (const socket of sockets) socket.send(message, { binary: false });
  },
};

function start(id, { battle, audiences }, sendMethod) {
  battle.play((audience, tick, view) =>
    sendMethod(
      audiences[audience],
      Buffer.from(`42${JSON.stringify(['snapshot', id, tick, view])}`),
    ),
  );
}

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () =>
  reportUsage(`http://127.0.0.1:${server.address().port}`),
);
server.on('connection', (socket, { url }) => {
  const [, id, place] = url.split('/');
  const match = matches.get(id) ?? { audiences: { all: [], spectator: [], 0: [], 1: [] } };
  matches.set(id, match);
  match.audiences.all.push(socket);
  match.audiences[place].push(socket);
  socket.on('error', () => undefined);
  socket.on('message', (data) => {
    const [name, body] = JSON.parse(data);
    if (name === 'settings') match.battle = new MinimalMatch(body);
    else if (name === 'start') start(id, match, SEND_METHODS[body]);
    else match.battle.addInput(place, body.seq, body.input);
  });
});
