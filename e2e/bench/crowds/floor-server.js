// Bare `ws`, which writes each snapshot as a frame that was built once. No heartbeat, no storage.
import { Sender, WebSocketServer } from 'ws';
import { announce } from '../probe.js';
import { Bout } from './bout.js';

const TEXT_FRAME = { fin: true, opcode: 1, mask: false, readOnly: false, rsv1: false };
const matches = new Map();

function start(id, { bout, audiences }) {
  bout.play((audience, tick, view) => {
    const text = `42${JSON.stringify(['snapshot', id, tick, view])}`;
    const frame = Buffer.concat(Sender.frame(Buffer.from(text), TEXT_FRAME));
    for (const socket of audiences[audience]) socket._socket.write(frame);
  });
}

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () =>
  announce(`http://127.0.0.1:${server.address().port}`),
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
    if (name === 'terms') match.bout = new Bout(body);
    else if (name === 'start') start(id, match);
    else match.bout.take(place, body.seq, body.input);
  });
});
