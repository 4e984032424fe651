// Colyseus at its cheapest for this job: one broadcast a round, with no schema state to patch.
import { createServer } from 'node:http';
import { Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { MinimalMatch } from '../crowds/minimal-match.js';
import { reportUsage } from '../report-usage.js';

class MatchRoom extends Room {
  patchRate = null;
  seats = [];

  onCreate(settings) {
    const battle = new MinimalMatch(settings);
    this.onMessage('input', (client, { seq, input }) =>
      battle.addInput(this.seats.indexOf(client), seq, input),
    );
    this.onMessage('start', () =>
      battle.play((audience, ...snapshot) => {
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
reportUsage(`http://127.0.0.1:${http.address().port}`);
