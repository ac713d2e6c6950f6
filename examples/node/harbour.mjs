#!/usr/bin/env node
// Hearken from Node, through `hearken serve`, which must be on the PATH: pick up gear in a harbour.
// The server keeps nothing between requests. All that a player needs is one JSON value, which a web
// back end would put in its database.
import { spawn } from 'node:child_process';
import process from 'node:process';
import { createInterface } from 'node:readline';

/**
 * @typedef {{kind: string, message?: string, action?: string, noun?: string[], more?: boolean,
 *            state: object}} Result
 * @typedef {{id: string, label: string, at: string}} Entity
 * @typedef {{entities: Entity[], state?: object}} Player
 */

class Hearken {
  constructor() {
    this.server = spawn('hearken', ['serve'], { stdio: ['pipe', 'pipe', 'inherit'] });
    this.server.on('error', (error) => {
      console.error(`Cannot run hearken: ${error.message}`);
      process.exit(1);
    });
    this.replies = createInterface({ input: this.server.stdout })[Symbol.asyncIterator]();
  }

  /**
   * Replies come in the order of the requests, so any number may be waiting at once.
   * @param {object} request
   * @returns {Promise<Result>}
   */
  async send(request) {
    this.server.stdin.write(JSON.stringify(request) + '\n');
    const reply = await this.replies.next();
    if (reply.done) throw new Error('hearken serve has ended');
    /** @type {Result} */
    const result = JSON.parse(reply.value);
    if (result.kind === 'bad_request') throw new Error(result.message);
    return result;
  }

  close() {
    this.server.stdin.end();
  }
}

/**
 * Carries out one typed line, and returns what to show.
 * @param {Hearken} hearken
 * @param {Player} player
 * @param {string} input
 */
async function play(hearken, player, input) {
  const shown = [];
  /** @type {object} */
  let step = { input };
  for (;;) {
    const scene = { entities: player.entities };
    const result = await hearken.send({ ...step, scene, state: player.state, save: true, end: true });
    player.state = result.state;
    if (result.message) shown.push(result.message);
    if (result.action === 'take' || result.action === 'drop') {
      for (const thing of player.entities.filter(({ id }) => (result.noun || []).includes(id))) {
        thing.at = result.action === 'take' ? 'held' : 'here';
        shown.push(`You ${result.action} the ${thing.label}.`);
      }
    } else if (result.kind === 'command' || result.kind === 'speech') {
      shown.push('You can only take and drop things here.');
    }
    if (!result.more) return shown;
    step = { next: true };
  }
}

async function main() {
  const hearken = new Hearken();
  /** @type {Player} */
  const player = {
    entities: [
      { id: 'long', label: 'long oar', at: 'here' },
      { id: 'short', label: 'short oar', at: 'here' },
      { id: 'net', label: 'fishing net', at: 'here' },
    ],
  };
  console.log('You are on a quay, with a long oar, a short oar and a fishing net.');
  for await (const line of createInterface({ input: process.stdin })) {
    for (const text of await play(hearken, player, line)) console.log(text);
  }
  hearken.close();
}

main();
