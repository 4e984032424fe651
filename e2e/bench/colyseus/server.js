// Colyseus at its cheapest for this job: one broadcast a round, with no schema state to patch.
import { createServer } from 'node:http';
import { Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { Bout } from '../crowds/bout.js';
import { announce } from '../probe.js';

class MatchRoom extends Room {
  patchRate = null;
  seats = [];

  onCreate(terms) {
    const bout = new Bout(terms);
    this.onMessage('input', (client, { seq, input }) =>
      bout.take(this.seats.indexOf(client), seq, input),
    );
    this.onMessage('start', () =>
      bout.play((audience, ...snapshot) => {
        if (audience === 'all') this.broadcast('snapshot', snapshot);
        else if (audience === 'spectator')
          this.broadcast('snapshot', snapshot, { except: this.seats });
        else this.seats[audience].send('snapshot', snapshot);
      }),
    );
  }

  onJoin(client) {
    if (this.seats.length < 2) this.seats.push(client);
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define('match', MatchRoom);
await server.listen(0, '127.0.0.1');
announce(`http://127.0.0.1:${http.address().port}`);
